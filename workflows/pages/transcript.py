"""A stored call laid out for the player and the transcript, which several pages show."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from calls import edits
from calls.conversation import Conversation, Part, PartKind, ToolCall, Transfer, Turn, Word
from calls.models import Call, Ending, TurnEdit
from calls.parts import live
from calls.parts.waits import all_parts
from calls.tool_results import outcome
from core.accounts.models import AuditEntry
from faults.findings import Finding
from faults.scorecards import hold_phrases
from rubrics.spec import Detection
from workflows.privacy.models import Policy

SHOWN_SILENCE_SECONDS = 4
PART_LABELS = {
    PartKind.RINGING: "Ringing",
    PartKind.MUSIC: "Music",
    PartKind.KEYPAD: "Keypad",
    PartKind.MENU: "Menu",
    PartKind.ANNOUNCEMENT: "Announcement",
    PartKind.QUEUE: "In the queue",
    PartKind.HOLD: "On hold",
    PartKind.TRANSFER: "Another agent picks up",
}


@dataclass
class Event:
    """A tool call, with its position among them, or a transfer."""

    succeeded: bool | None
    tool: ToolCall | None = None
    index: int | None = None
    transfer: Transfer | None = None
    faults: list[Any] = field(default_factory=list)

    @property
    def fields(self) -> list[tuple[str, str]]:
        values = {"Arguments": self.tool.arguments, "Result": self.tool.result} if self.tool else {}
        return [(label, _as_text(value)) for label, value in values.items() if value is not None]


@dataclass
class ShownPart:
    kind: PartKind
    start: float | None
    end: float | None
    keys: str = ""

    @property
    def label(self) -> str:
        return PART_LABELS[self.kind]

    @property
    def seconds(self) -> float:
        return 0 if self.start is None or self.end is None else self.end - self.start


@dataclass
class Line:
    turn: Turn
    words: list[tuple[Word, bool]]  # each with whether it is doubtful; empty where none is
    edit: TurnEdit | None
    silence_before: float | None = None
    tools_before: list[ToolCall] = field(default_factory=list)
    faults: list[Any] = field(default_factory=list)
    events_before: list[Event] = field(default_factory=list)
    parts_before: list[ShownPart] = field(default_factory=list)
    recorded: list[ShownPart] = field(default_factory=list)  # its own words that a machine played
    spoken: Turn | None = None  # what is left of it without those

    @property
    def who(self) -> str:
        if self.is_recorded:
            return "Menu" if self.recorded[0].kind is PartKind.MENU else "Recorded"
        return f"{self.turn.role.capitalize()} {(self.spoken or self.turn).speaker}".strip()

    @property
    def is_recorded(self) -> bool:
        return bool(self.recorded) and not (self.spoken and self.spoken.text)


@dataclass
class Shown:
    conversation: Conversation
    lines: list[Line]
    tools_after: list[ToolCall]
    lost_edits: list[TurnEdit]
    sound: dict[str, Any] | None
    swap: AuditEntry | None = None  # who swapped the roles, and when
    masked: bool = False  # by a privacy policy
    events_after: list[Event] = field(default_factory=list)
    parts_after: list[ShownPart] = field(default_factory=list)

    @property
    def ending(self) -> str:
        return Ending(self.conversation.ended_by).label if self.conversation.ended_by else ""

    @property
    def variables(self) -> str:
        return _as_text(self.conversation.variables) if self.conversation.variables else ""


def show(call: Call, faults: Iterable[Any] = (), doubtful_below: float = Detection().word_confidence) -> Shown:
    conversation = edits.current(call)
    made = [edit for edit in call.edits.all() if edit.text is not None or edit.moved]
    by_turn = {edit.index: edit for edit in made}
    lines = [Line(turn, _words(turn, doubtful_below), by_turn.get(turn.index)) for turn in conversation.turns]
    _mark_silences(lines)
    parts_after = _place_parts(lines, conversation, all_parts(conversation, hold_phrases(call)))
    tools = [Event(outcome(tool), tool, index) for index, tool in enumerate(conversation.tool_calls)]
    _mark_faults(lines, tools, faults)
    transfers = [Event(transfer.success, transfer=transfer) for transfer in conversation.transfers]
    after = _place_events(lines, conversation, [*tools, *transfers])
    tools_after = [event.tool for event in after if event.tool]
    lost = [edit for edit in made if edit.index is None]
    policy = Policy.of(call.channel_id)
    masked = bool(policy and policy.masked_kinds)
    sound = _sound(call, conversation)
    return Shown(conversation, lines, tools_after, lost, sound, _swap(call), masked, after, parts_after)


def _place_parts(lines: list[Line], conversation: Conversation, parts: list[Part]) -> list[ShownPart]:
    """Puts each on the line that holds its words, or before the one that follows it, and returns those left over."""
    for line, spoken in zip(lines, live(conversation).turns, strict=True):
        line.spoken = spoken
    left: list[ShownPart] = []
    for part in parts:
        shown, before = ShownPart(part.kind, part.start, part.end, part.keys), conversation.turn_before(part)
        if part.turn is not None:
            line = lines[part.turn]
            (line.parts_before if part.kind is PartKind.TRANSFER else line.recorded).append(shown)
        else:
            (left if before is None or before + 1 >= len(lines) else lines[before + 1].parts_before).append(shown)
    for line in lines:  # a pause that has a name is no mere silence
        start, unnamed = line.turn.start or 0.0, line.silence_before
        if unnamed and any(part.overlaps(start - unnamed + 0.5, start - 0.5) for part in parts):
            line.silence_before = None
        if any(part.kind is PartKind.KEYPAD for part in line.parts_before):
            line.silence_before = None
    return left


def _mark_silences(lines: list[Line]) -> None:
    quiet_since = None
    for line in lines:
        start, end = line.turn.start, line.turn.end
        if quiet_since is not None and start is not None and start - quiet_since >= SHOWN_SILENCE_SECONDS:
            line.silence_before = start - quiet_since
        quiet_since = None if end is None else max(quiet_since or 0, end)


def _mark_faults(lines: list[Line], tools: list[Event], faults: Iterable[Any]) -> None:
    for fault in faults:
        if fault.counts and fault.severity != "info":
            cited: list[Line | Event] = [lines[index] for index in fault.finding.turn_indices if index < len(lines)]
            cited += [tools[index] for index in cited_tools(fault.finding) if index < len(tools)]
            for one in cited:
                one.faults.append(fault)


def cited_tools(finding: Finding) -> list[int]:
    return sorted({item.tool_index for item in finding.evidence if item.tool_index is not None})


def _place_events(lines: list[Line], conversation: Conversation, events: list[Event]) -> list[Event]:
    """Puts each before the line that follows it, and returns those left over."""
    left = []
    for event in events:
        happened = event.tool or event.transfer
        before = conversation.turn_before(happened) if happened else None
        if before is None or before + 1 >= len(lines):
            left.append(event)
        else:
            lines[before + 1].events_before.append(event)
            lines[before + 1].tools_before += [event.tool] if event.tool else []
    return left


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)


def _swap(call: Call) -> AuditEntry | None:
    swaps = AuditEntry.objects.filter(action="swap roles", target=f"call {call.pk}")
    return swaps.last() if call.roles_swapped else None


def _words(turn: Turn, doubtful_below: float) -> list[tuple[Word, bool]]:
    words = [(word, word.confidence is not None and word.confidence < doubtful_below) for word in turn.words]
    # A transcript may list only some of a turn's words; its text is then shown as it is.
    whole = len(words) >= len(turn.text.split())
    return words if whole and any(doubtful for _, doubtful in words) else []


def _sound(call: Call, conversation: Conversation) -> dict[str, Any] | None:
    last_word = max((turn.end or 0 for turn in conversation.turns), default=0)
    if not (call.playback or last_word):
        return None
    duration = conversation.duration or last_word or 1
    return {"peaks": call.transcript.peaks, "agentChannel": call.agent_channel, "duration": duration}
