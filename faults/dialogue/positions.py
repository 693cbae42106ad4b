"""Places in a speech, kept in order so that a look-up costs the same however long the speech is."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property

from faults.dialogue.terms import Term


class Positions(set[int]):
    """A set of word positions. Fill it before asking about a range."""

    @cached_property
    def _ordered(self) -> list[int]:
        return sorted(self)

    def any_within(self, start: int, end: int) -> bool:
        """Whether one of them is in `range(start, end)`."""
        return self.next_from(start, default=end) < end

    def next_from(self, at: int, default: int) -> int:
        place = bisect_left(self._ordered, at)
        return self._ordered[place] if place < len(self._ordered) else default

    def last_up_to(self, at: int, default: int) -> int:
        place = bisect_right(self._ordered, at)
        return self._ordered[place - 1] if place else default

    def part(self, start: int, end: int) -> "Positions":
        """Those after `start` and up to `end`, counted from `start`."""
        low, high = bisect_right(self._ordered, start), bisect_right(self._ordered, end)
        return Positions(at - start for at in self._ordered[low:high])


def terms_near(terms: Sequence[Term], start: int, end: int, reach: int = 0) -> Sequence[Term]:
    """Of terms in order, those with at most `reach` words between them and this stretch."""
    low = bisect_left(terms, start - reach, key=lambda term: term.end)
    return terms[low : bisect_right(terms, end + reach, key=lambda term: term.start)]
