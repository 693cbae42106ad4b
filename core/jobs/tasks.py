"""Handing work to the workers."""

from collections.abc import Callable
from enum import StrEnum

from django.db import transaction
from django.utils import timezone
from django_q.models import OrmQ
from django_q.tasks import async_task


class Lane(StrEnum):
    """A django-q2 cluster."""

    QUICK = "quick"
    SPEECH = "speech"
    JUDGE = "judge"


def task_name(function: Callable[..., object]) -> str:
    return f"{function.__module__}.{function.__qualname__}"


def enqueue(function: Callable[..., object], *arguments: int | str, lane: Lane = Lane.QUICK) -> None:
    """The queue is a table, so the task is committed or rolled back with the caller's work.

    A task may run twice or be lost with its worker: keep its state on a row, and let a sweep find what was dropped.
    """
    async_task(task_name(function), *arguments, cluster=lane.value)


@transaction.atomic
def has_free_task(lane: Lane) -> bool:
    """Whether one lies in the lane that no worker has fetched. None can until the caller's work is committed."""
    free = OrmQ.objects.filter(key=lane, lock__lte=timezone.now())
    return free.select_for_update(skip_locked=True).only("pk").first() is not None
