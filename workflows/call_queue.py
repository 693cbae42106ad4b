"""The calls that wait for a worker: queueing them, working through them, and taking back those that were dropped."""

import logging
import time

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now

from calls.leases import LEASE, claim_next
from calls.models import Call, Status
from core.jobs.tasks import Lane, enqueue, has_free_task
from workflows import pipeline

MAX_ATTEMPTS = 3
WORK_SECONDS = 20  # then a worker lets the other tasks of its lane have a turn
# While a call waits, `heartbeat_at` is the time when it began to.
_QUEUED = {"status": Status.QUEUED, "claim": "", "stage": "", "progress": 0, "heartbeat_at": Now()}

log = logging.getLogger(__name__)


def work(lane: str) -> None:
    """The queued task: analyse the calls that wait in this lane, oldest first."""
    until = time.monotonic() + WORK_SECONDS
    try:
        while call := claim_next(Lane(lane)):
            pipeline.process(call)
            if time.monotonic() > until:
                wake(Lane(lane))
                return
    except (OperationalError, InterfaceError):
        log.exception("The %s lane broke off its work", lane)  # the supervisor's next round wakes it


def wake(lane: Lane) -> None:
    enqueue(work, lane.value, lane=lane)


def queue_call(call: Call) -> None:
    """Have the call analysed from its recording or transcript, whatever state it is in."""
    queue_calls(Call.objects.filter(pk=call.pk))
    call.refresh_from_db(fields=[*_QUEUED, "lane", "error", "attempts"])


@transaction.atomic
def queue_calls(calls: QuerySet[Call]) -> int:
    total = 0
    for lane, rows in ((Lane.SPEECH, calls.exclude(recording="")), (Lane.QUICK, calls.filter(recording=""))):
        if count := rows.update(**_QUEUED, lane=lane, error="", attempts=0):
            wake(lane)
            total += count
    return total


def release_owned(owner: str) -> None:
    """Put back the calls of workers that were stopped on purpose. That is no attempt."""
    _owned(owner).update(**_QUEUED, attempts=F("attempts") - 1)


def requeue_owned(owner: str) -> None:
    """Put back the calls of workers that are known to have died, without waiting for their silence."""
    _requeue(_owned(owner))


def requeue_stalled() -> None:
    _requeue(LEASE.expired(Call.objects.filter(status=Status.PROCESSING)))


def _owned(owner: str) -> QuerySet[Call]:
    return LEASE.owned_by(owner, Call.objects.filter(status=Status.PROCESSING))


def _requeue(dropped: QuerySet[Call]) -> None:
    dropped.filter(attempts__gte=MAX_ATTEMPTS).update(
        status=Status.FAILED,
        claim="",
        stage="",
        error=f"Set aside: its worker stopped {MAX_ATTEMPTS} times while analysing it, perhaps for lack of memory.",
    )
    requeued = dropped.filter(attempts__lt=MAX_ATTEMPTS).update(**_QUEUED)
    for lane in Call.objects.filter(status=Status.QUEUED).values_list("lane", flat=True).distinct():
        # Busy and dead workers hold tasks that they fetched ahead, so one must always lie free for an idle worker.
        if requeued or not has_free_task(Lane(lane)):
            wake(Lane(lane))
