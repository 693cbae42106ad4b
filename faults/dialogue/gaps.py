"""What the two timing detectors share."""

from calls.conversation import Turn
from calls.timing import Gap
from faults.findings import Evidence, quote


def around(gap: Gap, announcement: Turn | None = None) -> tuple[Evidence, ...]:
    """The turns on either side of a gap, after the one that announced it if that is another."""
    turns = dict.fromkeys((announcement, gap.before, gap.after))
    return tuple(quote(turn) for turn in turns if turn)
