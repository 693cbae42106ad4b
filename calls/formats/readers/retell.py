"""Retell: a webhook's `{event, call}`, the bare call, or its bare `transcript_object`."""

import re
from itertools import islice

from calls.conversation import EndedBy, PlatformError, StageLatency, ToolCall, Transfer
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats import endings, platform_data, retell_tools, units
from calls.formats.draft import NEVER_CONNECTED, NOT_ENDED, VOICEMAIL, Draft, Line, check_turn_count, filled
from calls.formats.node import Node
from calls.formats.retell_keypad import keypad_input
from calls.formats.retell_scrubbing import scrubbed
from calls.formats.words import span, timed_word

NAME = "Retell"
SPEAKERS = retell_tools.SPEAKERS
TRANSFERRED = "The call was transferred. The person who took it is shown as the agent."
NOT_CONNECTED = re.compile(r"dial_.*|telephony_provider_.*|invalid_destination|user_declined|sip_routing_error")
TEXT_PREFIX = re.compile(r"^(Agent|User|Transfer[ _]Target):", re.MULTILINE | re.IGNORECASE)
PIECES_WITHIN_TURNS = 8
STAGES = {
    "e2e": "total",
    "asr": "transcription",
    "knowledge_base": "knowledge",
    "llm": "model",
    "s2s": "speech to speech",
    "tts": "voice",
}


def recognises(document: Node) -> bool:
    if document.has("call_id"):
        known = ("call_status", "call_type", "agent_id", "transcript_object", "transcript")
        return not document.has("turns") and any(map(document.has, known))
    return document.has("call.call_id") or (document.lists("content") and document.lists("words"))


def read(document: Node) -> Draft:
    if isinstance(document.value, list):
        document = Node({"transcript_object": document.value})
    call = document["call"] or document
    call = Node(scrubbed(call.value), call.path).leniently()
    with_tools = call["transcript_with_tool_calls"]
    entries = (call["transcript_object"] or with_tools).entries() or _from_text(call["transcript"].text())
    check_turn_count(len(entries))
    is_ongoing = call["call_status"].text() in ("registered", "ongoing")
    if not entries and is_ongoing:
        raise UnreadableError("This Retell call has not ended. Use its call_ended or call_analyzed event.")
    roles = [entry["role"].keyword() for entry in entries]
    lines = [_line(entry) for entry, role in zip(entries, roles, strict=True) if role in SPEAKERS and entry["content"]]
    lines, woven = _without_pieces(lines), with_tools.entries()
    tool_calls = retell_tools.tool_calls(woven, lines)
    reason = call["disconnection_reason"].text()
    ended_by = endings.ended_by(reason, endings.RETELL)
    if not reason and call["call_status"].text() == "error":
        ended_by = EndedBy.ERROR
    latencies = _latencies(call)
    return Draft(
        lines=lines,
        details=_details(call, latencies),
        duration=_duration(call, lines),
        tool_calls=tool_calls,
        parts=keypad_input(woven, lines),
        unscored_reason=_unscored_reason(call),
        notes=[TRANSFERRED] * ("transfer_target" in roles) + [NOT_ENDED] * is_ongoing,
        knowledge=[platform_data.text(entry["content"]) for entry in woven if entry["role"].keyword() == "injected"],
        variables=platform_data.variables(call["retell_llm_dynamic_variables"]),
        # An agent with a model of its own runs its tools unseen by Retell.
        tool_calls_known=bool(woven) and not platform_data.at(call, "latency.llm_websocket_network_rtt"),
        transfers=_transfers(call, tool_calls, ended_by is EndedBy.TRANSFER or "transfer_target" in roles),
        ended_by=ended_by,
        errors=[PlatformError(reason)] if reason and ended_by is EndedBy.ERROR else [],
        latencies=latencies,
        cost=platform_data.cost(platform_data.at(call, "call_cost.combined_cost"), per_unit=100),
    )


def _from_text(text: str) -> list[Node]:
    parts = TEXT_PREFIX.split(text)
    pairs = zip(parts[1::2], parts[2::2], strict=True)
    return [Node({"role": role.lower().replace(" ", "_"), "content": said.strip()}) for role, said in pairs]


