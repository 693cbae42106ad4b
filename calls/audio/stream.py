"""A recording as blocks of samples on one unbroken clock, whatever was lost or changed along the way."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from numpy.typing import NDArray

from calls.audio.container import (
    NO_SAMPLES,
    check_length,
    counted_seconds,
    ends_abruptly,
    open_audio,
    promised_seconds,
)
from calls.conversation import Seconds
from calls.errors import CUT_SHORT, UnreadableError

Samples = NDArray[np.int16]

BLOCK_SECONDS = 5
_MOST_TRACKS = 8
_JITTER: Seconds = 0.1  # packet times may wander this far from the count of samples
_SHORTEST_REMAINDER: Seconds = 2.0  # a truncated file with less than this holds no call
_WITHOUT_TIMES = ("mp3", "aac")  # bare streams: FFmpeg counts packets, so it cannot see how much a damaged one held


def clock(seconds: Seconds) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02d}"


class Source:
    """One file's audio, as one or two channels. `notes` is complete once the blocks have been read.

    A file with a track for each side, as Amazon Connect stores a call, is read as stereo.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        with open_audio(path) as (container, stream):
            check_length(promised_seconds(container, stream) or counted_seconds(container, stream))
            self.rate: int = stream.rate
            self._kept = list(range(stream.channels))
            starts = [float((track.start_time or 0) * (track.time_base or 0)) for track in container.streams.audio]
            readable = all(track.codec_context for track in container.streams.audio)
        self._delays: list[Seconds] = []  # of each track, where the tracks stand for channels
        if 1 < len(starts) <= _MOST_TRACKS and readable and not self._first_track_is_stereo():
            self._delays, self._kept = [start - min(starts) for start in starts], list(range(len(starts)))
            check_length(max(self._delays))
        elif len(starts) > 1:
            self.notes.append(f"The file has {len(starts)} audio tracks; only the first was used.")
        if len(self._kept) > 2:
            self._choose_channels()
        self.channel_count = 2 if len(self._kept) == 2 else 1

    def blocks(self, rate: int) -> Iterator[Samples]:
        """Arrays of (samples, channels), a few seconds each."""
        for block in self._all_channels(rate, self.notes):
            kept = block if len(self._kept) == block.shape[1] else block[:, self._kept]
            yield kept if len(self._kept) <= 2 else mix(kept)

    def _choose_channels(self) -> None:
        count = len(self._kept)
        peaks = np.max([np.abs(block, dtype=np.int32).max(axis=0) for block in self._all_channels(8_000, [])], axis=0)
        self._kept = [at for at in self._kept if peaks[at] >= peaks.max() / 100]
        done = "they were mixed to mono" if len(self._kept) > 2 else "the silent ones were left out"
        self.notes.append(f"The recording has {count} channels; {done}.")

    def _first_track_is_stereo(self) -> bool:
        """With two different channels it holds the whole call, and the other tracks are copies or commentary."""
        if len(self._kept) == 1:
            return False
        sides = (block[:, :2].astype(float).T for block in self._track(0, 8_000, []))
        apart, together = np.sum([np.square([left - right, left + right]).sum(axis=1) for left, right in sides], axis=0)
        return bool(apart > together / 100)

    def _all_channels(self, rate: int, notes: list[str]) -> Iterator[Samples]:
        if not self._delays:
            return self._track(0, rate, notes)
        return side_by_side([self._as_channel(track, rate, notes) for track in range(len(self._delays))], rate)

    def _as_channel(self, track: int, rate: int, notes: list[str]) -> Iterator[Samples]:
        for left in range(round(self._delays[track] * rate), 0, -rate):
            yield np.zeros((min(left, rate), 1), np.int16)
        for block in self._track(track, rate, notes):
            yield block.mean(axis=1, keepdims=True).astype(np.int16)

    def _track(self, track: int, rate: int, notes: list[str]) -> Iterator[Samples]:
        with open_audio(self.path, track) as (container, stream):
            timeline = _Timeline(container, stream)
            pending: list[Samples] = []
            held = 0
            for piece in _resampled(timeline, stream.layout.name, stream.channels, rate):
                pending.append(piece)
                held += len(piece)
                if held >= BLOCK_SECONDS * rate:
                    yield np.concatenate(pending)
                    pending, held = [], 0
            notes += [note for note in timeline.report(ends_abruptly(self.path)) if note not in notes]
            if held:
                yield np.concatenate(pending)


def mix(block: Samples) -> Samples:
    """The channels added up: people mostly speak in turn, so an average would only halve each voice."""
    total = sum(channel.astype(np.int32) for channel in block.T)
    return np.clip(total, -32768, 32767).astype(np.int16)[:, None]


