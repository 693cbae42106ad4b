"""Grade recordings or transcripts, with no server and no database."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

from calls.conversation import Conversation
from calls.details import Details
from calls.errors import UnreadableError
from calls.speech.settings import SpeechSetupError
from faults.detectors import fault_label, is_excused
from faults.exclusions import recording
from faults.findings import Finding
from faults.grading import Grade, grade, with_rubric_sources
from faults.model_findings import with_model_findings
from faults.serialization import scorecard_json
from qa.judges import JudgeError, feeling
from rubrics.files import RubricError, read_rubric
from rubrics.language import language_code
from rubrics.spec import FAULT_CODES, RubricSpec
from voicelens.commands.analyze_cohort import result_failures, why_no_verdict
from voicelens.commands.analyze_explain import explanation_json
from voicelens.commands.analyze_reports import Outcome, inert, junit, readable
from voicelens.commands.judge_options import add_judge_arguments, chosen_judge, endpoint_judge
from voicelens.offline import FoundCall, find_calls

if TYPE_CHECKING:
    from qa.evaluation.cohort_file import CohortSpec

PASSED, FAILED, UNREADABLE = 0, 1, 2
# For a program that builds its own arguments.
LATER_ARGUMENTS = {"explain": False, "judge": False, "endpoint": None, "cohort": None, "fail_if_open": False}
NO_ENDPOINT = (
    "Without an endpoint, --judge reads only the customer's feeling. "
    "To have a large model read the calls too, give --endpoint URL or set VOICELENS_ENDPOINT_URL."
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a recording, a transcript, or a file of several calls")
    add("--rubric", type=_rubric, default=RubricSpec(), metavar="FILE", help="a rubric in YAML or JSON")
    add("--branch", metavar="NAME", help="the rubric's branch (default: the one whose triggers match)")
    add("--language", type=_language, metavar="CODE", help="the calls' language (default: detected)")
    add("--agent-channel", type=int, choices=(0, 1), help="the agent's side of a stereo recording (default: inferred)")
    add(
        "--together",
        action="store_true",
        help="the files are one call: a transcript with its recording, or two mono sides with the agent's first",
    )
    add("--json", action="store_true", help="print one scorecard a line, as JSON")
    add("--explain", action="store_true", help="also say which rule raised or dropped each candidate for a fault")
    add("--fail-under", type=_score, metavar="N", help="exit with 1 if a health score is under N")
    add(
        "--fail-on",
        type=_codes,
        action="extend",
        default=[],
        metavar="CODE",
        help="exit with 1 if a call has this fault; repeat it, or separate codes with commas",
    )
    add(
        "--cohort",
        type=_cohort,
        metavar="FILE",
        help="also score each call against an exported cohort, in YAML or JSON, and exit with 1 if one fails",
    )
    add("--fail-if-open", action="store_true", help="with --cohort, also exit with 1 if a result stays open")
    add("--junit", type=Path, metavar="FILE", help="also write a JUnit report, with a test for each call")
    add(
        "--judge",
        action="store_true",
        help="also have a model read feeling, and an endpoint look for faults",
    )
    add_judge_arguments(parser)


def run(args: Namespace) -> int:
    if problem := _unknown_branch(args.branch, args.rubric):
        print(problem, file=sys.stderr)
        return UNREADABLE
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a CI runner's locale may be plain ASCII
    args = Namespace(**LATER_ARGUMENTS | vars(args))
    for notice in _notices(args):
        print(notice, file=sys.stderr)
    calls = [args.files] if args.together else [[file] for file in args.files]
    given = Details(language=args.language or "", agent_channel=args.agent_channel, branch=args.branch or "")
    outcomes = []
    for number, files in enumerate(calls, 1):
        if len(calls) > 1:
            print(f"[{number}/{len(calls)}] {files[0]}", file=sys.stderr)
        for call in find_calls(files, given):
            outcome = _analyze(call, args)
            print(json.dumps(outcome.scorecard) if args.json else readable(outcome), flush=True)
            for line in (*outcome.failures, *outcome.unchecked) if args.json else ():
                print(inert(f"{call.name}: {line}"), file=sys.stderr)
            outcomes.append(outcome)
    if args.junit and not _write_report(args.junit, junit(outcomes)):
        return UNREADABLE
    if any(outcome.error for outcome in outcomes):
        return UNREADABLE
    return FAILED if any(outcome.failures for outcome in outcomes) else PASSED


def _notices(args: Namespace) -> Iterator[str]:
    if args.judge and not (args.endpoint or args.cohort):
        yield NO_ENDPOINT
    if args.cohort and args.cohort.filters:
        yield f"Every file is scored: the cohort's filters ({', '.join(args.cohort.filters)}) are not applied here."


def _analyze(call: FoundCall, args: Namespace) -> Outcome:
    try:
        conversation, details = call.load()
        # A transcript may name its branch for the server's rubric; without branches here, that says nothing.
        branch = details.branch if args.rubric.branches else ""
        if problem := _unknown_branch(branch, args.rubric):
            raise UnreadableError(problem)
        conversation = feeling.with_feelings(conversation) if args.judge and feeling.is_on() else conversation
        model_findings = _model_findings(conversation, args)
    except (UnreadableError, SpeechSetupError, JudgeError) as error:
        return Outcome({"file": call.name, "error": str(error)})
    with ExitStack() as stack:
        decisions = stack.enter_context(recording()) if args.explain else []
        graded = with_model_findings(grade(conversation, args.rubric, branch or None), args.rubric, model_findings)
    scorecard = {"file": call.name, **scorecard_json(conversation, graded)}
    if args.explain:
        scorecard["explanation"] = explanation_json(decisions)
    unchecked = [
        f"{fault_label(item.code)} could not be checked: {item.reason}"
        for item in graded.not_evaluated
        if item.code in args.fail_on
    ]
    failures = _failures(graded, args)
    if args.cohort:
        result = scorecard["result"] = _result(call, conversation, graded, args)
        failures += result_failures(result)
        unchecked += [f"The judge failed: {result['judge_error']}"] if result["judge_error"] else []
        if undecided := why_no_verdict(result):
            (failures if args.fail_if_open and result["open"] else unchecked).append(undecided)
    return Outcome(scorecard, failures, unchecked)


def _result(found: FoundCall, conversation: Conversation, graded: Grade, args: Namespace) -> dict[str, Any]:
    from qa.evaluation.results import facts_of, result_json

    call = facts_of(conversation, graded, args.rubric, recording_only=found.is_recording_only)
    return result_json(args.cohort, call, chosen_judge(args), always_judge=args.judge)


def _model_findings(conversation: Conversation, args: Namespace) -> tuple[Finding, ...]:
    if not (args.judge and args.endpoint):
        return ()
    from qa.judges.fault_finding import codes_to_read

    conversation = with_rubric_sources(conversation, args.rubric)
    return endpoint_judge(args).find_faults(conversation, codes_to_read(conversation, args.rubric))


def _failures(graded: Grade, args: Namespace) -> list[str]:
    failures = [
        f"{fault_label(found.code)}: {found.message}"
        for found in graded.findings
        if found.code in args.fail_on and not is_excused(found.code, found.severity)
    ]
    if args.fail_under is not None and graded.health_score is not None and graded.health_score < args.fail_under:
        failures.insert(0, f"The health score, {graded.health_score}, is under {args.fail_under:g}.")
    return failures


def _unknown_branch(name: str | None, rubric: RubricSpec) -> str:
    names = [branch.name for branch in rubric.branches]
    if not name or name.casefold() in map(str.casefold, names):
        return ""
    return f'The rubric has no branch "{name}". Its branches: {", ".join(names) or "none"}.'


def _write_report(path: Path, report: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(report)
    except OSError as error:
        print(f"{path} cannot be written: {error.strerror}.", file=sys.stderr)
        return False
    return True


def _rubric(name: str) -> RubricSpec:
    try:
        return read_rubric(Path(name).read_bytes())
    except OSError as error:
        raise ArgumentTypeError(f"{name} cannot be opened: {error.strerror}") from None
    except RubricError as error:
        raise ArgumentTypeError(f"{name}: {error}") from None


def _cohort(name: str) -> "CohortSpec":
    from qa.evaluation.cohort_file import CohortFileError, read_cohort

    try:
        return read_cohort(Path(name).read_bytes())
    except OSError as error:
        raise ArgumentTypeError(f"{name} cannot be opened: {error.strerror}") from None
    except CohortFileError as error:
        raise ArgumentTypeError(f"{name}: {error}") from None


def _language(name: str) -> str:
    try:
        return language_code(name)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _score(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise ArgumentTypeError(f"{text} is not a score, such as 80")
    return float(text)


def _codes(text: str) -> list[str]:
    codes = text.upper().replace(",", " ").split()
    if not codes or set(codes) - set(FAULT_CODES):
        raise ArgumentTypeError(f'"{text}" is not among the fault codes: {", ".join(FAULT_CODES)}')
    return codes
