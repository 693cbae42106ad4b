"""A backtest's figures, added up call by call so that their size does not grow with the number of calls."""

from dataclasses import dataclass, field
from typing import Any

from faults.models import Verdict
from rubrics.spec import FAULT_CODES
from workflows.authoring.replay import Kind, Outcome

BANDS = ((0, 49), (50, 69), (70, 79), (80, 89), (90, 99), (100, 100))


def _count(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1


def _average(scores: dict[str, int]) -> float | None:
    total = sum(int(score) * calls for score, calls in scores.items())
    return round(total / sum(scores.values()), 2) if scores else None


def _within(scores: dict[str, int], low: int, high: int) -> int:
    return sum(calls for score, calls in scores.items() if low <= int(score) <= high)


@dataclass
class Tally:
    calls: int = 0
    calls_changed: int = 0
    # By fault code.
    gained: dict[str, int] = field(default_factory=dict)
    lost: dict[str, int] = field(default_factory=dict)
    changed: dict[str, int] = field(default_factory=dict)
    confirmed_lost: dict[str, int] = field(default_factory=dict)
    cured: dict[str, int] = field(default_factory=dict)
    # Calls by health score. Keys are text, as JSON's are.
    before: dict[str, int] = field(default_factory=dict)
    after: dict[str, int] = field(default_factory=dict)

    def add(self, outcome: Outcome) -> None:
        self.calls += 1
        self.calls_changed += outcome.differs
        for scores, score in ((self.before, outcome.before), (self.after, outcome.after)):
            if score is not None:
                _count(scores, str(score))
        by_kind = {Kind.GAINED: self.gained, Kind.LOST: self.lost, Kind.CHANGED: self.changed}
        for change in outcome.changes:
            _count(by_kind[change.kind], change.code)
            if change.silenced and change.verdict:
                _count(self.confirmed_lost if change.verdict == Verdict.CONFIRMED else self.cured, change.code)

    def as_json(self) -> dict[str, Any]:
        return {
            "calls": self.calls,
            "gained": self.gained,
            "lost": self.lost,
            "severityChanged": self.changed,
            "callsChanged": self.calls_changed,
            "confirmedLost": sum(self.confirmed_lost.values()),
            "falsePositivesCured": sum(self.cured.values()),
            "averageScoreBefore": _average(self.before),
            "averageScoreAfter": _average(self.after),
        }

    def by_code(self) -> list[tuple[str, list[int]]]:
        """For each code that moves: gained, lost, changed in severity, confirmed lost and false positives cured."""
        columns = (self.gained, self.lost, self.changed, self.confirmed_lost, self.cured)
        rows = ((code, [column.get(code, 0) for column in columns]) for code in FAULT_CODES)
        return [(code, counts) for code, counts in rows if any(counts)]

    def by_band(self) -> list[tuple[str, int, int]]:
        """Each band of scores, best first, with its calls before and after."""
        return [
            (
                f"{low}–{high}" if low < high else str(low),
                _within(self.before, low, high),
                _within(self.after, low, high),
            )
            for low, high in reversed(BANDS)
        ]
