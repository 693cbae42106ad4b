"""Pipecat: a list of `role`, `content` and `timestamp`, bare or under a key. A timestamp is the turn's start.

The model's context has the same shape, with the prompt and the tool calls among its messages.
"""

from datetime import datetime
from functools import partial

from calls.conversation import Seconds, ToolCall
from calls.details import Details
from calls.formats import platform_data
from calls.formats.draft import Draft, Line, check_turn_count
from calls.formats.node import EPOCH_FROM, Node, earliest
from calls.formats.words import sound_end

NAME = "Pipecat"
LAST_RESORT = True
SPEAKERS = {
    **dict.fromkeys(("assistant", "agent", "bot", "ai", "model"), "agent"),
    **dict.fromkeys(("user", "customer", "caller", "human", "client", "patient"), "customer"),
}
UNFINISHED = ("IN_PROGRESS", "CANCELLED")  # in place of a result; an interrupted tool may still have done its work
NO_CALLER = (
    "The caller's words are missing: their turns have no text. With a speech-to-speech model, Pipecat gives it in "
    "on_user_turn_message_added, and not in on_user_turn_stopped."
)


def recognises(document: Node) -> bool:
    return _messages(document) is not None


def read(document: Node) -> Draft:
    entries = (_messages(document) or document).entries()
    check_turn_count(len(entries))
    is_spoken = [entry["role"].keyword() in SPEAKERS and bool(_text(entry["content"])) for entry in entries]
    spoken = [entry for entry, keep in zip(entries, is_spoken, strict=True) if keep]
    placed = list(zip(platform_data.positions(is_spoken), entries, strict=True))
    zero = earliest(_dated(entry["timestamp"]) for entry in spoken)
    lines = [
        Line(
            SPEAKERS[entry["role"].keyword()],
            _text(entry["content"]),
            start := _time(entry, zero),
            sound_end(start, entry["end"].leniently().seconds()) if entry["start"] else None,
            interrupted=bool(entry["interrupted"].flag()),
        )
        for entry in spoken
    ]
    instructions, knowledge = platform_data.briefing(
        (position, _text(entry["content"]))
        for position, entry in placed
        if entry["role"].keyword() in platform_data.SYSTEM_ROLES and isinstance(entry["content"].value, str | list)
    )
    return Draft(
        lines,
        Details(started_at=zero, agent_type="ai"),
        notes=[NO_CALLER] if _lost_the_caller(entries, lines) else [],
        tool_calls=_tool_calls(placed, zero),
        tool_calls_known=document.has("tools"),  # a list of turns leaves tool calls out
        instructions=instructions,
        knowledge=knowledge,
    )


def _dated(timestamp: Node) -> Node:
    """A Unix time as a date and time. A smaller number is no date."""
    if type(timestamp.value) not in (int, float):
        return timestamp
    moment = timestamp.leniently().epoch() if timestamp.value > EPOCH_FROM else None
    return Node(moment and moment.isoformat(), timestamp.path)


def _time(entry: Node, zero: datetime | None) -> Seconds | None:
    if not entry["start"] and (dated := _dated(entry["timestamp"])):
        return platform_data.number(partial(dated.since, zero))
    return (entry["start"] or entry["timestamp"]).leniently().seconds()


def _lost_the_caller(entries: list[Node], lines: list[Line]) -> bool:
    has_turns = any(SPEAKERS.get(entry["role"].keyword()) == "customer" for entry in entries)
    return has_turns and all(line.speaker == "agent" for line in lines)


def _tool_calls(placed: list[tuple[int, Node]], zero: datetime | None) -> list[ToolCall]:
    results = platform_data.Results(
        (entry["tool_call_id"].label(), entry) for _, entry in placed if entry["role"].keyword() == "tool"
    )
    found = []
    for position, entry in placed:
        for tool in platform_data.entries(entry["tool_calls"]):
            name = platform_data.text(platform_data.at(tool, "function.name"))
            if name:
                result = platform_data.data(results.take(tool["id"].label())["content"])
                time = _time(entry, zero)
                arguments = platform_data.data(tool["function.arguments"])
                found.append(ToolCall(name, time, None, arguments, None if result in UNFINISHED else result, position))
    return found


def _messages(document: Node) -> Node | None:
    places = [document, *(document[key] for key in ("messages", "transcript", "conversation") if document.has(key))]
    return next((place for place in places if place.lists("role") and place.lists("content")), None)


def _text(content: Node) -> str:
    if isinstance(content.value, list):
        return " ".join((part["text"] if isinstance(part.value, dict) else part).text() for part in content.entries())
    return content.text()
