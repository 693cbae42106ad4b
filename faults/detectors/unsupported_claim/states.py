"""How things stand: an order said to have shipped, a day said to be open, a record that nobody looked up."""

from collections.abc import Iterator

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.grounding.documents import days_in, parts
from faults.grounding.fields import Field
from faults.grounding.names import any_listed, names, words_of
from faults.grounding.record import Record, Utterance
from faults.grounding.sentences import Sentence
from faults.grounding.sources import sources
from faults.grounding.values import Kind

RECENT_STEPS = 5
_DENIALS = frozenset({"not", "no", "out", "nicht", "non"})


def check(record: Record, said: Utterance) -> Iterator[Candidate]:
    sentence = said.sentence
    if sentence.has("state"):
        yield from _against_results(record, said)
    if sentence.has("opening"):
        yield from _against_opening_days(record, said)
    if sentence.has("observation"):
        yield from _without_a_lookup(record, said)


def is_affirmed(sentence: Sentence, at: int) -> bool:
    clause = sentence.clause(at)
    reach = clause if sentence.language in ("de", "tr") else range(clause.start, at)
    return (
        not sentence.has("negation", reach) and not sentence.has("condition", range(at)) and not sentence.is_asked(at)
    )


def _against_results(record: Record, said: Utterance) -> Iterator[Candidate]:
    sentence = said.sentence
    steps = [step for step in record.steps_before(record.next_caller_turn(said.place))[-RECENT_STEPS:] if step.worked]
    for mark in sentence.marks("state"):
        if not is_affirmed(sentence, mark.start) or sentence.has(
            "unreal", range(sentence.clause(mark.start).start, mark.start)
        ):
            continue
        readings = [(_agrees(field, mark.label), step, field) for step in steps for field in step.result]
        against = [(step, field) for agrees, step, field in readings if agrees is False]
        if against and not any(agrees for agrees, _, _ in readings):
            yield Candidate(record, said, "status", mark.start, against[-1][0].evidence(against[-1][1]))


def _agrees(field: Field, state: str) -> bool | None:
    """None for a field that says nothing about it."""
    if not isinstance(field.content, str):
        return _figure_agrees(field, state)
    if not (names(field.key, "status") or names(field.key, "stock")):
        return None
    words = words_of(field.text[:60])
    agrees, differs = (any_listed(words, f"states.{state}.{side}") for side in ("agrees", "differs"))
    if agrees:
        return _DENIALS.isdisjoint(words)
    return False if differs else None


def _figure_agrees(field: Field, state: str) -> bool | None:
    """Such as in_stock: false, stock: 0 or delay_minutes: 40."""
    if state == "punctual" and names(field.key, "delay"):
        return not field.content
    if state == "available":
        return bool(field.content) if names(field.key, "stock") else None
    return field.content if isinstance(field.content, bool) and names(field.key, f"states.{state}.agrees") else None


def _against_opening_days(record: Record, said: Utterance) -> Iterator[Candidate]:
    told = [each for document in sources(record).documents for each in document.openings]
    for clause in parts(said.sentence, said.values):
        is_open = _says_open(said, clause)
        for day in sorted(days_in(said.values, clause)) if is_open is not None else ():
            stated = [each for each in told if day in each.days]
            if stated and all(each.is_open is not is_open for each in stated):
                yield Candidate(record, said, "opening day", clause.start, stated[0].evidence)
                break


def _says_open(said: Utterance, clause: range) -> bool | None:
    """None where it says neither. "Closed after five" is about the hour."""
    sentence = said.sentence
    labels = sentence.labels("opening", clause)
    if (
        len(labels) != 1
        or sentence.has("exception")
        or not is_affirmed(sentence, sentence.marks("opening", clause)[0].start)
    ):
        return None
    return None if labels == {"closed"} and any(item.sure for item in said.of(Kind.TIME)) else labels == {"open"}


def _without_a_lookup(record: Record, said: Utterance) -> Iterator[Candidate]:
    """ "I see that your order…", when no tool has found anything."""
    sentence, mark = said.sentence, said.sentence.marks("observation")[0]
    if not sentence.has("state") or not record.knows_results or sentence.is_question:
        return
    steps = record.steps_before(record.next_caller_turn(said.place))
    if not any(step.worked for step in steps) and not _is_in_documents(record, sentence):
        yield Candidate(record, said, "status", mark.start, nearest=steps[-1].evidence() if steps else None)


def _is_in_documents(record: Record, sentence: Sentence) -> bool:
    told = (each for document in sources(record).documents for each in document.sentences)
    return any(each.labels("state") & sentence.labels("state") for each in told)
