"""Amounts of money, percentages, periods and bare numbers in a sentence."""

from collections.abc import Iterator

from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value, number, value
from faults.grounding.vocabulary import Mark

DAY = 24 * 60
MINUTES = {"minute": 1, "hour": 60, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": 360 * DAY}


def amounts(sentence: Sentence) -> Iterator[Value]:
    done = 0
    for mark in sentence.marks("currency"):
        whole = number(sentence.word(mark.start - 1)) if mark.start > done else None
        if whole is not None:
            cents, done = _cents(sentence, mark.end)
            readings = {round(whole + cents / 100, 2), *_in_two_parts(sentence, mark.start - 1)}
            yield value(Kind.AMOUNT, *readings, start=mark.start - 1 - (len(readings) > 1), end=done)
        elif (whole := number(sentence.word(mark.end))) is not None and not sentence.starting("currency", mark.end + 1):
            done = mark.end + 1
            yield value(Kind.AMOUNT, whole, start=mark.start, end=done)
    for mark in sentence.marks("cents"):
        if (whole := number(sentence.word(mark.start - 1))) is not None:
            yield value(Kind.AMOUNT, round(whole / 100, 4), whole, start=mark.start - 1, end=mark.end)


def _cents(sentence: Sentence, at: int) -> tuple[int, int]:
    """The fifty of "nine euros fifty" and "nine dollars and fifty cents", and where the amount ends."""
    place = sentence.skip("and", at)
    cents = sentence.whole_number(place, 1, 99)
    if cents is None or any(sentence.starting(key, place + 1) for key in ("currency", "unit", "percent", "month")):
        return 0, at
    end = sentence.skip("cents", place + 1)
    return (cents, end) if end > place + 1 or cents >= 10 else (0, at)


def _in_two_parts(sentence: Sentence, at: int) -> list[float]:
    """ "One sixty-five" is 165 or 1.65, and so is "one con sesenta y cinco"."""
    joined = sentence.ending("and", at)
    first, second = (
        sentence.whole_number((joined.start if joined else at) - 1, 1, 999),
        sentence.whole_number(at, 10, 99),
    )
    return [] if first is None or second is None else [first * 100.0 + second, round(first + second / 100, 2)]


def percentages(sentence: Sentence) -> Iterator[Value]:
    for key in ("percent", "percent_before"):
        for mark in sentence.marks(key):
            at = mark.start - 1 if key == "percent" else mark.end
            if (share := number(sentence.word(at))) is not None:
                yield value(Kind.PERCENTAGE, share, start=min(at, mark.start), end=max(at + 1, mark.end))


def periods(sentence: Sentence) -> Iterator[Value]:
    """A range, such as "five to seven days", is one period with each of its days as a reading."""
    for mark in sentence.marks("period"):
        yield value(Kind.PERIOD, float(mark.label), start=mark.start, end=mark.end, sure=False)
    for mark in sentence.marks("unit"):
        if whole := _in_two_units(sentence, mark):
            yield whole
        at = mark.start - 1
        if (most := number(sentence.word(at))) is None:
            continue
        joined = sentence.ending("range", at) or sentence.ending("and", at)
        first = (joined.start if joined else at) - 1
        least = sentence.whole_number(first, max(1, int(most) - 60), int(most) - 1)
        counts = [most] if least is None else range(least, int(most) + 1)
        readings = (float(count * MINUTES[mark.label]) for count in counts)
        yield value(Kind.PERIOD, *readings, start=at if least is None else first, end=mark.end, sure=most != 1)


def _in_two_units(sentence: Sentence, unit: Mark) -> Value | None:
    """ "Two hours and ten minutes", and "four and a half hours"."""
    half = sentence.ending("and_a_half", unit.start)
    at = (half.start if half else unit.start) - 1
    if (count := number(sentence.word(at))) is None:
        return None
    if half := half or sentence.starting("and_a_half", unit.end):
        return value(Kind.PERIOD, (count + 0.5) * MINUTES[unit.label], start=at, end=max(unit.end, half.end))
    place = sentence.skip("and", unit.end)
    rest, smaller = sentence.whole_number(place, 1, 59), sentence.starting("unit", place + 1)
    if unit.label == "hour" and rest and smaller and smaller.label == "minute":
        return value(Kind.PERIOD, count * 60 + rest, start=at, end=smaller.end)
    return None


def numbers(sentence: Sentence, taken: set[int]) -> Iterator[Value]:
    for at, word in enumerate(sentence.words):
        if at not in taken and word[0].isdigit() and (figure := number(word)) is not None:
            yield value(Kind.NUMBER, figure, *_in_two_parts(sentence, at), start=at, end=at + 1, sure=False)
