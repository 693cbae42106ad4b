"""The filter of Call History, the API, the exports and the causes: the faults', with causes and QA results."""

from typing import Any

import django_filters as filters
from django import forms
from django.db.models import Exists, OuterRef, QuerySet

from calls.models import Call
from faults import call_filters
from faults.causes import Cause
from qa.causes import cause_named
from qa.listing import SELECTIONS
from qa.models import Result


class CauseField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(strip=False, **options)

    def clean(self, value: Any) -> Cause | None:
        key = super().clean(value)
        cause = cause_named(key)
        if key and cause is None:
            raise forms.ValidationError("Give a cause's key, such as fault:FALSE_CONFIRMATION:book_appointment.")
        return cause


class CauseFilter(filters.CharFilter):
    field_class = CauseField

    def filter(self, calls: QuerySet[Call], cause: Cause | None) -> QuerySet[Call]:
        return cause.of(calls) if cause else calls


class CallFilter(call_filters.CallFilter):
    cause = CauseFilter(label="Cause", help_text="A cause's key, as /api/v1/causes gives it.")
    cohort = call_filters.WholeNumberFilter(method="in_cohort", label="Cohort's id", min_value=0, max_value=2**62)
    result = filters.ChoiceFilter(
        choices=[(name, label) for name, (label, _) in SELECTIONS.items() if name != "all"],
        method="with_result",
        label="QA result",
        empty_label="Any",
    )

    def in_cohort(self, calls: QuerySet[Call], name: str, cohort: int) -> QuerySet[Call]:
        return calls if self.form.cleaned_data.get("result") else self.with_result(calls, name, "all")

    def with_result(self, calls: QuerySet[Call], name: str, selection: str) -> QuerySet[Call]:
        results = Result.objects.filter(call=OuterRef("pk"), excluded=False).with_verdicts()
        if (cohort := self.form.cleaned_data.get("cohort")) is not None:
            results = results.filter(cohort=cohort)
        return calls.filter(Exists(results.filter(SELECTIONS[selection][1])))
