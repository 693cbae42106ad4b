"""The slow half of a stored call's analysis: from its recording or transcript to a Conversation and a playback copy."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from pathlib import Path

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from calls import edits, transcripts
from calls.conversation import Conversation, Voicing
from calls.errors import UnreadableError
from calls.files import local_path
from calls.models import Call, Transcript, storage_name

Progress = Callable[[str, float], None]
# Gives the conversation that may be stored, and the stretches of audio that may not be.
Masker = Callable[[Conversation], tuple[Conversation, Sequence[tuple[float, float]]]]
# Gives the stretches of a recording that may not be stored, whatever is said in them.
ToneFinder = Callable[[Path], Sequence[tuple[float, float]]]


@dataclass(frozen=True)
class ToneMasker:
    """A masker that also silences tones, which have no words."""

    words: Masker
    find_tones: ToneFinder

    def __call__(self, conversation: Conversation) -> tuple[Conversation, Sequence[tuple[float, float]]]:
        return self.words(conversation)


@dataclass
class Preprocessed:
    conversation: Conversation
    transcript: Transcript  # changed, but not yet saved
    agent_channel: int | None = None
    files: dict[str, str] = field(default_factory=dict)  # a file field of the call: its new name in storage


@contextmanager
def preprocess(call: Call, progress: Progress, mask: Masker) -> Iterator[Preprocessed]:
    """Files made here are removed again unless `store_preprocessed` has put them on the call."""
    transcript = Transcript.objects.filter(call=call).first() or Transcript(call=call)
    language = call.given_language or (call.channel.language if call.channel else "")
    # A recording with stretches silenced cannot be heard again: the numbers in them would come back as dead air.
    if call.recording and (transcript.given or not transcript.silenced):
        preprocessed = _from_recording(call, transcript, language, progress, mask)
    elif stored := transcript.given or transcript.heard:
        conversation, _ = mask(_read(stored, language))
        transcript.given = transcript.given and conversation.to_stored()
        preprocessed = Preprocessed(conversation, transcript, call.agent_channel)
    else:
        raise UnreadableError("This call has neither a recording nor a transcript any more.")
    preprocessed.conversation = _dated(preprocessed.conversation, call)
    try:
        yield preprocessed
    finally:
        delete_unused(call, preprocessed.files)


def _dated(conversation: Conversation, call: Call) -> Conversation:
    """A start that nobody gave is the time of upload, which says nothing of the call's day."""
    if conversation.started_on or abs(call.started_at - call.received_at) < timedelta(seconds=1):
        return conversation
    return replace(conversation, started_on=timezone.localdate(call.started_at).isoformat())


def delete_unused(call: Call, files: dict[str, str]) -> None:
    for name, stored_name in files.items():
        if not Call.objects.filter(pk=call.pk, **{name: stored_name}).exists():
            default_storage.delete(stored_name)


def _read(stored: dict[str, object], language: str) -> Conversation:
    conversation = transcripts.read(stored)
    return replace(conversation, language=language or conversation.language)


def _from_recording(
    call: Call, transcript: Transcript, language: str, progress: Progress, mask: Masker
) -> Preprocessed:
    with call.recording.open("rb") as file, local_path(file) as path:
        heard, agent_channel = _hear(call, path, transcript, language, progress)
        conversation, spoken = mask(heard)
        silence = [*spoken, *(mask.find_tones(path) if isinstance(mask, ToneMasker) else ())]
        files = write_copies(call, path, transcript, silence)
    if transcript.given:
        transcript.given = mask(_read(transcript.given, language))[0].to_stored()
    return Preprocessed(conversation, transcript, agent_channel, files)


def write_copies(
    call: Call, path: Path, transcript: Transcript, silence: Sequence[tuple[float, float]]
) -> dict[str, str]:
    """Store a playback copy and, if there is `silence`, a recording without it. Saves neither call nor transcript."""
    # Imported here: only a worker that needs the decoder pays for it, and it does so after its fork.
    from calls.audio import playback, writing

    files = {}
    with tempfile.TemporaryDirectory() as scratch:
        copy, silenced = Path(scratch, f"playback{playback.SUFFIX}"), Path(scratch, "silenced.flac")
        transcript.peaks = playback.write_playback(path, copy, silence)
        if silence:
            writing.write_silenced(path, silenced, silence)
            files["recording"] = _keep(call, silenced)
            transcript.given, transcript.silenced = None, [*transcript.silenced, *silence]
        files["playback"] = _keep(call, copy)
    return files


def _hear(
    call: Call, path: Path, transcript: Transcript, language: str, progress: Progress
) -> tuple[Conversation, int | None]:
    from calls.pairing import pair
    from calls.speech.transcription import transcribe

    side = call.given_agent_channel
    if side is None and call.channel:
        side = call.channel.agent_channel
    given = transcript.given and _read(transcript.given, language)
    if given and (given.turns or given.unscored_reason):
        heard = pair(given, path, agent_channel=side, silenced=transcript.silenced)
    else:
        names = [line.strip() for line in call.channel.vocabulary.splitlines() if line.strip()] if call.channel else []
        heard = transcribe(path, language=language, agent_channel=side, vocabulary=names, progress=progress)
        heard = replace(heard, conversation=heard.conversation.with_data_of(given)) if given else heard
    once_spoken = tuple(Voicing(None, start, end) for start, end in transcript.silenced)
    return replace(
        heard.conversation, voicings=tuple(dict.fromkeys(heard.conversation.voicings + once_spoken))
    ), heard.agent_channel


def _keep(call: Call, path: Path) -> str:
    with path.open("rb") as file:
        return default_storage.save(storage_name(call, path.name), File(file))


def store_preprocessed(call: Call, preprocessed: Preprocessed) -> None:
    conversation = preprocessed.conversation
    preprocessed.transcript.heard = conversation.to_stored()
    transcripts.save(call, preprocessed.transcript)
    edits.reanchor(call, conversation)
    replace_files(call, preprocessed.files)
    Call.objects.filter(pk=call.pk).update(
        language=conversation.language, duration=conversation.duration, agent_channel=preprocessed.agent_channel
    )


def replace_files(call: Call, files: dict[str, str]) -> None:
    for name in files:
        if replaced := getattr(call, name).name:
            transaction.on_commit(partial(default_storage.delete, replaced), robust=True)
    Call.objects.filter(pk=call.pk).update(**files)
