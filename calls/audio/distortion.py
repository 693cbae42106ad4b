"""Where the voice itself was damaged: peaks cut flat, and holes in the middle of speech."""

from collections.abc import Iterator, Sequence

import numpy as np

from calls.audio.decode import RATE
from calls.audio.spectra import Floats, frame_powers, runs
from calls.audio.stream import Samples
from calls.audio.writing import Span

CLIPPING_WINDOW = 60  # seconds: one loud word is no fault, and a bad minute in a long call is not averaged away
_FULL_SCALE = 32_000  # just under the largest value of µ-law and A-law

_STEP = RATE // 500  # 2 ms
_EDGE = 5  # steps on each side of a hole
_HOLE_SECONDS = (0.018, 1.0)


def clipping(samples: Samples, regions: Sequence[Span]) -> Floats:
    """For each second that clips, the share of clipped samples in the minute around it; NaN for the others."""
    ceiling = _ceiling(samples, regions)
    seconds = (samples[at : at + RATE] for at in range(0, len(samples), RATE))
    clipped = np.array([np.count_nonzero((second >= ceiling) | (second <= -ceiling)) for second in seconds])
    width = min(CLIPPING_WINDOW, len(clipped))
    totals = np.convolve(clipped, np.ones(width), "valid")
    around = totals[np.clip(np.arange(len(clipped)) - width // 2, 0, len(totals) - 1)]
    return np.where(clipped > 0, around / (width * RATE), np.nan)


def _ceiling(samples: Samples, regions: Sequence[Span]) -> int:
    """The level at which the speech was cut flat: full scale, unless it was clipped first and turned down later.

    Speech has ever fewer samples towards its peak, so a pile of them near the peak marks a ceiling.
    """
    counts = np.zeros(32_769)
    for start, end in regions:
        found = np.bincount(np.abs(samples[int(start * RATE) : int(end * RATE)], dtype=np.int32))
        counts[: len(found)] += found
    louder = np.cumsum(counts[::-1])[::-1]
    peak = int(np.count_nonzero(louder > 5))  # a click or two is not the peak
    if peak < 1_000:
        return _FULL_SCALE
    # Each band is 8% wide, which holds at least one step of µ-law. Resampling and codecs overshoot the ceiling.
    for top in np.geomspace(min(peak * 1.02, 32_768), peak / 1.6, 25):
        edges = (top * 0.92 ** np.arange(4)).astype(int)
        pile, *below = np.diff(louder[edges])
        if pile > 50 and pile > 2 * max(below) and louder[edges[0]] < pile:
            return min(int(edges[1]), _FULL_SCALE)
    return _FULL_SCALE


def dropouts(samples: Samples, regions: Sequence[Span], speech_power: float) -> Iterator[Span]:
    """Holes where a loud voice stops dead and comes back at once. A gate or a pause fades out first."""
    power = frame_powers(samples, _STEP) / speech_power
    shortest, longest = (round(seconds * RATE / _STEP) for seconds in _HOLE_SECONDS)
    starts, ends = np.array(regions, float).reshape(-1, 2).T
    for first, last in runs(power < 1 / 500).tolist():
        if not shortest <= last - first <= longest or first < _EDGE or last + _EDGE > len(power):
            continue
        start, end = first * _STEP / RATE, last * _STEP / RATE
        before, after = power[first - _EDGE : first].mean(), power[last : last + _EDGE].mean()
        if _is_cut(before, power[first:last], after) and np.any((starts < end + 0.1) & (ends > start - 0.1)):
            yield start, end


def _is_cut(before: float, hole: Floats, after: float) -> bool:
    """Powers are against the speech. A codec smears sound into a hole, and then only loud edges prove a cut."""
    # A gated consonant or a synthetic sentence can end quite sharply, so a hole as long as those needs louder edges.
    edge = 1 / 30 if len(hole) * _STEP < RATE / 10 else 1 / 10
    if min(before, after) > 6 * edge:
        return bool(np.median(hole) < min(before, after) / 1_000)
    return bool(before > edge and after > edge / 3 and hole[1:-1].max() < 1 / 20_000)
