"""Handing work to the workers."""

from enum import StrEnum

from django_q.tasks import async_task


class Lane(StrEnum):
    """A django-q2 cluster."""

    QUICK = "quick"
    SPEECH = "speech"
    JUDGE = "judge"


def enqueue(function: str, *arguments: int | str, lane: Lane = Lane.QUICK) -> None:
    """Queue a dotted function. The queue is a table, so the task is committed or rolled back with the caller's work.

    A task may run twice or be lost with its worker: keep its state on a row, and let a sweep find what was dropped.
    """
    async_task(function, *arguments, cluster=lane.value)
