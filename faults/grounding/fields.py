"""A tool's arguments or result as a flat list of fields, each with the values in it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from faults.grounding.codes import compact
from faults.grounding.names import any_listed, label, names, words_of
from faults.grounding.quantities import MINUTES
from faults.grounding.reading import read_values
from faults.grounding.sentences import sentences
from faults.grounding.values import Kind, Value, value

DEEPEST = 20
LARGEST = 10**13
ZONED = re.compile(r"\d:\d\d(?:\.\d+)?(?:Z|\+00:?00| UTC)")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,11})(?:[.,]\d{1,2})?")
_PLAIN_CODE = re.compile(r"#?[A-Za-z_]*\d[A-Za-z\d_]{3,}|#?[A-Za-z_]+\d[A-Za-z\d_]*")
_KEY_WITH_A_VALUE = re.compile(r"\d\d| |day$|tag$", re.IGNORECASE)
_CLOCK = re.compile(r"\d\d?:\d\d")
Leaf = tuple[str, str, Any]


class Field(NamedTuple):
    key: str  # the nearest name above it; empty for a result that is only text
    parent: str
    content: str | float | bool
    text: str
    values: tuple[Value, ...]

    def of(self, kind: Kind) -> list[Value]:
        return [item for item in self.values if item.kind is kind]


def read_fields(data: Any, language: str) -> list[Field]:
    if isinstance(data, str) and data.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            data = json.loads(data)
    leaves: list[Leaf] = []
    _gather(leaves, data, "", "", DEEPEST)
    return [_field(key, parent, content, language) for key, parent, content in leaves]


def _gather(leaves: list[Leaf], data: Any, key: str, parent: str, depth: int) -> None:
    if isinstance(data, dict):
        for name, inner in data.items() if depth else ():
            if _holds_a_value(name):
                leaves.append((key, parent, name))
            _gather(leaves, inner, name, key, depth - 1)
    elif isinstance(data, list):
        for inner in data if depth else ():
            _gather(leaves, inner, key, parent, depth - 1)
    elif data is not None and data != "":
        leaves.append((key, parent, data))


@lru_cache(maxsize=4096)
def _holds_a_value(key: str) -> bool:
    """As in {"2026-03-03": ["10:00"]}."""
    return _KEY_WITH_A_VALUE.search(key) is not None


@lru_cache(maxsize=20_000, typed=True)
def _field(key: str, parent: str, content: str | float | bool, language: str) -> Field:
    text = content if isinstance(content, str) else json.dumps(content)
    if not isinstance(content, str) and abs(content) >= LARGEST:  # no amount, and too large to reckon with
        content = text
    return Field(key, parent, content, text, tuple(_values(key, parent, content, language)))


def _values(key: str, parent: str, content: str | float | bool, language: str) -> Iterator[Value]:
    if isinstance(content, bool):
        return
    if not isinstance(content, str) or _NUMBER.fullmatch(content):
        text = str(content)
        yield from _of_number(key, parent, round(abs(float(text.replace(",", "."))), 4))
        yield value(Kind.CODE, compact(text.removesuffix(".0")), sure=False)
    elif _PLAIN_CODE.fullmatch(content) and not content.lower().endswith(("am", "pm", "days")):
        yield value(Kind.CODE, compact(content))
    else:
        yield from _of_text(key, content, language)


def _of_text(key: str, content: str, language: str) -> Iterator[Value]:
    """Tools write English, whatever the language of the call."""
    text, seen = content.replace("_", " "), set()
    for code in dict.fromkeys((language, "en")):
        for item in (item for sentence in sentences(text, code) for item in read_values(sentence)):
            if item.kind is Kind.TIME and _CLOCK.search(content) and not re.search(r"(?i)\d ?[ap]\.?m", content):
                item = _on_the_long_clock(item)
            if (item.kind, item.readings) not in seen:
                seen.add((item.kind, item.readings))
                yield item
    if len(content) < 40:
        yield value(Kind.CODE, compact(content), sure=False)
    if names(key, "money") and (figure := re.fullmatch(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?", content)):
        yield value(Kind.AMOUNT, float(figure[0].replace(",", "")))


def _on_the_long_clock(item: Value) -> Value:
    """In data, 10:00 is in the morning and 12:30 in the afternoon. 2:30 may be either."""
    hour = min(item.readings) // 60
    if len(item.readings) != 2 or 0 < hour < 10:
        return item
    return item._replace(readings=frozenset({max(item.readings) if hour == 0 else min(item.readings)}))


@lru_cache(maxsize=4096)
def is_money(key: str, parent: str = "") -> bool:
    """The last word decides between bag_fee and fee_type."""
    if any_listed(words_of(key)[-1:], "fee") or words_of(key)[-1:] in (("price",), ("cost",), ("amount",)):
        return True
    return not names(key, "not_money") and (names(key, "money") or names(parent, "money"))


@lru_cache(maxsize=4096)
def _unit(key: str) -> str:
    return label(words_of(key), "period")


def _of_number(key: str, parent: str, figure: float) -> Iterator[Value]:
    words = words_of(key)
    if unit := _unit(key):
        yield value(Kind.PERIOD, figure * MINUTES[unit])
    elif is_money(key, parent):
        yield value(Kind.AMOUNT, round(figure / 100 if {"cents", "minor", "pence"} & set(words) else figure, 2))
    if names(key, "percentage"):
        yield value(Kind.PERCENTAGE, figure, round(figure * 100, 2), sure=False)
    if names(key, "time") and figure <= 24:
        yield value(Kind.TIME, int(figure * 60), sure=False)
    yield value(Kind.NUMBER, round(figure, 2), sure=False)
