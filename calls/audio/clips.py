"""A few seconds of a call, cut from the copy that the scorecard plays and so silenced wherever that is."""

import io
from typing import IO

import av
import numpy as np

from calls.audio.stream import Samples
from calls.conversation import Seconds
from calls.errors import UnreadableError

RATE = 16_000
SUFFIX = ".mp3"  # which plays on any auditor's machine
_SETTLING: Seconds = 0.5  # Opus needs some sound before the place that it is asked for


def clip(playback: IO[bytes], start: Seconds, end: Seconds) -> bytes:
    try:
        samples = _between(playback, start, end)
    except av.FFmpegError as error:
        raise UnreadableError("The recording could not be read.") from error
    if not len(samples):
        raise UnreadableError("The recording ends before this moment.")
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", "mono")
    frame.sample_rate, frame.pts = RATE, 0
    written = io.BytesIO()
    with av.open(written, "w", "mp3") as file:
        stream = file.add_stream("libmp3lame", RATE, {"b": "32000"}, layout="mono")
        assert isinstance(stream, av.AudioStream)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return written.getvalue()


def _between(playback: IO[bytes], start: Seconds, end: Seconds) -> Samples:
    resampler, first, pieces = av.AudioResampler("s16", "mono", RATE), None, [np.zeros(0, np.int16)]
    with av.open(playback, "r", "ogg") as file:
        if start > _SETTLING:
            file.seek(int((start - _SETTLING) * av.time_base))
        for frame in file.decode(audio=0):
            first = frame.time if first is None else first
            pieces += [done.to_ndarray()[0] for done in resampler.resample(frame)]
            if frame.time > end:
                break
    begin, stop = (max(0, round((moment - (first or 0)) * RATE)) for moment in (start, end))
    return np.concatenate(pieces)[begin:stop]
