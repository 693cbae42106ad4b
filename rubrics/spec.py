"""A rubric as plain values: what a call is graded with."""

from dataclasses import dataclass, field
from enum import StrEnum

MAX_NAME_LENGTH = 100

COMPLIANCE_CODES = ("COMPLIANCE_MISS", "FORBIDDEN_PHRASE")
# The faults of what the agent did, as against what was said. They came after the first release.
AGENT_CODES = (
    "FALSE_CONFIRMATION",
    "UNSUPPORTED_CLAIM",
    "WRONG_TOOL_INPUT",
    "UNCONFIRMED_ACTION",
    "FAILED_HANDOFF",
    "ABRUPT_END",
    "STUCK_LOOP",
    "TALK_OVER",
    "SPOKEN_MARKUP",
)
FAULT_CODES = (
    "REPETITION",
    "SELF_REPEAT",
    "CONTEXT_LOSS",
    "MISSED_CORRECTION",
    "MISSED_PIVOT",
    "CUSTOMER_PROMPT",
    "SENTIMENT_DROP",
    "AGENT_LATENCY",
    "DEAD_AIR",
    *COMPLIANCE_CODES,
    "ASR_LOW_CONF",
    "DIARIZATION_UNCERTAIN",
    "LINE_QUALITY",
    *AGENT_CODES,
)


@dataclass(frozen=True, slots=True)
class Phrase:
    say: tuple[str, ...]  # alternative wordings; the first names the phrase
    speaker: str = "agent"  # agent, customer or any
    language: str = ""  # applies only to calls in this language; empty for all
    within_seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Branch:
    name: str
    triggers: tuple[str, ...] = ()
    required: tuple[Phrase, ...] = ()
    forbidden: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class EntityGroup:
    """Things of one kind, such as property types. Each entity is a tuple of the names it goes by."""

    name: str
    entities: tuple[tuple[str, ...], ...]


class Effect(StrEnum):
    """What a tool does."""

    LOOKS_UP = "looks_up"
    BOOKS = "books"  # or orders, opens or creates
    CHANGES = "changes"
    CANCELS = "cancels"
    CHARGES = "charges"
    REFUNDS = "refunds"  # or gives a credit or a voucher
    SENDS = "sends"
    TRANSFERS = "transfers"
    NOTES = "notes"  # keeps a record that changes nothing for the caller
    ENDS = "ends"


@dataclass(frozen=True, slots=True)
class Tool:
    """An author's word on a tool whose name does not say what it does."""

    name: str
    effect: Effect


@dataclass(frozen=True, slots=True)
class Detection:
    disabled: frozenset[str] = frozenset()
    latency_seconds: float = 8.0
    dead_air_seconds: float = 12.0
    dead_air_danger_seconds: float = 25.0
    hold_limit_seconds: float = 60.0
    hold_phrases: tuple[str, ...] = ()
    greeting_phrases: tuple[str, ...] = ()
    reset_window_seconds: float = 30.0
    entity_groups: tuple[EntityGroup, ...] = ()
    repetition_danger_repeats: int = 3
    self_repeat_words: int = 6
    self_repeat_danger_copies: int = 3
    context_loss_danger_resets: int = 2
    word_confidence: float = 0.5
    speaker_confidence: float = 0.15
    snr_db: float = 15.0
    hum_db: float = -10.0
    hiss_flatness: float = 0.4
    clipping_ratio: float = 0.0005


@dataclass(frozen=True, slots=True)
class RubricSpec:
    name: str = "Default"
    required: tuple[Phrase, ...] = ()
    forbidden: tuple[Phrase, ...] = ()
    branches: tuple[Branch, ...] = ()
    detection: Detection = field(default_factory=Detection)
    tools: tuple[Tool, ...] = ()
    instructions: str = ""  # the agent's prompt or script, for calls that bring none
    knowledge: tuple[str, ...] = ()  # what else the agent was given, for calls that bring none
