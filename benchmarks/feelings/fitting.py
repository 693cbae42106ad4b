"""Logistic regression on sentence vectors. Nothing of the unread part goes in."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.false_alarms import part_of, read_calls
from benchmarks.feelings.rated import Rated
from benchmarks.labelled import EXAMPLES, read_examples
from calls.conversation import Conversation, Role
from faults.sentiment import curve
from qa.judges import feeling

UPSET_FROM, CALM_UP_TO = 2.6, 1.4  # a turn's rating
RATED_WEIGHT, WRITTEN_WEIGHT, ORDINARY_WEIGHT = 2.0, 1.0, 0.25
SENTENCES_OF_A_SOURCE = 1500
PENALTY = 0.25

Sample = tuple[str, bool, float]  # the words, whether they are upset, and their weight


def fit(rated: Iterable[Rated], ordinary: Sequence[Path]) -> int:
    """Writes the head, and returns how many samples it was fitted to."""
    texts, upset, weights = zip(*_rated(rated), *_written(), *_ordinary(ordinary), strict=True)
    vectors = np.stack([feeling.vectors(text).mean(axis=0) for text in texts]).astype(float)
    labels = np.array(upset)

    def loss(head: np.ndarray) -> tuple[float, np.ndarray]:
        scores = vectors @ head[1:] + head[0]
        errors = np.multiply(weights, expit(scores) - labels)
        value = np.dot(weights, np.logaddexp(0, scores) - labels * scores) + PENALTY * head[1:] @ head[1:]
        return value, np.concatenate([[errors.sum()], errors @ vectors + 2 * PENALTY * head[1:]])

    bias, *head = minimize(loss, np.zeros(vectors.shape[1] + 1), jac=True, method="L-BFGS-B").x.round(3).tolist()
    feeling.HEAD.write_text(json.dumps({"bias": bias, "weights": head}) + "\n")
    return len(texts)


def _rated(rated: Iterable[Rated]) -> Iterator[Sample]:
    for name, conversation, ratings in rated:
        for index, rating in ratings.items() if part_of(name) == "tuning" else ():
            if not CALM_UP_TO < rating < UPSET_FROM:
                yield conversation.turns[index].text, rating >= UPSET_FROM, RATED_WEIGHT


def _written() -> Iterator[Sample]:
    """Sentences that a language model wrote for this, one a line."""
    for name in ("upset", "calm"):
        lines = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").splitlines()
        yield from ((line, name == "upset", WRITTEN_WEIGHT) for line in lines)


def _ordinary(folders: Sequence[Path]) -> Iterator[Sample]:
    """What customers say in calls where the word lists hear no complaint. It is taken to be calm."""
    calls: dict[str, list[Conversation]] = defaultdict(list)
    calls["examples"] = [example.call for example in read_examples(EXAMPLES / "tuning") if not example.faults]
    for source, name, conversation in (item for folder in folders for item in read_calls(folder)):
        calls[source] += [conversation] * (part_of(name) == "tuning")
    for conversations in calls.values():
        calm = (each for each in conversations if each.language == "en" and all(p.value >= 0 for p in curve(each)))
        said = {piece for each in calm for turn in each.turns_of(Role.CUSTOMER) for piece in feeling.pieces(turn.text)}
        sample = sorted(said, key=lambda piece: (crc32(piece.encode()), piece))[:SENTENCES_OF_A_SOURCE]
        yield from ((piece, False, ORDINARY_WEIGHT) for piece in sample)
