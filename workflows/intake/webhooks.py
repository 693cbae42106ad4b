"""Looking after webhooks: the requests that they refused, and the deliveries that failed."""

from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from core.accounts.audit import audit
from core.jobs.outbox import State
from workflows.intake import jobs
from workflows.intake.models import Job, Subscriber, Webhook


def deliveries_of(webhook: Webhook | Subscriber) -> QuerySet[Any]:
    return webhook.deliveries.defer("payload") if isinstance(webhook, Webhook) else webhook.notices.all()


def failed_deliveries(webhook: Webhook | Subscriber) -> QuerySet[Any]:
    return deliveries_of(webhook).filter(state=State.FAILED)


def replay(delivery: Job, *, by: object) -> None:
    jobs.replay(delivery)
    audit(by, "replay", delivery)


def replay_failed(webhook: Webhook | Subscriber, *, by: object) -> int:
    failed = list(failed_deliveries(webhook))
    for delivery in failed:
        jobs.replay(delivery)
    audit(by, "replay", webhook, deliveries=len(failed))
    return len(failed)


def record_refusal(webhook: Webhook, reason: str) -> None:
    """Only a count and the latest reason are kept, so that strangers cannot fill the database."""
    row = Webhook.objects.filter(pk=webhook.pk)
    row.update(refused_count=F("refused_count") + 1, refused_at=timezone.now(), refusal=reason[:200])


def clear_refusals(webhooks: QuerySet[Webhook], *, by: object) -> None:
    for webhook in webhooks.filter(refused_count__gt=0):
        Webhook.objects.filter(pk=webhook.pk).update(refused_count=0)
        audit(by, "clear refused requests", webhook, requests=webhook.refused_count)
