"""A cohort's week on one page: the table of agents by question, the trend and the top causes."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import dropwhile
from urllib.parse import urlencode

from django.db.models import BigIntegerField, ExpressionWrapper
from django.urls import reverse
from django.utils import timezone

from calls.models import Call
from core.periods import day_number, midnight
from faults import causes
from faults.causes import CALL_KINDS, Cause, Title
from qa.causes import CRITERIA
from qa.figures.chosen import ALL, RANDOM, Chosen
from qa.figures.headline import Headline, headlines
from qa.figures.scope import Scope, share
from qa.models import Cohort
from qa.team.table import Table, agents_by_question
from qa.team.weeks import WEEK, monday_of
from workflows.causes import Period

TREND_WEEKS = 8
TOP_CAUSES = 5


@dataclass(frozen=True)
class Week:
    monday: date
    all: Headline
    random: Headline


@dataclass(frozen=True)
class TopCause:
    key: str
    title: Title
    calls: int
    share: float | None  # of the cohort's calls of the week
    url: str

    @property
    def name(self) -> str:
        """A criterion's subject is the cohort, which the report has named already."""
        return self.title.name if self.key.startswith(CRITERIA.name) else str(self.title)


@dataclass(frozen=True)
class WeeklyReport:
    cohort: Cohort
    period: Period
    table: Table
    trend: list[Week]  # oldest first, up to this one
    causes: list[TopCause]

    @property
    def this_week(self) -> Week:
        return self.trend[-1]

    @property
    def week_before(self) -> Week:
        return self.trend[-2]

    @property
    def weeks_shown(self) -> list[Week]:
        """From the first that has a call."""
        return list(dropwhile(lambda week: not week.all.calls, self.trend)) or [self.this_week]

    @property
    def has_random_sample(self) -> bool:
        return any(week.random.calls for week in self.trend)

    @property
    def url(self) -> str:
        return f"{reverse('weekly-report')}?{urlencode({'cohort': self.cohort.pk, 'week': self.period.since})}"


def weekly_report(scope: Scope, day: date) -> WeeklyReport:
    """Of the week that has this day."""
    period = Period.ending(monday_of(day) + timedelta(6))
    week = scope.narrowed(Chosen(period.since, period.until))
    trend = _trend(scope, period)
    top = _top_causes(week, period, trend[-1].all.calls)
    return WeeklyReport(scope.cohort, period, agents_by_question(week), trend, top)


def _trend(scope: Scope, last: Period) -> list[Week]:
    first = last.since - (TREND_WEEKS - 1) * WEEK
    ends = (int(midnight(day).timestamp()) for day in (first, last.since + WEEK))
    day = day_number("started", timezone.get_current_timezone(), *ends)
    number = ExpressionWrapper((day - first.toordinal()) / 7, BigIntegerField())
    every, drawn = (
        headlines(scope.narrowed(Chosen(first, last.until, sample=sample)).results(), number)
        for sample in (ALL, RANDOM)
    )
    return [
        Week(first + index * WEEK, every.get((index,), Headline()), drawn.get((index,), Headline()))
        for index in range(TREND_WEEKS)
    ]


def _top_causes(week: Scope, period: Period, calls: int) -> list[TopCause]:
    """Faults, tool errors, bad endings and this cohort's own failed criteria."""
    found = causes.hits(CALL_KINDS, Call.objects.filter(pk__in=week.results().values("call")))
    found |= CRITERIA.hits_among(week.results())
    top: list[Cause] = sorted(found, key=lambda cause: -found[cause].calls)[:TOP_CAUSES]
    titles = causes.titles(top)

    def url(cause: Cause) -> str:
        query = {"cohort": week.cohort.pk, "since": period.since, "until": period.until, "cause": cause.key}
        return f"{reverse('history')}?{urlencode(query)}"

    return [
        TopCause(each.key, titles[each], found[each].calls, share(found[each].calls, calls), url(each)) for each in top
    ]
