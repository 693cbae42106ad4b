"""LiveKit Agents: a session report, or the chat history alone. Node's SDK writes camelCase and milliseconds."""

import re
from datetime import datetime
from statistics import median

from calls.conversation import EndedBy, PlatformError, Seconds, ToolCall, Word
from calls.details import Details
from calls.formats import endings, platform_data
from calls.formats.draft import Draft, Line, check_turn_count, filled
from calls.formats.node import Node
from calls.formats.words import sound_end
from calls.limits import MAX_RECORDING_SECONDS
from calls.tool_results import has_failed

NAME = "LiveKit"
SPEAKERS = {"assistant": "agent", "user": "customer"}
LONGEST_QUICKEST_REPLY = 30  # seconds
CLOCK_SLACK = 60  # speech may begin a little before the recorder does
END_TOOL = re.compile(r"end_?call|hang_?up(_?call)?", re.I)
STAGES = {
    "e2e_latency": "total",
    "end_of_turn_delay": "end of turn",
    "transcription_delay": "transcription",
    "llm_node_ttft": "model",
    "tts_node_ttfb": "voice",
}


def recognises(document: Node) -> bool:
    is_report = document.has("chat_history.items") or document.has("chatHistory.items")
    return is_report or (document.has("items") and document["items"].lists("type"))


def read(document: Node) -> Draft:
    document = document.leniently()
    items = (_field(document, "chat_history") or document)["items"].entries()
    check_turn_count(len(items))
    is_message = [item["type"].keyword() == "message" and item["role"].keyword() in SPEAKERS for item in items]
    messages = [item for item, keep in zip(items, is_message, strict=True) if keep]
    spoken = (keep and bool(_text(item)) for item, keep in zip(items, is_message, strict=True))
    placed = list(zip(platform_data.positions(spoken), items, strict=True))
    zero = _zero(_field(document, "audio_recording_started_at"), messages)
    measured = _measured(messages)
    events = document["events"].entries()
    closing = next((event for event in reversed(events) if event["type"].keyword() == "close"), Node(None))
    lines = [line for item in messages if (line := _line(item, zero)).text]
    tool_calls = _tool_calls(placed, zero)
    ended_by = _ended_by(closing, tool_calls, lines)
    instructions, knowledge = platform_data.briefing((position, _told(item)) for position, item in placed)
    attempts = [tool for tool in tool_calls if platform_data.TRANSFER_TOOL.fullmatch(tool.name)]
    return Draft(
        lines=lines,
        details=Details(
            started_at=zero,
            agent=platform_data.text(_field(document, "agent_name")),
            agent_type="ai",
            disconnection_reason=closing["reason"].text(),
            external_id=_field(document, "job_id").label(),
            platform_latency=median(measured["total"]) if measured["total"] else None,
            metadata=filled(room=document["room"].text()),
        ),
        tool_calls=tool_calls,
        # A history can be written without its tool calls. One that has the session's events or setup is whole.
        tool_calls_known=bool(events) or any(item["type"].keyword() == "agent_config_update" for item in items),
        instructions=instructions,
        knowledge=knowledge,
        transfers=platform_data.transfers(attempts, went_through=ended_by is EndedBy.TRANSFER),
        ended_by=ended_by,
        errors=_errors(events, closing, zero),
        latencies=platform_data.stage_latencies(measured),
    )


