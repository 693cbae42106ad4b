"""Taking a call in: checked, stored and queued. The product comes through `workflows.intake.receiving`, which masks."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import Error as DatabaseError
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from calls import erased, formats, limits, search, transcripts
from calls.conversation import Conversation
from calls.details import Details
from calls.errors import ErasedError, SeveralCallsError, TooLargeError, UnreadableError
from calls.fields import call_fields, known_branch
from calls.files import local_path
from calls.formats.archives import is_archive
from calls.formats.dates import start_from_name
from calls.formats.entries import IS_A_ZIP
from calls.formats.reading import only_entry
from calls.models import Call, Channel, Transcript
from workflows.call_queue import queue_call
from workflows.grading import own_version, published_version
from workflows.intake.bundles import BundledCall

# Masks an unsaved call's fields in place, and gives the conversation that may be stored with it.
Mask = Callable[[Call, Conversation | None], Conversation | None]

WAS_ERASED = "This call was erased, and is not taken in again."
# A call that is sent again with one of these changed must be analysed again.
ANALYSED_WITH = frozenset({"rubric", "branch", "channel", "given_language", "given_agent_channel"})


@dataclass(frozen=True)
class Arrival:
    """A call that has been read and checked, but not stored: a recording, a transcript, or both."""

    name: str = ""
    recording: File | None = None
    transcript: formats.Transcript | None = None
    recording_checksum: str = ""
    transcript_checksum: str = ""
    recording_is_scrubbed: bool = False  # by its platform, so it takes the place of one that is not

    def details(self, given: Details) -> Details:
        return given.over(self.transcript.details) if self.transcript else given


def checksum(file: File) -> str:
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    return digest.hexdigest()


def read_files(
    *files: File, language: str = "", agent_channel: int | None = None, day_first: bool | None = None
) -> Arrival:
    """One call's recording, its transcript, or one of each. Raises UnreadableError, such as SeveralCallsError."""
    parts: dict[str, Any] = {}
    for file in files:
        part = _read_file(file, language, agent_channel, day_first)
        if part.keys() & parts.keys():
            raise UnreadableError("One call takes one recording and one transcript, not two of either.")
        parts |= part
    return Arrival(name=Path(files[0].name or "").name, **parts)


@contextmanager
def read_bundled(call: BundledCall, details: Details, day_first: bool | None = None) -> Iterator[Arrival]:
    """Raises UnreadableError."""
    transcript = call.transcript(details.language, details.agent_channel, day_first)
    arrival = Arrival(call.name, transcript=transcript, transcript_checksum=call.checksum)
    with ExitStack() as stack:
        files = [stack.enter_context(File(path.open("rb"), path.name)) for path in call.recordings]
        if files:
            recording = stack.enter_context(joined(*files)) if len(files) > 1 else files[0]
            arrival = replace(arrival, **_read_recording(recording))
        yield arrival


def _read_file(file: File, language: str, agent_channel: int | None, day_first: bool | None) -> dict[str, Any]:
    name = Path(file.name or "").name
    file.seek(0)
    if formats.is_recording(file.read(formats.HEAD_BYTES), name):
        return _read_recording(file)
    if is_archive(file):
        raise SeveralCallsError(IS_A_ZIP)
    _check_size(file, "transcript", limits.MAX_TRANSCRIPT_BYTES)
    file.seek(0)
    transcript = formats.read_entry(
        only_entry(formats.find_entries(file.read(), name)), language, agent_channel, day_first
    )
    return {"transcript": transcript, "transcript_checksum": checksum(file)}


def _read_recording(file: File) -> dict[str, Any]:
    from calls.audio.decode import probe  # a web process that sees only transcripts never loads the decoder

    _check_size(file, "recording", limits.MAX_RECORDING_BYTES)
    with local_path(file) as path:
        probe(path)
    return {"recording": file, "recording_checksum": checksum(file)}


@contextmanager
def joined(agent: File, customer: File) -> Iterator[File]:
    """Two mono files, one a side, as one stereo recording with the agent on channel 0."""
    from calls.audio.writing import join_sides

    for side in (agent, customer):
        _check_size(side, "recording", limits.MAX_RECORDING_BYTES)
    with local_path(agent) as left, local_path(customer) as right, tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "joined.flac")
        join_sides(left, right, target)
        with target.open("rb") as stream:
            yield File(stream, name=f"{Path(agent.name or 'call').stem}.flac")


