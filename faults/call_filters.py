"""The filters of Call History, which the API, the agents' pages and the exports share."""

from datetime import date, timedelta
from typing import Any

import django_filters as filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Exists, OuterRef, Q, QuerySet

from calls.models import AgentType, Call, Status
from calls.search import search
from calls.selection import Selection, named
from core.periods import midnight
from faults.counting import of_kind
from faults.findings import Severity
from faults.models import COUNTED, Fault
from rubrics.spec import FAULT_CODES

CODE_CHOICES = [(code, code) for code in FAULT_CODES]
SEVERITY_CHOICES = [(severity.value, severity.value.capitalize()) for severity in Severity]


class DayFilter(filters.DateFilter):
    """Whole days in the install's time zone, as a range on the column so that its index serves."""

    def __init__(self, field_name: str, *, last: bool = False, **options: Any) -> None:
        validators = [MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(2200, 1, 1))]
        super().__init__(field_name, "lt" if last else "gte", validators=validators, **options)
        self.last = last

    def filter(self, rows: QuerySet[Any], value: date | None) -> QuerySet[Any]:
        if value is None:
            return rows
        return super().filter(rows, midnight(value + timedelta(days=self.last)))


class WholeNumberFilter(filters.NumberFilter):
    field_class = forms.IntegerField


class NameOrIdFilter(filters.CharFilter):
    def filter(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        if not value:
            return rows
        related = rows.model
        for step in self.field_name.split("__"):
            related = related._meta.get_field(step).related_model
        ids = list(named(related.objects.all(), "name", value).values_list("pk", flat=True))
        if not ids and value.isdecimal():
            ids = [int(value[:18])]
        return rows.filter(**{f"{self.field_name}__in": ids})


class SecondsFilter(filters.NumberFilter):
    field_class = forms.FloatField


class CallFilter(filters.FilterSet):
    since = DayFilter("started_at", label="First day")
    until = DayFilter("started_at", last=True, label="Last day")
    channel = NameOrIdFilter(label="Channel's name or id")
    agent = filters.CharFilter(method="selected", label="Agent's name, in any letter case")
    unnamedAgent = filters.BooleanFilter(method="with_unnamed_agent", label="Only calls that name no agent")
    agentType = filters.ChoiceFilter(
        "agent_type", method="selected", choices=AgentType.choices, label="Agent type", empty_label="Any"
    )
    minDuration = SecondsFilter("min_duration", method="selected", label="Shortest length, in seconds")
    maxDuration = SecondsFilter("max_duration", method="selected", label="Longest length, in seconds")
    disconnectionReason = filters.CharFilter("disconnection_reason", method="selected", label="Disconnection reason")
    minScore = WholeNumberFilter("scorecard__health_score", "gte", label="Lowest score")
    maxScore = WholeNumberFilter("scorecard__health_score", "lte", label="Highest score")
    fault = filters.ChoiceFilter(choices=CODE_CHOICES, method="with_fault", label="Fault code", empty_label="Any")
    severity = filters.ChoiceFilter(
        choices=SEVERITY_CHOICES, method="with_severity", label="Fault severity", empty_label="Any"
    )
    language = filters.CharFilter()
    status = filters.ChoiceFilter(choices=Status.choices, empty_label="Any")
    externalId = filters.CharFilter("external_id")
    q = filters.CharFilter(method="with_words", label="Words said, a name, a phone number or metadata; quote a phrase")

    class Meta:
        model = Call
        fields: list[str] = []

    def selected(self, calls: QuerySet[Call], name: str, value: Any) -> QuerySet[Call]:
        return Selection(**{name: value}).of(calls)

    def with_unnamed_agent(self, calls: QuerySet[Call], name: str, wanted: bool) -> QuerySet[Call]:
        return named(calls, "agent", "") if wanted else calls

    def with_words(self, calls: QuerySet[Call], name: str, query: str) -> QuerySet[Call]:
        return search(calls, query)

    def with_fault(self, calls: QuerySet[Call], name: str, code: str) -> QuerySet[Call]:
        return _having(calls, of_kind(code, self.form.cleaned_data.get("severity", "")))

    def with_severity(self, calls: QuerySet[Call], name: str, severity: str) -> QuerySet[Call]:
        return calls if self.form.cleaned_data.get("fault") else _having(calls, of_kind(severity=severity))


def _having(calls: QuerySet[Call], kind: Q) -> QuerySet[Call]:
    return calls.filter(Exists(Fault.objects.filter(COUNTED, kind, call=OuterRef("pk"))))
