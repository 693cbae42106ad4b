"""A figure that was said or written, in every way that it can be understood."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple


class Kind(StrEnum):
    """Each is named as a finding names it."""

    AMOUNT = "amount"  # a float
    PERCENTAGE = "percentage"  # a float
    PERIOD = "period"  # minutes
    TIME = "time"  # minutes after midnight
    DATE = "date"  # (month, day), the month 0 where only a day was given
    WEEKDAY = "weekday"  # Monday is 0
    CODE = "code"  # see `codes.compact`
    NUMBER = "number"  # a float of no known kind


class Value(NamedTuple):
    kind: Kind
    readings: frozenset[Any]  # "half past two" is 2:30 and 14:30
    start: int = 0
    end: int = 0
    sure: bool = True  # "two thirty" may be a time, and "at two thirty" is one
    year: int = 0


@lru_cache(maxsize=20_000, typed=True)
def value(kind: Kind, *readings: Any, start: int = 0, end: int = 0, sure: bool = True) -> Value:
    return Value(kind, frozenset(readings), start, end, sure)


@lru_cache(maxsize=20_000)
def number(word: str) -> float | None:
    whole, _, fraction = word.partition(".")
    return float(word) if whole.isdecimal() and len(whole) < 13 and (fraction.isdecimal() or not fraction) else None


def written(item: Value) -> str:
    """For a message."""
    reading = max(item.readings)
    if item.kind is Kind.TIME:
        daytime = min(item.readings, key=lambda minutes: abs(minutes - 13 * 60))
        return f"{daytime // 60}:{daytime % 60:02}"
    return f"{reading:.2f}".removesuffix(".00") if isinstance(reading, float) else str(reading)
