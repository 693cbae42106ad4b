"""What a voice sounds like, as numbers: cepstra of the telephone band, summed over each piece of speech."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import ndimage

from calls.audio.decode import RATE
from calls.audio.dsp import librosa
from calls.audio.spectra import Floats
from calls.audio.stream import Samples
from calls.audio.writing import Span

FRAMES_A_SECOND = 100
SIZE = 30  # the loudness and 29 cepstra
DEPTH = 5.5  # in natural logarithms, about 24 dB: quieter frames than this tell more of the line than of the voice

_FRAME = 640
_BANDS = 40
_HOP = RATE // FRAMES_A_SECOND
_LOWEST_PITCH_HZ, _HIGHEST_PITCH_HZ = 64, 400


@dataclass(frozen=True, slots=True)
class SpeakerFeatures:
    """In these units the sounds of any one phrase scatter by 1 in every direction."""

    sums: Floats  # one row a piece
    counts: Floats  # of frames, for each piece
    pitches: Floats  # in semitones, for each phrase; NaN where it has none


def extract_features(samples: Samples, phrases: Sequence[Sequence[Span]]) -> SpeakerFeatures:
    """Each phrase is a list of adjoining pieces, taken to be in one voice.

    What varies within a phrase is the words, not the speaker. Dividing by that scatter leaves the speaker standing out.
    """
    sums, counts, pitches = [], [], []
    scatter = np.eye(SIZE)
    for pieces in phrases:
        start = pieces[0][0]
        cepstra, times, pitch = _loud_frames(samples[int(start * RATE) : int(pieces[-1][1] * RATE)])
        pitches.append(pitch)
        for part in np.split(cepstra, np.searchsorted(times, [begins - start for begins, _ in pieces[1:]])):
            sums.append(part.sum(axis=0, dtype=float))
            counts.append(len(part))
        if len(cepstra):
            centred = cepstra - cepstra.mean(axis=0)
            scatter += centred.T @ centred
    whitening = np.linalg.inv(np.linalg.cholesky(scatter / max(sum(counts), 1)))
    return SpeakerFeatures(np.array(sums) @ whitening.T, np.array(counts, float), np.array(pitches))


def _loud_frames(sound: Samples) -> tuple[Floats, Floats, float]:
    """Their cepstra, their times and their pitch."""
    if len(sound) < _FRAME:
        return np.zeros((0, SIZE)), np.zeros(0), np.nan
    signal = sound.astype(np.float32)
    spectra = np.abs(librosa.stft(signal, n_fft=_FRAME, hop_length=_HOP, center=False)) ** 2
    bands = _filters() @ spectra + 1e3
    loudness = np.log(bands[3:].sum(axis=0))  # above any mains hum
    loud = np.flatnonzero(loudness > ndimage.maximum_filter1d(loudness, FRAMES_A_SECOND) - DEPTH)
    cepstra = librosa.feature.mfcc(S=np.log(bands[:, loud]), n_mfcc=SIZE).T
    cepstra[:, 0] = loudness[loud]
    return cepstra, loud / FRAMES_A_SECOND + _FRAME / RATE / 2, _pitch(signal, loud)


def _pitch(signal: Floats, loud: np.ndarray) -> float:
    """The median of the loud, voiced frames. YIN gives every frame a pitch, but only a voice keeps it steady."""
    with np.errstate(invalid="ignore"):  # librosa 1 casts an empty buffer before it fills it
        hertz = librosa.yin(
            signal,
            fmin=_LOWEST_PITCH_HZ,
            fmax=_HIGHEST_PITCH_HZ,
            sr=RATE,
            frame_length=_FRAME,
            hop_length=_HOP,
            center=False,
        )
    semitones = librosa.hz_to_midi(hertz)
    steady = ndimage.maximum_filter1d(semitones, 3) - ndimage.minimum_filter1d(semitones, 3) < 1.5
    voiced = semitones[loud][steady[loud]]
    return float(np.median(voiced)) if len(voiced) > 4 else np.nan


@cache
def _filters() -> Floats:
    """From 100 to 3,800 Hz, so that a wideband recording is judged like a phone call.

    Voices differ most in the upper formants, so the mel scale is stretched to bend at 1,500 Hz instead of 700.
    """
    scale = 700 / 1_500
    return librosa.filters.mel(
        sr=RATE * scale, n_fft=_FRAME, n_mels=_BANDS, fmin=100 * scale, fmax=3_800 * scale, htk=True, norm=None
    )
