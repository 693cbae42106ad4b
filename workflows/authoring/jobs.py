"""Running a job in short steps, so that new calls are never kept waiting and a crash loses one step at most."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from calls.models import Call
from core.jobs.tasks import enqueue
from faults.models import Verdict
from workflows.authoring.models import Backtest, ChangedCall, Job, Regrade
from workflows.authoring.replay import Outcome, Replay
from workflows.authoring.stored_calls import newest_first, replayable

AnyJob = TypeVar("AnyJob", bound=Job)

STEP_SECONDS = 3.0
MAX_ATTEMPTS = 5
JOBS_KEPT = 10  # of each kind, for each rubric

log = logging.getLogger(__name__)


@transaction.atomic
def start(job: AnyJob) -> AnyJob:
    """Queues the job over the calls stored now. It takes the place of one that is running over the same calls."""
    earlier = with_channels(type(job)._default_manager.filter(rubric=job.rubric), job.channels)
    earlier.filter(status=Job.Status.RUNNING).update(status=Job.Status.REPLACED)
    earlier.filter(pk__in=list(earlier.values_list("pk", flat=True)[JOBS_KEPT - 1 :])).delete()
    job.total = job.calls().count()
    job.cursor = (Call.objects.aggregate(last=Max("pk"))["last"] or 0) + 1
    job.status = Job.Status.RUNNING if job.total else Job.Status.DONE
    job.save()
    if job.is_running:
        enqueue(job.TASK, job.pk)
    return job


def with_channels(jobs: QuerySet[Any], channels: list[int] | None) -> QuerySet[Any]:
    return jobs.filter(channels__isnull=True) if channels is None else jobs.filter(channels=channels)


def begin_step(model: type[AnyJob], pk: int) -> AnyJob | None:
    running = model._default_manager.filter(pk=pk, status=Job.Status.RUNNING)
    running.filter(attempts__gte=MAX_ATTEMPTS).update(status=Job.Status.FAILED)
    running.update(attempts=F("attempts") + 1, woken_at=timezone.now())
    return running.first()


def work(job: Job, calls: Iterable[Call], act: Callable[[Call], object]) -> dict[str, Any]:
    """Acts on calls for one step's time. Returns the job's progress, for `end_step`."""
    until = time.monotonic() + STEP_SECONDS
    progress = {"done": job.done, "skipped": job.skipped, "cursor": job.cursor}
    for call in calls:
        try:
            act(call)
        except (OperationalError, InterfaceError):
            raise  # not the call's fault: the sweep tries the step again
        except Exception:
            log.exception("%s skipped call %s", job, call.pk)
            progress["skipped"] += 1
        progress.update(done=progress["done"] + 1, cursor=call.pk)
        if time.monotonic() > until:
            return progress
    return {**progress, "total": progress["done"], "status": Job.Status.DONE}


@transaction.atomic
def end_step(job: Job, **progress: Any) -> bool:
    """Saves a step and queues the next. False if another worker got there first, or the job was replaced."""
    unmoved = type(job)._default_manager.filter(pk=job.pk, status=Job.Status.RUNNING, cursor=job.cursor)
    if not unmoved.update(**progress, attempts=0, woken_at=timezone.now()):
        return False
    if "status" not in progress:
        enqueue(job.TASK, job.pk)
    return True


def backtest_step(pk: int) -> None:
    backtest = begin_step(Backtest, pk)
    if backtest is None:
        return
    replay, changed = Replay(backtest.spec), []

    def try_on(call: Call) -> None:
        outcome = replay.outcome(call)
        backtest.tally.add(outcome)
        if outcome.differs:
            changed.append(_changed_call(backtest, outcome))

    progress = work(backtest, newest_first(replayable(backtest.calls()), backtest.cursor), try_on)
    with transaction.atomic():
        if end_step(backtest, **progress, figures=asdict(backtest.tally)):
            # A call may have been erased since it was read.
            kept = set(Call.objects.filter(pk__in=[row.call_id for row in changed]).values_list("pk", flat=True))
            ChangedCall.objects.bulk_create([row for row in changed if row.call_id in kept])


def _changed_call(backtest: Backtest, outcome: Outcome) -> ChangedCall:
    return ChangedCall(
        backtest=backtest,
        call_id=outcome.call_id,
        before=outcome.before,
        after=outcome.after,
        confirmed_lost=outcome.silenced(Verdict.CONFIRMED),
        cured=outcome.silenced(Verdict.FALSE_POSITIVE),
        shift=abs((outcome.after or 0) - (outcome.before or 0)),
        changes=[asdict(change) for change in outcome.changes],
    )


def sweep() -> None:
    """Wakes the jobs whose step was lost with its worker."""
    silent_since = timezone.now() - timedelta(seconds=settings.STALLED_AFTER_SECONDS)
    for model in (Backtest, Regrade):
        stalled = model.objects.filter(status=Job.Status.RUNNING, woken_at__lt=silent_since)
        for pk in stalled.values_list("pk", flat=True):
            enqueue(model.TASK, pk)
        stalled.update(woken_at=timezone.now())
