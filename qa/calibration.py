"""Fitting a pass threshold to reviewers' marks."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import floor
from typing import NamedTuple

THRESHOLDS = range(101)
MIN_MARKS = 2


class Mark(NamedTuple):
    weighted_score: float
    must_pass_failed: bool
    marked_passed: bool
    lowest_score: float | None = None
    highest_score: float | None = None
    must_pass_open: bool = False

    def agrees_at(self) -> range:
        """The thresholds at which the verdict is the reviewer's. Where there is no verdict yet, it is not."""
        if self.must_pass_failed:
            return range(0) if self.marked_passed else THRESHOLDS
        if self.marked_passed:
            lowest = self.weighted_score if self.lowest_score is None else self.lowest_score
            return range(0) if self.must_pass_open else range(floor(lowest) + 1)
        highest = self.weighted_score if self.highest_score is None else self.highest_score
        return range(floor(highest) + 1, THRESHOLDS.stop)


@dataclass(frozen=True, slots=True)
class Calibration:
    threshold: int
    accuracy: float
    previous_threshold: int
    previous_accuracy: float
    samples: int
    curve: list[float]  # the share of marks that each threshold from 0 to 100 agrees with


def calibrate(marks: Iterable[Mark], current: int) -> Calibration:
    """The threshold that agrees with the most marks; of equals the nearest to `current`, and then the lower."""
    marks = list(marks)
    if len(marks) < MIN_MARKS:
        raise ValueError(f"Mark at least {MIN_MARKS} calls as passed or failed before calibrating")
    changes = [0] * (len(THRESHOLDS) + 1)
    for span in map(Mark.agrees_at, marks):
        changes[span.start] += 1
        changes[span.stop] -= 1
    agreed = list(accumulate(changes[:-1]))
    best = min(THRESHOLDS, key=lambda threshold: (-agreed[threshold], abs(threshold - current)))
    curve = [count / len(marks) for count in agreed]
    return Calibration(best, curve[best], current, curve[current], len(marks), curve)
