"""From words on a window's clock to words inside the clips that they were spoken in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from calls.conversation import Seconds, Word
from calls.speech.activity import Span
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import LONGEST_CLIP_S, Clip, Window

EARLY_S = 0.35  # how long before its sound Whisper may start a word
LATE_S = 0.2  # and how far into the next sound it may end one
SHORTEST_WORD_S = 0.04
SLOWEST_WORD_S = 0.75  # and so much more for each letter
SLOWEST_LETTER_S = 0.08
LONGEST_PAUSE_IN_A_WORD_S = 1.0  # a longer one ends the turn
SENTENCE_ENDS = ".?!؟"
SPELLING = re.compile(r"(\w-){2,}\w\W*")
DIGITS = re.compile(r"\W*\d[\d-]+\d\W*")  # read out one by one, unlike "19th", "2:30" or "4.50"


def assign_to_clips(guesses: Sequence[RecognisedWord], window: Window) -> dict[Clip, list[Word]]:
    """A number or a spelling with pauses in it is one word to Whisper. Its clips are joined, so that it stays whole."""
    places = window.places
    guesses = list(_with_their_sentences(guesses, places))
    reaches = [clips_reached(guess, places) for guess in guesses]
    bridged = {at for reach in reaches for at in reach[1:]}
    groups: list[list[int]] = []
    for at, clip in enumerate(window.clips):
        if at in bridged and _may_join(window.clips[groups[-1][0]], window.clips[at - 1], clip):
            groups[-1].append(at)
        else:
            groups.append([at])
    spans = [Span(places[group[0]].start, places[group[-1]].end) for group in groups]

    held: list[list[RecognisedWord]] = [[] for _ in groups]
    for guess, reach in zip(guesses, reaches, strict=True):
        among = [at for at, group in enumerate(groups) if not set(group).isdisjoint(reach)]
        if texts := _cut(guess, [spans[at] for at in among]):
            for at, text in zip(among, texts, strict=True):
                held[at].append(guess._replace(text=text))
        else:
            held[_nearest(guess.anchor, spans)].append(guess)
    return dict(
        _fitted(words, [places[at] for at in group], [window.clips[at] for at in group])
        for group, words in zip(groups, held, strict=True)
    )


def is_stretched(text: str, seconds: Seconds) -> bool:
    """Whether a word lasts longer than it takes to say. Whisper, however sure of it, has skipped what is beside it."""
    if SPELLING.fullmatch(text) or any(map(str.isdigit, text)):
        return False
    return seconds > SLOWEST_WORD_S + SLOWEST_LETTER_S * sum(map(str.isalpha, text))


def _with_their_sentences(guesses: Sequence[RecognisedWord], places: Sequence[Span]) -> Iterator[RecognisedWord]:
    """A sentence's first word may be timed before the pause: on speech that was skipped, or on next to nothing."""
    for at, guess in enumerate(guesses):
        # A window may open in mid-sentence, so its first word must also reach the pause.
        opens = guesses[at - 1].text[-1] in SENTENCE_ENDS if at else guess.anchor > places[0].end - LATE_S
        if opens and guess.text[-1].isalpha() and at + 1 < len(guesses):
            home, next_home = (places[_nearest(one.anchor, places)] for one in guesses[at : at + 2])
            room = home.end - max(guess.start, home.start)
            if next_home != home and (is_stretched(guess.text, room) or room < SHORTEST_WORD_S):
                end = max(next_home.start, guesses[at + 1].start)
                yield guess._replace(start=next_home.start, anchor=next_home.start, end=end)
                continue
        yield guess


def clips_reached(guess: RecognisedWord, places: Sequence[Span]) -> range:
    """The clips that a word was spoken in."""
    first = last = _nearest(guess.anchor, places)
    if SPELLING.fullmatch(guess.text) or any(map(str.isdigit, guess.text)):
        while first and places[first - 1].end > guess.start + EARLY_S:
            first -= 1
        while last + 1 < len(places) and places[last + 1].start < guess.end - LATE_S:
            last += 1
    return range(first, last + 1)


def _may_join(first: Clip, last: Clip, following: Clip) -> bool:
    return following.start - last.end <= LONGEST_PAUSE_IN_A_WORD_S and following.end - first.start <= LONGEST_CLIP_S


def _cut(guess: RecognisedWord, spans: Sequence[Span]) -> list[str]:
    """A part for each span, or none. It is cut at its hyphens where it has enough of them, as people pause there."""
    if len(spans) == 1 or not (SPELLING.fullmatch(guess.text) or DIGITS.fullmatch(guess.text)):
        return []
    pieces = re.findall(r"\W*\w+(?:\W+$)?", guess.text)
    if len(pieces) < len(spans):
        pieces = re.findall(r"\W*\w(?:\W+$)?", guess.text)
    if len(pieces) < len(spans):
        return []
    signs = np.cumsum([0, *(sum(map(str.isalnum, piece)) for piece in pieces)])
    lengths = np.cumsum([max(0.1, min(span.end, guess.end + EARLY_S) - max(span.start, guess.start)) for span in spans])
    edges = [0]
    for to_come, upto in zip(range(len(spans) - 1, -1, -1), lengths / lengths[-1], strict=True):
        possible = range(edges[-1] + 1, len(pieces) - to_come + 1)
        edges.append(possible[np.abs(signs[possible] / signs[-1] - upto).argmin()])
    return ["".join(pieces[start:end]).lstrip("-") for start, end in pairwise(edges)]


def _nearest(time: Seconds, places: Sequence[Span]) -> int:
    return min(range(len(places)), key=lambda at: max(places[at].start - time, time - places[at].end))


def _fitted(
    guesses: Sequence[RecognisedWord], places: Sequence[Span], clips: Sequence[Clip]
) -> tuple[Clip, list[Word]]:
    """The clips as one. Its first word starts with its speech and the last ends with it; none is without length."""
    clip = replace(clips[0], end=clips[-1].end, clear=any(one.clear for one in clips))
    if not guesses:
        return clip, []
    edges = [(one.start, one.end) for one in clips]
    times = np.interp([(guess.start, guess.end) for guess in guesses], np.ravel(places), np.ravel(edges))
    times[0, 0], times[-1, 1] = clip.start, clip.end
    starts = times[:, 0].clip(clip.start, clip.end - SHORTEST_WORD_S)
    ends = times[:, 1].clip(starts + SHORTEST_WORD_S, clip.end)
    return clip, [
        Word(guess.text, round(float(start), 2), round(float(end), 2), round(guess.confidence, 3))
        for guess, start, end in zip(guesses, starts, ends, strict=True)
    ]
