"""Which clips a better, slower model reads again, and where its words take their place."""

from collections.abc import Sequence
from statistics import fmean

from calls.conversation import Word
from calls.speech.hallucinations import has_too_few_words
from calls.speech.recognition import Words
from calls.speech.windows import Clip
from calls.speech.word_timing import SPELLING

SURE_CLIP = 0.9  # the mean confidence of its words


def is_doubtful(clip: Clip, words: Sequence[Word]) -> bool:
    """A number or a spelling always is: one wrong sign spoils it."""
    exact = any(SPELLING.fullmatch(word.text) or any(map(str.isdigit, word.text)) for word in words)
    return exact or has_too_few_words(clip, words) or 0 < _confidence(words) < SURE_CLIP


def combined(first: Words, second: Words) -> Words:
    """The surer reading of each clip, unless it is too short for its sound. The second may have joined clips."""
    words = dict(first)
    for clip, found in second.items():
        parts = [part for part in first if _holds(clip, part)]
        earlier = [word for part in parts for word in first[part]]
        if found and _merit(clip, found) > _merit(clip, earlier):
            for part in parts:
                words.pop(part, None)
            words[clip] = found
    return dict(sorted(words.items()))


def _merit(clip: Clip, words: Sequence[Word]) -> tuple[bool, float]:
    return not has_too_few_words(clip, words), _confidence(words)


def _confidence(words: Sequence[Word]) -> float:
    return fmean([word.confidence or 0 for word in words] or [0])


def _holds(outer: Clip, inner: Clip) -> bool:
    return outer.channel == inner.channel and outer.start <= inner.start and inner.end <= outer.end
