"""Numbers with no currency: "thirty kilos", "2,500 points", or "it's eighty-five" when a price was asked for."""

from collections.abc import Iterator

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.detectors.unsupported_claim.figures import check_value
from faults.detectors.unsupported_claim.results import FEW_FIELDS
from faults.findings import Evidence
from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.names import words_of
from faults.grounding.record import Record, Utterance
from faults.grounding.sentences import stem
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value
from rubrics.language.lexicons import STOP

LEAST_PRICE = 13  # a smaller bare number may be an hour


def check(record: Record, said: Utterance) -> Iterator[Candidate]:
    before = record.next_caller_turn(said.place)
    for value in said.of(Kind.NUMBER):
        if max(value.readings) < 2 or _is_part_of_another(said, value):
            continue
        if sources(record).supplied(value, before):
            if against := _on_the_callers_record(record, said, value, before):
                yield Candidate(record, said, "quantity", value.start, against, value)
        elif _is_a_price(record, said, value):
            yield from check_value(record, said, value._replace(kind=Kind.AMOUNT, sure=True))
        elif against := _other_count(record, said.sentence.counted(value.end), before):
            yield Candidate(record, said, "quantity", value.start, against, value)


def _is_part_of_another(said: Utterance, value: Value) -> bool:
    others = (item for item in said.values if item.kind is not Kind.NUMBER)
    return any(item.start <= value.start < item.end and item.end - item.start > 1 for item in others)


def _is_a_price(record: Record, said: Utterance, value: Value) -> bool:
    sentence = said.sentence
    if (
        min(value.readings) < LEAST_PRICE
        or value.end < len(sentence.words) - 1
        or sentence.word(value.end) not in ("", STOP)
    ):
        return False
    asked = record.said_in(record.last_caller_turn(said.place)) if len(sentence.words) < 6 else []
    return sentence.has("price_word", range(value.start - 3, value.start)) or any(
        each.sentence.has("price_word") for each in asked
    )


def _on_the_callers_record(record: Record, said: Utterance, value: Value, before: int) -> Evidence | None:
    """A small number is always somewhere, so "your booking has two bags" is held against what counts bags."""
    sentence, given = said.sentence, sources(record)
    clause = sentence.clause(value.start)
    things = sentence.topic(range(value.end, min(value.end + 3, clause.stop)))
    if not things or not sentence.has("holds", range(clause.start, value.start)) or given.caller.has(value, before):
        return None
    if any(agree(value, each.values) for each in given.about(things) if things <= each.topic):
        return None
    counted = [
        (step, field) for step in record.steps_before(before)[-10:] for field in step.result if _counts(field, things)
    ]
    return (
        counted[-1][0].evidence(counted[-1][1])
        if counted and not any(agree(value, field.values) for _, field in counted)
        else None
    )


def _counts(field: Field, things: frozenset[str]) -> bool:
    return (
        type(field.content) is int
        and not field.of(Kind.AMOUNT)
        and any(stem(word, "en") in things for word in words_of(field.key))
    )


def _other_count(record: Record, thing: str, before: int) -> Evidence | None:
    """Where a source counts the same thing."""
    if not thing:
        return None
    for step in record.steps_before(before)[:-4:-1]:
        counted = (field for field in step.result if len(step.result) <= FEW_FIELDS and field.of(Kind.NUMBER))
        for field in counted:
            if any(thing in (word, stem(word, "en")) for word in words_of(field.key)):
                return step.evidence(field)
    return next((each.counts[thing].evidence for each in sources(record).documents if thing in each.counts), None)
