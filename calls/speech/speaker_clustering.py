"""The best division of a call's speech between two voices, and how far it can be trusted.

A phrase is always compared with voices that were fitted without it. Otherwise any division would confirm itself.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from calls.audio.spectra import Floats
from calls.speech.speaker_features import FRAMES_A_SECOND, SIZE, SpeakerFeatures

Sides = NDArray[np.bool_]

FRAMES_A_SOUND = 15  # neighbouring frames repeat each other; this many count as one observation
MOST_SOUNDS = 10  # a longer phrase adds little, since its mood and distance from the microphone stay the same
TAILS = 100  # Student's degrees of freedom: a cough or a shout must not earn a voice of its own
PITCH_SCATTER = 3.0  # semitones, between one speaker's phrases
MOST_PITCH_ODDS = 6.0  # a pitch can be misread by an octave
PITCH_RANGE = 5.0  # semitones from a speaker's usual pitch, within which pitch has no say in the clustering
DIRECTIONS = 3
ROUNDS = 8
PRIOR = 1.0  # sounds' worth of the call's average in each voice, so that a voice with one phrase has a mean

# Evidence for a second speaker: below the first it is one voice, and confidence runs from 0 to 1 between the others.
ONE_VOICE, UNSURE, SURE = 2.0, 3.0, 10.0
TOO_LITTLE_S, ENOUGH_S = 6, 16  # of speech: a handful of phrases falls into two clean groups by chance
DISPUTE_COST = 30  # of evidence, were all of the speech in dispute
RIVAL_REACH = 4.0  # in log odds: how far behind the best division a rival still has a say


@dataclass(frozen=True, slots=True)
class Phrases:
    """One row a phrase."""

    firsts: NDArray[np.intp]  # its first piece
    counts: Floats  # of frames
    middle: Floats  # the call's average, which has been taken from the means
    means: Floats
    pitches: Floats
    sounds: Floats  # how many independent observations it is worth
    weights: Floats  # the same, or 0 for one that must not shape a voice
    costs: Floats

    @classmethod
    def of(cls, features: SpeakerFeatures, phrase_of: NDArray[np.intp], costs: Floats, trusted: Sides) -> "Phrases":
        firsts = np.flatnonzero(np.diff(phrase_of, prepend=-1))
        counts = np.add.reduceat(features.counts, firsts)
        means = np.add.reduceat(features.sums, firsts) / np.maximum(counts, 1)[:, None]
        sounds = 1 / (FRAMES_A_SOUND / np.maximum(counts, 1e-6) + 1 / MOST_SOUNDS)
        weights = sounds * (trusted[firsts] & (counts > 0))
        middle = weights @ means / max(weights.sum(), 1e-6)
        return cls(firsts, counts, middle, means - middle, features.pitches, sounds, weights, costs[firsts])


def cluster_speakers(
    features: SpeakerFeatures, phrase_of: NDArray[np.intp], costs: Floats, trusted: Sides
) -> tuple[Sides, float]:
    """Each piece's side, and the confidence. `costs` is the log odds against a change of voice before each piece."""
    phrases = Phrases.of(features, phrase_of, costs, trusted)
    means, pitches, weights, counts = phrases.means, phrases.pitches, phrases.weights, phrases.counts
    if np.count_nonzero(weights) < 2:
        return np.zeros(len(costs), bool), 0.0
    fits = [_refit(means, pitches, phrases.sounds, weights, phrases.costs, start) for start in cuts(means, weights)]
    _, sides = max(fits, key=lambda fit: fit[0])
    evidence = _evidence(means, weights, sides, pitches)
    if evidence < ONE_VOICE and min(weights @ sides, weights @ ~sides) > MOST_SOUNDS:
        return np.zeros(len(costs), bool), 0.0
    first, second = (voice[phrase_of] for voice in _voices(means, weights, sides))
    offsets = features.sums - features.counts[:, None] * (phrases.middle + (first + second) / 2)
    odds = (offsets * (second - first)).sum(axis=1) / FRAMES_A_SOUND
    odds += _pitch_odds(pitches, weights, sides)[phrase_of] * features.counts / np.maximum(counts, 1)[phrase_of]
    path = _best_path(odds, costs)
    evidence -= DISPUTE_COST * _disputed_share(fits, sides, weights)
    enough = np.interp(counts.sum() / FRAMES_A_SECOND, (TOO_LITTLE_S, ENOUGH_S), (0, 1))
    confidence = min(np.interp(evidence, (UNSURE, SURE), (0, 1)), enough) if path.any() and not path.all() else 0.0
    return path, round(float(confidence), 2)


def cuts(means: Floats, weights: Floats) -> Iterator[Sides]:
    """Cuts across the directions in which the phrases differ most."""
    directions = np.linalg.eigh((means.T * weights) @ means)[1][:, -DIRECTIONS:]
    for place in (means @ directions).T:
        for cut in (0, *np.percentile(place[weights > 0], (25, 50, 75))):
            yield place > cut


