"""Arguments that may be said in many ways: dates, times, amounts and head counts."""

from collections.abc import Iterator, Sequence

from faults.detectors.wrong_tool_input.spellings import Wrong
from faults.grounding.dates import as_date
from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.names import names
from faults.grounding.quantities import DAY
from faults.grounding.record import Record, Utterance
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value

DAYS_A_WEEKDAY_REACHES = 14
FIRST_RECENT_YEAR = 2023  # a caller who names an earlier one is giving a date of birth


def values_of(field: Field) -> Iterator[Value]:
    return (item for item in field.values if _is_checkable(field, item))


def _is_checkable(field: Field, item: Value) -> bool:
    if item.kind is Kind.TIME:
        return item.sure and item.readings not in ({0}, {23 * 60 + 59})  # these stand for a whole day
    if item.kind is Kind.WEEKDAY:
        return not field.of(Kind.DATE) and len(item.readings) == 1
    if item.kind is Kind.PERIOD:  # the length of a visit in minutes is the business's to set
        return min(item.readings) >= DAY and not isinstance(field.content, str)
    if item.kind is Kind.NUMBER:
        return names(field.key, "count") and min(item.readings) > 1
    return item.kind in (Kind.DATE, Kind.AMOUNT) and item.sure and any(item.readings)


def name_of(value: Value) -> str:
    return {Kind.WEEKDAY: "day", Kind.NUMBER: "count"}.get(value.kind, value.kind.value)


def check(record: Record, field: Field, value: Value, callers: Sequence[Utterance], before: float) -> Wrong | None:
    birth = names(field.key, "birth") and value.kind is Kind.DATE
    last = next((at for at in reversed(range(len(callers))) if says(record, callers[at], value, birth)), None)
    later = callers if last is None else callers[last + 1 :]
    other = next((said for said in reversed(later) if rivals(record, said, value, birth)), None)
    if last is not None and not birth and _is_in_a_past_year(record, value, callers[last]):
        return "differs", callers[last]
    if last is not None:
        taken_back = other is not None and record.corrects(other) and value.kind is not Kind.NUMBER
        return ("corrected", other) if taken_back else None
    if len(callers) > 20 and sources(record).caller.has(value, before):
        return None
    return ("differs", other) if other else ("from_nowhere", None)


def _is_in_a_past_year(record: Record, value: Value, said: Utterance) -> bool:
    """The caller asks for a day and names no year, and the model fills in one that is long gone."""
    today, day = sources(record).today, as_date(value)
    if today is None or day is None or any(item.year for item in said.values) or said.sentence.has("earlier"):
        return False
    return day.year < today.year and (today - day).days > 300 and said.sentence.has("wish")


def says(record: Record, said: Utterance, value: Value, birth: bool = False) -> bool:
    held = [item for item in said.values if not _is_rejected(said, item)]
    if value.kind is Kind.AMOUNT:  # also in cents
        return agree(value, held) or agree(in_whole_units(value), said.of(Kind.AMOUNT))
    if value.kind not in (Kind.DATE, Kind.WEEKDAY):
        return agree(value, held)
    if agree(value, (item for item in held if item.kind is Kind.DATE and len({0, item.year, value.year}) < 3)):
        return True
    return _in_digits(said, value) if birth else _names_the_day(record, said, value, held)


def in_whole_units(cents: Value) -> Value:
    return cents._replace(readings=frozenset(each / 100 for each in cents.readings))


def _names_the_day(record: Record, said: Utterance, value: Value, held: list[Value]) -> bool:
    """As "tomorrow" or "Tuesday". In "Tuesday, March 3rd" it is the date that counts."""
    weekdays = [item for item in held if item.kind is Kind.WEEKDAY]
    if value.kind is Kind.DATE and len(weekdays) < 2 and any(item.sure for item in said.of(Kind.DATE)):
        return False
    ahead = (day for label in said.sentence.labels("days_ahead") for day in sources(record).ahead(int(label)))
    return agree(value, ahead) or any(_falls_on(record, value, item) for item in weekdays)