def _check_size(file: File, kind: str, limit: int) -> None:
    if file.size > limit:
        raise TooLargeError(f"The file is larger than the limit of {limit // limits.MEGABYTE} MB for a {kind}.")


def _unmasked(call: Call, conversation: Conversation | None) -> Conversation | None:
    return conversation


def accept(
    arrival: Arrival,
    details: Details,
    *,
    onto: Call | None = None,
    mask: Mask = _unmasked,
    refresh: Callable[[Call], None] = queue_call,
    **extra: Any,
) -> Call:
    """Store and queue a call; `details` outrank the transcript's own, and `extra` sets other fields of a new call.

    `onto`, or an external id that its channel already has, adds to that call, so a recording and a transcript can come
    in either order and a repeat changes nothing. Where a repeat changes only details, `refresh` is given the call.
    Raises UnreadableError for details that cannot be used, and ErasedError for a call that was erased.
    """
    arrival = _with_inline_recording(arrival)
    fields = _checked_fields(arrival.details(details), onto)
    extra = {**_start_by_time_of_day(arrival), **extra}
    started_on = arrival.details(details).started_on(timezone.get_current_timezone())
    # The slow steps come first, because a transaction on SQLite holds every other writer up.
    arrival, fields = _masked(arrival, fields, onto, mask)
    stored = Call().recording
    if arrival.recording:
        stored.save(arrival.recording.name or "recording", arrival.recording, save=False)
    store = partial(_store, arrival, fields, stored.name or "", started_on, onto=onto, refresh=refresh, extra=extra)
    call = None
    try:
        try:
            call = store()
        except IntegrityError:  # the same external id arrived twice at once, and the other one won
            call = store()
    finally:
        if stored and not (call.recording.name == stored.name if call else _may_be_owned(stored.name)):
            stored.delete(save=False)
    return call


def _with_inline_recording(arrival: Arrival) -> Arrival:
    """A vCon can hold its recording. One that cannot be decoded does not cost us the transcript."""
    if arrival.recording or not (arrival.transcript and arrival.transcript.recording):
        return arrival
    try:
        return replace(arrival, **_read_recording(ContentFile(arrival.transcript.recording, "recording")))
    except UnreadableError as error:
        return replace(arrival, transcript=arrival.transcript.without_recording(error))


def _start_by_time_of_day(arrival: Arrival) -> dict[str, datetime]:
    """For a transcript with no date: on the day in its name, or else the last time that the clock showed this."""
    if not arrival.transcript or (time_of_day := arrival.transcript.time_of_day) is None:
        return {}
    now = timezone.localtime(timezone=time_of_day.tzinfo)
    start = datetime.combine(now.date(), time_of_day, now.tzinfo)
    start -= timedelta(days=start > now)
    with suppress(UnreadableError):
        start = start_from_name(arrival.name, time_of_day=time_of_day) or start
    return {"started_at": start.replace(tzinfo=start.tzinfo or now.tzinfo)}


def _checked_fields(details: Details, onto: Call | None) -> dict[str, Any]:
    """A branch is one of the rubric version that will grade the call, which for a stored call is its own."""
    fields = call_fields(replace(details, branch=""))
    if details.branch:
        draft = _draft(fields, onto)
        fields["branch"] = known_branch(own_version(draft) if draft.pk else published_version(draft), details.branch)
    return fields


def _draft(fields: dict[str, Any], onto: Call | None) -> Call:
    """The call as it will be, unsaved, but with only the metadata that has just come."""
    draft = _same_call(fields, onto).first() or Call()
    draft.metadata = {}
    _set_fields(draft, fields)
    return draft


def _masked(arrival: Arrival, fields: dict[str, Any], onto: Call | None, mask: Mask) -> tuple[Arrival, dict[str, Any]]:
    draft, transcript = _draft(fields, onto), arrival.transcript
    draft.name = arrival.name
    if arrival.recording:
        draft.recording = "recording"
    conversation = mask(draft, transcript.conversation if transcript else None)
    if transcript and conversation is not None:
        transcript = replace(transcript, conversation=conversation)
    return replace(arrival, name=draft.name, transcript=transcript), {name: getattr(draft, name) for name in fields}


