"""A language's lists in `words/`, all searched in one pass.

A list is phrases with `;` between them. `(a|b c|)` is a choice, and `word*` is any word that starts so. A list may be
divided under labels, as the months are. A phrase under `not_KEY` hides the phrases of `KEY` that it overlaps.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rubrics.language import lexicon, tokens

WORDS = Path(__file__).parent / "words"
_CHOICE = re.compile(r"\(([^)]*)\)|([^(]+)")


class Mark(NamedTuple):
    start: int
    end: int
    label: str


_mark = lru_cache(maxsize=20_000)(Mark)  # the same few recur in every sentence


class _Branch:
    """The phrases that have begun with the same words."""

    def __init__(self) -> None:
        self.words: dict[str, _Branch] = {}
        self.stems: dict[str, _Branch] = {}
        self.ends: dict[str, str] = {}  # a list's key to the phrase's label

    def add(self, phrase: Sequence[str], key: str, label: str) -> None:
        branch = self
        for word in phrase:
            following = branch.stems if word.endswith("*") else branch.words
            branch = following.get(word.rstrip("*")) or following.setdefault(word.rstrip("*"), _Branch())
        branch.ends.setdefault(key, label)

    def after(self, word: str) -> list["_Branch"]:
        """The closest fit comes first."""
        found = [self.words[word]] if word in self.words else []
        if self.stems:
            found += [self.stems[word[:size]] for size in range(min(len(word), 20), 1, -1) if word[:size] in self.stems]
        return found


class _Opening(NamedTuple):
    """The phrases that end within the first words, and those that go on."""

    ends: tuple[tuple[str, int, str], ...]  # each list's key, with the phrase's length and label
    branches: Sequence[_Branch]


class Vocabulary:
    def __init__(self, code: str) -> None:
        lists = read_lists(code)
        self._code = code
        self._spelling = lists.pop("spelling")
        self.prefixes = self.spelling("prefixes")
        self._root = _Branch()
        for key, entry in lists.items():
            for label, patterns in entry.items() if isinstance(entry, dict) else [("", entry)]:
                for phrase in self._phrases(patterns):
                    self._root.add(phrase, key, label)
        self._hiding = frozenset(key for key in lists if key.startswith("not_"))
        self._first = lru_cache(maxsize=50_000)(self._first_one)
        self._opening = lru_cache(maxsize=100_000)(self._first_two)

    def spelling(self, key: str) -> tuple[str, ...]:
        """A list of single words, or of parts of words."""
        return tuple(lexicon(self._code).fold(self._spelling.get(key, "")).split())

    def marks(self, words: Sequence[str]) -> dict[str, list[Mark]]:
        """Each list's phrases among these words: left to right, the longest at each place, never overlapping."""
        found: dict[str, list[Mark]] = {}
        for start, following in enumerate(map(self._opening, words, [*words[1:], ""])):
            if following is None:
                continue
            ends, branches = following
            for key, size, label in ends:
                _keep(found, key, _mark(start, start + size, label))
            end = start + 2
            while branches and end < len(words):
                branches = [longer for branch in branches for longer in branch.after(words[end])]
                end += 1
                for branch in branches:
                    for key, label in branch.ends.items():
                        _keep(found, key, _mark(start, end, label))
        return _without_hidden(found) if not self._hiding.isdisjoint(found) else found

    def _first_one(self, word: str) -> tuple[list[_Branch], _Opening | None]:
        """The branches that a word starts, and its opening where the next word continues none of them."""
        firsts = [branch for form in self._forms(word) for branch in self._root.after(form)]
        ends = tuple(_ends(firsts, 1).values())
        return firsts, _Opening(ends, ()) if ends else None

    def _first_two(self, word: str, second: str) -> _Opening | None:
        firsts, alone = self._first(word)
        seconds = [longer for branch in firsts for longer in branch.after(second)]
        if not seconds:
            return alone
        ends = _ends(firsts, 1) | _ends(seconds, 2)
        return _Opening(tuple(ends.values()), [branch for branch in seconds if branch.words or branch.stems])

    def _forms(self, word: str) -> list[str]:
        bare = (word[len(prefix) :] for prefix in self.prefixes if word.startswith(prefix))
        return [word, *(rest for rest in bare if len(rest) > 1)]

    def _phrases(self, patterns: str) -> Iterator[list[str]]:
        for pattern in patterns.split(";"):
            slots = [
                [self._words(one) for one in (inner or plain).split("|")] for inner, plain in _CHOICE.findall(pattern)
            ]
            yield from filter(None, ([word for words in choice for word in words] for choice in product(*slots)))

    def _words(self, written: str) -> list[str]:
        fold = lexicon(self._code).fold
        return [word for one in written.split() for word in ([fold(one)] if "*" in one else tokens(one, self._code))]


def _ends(branches: list[_Branch], size: int) -> dict[str, tuple[str, int, str]]:
    """For each list, the phrase of the first branch that ends one."""
    return {key: (key, size, label) for branch in reversed(branches) for key, label in branch.ends.items()}


def _without_hidden(found: dict[str, list[Mark]]) -> dict[str, list[Mark]]:
    for key in [key for key in found if f"not_{key}" in found]:
        hidden = {at for mark in found[f"not_{key}"] for at in range(mark.start, mark.end)}
        found[key] = [mark for mark in found[key] if hidden.isdisjoint(range(mark.start, mark.end))]
    return found


def _keep(found: dict[str, list[Mark]], key: str, mark: Mark) -> None:
    marks = found.get(key)
    if marks is None:
        found[key] = [mark]
    elif marks[-1].end <= mark.start:
        marks.append(mark)
    elif marks[-1].start == mark.start and marks[-1].end < mark.end:
        marks[-1] = mark


def read_lists(name: str) -> dict[str, Any]:
    lists: dict[str, Any] = yaml.load((WORDS / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    return lists


@cache
def vocabulary(code: str) -> Vocabulary:
    """A language's lists, or the English ones where it has none."""
    return Vocabulary(code) if (WORDS / f"{code}.yaml").exists() else vocabulary("en")
