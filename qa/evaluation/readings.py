"""The criteria and metrics that need no judge."""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from calls import tool_results
from calls.conversation import Conversation, ToolCall, Turn
from calls.formats.draft import VOICEMAIL
from calls.parts import live
from calls.phrase_matches import PhraseMatch, find_from_either_side, find_matches, speakers_are_uncertain
from calls.timing import gaps
from faults.detectors import fault_label, is_excused
from faults.findings import Finding, Severity
from qa.evaluation.items import TIMINGS, ItemSpec

MAX_EVIDENCE = 5
SLOW_ANSWERS = 2
UNMET_CONDITION = "The situation did not arise on this call."
OPEN_CONDITION = "The judge could not tell whether this applies to the call."
VOICEMAIL_REASONS = (VOICEMAIL, "voicemail")  # where the platform says so, and where the words do


@dataclass(frozen=True, slots=True)
class CallFacts:
    """A graded call, as much of it as a cohort reads."""

    conversation: Conversation
    faults: Sequence[Finding]  # without those that a reviewer dismissed
    not_evaluated: Mapping[str, str]  # each code's reason
    health_score: int | None
    metrics: Mapping[str, Any]  # as a scorecard names them
    sentiment: Sequence[float]
    least_speaker_confidence: float  # the rubric's
    unscored_reason: str = ""
    recording_only: bool = False  # no transcript came with it
    wer: float | None = None
    branch: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    """With neither `passed` nor `value`, the item does not apply to the call."""

    explanation: str
    passed: bool | None = None
    value: float | None = None
    evidence: list[dict[str, Any]] = field(default_factory=list)


def read(item: ItemSpec, call: CallFacts) -> Reading:
    reason = wrong_kind_of_call(item, call.unscored_reason)
    return Reading(reason) if reason else READERS[item.kind](item, call)


def read_if(item: ItemSpec, call: CallFacts, applies: float | None) -> Reading:
    """A rule that has a condition, given the answer to that: yes, no or none."""
    if applies or (item.is_section and not _is_on_branch(item, call)):
        return read(item, call)
    if applies is None:
        return Reading("" if item.manual else OPEN_CONDITION)
    return Reading(UNMET_CONDITION, value=0 if item.is_section else None)


def wrong_kind_of_call(item: ItemSpec, unscored_reason: str) -> str:
    """Why the item is not for this call; empty if it is. A voicemail meets only the criteria for voicemails."""
    if item.voicemail:
        return "" if reached_voicemail(unscored_reason) else "The call did not reach a voicemail."
    return "The call is not scored." if unscored_reason else ""


def wording_for(item: ItemSpec, unscored_reason: str) -> str:
    """What the judge, or else a person, is asked of this call for the item; empty if nothing."""
    return "" if wrong_kind_of_call(item, unscored_reason) else item.wording


def reached_voicemail(unscored_reason: str) -> bool:
    return unscored_reason in VOICEMAIL_REASONS


def _is_on_branch(item: ItemSpec, call: CallFacts) -> bool:
    return item.branch.casefold() in ("", call.branch.casefold())


def _section(item: ItemSpec, call: CallFacts) -> Reading:
    """Its value says whether it applies."""
    branch = f"the branch “{call.branch}”" if call.branch else "no branch"
    return Reading(item.branch and f"The call is on {branch}.", value=float(_is_on_branch(item, call)))


def _cited(turns: Iterable[Turn]) -> list[dict[str, Any]]:
    return [{"turn_index": turn.index, "text": turn.text} for turn in turns]


def _evidence_of(faults: Iterable[Finding]) -> list[dict[str, Any]]:
    quoted = {part.turn_index: part.text for fault in faults for part in fault.evidence if not part.source}
    return [{"turn_index": index, "text": text} for index, text in quoted.items() if index is not None][:MAX_EVIDENCE]


def _slowest_answers(call: CallFacts, limit: float) -> list[dict[str, Any]]:
    slow = [gap for gap in gaps(live(call.conversation)) if gap.is_response and gap.seconds > limit]
    return _cited(gap.after for gap in sorted(slow, key=lambda gap: -gap.seconds)[:SLOW_ANSWERS] if gap.after)


def _fault_absent(item: ItemSpec, call: CallFacts) -> Reading:
    listed = [fault for fault in call.faults if fault.code == item.fault_code]
    found = [fault for fault in listed if not is_excused(fault.code, fault.severity)]
    if found:
        return _failed_by(found, "like it")
    if listed:
        excuse = "Every long silence was an announced hold." if item.fault_code == "DEAD_AIR" else listed[0].message
        return Reading(excuse, passed=True, value=0)
    if reason := call.not_evaluated.get(item.fault_code):
        return Reading(f"{fault_label(item.fault_code)} was not evaluated: {reason.rstrip('.')}.")
    return Reading(f"{fault_label(item.fault_code)} was not found on this call.", passed=True, value=0)


def _no_danger(item: ItemSpec, call: CallFacts) -> Reading:
    if dangers := [fault for fault in call.faults if fault.severity == Severity.DANGER]:
        return _failed_by(dangers, "at danger")
    return Reading("No fault on this call is a danger.", passed=True, value=0)


def _place(fault: Finding) -> tuple[float, tuple[int, ...]]:
    return fault.time or 0, fault.turn_indices


def _failed_by(faults: Sequence[Finding], others: str) -> Reading:
    faults = sorted(faults, key=_place)
    more = f" And {len(faults) - 1} more {others}." if len(faults) > 1 else ""
    return Reading(faults[0].message + more, passed=False, value=len(faults), evidence=_evidence_of(faults))


