"""From words on a window's clock to words inside the clips that they were spoken in."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from calls.conversation import Seconds, Word
from calls.speech.activity import Span
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import Clip, Window

EARLY_S = 0.35  # how long before its sound Whisper may start a word
SHORTEST_WORD_S = 0.04
SPELLING = re.compile(r"(\w-){2,}\w\W*")


def assign_to_clips(guesses: Sequence[RecognisedWord], window: Window) -> dict[Clip, list[Word]]:
    places = window.places
    held: list[list[RecognisedWord]] = [[] for _ in places]
    for guess in guesses:
        for at, part in _parts(guess, places):
            held[at].append(part)
    return {clip: _fitted(words, span, clip) for clip, span, words in zip(window.clips, places, held, strict=True)}


def _parts(guess: RecognisedWord, places: Sequence[Span]) -> Iterator[tuple[int, RecognisedWord]]:
    """The clip that a word belongs to. A slow number or spelling is one word to Whisper, shared among several."""
    home = _nearest(guess.anchor, places)
    first = min(home, next((at for at, span in enumerate(places) if span.end > guess.start + EARLY_S), home))
    spans = places[first : _nearest(guess.end, places) + 1]
    signs = re.findall(r"\W*\w(?:\W+$)?" if SPELLING.fullmatch(guess.text) else r"\D*\d(?:\D+$)?", guess.text)
    if not 1 < len(spans) <= len(signs):
        yield home, guess
        return
    lengths = np.cumsum([max(0.1, min(span.end, guess.end + EARLY_S) - max(span.start, guess.start)) for span in spans])
    edges = [0, *(at + 1 + round((len(signs) - len(spans)) * upto / lengths[-1]) for at, upto in enumerate(lengths))]
    for at in range(len(spans)):
        yield first + at, guess._replace(text="".join(signs[edges[at] : edges[at + 1]]).lstrip("-,. "))


def _nearest(time: Seconds, places: Sequence[Span]) -> int:
    return min(range(len(places)), key=lambda at: max(places[at].start - time, time - places[at].end))


def _fitted(guesses: Sequence[RecognisedWord], span: Span, clip: Clip) -> list[Word]:
    """The first word starts with the clip's speech and the last ends with it; none is without length."""
    if not guesses:
        return []
    times = np.array([(guess.start, guess.end) for guess in guesses]) - span.start + clip.start
    times[0, 0], times[-1, 1] = clip.start, clip.end
    starts = times[:, 0].clip(clip.start, clip.end - SHORTEST_WORD_S)
    ends = times[:, 1].clip(starts + SHORTEST_WORD_S, clip.end)
    return [
        Word(guess.text, round(float(start), 2), round(float(end), 2), round(guess.confidence, 3))
        for guess, start, end in zip(guesses, starts, ends, strict=True)
    ]
