"""Opening a recording, and what its header promises."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import av
from av.audio.stream import AudioStream
from av.container import InputContainer

from calls import limits
from calls.conversation import Seconds
from calls.errors import UnreadableError

LOWEST_RATE = 8_000
FORMATS = "WAV, MP3, M4A, Ogg, FLAC or WebM"
DAMAGED = "The file starts like a recording, but is truncated or damaged and holds no readable audio."
NO_SAMPLES = "The file has a header but no audio: the recording is empty, or was truncated."

# Only containers that hold their own audio. A playlist or a concat script would have FFmpeg open other files or URLs.
_DEMUXERS = "wav,w64,mp3,mov,ogg,flac,matroska,aac,aiff,au,caf,amr,asf"
_SIGNATURES = ((0, b"RIFF"), (0, b"fLaC"), (0, b"OggS"), (0, b"ID3"), (0, b"\x1aE\xdf\xa3"), (4, b"ftyp"))
_UNKNOWN_WAV_SIZE = 0x7FFF_0000  # from here up: what recorders write while they do not know the length yet
_LONGEST_OGG_PAGE = 65_307


@contextmanager
def open_audio(path: Path, track: int = 0) -> Iterator[tuple[InputContainer, AudioStream]]:
    """The file and one of its audio tracks, or an UnreadableError that says why not."""
    _check_size(path.stat().st_size)
    try:
        container = av.open(
            f"file:{path}", mode="r", metadata_errors="ignore", container_options={"format_whitelist": _DEMUXERS}
        )
    except av.FFmpegError:
        raise UnreadableError(_why_unopened(path)) from None  # FFmpeg's own message holds the server's path
    with container:
        if not container.streams.audio:
            raise UnreadableError("The file has no audio track.")
        stream = container.streams.audio[track]
        if stream.codec_context is None:
            raise UnreadableError(f"The audio is in a codec that cannot be decoded. Save it as {FORMATS}.")
        if not stream.rate or not stream.channels:
            raise UnreadableError(_why_unopened(path))
        if stream.rate < LOWEST_RATE:
            raise UnreadableError(f"The audio is sampled at {stream.rate} Hz; speech needs {LOWEST_RATE} Hz or more.")
        if stream.codec_context.name == "flac":  # or a damaged frame is played as a burst of noise
            stream.codec_context.options = {"err_detect": "crccheck+explode"}
        try:
            yield container, stream
        except av.FFmpegError:
            raise UnreadableError(DAMAGED) from None


def check_length(seconds: Seconds) -> None:
    if seconds > limits.MAX_RECORDING_SECONDS:
        raise UnreadableError(
            f"The recording is longer than the limit of {limits.MAX_RECORDING_SECONDS // 60} minutes."
        )


def promised_seconds(container: InputContainer, stream: AudioStream) -> Seconds | None:
    """The length that the header states; None where FFmpeg would only guess it from the bit rate."""
    if container.format.name == "aac" or (container.format.name == "mp3" and not stream.start_time):
        return None
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    if container.duration and len(container.streams) == 1:
        return (container.duration - max(container.start_time or 0, 0)) / av.time_base
    return None


def counted_seconds(container: InputContainer, stream: AudioStream) -> Seconds:
    """Where a guess from the bit rate passes the limit, the true length, from the packets. Otherwise the guess."""
    guess = (container.duration or 0) / av.time_base
    if guess <= limits.MAX_RECORDING_SECONDS:
        return guess
    seconds = 0.0
    with suppress(av.FFmpegError):  # damage is for the decoder to report
        for packet in container.demux(stream):
            seconds += (packet.duration or 0) * float(stream.time_base or 0)
            check_length(seconds)
    return seconds


def ends_abruptly(path: Path) -> bool:
    """Whether a WAV or Ogg file is cut off. FFmpeg takes their length from what is left, so it never says."""
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(4096)
        file.seek(max(0, size - _LONGEST_OGG_PAGE))
        tail = file.read()
    if head.startswith(b"RIFF") and (at := head.find(b"data")) > 0:
        promised = int.from_bytes(head[at + 4 : at + 8], "little")
        return size * 1.01 < promised < _UNKNOWN_WAV_SIZE
    if head.startswith(b"OggS"):
        page = tail[tail.rfind(b"OggS") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    return False


def _check_size(size: int) -> None:
    if not size:
        raise UnreadableError("The file is empty.")
    if size > limits.MAX_RECORDING_BYTES:
        raise UnreadableError(
            f"The file is larger than the limit of {limits.MAX_RECORDING_BYTES // limits.MEGABYTE} MB."
        )


def _why_unopened(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(12)
    if any(head.startswith(mark, at) for at, mark in _SIGNATURES):
        return DAMAGED
    return f"The file is not audio. Recordings can be {FORMATS}."
