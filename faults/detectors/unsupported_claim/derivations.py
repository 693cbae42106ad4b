"""How a figure of each kind may follow from those that are known."""

from collections.abc import Callable
from datetime import date
from typing import Any

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.grounding.arithmetic import follows
from faults.grounding.dates import as_date
from faults.grounding.known import agree
from faults.grounding.quantities import DAY
from faults.grounding.record import Utterance, readings
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value, number

Derivation = Callable[[Candidate, Value], bool]
SHORT_WAIT = 15  # minutes
LEAP_YEAR = 2024  # for dates that name none


def _recent(candidate: Candidate, most: int) -> list[Utterance]:
    record, place = candidate.record, candidate.said.place
    return [*record.said_before(place, most), *record.said_in(place)]


def _known(candidate: Candidate, value: Value) -> list[Value]:
    """The other figures of the last few turns and results."""
    record = candidate.record
    steps = record.steps_before(record.next_caller_turn(candidate.said.place))[-3:]
    spoken = (item for said in _recent(candidate, 20) for item in said.values if item.readings != value.readings)
    told = (item for step in steps for field in step.result[:60] for item in field.values)
    return [item for item in (*spoken, *told) if item.sure or item.kind is Kind.PERIOD]


def _of(values: list[Value], kind: Kind) -> list[Any]:
    return [reading for item in values if item.kind is kind for reading in sorted(item.readings)]


def _spoken_amounts(candidate: Candidate, value: Value) -> list[float]:
    """The latest first."""
    return [amount for amount in readings(_recent(candidate, 40)[::-1], Kind.AMOUNT) if amount not in value.readings]


def _amount(candidate: Candidate, value: Value) -> bool:
    """Amounts that nobody has said count only where the words suggest a sum, or any two prices would excuse a third."""
    record, given = candidate.record, sources(candidate.record)
    before, recent = record.next_caller_turn(candidate.said.place), _recent(candidate, 40)
    near = [*record.said_in(record.last_caller_turn(candidate.said.place)), candidate.said]
    amounts, shares = _spoken_amounts(candidate, value), readings(near, Kind.PERCENTAGE)
    counts = _counts(near) + _counts([said for said in recent if not said.by_agent])[-6:]
    if _counts(near) or any(said.sentence.has("arithmetic") for said in near):
        amounts, shares = amounts + given.amounts(before) + given.large_numbers(before), given.shares(recent)
        counts += given.counts(before)
    if any(follows(amount, amounts, counts, shares) for amount in value.readings):
        return True
    rounded = amounts + given.amounts(before) if candidate.said.sentence.has("roughly") else []
    return any(abs(amount - max(value.readings)) <= amount / 10 for amount in rounded)


def _counts(said: list[Utterance]) -> list[float]:
    """What a price may be multiplied by: a number of things, hours, nights or months."""
    lengths = (length / unit for length in readings(said, Kind.PERIOD) for unit in (60, DAY, 7 * DAY, 30 * DAY))
    twice = [2.0] if any(each.sentence.has("share") for each in said) else []
    return [
        count for count in (*readings(said, Kind.NUMBER), *lengths, *twice) if 1 < count < 1000 and count % 0.5 == 0
    ]


def _quantity(candidate: Candidate, value: Value) -> bool:
    """What is left of an allowance, or two bags' weight."""
    known = [each for each in _of(_numbers(candidate), Kind.NUMBER) if each not in value.readings]
    if max(value.readings) < 10 and not candidate.said.sentence.has("arithmetic"):  # any small number is some sum
        return False
    return follows(min(value.readings), known, _counts(_recent(candidate, 4))) if len(known) > 1 else False


def _numbers(candidate: Candidate) -> list[Value]:
    record = candidate.record
    steps = record.steps_before(record.next_caller_turn(candidate.said.place))[-2:]
    spoken = [item for said in _recent(candidate, 6) for item in said.values]
    listed = [item for each in sources(record).about(candidate.said.sentence.topic())[:5] for item in each.values]
    return [*spoken, *(item for step in steps for field in step.result[:20] for item in field.values), *listed]


