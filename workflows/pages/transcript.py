"""A stored call laid out for the player and the transcript, which several pages show."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from calls import edits
from calls.conversation import Conversation, ToolCall, Turn, Word
from calls.models import Call, TurnEdit
from core.accounts.models import AuditEntry
from rubrics.spec import Detection
from workflows.privacy.models import Policy

SHOWN_SILENCE_SECONDS = 4


@dataclass
class Line:
    turn: Turn
    words: list[tuple[Word, bool]]  # each with whether it is doubtful; empty where none is
    edit: TurnEdit | None
    silence_before: float | None = None
    tools_before: list[ToolCall] = field(default_factory=list)
    faults: list[Any] = field(default_factory=list)


@dataclass
class Shown:
    conversation: Conversation
    lines: list[Line]
    tools_after: list[ToolCall]
    lost_edits: list[TurnEdit]
    sound: dict[str, Any] | None
    swap: AuditEntry | None = None  # who swapped the roles, and when
    masked: bool = False  # by a privacy policy


def show(call: Call, faults: Iterable[Any] = (), doubtful_below: float = Detection().word_confidence) -> Shown:
    conversation = edits.current(call)
    made = [edit for edit in call.edits.all() if edit.text is not None or edit.moved]
    by_turn = {edit.index: edit for edit in made}
    lines = [Line(turn, _words(turn, doubtful_below), by_turn.get(turn.index)) for turn in conversation.turns]
    _mark_silences(lines)
    _mark_faults(lines, faults)
    tools_after = _place_tools(lines, conversation.tool_calls)
    lost = [edit for edit in made if edit.index is None]
    policy = Policy.of(call.channel_id)
    masked = bool(policy and policy.masked_kinds)
    return Shown(conversation, lines, tools_after, lost, _sound(call, conversation), _swap(call), masked)


def _mark_silences(lines: list[Line]) -> None:
    quiet_since = None
    for line in lines:
        start, end = line.turn.start, line.turn.end
        if quiet_since is not None and start is not None and start - quiet_since >= SHOWN_SILENCE_SECONDS:
            line.silence_before = start - quiet_since
        quiet_since = None if end is None else max(quiet_since or 0, end)


def _mark_faults(lines: list[Line], faults: Iterable[Any]) -> None:
    for fault in faults:
        for index in fault.finding.turn_indices:
            if fault.counts and fault.severity != "info" and index < len(lines):
                lines[index].faults.append(fault)


def _place_tools(lines: list[Line], tool_calls: Iterable[ToolCall]) -> list[ToolCall]:
    """Puts each before the first line that follows it, and returns those left over."""
    tools = sorted(tool_calls, key=lambda tool: (tool.time is None, tool.time))
    for line in lines:
        start = line.turn.start
        while tools and start is not None and tools[0].time is not None and tools[0].time <= start:
            line.tools_before.append(tools.pop(0))
    return tools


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
