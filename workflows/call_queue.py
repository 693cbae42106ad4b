"""Which worker has which call. The row is the truth; a queued task only wakes a worker up to look.

Every write that a worker makes goes through `held`, so one that was given up for dead and comes back changes nothing.
"""

import logging
import os
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django_q.models import OrmQ

from calls.models import Call, Status
from core.jobs.tasks import Lane, enqueue

MAX_ATTEMPTS = 3
OWNER_VARIABLE = "VOICELENS_WORKER_ID"
# While a call waits, `heartbeat_at` is the time when it began to.
_QUEUED = {"status": Status.QUEUED, "claim": "", "stage": "", "progress": 0, "heartbeat_at": Now()}

log = logging.getLogger(__name__)


def wake(lane: Lane) -> None:
    enqueue("workflows.pipeline.work", lane.value, lane=lane)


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


def claim_next(lane: Lane) -> Call | None:
    waiting = Call.objects.filter(status=Status.QUEUED, lane=lane)
    while pk := waiting.order_by("id").values_list("pk", flat=True).first():
        claim = f"{os.environ.get(OWNER_VARIABLE, '')}:{uuid.uuid4().hex}"
        taken = waiting.filter(pk=pk).update(
            status=Status.PROCESSING, claim=claim, attempts=F("attempts") + 1, heartbeat_at=Now()
        )
        if taken and (call := Call.objects.select_related("channel").filter(pk=pk, claim=claim).first()):
            return call
    return None


def held(call: Call) -> QuerySet[Call]:
    """The call's row, while this worker's claim on it stands."""
    return Call.objects.filter(pk=call.pk, status=Status.PROCESSING, claim=call.claim)


@contextmanager
def heartbeat(call: Call) -> Iterator[None]:
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(settings.STALLED_AFTER_SECONDS / 6):
            try:
                held(call).update(heartbeat_at=Now())
            except DatabaseError:
                log.warning("No heartbeat for call %s: the database did not answer.", call.pk)
            finally:
                connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def fail(call: Call, reason: str) -> None:
    held(call).update(status=Status.FAILED, error=reason, stage="", claim="")


def release_owned(owner: str) -> None:
    """Put back the calls of workers that were stopped on purpose. That is no attempt."""
    _owned(owner).update(**_QUEUED, attempts=F("attempts") - 1)


def requeue_owned(owner: str) -> None:
    """Put back the calls of workers that are known to have died, without waiting for their silence."""
    _requeue(_owned(owner))


def requeue_stalled() -> None:
    silent_since = Now() - timedelta(seconds=settings.STALLED_AFTER_SECONDS)
    _requeue(Call.objects.filter(status=Status.PROCESSING, heartbeat_at__lt=silent_since))


def _owned(owner: str) -> QuerySet[Call]:
    return Call.objects.filter(status=Status.PROCESSING, claim__startswith=f"{owner}:")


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
        if requeued or not OrmQ.objects.filter(key=lane, lock__lte=timezone.now()).exists():
            wake(Lane(lane))
