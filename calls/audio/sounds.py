"""Ringing, music and keypad input: what a line carries while nobody on it speaks."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d, median_filter

from calls.audio import keypad
from calls.audio.decode import RATE, Recording
from calls.audio.spectra import Floats, frame_powers, frames, power_spectra, runs
from calls.audio.stream import Samples
from calls.audio.writing import Span
from calls.conversation import Part, PartKind, Role, Seconds, Turn
from calls.limits import MOST_KEYS

_SIZE, _HOP = 2048, 1024  # bins of 7.8 Hz, every 64 ms
_STEP: Seconds = _HOP / RATE
_HZ = np.fft.rfftfreq(_SIZE, 1 / RATE)
_BAND = (_HZ > 150) & (_HZ < 3400)
_AUDIBLE = 30.0**2  # -61 dB of full scale
_BELOW_SPEECH = 10 ** (-30 / 10)  # anything fainter is the room, not the line
_OVER_BACKGROUND = 4
_BLOCK = 20 * RATE

_RING_HZ = (370, 500)  # 400, 425 and 450 Hz alone, 400 with 450, and 440 with 480 cover the world's networks
_RING_SHARE = 0.9
_BURST: tuple[Seconds, Seconds] = (0.3, 2.6)
_ONE_RING: Seconds = 0.75  # a single shorter burst is a beep
_BETWEEN_RINGS: Seconds = 5.5
_BUSY_PAUSE: Seconds = 0.8  # a busy or congestion tone never rests longer

_NOTE_FRAMES = 4  # a note keeps its pitch for this long, and a voice does not
_NOTES_SHARE = 0.3
_REST: Seconds = 2.0
_SHORTEST_MUSIC: Seconds = 4.0

_BETWEEN_KEYS: Seconds = 5.0  # a longer pause starts another entry


def find_sounds(recording: Recording, turns: Sequence[Turn], roles: Sequence[Role | None]) -> tuple[Part, ...]:
    """`roles` holds each channel's speaker, None for mono. Only what lies between that side's turns is listened to."""
    found: list[Part] = []
    spoken = [[_span(turn) for turn in turns if role in (None, turn.role)] for role in roles]
    faintest, talk = _faintest(recording.channels, spoken), [_span(turn) for turn in turns]
    for samples, said, role in zip(recording.channels, spoken, roles, strict=True):
        pressed: list[tuple[str, Seconds, Seconds]] = []
        stretches = list(_between(said, recording.duration))
        least = max(faintest, _OVER_BACKGROUND * _background(samples, stretches, talk))
        for start, end in stretches:
            stretch = samples[int(start * RATE) : int(end * RATE)]
            pressed += [(key, start + first, start + last) for key, first, last in _presses(stretch)]
            for kind, first, last in _ringing_and_music(stretch, least):
                found.append(Part(kind, round(start + first, 2), round(start + last, 2), role))
        entries = list(_entries(pressed, [start for start, _ in talk], role))
        found = [part for part in found if not any(_is_within(part, entry) for entry in entries)] + entries
    return tuple(sorted((part for part in found if not _is_a_radio(part, talk)), key=lambda part: part.start or 0))


def _span(turn: Turn) -> Span:
    return turn.start or 0.0, turn.end or turn.start or 0.0


def _between(said: Sequence[Span], duration: Seconds) -> Iterator[Span]:
    clock = 0.0
    for start, end in (*sorted(said), (duration, duration)):
        if start - clock > 2 * _STEP:
            yield clock, start
        clock = max(clock, end)


def _faintest(channels: Sequence[Samples], spoken: Sequence[Sequence[Span]]) -> float:
    powers = [
        frame_powers(samples[int(start * RATE) : int(end * RATE)], _HOP)
        for samples, said in zip(channels, spoken, strict=True)
        for start, end in said
    ]
    speech = np.concatenate([np.zeros(0), *powers])
    return max(_AUDIBLE, float(speech.mean()) * _BELOW_SPEECH if len(speech) else 0.0)


def _background(samples: Samples, stretches: Sequence[Span], talk: Sequence[Span]) -> float:
    """The power of what goes on under the conversation itself, such as a shop's music; 0 where too little shows it."""
    powers = [
        float(np.median(frame_powers(samples[int(start * RATE) : int(end * RATE)], _HOP)))
        for start, end in stretches
        if end - start < _SHORTEST_MUSIC or any(start < began and ended < end for began, ended in talk)
    ]
    return float(np.percentile(powers, 25)) if len(powers) >= 4 else 0.0


def _is_within(part: Part, entry: Part) -> bool:
    """Quick keys sound like a tune."""
    return (entry.start or 0.0) - _REST <= (part.start or 0.0) and (part.end or 0.0) <= (entry.end or 0.0) + _REST


def _is_a_radio(part: Part, talk: Sequence[Span]) -> bool:
    """Music on the caller's line while the agent talks is their radio. No caller puts themselves on hold."""
    if part.kind is not PartKind.MUSIC or part.role is not Role.CUSTOMER:
        return False
    return sum(1 for start, end in talk if part.overlaps(start - _REST, end + _REST)) > 2


