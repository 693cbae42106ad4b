"""Written text and JSON, put in the form in which speech is searched: a field's name asks, and its text answers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from calls.conversation import Role, Turn
from workflows.privacy.emails import WRITTEN as EMAIL
from workflows.privacy.kinds import PLACEHOLDER

_SKIPPED = (
    r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",  # a UUID
    r"(?=[^\W_]{20})[a-zA-Z]{0,20}(?:\d{1,12}[a-zA-Z]{1,20}){4}[^\W_]*",  # any other generated id
    r"T?\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?(?!\d)",  # a time of day
)
_PIECES = (
    PLACEHOLDER.pattern,
    EMAIL.pattern,
    r"(?:\(\d{2,4}\) ?|\+)?\d{1,4}(?:[-.]\d{1,4}){1,5}(?!\d)",  # kept whole, as its signs show what it is
    r"\+?\d+(?:\.\d\d?(?!\d))?(?![^\W_])",
    r"[^\W_](?:[^\W_]|['\u064b-\u065f])*",
)
_PIECE = re.compile(f"{'|'.join(_SKIPPED)}|(?P<piece>{'|'.join(_PIECES)})")
# A cue reaches no further than its sentence or line, unless digits follow at once.
_SENTENCE_END = re.compile(r"(?:[.!?؟]\s|\n)(?!\s{0,20}\d)")
_PLAIN_KEYS = {"number", "value", "values", "digits", "code", "day", "month", "year", "date", "text"}
_NAMING_KEYS = ("name", "key", "label", "field", "type")
MOST_DIGITS_IN_A_LIST = 19

Mask = Callable[[str, str], str]  # from a text and its field's name


@dataclass(frozen=True)
class Sentence:
    turns: tuple[Turn, Turn]
    spans: list[tuple[int, int]]  # where each item of the second turn stands in the text


def sentences(text: str, name: str) -> Iterator[Sentence]:
    asking = Turn(Role.AGENT, _words(name))
    start = 0
    for end in (*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)):
        if pieces := [match for match in _PIECE.finditer(text, start, end) if match["piece"]]:
            answer = Turn(Role.CUSTOMER, " ".join(match[0].replace(" ", "") for match in pieces), index=1)
            yield Sentence((asking, answer), [match.span() for match in pieces])
        start = end


def _words(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name[-200:]).strip()


def map_json(value: Any, mask: Mask, name: str = "") -> Any:
    """The value with each key, text and number passed through `mask`. What that leaves alone keeps its type."""
    if isinstance(value, dict):
        return _map_object(value, mask, name)
    if isinstance(value, list | tuple):
        if _is_digit_groups(value) and (masked := mask(text := " ".join(map(str, value)), name)) != text:
            return [masked]
        return [map_json(item, mask, name) for item in value]
    if value is None or isinstance(value, bool) or (isinstance(value, float) and not value.is_integer()):
        return value
    text = value if isinstance(value, str) else str(int(value))
    masked = mask(text, name)
    return value if masked == text else masked


def _map_object(value: dict[str, Any], mask: Mask, name: str) -> dict[str, Any]:
    # {"card": {"number": …}} and {"name": "cvv", "value": …} are named from outside the key.
    outer = " ".join([name, *(value[key] for key in _NAMING_KEYS if isinstance(value.get(key), str))])
    mapped = {}
    for key, item in value.items():
        own = outer if key.lower() in _PLAIN_KEYS and outer.strip() else ""
        full = own if own and key.lower() != "number" else f"{own} {key}"
        mapped[mask(key, "")] = map_json(item, mask, full)
    return mapped


def _is_digit_groups(items: list[Any] | tuple[Any, ...]) -> bool:
    short = all(isinstance(item, str | int) and re.fullmatch(r"\d{1,6}", str(item)) for item in items)
    return short and 1 < len(items) <= MOST_DIGITS_IN_A_LIST
