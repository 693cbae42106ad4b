"""Calls from before the upgrade gain what the agent was told and did. No call is regraded.

It comes from the webhook's body where that is still stored. Any other platform call gains its ending and failed tools.
"""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from calls import formats, transcripts
from calls.conversation import Conversation
from calls.formats import endings
from calls.models import Call, Status, Transcript
from core.jobs.scan import NotYetError, Scan, newest_first, take_step
from core.jobs.tasks import enqueue
from workflows.intake import checksums
from workflows.intake.models import Rereading
from workflows.intake.vendors import vendor_of
from workflows.privacy import masking

WORK_SECONDS = 10  # of each minute
SCAN = Scan(cursor="below")


def sweep() -> None:
    if _running().exists():
        enqueue(work)


def _running() -> QuerySet[Rereading]:
    return Rereading.objects.exclude(below=None)


def work() -> None:
    if job := _running().first():
        calls = Call.objects.filter(transcript__format__gt="")
        step = take_step(newest_first(calls, job.below), job.below or 0, reread, WORK_SECONDS)
        SCAN.save(_running(), job, below=None if step.is_last else step.cursor)


def reread(call: Call) -> None:
    sent = _last_sent(call)
    data = sent and masking.masker(call)(replace(sent.conversation, language=call.language or "en"))[0]
    with transaction.atomic():
        locked = Call.objects.select_for_update().filter(pk=call.pk).first()
        if locked is None:
            return
        if locked.status == Status.PROCESSING or locked.transcript_checksum != call.transcript_checksum:
            raise NotYetError
        transcript = Transcript.objects.get(call=locked)
        if sent and data and sent.format == transcript.format:
            transcripts.change(locked, transcript, lambda stored: stored.with_data_of(data))
            Call.objects.filter(pk=call.pk).update(transcript_checksum=checksums.of(sent))
        else:
            transcripts.change(locked, transcript, lambda stored: _with_ending(stored, locked, transcript.format))


def _last_sent(call: Call) -> formats.Transcript | None:
    """An earlier event's body is never used in place of a fuller one's, which may have been scrubbed."""
    deliveries = list(call.deliveries.select_related("webhook").order_by("-pk"))
    events = {delivery.event for delivery in deliveries}
    for delivery in deliveries:
        if delivery.payload:
            contents = vendor_of(delivery.webhook).read(delivery.payload, delivery.webhook)
            if contents.transcript and contents.outranked_by not in events:
                return contents.transcript
    return None


def _with_ending(stored: Conversation, call: Call, format_name: str) -> Conversation:
    ended_by = endings.ended_by(call.disconnection_reason, endings.BY_FORMAT.get(format_name, {}))
    return replace(stored, ended_by=stored.ended_by or ended_by)
