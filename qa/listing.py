"""Results in the order and with the filters of the Calls tab, which the QA sheet, the API and the export share."""

from typing import Any

import django_filters as filters
from django import forms
from django.db.models import Case, Exists, F, OuterRef, Prefetch, Q, QuerySet, When

from core.accounts.access import Caller
from faults.call_filters import DayFilter, WholeNumberFilter
from qa.access import not_blind
from qa.figures.chosen import SAMPLES, Chosen
from qa.models import Asking, Outcome, Result
from qa.models.results import VERDICTS

SELECTIONS = {
    "all": ("All calls", Q()),
    "resolved": ("Resolved", Q(effective_resolved=True)),
    "unresolved": ("Unresolved", Q(effective_resolved=False)),
    "failed": ("Failed", Q(effective_passed=False)),
    "needs_review": ("Needs review", Q(needs_review=True)),
    "submitted": ("Submitted", Q(pass_threshold__isnull=False)),  # the same as having an evaluation, and in the index
}


class ChosenForm(forms.Form):
    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            raise forms.ValidationError({"until": "It is before the first day."})


class ChosenFilter(filters.FilterSet):
    """A period, an agent and a sample, which `Chosen` applies."""

    since = DayFilter("since", label="First day")
    until = DayFilter("until", label="Last day")
    agent = filters.CharFilter(label="Agent's name, in any letter case")
    unnamed_agent = filters.BooleanFilter(label="Only calls that name no agent")
    sample = filters.ChoiceFilter(
        choices=list(SAMPLES.items()),
        label="Calls",
        help_text="Of the calls with a submitted evaluation, `random` is those that chance chose; `picked`, the rest.",
    )

    class Meta:
        model = Result
        fields: list[str] = []
        form = ChosenForm

    def filter_queryset(self, results: QuerySet[Result]) -> QuerySet[Result]:
        given = self.form.cleaned_data
        for name in given.keys() - ChosenFilter.declared_filters.keys():
            results = self.filters[name].filter(results, given[name])
        return Chosen.given(given).of(results)


class ResultFilter(ChosenFilter):
    filter = filters.ChoiceFilter(
        choices=[(name, label) for name, (label, _) in SELECTIONS.items()], method="selected", label="Show"
    )
    question = WholeNumberFilter(method="asking", label="The id of a top question", min_value=0, max_value=2**62)
    call_id = WholeNumberFilter("call", label="The id of a call", min_value=0, max_value=2**62)
    item = WholeNumberFilter(
        method="answering", label="The id of a criterion or metric that applied", min_value=0, max_value=2**62
    )
    item_status = filters.ChoiceFilter(
        choices=[("pass", "Passed"), ("fail", "Failed")], method="with_status", label="How that `item` came out"
    )

    def answering(self, results: QuerySet[Result], name: str, item: int) -> QuerySet[Result]:
        passed = {"pass": [True], "fail": [False]}.get(self.form.cleaned_data.get("item_status"), [True, False])
        return results.filter(Exists(Outcome.objects.filter(result=OuterRef("pk"), item=item, passed__in=passed)))

    def with_status(self, results: QuerySet[Result], name: str, status: str) -> QuerySet[Result]:
        return results  # `answering` reads it

    def selected(self, results: QuerySet[Result], name: str, selection: str) -> QuerySet[Result]:
        return results.filter(SELECTIONS[selection][1])

    def asking(self, results: QuerySet[Result], name: str, topic: int) -> QuerySet[Result]:
        return results.filter(pk__in=Asking.objects.filter(topic=topic).values("result"))


def newest_first(results: QuerySet[Any]) -> QuerySet[Any]:
    return results.order_by("-started", "-call_id")


def worst_first(results: QuerySet[Any]) -> QuerySet[Any]:
    """A call's results in the order that it shows them: failed, without a verdict, passed."""
    rank = Case(When(effective_passed=False, then=0), When(effective_passed=True, then=2), default=1)
    named = results.annotate(**VERDICTS, cohort_name=F("cohort__name"))
    return named.order_by(rank, F("weighted_score").asc(nulls_last=True), "cohort_id")


def verdicts(viewer: Caller) -> Prefetch:
    """Gives calls their results as `verdicts`."""
    return Prefetch("results", worst_first(not_blind(viewer, Result.objects.filter(excluded=False))), "verdicts")


def with_outcomes(results: QuerySet[Any]) -> QuerySet[Any]:
    outcomes = Prefetch("outcomes", Outcome.objects.select_related("item").order_by("item_id"))
    return results.prefetch_related("call", outcomes, "evaluation__version", "evaluation__answers")


def neighbours(result: Result, results: QuerySet[Any]) -> tuple[int | None, int | None]:
    """The ids of the newer and the older one. `result` need not be among `results`: a review may have taken it out."""
    ids = results.values_list("pk", flat=True)
    newer = ids.filter(started__gte=result.started).exclude(started=result.started, call__lte=result.call_id)
    older = ids.filter(started__lte=result.started).exclude(started=result.started, call__gte=result.call_id)
    return newer.order_by("started", "call_id").first(), newest_first(older).first()


def with_transcripts(results: QuerySet[Any]) -> QuerySet[Any]:
    """With all that ResultSerializer reads."""
    return with_outcomes(results).prefetch_related("call__transcript", "call__edits", "history")
