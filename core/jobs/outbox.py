"""Messages that are tried until they get through or run out of attempts: webhooks out and in, and mail."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db import models, transaction
from django.db.models import QuerySet
from django.utils import timezone

from core.jobs.lease import Claim, Lease, retry_delay
from core.jobs.tasks import enqueue

# Longer than sending, or fetching a recording, may take. After it, the worker is taken for dead.
LEASE = Lease(expires_at="due_at", attempts="attempts", length=timedelta(minutes=6))
MOST_A_SWEEP = 200


class State(models.TextChoices):
    WAITING = "waiting"
    DONE = "done"
    IGNORED = "ignored"
    FAILED = "failed"


class Message(models.Model):
    problem = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)  # None once nothing is left to do

    class Meta:
        abstract = True

    @staticmethod
    def columns_for(state: State) -> dict[str, Any]:
        """What else this table stores of a message in that state."""
        raise NotImplementedError


AnyMessage = TypeVar("AnyMessage", bound=Message)


@dataclass(frozen=True)
class Outbox(Generic[AnyMessage]):
    ready: Callable[[], QuerySet[AnyMessage]]  # the messages that may go when they fall due
    task: Callable[[int], None]  # given a message's id, takes it and then finishes or retries it
    retry_minutes: Sequence[float]

    def post(self, message: AnyMessage) -> None:
        enqueue(self.task, message.pk)

    def post_due(self) -> None:
        for pk in LEASE.expired(self.ready()).order_by("due_at").values_list("pk", flat=True)[:MOST_A_SWEEP]:
            enqueue(self.task, pk)

    def take(self, pk: int) -> Claim[AnyMessage] | None:
        """None if the message is finished, not yet due or another worker's."""
        claim = LEASE.take(LEASE.expired(self.ready()).filter(pk=pk))
        if claim and claim.row.attempts > len(self.retry_minutes):
            self.finish(claim, State.FAILED, "Its worker stopped each time it was tried.")
            return None
        return claim

    def finish(self, claim: Claim[AnyMessage], state: State, problem: str = "", **columns: Any) -> None:
        claim.held.update(problem=problem, due_at=None, **claim.row.columns_for(state), **columns)

    def retry_later(self, claim: Claim[AnyMessage], problem: str, **columns: Any) -> None:
        if delay := retry_delay(self.retry_minutes, claim.row.attempts + 1):
            claim.held.update(problem=problem, due_at=timezone.now() + delay, **columns)
        else:
            self.finish(claim, State.FAILED, problem, **columns)

    @transaction.atomic
    def replay(self, message: AnyMessage) -> None:
        row = type(message)._default_manager.filter(pk=message.pk)
        row.update(problem="", attempts=0, due_at=timezone.now(), **message.columns_for(State.WAITING))
        self.post(message)
