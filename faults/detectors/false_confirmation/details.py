"""Whether a tool that worked did it with other details than the agent gave."""

from functools import lru_cache

from faults.grounding.arithmetic import follows
from faults.grounding.claims import Claim
from faults.grounding.codes import compact, same_code
from faults.grounding.fields import ZONED, Field
from faults.grounding.known import agree
from faults.grounding.names import names, words_of
from faults.grounding.record import Record, Step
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


def other_detail(record: Record, claim: Claim, steps: list[Step]) -> str:
    """The kind of value that the sentence and the tools both have, and agree on nowhere."""
    steps = steps[-COMPARED_STEPS:]
    for kind, name in _DETAILS.items():
        stated = [item for item in claim.said.of(kind) if item.sure and _is_detail(claim, item)]
        if stated and any(_has_kind(step, claim, stated) for step in steps):
            fields = [field for step in steps for field in _details(step)]
            if not any(
                _fits(record, claim, item, fields) for item in (claim.said.of(kind) if kind is Kind.AMOUNT else stated)
            ):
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
    in_passing = step.effect is not EFFECTS.get(claim.act) and len(step.result) > SHORT_RESULT
    if stated[0].kind is Kind.AMOUNT and in_passing:
        return False
    return any(_is_comparable(one, item) for field in _details(step) for item in field.values for one in stated)


def _is_comparable(stated: Value, held: Value) -> bool:
    if stated.kind is Kind.WEEKDAY and held.kind is Kind.DATE:
        return bool(held.year)
    if stated.kind is Kind.CODE and held.kind is Kind.CODE:  # only a code of the same length is the same kind of code
        sizes = set(map(len, stated.readings))
        return any(len(code) in sizes and not code.replace("0", "").isalpha() for code in held.readings)
    return held.kind is stated.kind and held.sure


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
