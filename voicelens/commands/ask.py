"""Put one yes/no question to the judge about each call, with no server and no database."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from calls.conversation import Conversation
from calls.details import Details
from calls.errors import UnreadableError
from calls.unscored import unscored_reason
from faults.findings import Rules
from faults.grading import run_detectors
from qa.judges import Abstention, Judge, JudgeError, ModelError, Question
from qa.judges.resolution import FALSE_CONFIRMATION, overrule_answers
from rubrics.language import language_code
from voicelens.commands.judge_options import add_judge_arguments, chosen_judge
from voicelens.offline import find_calls

ANSWERED, FAILED = 0, 2
WORDS = {
    True: "yes",
    False: "no",
    Abstention.UNSURE: "unsure",
    Abstention.UNSUPPORTED: "not judged",
    Abstention.NOT_APPLICABLE: "not applicable",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("question", type=_question, metavar="QUESTION", help='such as "Did the agent offer a refund?"')
    add("files", nargs="+", metavar="FILE", help="a recording or a transcript")
    add("--json", action="store_true", help="print one answer a line, as JSON")
    add("--language", type=_language, metavar="CODE", help="the calls' language (default: detected)")
    add("--agent-channel", type=int, choices=(0, 1), help="the agent's side of a stereo recording (default: inferred)")
    add_judge_arguments(parser)


def run(args: Namespace) -> int:
    judge, status, no_model = chosen_judge(args), ANSWERED, ""
    for number, file in enumerate(args.files, 1):
        if len(args.files) > 1:
            print(f"[{number}/{len(args.files)}] {file}", file=sys.stderr)
        for call in find_calls([file], Details(language=args.language or "", agent_channel=args.agent_channel)):
            try:
                conversation, _ = call.load()
                said = {"error": no_model} if no_model else _ask(judge, conversation, args.question)
            except (UnreadableError, JudgeError) as error:
                said, status = {"error": str(error)}, FAILED
                no_model = str(error) if isinstance(error, ModelError) else no_model
            line = {"file": call.name, **said}
            print(json.dumps(line) if args.json else _readable(line), flush=True)
    return status


def _ask(judge: Judge, conversation: Conversation, question: Question) -> dict[str, Any]:
    findings, _ = run_detectors(conversation, Rules(), unscored_reason(conversation), {FALSE_CONFIRMATION})
    answer = overrule_answers(judge.ask(conversation, [question]), [question], findings)[question.key]
    return {
        "answer": answer.value,
        "confidence": round(answer.confidence, 3),
        "turnIndices": answer.turn_indices,
        "abstention": answer.abstention,
        "explanation": answer.explanation,
        "evidence": [{"turnIndex": quote.turn_index, "text": quote.text} for quote in answer.quotes],
        "judge": judge.name,
    }


def _readable(line: dict[str, Any]) -> str:
    if "error" in line:
        return f"{line['file']}: {line['error']}"
    verdict = WORDS[line["abstention"] or line["answer"]]
    sureness = "" if line["abstention"] else f" (confidence {line['confidence']:.2f})"
    quotes = [
        f"  turn {item['turnIndex']}: {json.dumps(item['text'], ensure_ascii=False)}" for item in line["evidence"]
    ]
    return "\n".join([f"{line['file']}: {verdict}{sureness}", f"  {line['explanation']}", *quotes])


def _question(text: str) -> Question:
    try:
        return Question("question", text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _language(name: str) -> str:
    try:
        return language_code(name)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
