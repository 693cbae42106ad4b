"""How often reviewers agree with each detector."""

from dataclasses import dataclass, field
from datetime import date

from django.db.models import Count, QuerySet

from core.periods import by_period
from faults.intervals import wilson
from faults.models import Fault, Verdict
from rubrics.spec import FAULT_CODES

TREND_PERIODS = 12


@dataclass(kw_only=True)
class Tally:
    confirmed: int = 0
    false_positives: int = 0

    @property
    def judged(self) -> int:
        return self.confirmed + self.false_positives

    @property
    def rate(self) -> float | None:
        return self.false_positives / self.judged if self.judged else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson(self.false_positives, self.judged)

    def add(self, verdict: str, count: int) -> None:
        if verdict == Verdict.CONFIRMED:
            self.confirmed += count
        else:
            self.false_positives += count


@dataclass
class Period(Tally):
    first_day: date


@dataclass
class Precision(Tally):
    code: str
    unjudged: int = 0
    misses: int = 0
    trend: list[Period] = field(default_factory=list)
    no_longer_raised: Tally = field(default_factory=Tally)

    @property
    def raised(self) -> int:
        return self.judged + self.unjudged


def precision(faults: QuerySet[Fault]) -> list[Precision]:
    """A row a code. A fault that grading no longer raises is counted apart, so quieting a detector shows at once."""
    gone = faults.filter(current=False, verdict__in=Verdict.values).order_by()
    faults = faults.filter(current=True).order_by()
    days, judged = by_period(faults.filter(verdict__in=Verdict.values), TREND_PERIODS)
    rows = {code: Precision(code, trend=[Period(day) for day in days]) for code in FAULT_CODES}
    for code, count in faults.filter(verdict="").values_list("code").annotate(Count("id")):
        rows[code].unjudged = count
    groups = judged.values_list("code", "period", "verdict", "added").annotate(Count("id"))
    for code, period, verdict, added, count in groups:
        if added:
            rows[code].misses += count
        else:
            rows[code].add(verdict, count)
            rows[code].trend[period].add(verdict, count)
    for code, verdict, count in gone.values_list("code", "verdict").annotate(Count("id")):
        rows[code].no_longer_raised.add(verdict, count)
    return list(rows.values())


def noisiest_rubrics(faults: QuerySet[Fault]) -> dict[str, int]:
    """For each code with false positives, the id of the rubric that raised most of them."""
    dismissed = faults.filter(current=True, verdict=Verdict.FALSE_POSITIVE)
    counts = dismissed.values_list("code", "rubric_version__rubric").annotate(count=Count("id")).order_by("count")
    return {code: rubric_id for code, rubric_id, _ in counts}
