"""Files as a conversation, with no server and no database.

The speech libraries take seconds to load, so they are imported only once a recording turns up.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from calls.conversation import Conversation
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats import HEAD_BYTES, Transcript, is_recording, read_transcript
from calls.limits import MAX_TRANSCRIPT_BYTES

NO_DETAILS = Details()


def load(path: Path, details: Details = NO_DETAILS) -> tuple[Conversation, Details]:
    """One recording or transcript. `details` win over the file's own. Raises UnreadableError."""
    return load_together([Path(path)], details)


def load_together(paths: Sequence[Path], details: Details = NO_DETAILS) -> tuple[Conversation, Details]:
    """The parts of one call: a transcript, a recording or its two mono sides (the agent's first), or both."""
    recordings = [path for path in paths if is_recording(_read(path, HEAD_BYTES), path.name)]
    transcripts = [path for path in paths if path not in recordings]
    if len(transcripts) > 1 or len(recordings) > 2:
        raise UnreadableError("One call has at most one transcript, and one recording or two mono sides.")
    transcript = None
    if transcripts:
        data = _read(transcripts[0], MAX_TRANSCRIPT_BYTES + 1)
        transcript = read_transcript(data, transcripts[0].name, details.language, details.agent_channel)
        details = details.over(transcript.details)
        if not recordings and not transcript.recording:
            return transcript.conversation, details
    with TemporaryDirectory(prefix="voicelens-") as scratch:
        return _with_audio(transcript, recordings, details, Path(scratch) / "recording")


def _with_audio(
    transcript: Transcript | None, recordings: list[Path], details: Details, scratch: Path
) -> tuple[Conversation, Details]:
    from calls.audio.writing import join_sides
    from calls.pairing import pair
    from calls.speech.transcription import transcribe

    recording = recordings[0] if len(recordings) == 1 else scratch
    if len(recordings) == 2:
        join_sides(recordings[0], recordings[1], scratch)
        details = details if details.agent_channel is not None else replace(details, agent_channel=0)
    elif transcript and not recordings:
        scratch.write_bytes(transcript.recording)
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
