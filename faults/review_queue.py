"""Handing out unjudged faults, so that reviewers who work at the same time get different ones."""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from faults.models import Assignment, Fault

HELD_FOR = timedelta(minutes=10)


def next_fault(waiting: QuerySet[Fault], reviewer_id: int, *, after: Fault | None = None) -> Fault | None:
    """Of the newest call first, by when calls began, and passing over the faults that other reviewers have open."""
    if after:
        waiting = waiting.filter(Q(started_at__lt=after.started_at) | Q(started_at=after.started_at, pk__lt=after.pk))
    free = waiting.exclude(pk__in=with_others(reviewer_id).values("fault")).order_by("-started_at", "-id")
    while pk := free.values_list("pk", flat=True).first():  # the id alone is read from an index
        if assign(pk, reviewer_id):
            return Fault.objects.filter(pk=pk).first()
    Assignment.objects.filter(pk=reviewer_id).delete()
    return None


def with_others(reviewer_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(until__gt=timezone.now()).exclude(pk=reviewer_id)


def assign(fault_id: int, reviewer_id: int) -> bool:
    """False where another reviewer has it, or it has just been deleted."""
    now = timezone.now()
    try:
        with transaction.atomic():
            Assignment.objects.filter(Q(pk=reviewer_id) | Q(fault=fault_id, until__lte=now)).delete()
            Assignment.objects.create(reviewer_id=reviewer_id, fault_id=fault_id, until=now + HELD_FOR)
    except IntegrityError:
        return False
    return True
