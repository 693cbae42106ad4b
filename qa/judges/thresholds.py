"""Fitting a question's threshold for yes to reviewers' answers."""

from collections.abc import Iterable
from itertools import pairwise

MIN_LABELS = 4
# A margin is in log-odds. With labels on one side only, the threshold goes this far past the last of them.
ONE_SIDED_OFFSET = 1.0


def fit_threshold(labels: Iterable[tuple[float, bool]]) -> float | None:
    """The threshold that agrees with the most (margin, reviewer's answer) pairs; of equals, the nearest to 0.

    None where the labels are too few, or where no threshold agrees with more of them than the judge's own, which is 0.
    """
    ordered = sorted(labels)
    if len(ordered) < MIN_LABELS:
        return None
    agreed_already = sum((margin > 0) == said_yes for margin, said_yes in ordered)
    agreed = sum(said_yes for _, said_yes in ordered)
    candidates = [(agreed, ordered[0][0] - ONE_SIDED_OFFSET)]
    for (margin, said_yes), (following, _) in pairwise([*ordered, (ordered[-1][0] + 2 * ONE_SIDED_OFFSET, False)]):
        agreed += -1 if said_yes else 1
        if following > margin:
            candidates.append((agreed, (margin + following) / 2))
    most_agreed, best_threshold = max(candidates, key=lambda candidate: (candidate[0], -abs(candidate[1])))
    return best_threshold if most_agreed > agreed_already else None
