"""The call that a worker is analysing. Every write that the worker makes goes through `held`."""

from contextlib import AbstractContextManager

from django.db.models import QuerySet

from calls.models import Call, Status
from core.jobs.lease import Lease
from core.jobs.tasks import Lane

LEASE = Lease(renewed_at="heartbeat_at", token="claim", attempts="attempts")


def claim_next(lane: Lane) -> Call | None:
    waiting = Call.objects.filter(status=Status.QUEUED, lane=lane).order_by("id").only("pk")
    while claim := LEASE.take(waiting, status=Status.PROCESSING):
        if call := claim.held.select_related("channel").first():
            return call
    return None


def held(call: Call) -> QuerySet[Call]:
    """The call's row, while this worker's claim on it stands."""
    return Call.objects.filter(pk=call.pk, status=Status.PROCESSING, claim=call.claim)


def heartbeat(call: Call) -> AbstractContextManager[None]:
    return LEASE.heartbeat(held(call))


def fail(call: Call, reason: str) -> None:
    held(call).update(status=Status.FAILED, error=reason, stage="", claim="")
