"""Files as a conversation, with no server and no database.

The speech libraries take seconds to load, so they are imported only once a recording turns up.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from calls.conversation import Conversation
from calls.details import Details
from calls.errors import SeveralCallsError, UnreadableError
from calls.formats import HEAD_BYTES, Transcript, is_recording, read_transcript
from calls.formats.archives import is_archive
from calls.formats.entries import IS_A_ZIP
from calls.limits import MAX_TRANSCRIPT_BYTES
from workflows.intake import bundles

NO_DETAILS = Details()


def load(path: Path, details: Details = NO_DETAILS) -> tuple[Conversation, Details]:
    """One recording or transcript. `details` win over the file's own. Raises UnreadableError."""
    return load_together([Path(path)], details)


def load_together(paths: Sequence[Path], details: Details = NO_DETAILS) -> tuple[Conversation, Details]:
    """The parts of one call: a transcript, a recording or its two mono sides (the agent's first), or both."""
    return _heard(*_parts(paths, details), details)


@dataclass(frozen=True)
class FoundCall:
    name: str  # the file as it was given; with `#` and the call's place, where it holds several
    load: Callable[[], tuple[Conversation, Details]]  # raises UnreadableError
    is_recording_only: bool = False


def find_calls(files: Sequence[str], details: Details = NO_DETAILS) -> Iterator[FoundCall]:
    """The call that these files make, or each call of one file. Load each before asking for the next."""
    paths = [Path(file) for file in files]
    with ExitStack() as stack:
        try:
            try:
                transcript, recordings = _parts(paths, details)
            except SeveralCallsError:
                if len(paths) > 1:
                    raise
                bundle = stack.enter_context(bundles.opened(stack.enter_context(paths[0].open("rb")), paths[0].name))
                for call in bundle:
                    yield FoundCall(f"{files[0]}#{call.label}", partial(_bundled, call, details), not call.entry)
            else:
                yield FoundCall(files[0], partial(_heard, transcript, recordings, details), not transcript)
        except UnreadableError as error:
            yield FoundCall(files[0], partial(_refuse, error))


def _refuse(error: UnreadableError) -> NoReturn:
    raise error


def _bundled(call: bundles.BundledCall, details: Details) -> tuple[Conversation, Details]:
    transcript = call.transcript(details.language, details.agent_channel)
    return _heard(transcript, list(call.recordings), details, agent_is_first=call.agent_channel == 0)


def _parts(paths: Sequence[Path], details: Details) -> tuple[Transcript | None, list[Path]]:
    recordings = [path for path in paths if is_recording(_read(path, HEAD_BYTES), path.name)]
    transcripts = [path for path in paths if path not in recordings]
    if len(transcripts) > 1 or len(recordings) > 2:
        raise UnreadableError("One call has at most one transcript, and one recording or two mono sides.")
    if not transcripts:
        return None, recordings
    data = _read(transcripts[0], MAX_TRANSCRIPT_BYTES + 1)
    with transcripts[0].open("rb") as file:
        if data.startswith(b"PK") and is_archive(file):
            raise SeveralCallsError(IS_A_ZIP)
    return read_transcript(data, transcripts[0].name, details.language, details.agent_channel), recordings


def _heard(
    transcript: Transcript | None, recordings: list[Path], details: Details, *, agent_is_first: bool = True
) -> tuple[Conversation, Details]:
    details = details.over(transcript.details) if transcript else details
    if transcript and not recordings and not transcript.recording:
        return transcript.conversation, details
    if len(recordings) == 2 and agent_is_first and details.agent_channel is None:
        details = replace(details, agent_channel=0)
    with TemporaryDirectory(prefix="voicelens-") as folder:
        scratch = Path(folder, "recording")
        if transcript and not recordings:
            from calls.audio.decode import probe

            scratch.write_bytes(transcript.recording)
            try:
                probe(scratch)
            except UnreadableError as error:
                return transcript.without_recording(error).conversation, details
        return _with_audio(transcript, recordings, details, scratch)


def _with_audio(
    transcript: Transcript | None, recordings: list[Path], details: Details, scratch: Path
) -> tuple[Conversation, Details]:
    from calls.audio.writing import join_sides
    from calls.pairing import pair
    from calls.speech.transcription import transcribe

    recording = recordings[0] if len(recordings) == 1 else scratch
    if len(recordings) == 2:
        join_sides(recordings[0], recordings[1], scratch)
    if transcript and transcript.conversation.turns:
        heard = pair(transcript.conversation, recording, details.agent_channel)
    else:
        heard = transcribe(recording, language=details.language, agent_channel=details.agent_channel)
        if transcript:
            heard = replace(heard, conversation=heard.conversation.with_data_of(transcript.conversation))
    return heard.conversation, replace(details, agent_channel=heard.agent_channel)


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise UnreadableError(f"{path.name or path} cannot be opened: {error.strerror}.") from None
