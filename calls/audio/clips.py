"""A few seconds of a call, cut from the copy that the scorecard plays and so silenced wherever that is."""

import io
from typing import IO

import av

from calls.audio.as_wav import RATE, samples_between
from calls.conversation import Seconds
from calls.errors import UnreadableError

SUFFIX = ".mp3"  # which plays on any auditor's machine


def clip(playback: IO[bytes], start: Seconds, end: Seconds) -> bytes:
    try:
        samples = samples_between(playback, start, end)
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