def side_by_side(channels: Sequence[Iterable[Samples]], rate: int) -> Iterator[Samples]:
    """Streams of one channel each, as one stream. Those that end early are padded with silence."""
    seconds = (_whole_seconds(blocks, rate) for blocks in channels)
    for parts in zip_longest(*seconds, fillvalue=np.zeros(0, np.int16)):
        length = max(map(len, parts))
        yield np.column_stack([np.pad(part, (0, length - len(part))) for part in parts])


def _whole_seconds(blocks: Iterable[Samples], rate: int) -> Iterator[Samples]:
    rest: Samples = np.zeros(0, np.int16)
    for block in blocks:
        rest = np.concatenate([rest, block[:, 0]])
        while len(rest) >= rate:
            yield rest[:rate]
            rest = rest[rate:]
    if len(rest):
        yield rest


class _Timeline:
    """The decoded frames in order, each with the seconds of missing audio that come before it."""

    def __init__(self, container: InputContainer, stream: AudioStream) -> None:
        self._container, self._stream = container, stream
        self._seconds: Seconds = 0.0
        self._damaged_at: list[Seconds] = []

    def __iter__(self) -> Iterator[tuple[Seconds, av.AudioFrame]]:
        timed = self._container.format.name not in _WITHOUT_TIMES
        origin: Seconds | None = None
        for lost, frame in self._frames():
            gap = lost
            if timed and frame.time is not None:
                if origin is None or frame.time - origin < self._seconds - _JITTER:  # joined files start again at zero
                    origin = frame.time - self._seconds - lost
                late = frame.time - origin - self._seconds
                gap = max(late, 0.0) if late > _JITTER or lost else 0.0
            if gap and not lost:
                self._damaged_at.append(self._seconds)
            self._seconds += gap + frame.samples / frame.sample_rate
            check_length(self._seconds)
            yield gap, frame

    def _frames(self) -> Iterator[tuple[Seconds, av.AudioFrame]]:
        lost = 0.0
        for packet in self._packets():
            try:
                frames = self._stream.decode(packet)
            except av.FFmpegError:
                if not bytes(packet).startswith((b"ID3", b"TAG", b"APETAGEX")):  # the tags between joined MP3 files
                    self._damaged_at.append(self._seconds)
                    lost += self._length_of(packet)
                continue
            for frame in frames:
                yield lost, frame
                lost = 0.0

    def _packets(self) -> Iterator[av.Packet]:
        """Demuxing goes on after an error, for as long as it gets anywhere."""
        failures = 0
        while failures < 100:
            try:
                for packet in self._container.demux(self._stream):
                    failures = 0
                    yield packet
                return
            except av.FFmpegError:
                failures += 1
                self._damaged_at.append(self._seconds)

    def _length_of(self, packet: av.Packet) -> Seconds:
        if self._container.format.name in _WITHOUT_TIMES and self._stream.bit_rate:
            return packet.size * 8 / self._stream.bit_rate
        return float((packet.duration or 0) * packet.time_base) if packet.time_base else 0.0

    def report(self, cut_off: bool) -> Iterator[str]:
        promised = promised_seconds(self._container, self._stream) or 0.0
        truncated = cut_off or promised - self._seconds > max(0.5, promised / 100)
        if not self._seconds:
            raise UnreadableError(NO_SAMPLES)
        if truncated and self._seconds < _SHORTEST_REMAINDER:
            raise UnreadableError(f"{CUT_SHORT}, after only {self._seconds:.1f} s.")
        if truncated:
            yield f"{CUT_SHORT}. Only the first {clock(self._seconds)} could be read."
        if places := list(dict.fromkeys(clock(at) for at in self._damaged_at if at < self._seconds)):
            where = ", ".join(places[:5]) + (f" and {len(places) - 5} more places" if places[5:] else "")
            yield f"Audio that was damaged or missing at {where} was skipped; silence stands in its place."


def _resampled(timeline: _Timeline, layout: str, channels: int, rate: int) -> Iterator[Samples]:
    def convert(frame: av.AudioFrame | None) -> Iterator[Samples]:
        for done in resampler.resample(frame):
            yield np.frombuffer(bytes(done.planes[0]), np.int16, done.samples * channels).reshape(-1, channels)

    resampler, form = av.AudioResampler("s16", layout, rate), None
    for gap, frame in timeline:
        this_form = (frame.sample_rate, frame.format.name, frame.layout.name)
        if form and (gap or this_form != form):  # a resampler takes one kind of frame only
            yield from convert(None)
            resampler = av.AudioResampler("s16", layout, rate)
        form = this_form
        for left in range(round(gap * rate), 0, -rate):
            yield np.zeros((min(left, rate), channels), np.int16)
        frame.pts = None
        yield from convert(frame)
    if form:
        yield from convert(None)