def _refit(
    means: Floats, pitches: Floats, sounds: Floats, weights: Floats, costs: Floats, sides: Sides
) -> tuple[float, Sides]:
    best = (-np.inf, sides)
    for _ in range(ROUNDS):
        first, second = (
            -(TAILS + SIZE) / 2 * np.log1p(sounds * np.square(means - voice).sum(axis=1) / TAILS) - pitch_cost
            for voice, pitch_cost in zip(
                _voices(means, weights, sides), _pitch_costs(pitches, weights, sides), strict=True
            )
        )
        score = np.where(sides, second, first)[weights > 0].sum() - costs[1:] @ (sides[1:] != sides[:-1])
        if score <= best[0]:
            break
        best, sides = (score, sides), _best_path(second - first, costs)
    return best


def _voices(means: Floats, weights: Floats, sides: Sides) -> Iterator[Floats]:
    """For each side: its voice as every phrase sees it, which is the mean of that side's other phrases."""
    for side in (~sides, sides):
        own = weights * side
        yield (own @ means - own[:, None] * means) / (own.sum() - own + PRIOR)[:, None]


def _pitch_costs(pitches: Floats, weights: Floats, sides: Sides) -> Iterator[Floats]:
    """For each side: the log odds against each phrase, where its pitch lies outside that side's range.

    In a short call, timbre alone leaves the right division nearly tied with one that puts a man and a woman together.
    """
    voiced = ~np.isnan(pitches)
    weights, known = weights * voiced, np.nan_to_num(pitches)
    centred = known - weights @ known / max(weights.sum(), 1e-6)
    for usual in _voices(centred[:, None], weights, sides):
        beyond = np.maximum(np.abs(centred - usual[:, 0]) - PITCH_RANGE, 0) * voiced
        yield np.minimum(np.square(beyond / PITCH_SCATTER) / 2, MOST_PITCH_ODDS)


def _usual_pitches(pitches: Floats, weights: Floats, sides: Sides) -> list[float]:
    heard = [pitches[side & (weights > 0) & ~np.isnan(pitches)] for side in (~sides, sides)]
    return [float(np.median(side)) for side in heard] if all(map(len, heard)) else [0.0, 0.0]


def _pitch_odds(pitches: Floats, weights: Floats, sides: Sides) -> Floats:
    """For each phrase. It decides a lone word, whose timbre says more about its vowel than about its speaker."""
    first, second = _usual_pitches(pitches, weights, sides)
    odds = (pitches - (first + second) / 2) * (second - first) / PITCH_SCATTER**2
    return np.clip(np.nan_to_num(odds), -MOST_PITCH_ODDS, MOST_PITCH_ODDS)


def _evidence(means: Floats, weights: Floats, sides: Sides, pitches: Floats) -> float:
    """That the sides are two people, and cleanly divided.

    One person's phrases also fall into groups, such as digits and sentences. But those groups lie nearer together,
    share a pitch and seldom take turns. The scales were set on phone calls, and on their sides heard alone.
    """
    groups = [weights * side for side in (~sides, sides)]
    if min(map(np.count_nonzero, groups)) < 2:
        return 0.0
    apart = (distance(means, *groups) - 1.3) * np.sqrt(min(groups[0].sum(), groups[1].sum(), 25))
    turn_taking = min(int(np.diff(sides[weights > 0]).sum()), 8)
    semitones = np.ptp(_usual_pitches(pitches, weights, sides))
    first, second = _voices(means, weights, sides)
    margins = np.abs(((means - (first + second) / 2) * (second - first)).sum(axis=1)) * weights
    ambiguous_share = np.average(expit(-margins), weights=weights)
    return float(apart + 0.35 * turn_taking + 0.6 * np.clip(semitones - 4, 0, 4) - 15 * ambiguous_share)


def _disputed_share(fits: list[tuple[float, Sides]], sides: Sides, weights: Floats) -> float:
    """How much of the speech other starts gave to the other voice. Where they disagree, the best is often wrong too."""
    shares = np.array([np.average(rival != sides, weights=weights) for _, rival in fits])
    return float(np.minimum(shares, 1 - shares) @ softmax([score / RIVAL_REACH for score, _ in fits]))


def distance(means: Floats, first: Floats, second: Floats) -> float:
    """Between two groups' centres. No phrase is multiplied by itself, so chance scatter adds nothing."""
    lengths = np.square(means).sum(axis=1)
    squared = -2 * (first @ means) @ (second @ means) / (first.sum() * second.sum())
    for group in (first, second):
        squared += (np.square(group @ means).sum() - group**2 @ lengths) / (group.sum() ** 2 - group @ group)
    return float(np.sqrt(max(squared, 0)))


def _best_path(odds: Floats, costs: Floats) -> Sides:
    """Viterbi for two states, where only the lead of one over the other needs keeping."""
    leads, lead = [], 0.0
    for evidence, cost in zip(odds.tolist(), costs.tolist(), strict=True):
        lead = (min(max(lead, -cost), cost) if cost >= 0 else min(max(-lead, cost), -cost)) + evidence
        leads.append(lead)
    path = [lead > 0]
    for lead, cost in zip(leads[-2::-1], costs[:0:-1].tolist(), strict=True):
        path.append(lead > (-cost if path[-1] else cost))
    return np.array(path[::-1])