def _line(entry: Node) -> Line:
    words = tuple(
        timed_word(word, word["word"].text(), word["start"].seconds(), word["end"].seconds(), None)
        for word in entry["words"].entries()
    )
    start, end = span(words)
    if start is not None and end is not None and end < start:
        end = None
    role, said = entry["role"].keyword(), tuple(word for word in words if word.text)
    return Line(SPEAKERS[role], entry["content"].text(), start, end, said, person=role)


def _without_pieces(lines: list[Line]) -> list[Line]:
    """The caller's speech is sometimes listed both whole and in pieces, over the same stretch of time."""

    def is_piece(at: int) -> bool:
        nearby = islice(range(max(at - PIECES_WITHIN_TURNS, 0), len(lines)), 2 * PIECES_WITHIN_TURNS)
        size = len(lines[at].text)
        return any((len(lines[to].text), -to) > (size, -at) and _holds(lines[to], lines[at]) for to in nearby)

    return [line for at, line in enumerate(lines) if line.speaker == "agent" or not is_piece(at)]


def _holds(whole: Line, piece: Line) -> bool:
    if whole.start is None or whole.end is None or piece.start is None or piece.end is None:
        return False
    if whole.speaker != piece.speaker or not whole.start < (piece.start + piece.end) / 2 < whole.end:
        return False
    return re.sub(r"\W", "", piece.text.lower()) in re.sub(r"\W", "", whole.text.lower())


def _transfers(call: Node, tool_calls: list[ToolCall], went_through: bool) -> list[Transfer]:
    woven = call["transcript_with_tool_calls"].entries()
    named = {entry["name"].text() for entry in woven if entry["type"].value == "transfer_call"}
    attempts = [tool for tool in tool_calls if tool.name in named or platform_data.TRANSFER_TOOL.fullmatch(tool.name)]
    destination = platform_data.text(call["transfer_destination"])
    return platform_data.transfers(attempts, went_through=went_through, destination=destination)


def _latencies(call: Node) -> list[StageLatency]:
    stages = {
        stage: platform_data.at(call, f"latency.{key}") or call[f"{key}_latency"] for key, stage in STAGES.items()
    }
    read = units.latency_reader(platform_data.at(measured, "p50") for measured in stages.values())
    found = []
    for stage, measured in stages.items():
        p50, p95 = (read(platform_data.at(measured, name)) for name in ("p50", "p95"))
        if p50:
            found.append(StageLatency(stage, p50, p95))
    return found


def _duration(call: Node, lines: list[Line]) -> float | None:
    start, end = call["start_timestamp"].epoch(), call["end_timestamp"].epoch()
    if call["duration_ms"] or not (start and end):
        return units.call_length(call["duration_ms"], lines)
    return Node((end - start).total_seconds()).leniently().seconds()


def _unscored_reason(call: Node) -> str:
    reason = call["disconnection_reason"].text()
    if reason in ("voicemail_reached", "ivr_reached") or call["call_analysis.in_voicemail"].flag():
        return VOICEMAIL
    return NEVER_CONNECTED if NOT_CONNECTED.fullmatch(reason) or call["call_status"].text() == "not_connected" else ""


def _details(call: Node, latencies: list[StageLatency]) -> Details:
    line = {name: call[name].text() for name in ("call_type", "direction", "from_number", "to_number")}
    return Details(
        started_at=call["start_timestamp"].epoch(),
        agent=(call["agent_name"] or call["agent_id"]).label(),
        agent_type="ai",
        agent_version=call["agent_version"].label(),
        disconnection_reason=call["disconnection_reason"].text(),
        external_id=call["call_id"].label(),
        platform_latency=next((latency.p50 for latency in latencies if latency.stage == "total"), None),
        metadata={
            **filled(**line, call_successful=call["call_analysis.call_successful"].flag()),
            **call["retell_llm_dynamic_variables"].mapping(),
            **call["metadata"].mapping(),
        },
    )
