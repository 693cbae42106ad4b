"""Frames, powers and spectra, a block at a time, so that memory does not grow with the call."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from calls.audio.dsp import librosa

Floats = NDArray[np.floating]

_BLOCK = 500_000  # samples


def frames(samples: NDArray, size: int, hop: int) -> Iterator[Floats]:
    """Blocks of (frames, size). A last frame that would be incomplete is left out."""
    if len(samples) < size:
        yield np.zeros((0, size), np.float32)
        return
    view = librosa.util.frame(samples, frame_length=size, hop_length=hop, axis=0)
    count = _BLOCK // size + 1
    for at in range(0, len(view), count):
        yield view[at : at + count].astype(np.float32)


def frame_powers(samples: NDArray, size: int) -> Floats:
    return np.concatenate([np.einsum("ij,ij->i", block, block) / size for block in frames(samples, size, size)])


def power_spectra(block: Floats) -> Floats:
    """Scaled so that a frame's bins add up to its power."""
    count, size = block.shape
    if not count:
        return np.zeros((0, size // 2 + 1), np.float32)
    window = librosa.filters.get_window("hann", size).astype(np.float32)
    spectra = librosa.stft(block.ravel(), n_fft=size, hop_length=size, window=window, center=False)
    return np.abs(spectra.T) ** 2 * (2 / (size * (window @ window)))


def decibels(ratio: Floats) -> Floats:
    return librosa.power_to_db(ratio, amin=1e-12, top_db=None)


def runs(flags: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The start and the end of each run of True, as rows."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
