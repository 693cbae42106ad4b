"""The form that an endpoint fills in, and the checks on what it wrote there."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from calls.conversation import Conversation
from qa.judges.base import SCALE, Abstention, Answer, JudgeError, Kind, Question, Quote
from qa.judges.chat import printable
from qa.judges.context import NO_CONTEXT, Context
from qa.judges.events import Event, with_turns_cited

MAX_QUOTES = 3
PROSE_CHARACTERS = 300
LARGEST_NUMBER = 1e15
CONFIDENCE = {"low": 0.5, "medium": 0.75, "high": 0.95}
YES_NO = {"yes": True, "no": False}
ABSTENTIONS = {"unsure": Abstention.UNSURE, "not_applicable": Abstention.NOT_APPLICABLE}
QUOTED = re.compile(r"""["“„«]([^"“”»]+)["“”»]|(?<!\w)['‘](\S.*?)['’](?!\w)""")
TURN_NUMBERS = re.compile(r"\bturns? #?\d+(?:(?:, | and |[-–])\d+)*", re.IGNORECASE)


def schema(questions: Mapping[str, Question]) -> dict[str, Any]:
    """Evidence comes before the answer, so that a model finds its grounds before it commits itself."""
    prose = {"type": "string", "maxLength": PROSE_CHARACTERS}
    quote = object_schema(turn={"type": "integer"}, quote={"type": "string", "maxLength": 160})
    values = {
        Kind.YES_NO: choice_schema(*YES_NO, *ABSTENTIONS),
        Kind.SCALE: {"anyOf": [{"type": "integer", "enum": list(SCALE)}, choice_schema(*ABSTENTIONS)]},
        Kind.NUMBER: {"anyOf": [{"type": "number"}, choice_schema(*ABSTENTIONS)]},
    }
    answers = {
        name: object_schema(
            evidence={"type": "array", "items": quote, "maxItems": MAX_QUOTES},
            explanation=prose,
            answer=values[question.kind],
            confidence=choice_schema(*CONFIDENCE),
        )
        for name, question in questions.items()
    }
    return object_schema(
        **answers,
        summary=prose,
        resolved=choice_schema(*YES_NO, "unsure"),
        score={"type": "integer", "minimum": 0, "maximum": 100},
    )


def object_schema(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def choice_schema(*words: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(words)}


def parse_response(
    text: str, conversation: Conversation, questions: Mapping[str, Question], context: Context = NO_CONTEXT
) -> dict[str, Any]:
    """The form with its evidence checked: an Answer under each question's name, and the call's three findings."""
    form = first_json_object(text)
    summary, score = form.get("summary"), form.get("score")
    if not isinstance(summary, str):
        raise nonsense("it has no summary")
    if not _is_number(score, 0, 100):
        raise nonsense("its score is not from 0 to 100")
    resolved = choice_made(form.get("resolved"))
    if resolved not in (*YES_NO, "unsure"):
        raise nonsense("it does not say whether the call was resolved")
    return {
        name: with_turns_cited(_answer(form.get(name), question, conversation, context), conversation)
        for name, question in questions.items()
    } | {
        "summary": checked_prose(summary, conversation, *context.texts),
        "resolved": YES_NO.get(resolved),
        "score": round(form["score"]),
    }


def nonsense(fault: str) -> JudgeError:
    return JudgeError(f"The judge's reply makes no sense: {fault}.")


def first_json_object(text: str) -> dict[str, Any]:
    after_thinking = text.rpartition("</think>")[2] if text.lstrip().startswith("<think>") else text
    try:
        form: dict[str, Any] = json.JSONDecoder().raw_decode(after_thinking, after_thinking.index("{"))[0]
    except (ValueError, RecursionError):
        raise nonsense("it is not JSON") from None
    return form


def choice_made(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.strip().lower().replace(" ", "_") if isinstance(value, str) else ""


def _is_number(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most


def _answer(entry: object, question: Question, conversation: Conversation, context: Context) -> Answer:
    if not isinstance(entry, dict) or not isinstance(entry.get("explanation"), str):
        raise nonsense(f"it leaves out “{question.text}”")
    offered = entry["evidence"] if isinstance(entry.get("evidence"), list) else []
    quotes = tuple(
        dict.fromkeys(filter(None, (verified_quote(item, conversation, context.events) for item in offered)))
    )[:MAX_QUOTES]
    explanation = checked_prose(entry["explanation"], conversation, question.text, *context.texts)
    if abstention := ABSTENTIONS.get(choice_made(entry.get("answer"))):
        return Answer(None, explanation, abstention, quotes=quotes)
    value = _value(entry.get("answer"), question)
    # Only "it did not happen" can stand with nothing to point at.
    if not quotes and (offered or value):
        return Answer(None, "The judge gave no evidence that stands in the transcript.", Abstention.UNSURE)
    confidence = CONFIDENCE.get(choice_made(entry.get("confidence")), CONFIDENCE["medium"])
    if confidence == CONFIDENCE["low"]:
        return Answer(None, f"The judge is unsure. {explanation}", Abstention.UNSURE, confidence, quotes=quotes)
    return Answer(value, explanation, confidence=confidence, quotes=quotes)


def _value(given: Any, question: Question) -> bool | float:
    if question.kind is Kind.YES_NO and choice_made(given) in YES_NO:
        return YES_NO[choice_made(given)]
    if question.kind is Kind.SCALE and _is_number(given, SCALE[0], SCALE[-1]):
        return float(given)
    if question.kind is Kind.NUMBER and _is_number(given, -LARGEST_NUMBER, LARGEST_NUMBER):
        return float(given)
    raise nonsense(f"its answer does not fit “{question.text}”")


def verified_quote(item: object, conversation: Conversation, events: Sequence[Event] = ()) -> Quote | None:
    if not isinstance(item, dict) or type(item.get("turn")) is not int or not isinstance(item.get("quote"), str):
        return None
    if not 0 <= item["turn"] < len(conversation.turns):
        return None
    texts = [
        conversation.turns[item["turn"]].text,
        *(event.text for event in events if event.turn_index == item["turn"]),
    ]
    words = next(filter(None, (find_quote(item["quote"], text) for text in texts)), "")
    return Quote(item["turn"], words) if words else None


def find_quote(quote: str, text: str) -> str:
    """The text's own spelling of the quote. Models tidy letter case and punctuation; the words must be the same."""
    words = re.findall(r"\w+", quote)
    pattern = r"(?<!\w)(?<!\w['’])" + r"\W+".join(words) + r"(?!['’]?\w)"
    found = re.search(pattern, text, re.IGNORECASE) if words else None
    return found[0] if found else ""


def checked_prose(prose: str, conversation: Conversation, *also_shown: str) -> str:
    """Prose can quote and cite too. A word or two in quotation marks is a term, and is let be."""

    def real_quote(match: re.Match[str]) -> str:
        words = match[1] or match[2]
        sources = (*also_shown, *(turn.text for turn in conversation.turns))
        is_real = len(words.split()) < 3 or any(find_quote(words, source) for source in sources)
        return match[0] if is_real else "[words that are not in the call]"

    def real_turns(match: re.Match[str]) -> str:
        is_real = all(int(number) < len(conversation.turns) for number in re.findall(r"\d+", match[0]))
        return match[0] if is_real else "[a turn that is not in the call]"

    checked = QUOTED.sub(real_quote, printable(prose)[: 10 * PROSE_CHARACTERS])
    return TURN_NUMBERS.sub(real_turns, checked)[: 2 * PROSE_CHARACTERS]
