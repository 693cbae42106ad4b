"""How the line sounded, as readings that a rubric's thresholds can judge later, without the audio."""

from collections.abc import Iterator, Sequence

import numpy as np

from calls.audio import background, distortion
from calls.audio.decode import RATE, Recording
from calls.audio.spectra import Floats, frame_powers
from calls.audio.stream import Samples
from calls.audio.writing import Span
from calls.conversation import LineReading, Role

_USUAL_SPEECH = (32768 * 10 ** (-26 / 20)) ** 2  # the telephone network's nominal level, for a side that never speaks
_FRAME = RATE // 50

# Neighbouring seconds whose values lie this close are stored as one reading.
_SAME = {"noise": 1.0, "hum": 1.0, "hiss": 0.03, "clipping": 0.0001}


def read_line(
    recording: Recording, speech: Sequence[Sequence[Span]], roles: Sequence[Role | None]
) -> tuple[LineReading, ...]:
    """`speech` holds each channel's regions of voice activity, and `roles` its speaker (None for mono)."""
    sides = zip(recording.channels, speech, roles, strict=True)
    readings = (reading for samples, regions, role in sides for reading in _read_side(samples, regions, role))
    return tuple(sorted(readings, key=lambda reading: reading.start))


def _read_side(samples: Samples, regions: Sequence[Span], role: Role | None) -> Iterator[LineReading]:
    powers = frame_powers(samples, _FRAME)
    speaking = np.zeros(len(powers), bool)
    for start, end in regions:
        speaking[int(start * RATE / _FRAME) : int(end * RATE / _FRAME)] = True
    level, typical = _speech_levels(powers, speaking)
    snr, flatness = background.noise_and_hiss(samples, regions, level)
    by_second = {"noise": snr, "hiss": flatness, "hum": background.hum(samples, typical)}
    by_second["clipping"] = distortion.clipping(samples, regions)
    for problem, values in by_second.items():
        for first, last, value in _stretches(values, _SAME[problem]):
            yield LineReading(problem, float(first), min(float(last), round(len(samples) / RATE, 2)), value, role)
    for start, end in distortion.dropouts(samples, regions, level):
        yield LineReading("dropout", round(start, 3), round(end, 3), round(end - start, 3), role)


def _speech_levels(powers: Floats, speaking: np.ndarray) -> tuple[float, float]:
    """The mean and the median power of the speech, less the steady sound beneath it."""
    spoken = powers[speaking]
    if len(spoken) < 25 or not spoken.any():
        return _USUAL_SPEECH, _USUAL_SPEECH
    beneath = min(np.percentile(spoken, 5), spoken.mean() * 0.9)
    mean = float(spoken.mean() - beneath)
    return mean, max(float(np.median(spoken) - beneath), mean / 3)


def _stretches(values: Floats, tolerance: float) -> Iterator[tuple[int, int, float]]:
    """Runs of seconds with nearly one value. NaN stands for a second with nothing to report."""
    first = 0
    for at in range(1, len(values) + 1):
        if at == len(values) or not abs(values[at] - values[first]) <= tolerance:
            if not np.isnan(values[first]):
                yield first, at, float(f"{np.median(values[first:at]):.3g}")
            first = at
