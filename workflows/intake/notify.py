"""The signed webhook that tells the operator's own systems of a graded call."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from calls.models import Call
from core.accounts.encryption import UNREADABLE, UnreadableSecret
from core.jobs.outbox import Outbox, State
from core.jobs.webhooks import NotDeliveredError, post_signed
from workflows.exports.records import call_summary, fault_summary, with_faults
from workflows.intake.models import RETRY_MINUTES, Notice, Subscriber

SLOW = timedelta(seconds=3)
REST = timedelta(minutes=1)


def call_graded(call: Call) -> None:
    """Runs inside the transaction that stores the scorecard, so a notice exists exactly when the grade does."""
    if call.is_sample:
        return
    for subscriber in Subscriber.objects.filter(Q(channel=None) | Q(channel=call.channel), enabled=True):
        OUTBOX.post(Notice.objects.create(subscriber=subscriber, call=call))


def send(pk: int) -> None:
    """The queued task."""
    claim = OUTBOX.take(pk)
    call = claim and with_faults(Call.objects.filter(pk=claim.row.call_id)).first()
    if not (claim and call):
        return
    notice = claim.row
    if not notice.subscriber.enabled:
        OUTBOX.finish(claim, State.IGNORED, "The webhook was turned off.")
        return
    if isinstance(notice.subscriber.secret, UnreadableSecret):
        OUTBOX.retry_later(claim, UNREADABLE)
        return
    about = {**call_summary(call), "faults": [fault_summary(fault) for fault in call.counted_faults]}
    began = timezone.now()
    try:
        post_signed(notice.subscriber.url, notice.subscriber.secret, {"event": "call.graded", "id": pk, "call": about})
    except NotDeliveredError as error:
        OUTBOX.retry_later(claim, str(error))
        if (now := timezone.now()) - began > SLOW:  # or a backlog for a dead receiver would hold up every scorecard
            notice.subscriber.notices.filter(due_at__lte=now).update(due_at=now + REST)
    else:
        OUTBOX.finish(claim, State.DONE)


OUTBOX = Outbox(Notice.objects.all, send, RETRY_MINUTES)