def _is_rejected(said: Utterance, item: Value) -> bool:
    """The Tuesday of "not Tuesday, Thursday", and of "Tuesday, sorry, Thursday"."""
    sentence = said.sentence
    if sentence.ending("negation", item.start) and not sentence.starting("refusal", item.start - 1):
        return True
    if not item.sure or not sentence.has("correction"):
        return False
    later = [
        each.start
        for each in said.of(item.kind)
        if each.start > item.end and not sentence.ending("negation", each.start)
    ]
    return bool(later) and later[0] - item.end < 7 and sentence.has("correction", range(item.end, later[0]))


def _in_digits(said: Utterance, value: Value) -> bool:
    """ "Oh three, fourteen, eighty-five"."""
    figures = {each for item in said.of(Kind.NUMBER) for each in item.readings}
    figures |= {day for item in said.of(Kind.DATE) if not item.sure for _, day in item.readings}
    runs = {run for item in said.of(Kind.CODE) for run in item.readings}
    orders = [pair for month, day in value.readings for pair in ((month, day), (day, month))]
    return any({*pair} <= figures or any(f"{pair[0]:02}{pair[1]:02}" in run for run in runs) for pair in orders)


def _falls_on(record: Record, value: Value, weekday: Value) -> bool:
    if value.kind is Kind.WEEKDAY:
        return bool(value.readings & weekday.readings)
    today = sources(record).today
    day = as_date(value._replace(year=value.year or (today.year if today else 0)))
    if day is None:
        return True
    return day.weekday() in weekday.readings and (today is None or abs((day - today).days) <= DAYS_A_WEEKDAY_REACHES)


def rivals(record: Record, said: Utterance, value: Value, birth: bool = False) -> bool:
    """Whether the caller gives another value of this kind. "Before two" is a limit, and no value."""
    sentence = said.sentence
    if value.kind is Kind.NUMBER:
        return any(_counts_heads(said, item) for item in said.of(Kind.NUMBER))
    if value.kind not in (Kind.DATE, Kind.WEEKDAY):
        others = [item for item in said.of(value.kind) if item.sure or _is_an_answer(said, item)]
        others += _sums(said) if value.kind is Kind.AMOUNT else []
    elif not birth and sources(record).today and sentence.labels("days_ahead") - {"0"}:
        return True
    else:
        others = _days(said, birth)
    return not all(_is_a_limit(said, item) or _is_rejected(said, item) for item in others)


def _is_a_limit(said: Utterance, item: Value) -> bool:
    """ "By three" is one, and "top it up by fifteen pounds" is not."""
    sentence = said.sentence
    near = range(item.end, item.end + 3) if sentence.language == "tr" else range(item.start - 3, item.start)
    marks = sentence.marks("bound", near)
    return any(item.kind is not Kind.AMOUNT or not sentence.starting("at", mark.start) for mark in marks)


def _sums(said: Utterance) -> list[Value]:
    """Numbers that follow a verb of paying: "send sixty"."""
    verbs = {mark.end for mark in said.sentence.marks("act") if mark.label in ("charge", "refund", "send")}
    return [item for item in said.of(Kind.NUMBER) if item.start in verbs and min(item.readings) >= 5]


def _counts_heads(said: Utterance, item: Value) -> bool:
    """Or of things that are ordered."""
    sentence = said.sentence
    ordered = (
        sentence.has("wish")
        and len(said.values) < 4
        and 1 < max(item.readings) < 100
        and not sentence.ending("at", item.start)
    )
    return bool(ordered or sentence.starting("heads", item.end) or sentence.ending("heads_before", item.start))


def _days(said: Utterance, birth: bool) -> list[Value]:
    """Dates of birth, or all the other days."""
    dates = [item for item in said.of(Kind.DATE) if item.sure or _is_a_day_of_the_month(said, item)]
    if birth:
        return [item for item in dates if item.year]
    return [*(item for item in dates if not 0 < item.year < FIRST_RECENT_YEAR), *said.of(Kind.WEEKDAY)]


def _is_a_day_of_the_month(said: Utterance, item: Value) -> bool:
    """ "The fourteenth", and neither "the second" of some options nor "the fifth floor"."""
    month, day = min(item.readings)
    return not month and day > 4 and not said.sentence.topic(range(item.end, item.end + 1))


def _is_an_answer(said: Utterance, item: Value) -> bool:
    """ "Ten, please"."""
    return item.kind is Kind.TIME and item.end - item.start > 1 and len(said.sentence.words) < 8
