"""What a reader gives back, and what it becomes once roles, order and language are settled."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from calls.conversation import (
    Conversation,
    Cost,
    EndedBy,
    PlatformError,
    Seconds,
    StageLatency,
    ToolCall,
    Transfer,
    Word,
)
from calls.details import Details
from calls.errors import UnreadableError
from calls.limits import MAX_TURNS

MOST_ROWS_A_TURN = 10  # on average: lets an oversize text file be refused before it is parsed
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


@dataclass(frozen=True, slots=True)
class Transcript:
    conversation: Conversation
    details: Details
    format: str
    recording: bytes = b""  # audio that the file itself holds, as a vCon can


def on_channel(channel: int) -> str:
    """The speaker of a line that is known only by its channel."""
    return f"channel {channel}"


def check_turn_count(count: int) -> None:
    if count > MAX_TURNS:
        raise UnreadableError(f"The transcript has more than {MAX_TURNS:,} turns (VOICELENS_MAX_TURNS).")


def check_span(start: Seconds | None, end: Seconds | None, place: str) -> None:
    if start is not None and end is not None and end < start:
        raise UnreadableError(f"{place} has its end ({end:g} s) before its start ({start:g} s).")


def filled(**values: object) -> dict[str, object]:
    """Metadata without the entries that the platform left empty."""
    return {name: value for name, value in values.items() if value not in (None, "")}
