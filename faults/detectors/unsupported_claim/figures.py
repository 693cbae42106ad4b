"""Figures that no source has, or that a source gives for something else."""

from collections.abc import Iterator

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.detectors.unsupported_claim.results import in_a_result, is_rival
from faults.findings import Evidence
from faults.grounding.codes import same_code
from faults.grounding.documents import Statement, days_in, parts
from faults.grounding.known import agree
from faults.grounding.record import Record, Utterance
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value
from rubrics.language.lexicons import STOP

KINDS = {
    Kind.AMOUNT: "price",
    Kind.PERCENTAGE: "percentage",
    Kind.PERIOD: "period",
    Kind.TIME: "time",
    Kind.DATE: "date",
    Kind.WEEKDAY: "day",
    Kind.CODE: "reference",
}


def check(record: Record, said: Utterance) -> Iterator[Candidate]:
    for value in said.values:
        if value.sure and value.kind in KINDS and _is_stated(said, value):
            yield from check_value(record, said, value)


def check_value(record: Record, said: Utterance, value: Value) -> Iterator[Candidate]:
    before = record.next_caller_turn(said.place)
    supplied = _is_supplied(record, said, value, before)
    if supplied:
        against = _meant_for_another(record, said, value, before)
    else:
        against = in_a_result(record, said, value, before) or _in_a_document(record, said, value)
    if against or not (supplied or value.kind is Kind.WEEKDAY):
        yield Candidate(record, said, KINDS[value.kind], value.start, against, value)


def _is_stated(said: Utterance, value: Value) -> bool:
    sentence = said.sentence
    if value.kind is Kind.CODE:
        near = range(value.start - 6, value.end + 3 if sentence.language in ("tr", "de") else value.start)
        size = max(map(len, value.readings))
        return sentence.has("code_noun", near) or (size > 5 and (value.start < 2 or sentence.has("phone")))
    if value.kind is Kind.PERIOD:
        return max(value.readings) > 5
    return any(value.readings) or value.kind is Kind.WEEKDAY


def _is_supplied(record: Record, said: Utterance, value: Value, before: int) -> bool:
    given = sources(record)
    if value.kind is not Kind.CODE:
        return given.given(value, before) or (
            given.caller.has(value, before) and not _answers_otherwise(record, said, value)
        )
    if any(given.given_letters(code, before) or given.caller_letters(code, before) for code in _forms(said, value)):
        return True
    known = (item for each in record.said_before(before) if not each.by_agent for item in each.of(Kind.CODE))
    return any(same_code(code, other) for item in known for other in item.readings for code in value.readings)


def _forms(said: Utterance, value: Value) -> Iterator[str]:
    """Also without a leading zero or dialling code, and only as far as a comma: what follows may be another thing."""
    for code in value.readings:
        yield from (code, code.lstrip("0") or code, code[-9:])
    words = said.sentence.words[value.start : value.end]
    if STOP in words and len(first := "".join(words[: words.index(STOP)]).replace("#", "")) > 4:
        yield first.replace("o", "0")
    if said.sentence.language != "en" and len(figures := "".join(filter(str.isdigit, max(value.readings)))) > 3:
        yield figures


def _answers_otherwise(record: Record, said: Utterance, value: Value) -> bool:
    """A price that the caller guessed at is not made true by the agent's yes."""
    asked = [each for each in record.said_in(record.last_caller_turn(said.place)) if agree(value, each.of(value.kind))]
    guessed = value.kind is Kind.AMOUNT and any(
        each.sentence.is_question and not each.sentence.has("wish") for each in asked
    )
    return guessed and said.sentence.starting("yes", 0) is not None and _in_a_document(record, said, value) is not None


def topic_of(record: Record, said: Utterance, at: int) -> tuple[frozenset[str], frozenset[int]]:
    """The words and days that a figure is about: those of its clause, or else of the question that it answers."""
    sentence = said.sentence
    clause = next((part for part in parts(sentence, said.values) if at in part), sentence.clause(at))
    topic = sentence.topic(clause)
    if not sources(record).about(topic):
        asked = record.said_in(record.last_caller_turn(said.place))
        topic = sentence.topic().union(*(each.sentence.topic() for each in asked))
    return topic, days_in(said.values, clause)


def _closest(record: Record, said: Utterance, value: Value) -> list[Statement]:
    """The statements with a value of this kind that fit the topic best."""
    topic, days = topic_of(record, said, value.start)
    given = sources(record)
    if value.kind is Kind.TIME and days:
        hours = (each for document in given.documents for each in document.hours)
        return [each for each in hours if days <= each.days]
    kept = [each for each in given.about(topic) if any(is_rival(value, item) for item in each.values)]
    best = max((len(each.topic & topic) for each in kept), default=0)
    return [each for each in kept if len(each.topic & topic) == best]


def _in_a_document(record: Record, said: Utterance, value: Value) -> Evidence | None:
    if value.kind in (Kind.WEEKDAY, Kind.DATE) or (value.kind is Kind.TIME and not _is_about_hours(record, said)):
        return None
    closest = _closest(record, said, value)
    if value.kind is Kind.TIME:
        closest = closest or [each for document in sources(record).documents for each in document.hours]
    return closest[0].evidence if closest else None


def _is_about_hours(record: Record, said: Utterance) -> bool:
    asked = record.said_in(record.last_caller_turn(said.place))
    return any(each.sentence.has("opening") for each in (said, *asked))


def _meant_for_another(record: Record, said: Utterance, value: Value, before: int) -> Evidence | None:
    """The price of the consultation given for the skin check, or the weekday's closing time for Saturday's."""
    given = sources(record)
    if value.kind not in (Kind.AMOUNT, Kind.TIME, Kind.PERIOD):
        return None
    if given.results.has(value, before) or given.caller.has(value, before):
        return None
    closest = _closest(record, said, value)
    if len(closest) != 1 or agree(value, closest[0].values):
        return None
    topic, days = topic_of(record, said, value.start)
    if value.kind is Kind.TIME:
        return closest[0].evidence if days and _is_about_hours(record, said) else None
    return closest[0].evidence if _belongs_elsewhere(record, said, value, closest[0], topic) else None


def _belongs_elsewhere(
    record: Record, said: Utterance, value: Value, closest: Statement, topic: frozenset[str]
) -> bool:
    """The claim names what the closest statement does, and nothing of the statements that have its figure."""
    spoken = (item for each in record.said_in(said.place) for item in each.of(value.kind))
    if 2 * len(closest.topic & topic) < len(closest.topic) or any(agree(item, closest.values) for item in spoken):
        return False
    holders = [each for document in sources(record).documents for each in document.holding(value)]
    return bool(holders) and all(each.topic and not each.topic & topic for each in holders)
