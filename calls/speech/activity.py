"""When somebody is speaking. Turn edges and gaps come from here, never from the recogniser."""

from typing import NamedTuple

import numpy as np
from faster_whisper.vad import get_vad_model
from scipy.ndimage import maximum_filter1d

from calls.audio.decode import RATE
from calls.conversation import Seconds
from calls.speech.voicing import voiced_seconds

FRAME = 512
FRAME_S = FRAME / RATE
BLOCK_FRAMES = 2_000  # about a minute at a time, so that memory does not grow with the call

SURE = 0.5  # a region reaches this probability of speech somewhere
LIKELY = 0.25  # and stays above this one
CLEAR = 0.8
BRIEF_S = 1.5  # coughs, tones and notes that pass for speech are shorter than this
USUAL_LEVEL = 0.15  # of full scale; the detector misses quiet speakers unless they are brought up to it
MARGIN_FRAMES = 8
EDGE_FRAMES = 12
SHORTEST_PAUSE_S = 0.3


class Span(NamedTuple):
    start: Seconds
    end: Seconds


class Region(NamedTuple):
    start: Seconds
    end: Seconds
    clear: bool  # speech beyond doubt. Any other region counts only if words are recognised in it


def speech_regions(samples: np.ndarray) -> list[Span]:
    """Unpadded stretches of speech in one channel of 16 kHz int16 samples, in order."""
    return [Span(start, end) for start, end, _ in find_speech(samples)]


def find_speech(samples: np.ndarray) -> list[Region]:
    if len(samples) < FRAME:
        return []
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    level = _decibels(frames)
    floor, top = float(np.percentile(level, 10)), float(np.percentile(level[level >= level.max() - 40], 95))
    probability = _speech_probability(frames, level, floor, top)
    regions = []
    for first, last in _stretches(probability, level, floor):
        clear = bool(probability[first:last].max() >= CLEAR)
        if (last - first) * FRAME_S < BRIEF_S:
            peak, voiced = level[first:last].max(), voiced_seconds(frames[first:last].ravel())
            murmur = peak < top - 30 and voiced < 0.3  # somebody else in the room, or a breath
            if voiced < 0.04 or murmur or (not clear and peak < _surroundings(level, probability, first, last) + 10):
                continue
            clear = clear and voiced >= 0.12
        regions.append(Region(round(first * FRAME_S, 3), round(last * FRAME_S, 3), clear))
    return regions


def _stretches(probability: np.ndarray, level: np.ndarray, floor: float) -> list[tuple[int, int]]:
    """Runs of speech frames, grown over the loud frames at their edges, where the detector comes in late."""
    stretches: list[tuple[int, int]] = []
    for first, last in _runs(probability >= LIKELY):
        if probability[first:last].max() < SURE:
            continue
        loud = max(level[first:last].max() - 18, floor + 10)
        first -= _leading(level[max(0, first - EDGE_FRAMES) : first][::-1] > loud)
        last += _leading(level[last : last + EDGE_FRAMES] > loud)
        if stretches and (first - stretches[-1][1]) * FRAME_S < SHORTEST_PAUSE_S:
            earlier = stretches.pop()
            first, last = min(first, earlier[0]), max(last, earlier[1])
        stretches.append((first, last))
    return stretches


def _surroundings(level: np.ndarray, probability: np.ndarray, first: int, last: int) -> float:
    """The level of what else is on the line. A word stands out from it; a note of hold music does not."""
    near = slice(max(0, first - 60), last + 60)
    others = level[near][probability[near] < LIKELY]
    return float(np.percentile(others, 60)) if len(others) else 0.0


def _speech_probability(frames: np.ndarray, level: np.ndarray, floor: float, top: float) -> np.ndarray:
    """Silero's opinion of each frame.

    After a long quiet it is slow to wake and misses short words altogether, so it starts afresh at each burst of sound.
    Where the line is too noisy to show bursts, it gets a second look at the loud ones that it passed over.
    """
    probability = np.zeros(len(frames), np.float32)
    gain = np.float32(USUAL_LEVEL / 10 ** (top / 20))

    def listen(wanted: np.ndarray) -> None:
        for first, last in _runs(maximum_filter1d(wanted, 2 * MARGIN_FRAMES + 1)):
            for at in range(first, last, BLOCK_FRAMES):
                block = slice(at, min(last, at + BLOCK_FRAMES))
                heard = get_vad_model()(frames[block].ravel() * gain).ravel()
                probability[block] = np.maximum(probability[block], heard)

    listen(level > np.clip(floor + 6, top - 42, top - 30))
    listen((level > max(floor + 10, top - 20)) & ~maximum_filter1d(probability >= SURE, MARGIN_FRAMES + 1))
    return probability


def _decibels(frames: np.ndarray) -> np.ndarray:
    blocks = (frames[at : at + BLOCK_FRAMES].astype(np.float32) for at in range(0, len(frames), BLOCK_FRAMES))
    return 10 * np.log10(np.concatenate([block.var(axis=1) for block in blocks]) + 1)


def _runs(flags: np.ndarray) -> list[list[int]]:
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist()


def _leading(flags: np.ndarray) -> int:
    return int(np.cumprod(flags).sum())
