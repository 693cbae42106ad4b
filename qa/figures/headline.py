"""What every page leads with: the cohort's verdicts and weighted scores, summed over some results."""

from collections import defaultdict
from dataclasses import astuple, dataclass
from typing import Any

from django.db.models import Count, F, IntegerField, QuerySet, Sum
from django.db.models.functions import Cast

from calls.models import Call
from core.names import name_key
from qa.differences import Estimate, Sample, estimate
from qa.figures.scope import share
from qa.models import Cohort, Result
from qa.models.results import VERDICTS

SUMS = {
    "calls": Count("*"),
    "judged": Count(VERDICTS["effective_passed"]),
    "passes": Sum(Cast(VERDICTS["effective_passed"], IntegerField()), default=0),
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
        return Headline(*map(sum, zip(astuple(self), astuple(other), strict=True)))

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
        return estimate(Sample(self.weighed, self.points, self.squares))


def results_of(calls: QuerySet[Call], cohort: int | None = None) -> QuerySet[Any]:
    """In that cohort, or in any."""
    cohorts = Cohort.objects.values("pk") if cohort is None else [cohort]  # so that `result_figures` serves
    results = Result.objects.filter(cohort__in=cohorts, excluded=False)
    return results.filter(call__in=calls.order_by().values("pk")) if calls.query.has_filters() else results


def headline(results: QuerySet[Any]) -> Headline:
    return Headline(**results.aggregate(**SUMS))


def headlines(results: QuerySet[Any], *columns: Any) -> dict[tuple[Any, ...], Headline]:
    """For each value of the columns."""
    rows = results.order_by().values_list(*columns).annotate(**SUMS)
    return {row[: len(columns)]: Headline(*row[len(columns) :]) for row in rows}


def by_agent(results: QuerySet[Any]) -> dict[str, Headline]:
    """Under the `name_key` of the agent's name."""
    found: dict[str, Headline] = defaultdict(Headline)
    for (name,), figures in headlines(results, "call__agent").items():
        found[name_key(name)] += figures
    return dict(found)
