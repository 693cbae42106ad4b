"""Coaching notes: a word to the agent on a moment of a call. They change no score."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import timezone

from calls import edits
from calls.audio.stream import clock
from calls.conversation import Seconds
from calls.models import Call
from core.accounts.access import Caller, may
from core.accounts.audit import audit
from core.accounts.models import Privilege
from workflows import evaluating
from workflows.feedback.models import CoachingNote
from workflows.feedback.responding import signature


@transaction.atomic
def add_note(
    call: Call, text: str, *, by: Caller, time: Seconds | None = None, turn_index: int | None = None
) -> CoachingNote:
    """The same note sent again is not added twice."""
    list(Call.objects.select_for_update().filter(pk=call.pk).values("pk"))
    if not text.strip():
        raise ValidationError("Write the note first.")
    time, turn_index = _moment(call, time, turn_index)
    note, is_new = CoachingNote.objects.get_or_create(
        time=time, turn_index=turn_index, text=evaluating.masked(call, text), **signature(call, by)
    )
    if is_new:
        audit(by, "add coaching note", note, call=call.pk)
    return note


def _moment(call: Call, time: Seconds | None, turn_index: int | None) -> tuple[Seconds | None, int | None]:
    """A time outlasts a new transcript, whose turns may be numbered otherwise, so it alone is kept if known."""
    if (time is None) == (turn_index is None):
        raise ValidationError("Give the note's moment: a time or a turn, not both.")
    conversation = edits.current(call)
    if turn_index is not None:
        if turn_index >= len(conversation.turns):
            raise ValidationError(f"This call has no turn {turn_index}.")
        start = conversation.turns[turn_index].start
        return (None, turn_index) if start is None else (start, None)
    length = max([conversation.duration or 0, *(turn.end or turn.start or 0 for turn in conversation.turns)])
    if not length:
        raise ValidationError("This call has no times. Give a turn instead.")
    if not 0 <= (time or 0) <= length:
        raise ValidationError(f"Give a time within the call, which ends at {clock(length)}.")
    return time, None


def may_delete(note: CoachingNote, caller: Caller) -> bool:
    signed = signature(note.call, caller)
    is_theirs = note.user_id == caller.pk if signed["user"] else note.user_id is None and note.by == signed["by"]
    return is_theirs or may(caller, Privilege.ADMINISTER)


@transaction.atomic
def delete_note(note: CoachingNote, *, by: Caller) -> None:
    if not may_delete(note, by):
        raise PermissionDenied("Only whoever wrote a note, or an administrator, can delete it.")
    audit(by, "delete coaching note", note, call=note.call_id)
    note.delete()


def mark_read(call: Call) -> None:
    if unread := [note.pk for note in call.coachingnotes.all() if note.read_at is None]:
        CoachingNote.objects.filter(pk__in=unread).update(read_at=timezone.now())
