"""A set of values that remembers when each was first supplied."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any

from faults.grounding.dates import as_date
from faults.grounding.quantities import DAY
from faults.grounding.values import Kind, Value

Key = tuple[Kind, Any]


class Known:
    def __init__(self) -> None:
        self._first: dict[Key, float] = {}

    def add(self, values: Iterable[Value], place: float) -> None:
        first = self._first
        for item in values:
            for key in _supplied(item) if item.kind is not Kind.CODE else ():  # codes are sought letter by letter
                if place < first.get(key, inf):
                    first[key] = place

    def has(self, item: Value, before: float = inf) -> bool:
        return any(self._first.get(key, inf) < before for key in _sought(item))


def supplied(item: Value) -> Iterator[Key]:
    """A date also supplies its day of the month, and of the week."""
    for reading in item.readings:
        yield item.kind, reading
        if item.kind is Kind.DATE and reading[0]:
            yield Kind.DATE, ("any", reading[1])
    if item.kind is Kind.DATE and item.year and (day := as_date(item)):
        yield Kind.WEEKDAY, day.weekday()


def sought(item: Value) -> Iterator[Key]:
    """What would bear the value out. A bare number may be a price, or the count of a period's units."""
    for reading in item.readings:
        yield item.kind, reading
        if item.kind in (Kind.AMOUNT, Kind.PERCENTAGE):
            yield Kind.NUMBER, reading
        elif item.kind is Kind.NUMBER:
            yield Kind.AMOUNT, reading
        elif item.kind is Kind.DATE:
            yield Kind.DATE, (0 if reading[0] else "any", reading[1])
        elif item.kind is Kind.PERIOD and reading % (360 * DAY) == 0:
            yield Kind.PERIOD, reading / 360 * 365


@lru_cache(maxsize=20_000)
def _supplied(item: Value) -> tuple[Key, ...]:
    return tuple(supplied(item))


@lru_cache(maxsize=4096)
def _sought(item: Value) -> frozenset[Key]:
    return frozenset(sought(item))


def agree(one: Value, others: Iterable[Value]) -> bool:
    return not _sought(one).isdisjoint(chain.from_iterable(map(_supplied, others)))


def on_day(day: date) -> Value:
    return Value(Kind.DATE, frozenset({(day.month, day.day)}), year=day.year)
