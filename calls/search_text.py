"""The text that search reads for a call: a line of its details, then a line of what was said."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from calls import phone_numbers

# Both databases take this for a letter, and `words` never leaves one, so nothing typed can match it. Alone it ends a
# phrase; before a phone number's key it marks that key.
MARK = "ß"
# Platforms set these on every call, so "phone" or "success" would find them all.
UNSEARCHED_METADATA = ("call_type", "call_successful")


def words(text: str) -> list[str]:
    """Folded here rather than by the database, so that both find the same calls."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def details_line(call: Any) -> str:
    return _line([call.name, call.external_id, call.agent, *(value for _, value in metadata_values(call.metadata))])


def said_line(turns: Iterable[tuple[str, str]]) -> str:
    """Takes each turn's role and text. A phrase may run over two turns of one speaker, never into the other's."""
    return _line(" ".join(text for _, text in run) for _, run in groupby(turns, itemgetter(0)))


def joined(details: str, said: str) -> str:
    return f"{details} {MARK}\n {said}"


def said_part(text: str) -> str:
    return text.partition("\n ")[2]


def metadata_values(metadata: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Every text and number at any depth, with the key that holds it."""
    waiting = [(key, value) for key, value in reversed(metadata.items()) if key not in UNSEARCHED_METADATA]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += reversed(value.items())
        elif isinstance(value, list):
            waiting += [(key, item) for item in reversed(value)]
        elif value is not None and not isinstance(value, bool):
            yield key, str(value)


def _line(passages: Iterable[str]) -> str:
    return f" {MARK} ".join(" ".join(tokens) for passage in passages if (tokens := words(passage) + _keys(passage)))


def _keys(passage: str) -> list[str]:
    return [MARK + key for number in phone_numbers.find(passage) for key in number.stored_keys()]
