"""Whether a short sound came from a voice. Voice activity alone lets through coughs, clicks and keypad tones."""

import numpy as np

from calls.audio.decode import RATE
from calls.audio.dsp import librosa
from calls.conversation import Seconds

STEP = RATE // 100
TAPER = librosa.filters.get_window("hann", RATE // 25, fftbins=False)
FFT = 1024
PITCH_LAGS = slice(RATE // 500, RATE // 70)
LOWEST_KEYPAD_HZ = 650


def voiced_seconds(samples: np.ndarray) -> Seconds:
    """How much of the sound has a voice's pitch."""
    padded = np.pad(samples.astype(np.float32), len(TAPER) // 2)
    frames = librosa.util.frame(padded, frame_length=len(TAPER), hop_length=STEP, axis=0)
    frames = (frames - frames.mean(axis=1, keepdims=True)) * TAPER
    power = _power(frames)
    loud = power.sum(axis=1) > power.sum(axis=1).max() / 100
    if not loud.any():
        return 0.0
    return float((_has_pitch(frames[loud]) & ~_is_tone(power[loud])).sum() * STEP / RATE)


def _power(frames: np.ndarray) -> np.ndarray:
    padded = librosa.util.pad_center(frames, size=FFT).ravel()
    return np.abs(librosa.stft(padded, n_fft=FFT, hop_length=FFT, window="boxcar", center=False).T) ** 2


def _has_pitch(frames: np.ndarray) -> np.ndarray:
    of_taper = librosa.autocorrelate(TAPER, max_size=PITCH_LAGS.stop)
    correlation = librosa.autocorrelate(frames, max_size=PITCH_LAGS.stop) / of_taper
    correlation /= correlation[:, :1]
    # A rumble resembles itself at every short lag; a pitch comes back after a dip.
    correlation[np.minimum.accumulate(correlation, axis=1) > 0] = 0
    return correlation[:, PITCH_LAGS].max(axis=1) > 0.6


def _is_tone(power: np.ndarray) -> np.ndarray:
    """One or two pure notes, all higher than a voice puts its weight."""
    bins = np.arange(power.shape[1])
    rest = power
    for _ in range(2):
        near_peak = np.abs(bins - rest.argmax(axis=1, keepdims=True)) <= 4
        rest = np.where(near_peak & (bins * RATE / FFT > LOWEST_KEYPAD_HZ - 60), 0, rest)
    return rest.sum(axis=1) < 0.03 * power.sum(axis=1)
