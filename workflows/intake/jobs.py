"""What the clock sets going: retries that have fallen due, and forgetting old deliveries."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from core.jobs.outbox import Outbox
from workflows.intake import deliveries, notify, rereading
from workflows.intake.models import Delivery, Job, Notice

KEPT = timedelta(days=30)
OUTBOXES: dict[type[Job], Outbox[Any]] = {Delivery: deliveries.INBOX, Notice: notify.OUTBOX}


def replay(job: Job) -> None:
    OUTBOXES[type(job)].replay(job)


def sweep() -> None:
    for outbox in OUTBOXES.values():
        outbox.post_due()
        outbox.ready().filter(created_at__lt=timezone.now() - KEPT, due_at=None).delete()
    rereading.sweep()
