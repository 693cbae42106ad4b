"""How an argument of each kind may have been worked out from what was said."""

from collections.abc import Callable, Iterator
from datetime import date

from faults.detectors.wrong_tool_input.candidates import Candidate
from faults.grounding.arithmetic import follows
from faults.grounding.dates import as_date
from faults.grounding.fields import ZONED
from faults.grounding.known import agree
from faults.grounding.names import names
from faults.grounding.quantities import DAY
from faults.grounding.record import Utterance, readings
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value


def _time(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    """In another time zone, or "in half an hour"."""
    if ZONED.search(candidate.field.text):
        return any((min(value.readings) - time) % 60 == 0 for time in readings(said, Kind.TIME))
    return candidate.given is None and bool(readings(said, Kind.PERIOD))


def _count(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    """Two adults and three children, or "three friends and me"."""
    if candidate.given is None:
        return False
    turn = candidate.record.said_in(candidate.given.place)
    oneself = [1.0] if candidate.given.sentence.has("plus") else []
    counts = readings(turn, Kind.NUMBER) + oneself
    return len(counts) > 1 and follows(min(value.readings), counts)


def _period(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    """From two dates, or from two periods."""
    lengths = readings(said, Kind.PERIOD)
    return len(set(readings(said, Kind.DATE))) > 1 or (len(set(lengths)) > 1 and follows(min(value.readings), lengths))


def _amount(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    given = sources(candidate.record)
    amounts = readings(said[::-1], Kind.AMOUNT)
    if len(set(amounts)) > 1 or candidate.given is None or candidate.given.sentence.has("arithmetic"):
        amounts += given.amounts(candidate.before + 0.1, candidate.step)
    counts = [count for each in said[-12:] for count in _counted(each)] + [
        length / DAY for length in readings(said, Kind.PERIOD)
    ]
    counts += [2.0] if any(each.sentence.has("share") for each in said) else []
    amounts = amounts if len(amounts) > 1 or counts else []
    return any(follows(amount, amounts, counts, given.shares(said)) for amount in value.readings)


def _counted(said: Utterance) -> list[float]:
    """Its numbers, without the digits of a code that is spelt out."""
    spelt = {at for item in said.of(Kind.CODE) if item.end - item.start > 1 for at in range(item.start, item.end)}
    return [min(item.readings) for item in said.of(Kind.NUMBER) if item.start not in spelt and min(item.readings) < 100]


def _date(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    """From "the end of the month", "tomorrow" on an unknown day, or "in two weeks"."""
    if names(candidate.field.key, "birth"):
        return False
    since = candidate.given.place - 2 if candidate.given else 0
    callers = [each for each in said if not each.by_agent and each.place >= since]
    exact = candidate.given is not None and any(item.sure for item in candidate.given.of(Kind.DATE))
    if not exact and any(each.sentence.has("vague_date") for each in callers):
        return _is_on_the_named_day(value, callers)
    if sources(candidate.record).today is None and any(each.sentence.has("days_ahead") for each in callers):
        return True
    return _is_days_later(candidate, value, said)


def _weekday(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    """Also from a date."""
    today = sources(candidate.record).today
    dates = candidate.given.of(Kind.DATE) if candidate.given else []
    if not dates:
        return _date(candidate, value, said)
    return today is None or agree(value, (item._replace(year=item.year or today.year) for item in dates))


def _is_on_the_named_day(value: Value, callers: list[Utterance]) -> bool:
    named = [item for each in callers[-3:] for item in each.of(Kind.WEEKDAY)]
    return not named or (value.kind is Kind.DATE and not value.year) or agree(named[-1], [value])


def _is_days_later(candidate: Candidate, value: Value, said: list[Utterance]) -> bool:
    today, day = sources(candidate.record).today, as_date(value)
    spans = {round(length / DAY) for length in readings(said, Kind.PERIOD) if length >= DAY}
    if day is None or today is None:
        return bool(spans)
    gaps = {abs((day - start).days) for start in (today, *_named_days(candidate, said, day.year))}
    return any(abs(gap - span) <= span // 20 for gap in gaps for span in spans)


def _named_days(candidate: Candidate, said: list[Utterance], year: int) -> Iterator[date]:
    spoken = (item._replace(year=year) for each in said for item in each.of(Kind.DATE))
    passed = (item for field in candidate.step.arguments for item in field.of(Kind.DATE))
    return filter(None, map(as_date, (*spoken, *passed)))


DERIVATIONS: dict[Kind, Callable[[Candidate, Value, list[Utterance]], bool]] = {
    Kind.TIME: _time,
    Kind.NUMBER: _count,
    Kind.PERIOD: _period,
    Kind.AMOUNT: _amount,
    Kind.DATE: _date,
    Kind.WEEKDAY: _weekday,
}
