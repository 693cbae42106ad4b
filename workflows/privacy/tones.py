"""Where a recording has keypad tones to be silenced."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from calls.audio.keypad import FRAME, HIGH_HZ, HOP, LOW_HZ, RATE, frame_keys, presses
from calls.audio.stream import Samples, Source
from calls.audio.writing import Span

__all__ = ["HIGH_HZ", "LOW_HZ", "keypad_tones"]

MARGIN_SECONDS = 0.08


def keypad_tones(path: Path) -> list[Span]:
    """Where any channel has a key pressed."""
    channels = np.concatenate(list(_frames(Source(path))), axis=2)
    pressed = (press for keys, shares in channels for press in presses(keys, shares))
    return sorted({(max(0.0, start - MARGIN_SECONDS), end + MARGIN_SECONDS) for _, start, end in pressed})


def _frames(source: Source) -> Iterator[NDArray[np.float64]]:
    """Arrays of (channel, key or share, frame)."""
    rest: Samples = np.zeros((0, source.channel_count), np.int16)
    yield np.zeros((source.channel_count, 2, 0))
    for block in source.blocks(RATE):
        rest = np.concatenate([rest, block])
        if len(rest) >= FRAME:
            keys = np.array([frame_keys(channel) for channel in rest.T])
            rest = rest[keys.shape[2] * HOP :]
            yield keys
