"""The filters of the dashboards and the review queue, which the API shares."""

import django_filters as filters
from django.db.models import QuerySet

from faults.call_filters import CODE_CHOICES, DayFilter, NameOrIdFilter, WholeNumberFilter
from faults.findings import Severity
from faults.models import Fault, Verdict

UNJUDGED = "unjudged"


class PeriodFilter(filters.FilterSet):
    since = DayFilter("started_at", label="First day")
    until = DayFilter("started_at", last=True, label="Last day")


class PrecisionFilter(PeriodFilter):
    rubric = NameOrIdFilter("rubric_version__rubric", label="Rubric's name or id")


class FaultFilter(PrecisionFilter):
    call = WholeNumberFilter("call__id")
    code = filters.ChoiceFilter(choices=CODE_CHOICES, empty_label="Warnings and dangers")
    severity = filters.ChoiceFilter(choices=[(severity.value, severity.value) for severity in Severity])
    verdict = filters.ChoiceFilter(choices=[*Verdict.choices, (UNJUDGED, "Unjudged")], method="with_verdict")

    def with_verdict(self, faults: QuerySet[Fault], name: str, verdict: str) -> QuerySet[Fault]:
        return faults.filter(verdict="" if verdict == UNJUDGED else verdict)
