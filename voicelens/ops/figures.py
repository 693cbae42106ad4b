"""How the install is doing, read from the database so that every process gives the same answer."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q, QuerySet, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

from calls.access import visible_calls
from calls.models import Call, Status
from core.accounts.access import Caller, visible
from core.jobs.outbox import State
from core.jobs.tasks import Lane
from qa.models import FeelingReading, Notification, Reading, Result
from voicelens.ops import machines
from workflows.intake.models import Delivery, Notice, Webhook

BEHIND_AFTER = timedelta(minutes=30)


@dataclass(frozen=True)
class Queue:
    lane: Lane
    workers: int
    waiting: int
    running: int
    oldest: datetime | None

    @property
    def oldest_seconds(self) -> float:
        return seconds_since(self.oldest) if self.oldest else 0


@dataclass(frozen=True)
class Backlog:
    queue: Queue
    judged: int  # results, in the last hour


def judge_backlog(caller: Caller, found: list[Queue]) -> Backlog | None:
    """None while the judge keeps up. A lane with no worker has a notice of its own."""
    queue = next(queue for queue in found if queue.lane is Lane.JUDGE)
    if not queue.workers or queue.oldest_seconds < BEHIND_AFTER.total_seconds():
        return None
    judged = visible(caller, Result, "channel").filter(judged_at__gte=timezone.now() - timedelta(hours=1))
    return Backlog(queue, judged.count())


def seconds_since(moment: datetime) -> float:
    return max(0, (timezone.now() - moment).total_seconds())


def queues(caller: Caller) -> list[Queue]:
    workers = dict(machines.alive().values_list("lane").annotate(Sum("processes")))
    found = []
    for lane in Lane:
        if lane is Lane.JUDGE:
            tables: list[QuerySet] = [_owed_results(caller), *_owed_readings(caller)]
            waiting, running = Q(judge_due_at__lte=timezone.now()), ~Q(judge_claim="")
            oldest = Min("judge_due_at", filter=waiting)
        else:
            tables = [visible_calls(caller).filter(status__in=(Status.QUEUED, Status.PROCESSING), lane=lane)]
            waiting, running = Q(status=Status.QUEUED), Q(status=Status.PROCESSING)
            oldest = Min(Coalesce("heartbeat_at", "received_at"), filter=waiting)
        figures = {"waiting": Count("pk", filter=waiting), "running": Count("pk", filter=running), "oldest": oldest}
        waits, runs, times = zip(*(rows.aggregate(**figures).values() for rows in tables), strict=True)
        found.append(Queue(lane, workers.get(lane, 0), sum(waits), sum(runs), min(filter(None, times), default=None)))
    return found


def _owed_results(caller: Caller) -> QuerySet[Result]:
    return visible(caller, Result, "channel").filter(judge_due_at__isnull=False)


def _owed_readings(caller: Caller) -> list[QuerySet]:
    return [visible(caller, model).filter(judge_due_at__isnull=False) for model in (Reading, FeelingReading)]


def failed_calls(caller: Caller) -> QuerySet[Call]:
    return visible_calls(caller).filter(status=Status.FAILED)


def failed_judgements(caller: Caller) -> QuerySet[Result]:
    return _owed_results(caller).exclude(judge_error="")


def failed_readings(caller: Caller) -> list[QuerySet]:
    """For faults, and for feeling."""
    return [owed.exclude(judge_error="") for owed in _owed_readings(caller)]


def reading_error(caller: Caller) -> str | None:
    errors = (failed.values_list("judge_error", flat=True).last() for failed in failed_readings(caller))
    return next(filter(None, errors), None)


def failures(caller: Caller) -> dict[str, int]:
    unsent = Notification.objects.filter(due_at=None, sent_at=None)
    rows: dict[str, QuerySet] = {
        "call": failed_calls(caller),
        "judgement": failed_judgements(caller),
        "reading": QuerySet.union(*(failed.values("call") for failed in failed_readings(caller))),
        "incoming_webhook": visible(caller, Delivery, "webhook__channel").filter(state=State.FAILED),
        "outgoing_webhook": visible(caller, Notice).filter(state=State.FAILED),
        "alert": visible(caller, unsent, "incident__rule__channel"),
    }
    refused = visible(caller, Webhook, "channel").aggregate(total=Sum("refused_count", default=0))["total"]
    return {kind: found.count() for kind, found in rows.items()} | {"refused_webhook": refused}
