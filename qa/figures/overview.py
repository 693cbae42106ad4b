"""The Overview tab, in the same few queries however many results there are."""

from dataclasses import dataclass
from datetime import date, tzinfo
from typing import Any

from django.db.models import Avg, Case, Count, FloatField, Func, IntegerField, Min, OuterRef, Subquery, Sum, When
from django.db.models.functions import Cast, Lower

from core.periods import day_number
from qa.figures.scope import Scope, share
from qa.models.items import MetricKind
from qa.models.results import VERDICTS, Outcome

TOP_QUESTIONS = 10


@dataclass(frozen=True)
class Day:
    date: date
    calls: int
    average_score: float | None
    resolution_rate: float | None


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


def overview(scope: Scope, zone: tzinfo) -> Overview:
    tiles = scope.results().aggregate(
        calls_scored=Count("*"),
        average_score=Avg("score"),
        resolution_rate=_rate(VERDICTS["effective_resolved"]),
        pass_rate=_rate(VERDICTS["effective_passed"]),
        needs_review=Sum(Cast(VERDICTS["needs_review"], IntegerField()), default=0),
    )
    criteria, metrics = _items(scope)
    return Overview(
        tz=str(zone),
        **tiles,
        trend=_trend(scope, zone),
        criteria=criteria,
        metrics=metrics,
        top_questions=top_questions(scope),
    )


def _rate(verdict: Any) -> Avg:
    """The share that is true, among those that are known."""
    return Avg(Cast(verdict, IntegerField()))


def _trend(scope: Scope, zone: tzinfo) -> list[Day]:
    starts = scope.results().values_list("started", flat=True)
    day = day_number("started", zone, starts.order_by("started").first() or 0, starts.order_by("-started").first() or 0)
    days = scope.results().values(day=day).order_by("day")
    rows = days.annotate(
        calls=Count("*"), average_score=Avg("score"), resolution_rate=_rate(VERDICTS["effective_resolved"])
    )
    return [Day(date.fromordinal(row.pop("day")), **row) for row in rows]


def _items(scope: Scope) -> tuple[list[ItemFigures], list[ItemFigures]]:
    """Each sum reads one stretch of an index, which is twice as quick as grouping. A pass always scores 100."""

    def total(aggregate: str, column: str, *passed: bool) -> Subquery:
        outcomes = scope.within(Outcome.objects.filter(item=OuterRef("pk"), passed__in=passed, excluded=False))
        return Subquery(outcomes.values(total=Func(column, function=aggregate, output_field=FloatField())))

    def of_metric(figure: Subquery) -> Case:
        return Case(When(kind__in=MetricKind.values, then=figure))

    criteria: list[ItemFigures] = []
    metrics: list[ItemFigures] = []
    for item in scope.cohort.items.annotate(
        passes=total("COUNT", "item", True),
        fails=total("COUNT", "item", False),
        points_of_fails=of_metric(total("SUM", "score", False)),
        average_value=of_metric(total("AVG", "value", False, True)),
    ):
        calls = int(item.passes + item.fails)
        score = share(100 * item.passes + (item.points_of_fails or 0), calls)
        figures = ItemFigures(
            item.pk, item.name, item.kind, calls, score, item.average_value, share(item.passes, calls)
        )
        (metrics if item.is_metric else criteria).append(figures)
    return criteria, metrics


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
