"""Masking calls that are already stored: once after an upgrade, and when an administrator asks. No call is regraded."""

from dataclasses import replace
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Max, QuerySet

from calls import edits, search, transcripts
from calls.conversation import Conversation
from calls.errors import UnreadableError
from calls.files import local_path
from calls.models import Call, Status, Transcript, TurnEdit
from calls.preprocessing import delete_unused, replace_files, write_copies
from core.accounts.audit import audit
from core.jobs.scan import NotYetError, Scan, newest_first, take_step
from core.jobs.tasks import enqueue
from qa.masked_calls import judgements_kept
from workflows.privacy.masking import DETAILS, mask_details, tone_finder
from workflows.privacy.models import Policy
from workflows.privacy.placeholders import Placeholders, masked_spans
from workflows.privacy.quotes import Quotes, mask_quotes

WORK_SECONDS = 20  # of each minute
ACTOR = "privacy policy"
SCAN = Scan(cursor="remask_from")


def newest_call_id() -> int | None:
    newest: int | None = Call.objects.aggregate(newest=Max("pk"))["newest"]
    return newest


def calls_left(policy: Policy) -> QuerySet[Call]:
    return Call.objects.filter(policy.covers("channel"), pk__lte=policy.remask_from or 0)


def sweep() -> None:
    if _running().exists():
        enqueue(work)


def _running() -> QuerySet[Policy]:
    return Policy.objects.exclude(remask_from=None)


def work() -> None:
    if policy := _running().order_by("pk").first():
        calls = newest_first(calls_left(policy)) if policy.masked_kinds else ()
        step = take_step(calls, (policy.remask_from or 0) + 1, lambda call: _try(call, policy), WORK_SECONDS)
        if SCAN.save(_running(), policy, remask_from=None if step.is_last else step.cursor - 1) and step.is_last:
            sweep()


def _try(call: Call, policy: Policy) -> None:
    """A call that cannot be masked is named in the audit log."""
    try:
        is_masked = remask(call, policy)
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        audit(ACTOR, "masking failed", call, reason=type(error).__name__)
        raise
    if not is_masked:
        raise NotYetError


def remask(call: Call, policy: Policy) -> bool:
    """False if the call is being analysed, or changed meanwhile. The slow work is done before anything is locked."""
    before = _state(call.pk)
    if before is None or call.status == Status.PROCESSING:
        return before is None
    call.refresh_from_db()
    placeholders = Placeholders(policy.masked_kinds, call.language or call.given_language or "en")
    transcript = Transcript.objects.filter(call=call).first()
    corrections = list(call.edits.all())
    changed: list[tuple[Conversation, Conversation]] = []
    files: dict[str, str] = {}
    if transcript and transcript.heard:
        changed = _mask_words(call, transcript, corrections, placeholders)
        files = _silence(call, transcript, changed)
    # Until a waiting or failed call's recording is paired with it, the given transcript shows what to silence.
    if transcript and transcript.given and not (call.recording and call.status != Status.DONE):
        transcript.given = placeholders.conversation(transcripts.read(transcript.given)).to_stored()
    mask_details(call, placeholders)
    try:
        with transaction.atomic():
            if not Call.objects.select_for_update().filter(pk=call.pk).first() or _state(call.pk) != before:
                return False
            with judgements_kept(call):
                _store(call, transcript, corrections, files)
            mask_quotes(call, Quotes(placeholders, changed))
    finally:
        delete_unused(call, files)
    return True


def _state(pk: int) -> list[Any] | None:
    columns = (*DETAILS, "status", "claim", "recording", "roles_swapped", "transcript__given", "transcript__heard")
    row = Call.objects.filter(pk=pk).values_list(*columns).first()
    return [row, *TurnEdit.objects.filter(call=pk).order_by("pk").values_list()] if row else None


def _mask_words(
    call: Call, transcript: Transcript, corrections: list[TurnEdit], placeholders: Placeholders
) -> list[tuple[Conversation, Conversation]]:
    """The call as heard and as corrected, each before and after masking."""
    heard = transcripts.read(transcript.heard)
    current = edits.edited(heard, corrections, swapped=call.roles_swapped)
    masked_current = placeholders.conversation(current)
    masked = masked_current if current == heard else placeholders.conversation(heard)
    # A correction or a swap of roles can show what an uncorrected turn's digits are.
    corrected = {edit.index for edit in corrections if edit.text is not None}
    turns = (
        turn if turn.index in corrected or shown.text == was.text else replace(shown, role=turn.role)
        for turn, shown, was in zip(masked.turns, masked_current.turns, heard.turns, strict=True)
    )
    masked = replace(masked, turns=tuple(turns))
    transcript.heard = masked.to_stored()
    for edit in corrections:
        if edit.index is None:
            edit.heard, edit.text = placeholders.data([edit.heard, edit.text])
        else:
            edit.heard, edit.text = masked.turns[edit.index].text, edit.text and masked_current.turns[edit.index].text
    return [(heard, masked), (current, masked_current)]


def _silence(call: Call, transcript: Transcript, changed: list[tuple[Conversation, Conversation]]) -> dict[str, str]:
    silence = []
    for before, after in changed:
        turns = tuple(turn for turn, was in zip(after.turns, before.turns, strict=True) if turn.text != was.text)
        parts = tuple(part for part in after.parts if part not in before.parts)
        silence += masked_spans(replace(after, turns=turns, parts=parts), by_word=not transcript.format)
    find_tones = tone_finder(call)
    if not call.recording or not (silence or find_tones):
        return {}
    waiting = transcript.given if call.status != Status.DONE else None
    try:
        with call.recording.open("rb") as file, local_path(file) as path:
            silence += find_tones(path) if find_tones else ()
            files = write_copies(call, path, transcript, sorted(set(silence))) if silence else {}
    except (UnreadableError, OSError) as error:  # its words are masked all the same
        audit(ACTOR, "masking failed", call, reason=f"The recording was not silenced: {type(error).__name__}")
        return {}
    transcript.given = transcript.given or waiting
    return files


def _store(call: Call, transcript: Transcript | None, corrections: list[TurnEdit], files: dict[str, str]) -> None:
    call.save(update_fields=DETAILS)
    replace_files(call, files)
    TurnEdit.objects.bulk_update(corrections, ["heard", "text"])
    if transcript:
        transcripts.save(call, transcript)
    stored = Call.objects.get(pk=call.pk)
    if transcript and transcript.heard:
        search.index(stored, edits.current(stored))
    else:
        search.index_details(stored)
