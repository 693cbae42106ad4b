"""Removing a call, or its audio, for good."""

from functools import partial

from django.core.files.storage import default_storage
from django.db import transaction

from calls import erased, transcripts
from calls.models import Call, Transcript
from core.accounts.audit import audit
from workflows.intake.models import Delivery


@transaction.atomic
def erase_call(call: Call, *, by: object) -> None:
    """All else cascades from its row, but for deliveries that are still waiting or were ignored."""
    if locked := _delete_files(call):
        audit(by, "erase", locked)
        erased.remember(locked)
        if locked.external_id:
            Delivery.objects.filter(webhook__channel=locked.channel_id, external_id=locked.external_id).delete()
        locked.delete()
        transcripts.delete_unshared(locked)


@transaction.atomic
def erase_audio(call: Call, *, by: object) -> None:
    if _delete_files(call):
        Call.objects.filter(pk=call.pk).update(recording="", playback="")
        # What was heard has the recording's timing, so a later analysis starts from that and not from what was sent.
        Transcript.objects.filter(call=call, heard__isnull=False).update(given=None, peaks=[])
        audit(by, "erase audio", call)


def _delete_files(call: Call) -> Call | None:
    """Read afresh and locked, because a worker may have just given the call new files."""
    locked = Call.objects.select_for_update().filter(pk=call.pk).first()
    for name in filter(None, (locked.recording.name, locked.playback.name) if locked else ()):
        transaction.on_commit(partial(default_storage.delete, name))
    return locked
