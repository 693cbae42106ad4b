"""A gap in the talk, as a candidate for the timing detectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from calls.conversation import Conversation, Turn
from calls.holds import announcement
from calls.parts.waits import Hold, hold_around
from calls.timing import Gap
from faults.findings import Evidence, quote


@dataclass
class Silence:
    rule: str
    gap: Gap
    conversation: Conversation
    hold_phrases: Sequence[str]

    @cached_property
    def announced_by(self) -> Turn | None:
        own = announcement(self.conversation, self.gap, self.hold_phrases)
        return own or (self._hold.announced_by if self._hold else None)

    @property
    def is_announced(self) -> bool:
        """By either side, or by a recording."""
        return bool(self.announced_by or (self._hold and self._hold.is_announced))

    @cached_property
    def _hold(self) -> Hold | None:
        return hold_around(self.conversation, self.gap, self.hold_phrases) if self.gap.is_wait else None

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        """The turns on either side, after the one that announced it if that is another."""
        turns = dict.fromkeys((self.announced_by, self.gap.before, self.gap.after))
        return tuple(quote(turn) for turn in turns if turn)
