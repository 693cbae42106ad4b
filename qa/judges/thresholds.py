"""Moving the point where a question's yes begins, to agree with reviewers."""

from collections.abc import Iterable
from itertools import pairwise

MIN_MARKS = 4
# A margin is in log-odds. With marks on one side only, the cut goes this far past the last of them.
BEYOND_THE_MARKS = 1.0


def fit_cut(marks: Iterable[tuple[float, bool]]) -> float | None:
    """The cut that agrees with the most (margin, reviewer's answer) pairs; of equals, the nearest to the judge's own.

    None where the marks are too few, or where no cut agrees with more of them than the judge's own, which is 0.
    """
    ordered = sorted(marks)
    if len(ordered) < MIN_MARKS:
        return None
    agreed_already = sum((margin > 0) == said_yes for margin, said_yes in ordered)
    agreed = sum(said_yes for _, said_yes in ordered)
    candidates = [(agreed, ordered[0][0] - BEYOND_THE_MARKS)]
    for (margin, said_yes), (following, _) in pairwise([*ordered, (ordered[-1][0] + 2 * BEYOND_THE_MARKS, False)]):
        agreed += -1 if said_yes else 1
        if following > margin:
            candidates.append((agreed, (margin + following) / 2))
    most_agreed, best_cut = max(candidates, key=lambda candidate: (candidate[0], -abs(candidate[1])))
    return best_cut if most_agreed > agreed_already else None
