"""A language's word lists, and how that language's text is cut into words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from rubrics.language.codes import has_word_list
from rubrics.language.numbers import Numbers
from rubrics.language.spelling import PIECE, STOPS, fold, plain_number
from rubrics.language.word_lists import check_list_name, load_lists

STOP = ","  # stands among the words wherever punctuation ends a clause
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}")


class Lexicon(Mapping[str, Any]):
    """The lists of one language, by their keys. Every value in them is a string.

    Asking for a list that no language has raises UnknownListError, even with `get` or `in`.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self._data = load_lists(code)
        self._letters = str.maketrans(self.get("letters", {}))
        self._expansions = {self.fold(word): self.fold(full).split() for word, full in self["contractions"].items()}
        self._symbols = {sign: self.fold(word) for sign, word in self["symbols"].items()}
        self._fillers = self._folded("fillers")
        self._noises = self._folded("noises")
        self.prefixes = tuple(self._folded("prefixes"))
        self.numbers = Numbers(
            values=self._values("numbers"),
            weak=self._values("weak_numbers"),
            joiners=self._folded("number_joiners"),
            points=self._folded("decimal_points"),
            repeats=self._values("digit_repeats"),
            style=self._folded("number_style"),
        )
        self.words = lru_cache(maxsize=50_000)(self._cut)

    def __getitem__(self, key: str) -> Any:
        if key not in self._data:
            check_list_name(key)
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def fold(self, text: str) -> str:
        if self._letters and not text.isascii():
            text = unicodedata.normalize("NFC", text).lower().translate(self._letters)
        return fold(text)

    def is_noise(self, written: str) -> bool:
        """A transcriber's mark for a sound that is not speech, such as [cough]."""
        marked = written[0] in "[<(*" or written[-1] in "]>)*"
        return marked and self.fold(written).strip("[]<>()*/.,") in self._noises

    def _folded(self, key: str) -> frozenset[str]:
        return frozenset(map(self.fold, self.get(key, ())))

    def _values(self, key: str) -> dict[str, int]:
        return {word: int(value) for value, words in self.get(key, {}).items() for word in self.fold(words).split()}

    def _cut(self, written: str) -> tuple[str, ...]:
        """The words in what stood between two spaces."""
        folded = self.fold(written)
        if folded.isascii() and folded.isalpha():
            words = self._spelled_out(folded)
        elif self.is_noise(written):
            words = []
        else:
            pieces = PIECE.findall(folded)
            if len(pieces) > 1 and pieces[0] in "$€£₺" and pieces[1][0].isdigit():
                pieces[:2] = pieces[1], pieces[0]  # $5 is said "five dollars"
            elif pieces[1:2] and pieces[1] in self.get("symbols_before", ()):
                pieces[:2] = pieces[1], pieces[0]
            words = [word for piece in pieces for word in self._piece(piece)]
        return tuple(words)

    def _piece(self, piece: str) -> list[str]:
        if piece in STOPS:
            return [STOP]
        if piece in self._symbols:
            return self._symbols[piece].split()
        if piece in self._expansions or piece.isalpha():
            return self._spelled_out(piece)
        if piece[0].isdigit():
            return [plain_number(piece)]
        parts = piece.split("-") if "-" in piece else piece.split("'")
        if len(parts) == 1:
            return parts
        whole = [part for part, after in zip(parts, [*parts[1:], ""], strict=True) if not _is_stutter(part, after)]
        return [word for part in whole for word in self._piece(part)]

    def _spelled_out(self, word: str) -> list[str]:
        if word in self._fillers or _DRAWN_OUT.sub(r"\1\1", word) in self._fillers:
            return []
        if len(word) > 3 and word[-1] == word[-2] == word[-3] != word[0]:
            word = word.rstrip(word[-1]) + word[-1]  # "hellooo"
        return self._expansions.get(word, [word])


def _is_stutter(part: str, after: str) -> bool:
    """The "g" of "g-guarantee"."""
    return len(part) <= 3 and len(after) > len(part) + 1 and after.startswith(part)


@cache
def lexicon(code: str) -> Lexicon:
    """A language's lists, or the English ones where it has none."""
    return Lexicon(code) if has_word_list(code) else lexicon("en")
