"""New files made from recordings, each on the same clock as the transcript."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import av
import numpy as np

from calls.audio.stream import Samples, Source, mix, side_by_side
from calls.conversation import Seconds

Span = tuple[Seconds, Seconds]


def join_sides(agent: Path, customer: Path, target: Path) -> None:
    """One stereo FLAC, with the agent on channel 0. The shorter side is padded with silence."""
    sources = Source(agent), Source(customer)
    rate = max(source.rate for source in sources)
    write_audio(target, side_by_side([map(mix, source.blocks(rate)) for source in sources], rate), rate, 2)


def write_silenced(source: Path, target: Path, spans: Sequence[Span]) -> None:
    """A FLAC copy at the recording's own rate, with these spans silent on every channel."""
    audio = Source(source)
    write_audio(target, silenced(audio.blocks(audio.rate), audio.rate, spans), audio.rate, audio.channel_count)


def silenced(blocks: Iterable[Samples], rate: int, spans: Sequence[Span]) -> Iterator[Samples]:
    at = 0
    for block in blocks:
        for start, end in spans:
            block[max(0, int(start * rate) - at) : max(0, int(end * rate) + 1 - at)] = 0
        at += len(block)
        yield block


def write_audio(
    target: Path,
    blocks: Iterable[Samples],
    rate: int,
    channel_count: int,
    container: str = "flac",
    codec: str = "flac",
    **options: str,
) -> None:
    """Encodes blocks of (samples, channels). A failure leaves no half-written file."""
    layout = "mono" if channel_count == 1 else "stereo"
    try:
        # Without bitexact, two copies of the same audio would differ, and so would their checksums.
        with av.open(f"file:{target}", "w", container, container_options={"fflags": "+bitexact"}) as file:
            stream = file.add_stream(codec, rate, options, layout=layout)
            assert isinstance(stream, av.AudioStream)
            at = 0
            for block in blocks:
                frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(block).reshape(1, -1), "s16", layout)
                frame.sample_rate, frame.pts = rate, at
                at += len(block)
                file.mux(stream.encode(frame))
            file.mux(stream.encode(None))
    except BaseException:
        target.unlink(missing_ok=True)
        raise
