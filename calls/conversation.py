"""What was said and done on a call: all that grading knows of the recording or transcript it came from."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

Seconds = float

SHARED = "shared"  # in the stored form, where `calls.transcripts` keeps the instructions and knowledge elsewhere


class Role(StrEnum):
    AGENT = "agent"
    CUSTOMER = "customer"

    @property
    def other(self) -> "Role":
        return Role.CUSTOMER if self is Role.AGENT else Role.AGENT


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: Seconds | None = None
    end: Seconds | None = None
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    role: Role
    text: str
    start: Seconds | None = None
    end: Seconds | None = None
    words: tuple[Word, ...] = ()
    interrupted: bool = False  # the platform cut this turn off, so its text may hold words that were never spoken
    index: int = 0  # set by the Conversation that holds the turn
    speaker: str = ""  # "1", "2"…: tells apart several people on one side. Empty where there is one, or it is not known
    displeasure: float | None = None  # a model's log-odds that the speaker is upset; None where it has not read this


@dataclass(frozen=True, slots=True)
class Voicing:
    """Speech that was heard but has no words in the transcript. It still ends a silence."""

    role: Role | None
    start: Seconds
    end: Seconds


class PartKind(StrEnum):
    # Heard in a recording, or reported by a platform, and stored.
    RINGING = "ringing"
    MUSIC = "music"
    KEYPAD = "keypad"
    # Worked out by `calls.parts` from those and from the words, whenever the call is read.
    MENU = "menu"
    ANNOUNCEMENT = "announcement"
    QUEUE = "queue"
    HOLD = "hold"
    TRANSFER = "transfer"


HEARD_KINDS = (PartKind.RINGING, PartKind.MUSIC, PartKind.KEYPAD)


@dataclass(frozen=True, slots=True)
class Part:
    """A stretch of the call that is not conversation."""

    kind: PartKind
    start: Seconds | None = None
    end: Seconds | None = None
    role: Role | None = None  # whose line it is on; None in mono
    keys: str = ""  # those pressed, or a placeholder for them
    after_turn: int | None = None  # the place of one without times
    turn: int | None = None  # the turn that holds its words

    def overlaps(self, start: Seconds, end: Seconds) -> bool:
        return self.start is not None and self.end is not None and self.start < end and start < self.end


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    time: Seconds | None = None
    success: bool | None = None  # the platform's flag; `calls.tool_results.has_failed` reads the result as well
    arguments: Any = field(default=None, hash=False)  # any JSON, or text; None where they are not known
    result: Any = field(default=None, hash=False)  # the same
    after_turn: int | None = None  # the last turn before it, where the source says; -1 is before the first


@dataclass(frozen=True, slots=True)
class Transfer:
    destination: str = ""
    success: bool | None = None  # whether the caller got through
    time: Seconds | None = None
    after_turn: int | None = None


class EndedBy(StrEnum):
    CUSTOMER = "customer"
    AGENT = "agent"
    TRANSFER = "transfer"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class PlatformError:
    message: str
    time: Seconds | None = None


@dataclass(frozen=True, slots=True)
class StageLatency:
    """How long one stage of a reply took, as the platform measured it."""

    stage: str  # total, transcription, model, voice, knowledge, or the platform's own word
    p50: Seconds
    p95: Seconds | None = None


@dataclass(frozen=True, slots=True)
class Cost:
    amount: float
    unit: str = "USD"  # a currency's code, or "credits"


@dataclass(frozen=True, slots=True)
class LineReading:
    """One acoustic measurement over a stretch of the call. A rubric's threshold decides whether it is a fault."""

    problem: str  # noise, hum, hiss, clipping or dropout
    start: Seconds
    end: Seconds
    value: float  # in the unit of that problem's threshold
    role: Role | None = None


_BESIDE_SPEECH = (
    *("instructions", "knowledge", "variables", "tool_calls_known", "ended_by", "errors", "latencies", "cost"),
    *("started_on", "truncated"),
)


