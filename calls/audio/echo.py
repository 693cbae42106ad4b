"""One channel's sound turning up in the other: finding how, and taking it out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage

from calls.audio.decode import RATE
from calls.audio.dsp import librosa
from calls.audio.spectra import Floats
from calls.audio.stream import Samples

Spectra = NDArray[np.complexfloating]  # (frames, bins)

HOP = 256
BLOCK = 256 * HOP  # about four seconds
LONGEST_DELAY = RATE
_SURVEYED_BLOCKS = 60
_WINDOW = np.sqrt(librosa.filters.get_window("hann", 2 * HOP)).astype(np.float32)
_TELEPHONE = slice(6, 110)  # bins from 200 to 3,400 Hz
_RINGING = 0.8 ** np.arange(30)  # how a room keeps a frame's power over the next half second


@dataclass(frozen=True, slots=True)
class Echo:
    delay: int  # samples
    response: Spectra  # the part that can be subtracted, by frequency
    remainder: float  # the power left after that, against the source's: reverberation and codec noise


def is_copy(source: Samples, target: Samples) -> bool:
    """Whether the target holds the source and nothing else, at any gain, tone or delay."""
    delay = _delay(_survey(source), _survey(target), earliest=-LONGEST_DELAY)
    if delay is None:
        return False
    heard, there = _spectra(_survey(source, delay).ravel()), _spectra(_survey(target).ravel())
    expected = heard * _response(heard, there)
    # Over a syllable, a codec's noise stays well under the voice, and a second speaker does not.
    power = ndimage.uniform_filter1d(_power(expected) + _power(there), 15)
    unexplained = ndimage.uniform_filter1d(_power(there - expected), 15)
    active = power > np.percentile(power, 99) / 200
    return bool(np.mean(unexplained[active] > 0.4 * power[active]) < 0.01)


def find_echo(source: Samples, target: Samples) -> Echo | None:
    """Judged where the source is the louder, since an echo is weaker than its voice."""
    sent, there = (_survey(samples).reshape(-1, HOP) for samples in (source, target))
    louder = np.square(sent).sum(axis=1) > 2 * np.square(there).sum(axis=1)
    delay = _delay((sent * louder[:, None]).reshape(-1, BLOCK), there.reshape(-1, BLOCK), earliest=-8)
    if delay is None:
        return None
    heard, found = _spectra(_survey(source, delay).ravel()), _spectra(there.ravel())
    power = _power(heard)
    chosen = (power > 2 * _power(found)) & (power > np.percentile(power, 99) / 100)
    if chosen.sum() < 20 or np.median(_power(found)[chosen]) < 1.5 * np.percentile(_power(found), 30):
        return None  # a noise on both channels is no echo
    # The usual frame is echo alone. One with far more on the target's side is both people talking.
    ratio = _power(found) / (power + 1)
    chosen &= ratio <= 4 * np.median(ratio[chosen])
    response = _response(heard[chosen], found[chosen])
    echo = _power(heard * response)[chosen]
    if np.median(echo / (_power(found)[chosen] + 1)) < 0.1 or echo.sum() < power[chosen].sum() / 100_000:
        return None
    left = _power(found - heard * response) / (_ringing(power) + 1)
    return Echo(delay, response, max(float(np.median(left[chosen])), float(echo.sum() / power[chosen].sum()) / 1000))


def remove_echo(source: Samples, target: Samples, echo: Echo) -> None:
    """In place. The echo is subtracted, and the target silenced wherever only its remainder is left."""
    margin = len(_RINGING) * HOP
    before = np.zeros(margin, np.float32)  # as it was before it was cleaned
    for at in range(0, len(target), BLOCK):
        part = np.concatenate([before, _part(target, at, BLOCK + margin)])
        before = part[BLOCK : BLOCK + margin]
        heard = _spectra(_part(source, at - margin - echo.delay, len(part)))
        found = _spectra(part)
        own = found - heard * echo.response
        worse = _power(own) > 2 * _power(found)  # what the source held there was itself an echo, of the target
        own[worse] = found[worse]
        speaking = _power(own) > 10 * echo.remainder * _ringing(_power(heard))
        speaking = ndimage.maximum_filter1d(ndimage.median_filter(speaking, 7), 9)
        cleaned = _samples(own * speaking[:, None])[margin : margin + min(BLOCK, len(target) - at)]
        target[at : at + BLOCK] = np.clip(np.rint(cleaned), -32768, 32767)


def _delay(source: Floats, target: Floats, earliest: int) -> int | None:
    """The lag of the peak in their whitened cross-correlation, if one stands out."""
    cross = (fft.rfft(target) * fft.rfft(source).conj()).sum(axis=0)
    hertz = fft.rfftfreq(BLOCK, 1 / RATE)
    correlation = np.abs(fft.irfft(cross / (np.abs(cross) + 1e-9) * ((hertz > 200) & (hertz < 3_400))))
    lags = np.arange(earliest, LONGEST_DELAY)
    best = int(lags[correlation[lags].argmax()])
    return best if correlation[best] > 10 * np.sqrt(np.mean(correlation**2)) else None


def _survey(samples: Samples, delay: int = 0) -> Floats:
    """Blocks from all over the call, so that a long one costs no more than a short one."""
    count = -(-len(samples) // BLOCK)
    chosen = np.linspace(0, count - 1, min(count, _SURVEYED_BLOCKS)).astype(int)
    return np.stack([_part(samples, at * BLOCK - delay, BLOCK) for at in chosen])


def _part(samples: Samples, start: int, length: int) -> Floats:
    """With silence wherever it reaches past either end."""
    part = np.zeros(length, np.float32)
    found = samples[max(start, 0) : max(start + length, 0)]
    part[max(-start, 0) :][: len(found)] = found
    return part


def _spectra(sound: Floats) -> Spectra:
    return librosa.stft(sound, n_fft=2 * HOP, hop_length=HOP, window=_WINDOW, center=False).T


def _samples(spectra: Spectra) -> Floats:
    return librosa.istft(spectra.T, hop_length=HOP, window=_WINDOW, center=False)


def _power(spectra: Spectra) -> Floats:
    return np.square(np.abs(spectra[:, _TELEPHONE])).sum(axis=1)


def _ringing(power: Floats) -> Floats:
    return np.convolve(power, _RINGING)[: len(power)]


def _response(source: Spectra, target: Spectra) -> Spectra:
    power = np.square(np.abs(source)).sum(axis=0)
    return (target * source.conj()).sum(axis=0) / (power + power.max() / 1e6 + 1)
