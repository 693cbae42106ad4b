"""Backtests and regrades, each a resumable scan over stored calls."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Max, QuerySet

from calls.models import Call
from core.jobs.lease import Lease
from core.jobs.scan import Scan, newest_first, take_step
from core.jobs.tasks import enqueue
from faults.models import Verdict
from workflows import pipeline
from workflows.authoring.models import Backtest, ChangedCall, Job, Regrade
from workflows.authoring.replay import Outcome, Replay
from workflows.authoring.stored_calls import replayable

AnyJob = TypeVar("AnyJob", bound=Job)

STEP_SECONDS = 3.0
MAX_ATTEMPTS = 5
JOBS_KEPT = 10  # of each kind, for each rubric

LEASE = Lease(renewed_at="woken_at", attempts="attempts")
SCAN = Scan(cursor="cursor", lease=LEASE)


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
        _queue_step(job)
    return job


def with_channels(jobs: QuerySet[Any], channels: list[int] | None) -> QuerySet[Any]:
    return jobs.filter(channels__isnull=True) if channels is None else jobs.filter(channels=channels)


def _running(model: type[AnyJob]) -> QuerySet[AnyJob]:
    return model._default_manager.filter(status=Job.Status.RUNNING)


def _queue_step(job: Job) -> None:
    enqueue(backtest_step if isinstance(job, Backtest) else regrade_step, job.pk)


def begin_step(model: type[AnyJob], pk: int) -> AnyJob | None:
    running = _running(model).filter(pk=pk)
    running.filter(attempts__gte=MAX_ATTEMPTS).update(status=Job.Status.FAILED)
    claim = LEASE.take(running)
    return claim.row if claim else None


def work(job: Job, calls: Iterable[Call], function: Callable[[Call], object]) -> dict[str, Any]:
    """Works on calls for one step's time. Returns the job's progress, for `end_step`."""
    step = take_step(calls, job.cursor, function, STEP_SECONDS)
    progress = {"done": job.done + step.done, "skipped": job.skipped + step.skipped, "cursor": step.cursor}
    return {**progress, "total": progress["done"], "status": Job.Status.DONE} if step.is_last else progress


@transaction.atomic
def end_step(job: Job, **progress: Any) -> bool:
    """Saves a step and queues the next. False if another worker got there first, or the job was replaced."""
    if not SCAN.save(_running(type(job)), job, **progress, attempts=0):
        return False
    if "status" not in progress:
        _queue_step(job)
    return True


def regrade_step(pk: int) -> None:
    if job := begin_step(Regrade, pk):
        calls = newest_first(job.calls().only("pk"), job.cursor)
        end_step(job, **work(job, calls, pipeline.regrade))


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
    for model in (Backtest, Regrade):
        for job in SCAN.stalled(_running(model)):
            _queue_step(job)
