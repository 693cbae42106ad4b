"""Reviewers' changes to a transcript. What was heard is kept; the edits are laid over it. The caller regrades."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from rapidfuzz import fuzz

from calls import transcripts
from calls.conversation import Conversation, Role, Turn
from calls.models import Call, Transcript, TurnEdit

SAME_TURN_SIMILARITY = 60


def heard(call: Call) -> Conversation:
    """The call before any reviewer touched it."""
    transcript = getattr(call, "transcript", None)
    if transcript is None or transcript.heard is None:
        raise ValidationError("This call has no transcript.")
    return transcripts.read(transcript.heard)


def current(call: Call) -> Conversation:
    """The call as it is graded. To read many, select `transcript` and prefetch `edits`."""
    return edited(heard(call), call.edits.all(), swapped=call.roles_swapped)


def edited(conversation: Conversation, edits: Iterable[TurnEdit], *, swapped: bool) -> Conversation:
    turns = list(conversation.turns)
    for edit in edits:
        if edit.index is None:
            continue
        turn = turns[edit.index]
        if edit.text is not None:
            turn = replace(turn, text=edit.text, words=(), interrupted=False, displeasure=edit.displeasure)
        turns[edit.index] = replace(turn, role=turn.role.other, speaker="") if edit.moved else turn
    conversation = replace(conversation, turns=tuple(turns))
    return conversation.with_roles_swapped() if swapped else conversation


@transaction.atomic
def correct_turns(call: Call, corrections: Mapping[int, str], *, by: str) -> None:
    """Merge corrected texts by turn index. Typing what was heard takes a correction back."""
    turns = heard(call).turns
    for index, text in corrections.items():
        turn = _turn(turns, index)
        text = " ".join(text.split())
        _save(call, turn, by, text=None if text == turn.text else text, displeasure=None)


@transaction.atomic
def move_turn(call: Call, index: int, *, by: str) -> None:
    """Give one turn to the other speaker, or back."""
    turn = _turn(heard(call).turns, index)
    _save(call, turn, by, moved=not call.edits.filter(index=index, moved=True).exists())


def store_displeasure(call: Call, read: Conversation) -> None:
    """Keep a model's reading of each turn of a locked call that still has the words which it read."""
    corrected = {edit.index: edit for edit in call.edits.exclude(text=None)}
    transcript = Transcript.objects.only("heard").filter(call=call).first()
    if transcript is None or transcript.heard is None:
        return
    for turn, stored in zip(read.turns, transcript.heard["turns"], strict=False):
        if turn.displeasure is None:
            continue
        if edit := corrected.get(turn.index):
            call.edits.filter(pk=edit.pk, text=turn.text).update(displeasure=turn.displeasure)
        elif stored["text"] == turn.text:
            stored["displeasure"] = turn.displeasure
    transcript.save(update_fields=["heard"])


def swap_roles(call: Call) -> None:
    Call.objects.filter(pk=call.pk).update(roles_swapped=~F("roles_swapped"))
    call.refresh_from_db(fields=["roles_swapped"])


def _turn(turns: tuple[Turn, ...], index: int) -> Turn:
    if not 0 <= index < len(turns):
        raise ValidationError(f"This call has no turn {index}.")
    return turns[index]


def _save(call: Call, turn: Turn, by: str, **change: Any) -> None:
    place = {"start": turn.start, "end": turn.end, "heard": turn.text}
    TurnEdit.objects.update_or_create(
        call=call, index=turn.index, defaults={**place, **change, "edited_by": by, "edited_at": timezone.now()}
    )


def reanchor(call: Call, conversation: Conversation) -> None:
    """After re-analysis, point each edit at the turn that now stands in its place, or at none."""
    edits = list(call.edits.order_by("-edited_at"))
    call.edits.update(index=None)
    free = list(conversation.turns)
    for edit in edits:
        best = max(free, key=lambda turn: _likeness(edit, turn), default=None)
        if best and _likeness(edit, best)[0] >= SAME_TURN_SIMILARITY:
            free.remove(best)
            TurnEdit.objects.filter(pk=edit.pk).update(index=best.index)


def _likeness(edit: TurnEdit, turn: Turn) -> tuple[float, int]:
    nearness = -abs(turn.index - (edit.index or 0))
    if edit.start is None or edit.end is None or turn.start is None or turn.end is None:
        if nearness < -2:
            return 0, nearness
    elif turn.start > edit.end or edit.start > turn.end:
        return 0, nearness
    return max(fuzz.ratio(text.lower(), turn.text.lower()) for text in (edit.heard, edit.text or "")), nearness


@contextmanager
def chosen_roles_kept(call: Call) -> Iterator[None]:
    """Around a re-analysis: a swap or a move that the new transcript has already made is not made a second time."""
    moved = {edit.pk: edit.index for edit in call.edits.filter(moved=True) if edit.index is not None}
    if not (moved or call.roles_swapped):
        yield
        return
    before = _stored_heard(call)
    chosen = edited(before, call.edits.all(), swapped=call.roles_swapped).turns
    yield
    after = _stored_heard(call)
    if call.roles_swapped and _shared_words(before.with_roles_swapped(), after) > _shared_words(before, after):
        swap_roles(call)
    turns = (after.with_roles_swapped() if call.roles_swapped else after).turns
    for edit in call.edits.filter(pk__in=moved):
        if edit.index is not None:
            call.edits.filter(pk=edit.pk).update(moved=turns[edit.index].role is not chosen[moved[edit.pk]].role)


def _stored_heard(call: Call) -> Conversation:
    stored = Transcript.objects.filter(call=call).values_list("heard", flat=True).first()
    return Conversation.from_stored(stored) if stored else Conversation()


def _shared_words(first: Conversation, second: Conversation) -> int:
    """How many words both give to the same speaker, however they are cut into turns."""

    def words(conversation: Conversation) -> Counter[tuple[Role, str]]:
        return Counter((turn.role, word) for turn in conversation.turns for word in turn.text.lower().split())

    return (words(first) & words(second)).total()
