"""A gap in the talk, as a candidate for the timing detectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from calls.conversation import Conversation, Turn
from calls.holds import announcement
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
        return announcement(self.conversation, self.gap, self.hold_phrases)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        """The turns on either side, after the one that announced it if that is another."""
        turns = dict.fromkeys((self.announced_by, self.gap.before, self.gap.after))
        return tuple(quote(turn) for turn in turns if turn)
