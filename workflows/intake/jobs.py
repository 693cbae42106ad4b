"""What the clock sets going: retries that have fallen due, and forgetting old deliveries."""

from datetime import timedelta

from django.utils import timezone

from workflows.intake import attempts

KEPT = timedelta(days=30)
MOST_A_SWEEP = 200


def sweep() -> None:
    now = timezone.now()
    for model in attempts.TASKS:
        rows = model._default_manager
        for job in rows.filter(due_at__lte=now).order_by("due_at").only("pk")[:MOST_A_SWEEP]:
            attempts.start(job)
        rows.filter(created_at__lt=now - KEPT, due_at=None).delete()
