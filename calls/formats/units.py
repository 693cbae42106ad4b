"""Times that were written in another unit than their format's, as the pace of speech shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from calls.conversation import Seconds
from calls.errors import UnreadableError
from calls.formats.draft import Draft, Line
from calls.formats.node import Node

QUICKEST_REPLY = 20  # milliseconds
MOST_WORDS_A_SECOND, MOST_SECONDS_A_WORD = 50, 60  # people say two or three words a second
FEWEST_TURNS, FEWEST_WORDS = 4, 20
TOO_QUICK = "The transcript's times are not used for timing: they fit {:,} words into {:g} s. Check their unit."
TOO_SLOW = "The times seem to be milliseconds, since a word takes {:,.0f} s by them. Give them in seconds."


def latency_reader(values: Iterable[Node]) -> Callable[[Node], Seconds | None]:
    """For a call's latencies, which should be milliseconds. They are seconds if even the longest is too short."""
    longest = max((value.leniently().number() or 0 for value in values), default=0)
    return Node.seconds if 0 < longest < QUICKEST_REPLY else Node.milliseconds


def call_length(stated: Node, lines: Sequence[Line]) -> Seconds | None:
    """A length that should be milliseconds is seconds if only that leaves time for what was said."""
    spoken = max((line.end or 0.0 for line in lines), default=0.0) or _words(lines) / 6
    number = stated.number() or 0
    return stated.seconds() if lines and number / 100 < spoken <= 2 * number else stated.milliseconds()


def with_pace_checked(draft: Draft) -> Draft:
    """Raises UnreadableError."""
    timed = [(line.start, line) for line in draft.lines if line.start is not None]
    if draft.timing_problem or len(timed) < FEWEST_TURNS:
        return draft
    paces = [(line.end - start) / _words([line]) for start, line in timed if line.end is not None]
    is_dated = draft.time_of_day or draft.details.started_at or draft.unsure_start  # a chat can be that slow
    if not (paces or is_dated) and len(timed) == len(draft.lines):
        paces = [(after - start) / _words([line]) for (start, line), (after, _) in pairwise(timed)]
    if paces and median(paces) > MOST_SECONDS_A_WORD:
        raise UnreadableError(TOO_SLOW.format(median(paces)))
    span = max(line.end or start for start, line in timed) - min(start for start, _ in timed)
    words = _words([line for _, line in timed[:-1]])
    if words > max(FEWEST_WORDS, MOST_WORDS_A_SECOND * span):
        return replace(draft, timing_problem=TOO_QUICK.format(words, round(span, 3)))
    return draft


def _words(lines: Sequence[Line]) -> int:
    """Some scripts have no spaces."""
    return max(sum(max(len(line.text.split()), len(line.text) // 10) for line in lines), 1)
