"""Dates and days of the week in a sentence."""

import re
from collections.abc import Iterator
from datetime import date

from faults.grounding.scanning import ORDINAL
from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value, value
from faults.grounding.vocabulary import Mark
from rubrics.language.lexicons import STOP

_IN_DIGITS = re.compile(r"(\d{1,4})[./-](\d{1,2})(?:[./-](\d{1,4}))?")


def dates(sentence: Sentence) -> Iterator[Value]:
    for mark in sentence.marks("month"):
        yield from _around_month(sentence, mark)
    for at, word in enumerate(sentence.words):
        if word[0].isdigit() and not word.isdecimal() and (found := in_digits(word)):
            yield found._replace(start=at, end=at + 1)
        elif word == ORDINAL and (day := sentence.whole_number(at - 1, 1, 31)):
            yield value(Kind.DATE, (0, day), start=at - 1, end=at + 1, sure=False)
    for mark in sentence.marks("day_number"):
        if day := sentence.whole_number(mark.end, 1, 31):
            yield value(Kind.DATE, (0, day), start=mark.end, end=mark.end + 1, sure=False)


def in_digits(word: str) -> Value | None:
    """3/4/1981 is read both ways round."""
    parts = _IN_DIGITS.fullmatch(word)
    if not parts or ("/" not in word and not parts[3]):
        return None
    first, second, third = int(parts[1]), int(parts[2]), int(parts[3] or 0)
    year, orders = (first, [(second, third)]) if first > 999 else (third, [(first, second), (second, first)])
    readings = frozenset((month, day) for month, day in orders if 1 <= month <= 12 and 1 <= day <= 31)
    return Value(Kind.DATE, readings, sure=bool(parts[3]), year=year if year > 999 else 0) if readings else None


def _around_month(sentence: Sentence, month: Mark) -> Iterator[Value]:
    link = sentence.ending("date_link", month.start)
    before = (link.start if link else month.start) - 1
    before -= sentence.word(before) == ORDINAL
    after = sentence.skip("date_link", month.end)
    if day := sentence.whole_number(before, 1, 31):
        start, end = before, month.end
    elif day := sentence.whole_number(after, 1, 31):
        start, end = month.start, after + 1 + (sentence.word(after + 1) == ORDINAL)
    else:
        return
    readings = {(int(month.label), day)}
    if start == month.start and day < 4 and (digit := sentence.whole_number(end, 0, 9)) is not None:
        readings.add((int(month.label), day * 10 + digit))  # "November two zero"
    elif start < month.start and (other := sentence.whole_number(after, 1, 31)) and sentence.word(after + 1) == ORDINAL:
        readings.add((int(month.label), other))  # "option 2 March 5th"
    year, end = _year(sentence, end)
    yield Value(Kind.DATE, frozenset(readings), start, end, year=year)


def _year(sentence: Sentence, end: int) -> tuple[int, int]:
    at = sentence.skip("date_link", end + (sentence.word(end) == STOP))
    if year := sentence.whole_number(at, 1900, 2100):
        return year, at + 1
    century = sentence.whole_number(at, 19, 20)
    if century and (rest := sentence.whole_number(at + 1, 10, 99)):
        return century * 100 + rest, at + 2
    return 0, end


def weekdays(sentence: Sentence) -> Iterator[Value]:
    """ "Monday to Friday" is one value of five days."""
    marks, done = sentence.marks("weekday"), 0
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        if mark.start < done:
            continue
        days, done = [int(day) for day in mark.label], mark.end
        if following and _is_range(sentence, mark, following):
            days = [(days[0] + step) % 7 for step in range((int(following.label[-1]) - days[0]) % 7 + 1)]
            done = following.end
        yield value(Kind.WEEKDAY, *days, start=mark.start, end=done)


def _is_range(sentence: Sentence, first: Mark, last: Mark) -> bool:
    between = sentence.skip("range", sentence.skip("case_ending", first.end))
    return between == last.start and not sentence.has("act")  # "move it from Monday to Friday" is two days


def as_date(item: Value) -> date | None:
    try:
        return date(item.year, *min(item.readings)) if item.kind is Kind.DATE and len(item.readings) == 1 else None
    except ValueError:
        return None
