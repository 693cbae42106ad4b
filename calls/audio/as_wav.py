"""The playback copy read as a WAV file, for Safari, which plays Ogg only since 18.4 and not reliably.

Nothing is stored, so it is masked, kept and erased exactly as the copy is. Any range of bytes is decoded on its own.
"""

import io
import wave
from collections.abc import Iterator
from typing import IO

import av
import numpy as np

from calls.audio.stream import Samples
from calls.conversation import Seconds

RATE = 16_000
_SAMPLE_BYTES = 2
_HEADER_BYTES = 44
_WARM_UP_S = 0.5  # Opus takes a moment to settle after a seek


def wav_size(ogg: IO[bytes]) -> int:
    with av.open(ogg, "r", "ogg") as container:
        return _HEADER_BYTES + (container.duration or 0) * RATE // av.time_base * _SAMPLE_BYTES


def wav_bytes(ogg: IO[bytes], size: int, start: int, stop: int) -> Iterator[bytes]:
    """The bytes from `start` up to `stop`, of a file of that size."""
    yield _header(size)[start:stop]
    at = max(start, _HEADER_BYTES)
    for begins, block in _decoded(ogg, (at - _HEADER_BYTES) / _SAMPLE_BYTES / RATE) if at < stop else ():
        if wanted := block[max(0, at - begins) : stop - begins]:
            at += len(wanted)
            yield wanted
        if at >= stop:
            return
    yield bytes(max(0, stop - at))


def samples_between(ogg: IO[bytes], start: Seconds, end: Seconds) -> Samples:
    size = wav_size(ogg)
    ogg.seek(0)
    first, stop = (min(size, _HEADER_BYTES + max(0, round(at * RATE)) * _SAMPLE_BYTES) for at in (start, end))
    return np.frombuffer(b"".join(wav_bytes(ogg, size, first, stop)), np.int16).copy()


def _header(size: int) -> bytes:
    header = io.BytesIO()
    with wave.open(header, "wb") as file:
        file.setparams((1, _SAMPLE_BYTES, RATE, (size - _HEADER_BYTES) // _SAMPLE_BYTES, "NONE", ""))
        file.writeframesraw(b"")
        return header.getvalue()  # before closing, which would write the length as nought


def _decoded(ogg: IO[bytes], seconds: float) -> Iterator[tuple[int, bytes]]:
    """Blocks from a little before that moment on, each with its place in the file."""
    with av.open(ogg, "r", "ogg") as container:
        if seconds > _WARM_UP_S:
            container.seek(int((seconds - _WARM_UP_S) * av.time_base))
        resampler, at = av.AudioResampler("s16", "mono", RATE), None
        for frame in container.decode(audio=0):
            if at is None:
                at = _HEADER_BYTES + max(0, round((frame.time or 0) * RATE)) * _SAMPLE_BYTES
            for done in resampler.resample(frame):
                block = done.to_ndarray().tobytes()
                yield at, block
                at += len(block)
