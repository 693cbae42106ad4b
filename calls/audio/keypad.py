"""Keypad (DTMF) tones. Each key is one steady low tone and one steady high tone."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from calls.conversation import Seconds

RATE = 8_000
LOW_HZ = (697, 770, 852, 941)
HIGH_HZ = (1209, 1336, 1477, 1633)
KEYS = "123A456B789C*0#D"  # by low tone, then high
FRAME, HOP, FFT = 240, 80, 1024  # 30 ms, every 10
HZ = np.fft.rfftfreq(FFT, 1 / RATE)
TOLERANCE = 0.02  # a phone may be 1.5% off
PEAK_WIDTH_HZ = 50
MOST_TWIST = 16  # the ratio of the two tones' power: 12 dB
QUIETEST = 20  # a tone's amplitude, of 32767
# A key's least share of the power, with the frames that it must then last: speech over it takes longer to rule out.
SHARES_AND_FRAMES = ((0.9, 3), (0.6, 7))


def presses(keys: NDArray[np.float64], shares: NDArray[np.float64]) -> Iterator[tuple[str, Seconds, Seconds]]:
    """Each key with its start and end, from the two rows of `frame_keys`."""
    at = 0
    for key, same in groupby(keys.tolist()):
        end = at + sum(1 for _ in same)
        if key and any((shares[at:end] >= share).sum() >= frames for share, frames in SHARES_AND_FRAMES):
            yield KEYS[int(key) - 1], at * HOP / RATE, (end * HOP + FRAME) / RATE
        at = end


def frame_keys(samples: NDArray) -> NDArray[np.float64]:
    """Each frame's key, from 1 and with 0 for none, and its two tones' share of the power above a voice's pitch."""
    power = np.abs(np.fft.rfft(sliding_window_view(samples, FRAME)[::HOP] * np.hanning(FRAME), FFT)) ** 2
    (row, low), (column, high) = _tone(power, LOW_HZ), _tone(power, HIGH_HZ)
    weaker, stronger = np.minimum(low, high), np.maximum(low, high)
    is_key = (row >= 0) & (column >= 0) & (stronger < MOST_TWIST * weaker) & (weaker > (QUIETEST * FRAME / 2) ** 2)
    share = (low + high) / (power[:, LOW_HZ[0] - 2 * PEAK_WIDTH_HZ < HZ].sum(axis=1) + 1)
    return np.array([np.where(is_key, 1 + row * len(HIGH_HZ) + column, 0), share])


def _tone(power: NDArray[np.float64], tones: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Which of the tones each frame's strongest peak among them is, or -1, and that peak's power."""
    band = (tones[0] - 2 * PEAK_WIDTH_HZ < HZ) & (tones[-1] + 2 * PEAK_WIDTH_HZ > HZ)
    peak = HZ[band][power[:, band].argmax(axis=1)][:, None]
    off = np.abs(peak / np.array(tones) - 1)
    around = (power[:, band] * (np.abs(HZ[band] - peak) <= PEAK_WIDTH_HZ)).sum(axis=1)
    return np.where(off.min(axis=1) <= TOLERANCE, off.argmin(axis=1), -1), around
