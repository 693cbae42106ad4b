"""What a detector is given and what it gives back."""

from dataclasses import dataclass
from enum import StrEnum

from calls.conversation import Seconds, Turn
from rubrics.spec import Detection, Phrase, Tool


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    DANGER = "danger"


class Need(StrEnum):
    """What a detector cannot run without. A call that lacks it is "not evaluated" for that code, never clean."""

    TIMES = "times"
    RECORDING = "recording"
    CONFIDENCES = "confidences"
    ENGLISH = "english"
    WORD_LISTS = "word lists"
    TOOL_CALLS = "tool calls"
    TOOL_ARGUMENTS = "tool arguments"
    SOURCES = "sources"  # instructions, knowledge or tool results
    ENDING = "ending"


@dataclass(frozen=True, slots=True)
class Rules:
    """The part of a rubric that applies to one call: its settings, and the phrases of the call's branch too."""

    detection: Detection = Detection()  # noqa: RUF009 (frozen)
    required: tuple[Phrase, ...] = ()
    forbidden: tuple[Phrase, ...] = ()
    tools: tuple[Tool, ...] = ()


@dataclass(frozen=True, slots=True)
class Evidence:
    turn_index: int | None
    start: Seconds | None
    end: Seconds | None
    text: str
    source: str = ""  # what the words are held against: "tool", "instructions" or "knowledge". Empty for speech.
    tool_index: int | None = None  # its position among the conversation's tool calls


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Severity
    message: str
    evidence: tuple[Evidence, ...] = ()
    time: Seconds | None = None  # when it happened: where playback starts
    subject: str = ""  # the phrase, or the line problem: part of the fault's identity
    value: float | None = None  # the measured figure that a threshold was compared with
    closest: Evidence | None = None  # for a phrase never said: the nearest thing that was
    added: bool = False  # by a reviewer, who names only the code and a turn

    @property
    def turn_indices(self) -> tuple[int, ...]:
        return tuple(sorted({item.turn_index for item in self.evidence if item.turn_index is not None}))


def quote(turn: Turn, text: str | None = None) -> Evidence:
    """A turn as evidence: all of it, or the excerpt that matters."""
    return Evidence(turn.index, turn.start, turn.end, turn.text if text is None else text)
