"""What every page leads with: the cohort's verdicts and weighted scores, summed over some results."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, QuerySet, Sum

from calls.models import Call
from core.names import name_key
from qa.differences import Estimate, Sample, estimate
from qa.figures.scope import share
from qa.models import Cohort, Result
from qa.models.results import VERDICTS

SUMS = {
    "calls": Count("*"),
    "weighed": Count("weighted_score"),
    "points": Sum("weighted_score", default=0),
    "squares": Sum(F("weighted_score") * F("weighted_score"), default=0),
}


@dataclass(frozen=True)
class Headline:
    calls: int = 0
    judged: int = 0  # have a verdict
    passes: int = 0
    weighed: int = 0  # have a weighted score
    points: float = 0
    squares: float = 0

    def __add__(self, other: "Headline") -> "Headline":
        return Headline(*map(sum, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def pass_rate(self) -> float | None:
        return share(self.passes, self.judged)

    @property
    def weighted_score(self) -> float | None:
        return share(self.points, self.weighed)

    @property
    def pass_rate_estimate(self) -> Estimate:
        return estimate(Sample(self.judged, self.passes))

    @property
    def weighted_score_estimate(self) -> Estimate:
        """A few equal scores have no spread, which is not to say that the next would be the same."""
        found = estimate(Sample(self.weighed, self.points, self.squares))
        return found if (found.high or 0) - (found.low or 0) > 0.001 else Estimate(found.value)


def results_of(calls: QuerySet[Call], cohort: int | None = None) -> QuerySet[Any]:
    """In that cohort, or in any."""
    cohorts: Any = Cohort.objects.values("pk") if cohort is None else [cohort]  # so that `result_figures` serves
    results = Result.objects.filter(cohort__in=cohorts, excluded=False)
    return results.filter(call__in=calls.order_by().values("pk")) if calls.query.has_filters() else results


def headline(results: QuerySet[Any]) -> Headline:
    return headlines(results).get((), Headline())


def headlines(results: QuerySet[Any], *columns: Any) -> dict[tuple[Any, ...], Headline]:
    """For each value of the columns. Grouping by the verdict works it out once, and leaves less to sort."""
    found: dict[tuple[Any, ...], Headline] = defaultdict(Headline)
    rows = results.order_by().annotate(verdict=VERDICTS["effective_passed"]).values_list(*columns, "verdict")
    for *values, passed, calls, weighed, points, squares in rows.annotate(**SUMS):
        found[tuple(values)] += Headline(
            calls, calls * (passed is not None), calls * bool(passed), weighed, points, squares
        )
    return dict(found)


def by_agent(results: QuerySet[Any]) -> dict[str, Headline]:
    """Under the `name_key` of the agent's name."""
    found: dict[str, Headline] = defaultdict(Headline)
    for (name,), figures in headlines(results, "call__agent").items():
        found[name_key(name)] += figures
    return dict(found)
