"""The filters of Call History, which the API, the agents' pages and the exports share."""

import json
import re
from datetime import UTC, date, datetime, timedelta
from typing import Any

import django_filters as filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db.models import Exists, OuterRef, Q, QuerySet

from calls.models import AgentType, Call, Ending, FailedTool, Status
from calls.search import search
from calls.selection import Selection, named, with_any_value
from calls.versions import of_version
from core.periods import midnight
from faults.counting import of_kind
from faults.detectors import fault_choices
from faults.findings import Severity
from faults.models import COUNTED, Fault

CODE_CHOICES = fault_choices()
SEVERITY_CHOICES = [(severity.value, severity.value.capitalize()) for severity in Severity]
_PLAIN_VALUE = re.compile(r"true|false|-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")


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


class MomentFilter(filters.IsoDateTimeFilter):
    def __init__(self, field_name: str, lookup: str, **options: Any) -> None:
        first, last = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 2200))
        super().__init__(field_name, lookup, validators=[MinValueValidator(first), MaxValueValidator(last)], **options)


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
    startedAfter = MomentFilter("started_at", "gt", label="Started after")
    startedBefore = MomentFilter("started_at", "lte", label="Started at or before")
    channel = NameOrIdFilter(label="Channel's name or id")
    agent = filters.CharFilter(method="selected", label="Agent's name, in any letter case")
    unnamedAgent = filters.BooleanFilter(method="with_unnamed_agent", label="Only calls that name no agent")
    agentType = filters.ChoiceFilter(
        "agent_type", method="selected", choices=AgentType.choices, label="Agent type", empty_label="Any"
    )
    minDuration = SecondsFilter("min_duration", method="selected", label="Shortest length, in seconds")
    maxDuration = SecondsFilter("max_duration", method="selected", label="Longest length, in seconds")
    disconnectionReason = filters.CharFilter("disconnection_reason", method="selected", label="Disconnection reason")
    version = filters.CharFilter(method="with_version", label="The platform's version name, or a prompt's")
    endedBy = filters.ChoiceFilter("ended_by", choices=Ending.choices, label="Ending", empty_label="Any")
    failedTool = filters.CharFilter(method="with_failed_tool", label="The name of a tool that failed, or * for any")
    toolFailed = filters.BooleanFilter(method="with_any_failed_tool", label="A tool failed")
    minLatency = SecondsFilter("scorecard__metrics__latencyP50", "gte", label="Least median latency, in seconds")
    metadata = filters.CharFilter(
        method="with_metadata",
        label="Metadata",
        help_text="A key and its value, such as campaign=spring.",
        validators=[RegexValidator(r"^[^=]+=", "Write a key and its value, such as campaign=spring.")],
    )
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

    def with_version(self, calls: QuerySet[Call], name: str, version: str) -> QuerySet[Call]:
        return calls.filter(of_version(version))

    def with_failed_tool(self, calls: QuerySet[Call], name: str, tool: str) -> QuerySet[Call]:
        failed = FailedTool.objects.all() if tool == "*" else named(FailedTool.objects.all(), "name", tool)
        return calls.filter(Exists(failed.filter(call=OuterRef("pk"))))

    def with_any_failed_tool(self, calls: QuerySet[Call], name: str, wanted: bool) -> QuerySet[Call]:
        failed = Exists(FailedTool.objects.filter(call=OuterRef("pk")))
        return calls.filter(failed if wanted else ~failed)

    def with_metadata(self, calls: QuerySet[Call], name: str, pair: str) -> QuerySet[Call]:
        key, _, text = map(str.strip, pair.partition("="))
        values: list[Any] = [text]
        if _PLAIN_VALUE.fullmatch(text):  # a filter cannot say whether 7 was sent as a number or as text
            values.append(json.loads(text))
        return with_any_value(calls, key, values)

    def with_words(self, calls: QuerySet[Call], name: str, query: str) -> QuerySet[Call]:
        return search(calls, query)

    def with_fault(self, calls: QuerySet[Call], name: str, code: str) -> QuerySet[Call]:
        return _having(calls, of_kind(code, self.form.cleaned_data.get("severity", "")))

    def with_severity(self, calls: QuerySet[Call], name: str, severity: str) -> QuerySet[Call]:
        return calls if self.form.cleaned_data.get("fault") else _having(calls, of_kind(severity=severity))


def _having(calls: QuerySet[Call], kind: Q) -> QuerySet[Call]:
    return calls.filter(Exists(Fault.objects.filter(COUNTED, kind, call=OuterRef("pk"))))
