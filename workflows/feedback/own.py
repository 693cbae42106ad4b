"""What an agent sees: their own calls, and of the cohorts' results only those that a reviewer has submitted."""

from typing import Any

import django_filters as filters
from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from calls.access import own_calls
from core.accounts.access import Caller
from faults.call_filters import CallFilter
from qa.models import Result, Review
from workflows.feedback.models import Acknowledgement, CoachingNote, Dispute


class OwnCallFilter(CallFilter):
    """Only words and days: a filter by score or fault would tell what has not been submitted."""

    @classmethod
    def get_filters(cls) -> dict[str, filters.Filter]:
        return {name: each for name, each in super().get_filters().items() if name in ("q", "since", "until")}


def submitted(results: QuerySet[Any]) -> QuerySet[Any]:
    """With `acknowledged`, which a later change to an answer, a comment or the verdict takes away."""
    later = Review.objects.filter(result=OuterRef(OuterRef("pk")), pk__gt=OuterRef("seen"))
    standing = Acknowledgement.objects.filter(~Exists(later), evaluation=OuterRef("evaluation"))
    return results.filter(evaluation__isnull=False).annotate(acknowledged=Exists(standing))


def own_results(caller: Caller) -> QuerySet[Any]:
    results = Result.objects.filter(call__in=own_calls(caller)).with_verdicts()
    return submitted(results).select_related("cohort", "call", "evaluation")


def own_disputes(caller: Caller) -> QuerySet[Dispute]:
    return with_subjects(Dispute.objects.filter(call__in=own_calls(caller)))


def unread_notes(caller: Caller) -> QuerySet[CoachingNote]:
    return CoachingNote.objects.filter(call__in=own_calls(caller), read_at=None)


def with_subjects(disputes: QuerySet[Dispute]) -> QuerySet[Dispute]:
    return disputes.select_related("call", "result__cohort", "evaluation").prefetch_related("evaluation__version")


def with_feedback(calls: QuerySet[Any]) -> QuerySet[Any]:
    results = submitted(Result.objects.with_verdicts()).select_related("cohort", "evaluation")
    return calls.prefetch_related("channel", "coachingnotes", Prefetch("results", results, to_attr="submitted"))