def _may_be_owned(recording: str | None) -> bool:
    """A database that goes away during a commit may have kept the call, and then its recording must stay."""
    try:
        return Call.objects.filter(recording=recording).exists()
    except DatabaseError:
        return True


@transaction.atomic
def _store(
    arrival: Arrival,
    fields: dict[str, Any],
    recording: str,
    started_on: str,
    *,
    onto: Call | None,
    refresh: Callable[[Call], None],
    extra: dict[str, Any],
) -> Call:
    known = _same_call(fields, onto).select_for_update().first()
    call = known or Call(name=arrival.name[:255], **extra)
    before = {name: getattr(call, name) for name in fields}
    _set_fields(call, fields)
    if not known and (onto or erased.has_id(call.channel_id, call.external_id)):
        raise ErasedError(WAS_ERASED)
    has_new_recording = bool(recording) and _take_recording(call, arrival, recording)
    transcript = arrival.transcript
    if known and not has_new_recording and arrival.transcript_checksum == call.transcript_checksum != "":
        transcript = None
    if transcript:
        call.transcript_checksum = arrival.transcript_checksum
    call.save()
    search.index_details(call)
    changed = {name for name, value in before.items() if getattr(call, name) != value}
    if transcript:
        _store_transcript(call, transcript, started_on)
    elif "started_at" in changed:
        _change_start_day(call, started_on)
    if not known or has_new_recording or transcript or changed & ANALYSED_WITH:
        queue_call(call)
    elif changed:
        refresh(call)
    return call


def _store_transcript(call: Call, transcript: formats.Transcript, started_on: str) -> None:
    conversation = replace(transcript.conversation, started_on=started_on or transcript.conversation.started_on)
    given = {"given": conversation.to_stored(), "format": transcript.format}
    Transcript.objects.update_or_create(call=call, defaults=given)


def _change_start_day(call: Call, started_on: str) -> None:
    if stored := Transcript.objects.filter(call=call).first():
        transcripts.change(call, stored, partial(replace, started_on=started_on))


def _same_call(fields: dict[str, Any], onto: Call | None) -> QuerySet[Call]:
    if onto:
        return Call.objects.filter(pk=onto.pk)
    if "external_id" not in fields:
        return Call.objects.none()
    return Call.objects.filter(external_id=fields["external_id"], channel=fields.get("channel"))


def same_content(arrival: Arrival, channel: Channel | None, others: list[Call]) -> Call | None:
    """The channel's call that has these files, or one of them and not the other's kind. Raises ErasedError."""
    checksums = {"recording_checksum": arrival.recording_checksum, "transcript_checksum": arrival.transcript_checksum}
    checksums = {name: value for name, value in checksums.items() if value}
    calls = Call.objects.filter(Q(*checksums.items(), _connector=Q.OR), channel=channel)
    calls = calls.filter(**{f"{name}__in": (value, "") for name, value in checksums.items()})
    known = next((call for call in calls.order_by("pk") if call not in others), None)
    if not known and any(map(erased.has_file, checksums.values())):
        raise ErasedError(WAS_ERASED)
    return known


def _set_fields(call: Call, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(call, name, {**call.metadata, **value} if name == "metadata" else value)


def wants_recording(call: Call, *, scrubbed: bool) -> bool:
    """A call takes one recording. Only a scrubbed one replaces another, and none comes back once it is deleted."""
    return not call.recording_checksum or (scrubbed and bool(call.recording) and not call.recording_is_scrubbed)


def _take_recording(call: Call, arrival: Arrival, stored_name: str) -> bool:
    """False if the call has it already."""
    if arrival.recording_checksum == call.recording_checksum:
        return False
    if not wants_recording(call, scrubbed=arrival.recording_is_scrubbed):
        raise UnreadableError(f"Call {call.pk} has this external id and already has another recording.")
    if call.recording:
        Transcript.objects.filter(call=call).update(silenced=[], peaks=[])
        for name in filter(None, (call.recording.name, call.playback.name)):
            transaction.on_commit(partial(default_storage.delete, name), robust=True)
    call.recording, call.playback = stored_name, ""
    call.recording_checksum, call.recording_is_scrubbed = arrival.recording_checksum, arrival.recording_is_scrubbed
    return True
