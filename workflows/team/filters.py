"""The filters that the team's pages and API share."""

from datetime import date
from typing import Any

import django_filters as filters
from django.db.models import QuerySet
from django.utils import timezone

from faults.call_filters import DayFilter, WholeNumberFilter
from qa.figures.chosen import Chosen
from qa.listing import ChosenFilter
from qa.models import Result
from qa.models.assignments import Pick, states
from workflows.causes import Period

REPORT_DAYS = 14  # on any day, they hold last week's calls, which are the ones reviewed this week
STATES = {"open": "Open", "late": "Late", "done": "Done", "cancelled": "Cancelled"}


def _id(field: str, label: str) -> WholeNumberFilter:
    return WholeNumberFilter(field, label=label, min_value=0, max_value=2**62)


class AssignmentFilter(filters.FilterSet):
    state = filters.ChoiceFilter(choices=list(STATES.items()), method="in_state", help_text="A late one is open too.")
    reviewer = filters.CharFilter("reviewer__username", label="Reviewer's username")
    no_reviewer = filters.BooleanFilter("reviewer", "isnull", label="Only calls that nobody has")
    pick = filters.ChoiceFilter(choices=Pick.choices)
    cohort_id = _id("result__cohort", "The id of a cohort")
    rule_id = _id("rule", "The id of a rule")

    def in_state(self, rows: QuerySet[Any], name: str, state: str) -> QuerySet[Any]:
        return rows.filter(states(timezone.localdate())[state])


class SessionFilter(filters.FilterSet):
    cohort_id = _id("result__cohort", "The id of a cohort")
    since = DayFilter("created_at", label="Started on or after")
    until = DayFilter("created_at", last=True, label="Started on or before")


class ReportFilter(ChosenFilter):
    def period(self) -> Period:
        since, until = (self.form.cleaned_data[name] for name in ("since", "until"))
        until = until or max(timezone.localdate(), since or date.min)
        return Period(since, until) if since else Period.ending(until, REPORT_DAYS)

    def chosen(self) -> Chosen:
        return Chosen.given(self.form.cleaned_data | vars(self.period()))


class WeekFilter(filters.FilterSet):
    week = DayFilter("week", label="Any day of the week. Last week unless given")

    class Meta:
        model = Result
        fields: list[str] = []
