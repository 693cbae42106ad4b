"""Deleting what has been kept as long as its policy allows."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.template.defaultfilters import pluralize
from django.utils import timezone

from calls.models import Call, Status
from core.jobs.outbox import State
from core.jobs.tasks import enqueue
from workflows.intake.models import Delivery
from workflows.privacy.erasing import erase_audio, erase_call
from workflows.privacy.models import Policy

BATCH = 100
ACTOR = "retention policy"
TIME_TO_REPLAY = timedelta(days=1)  # a failed delivery's body is not masked, and is all that can bring its recording


def sweep() -> None:
    more = False
    for policy in Policy.objects.all():
        calls = Call.objects.filter(policy.covers("channel"), status__in=(Status.DONE, Status.FAILED))
        for rows, days, erase in (
            (calls, policy.keep_text_days, erase_call),
            (calls.exclude(recording=""), policy.keep_audio_days, erase_audio),
        ):
            due = list(rows.filter(_older("started_at", days))[:BATCH]) if days else []
            for call in due:
                erase(call, by=ACTOR)
            more |= len(due) == BATCH
        _drop_bodies(policy, Delivery.objects.filter(policy.covers("webhook__channel")))
    if more:
        enqueue(sweep)


def overdue(calls: QuerySet[Call], keep_audio_days: int | None, keep_text_days: int | None) -> tuple[int, int]:
    """How many of these calls such periods would erase now, and how many recordings would go, theirs included."""
    erased = calls.filter(_older("started_at", keep_text_days)).count() if keep_text_days else 0
    days = min(filter(None, (keep_audio_days, keep_text_days)), default=None)
    return erased, calls.exclude(recording="").filter(_older("started_at", days)).count() if days else 0


def deletion_warning(policy: Policy, channel_id: int | None) -> str:
    """What a policy's periods would delete at once of a channel's calls, or of those that no policy covers."""
    calls = Call.objects.filter(Policy(channel_id=channel_id).covers("channel"))
    erased, recordings = overdue(calls, policy.keep_audio_days, policy.keep_text_days)
    if not (erased or recordings):
        return ""
    return f"{erased:,} call{pluralize(erased)} and {recordings:,} recording{pluralize(recordings)}"


def warnings_without(policies: Collection[Policy]) -> list[str]:
    """Without its own policy, a channel falls under the periods of the one for all other calls."""
    general = Policy.objects.filter(channel=None).exclude(pk__in=[policy.pk for policy in policies]).first()
    warnings = [(policy.channel, deletion_warning(general, policy.channel_id)) for policy in policies if general]
    return [f"{text} of {channel}, under “{general}”" for channel, text in warnings if text]


def _drop_bodies(policy: Policy, deliveries: QuerySet[Delivery]) -> None:
    if policy.keep_text_days:
        deliveries.filter(_older("created_at", policy.keep_text_days), call=None).delete()
    if policy.masked_kinds:
        finished = Q(state=State.DONE) | Q(created_at__lt=timezone.now() - TIME_TO_REPLAY)
        deliveries.filter(finished).exclude(payload="").update(payload="")


def _older(field: str, days: int) -> Q:
    return Q(**{f"{field}__lt": timezone.now() - timedelta(days=days)})
