"""The Overview tab, in the same few queries however many results there are."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, tzinfo
from typing import Any

from django.db.models import Avg, Case, Count, F, FloatField, Func, IntegerField, Min, OuterRef, Q, Subquery, Sum, When
from django.db.models.functions import Cast, Lower

from core.periods import day_number
from qa.evaluation.items import SECTION
from qa.figures.chosen import Chosen
from qa.figures.scope import Scope, share
from qa.models.items import MetricKind
from qa.models.results import VERDICTS, Outcome

TOP_QUESTIONS = 10
_MEANS: dict[str, Any] = {
    "average_score": F("score"),
    "average_weighted_score": F("weighted_score"),
    "resolution_rate": Cast(VERDICTS["effective_resolved"], IntegerField()),
    "pass_rate": Cast(VERDICTS["effective_passed"], IntegerField()),
}
_SUMS = {
    "calls": Count("*"),
    "to_review": Sum(Cast(VERDICTS["needs_review"], IntegerField())),
    **{f"{name}_total": Sum(value) for name, value in _MEANS.items()},
    **{f"{name}_count": Count(value) for name, value in _MEANS.items()},
}


@dataclass(frozen=True)
class Day:
    date: date
    calls: int
    average_score: float | None
    resolution_rate: float | None
    pass_rate: float | None = None
    average_weighted_score: float | None = None


@dataclass(frozen=True)
class ItemFigures:
    id: int
    name: str
    kind: str
    calls: int  # where it applied
    average_score: float | None
    average_value: float | None
    pass_rate: float | None


@dataclass(frozen=True)
class TopQuestion:
    id: int
    question: str
    count: int
    resolution_rate: float | None


@dataclass(frozen=True)
class Overview:
    tz: str
    calls_scored: int
    average_score: float | None
    resolution_rate: float | None
    pass_rate: float | None
    needs_review: int
    trend: list[Day]
    criteria: list[ItemFigures]
    metrics: list[ItemFigures]
    top_questions: list[TopQuestion]
    average_weighted_score: float | None = None
    without_verdict: int = 0


def overview(scope: Scope, zone: tzinfo) -> Overview:
    days = _daily_sums(scope, zone)
    whole = {name: sum(day[name] or 0 for day in days) for name in _SUMS}
    criteria, metrics = _items(scope)
    return Overview(
        tz=str(zone),
        calls_scored=whole["calls"],
        needs_review=whole["to_review"],
        without_verdict=whole["calls"] - whole["pass_rate_count"],
        **_means(whole),
        trend=[Day(date.fromordinal(day["day"]), day["calls"], **_means(day)) for day in days],
        criteria=criteria,
        metrics=metrics,
        top_questions=top_questions(scope),
    )


def _daily_sums(scope: Scope, zone: tzinfo) -> list[dict[str, Any]]:
    """The tiles are the days' sums, so the results are read once."""
    starts = scope.narrowed(Chosen()).results().values_list("started", flat=True)
    day = day_number("started", zone, starts.order_by("started").first() or 0, starts.order_by("-started").first() or 0)
    return list(scope.results().values(day=day).order_by("day").annotate(**_SUMS))


def _means(sums: dict[str, Any]) -> dict[str, Any]:
    return {name: share(sums[f"{name}_total"] or 0, sums[f"{name}_count"]) for name in _MEANS}


def _rate(verdict: Any) -> Avg:
    """The share that is true, among those that are known."""
    return Avg(Cast(verdict, IntegerField()))


def _items(scope: Scope) -> tuple[list[ItemFigures], list[ItemFigures]]:
    criteria: list[ItemFigures] = []
    metrics: list[ItemFigures] = []
    for item, passes, fails, points_of_fails, value in (
        _chosen_sums(scope) if scope.goes_by_call else _whole_sums(scope)
    ):
        calls = int(passes + fails)
        score = share(100 * passes + (points_of_fails or 0), calls)  # a pass always scores 100
        figures = ItemFigures(item.pk, item.name, item.kind, calls, score, value, share(passes, calls))
        (metrics if item.is_metric else criteria).append(figures)
    return criteria, metrics


def _whole_sums(scope: Scope) -> Iterable[tuple[Any, ...]]:
    """Each sum reads one stretch of an index, which is twice as quick as grouping."""

    def total(aggregate: str, column: str, *passed: bool) -> Subquery:
        outcomes = scope.within(Outcome.objects.filter(item=OuterRef("pk"), passed__in=passed, excluded=False))
        return Subquery(outcomes.values(total=Func(column, function=aggregate, output_field=FloatField())))

    def of_metric(figure: Subquery) -> Case:
        return Case(When(kind__in=MetricKind.values, then=figure))

    items = scope.cohort.items.exclude(kind=SECTION).annotate(
        passes=total("COUNT", "item", True),
        fails=total("COUNT", "item", False),
        points_of_fails=of_metric(total("SUM", "score", False)),
        average_value=of_metric(total("AVG", "value", False, True)),
    )
    return [(item, item.passes, item.fails, item.points_of_fails, item.average_value) for item in items]


def _chosen_sums(scope: Scope) -> Iterable[tuple[Any, ...]]:
    counted = scope.outcomes().exclude(passed=None).values_list("item")
    rows = counted.annotate(
        passes=Count("pk", filter=Q(passed=True)),
        fails=Count("pk", filter=Q(passed=False)),
        points_of_fails=Sum("score", filter=Q(passed=False)),
        average_value=Avg("value"),
    )
    sums = {item: figures for item, *figures in rows}
    return [(item, *sums.get(item.pk, (0, 0, 0, None))) for item in scope.cohort.items.exclude(kind=SECTION)]


def top_questions(scope: Scope) -> list[TopQuestion]:
    grouped = scope.askings().values("topic").annotate(calls=Count("*"))
    commonest = grouped.filter(topic__isnull=False).order_by("-calls", "topic").values("topic")[:TOP_QUESTIONS]
    figures = grouped.filter(topic__in=commonest).annotate(resolved=_rate("effective_resolved"))
    rows = list(figures.order_by("-calls", "topic"))
    texts = wordings(scope, [row["topic"] for row in rows])
    return [
        TopQuestion(row["topic"], text, row["calls"], row["resolved"])
        for row in rows
        if (text := texts.get(row["topic"]))
    ]


def wordings(scope: Scope, topics: list[int]) -> dict[int, str | None]:
    """Each topic's commonest wording among the calls that the viewer may see; of equals, the first."""
    alike = scope.askings().filter(topic=OuterRef("pk")).values(words=Lower("text"))
    counted = alike.annotate(calls=Count("*"), first=Min("pk"), wording=Min("text"))
    commonest = Subquery(counted.order_by("-calls", "first").values("wording")[:1])
    return dict(scope.cohort.topics.filter(pk__in=topics).values_list("pk", commonest))
