"""The copy that the scorecard plays, since browsers cannot play or seek in every format that we accept."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from calls.audio.stream import Samples, Source, mix
from calls.audio.writing import Span, silenced, write_audio

SUFFIX = ".ogg"
CONTENT_TYPE = "audio/ogg"
PEAKS = 1_200

# Opus's low-delay mode at its lowest effort costs a fraction of its default, and is clear at this bit rate.
_OPUS = {"b": "32000", "application": "lowdelay", "compression_level": "0", "frame_duration": "60"}
_FINE_PEAKS_A_SECOND = 200


def write_playback(source: Path, target: Path, silence: Sequence[Span] = ()) -> list[list[int]]:
    """Writes both sides mixed, with those spans silenced. Returns each channel's waveform, as peaks from 0 to 100."""
    audio = Source(source)
    rate = 8_000 if audio.rate == 8_000 else 16_000
    step = rate // _FINE_PEAKS_A_SECOND
    fine: list[Samples] = []

    def mixed() -> Iterator[Samples]:
        at = 0
        for block in silenced(audio.blocks(rate), rate, silence):
            if len(starts := np.arange(-at % step, len(block), step)):
                fine.append(np.maximum.reduceat(np.abs(np.maximum(block, -32767)), starts))
            at += len(block)
            yield mix(block)

    write_audio(target, mixed(), rate, 1, "ogg", "libopus", **_OPUS)
    return _waveform(np.concatenate(fine))


def _waveform(fine: Samples) -> list[list[int]]:
    starts = np.linspace(0, len(fine), min(PEAKS, len(fine)), endpoint=False).astype(int)
    peaks = np.maximum.reduceat(fine, starts).T
    # Each lane fills its height, so a quiet side is legible; a side with only faint noise stays flat.
    full = np.maximum(np.percentile(peaks, 99.5, axis=1, keepdims=True), max(peaks.max() / 8, 300))
    return np.minimum(np.ceil(peaks / full * 100), 100).astype(int).tolist()
