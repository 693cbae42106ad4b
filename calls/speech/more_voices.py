"""Voices beyond the first two: a recorded notice, a second agent after a transfer, a caller who hands the phone over.

One person's digits or laughter can lie as far from the rest of their speech as another person does. So voices are split
off freely here, and `voice_sides` puts those of one side together again.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from calls.audio.spectra import Floats
from calls.speech.speaker_clustering import MOST_PITCH_ODDS, PITCH_SCATTER, Phrases, cuts, distance

Labels = NDArray[np.intp]

MOST_VOICES = 6
VOICE_SCATTER = 0.15  # the variance of people's voices around a call's average, in each feature
PITCH_SPREAD = 5.0  # semitones, between people
LEAST_GAIN = -3.0  # in log odds, for one more voice: one too many does less harm than one too few
SEEDS_TRIED = 6
ROUNDS = 5
CHANCE_SHARE = 0.5  # of a lone phrase's expected scatter: take it all away, and that phrase is near every voice
CUE_WEIGHT = 2.0  # log odds, for each point of `agent_cues`


def split_voices(phrases: Phrases, cues: Floats, labels: Labels) -> Labels:
    """Each phrase's voice, given the two that were found first and how much like an agent each phrase is worded."""
    model = _Model.of(phrases, cues * CUE_WEIGHT)
    while (new := labels.max() + 1) < MOST_VOICES:
        seeded = (np.where(seed, new, labels) for seed in _seeds(phrases, labels, model))
        best = sorted(seeded, key=model.score, reverse=True)[:SEEDS_TRIED]
        fits = [fit for fit in map(model.refit, best) if len(np.unique(fit[phrases.weights > 0])) > new]
        if not fits or model.score(fit := max(fits, key=model.score)) < model.score(labels) + LEAST_GAIN:
            break
        labels = fit
    return labels


def distances(phrases: Phrases, labels: Labels) -> Floats:
    """Between every two voices. Two people are seldom under 2 apart, and one person's phrases seldom over 2.5."""
    groups = [phrases.weights * (labels == voice) for voice in range(labels.max() + 1)]
    return np.array([[0.0 if one is other else _apart(phrases, one, other) for other in groups] for one in groups])


def _apart(phrases: Phrases, one: Floats, other: Floats) -> float:
    if min(np.count_nonzero(one), np.count_nonzero(other)) > 1:
        return distance(phrases.means, one, other)
    centres = [group @ phrases.means / max(group.sum(), 1e-6) for group in (one, other)]
    chance = sum(phrases.means.shape[1] / max(group.sum(), 1e-6) for group in (one, other))
    return float(np.sqrt(max(np.square(centres[0] - centres[1]).sum() - CHANCE_SHARE * chance, 0)))


def best_path(likelihoods: Floats, costs: Floats) -> Labels:
    """Viterbi, with one row a step and one column a voice. A step's cost is the log odds against any change there."""
    same = np.eye(likelihoods.shape[1], dtype=bool)
    scores, came_from = likelihoods[0], []
    for row, cost in zip(likelihoods[1:], costs[1:], strict=True):
        ways = np.where(same, scores, scores - cost)
        came_from.append(ways.argmax(axis=1))
        scores = ways.max(axis=1) + row
    path = [scores.argmax()]
    for back in reversed(came_from):
        path.append(back[path[-1]])
    return np.array(path[::-1])


def _seeds(phrases: Phrases, labels: Labels, model: "_Model") -> Iterator[NDArray[np.bool_]]:
    """Halves of each voice, and the short runs of phrases that fit their voice worst."""
    for voice in range(labels.max() + 1):
        if np.count_nonzero(own := phrases.weights * (labels == voice)) > 3:
            for cut in cuts(phrases.means - own @ phrases.means / own.sum(), own):
                yield (labels == voice) & (cut if own @ cut < own @ ~cut else ~cut)
    at = np.arange(len(labels))
    misfit = (model.predict(np.full(len(at), -1), 1)[:, 0] - model.predict(labels)[at, labels]) * (phrases.weights > 0)
    for length in (2, 3):
        for first in np.argsort(np.convolve(misfit, np.ones(length))[length - 1 :])[-SEEDS_TRIED:]:
            yield (first <= at) & (at < first + length)


@dataclass(frozen=True, slots=True)
class _Model:
    """Voices scatter around the call's average, and phrases around their voice. Pitch is the last feature."""

    values: Floats
    precisions: Floats
    trusted: Floats  # the precisions of phrases that may shape a voice
    prior: Floats
    costs: Floats
    cues: Floats  # log odds that an agent said it, from the words

    @classmethod
    def of(cls, phrases: Phrases, cues: Floats) -> "_Model":
        voiced, size = ~np.isnan(phrases.pitches), phrases.means.shape[1]
        pitches = np.nan_to_num(phrases.pitches - (np.median(phrases.pitches[voiced]) if voiced.any() else 0))
        precisions = np.column_stack([np.tile(phrases.sounds, (size, 1)).T, voiced / PITCH_SCATTER**2]) + 1e-9
        prior = 1 / np.array([VOICE_SCATTER] * size + [PITCH_SPREAD**2])
        values = np.column_stack([phrases.means, pitches])
        return cls(values, precisions, precisions * (phrases.weights > 0)[:, None], prior, phrases.costs, cues)

    def score(self, labels: Labels) -> float:
        """The log probability of a division, whatever its voices' true means, up to a constant."""
        members = labels == np.arange(labels.max() + 1)[:, None]
        sums, precisions = members @ (self.values * self.trusted), members @ self.trusted + self.prior
        fit = (np.square(sums) / precisions - np.log(precisions / self.prior)).sum() / 2
        fit += _one_role(members @ self.cues).sum()
        return float(fit - self.costs[1:] @ (labels[1:] != labels[:-1]))

    def predict(self, labels: Labels, voices: int = 0) -> Floats:
        """Each phrase's log likelihood in each voice, as fitted without that phrase."""
        columns = []
        for voice in range(voices or labels.max() + 1):
            own = self.trusted * (labels == voice)[:, None]
            precision = own.sum(axis=0) - own + self.prior
            mean = ((own * self.values).sum(axis=0) - own * self.values) / precision
            widening = 1 + self.precisions / precision
            misfit = np.square(self.values - mean) * self.precisions / widening / 2
            misfit[:, -1] = np.minimum(misfit[:, -1], MOST_PITCH_ODDS)
            others = self.cues @ (labels == voice) - self.cues * (labels == voice)
            columns.append(_one_role(others + self.cues) - _one_role(others) - (misfit + np.log(widening) / 2).sum(1))
        return np.column_stack(columns)

    def refit(self, labels: Labels) -> Labels:
        for _ in range(ROUNDS):
            if self.score(better := best_path(self.predict(labels), self.costs)) <= self.score(labels):
                break
            labels = better
        return labels


def _one_role(cues: Floats) -> Floats:
    """The log likelihood of words with these cues, if either an agent or a customer said them all."""
    return np.logaddexp(cues / 2, -cues / 2) - np.log(2)