def _presses(samples: Samples) -> Iterator[tuple[str, Seconds, Seconds]]:
    """Tones are looked for only in loud stretches: most of a line is silent."""
    size = RATE // 50
    loud = maximum_filter1d(np.append(frame_powers(samples, size), 0) > _AUDIBLE, 5)
    for first, last in runs(loud).tolist():
        sound = samples[first * size : last * size]
        halved = sound[: len(sound) // 2 * 2].reshape(-1, 2).mean(axis=1, dtype=np.float32)
        starts = range(0, len(halved) - keypad.FRAME + 1, _BLOCK)
        if blocks := [keypad.frame_keys(halved[at : at + _BLOCK + keypad.FRAME - keypad.HOP]) for at in starts]:
            keys, shares = np.concatenate(blocks, axis=1)
            for key, start, end in keypad.presses(keys, shares):
                if key not in "ABCD" and _is_pure(sound[int(start * RATE) : int(end * RATE)]):
                    yield key, first * size / RATE + start, first * size / RATE + end


def _is_pure(tone: Samples) -> bool:
    """A chord in music can hold a key's two tones, but has a bass as well."""
    power = np.abs(np.fft.rfft(tone * np.hanning(len(tone)))) ** 2
    hz = np.fft.rfftfreq(len(tone), 1 / RATE)
    return bool(power[(hz > 150) & (hz < 600)].sum() < 0.1 * power[hz >= 600].sum())


def _entries(
    pressed: Sequence[tuple[str, Seconds, Seconds]], turn_starts: Sequence[Seconds], role: Role | None
) -> Iterator[Part]:
    """Keys pressed one after another, with nobody starting to speak between them."""
    keys, began, ended = "", 0.0, 0.0
    for key, start, end in pressed:
        if keys and (start - ended > _BETWEEN_KEYS or any(ended < at < start for at in turn_starts)):
            yield Part(PartKind.KEYPAD, round(began, 2), round(ended, 2), role, keys)
            keys = ""
        began = began if keys else start
        is_cut_in_two = keys.endswith(key) and start < ended  # by a lost packet
        keys, ended = keys if is_cut_in_two else (keys + key)[:MOST_KEYS], end
    if keys:
        yield Part(PartKind.KEYPAD, round(began, 2), round(ended, 2), role, keys)


def _ringing_and_music(samples: Samples, faintest: float) -> Iterator[tuple[PartKind, Seconds, Seconds]]:
    if (frame_powers(samples, _HOP) > faintest).sum() * _STEP < _ONE_RING:
        return
    blocks = [_measures(power_spectra(block)[:, _BAND]) for block in frames(samples, _SIZE, _HOP)]
    power, ring, notes, pitch = np.concatenate(blocks, axis=1)
    loud = power > faintest
    tone = loud & (ring > _RING_SHARE)
    music = [
        span for span in _joined(loud & ~tone & (notes > _NOTES_SHARE), _REST) if _is_music(span, loud, notes, pitch)
    ]
    for first, last in music:
        yield PartKind.MUSIC, first * _STEP, (last + 1) * _STEP
        tone[first:last] = False
    for first, last in _joined(tone, _BETWEEN_RINGS):
        if _is_ringing(tone[first:last], pitch[first:last]):
            yield PartKind.RINGING, first * _STEP, (last + 1) * _STEP


def _measures(spectra: Floats) -> Floats:
    """For each frame: its power, the share in a ring tone, the share in lasting notes, and its strongest pitch."""
    power, hz = spectra.sum(axis=1) + 1e-9, _HZ[_BAND]
    ring = spectra[:, (hz > _RING_HZ[0]) & (hz < _RING_HZ[1])].sum(axis=1) / power
    peaks = spectra > 5 * median_filter(spectra, size=(1, 15), mode="nearest")
    padded = np.pad(peaks, ((_NOTE_FRAMES // 2, _NOTE_FRAMES - 1 - _NOTE_FRAMES // 2), (0, 0)), mode="edge")
    lasting = sliding_window_view(padded, _NOTE_FRAMES, axis=0).all(axis=2)
    return np.array([power, ring, (spectra * lasting).sum(axis=1) / power, hz[spectra.argmax(axis=1)]])


def _joined(flags: NDArray[np.bool_], within: Seconds) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for first, last in runs(flags).tolist():
        spans.append((spans.pop()[0] if spans and (first - spans[-1][1]) * _STEP <= within else first, last))
    return spans


def _is_music(span: tuple[int, int], loud: NDArray[np.bool_], notes: Floats, pitch: Floats) -> bool:
    """It goes on, much of it is notes, and they change, as a hum's or a whistle's do not."""
    inside = slice(*span)
    if (span[1] - span[0]) * _STEP < _SHORTEST_MUSIC or loud[inside].mean() < 0.7:
        return False
    is_note = notes[inside] > _NOTES_SHARE
    semitones = np.rint(12 * np.log2(pitch[inside][is_note])).astype(int).tolist()
    held = {note for note, same in groupby(semitones) if len(list(same)) >= 2}
    return bool(is_note.mean() > 0.3) and len(held) >= 3


def _is_ringing(tone: NDArray[np.bool_], pitch: Floats) -> bool:
    bursts = [(first, last) for first, last in runs(tone).tolist() if (last - first) * _STEP >= _BURST[0]]
    lengths = [(last - first) * _STEP for first, last in bursts]
    if not bursts or max(lengths) > _BURST[1] or sum(lengths) < _ONE_RING:
        return False
    rests = [(later[0] - earlier[1]) * _STEP for earlier, later in pairwise(bursts)]
    is_busy = len(bursts) > 2 and max(rests) < _BUSY_PAUSE
    return not is_busy and len({round(hz / 16) for hz in pitch[tone].tolist()}) <= 4