def _zero(recording_start: Node, messages: list[Node]) -> datetime | None:
    """The start of the recording, or else of the first speech. A time that is hours from the others is none."""
    starts = sorted(filter(None, (_field(item["metrics"], "started_speaking_at").epoch() for item in messages)))
    candidates = list(filter(None, [recording_start.epoch(), *starts]))
    middle = (starts or candidates or [datetime.min])[len(starts) // 2]
    return next((one for one in candidates if abs(one - middle).total_seconds() < MAX_RECORDING_SECONDS), None)


def _field(node: Node, name: str) -> Node:
    return node[name] or node[re.sub(r"_(.)", lambda found: found[1].upper(), name)]


def _measured(messages: list[Node]) -> dict[str, list[Seconds]]:
    measured = {}
    for key, stage in STAGES.items():
        values = list(filter(None, (_field(item["metrics"], key).seconds() for item in messages)))
        in_milliseconds = bool(values) and min(values) > LONGEST_QUICKEST_REPLY
        measured[stage] = [value / 1000 for value in values] if in_milliseconds else values
    return measured


def _text(item: Node) -> str:
    content = item["content"]
    parts = [content] if isinstance(content.value, str) else content.entries()
    said = (platform_data.text(part) or platform_data.text(platform_data.at(part, "transcript")) for part in parts)
    return " ".join(filter(None, said))


def _told(item: Node) -> str:
    if item["type"].keyword() == "message" and item["role"].keyword() in platform_data.SYSTEM_ROLES:
        return _text(item)
    return platform_data.text(item["instructions"])


def _line(item: Node, zero: datetime | None) -> Line:
    # `created_at` is when the record was made, not when speech began.
    text = _text(item)
    start, end = (_since(zero, _field(item["metrics"], f"{edge}_speaking_at")) for edge in ("started", "stopped"))
    end = None if start is None else sound_end(start, end)
    confidence = _field(item, "transcript_confidence").confidence()  # zero from a recogniser that reports none
    words = tuple(Word(word, confidence=confidence) for word in text.split()) if confidence else ()
    return Line(SPEAKERS[item["role"].keyword()], text, start, end, words, bool(item["interrupted"].flag()))


def _since(zero: datetime | None, time: Node) -> Seconds | None:
    moment = time.epoch()
    if not (zero and moment) or (seconds := (moment - zero).total_seconds()) < -CLOCK_SLACK:
        return None
    return Node(max(seconds, 0)).leniently().seconds()


def _created(item: Node, zero: datetime | None) -> Seconds | None:
    return _since(zero, _field(item, "created_at"))


def _tool_calls(placed: list[tuple[int, Node]], zero: datetime | None) -> list[ToolCall]:
    results = platform_data.Results(
        (_field(item, "call_id").label(), item)
        for _, item in placed
        if item["type"].keyword() == "function_call_output"
    )
    found = []
    for position, item in placed:
        if item["type"].keyword() == "function_call":
            result = results.take(_field(item, "call_id").label())
            is_error = _field(result, "is_error").flag()
            success = None if is_error is None else not is_error
            arguments, output = (
                platform_data.data(node) for node in (item["arguments"] or item["args"], result["output"])
            )
            found.append(ToolCall(item["name"].text(), _created(item, zero), success, arguments, output, position))
    return found


def _ended_by(closing: Node, tool_calls: list[ToolCall], lines: list[Line]) -> EndedBy | None:
    """The caller also leaves the room when the agent's last tool hangs up on them or puts them through."""
    stated = endings.ended_by(closing["reason"].text(), endings.LIVEKIT)
    if stated is EndedBy.ERROR or not tool_calls or has_failed(last := tool_calls[-1]):
        return stated
    if any(line.speaker == "customer" for line in lines[(last.after_turn or 0) + 1 :]):
        return stated
    if platform_data.TRANSFER_TOOL.fullmatch(last.name):
        return EndedBy.TRANSFER
    return EndedBy.AGENT if END_TOOL.fullmatch(last.name) else stated


def _errors(events: list[Node], closing: Node, zero: datetime | None) -> list[PlatformError]:
    raised = [event for event in events if event["type"].keyword() == "error"] or [closing]
    return [PlatformError(message, _created(event, zero)) for event in raised if (message := _message(event["error"]))]


def _message(error: Node) -> str:
    """The report leaves the exception out, and keeps its kind and the plugin that raised it."""
    parts = (platform_data.text(platform_data.at(error, key)) for key in ("type", "label", "message"))
    return platform_data.text(error) or ": ".join(filter(None, parts))
