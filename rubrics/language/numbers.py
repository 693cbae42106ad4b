"""Number words as digits: "twenty one", "einundzwanzig", "ventuno" and "واحد وعشرون" are all 21."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

_JOIN = -1


@dataclass(frozen=True)
class Numbers:
    values: Mapping[str, int]
    weak: Mapping[str, int]  # words with another meaning ("a", "un"), which count only as part of a longer number
    joiners: frozenset[str]  # "and"
    points: frozenset[str]  # the decimal point, spoken
    repeats: Mapping[str, int]  # "double five"
    style: frozenset[str]  # compounds: written as one word; units_first: "one and twenty"; ten_first: "ten one"

    @cached_property
    def _morphemes(self) -> dict[str, int]:
        return {**dict.fromkeys(self.joiners, _JOIN), **self.weak, **self.values}

    @cached_property
    def _morpheme(self) -> re.Pattern[str]:
        return re.compile("|".join(sorted(self._morphemes, key=len, reverse=True)))

    def parts(self, word: str) -> tuple[int, ...]:
        """The values that a word is made of; none if it is not a number word."""
        if word in self._morphemes:
            return (self._morphemes[word],)
        found = self._morpheme.findall(word) if "compounds" in self.style else []
        if "".join(found) != word or not any(piece in self.values for piece in found) or found[-1] in self.joiners:
            return ()
        return tuple(self._morphemes[piece] for piece in found)

    @cached_property
    def _may_start(self) -> Callable[[str], bool]:
        @lru_cache(maxsize=50_000)
        def may_start(word: str) -> bool:
            return word[0].isdigit() or word in self.repeats or (word not in self.joiners and bool(self.parts(word)))

        return may_start

    def find(self, words: Sequence[str]) -> list[tuple[int, int, str]]:
        """Where each spoken number starts and ends among the words, and its digits."""
        found, done = [], 0
        for at in compress(range(len(words)), map(self._may_start, words)):
            if at >= done and (number := self._read(words, at)):
                digits, done = number
                found.append((at, done, digits))
        return found

    def _read(self, words: Sequence[str], at: int) -> tuple[str, int] | None:
        """The number that starts at this word, and where it ends."""
        word, after = words[at], words[at + 1] if at + 1 < len(words) else ""
        if word in self.repeats:
            digit = self._digit(after)
            return (digit * self.repeats[word], at + 2) if digit else None
        if word[0].isdigit():
            scale = self.values.get(after, 0)
            scaled = scale >= 1000 and _is_scale(scale) and word.isdecimal() and len(word) < 4
            return (str(int(word) * scale), at + 2) if scaled else None
        if self.weak.get(word) == 0:
            return ("0", at + 1) if self._is_zero(words, at) else None
        value, end = self._whole(words, at)
        if end == at or (end == at + 1 and word in self.weak):
            return None
        return self._with_fraction(str(value), words, end)

    def _digit(self, word: str) -> str:
        if len(word) == 1 and word.isdecimal():
            return word
        value = 0 if self.weak.get(word) == 0 else self.values.get(word, 10)
        return str(value) if value < 10 else ""

    def _is_zero(self, words: Sequence[str], at: int) -> bool:
        """The "oh" of "five oh two", not of "oh one moment"."""
        beside = [word in self.values or word.isdecimal() or bool(self._digit(word)) for word in words[at + 1 : at + 3]]
        follows_number = at > 0 and (words[at - 1] in self.values or words[at - 1].isdecimal())
        if follows_number:
            return not beside or beside[0]
        return beside == [True, True] or (at > 0 and words[at - 1] == words[at] and beside[:1] == [True])

    def _with_fraction(self, whole: str, words: Sequence[str], end: int) -> tuple[str, int]:
        if end == len(words) or words[end] not in self.points:
            return whole, end
        pieces, at = [], end + 1
        while at < len(words) and words[at] in self._morphemes and words[at] not in self.joiners:
            value, at = self._whole(words, at)
            pieces.append(str(value))
        fraction = "".join(pieces)
        return (f"{whole}.{fraction}".rstrip("0").rstrip("."), at) if fraction else (whole, end)

    def _stream(self, words: Sequence[str], at: int) -> Iterator[tuple[int, int | None]]:
        """Each value in turn, with the index after its word if the number may end there."""
        for index in range(at, len(words)):
            parts = self.parts(words[index])
            stray_article = (
                index > at and self.weak.get(words[index], 100) < 100 and words[index - 1] not in self.joiners
            )
            if not parts or stray_article:
                return
            for place, value in enumerate(parts, 1):
                yield value, index + 1 if place == len(parts) and value != _JOIN else None

    def _whole(self, words: Sequence[str], at: int) -> tuple[int, int]:
        total = group = 0
        room = scale = 10**12  # what is added next must be less than room; what multiplies next, less than scale
        best = round_number = (0, at)
        joined = False
        for value, end in self._stream(words, at):
            if value == _JOIN:
                joined = True
                continue
            if value == 100 and 0 < group < 100 and not joined:
                group, room = group * 100, 100
            elif value >= 1000 and _is_scale(value) and value < scale:
                total, group, room, scale = total + (group or 1) * value, 0, value, value
            elif self._adds(value, group, room, joined, is_first=best[1] == at):
                group, room = group + value, self._room_after(value, room)
            else:
                return round_number if _begins_another(value, group) and round_number[1] > at else best
            joined = False
            if end is not None:
                best = (total + group, end)
                round_number = best if room >= 100 else round_number
        return best

    def _adds(self, value: int, group: int, room: int, joined: bool, *, is_first: bool) -> bool:
        return 0 < value < room or (value == 0 and is_first) or self._tens_follow(group, value, joined)

    def _tens_follow(self, group: int, value: int, joined: bool) -> bool:
        tens = value % 10 == 0 and 20 <= value < 100 if joined else value == 10
        return "units_first" in self.style and 0 < group % 100 < 10 and tens

    def _room_after(self, value: int, room: int) -> int:
        if value >= room:
            return 0
        if value >= 100 and value % 100 == 0:
            return 1000 if value % 1000 == 0 else 100
        takes_units = value >= 20 or (value == 10 and "ten_first" in self.style)
        return 10 if value % 10 == 0 and takes_units and "units_first" not in self.style else 0


def _begins_another(value: int, group: int) -> bool:
    """In "one hundred and two hundred", the "two" belongs to the second number.

    So does the first "five" of the phone number "eight hundred five five five".
    """
    return _is_scale(value) or (value < 10 and 0 < group % 100 < 10)


def _is_scale(value: int) -> bool:
    return value in (100, 10**3, 10**6, 10**9)
