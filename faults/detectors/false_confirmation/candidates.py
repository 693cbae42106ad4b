"""Each claim of a completed act that no tool call bears out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from faults.findings import Evidence
from faults.grounding.arithmetic import follows
from faults.grounding.claims import Claim, claims
from faults.grounding.codes import compact, same_code
from faults.grounding.fields import ZONED, Field
from faults.grounding.known import agree
from faults.grounding.names import any_listed, names, words_of
from faults.grounding.record import Record, Step, Utterance
from faults.grounding.sentences import stem
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value
from rubrics.spec import Effect

COMPARED_STEPS = 8
SHORT_RESULT = 6  # fields; the status in a longer one is that of a whole record, such as an order
EFFECTS = {
    "book": Effect.BOOKS,
    "cancel": Effect.CANCELS,
    "change": Effect.CHANGES,
    "charge": Effect.CHARGES,
    "refund": Effect.REFUNDS,
    "send": Effect.SENDS,
}
_DETAILS = {Kind.WEEKDAY: "day", Kind.DATE: "date", Kind.TIME: "time", Kind.AMOUNT: "amount", Kind.CODE: "reference"}
# Other tools that may do the act in passing: a changed appointment is booked, and an item that is removed is cancelled.
_ALSO = {
    "book": (Effect.CHANGES, Effect.CHARGES, Effect.NOTES, Effect.TRANSFERS),
    "cancel": (Effect.CHANGES,),
    "change": (Effect.BOOKS, Effect.CANCELS, Effect.CHARGES, Effect.REFUNDS, Effect.NOTES, Effect.SENDS),
    "charge": (Effect.BOOKS, Effect.CHANGES),
    "refund": (Effect.CHANGES,),
    "send": (Effect.NOTES, Effect.TRANSFERS),
}


@dataclass(frozen=True, slots=True)
class Candidate:
    rule: str  # failed, pending, other_details or never_called
    record: Record
    claim: Claim
    step: Step | None = None
    detail: str = ""

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        if self.step:
            return self.claim.said.evidence, self.step.evidence()
        called = ", ".join(dict.fromkeys(step.name for step in steps_by(self.record, self.claim)))
        text = f"Called by then: {called}" if called else "No tool had been called."
        return self.claim.said.evidence, Evidence(None, None, None, text, "tool")


def candidates(record: Record, utterances: Iterable[Utterance]) -> Iterator[Candidate]:
    for said in utterances:
        for claim in claims(said) if said.by_agent else ():
            if candidate := _check(record, claim):
                yield candidate


def steps_by(record: Record, claim: Claim) -> list[Step]:
    return record.steps_before(record.next_caller_turn(claim.said.place))


def _check(record: Record, claim: Claim) -> Candidate | None:
    steps = _doers(claim, [step for step in steps_by(record, claim) if step.acts])
    if not steps:
        return Candidate("never_called", record, claim)
    worked = [step for step in steps if step.worked is not False]
    if not worked or (steps[-1].worked is False and _is_about(record, claim, steps[-1], worked)):
        return Candidate("failed", record, claim, steps[-1])
    if all(map(_is_pending, worked)) and claim.act != "send":
        return Candidate("pending", record, claim, worked[-1])
    detail = _other_detail(record, claim, worked)
    return Candidate("other_details", record, claim, worked[-1], detail) if detail else None


def _doers(claim: Claim, steps: list[Step]) -> list[Step]:
    """The tool calls that the claim may be about: those named for its act, or else any that may have done it."""
    if claim.act == "any":
        return [step for step in steps if step.effect not in (Effect.NOTES, Effect.SENDS)] or steps
    exact = [step for step in steps if step.effect is EFFECTS[claim.act]]
    others = [step for step in steps if step not in exact and _may_do(step, claim.act)]
    if not exact:
        return others
    # After a failure, another kind of tool may have got it done: a new booking in place of a moved one.
    later = [step for step in others if step.index > exact[-1].index and step.worked is not False]
    if exact[-1].worked is not False:
        return [*(step for step in others if step.worked is not False and step not in later), *exact, *later]
    return exact + [step for step in later if step.effect in (None, Effect.BOOKS, Effect.CHANGES)]


def _may_do(step: Step, act: str) -> bool:
    if step.effect is None or step.effect in _ALSO[act]:
        return True
    if act == "change" or (act == "book" and step.effect in (Effect.CANCELS, Effect.SENDS)):
        return False
    return any_listed((*step.result_words, *words_of(step.name)), f"shows.{act}")


def _is_about(record: Record, claim: Claim, failed: Step, worked: list[Step]) -> bool:
    """Whether the claim is about the last call, which failed, and not about an earlier one that worked."""
    ours, theirs = _likeness(claim, failed), max(_likeness(claim, step) for step in worked)
    if ours != theirs:
        return ours > theirs
    admits = any(said.sentence.has("failure") for said in record.said_in(claim.said.place))
    repeated = any(step.name == failed.name and step.arguments == failed.arguments for step in worked)
    fresh = failed.place > record.last_caller_turn(claim.said.place)
    return fresh and not admits and not repeated


def _likeness(claim: Claim, step: Step) -> int:
    language, sentence = claim.said.sentence.language, claim.said.sentence
    texts = (step.name, *(field.text[:60] for field in step.arguments))
    words = {stem(word, language) for text in texts for word in words_of(text)}
    held = [item for field in step.arguments for item in field.values]
    return len(words & sentence.topic()) + sum(agree(item, held) for item in claim.said.values if item.sure)


def _is_pending(step: Step) -> bool:
    statuses = [field.text for field in step.result if names(field.key, "status")]
    return len(step.result) <= SHORT_RESULT and any(names(status, "provisional") for status in statuses)


def _other_detail(record: Record, claim: Claim, steps: list[Step]) -> str:
    """The kind of value that the sentence and the tools both have, and agree on nowhere."""
    steps = steps[-COMPARED_STEPS:]
    for kind, name in _DETAILS.items():
        stated = [item for item in claim.said.of(kind) if item.sure and _is_detail(claim, item)]
        if stated and any(_has_kind(step, claim, stated) for step in steps):
            fields = [field for step in steps for field in _details(step)]
            if not any(_fits(record, claim, item, fields) for item in stated):
                return name
    return "value" if all(_gave_something_else(claim, step) for step in steps) else ""


def _gave_something_else(claim: Claim, step: Step) -> bool:
    """The agent repeats what it asked for (a plan, an address, a head count), and the result has another."""
    sentence = claim.said.sentence
    said = {compact(sentence.text), compact("".join(sentence.words))}

    def is_said(field: Field) -> bool:
        return (
            field.text in sentence.words
            if field.text.isdecimal()
            else any(compact(field.text) in each for each in said)
        )

    asked = [field for field in step.arguments if _is_a_choice(field) and is_said(field)]
    for field in asked if len(step.result) <= 2 * SHORT_RESULT else ():
        answers = [each for each in step.result if each.key == field.key or ("@" in field.text and "@" in each.text)]
        if answers and not any(is_said(each) or compact(field.text) in compact(each.text) for each in answers):
            return True
    return False


def _is_a_choice(field: Field) -> bool:
    """Dates, times and amounts are compared as values, since a tool may write them in another way."""
    is_figure = any(item.sure and item.kind is not Kind.CODE for item in field.values) and "@" not in field.text
    return (
        not is_figure
        and not isinstance(field.content, bool)
        and not names(field.key, "status")
        and bool(compact(field.text))
    )


def _is_detail(claim: Claim, item: Value) -> bool:
    """The day by which a refund arrives is not the refund's own, nor is a fee the booking's."""
    sentence = claim.said.sentence
    clause = sentence.clause(item.start)
    if sentence.has("unreal", range(clause.start, item.start)) or sentence.is_asked(item.start):
        return False
    if item.kind is Kind.AMOUNT:
        return claim.act in ("charge", "refund", "any") or clause == claim.clause
    if item.kind is Kind.CODE:
        return clause == claim.clause
    return claim.act in ("book", "change", "cancel", "any")


@lru_cache(maxsize=COMPARED_STEPS)
def _details(step: Step) -> list[Field]:
    """Where the result has a field of the same name as an argument, it is the result that counts."""
    result = [field for field in step.result if not names(field.key, "timestamp")]
    answered = {words_of(field.key)[-1:] for field in result if any(item.sure for item in field.values)}
    kept = (
        field for field in step.arguments if names(field.key, "identifier") or words_of(field.key)[-1:] not in answered
    )
    return [*result, *kept]


def _has_kind(step: Step, claim: Claim, stated: list[Value]) -> bool:
    kind, held = stated[0].kind, (item for field in _details(step) for item in field.values)
    if kind is Kind.WEEKDAY:
        return any(item.kind is kind or (item.kind is Kind.DATE and item.year) for item in held)
    if kind is Kind.CODE:  # only a code of the same length is the same kind of code
        sizes = {len(code) for item in stated for code in item.readings}
        codes = (code for item in held if item.kind is kind for code in item.readings)
        return any(len(code) in sizes and not code.replace("0", "").isalpha() for code in codes)
    in_passing = step.effect is not EFFECTS.get(claim.act) and len(step.result) > SHORT_RESULT
    return not (kind is Kind.AMOUNT and in_passing) and any(item.kind is kind and item.sure for item in held)


def _fits(record: Record, claim: Claim, item: Value, fields: list[Field]) -> bool:
    held = [each for field in fields for each in field.values]
    figures = [reading for each in held if each.kind is item.kind for reading in each.readings]
    if item.kind is Kind.CODE:
        return _code_fits(record, claim, item, figures)
    if agree(item, held):
        return True
    if item.kind is Kind.TIME:  # a tool that keeps another time zone is whole hours out
        zoned = any(ZONED.search(field.text) for field in fields)
        return zoned and any((min(item.readings) - time) % 60 == 0 for time in figures)
    return item.kind is Kind.AMOUNT and any(
        round(amount * 100) in figures or follows(amount, figures) for amount in item.readings
    )


def _code_fits(record: Record, claim: Claim, item: Value, codes: list[str]) -> bool:
    """A known code may name something beside the act, such as the card that paid."""
    if any(said in code or same_code(said, code) for said in item.readings for code in codes):
        return True
    known, place = sources(record), claim.said.place
    beside = claim.said.sentence.ending("last_digits", item.start) is not None or (
        not claim.own and claim.act != "cancel"
    )
    return beside and any(
        known.given_letters(code, place) or known.caller_letters(code, place) for code in item.readings
    )
