"""The steady sounds beneath a call: noise, hiss and mains hum, each as one value a second (NaN where there is none)."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from calls.audio.decode import RATE
from calls.audio.dsp import librosa
from calls.audio.spectra import Floats, decibels, frames, power_spectra
from calls.audio.stream import Samples
from calls.audio.writing import Span

WINDOW = 3  # seconds: a sound is steady if it lasts through a window
AUDIBLE_DB = 30.0  # a sound further below the speech than this is not recorded
HISS_DB = 25.0  # every line has a flat noise floor; it is hiss only when it comes this near to the speech

_FRAMES_A_SECOND = 20
_FRAME = RATE // _FRAMES_A_SECOND  # bins of 20 Hz
_FIRST_BIN, _BINS_A_BAND, _BANDS = 5, 10, 35  # bands of 200 Hz, from 100 Hz up
_NOISE_BANDS = slice(0, 19)  # to 3,900 Hz
# 300-3,300 Hz, its top third, and what only a wideband recording holds. Over all bins, any phone call seems peaky.
_HISS_BANDS = (slice(1, 16), slice(10, 16), slice(20, 35))
_QUIET_FRAMES = 12  # of a window's 60: the pauses between words, where only the background is left
_LEVEL_WITHIN = 2.5  # a background keeps those frames within this ratio; the gaps in fluent speech differ far more
_NOISE_BIAS = 1.8  # what the geometric mean and the choice of quiet frames take off the power of noise

_HUM_RATE = 2_000
_HARMONICS = np.arange(1, 16)
_MAINS = np.add.outer((50, 60), np.linspace(-0.3, 0.3, 7)).ravel()
_LINES = np.rint(np.outer(_MAINS, _HARMONICS)).astype(int)  # bins of 1 Hz


def noise_and_hiss(samples: Samples, regions: Sequence[Span], speech_power: float) -> tuple[Floats, Floats]:
    """The speech-to-noise ratio in dB, and the spectral flatness of an audible background."""
    mean, geometric = _band_levels(samples)
    seconds = -(-len(samples) // RATE)
    snr, flatness = np.full(seconds, np.nan), np.full(seconds, np.nan)
    speaking = np.zeros(seconds + 1, bool)
    for start, end in regions:
        speaking[int(start) : int(end) + 1] |= end - start > 0.3  # music passes for speech in short blips
    faintest = speech_power / 10 ** (AUDIBLE_DB / 10)
    for second in range(seconds - WINDOW + 1):
        window = slice(second * _FRAMES_A_SECOND, (second + WINDOW) * _FRAMES_A_SECOND)
        covered = slice(second, second + WINDOW)
        # The geometric mean of a band passes over its tones: harmonics of a voice, notes, ringing.
        loudness = geometric[window].sum(axis=1)
        quiet = window.start + np.argsort(loudness)[:_QUIET_FRAMES]
        floor = geometric[quiet].mean(axis=0) * _NOISE_BIAS
        floor *= floor > mean[quiet].mean(axis=0) / 2  # what a strong tone leaks into its band is not noise
        if floor.sum() < faintest or geometric[quiet[-1]].sum() > _LEVEL_WITHIN * loudness.min():
            continue
        if not speaking[covered].any() and floor[1:].sum() < np.median(mean[window, 1:].sum(axis=1)) / 3:
            continue  # with nobody speaking, a sound made mostly of tones or beats is music
        if (noise := floor[_NOISE_BANDS].sum()) >= faintest:
            snr[covered] = np.fmin(snr[covered], decibels(speech_power / noise))
        for bands in _HISS_BANDS:
            if floor[bands].sum() >= speech_power / 10 ** (HISS_DB / 10):
                flatness[covered] = np.fmax(flatness[covered], _flatness(mean[quiet, bands], geometric[quiet, bands]))
    return snr, flatness


def _band_levels(samples: Samples) -> tuple[Floats, Floats]:
    """Each frame's power by band: from the arithmetic mean of the band's bins, and from the geometric."""
    means, geometrics = [], []
    for block in frames(samples, _FRAME, _FRAME):
        bins = power_spectra(block)[:, _FIRST_BIN : _FIRST_BIN + _BANDS * _BINS_A_BAND] + 1e-6
        bands = bins.reshape(-1, _BINS_A_BAND)
        power = bands.sum(axis=1)
        means.append(power.reshape(-1, _BANDS))
        geometrics.append((power * _spectral_flatness(bands)).reshape(-1, _BANDS))
    return np.concatenate(means), np.concatenate(geometrics)


def _flatness(mean: Floats, geometric: Floats) -> float:
    """Of all the bins in these bands: about 0.56 for white noise, near 0 for a voice or a tone."""
    within_bands = geometric.sum(axis=1) / mean.sum(axis=1)
    return float(np.median(within_bands * _spectral_flatness(geometric)))


def _spectral_flatness(powers: Floats) -> Floats:
    """For each row, its geometric mean over its arithmetic mean."""
    return librosa.feature.spectral_flatness(S=powers.T, power=1)[0]


def hum(samples: Samples, speech_power: float) -> Floats:
    """The power of 50 or 60 Hz and its harmonics against the speech, in dB."""
    level = np.full(-(-len(samples) // RATE), np.nan)
    step = RATE // _HUM_RATE
    average = np.full(step, 1 / step, np.float32)
    slow = np.concatenate([block @ average for block in frames(samples, step, step)])
    spectra = np.concatenate([power_spectra(block) for block in frames(slow, _HUM_RATE, _HUM_RATE // 2)])
    if len(spectra) < 2 * WINDOW - 1:
        return level
    for second, window in enumerate(sliding_window_view(spectra, 2 * WINDOW - 1, axis=0)[::2]):
        power = _mains_power(window)
        if power * 10 ** (AUDIBLE_DB / 10) >= speech_power:
            level[second : second + WINDOW] = np.fmax(level[second : second + WINDOW], decibels(power / speech_power))
    return level


def _mains_power(window: Floats) -> Floats:
    """From (bins, frames). A line counts if it is sharp, on a harmonic, and there in every frame."""
    steady = window.min(axis=1)
    below, at, above = (steady[_LINES + offset] for offset in (-1, 0, 1))
    around = np.mean([steady[_LINES + offset] for offset in (-5, -4, -3, 3, 4, 5)], axis=0)
    lines = (at >= np.maximum(below, above)) & (at > 20 * around)
    power = (below + at + above) * lines
    # Ring and dial tones sit on high harmonics (350, 400, 450, 480 Hz), but never on many at once as a buzz does.
    buzz = (power > power.max(axis=1, keepdims=True) / 100).sum(axis=1) >= 4
    return np.where(buzz, power.sum(axis=1), power[:, :4].sum(axis=1)).max()
