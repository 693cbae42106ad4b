"""Which side of the call each of several voices is on: by what it says, whom it answers and whom it sounds like."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from calls.audio.spectra import Floats
from calls.speech.more_voices import Labels

MOST_CUES = 8.0  # log odds: a voice may hold a stray sentence of the other side's
TAKING_TURNS = 1.25  # log odds that a change of voice at a free pause is a change of side
MOST_COST = 1.5  # of a change in mid-sentence, which is mostly a missing full stop
# Log odds that a voice is on the side of the one that sounds most like it, by their distance.
DISTANCES, SAME_SIDE = (1.2, 2.0, 3.0), (7.0, 2.0, 0.5)

# A new person on a side has this much speech, in sounds, and lies this far from those before. A greeting that is read
# out can lie 2.2 from the same agent's other words.
LEAST_FOR_A_PERSON, ANOTHER_PERSON = 12, 2.4


@dataclass(frozen=True, slots=True)
class Division:
    is_agent: NDArray[np.bool_]  # for each voice
    margins: Floats  # for each voice: the log odds against its being moved to the other side


def divide(labels: Labels, costs: Floats, cues: Floats, distances: Floats, sizes: Floats) -> Division:
    """`labels` and `costs` are for each phrase. `cues` is how much like an agent each voice speaks."""
    count = len(cues)
    opposed = np.zeros((count, count))
    changes = np.flatnonzero(np.diff(labels)) + 1
    np.add.at(opposed, (labels[changes - 1], labels[changes]), TAKING_TURNS - np.minimum(costs[changes], MOST_COST))
    by_size = np.argsort(-sizes)
    for rank, voice in enumerate(by_size[1:], 1):
        nearest = min(by_size[:rank], key=lambda larger: distances[voice, larger])
        opposed[voice, nearest] -= np.interp(distances[voice, nearest], DISTANCES, SAME_SIDE)
    ways = np.array(list(product((False, True), repeat=count)))[1:-1]
    scores = ways @ np.clip(cues, -MOST_CUES, MOST_CUES) + ((ways[:, :, None] != ways[:, None, :]) * opposed).sum(
        axis=(1, 2)
    )
    best = ways[scores.argmax()]
    moved = (ways != best) != (ways != best)[:, by_size[:1]]  # swapping both sides moves nobody
    return Division(best, np.array([scores.max() - scores[rows].max(initial=-np.inf) for rows in moved.T]))


def people(labels: Labels, weights: Floats, is_agent: NDArray[np.bool_], distances: Floats) -> Labels:
    """For each phrase, how many people spoke on its side before the one who says it. A person takes over for good."""
    numbers = np.zeros(len(labels), np.intp)
    spoken = {
        voice: np.flatnonzero((labels == voice) & (weights > 0))
        for voice, size in enumerate(np.bincount(labels, weights))
        if size >= LEAST_FOR_A_PERSON
    }
    for voice, at in spoken.items():
        side = [other for other in spoken if other != voice and is_agent[other] == is_agent[voice]]
        # A notice or a menu that nobody answered was no person.
        answers = np.flatnonzero((is_agent[labels[: at[0]]] != is_agent[voice]) & (weights[: at[0]] > 0))
        before = [other for other in side if (answers > spoken[other][0]).any()]
        if before and all(distances[voice, other] >= ANOTHER_PERSON and spoken[other][-1] < at[0] for other in before):
            numbers[at[0] :] += is_agent[labels[at[0] :]] == is_agent[voice]
    return numbers
