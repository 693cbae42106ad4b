"""The words of a call's clips, and the language that they are in."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np

from calls.audio.decode import RATE
from calls.conversation import Seconds, Word
from calls.speech import memory
from calls.speech.hallucinations import (
    has_too_few_words,
    has_too_many_words,
    recovers_speech,
    said_once,
    stretches,
    unfolded,
    without_afterword,
    without_hallucinations,
    without_loop,
)
from calls.speech.numbers import empty_after_numbers, with_whole_numbers
from calls.speech.settings import Preset
from calls.speech.whisper import FULL_WINDOW_S, Encoded, RecognisedWord, Whisper
from calls.speech.windows import Clip, Window, pack
from calls.speech.word_timing import assign_to_clips
from rubrics.language import SUPPORTED

Words = dict[Clip, list[Word]]
Guesses = dict[Window, Sequence[RecognisedWord]]

CLOSING_SILENCE_S = 1.0
MERGED_CLOSING_SILENCE_S = 0.6  # the merging encoder adds the rest
LANGUAGE_WINDOWS = 4
LONG_CALL_S = 3600  # past this the samples take so much memory that some speed is traded for it
LONG_CALL_BATCH_SHARE = 0.6


class Recognition:
    """One model at work on one call."""

    def __init__(self, whisper: Whisper, channels: Sequence[np.ndarray], clips: Sequence[Clip], preset: Preset) -> None:
        self.whisper, self.channels, self.preset = whisper, channels, preset
        sides = (list(side) for _, side in groupby(clips, lambda clip: clip.channel))
        self.windows = [window for side in sides for window in pack(side, preset.window_s)]
        self._encoded: dict[Window, Encoded] = {}
        self._is_long = len(channels[0]) > LONG_CALL_S * RATE
        self._merges = preset.beam_size == 1 and whisper.merging is not None

    def language(self) -> str:
        """The longest windows vote until one language is well ahead. Their encoder pass is kept for the words."""
        votes = Counter[str]()
        for window in _longest_first(self.windows)[:LANGUAGE_WINDOWS]:
            [self._encoded[window]] = self._encode([window], self.preset.shortest_window_s, self.preset.merged)
            for language, share in self.whisper.languages(self._encoded[window], self.preset.beam_size).items():
                # A lone "hello" sounds like many languages; a rare one needs more than that.
                votes[language] += share if language in SUPPORTED else share / 4  # type: ignore[assignment]
            if 2 * max(votes.values()) - votes.total() > 0.9:
                break
        return max(votes, key=votes.__getitem__)

    def words(self, language: str, progress: Callable[[float], None]) -> Words:
        guesses: Guesses = {}
        for batch in self._guess(self.windows, language, self.preset.shortest_window_s, self.preset.merged):
            guesses |= batch
            progress(0.9 * len(guesses) / len(self.windows))
        words = _by_clip(self._with_whole_numbers(guesses, language, lambda: progress(0.9)))
        self._read_again(words, language, lambda: progress(0.9))
        return {clip: without_hallucinations(clip, words[clip]) for clip in sorted(words)}

    def _with_whole_numbers(self, guesses: Guesses, language: str, still_working: Callable[[], None]) -> Guesses:
        runs = (clips for window, heard in guesses.items() for _, clips in empty_after_numbers(heard, window))
        alone = [Window((clip,)) for clip in sorted({clip for clips in runs for clip in clips})]
        again: Words = {}
        for read in self._read(alone, language, self.preset.shortest_window_s):
            again |= read
            still_working()
        return {window: with_whole_numbers(heard, window, again, language) for window, heard in guesses.items()}

    def _read_again(self, words: Words, language: str, still_working: Callable[[], None]) -> None:
        """Give each doubtful clip a window of its own, where it has no neighbour to be lost in or to repeat."""
        crowded = [Window((clip,)) for clip in words if has_too_many_words(clip, words[clip])]
        for read in self._read(crowded, language, FULL_WINDOW_S):  # loops are rarest at the length it was trained on
            words |= read
            still_working()
        sparse = [clip for clip in words if has_too_few_words(clip, words[clip])]
        stretched = {clip: stretches(clip, words[clip]) for clip in words}
        doubtful = {*sparse, *(span for spans in stretched.values() for span in spans.values())}
        again: Words = {}
        for read in self._read([Window((clip,)) for clip in sorted(doubtful)], language, self.preset.shortest_window_s):
            for clip, second in read.items():
                again[clip] = [] if has_too_many_words(clip, second) else without_hallucinations(clip, second)
            still_working()
        for clip, spans in stretched.items():
            fuller = {at: unfolded(words[clip], at, again[span]) for at, span in spans.items()}
            words[clip] = [found for at, word in enumerate(words[clip]) for found in fuller.get(at, [word])]
        words |= {clip: again[clip] for clip in sparse if recovers_speech(again[clip], words[clip])}

    def _read(self, windows: Sequence[Window], language: str, shortest: Seconds) -> Iterator[Words]:
        """A second reading, of clips that have a window each."""
        for guesses in self._guess(windows, language, shortest, merged=()):
            yield {clip: said_once(clip, words) for clip, words in _by_clip(guesses).items()}

    def _guess(
        self, windows: Sequence[Window], language: str, shortest: Seconds, merged: Sequence[float]
    ) -> Iterator[Guesses]:
        windows = _longest_first(windows)
        while windows:
            size = self.whisper.batch_size(self._padded(windows[0], shortest))
            if self._is_long:
                size = max(1, round(size * LONG_CALL_BATCH_SHARE))
                memory.release_freed_memory()
            batch, windows = windows[:size], windows[size:]
            new = [window for window in batch if window not in self._encoded]
            self._encoded.update(zip(new, self._encode(new, shortest, merged), strict=True))
            encoded = [self._encoded.pop(window) for window in batch]
            guesses = self.whisper.read(encoded, [window.seconds for window in batch], language, self.preset.beam_size)
            yield {
                window: without_afterword(without_loop(heard), window.places[-1].end)
                for heard, window in zip(guesses, batch, strict=True)
            }

    def _encode(self, windows: Sequence[Window], shortest: Seconds, merged: Sequence[float]) -> Sequence[Encoded]:
        sounds = [window.samples(self.channels, self._padded(window, shortest)) for window in windows]
        return self.whisper.encode_merged(sounds, merged) if self._merges else self.whisper.encode(sounds)

    def _padded(self, window: Window, shortest: Seconds) -> Seconds:
        if self._merges:
            return window.seconds + MERGED_CLOSING_SILENCE_S
        return min(FULL_WINDOW_S, max(shortest, window.seconds + CLOSING_SILENCE_S))


def _by_clip(guesses: Guesses) -> Words:
    return {clip: words for window, heard in guesses.items() for clip, words in assign_to_clips(heard, window).items()}


def _longest_first(windows: Sequence[Window]) -> list[Window]:
    return sorted(windows, key=lambda window: -window.seconds)