def _percentage(candidate: Candidate, value: Value) -> bool:
    amounts = _spoken_amounts(candidate, value)[:6]
    shares = (100 * part / whole for part in amounts for whole in amounts if part < whole)
    return any(abs(each - min(value.readings)) < 1 for share in shares for each in (share, 100 - share))


def _periods(candidate: Candidate, known: list[Value]) -> set[float]:
    """Those of the instructions too, unless a source contradicts the claim."""
    periods = set(_of(known, Kind.PERIOD))
    if not candidate.against or candidate.said.sentence.has("early"):
        periods.update(*(document.periods for document in sources(candidate.record).documents))
    return periods


def _time(candidate: Candidate, value: Value) -> bool:
    """An agent without a calendar may also propose any time."""
    known = _known(candidate, value)
    periods = _periods(candidate, known)
    if any(abs(time - other) in periods for time in value.readings for other in _of(known, Kind.TIME)):
        return True
    return not candidate.against and candidate.said.sentence.has("proposal") and not candidate.record.steps


def _period(candidate: Candidate, value: Value) -> bool:
    """Also a short wait, and a count that was supplied without its unit."""
    sentence, given = candidate.said.sentence, sources(candidate.record)
    count = Value(Kind.NUMBER, frozenset(filter(None, map(number, sentence.words[value.start : value.end]))))
    if not candidate.against and (max(value.readings) <= SHORT_WAIT or given.supplied(count, candidate.said.place)):
        return True
    gaps = _gaps(_known(candidate, value), given.today)
    slack = 0.25 if sentence.has("roughly") or sentence.has("bound") else 0
    return any(abs(gap - length) <= slack * length for gap in gaps for length in value.readings)


def _gaps(known: list[Value], today: date | None) -> set[float]:
    """Between two times, two dates or two periods."""
    clock, lengths = _of(known, Kind.TIME)[-30:], _of(known, Kind.PERIOD)[-12:]
    days = [*_days(known, today)[-12:], *([today] if today else [])]
    gaps: set[float] = {(one - other) % DAY for one in clock for other in clock}
    gaps.update((one - other).days * DAY for one in days for other in days)
    gaps.update(one + sign * other for one in lengths for other in lengths for sign in (1, -1) if one != other)
    return gaps.union(lengths)


def _days(known: list[Value], today: date | None) -> list[date]:
    year = today.year if today else LEAP_YEAR
    return list(
        filter(None, (as_date(item._replace(year=item.year or year)) for item in known if item.kind is Kind.DATE))
    )


def _date(candidate: Candidate, value: Value) -> bool:
    """Such as the date of "next Tuesday", or the day on which thirty days run out."""
    known, today = _known(candidate, value), sources(candidate.record).today
    spans = {round(length / DAY) for length in _periods(candidate, known) if length >= DAY}
    if _is_counted_from_today(candidate, value, known, spans):
        return True
    gaps = (abs((day - start).days) for day in _days([value], today) for start in _days(known, today))
    return any(abs(gap % 365 - span % 360) <= span // 25 for gap in gaps for span in spans)


def _is_counted_from_today(candidate: Candidate, value: Value, known: list[Value], spans: set[int]) -> bool:
    given = sources(candidate.record)
    ahead = {int(label) for said in _recent(candidate, 12) for label in said.sentence.labels("days_ahead")}
    weekdays = [item for item in known if item.kind is Kind.WEEKDAY and not candidate.against]
    if given.today is None:
        named = candidate.said.sentence.labels("days_ahead") - {"0"}
        return bool(named or (not candidate.against and (ahead or weekdays or spans)))
    ahead.update(days for days in range(15) if any(agree(item, given.ahead(days)) for item in weekdays))
    return agree(value, (day for days in (0, *ahead, *spans) for day in given.ahead(days)))


SUMS: dict[Kind, Derivation] = {Kind.AMOUNT: _amount, Kind.NUMBER: _quantity, Kind.PERCENTAGE: _percentage}
CLOCKS: dict[Kind, Derivation] = {Kind.TIME: _time, Kind.PERIOD: _period, Kind.DATE: _date, Kind.WEEKDAY: _date}
