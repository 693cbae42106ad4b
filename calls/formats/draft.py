"""What a reader gives back, and what it becomes once roles, order and language are settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import time
from itertools import pairwise
from typing import Any

from calls import limits
from calls.conversation import (
    Conversation,
    Cost,
    EndedBy,
    Part,
    PlatformError,
    Seconds,
    StageLatency,
    ToolCall,
    Transfer,
    Word,
)
from calls.details import Details
from calls.errors import TooLargeError, UnreadableError
from calls.limits import MAX_TURNS

MOST_ROWS_A_TURN = 10  # on average: lets an oversize text file be refused before it is parsed
FEWEST_TURNS_A_CALL = 4
LONGEST_PAUSE = 3600
BAD_RECORDING = "The recording inside the file cannot be used, so the transcript is graded alone. {}"
NOT_ENDED = "The call had not ended when this transcript was made, so its last turns may be missing."
VOICEMAIL = "A machine answered the call."
NEVER_CONNECTED = "The call never connected."


@dataclass(frozen=True, slots=True)
class Line:
    """A turn whose speaker is still as the file names it: a role, a name, a channel, or nothing."""

    speaker: str
    text: str
    start: Seconds | None = None
    end: Seconds | None = None
    words: tuple[Word, ...] = ()
    interrupted: bool = False
    person: str = ""  # where `speaker` is a role: which of that side's people


@dataclass(frozen=True, slots=True)
class Draft:
    lines: Sequence[Line]
    details: Details = field(default_factory=Details)
    duration: Seconds | None = None
    tool_calls: Sequence[ToolCall] = ()
    unscored_reason: str = ""
    speaker_confidence: float | None = None
    notes: Sequence[str] = ()
    recording: bytes = b""
    instructions: str = ""
    knowledge: Sequence[str] = ()
    tool_calls_known: bool = False
    transfers: Sequence[Transfer] = ()  # here and in `tool_calls`, `after_turn` is a position in `lines`
    ended_by: EndedBy | None = None
    errors: Sequence[PlatformError] = ()
    latencies: Sequence[StageLatency] = ()
    cost: Cost | None = None
    variables: dict[str, Any] = field(default_factory=dict)
    timing_problem: str = ""
    time_of_day: time | None = None  # the start, where the file gives no date
    unsure_start: str = ""  # the start as written, where it could be day or month first
    parts: Sequence[Part] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """One call of a file, not yet read, so that a bad one is refused alone."""

    label: str  # its id or its place in the file; empty for a file's only call
    content: bytes  # the same whenever this call is exported, whatever is exported with it
    format: str
    draft: Callable[[], Draft]


@dataclass(frozen=True, slots=True)
class Transcript:
    conversation: Conversation
    details: Details
    format: str
    recording: bytes = b""  # audio that the file itself holds, as a vCon can
    time_of_day: time | None = None  # the start, where the file gives no date

    def without_recording(self, error: UnreadableError) -> "Transcript":
        """For an inline recording that cannot be decoded. With no turns to grade in its place, the error stands."""
        if not self.conversation.turns:
            raise UnreadableError(f"The file has no transcript, and the recording inside it cannot be used. {error}")
        notes = (*self.conversation.notes, BAD_RECORDING.format(error))
        return replace(self, recording=b"", conversation=replace(self.conversation, notes=notes))


def on_channel(channel: int) -> str:
    """The speaker of a line that is known only by its channel."""
    return f"channel {channel}"


def check_turn_count(count: int) -> None:
    if count > MAX_TURNS:
        raise UnreadableError(f"The transcript has more than {MAX_TURNS:,} turns (VOICELENS_MAX_TURNS).")


def check_call_count(count: int) -> None:
    if count > limits.MAX_CALLS_IN_A_FILE:
        limit = f"{limits.MAX_CALLS_IN_A_FILE:,} calls (VOICELENS_MAX_CALLS_IN_A_FILE)"
        raise TooLargeError(f"The file holds more than {limit}.")


def check_one_call(lines: Sequence[Line]) -> None:
    """Turns may be listed out of order. But two whole exchanges that each start at the beginning are two calls."""
    timed = [(line.start, line.speaker) for line in lines if line.start is not None]
    runs = [timed[:1]]
    for (before, _), turn in pairwise(timed):
        if not 0 <= turn[0] - before <= LONGEST_PAUSE:
            runs.append([])
        runs[-1].append(turn)
    whole = [run for run in runs if len(run) >= FEWEST_TURNS_A_CALL and len({speaker for _, speaker in run}) > 1]
    for one, other in pairwise(whole):
        if other[0][0] <= one[1][0] or other[0][0] - one[-1][0] > LONGEST_PAUSE:
            raise UnreadableError(
                f"The times start again or leap by hours after turn {timed.index(one[-1]) + 1}, so this seems to be "
                'several calls. Give each a file of its own, a "call id" column, or a heading such as "Call 2".'
            )


def check_span(start: Seconds | None, end: Seconds | None, place: str) -> None:
    if start is not None and end is not None and end < start:
        raise UnreadableError(f"{place} has its end ({end:g} s) before its start ({start:g} s).")


def filled(**values: object) -> dict[str, object]:
    """Metadata without the entries that the platform left empty."""
    return {name: value for name, value in values.items() if value not in (None, "")}
