"""Results in the order and with the filters of the Calls tab, which the QA sheet, the API and the export share."""

from typing import Any

import django_filters as filters
from django.db.models import Prefetch, Q, QuerySet

from faults.call_filters import WholeNumberFilter
from qa.models import Asking, Outcome, Result

SELECTIONS = {
    "all": ("All calls", Q()),
    "resolved": ("Resolved", Q(effective_resolved=True)),
    "unresolved": ("Unresolved", Q(effective_resolved=False)),
    "failed": ("Failed", Q(effective_passed=False)),
    "needs_review": ("Needs review", Q(needs_review=True)),
}


class ResultFilter(filters.FilterSet):
    filter = filters.ChoiceFilter(
        choices=[(name, label) for name, (label, _) in SELECTIONS.items()], method="selected", label="Show"
    )
    question = WholeNumberFilter(method="asking", label="The id of a top question", min_value=0, max_value=2**62)
    call_id = WholeNumberFilter("call", label="The id of a call", min_value=0, max_value=2**62)

    class Meta:
        model = Result
        fields: list[str] = []

    def selected(self, results: QuerySet[Result], name: str, selection: str) -> QuerySet[Result]:
        return results.filter(SELECTIONS[selection][1])

    def asking(self, results: QuerySet[Result], name: str, topic: int) -> QuerySet[Result]:
        return results.filter(pk__in=Asking.objects.filter(topic=topic).values("result"))


def newest_first(results: QuerySet[Any]) -> QuerySet[Any]:
    return results.order_by("-started", "-call_id")


def with_outcomes(results: QuerySet[Any]) -> QuerySet[Any]:
    outcomes = Prefetch("outcomes", Outcome.objects.select_related("item").order_by("item_id"))
    return results.prefetch_related("call", outcomes)


def neighbours(result: Result, results: QuerySet[Any]) -> tuple[int | None, int | None]:
    """The ids of the newer and the older one. `result` need not be among `results`: a review may have taken it out."""
    ids = results.values_list("pk", flat=True)
    newer = ids.filter(started__gte=result.started).exclude(started=result.started, call__lte=result.call_id)
    older = ids.filter(started__lte=result.started).exclude(started=result.started, call__gte=result.call_id)
    return newer.order_by("started", "call_id").first(), newest_first(older).first()


def with_transcripts(results: QuerySet[Any]) -> QuerySet[Any]:
    """With all that ResultSerializer reads."""
    return with_outcomes(results).prefetch_related("call__transcript", "call__edits", "history")
