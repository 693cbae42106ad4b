"""Turns from a recogniser's stream of words."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from calls.conversation import Seconds, Word
from calls.formats.draft import Line, on_channel
from calls.formats.node import Node

LONGEST_PAUSE_IN_A_TURN = 1.5

Spoken = tuple[str, Word]  # the speaker and the word


def timed_word(place: Node, text: str, start: Seconds | None, end: Seconds | None, confidence: float | None) -> Word:
    return Word(text, start, sound_end(start, end), confidence)


def sound_end(start: Seconds | None, end: Seconds | None) -> Seconds | None:
    """An end before its start is dropped."""
    return None if start is not None and end is not None and end < start else end


def span(words: Sequence[Word]) -> tuple[Seconds | None, Seconds | None]:
    starts = [word.start for word in words if word.start is not None]
    ends = [word.end for word in words if word.end is not None]
    return min(starts, default=None), max(ends, default=None)


def punctuate(words: list[Word], mark: str) -> None:
    """Amazon lists punctuation as a word of its own, with no times and a confidence of zero."""
    if words:
        words[-1] = replace(words[-1], text=words[-1].text + mark)


def by_channel(channels: Sequence[Sequence[Spoken]]) -> list[Spoken]:
    """Channels tell people apart better than voices do, unless only one holds speech or all hold the same."""
    heard = [channel for channel in channels if channel]
    if len({tuple(word.text for _, word in channel) for channel in heard}) < 2:
        return list(heard[0]) if heard else []
    return [(on_channel(number), word) for number, channel in enumerate(channels) for _, word in channel]


def lines_from_words(spoken: Iterable[Spoken]) -> list[Line]:
    """A turn ends at a long pause or when someone else gets a word in. Talking over it does not cut it up."""
    streams = defaultdict(list)
    for speaker, word in spoken:
        streams[speaker].append(word)
    every_word = sorted(
        (word.start, word.end, speaker)
        for speaker, words in streams.items()
        for word in words
        if word.start is not None and word.end is not None
    )
    return [
        Line(speaker, " ".join(word.text for word in run), *span(run), tuple(run))
        for speaker, words in streams.items()
        for run in _runs(speaker, words, every_word)
    ]


def _runs(speaker: str, words: list[Word], every_word: list[tuple[Seconds, Seconds, str]]) -> Iterator[list[Word]]:
    run: list[Word] = []
    quiet_since = None
    for word in words:
        if quiet_since is not None and word.start is not None:
            at = bisect_left(every_word, (quiet_since,))
            answered = any(other != speaker and end <= word.start for _, end, other in every_word[at : at + 2])
            if answered or word.start - quiet_since > LONGEST_PAUSE_IN_A_TURN:
                yield run
                run = []
        run.append(word)
        quiet_since = quiet_since if word.end is None else word.end
    yield run
