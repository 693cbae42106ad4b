"""The words in the name of a tool or a field, in any style: get_order, getOrder, Orders.Get, termin-buchen."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from faults.grounding.vocabulary import read_lists
from rubrics.language.spelling import fold

_BREAK = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_UMLAUT = re.compile("([aou])e(?=.)")  # "kuendigen" is also written "kündigen", which folds to "kundigen"
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=20_000)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(_BREAK.sub(" ", name))))


@cache
def _lists() -> dict[str, Any]:
    return read_lists("tools")


@cache
def _pattern(path: str) -> re.Pattern[str]:
    listed: Any = _lists()
    for key in path.split("."):
        listed = listed[key]
    return re.compile("|".join(_UMLAUT.sub(r"\1e?", word).replace("*", ".*") for word in fold(listed).split()))


@lru_cache(maxsize=50_000)
def is_listed(word: str, path: str) -> bool:
    """Whether a list of words/tools.yaml, such as "verbs.books", has the word."""
    return len(word) < 40 and _pattern(path).fullmatch(word) is not None


def any_listed(words: Iterable[str], path: str) -> bool:
    return any(is_listed(word, path) for word in words)


@lru_cache(maxsize=50_000)
def names(name: str, path: str) -> bool:
    return any_listed(words_of(name), path)


def label(words: Iterable[str], key: str) -> str:
    """The label, in a divided list, of the first of these words that has one."""
    return next((name for word in words for name in _lists()[key] if is_listed(word, f"{key}.{name}")), "")
