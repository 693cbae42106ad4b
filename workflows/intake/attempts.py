"""Claiming, retrying and replaying a delivery in or out. Its row holds the state; a queued task only names it."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from core.jobs.tasks import enqueue
from workflows.intake.models import Delivery, Job, Notice, State

RETRY_MINUTES = (0.5, 2, 5, 15, 60, 240)  # the first three fall within the ten minutes of Retell's shortest link
LEASE = timedelta(minutes=6)  # longer than a fetch may take; after it, the worker is taken for dead
TASKS: dict[type[Job], str] = {
    Delivery: "workflows.intake.deliveries.process",
    Notice: "workflows.intake.notify.send",
}


def start(job: Job) -> None:
    enqueue(TASKS[type(job)], job.pk)


def claim(model: Any, pk: int) -> Any:
    """The row, unless it is finished, not yet due or another worker's."""
    now = timezone.now()
    rows = model.objects.filter(pk=pk)
    if not rows.filter(due_at__lte=now).update(due_at=now + LEASE, attempts=F("attempts") + 1):
        return None
    job = rows.first()
    if job and job.attempts > len(RETRY_MINUTES) + 1:
        finish(job, State.FAILED, "Its worker stopped each time it was tried.")
        return None
    return job


def finish(job: Job, state: State, problem: str = "") -> None:
    _row(job).update(state=state, problem=problem, due_at=None)


def retry_later(job: Job, problem: str) -> None:
    if job.attempts > len(RETRY_MINUTES):
        finish(job, State.FAILED, problem)
    else:
        _row(job).update(problem=problem, due_at=timezone.now() + timedelta(minutes=RETRY_MINUTES[job.attempts - 1]))


@transaction.atomic
def replay(job: Job) -> None:
    _row(job).update(state=State.WAITING, problem="", attempts=0, due_at=timezone.now())
    start(job)


def _row(job: Job) -> QuerySet[Any]:
    return type(job)._default_manager.filter(pk=job.pk)
