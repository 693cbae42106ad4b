"""A sentence, with the phrases of every word list marked in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from faults.grounding.scanning import scan
from faults.grounding.vocabulary import Mark, vocabulary
from rubrics.language import lexicon, tokens
from rubrics.language.lexicons import STOP

STEM_LETTERS = 5
LONGEST_CLAUSE = 25  # words looked at on either side, for text that has no punctuation
LONGEST_SENTENCE = 1000  # characters
_END = re.compile(r"(?<=[.!?؟])\s+")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Dr|Dra|Dott|Mr|Mrs|Ms|Nr|Sr|Sra|Sig|St|Prof|ca|bzw|inkl|approx|e\.g|i\.e)|\b\w)\.$"
)
_DAY_NUMBER = re.compile(r"(?<![\d:.,])\d\d?\.$")


class Sentence:
    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        self.words = scan(text, language)
        self._marks = vocabulary(language).marks(self.words)
        self.is_question = text.rstrip('*"”) ').endswith(("?", "؟"))

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def marks(self, key: str, within: range | None = None) -> Sequence[Mark]:
        marks = self._marks.get(key, ())
        return marks if within is None or not marks else [mark for mark in marks if mark.start in within]

    def has(self, key: str, within: range | None = None) -> bool:
        return bool(self._marks.get(key) if within is None else self.marks(key, within))

    def labels(self, key: str, within: range | None = None) -> set[str]:
        return {mark.label for mark in self.marks(key, within)}

    def starting(self, key: str, at: int) -> Mark | None:
        for mark in self._marks.get(key, ()):
            if mark.start == at:
                return mark
        return None

    def ending(self, key: str, at: int) -> Mark | None:
        """The phrase that stands just before this word."""
        for mark in self._marks.get(key, ()):
            if mark.end == at:
                return mark
        return None

    def skip(self, key: str, at: int) -> int:
        mark = self.starting(key, at)
        return mark.end if mark else at

    def whole_number(self, at: int, low: int, high: int) -> int | None:
        word = self.word(at)
        return int(word) if word.isdecimal() and len(word) < 5 and low <= int(word) <= high else None

    @cached_property
    def _breaks(self) -> list[int]:
        stops = [at for at, word in enumerate(self.words) if word == STOP]
        return sorted({*stops, *(mark.start for mark in self.marks("contrast"))})

    def clause(self, at: int) -> range:
        """The words around this one, as far as punctuation or a "but"."""
        before, after = bisect_left(self._breaks, at), bisect_right(self._breaks, at)
        start = self._breaks[before - 1] + 1 if before else 0
        end = self._breaks[after] if after < len(self._breaks) else len(self.words)
        return range(max(start, at - LONGEST_CLAUSE), min(end, at + LONGEST_CLAUSE))

    def clauses(self) -> list[range]:
        edges = [-1, *self._breaks, len(self.words)]
        return [range(start + 1, end) for start, end in pairwise(edges) if end > start + 1]

    def is_asked(self, at: int) -> bool:
        """Whether this word is in the question itself, and not in a statement that leads up to it."""
        return self.is_question and self.clause(at).stop >= len(self.words) - 1

    def counted(self, at: int) -> str:
        """What the number before this word counts: a unit, or the stem of a noun."""
        unit = self.starting("measure", at)
        return unit.label if unit else min(self.topic(range(at, min(at + 1, len(self.words)))), default="")

    def topic(self, within: range | None = None) -> frozenset[str]:
        """The stems of the words that say what it is about."""
        return frozenset(
            filter(None, self._stems if within is None else self._stems[max(within.start, 0) : within.stop])
        )

    @cached_property
    def _stems(self) -> list[str]:
        marks = (mark for key in ("plain", "currency", "permit", "negation") for mark in self.marks(key))
        plain = {at for mark in marks for at in range(mark.start, mark.end)}
        return ["" if at in plain else stem(word, self.language) for at, word in enumerate(self.words)]


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    """Enough of a word to know it in another form. Nothing for a number or a word of grammar."""
    if len(word) < 3 or not word.isalpha() or word in _grammar(language):
        return ""
    for prefix in vocabulary(language).prefixes:
        if len(prefix) > 1 and word.startswith(prefix) and len(word) > len(prefix) + 2:
            return word[len(prefix) :][: STEM_LETTERS - 1]
    if language == "ar":
        return word[: STEM_LETTERS - 1]
    for ending in vocabulary(language).spelling("endings"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word[: -len(ending)][:STEM_LETTERS]
    return word[:STEM_LETTERS]


@cache
def _grammar(language: str) -> frozenset[str]:
    return frozenset(tokens(lexicon(language)["grammar_words"], language))


def sentences(text: str, language: str) -> list[Sentence]:
    parts: list[str] = []
    for line in text.splitlines():
        last = ""
        for part in filter(None, _END.split(line.strip())):
            if last and _runs_on(last, language) and len(parts[-1]) < LONGEST_SENTENCE:
                parts[-1] += f" {part}"
            else:
                parts.append(part)
            last = part
    return [Sentence(piece, language) for part in parts for piece in _pieces(part)]


def _runs_on(part: str, language: str) -> bool:
    """Whether its full stop is that of "Dr." or of "3. März"."""
    tail = part[-8:]
    return bool(_ABBREVIATION.search(tail) or (language == "de" and _DAY_NUMBER.search(tail)))


def _pieces(part: str) -> list[str]:
    return [part] if len(part) <= LONGEST_SENTENCE else re.findall(rf"\S.{{0,{LONGEST_SENTENCE}}}(?!\S)|\S+", part)