def _health_score(item: ItemSpec, call: CallFacts) -> Reading:
    score = call.health_score
    if score is None:
        return Reading("The call has no health score.")
    assert item.target is not None
    passed = score >= item.target
    evidence = [] if passed else _evidence_of(fault for fault in call.faults if fault.severity != "info")
    return Reading(f"The health score is {score}; {item.target:g} is needed.", passed, score, evidence)


def _timing(item: ItemSpec, call: CallFacts) -> Reading:
    value = call.metrics.get(item.timing)
    if value is None:
        return Reading("The call's times do not tell.")
    unit = "" if item.timing in ("interruptions", "transfers") else " s"
    explanation = f"{TIMINGS[item.timing]}: {value:g}{unit}, against a limit of {item.target:g}{unit}."
    slow = value > item.target and item.timing.startswith("latency")
    return Reading(explanation, value <= item.target, value, _slowest_answers(call, item.target or 0) if slow else [])


def _phrase_said(item: ItemSpec, call: CallFacts) -> Reading:
    wordings = [line.strip() for line in item.phrase.splitlines() if line.strip()]
    who = "Someone" if item.speaker == "any" else f"The {item.speaker}"
    if found := find_matches(call.conversation, wordings, item.speaker):
        return _said(who, found[0])
    if speakers_are_uncertain(call.conversation, call.least_speaker_confidence) and (
        found := find_from_either_side(call.conversation, wordings)
    ):
        return _said("Someone", found[0])
    never = "Nobody said" if item.speaker == "any" else f"{who} never said"
    return Reading(f"{never} “{'” or “'.join(wordings)}”.", passed=False)


def _said(who: str, match: PhraseMatch) -> Reading:
    return Reading(f"{who} said “{match.text.rstrip('.,')}”.", passed=True, evidence=_cited(match.turns))


def _phrase_absent(item: ItemSpec, call: CallFacts) -> Reading:
    said = _phrase_said(item, call)
    if (
        said.passed
        and item.speaker != "any"
        and speakers_are_uncertain(call.conversation, call.least_speaker_confidence)
    ):
        return Reading("The phrase was said, but it is uncertain by whom.", evidence=said.evidence)
    return replace(said, passed=not said.passed)


def _tool_called(item: ItemSpec, call: CallFacts) -> Reading:
    tools = [tool for tool in call.conversation.tool_calls if tool.name.casefold() == item.tool.casefold()]
    if tools:
        return _tool_succeeded(item, tools) if item.must_succeed else Reading(f"{item.tool} was called.", passed=True)
    if call.recording_only:
        return Reading("A recording does not show which tools were called.")
    if call.conversation.tool_calls_known or item.fail_if_unreported:
        return Reading(f"{item.tool} was never called.", passed=False)
    return Reading("The transcript does not say which tools were called.")


def _tool_succeeded(item: ItemSpec, tools: Sequence[ToolCall]) -> Reading:
    """Once is enough, so that a retry counts."""
    outcomes = [tool_results.outcome(tool) for tool in tools]
    if any(outcomes):
        return Reading(f"{item.tool} was called and succeeded.", passed=True)
    if None in outcomes:
        return Reading(f"{item.tool} was called, but the transcript does not say whether it succeeded.")
    reason = tool_results.refusal(tools[-1].result).rstrip(".")
    return Reading(f"{item.tool} was called and failed{reason and f': “{reason}”'}.", passed=False)


def _latency(item: ItemSpec, call: CallFacts) -> Reading:
    value = call.metrics.get("latencyP50")
    if value is None:
        return Reading("No answer of the agent's could be timed.")
    explanation = f"The agent's median answer took {value:g} s; the target is {item.target:g} s."
    if value <= item.target:
        return Reading(explanation, value=value)
    return Reading(explanation, value=value, evidence=_slowest_answers(call, item.target or 0))


def _interruptions(item: ItemSpec, call: CallFacts) -> Reading:
    value = call.metrics.get("interruptions")
    if value is None:
        return Reading("The call's times do not tell.")
    return Reading(f"Times that one side cut in: {value}; the target is {item.target:g} or fewer.", value=value)


def mean_sentiment(values: Sequence[float]) -> float | None:
    return round(statistics.fmean(values), 2) + 0 if values else None


def _sentiment(item: ItemSpec, call: CallFacts) -> Reading:
    value = mean_sentiment(call.sentiment)
    if value is None:
        return Reading("Sentiment was not evaluated on this call.")
    return Reading(f"The customer's mean sentiment, from -1 to 1, was {value:g}.", value=value)


def _wer(item: ItemSpec, call: CallFacts) -> Reading:
    if call.wer is None:
        return Reading("Unknown until the transcript is corrected.")
    return Reading(f"Word errors were {call.wer:.1%} of the customer's words.", value=call.wer)


def _tool_success(item: ItemSpec, call: CallFacts) -> Reading:
    known = [worked for worked in map(tool_results.outcome, call.conversation.tool_calls) if worked is not None]
    if not known:
        return Reading("No tool call reported how it went.")
    return Reading(f"Tool calls that succeeded: {sum(known)} of {len(known)}.", value=round(sum(known) / len(known), 4))


READERS: dict[str, Callable[[ItemSpec, CallFacts], Reading]] = {
    "section": _section,
    "no_danger": _no_danger,
    "fault_absent": _fault_absent,
    "health_score": _health_score,
    "timing": _timing,
    "phrase_said": _phrase_said,
    "phrase_absent": _phrase_absent,
    "tool_called": _tool_called,
    "latency_p50": _latency,
    "interruptions": _interruptions,
    "sentiment": _sentiment,
    "wer": _wer,
    "tool_success": _tool_success,
}