@dataclass(frozen=True, slots=True)
class Conversation:
    turns: tuple[Turn, ...] = ()
    language: str = "en"
    duration: Seconds | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    voicings: tuple[Voicing, ...] = ()
    line: tuple[LineReading, ...] | None = None  # None without a recording
    speaker_confidence: float | None = None  # None unless speakers were told apart by voice
    timing_problem: str = ""  # why the times cannot be trusted, such as a transcript longer than its recording
    unscored_reason: str = ""  # set where the source says so: a voicemail, a call that never connected
    notes: tuple[str, ...] = ()  # for the reviewer: an echo removed, a damaged packet skipped
    instructions: str = ""  # the agent's prompt or script
    knowledge: tuple[str, ...] = ()  # what else it was given, knowledge-base hits too
    variables: dict[str, Any] = field(default_factory=dict, hash=False)  # given to the agent for this call alone
    tool_calls_known: bool = False  # the source reports tool calls, so that none listed means that none was made
    transfers: tuple[Transfer, ...] = ()
    ended_by: EndedBy | None = None
    errors: tuple[PlatformError, ...] = ()
    latencies: tuple[StageLatency, ...] = ()
    cost: Cost | None = None
    started_on: str = ""  # the ISO date of the call where its source gives one: what "next Tuesday" counts from
    truncated: bool = False  # instructions, knowledge or tool data were over a size limit, so some are missing
    parts: tuple[Part, ...] = ()  # as stored, only those of HEARD_KINDS
    picked_up: Seconds | None = None  # set by `calls.parts.live` where the call opens with a wait; never stored

    def __post_init__(self) -> None:
        numbered = tuple(turn if turn.index == at else replace(turn, index=at) for at, turn in enumerate(self.turns))
        object.__setattr__(self, "turns", numbered)
        if self.tool_calls:
            object.__setattr__(self, "tool_calls_known", True)

    def turns_of(self, role: Role) -> list[Turn]:
        return [turn for turn in self.turns if turn.role is role]

    def turn_before(self, event: ToolCall | Transfer | Part) -> int | None:
        """The last turn that began before a tool call or transfer: -1 for none, None where its place is not known."""
        if event.after_turn is not None:
            return min(event.after_turn, len(self.turns) - 1)
        time = event.start if isinstance(event, Part) else event.time
        if time is None:
            return None
        starts = [(turn.index, turn.start) for turn in self.turns if turn.start is not None]
        return max((index for index, start in starts if start < time), default=-1) if starts else None

    def with_events_moved(self, offset: Seconds) -> Self:
        """For turns that are about to get new times: tool calls and transfers keep their places, on the new clock."""

        def moved(time: Seconds | None) -> Seconds | None:
            return None if time is None else round(max(time + offset, 0.0), 3)

        def placed(event: Any) -> Any:
            return replace(event, time=moved(event.time), after_turn=self.turn_before(event))

        return replace(
            self,
            tool_calls=tuple(map(placed, self.tool_calls)),
            transfers=tuple(map(placed, self.transfers)),
            errors=tuple(replace(error, time=moved(error.time)) for error in self.errors),
        )

    def with_data_of(self, other: "Conversation") -> Self:
        """These words, with what the agent was told and did as `other` has it. Places hold only for the same turns."""
        same_turns = len(self.turns) == len(other.turns)

        def placed(event: Any) -> Any:
            return event if same_turns else replace(event, after_turn=None)

        return replace(
            self,
            **{name: getattr(other, name) for name in _BESIDE_SPEECH},
            tool_calls=tuple(map(placed, other.tool_calls)),
            transfers=tuple(map(placed, other.transfers)),
            parts=self.parts or (other.parts if same_turns else ()),
        )

    def with_parts_heard(self, heard: tuple[Part, ...]) -> Self:
        """What a recording holds. The keys that a platform reported stay if it has no tones: many lines drop them."""
        has_tones = any(part.kind is PartKind.KEYPAD for part in heard)
        reported = () if has_tones else (part for part in self.parts if part.kind is PartKind.KEYPAD)
        return replace(self, parts=(*heard, *reported))

    def with_roles_swapped(self) -> Self:
        return replace(
            self,
            turns=tuple(replace(turn, role=turn.role.other) for turn in self.turns),
            voicings=tuple(replace(voicing, role=voicing.role and voicing.role.other) for voicing in self.voicings),
            line=self.line and tuple(replace(item, role=item.role and item.role.other) for item in self.line),
            parts=tuple(replace(part, role=part.role and part.role.other) for part in self.parts),
        )

    def to_stored(self) -> dict[str, Any]:
        """The JSON form kept in the database. `from_stored` must go on reading every form ever written."""
        stored = asdict(self)
        del stored["picked_up"]
        for turn in stored["turns"]:
            if not turn["speaker"]:  # a delivery's checksum is made from this form, and must stay what it was
                del turn["speaker"]
            if turn["displeasure"] is None:
                del turn["displeasure"]
        return stored

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        def role(item: Mapping[str, Any]) -> dict[str, Any]:
            return {**item, "role": item["role"] and Role(item["role"])}

        line, ended_by, cost = stored["line"], stored.get("ended_by"), stored.get("cost")
        return cls(
            **{
                **{name: value for name, value in stored.items() if name != SHARED},
                "turns": tuple(
                    Turn(**{**role(turn), "words": tuple(Word(**word) for word in turn["words"])})
                    for turn in stored["turns"]
                ),
                "tool_calls": tuple(ToolCall(**tool) for tool in stored["tool_calls"]),
                "voicings": tuple(Voicing(**role(voicing)) for voicing in stored["voicings"]),
                "line": None if line is None else tuple(LineReading(**role(item)) for item in line),
                "notes": tuple(stored["notes"]),
                "knowledge": tuple(stored.get("knowledge", ())),
                "transfers": tuple(Transfer(**transfer) for transfer in stored.get("transfers", ())),
                "ended_by": ended_by and EndedBy(ended_by),
                "errors": tuple(PlatformError(**error) for error in stored.get("errors", ())),
                "latencies": tuple(StageLatency(**latency) for latency in stored.get("latencies", ())),
                "cost": cost and Cost(**cost),
                "parts": tuple(
                    Part(**{**role(part), "kind": PartKind(part["kind"])}) for part in stored.get("parts", ())
                ),
            }
        )
