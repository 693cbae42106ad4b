"""Retell: a webhook's `{event, call}`, the bare call, or its bare `transcript_object`."""

import re
from itertools import islice

from calls.conversation import ToolCall
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.draft import NEVER_CONNECTED, VOICEMAIL, Draft, Line, check_turn_count, filled
from calls.formats.node import Node
from calls.formats.retell_scrubbing import scrubbed
from calls.formats.words import span, timed_word

NAME = "Retell"
SPEAKERS = {"agent": "agent", "user": "customer", "transfer_target": "agent"}
TRANSFERRED = "The call was transferred. The person who took it is shown as the agent."
NOT_CONNECTED = re.compile(r"dial_.*|telephony_provider_.*|invalid_destination|user_declined|sip_routing_error")
TEXT_PREFIX = re.compile(r"^(Agent|User|Transfer[ _]Target):", re.MULTILINE | re.IGNORECASE)
PIECES_WITHIN_TURNS = 8


def recognises(document: Node) -> bool:
    if document.has("call_id"):
        known = ("call_status", "call_type", "agent_id", "transcript_object", "transcript")
        return not document.has("turns") and any(map(document.has, known))
    return document.has("call.call_id") or (document.lists("content") and document.lists("words"))


def read(document: Node) -> Draft:
    if isinstance(document.value, list):
        document = Node({"transcript_object": document.value})
    call = document["call"] or document
    call = Node(scrubbed(call.value), call.path)
    with_tools = call["transcript_with_tool_calls"]
    entries = (call["transcript_object"] or with_tools).entries() or _from_text(call["transcript"].text())
    check_turn_count(len(entries))
    if not entries and call["call_status"].text() in ("registered", "ongoing"):
        raise UnreadableError("This Retell call has not ended. Use its call_ended or call_analyzed event.")
    roles = [entry["role"].text() for entry in entries]
    lines = [_line(entry) for entry, role in zip(entries, roles, strict=True) if role in SPEAKERS and entry["content"]]
    return Draft(
        lines=_without_pieces(lines),
        details=_details(call),
        duration=_duration(call),
        tool_calls=_tool_calls(with_tools.entries()),
        unscored_reason=_unscored_reason(call),
        notes=[TRANSFERRED] if "transfer_target" in roles else [],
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
    return Line(SPEAKERS[entry["role"].text()], entry["content"].text(), start, end, tuple(w for w in words if w.text))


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


def _tool_calls(entries: list[Node]) -> list[ToolCall]:
    results = {
        entry["tool_call_id"].label(): entry["successful"].flag()
        for entry in entries
        if entry["role"].text() == "tool_call_result"
    }
    return [
        ToolCall(entry["name"].text(), entry["time_sec"].seconds(), results.get(entry["tool_call_id"].label()))
        for entry in entries
        if entry["role"].text() == "tool_call_invocation"
    ]


def _duration(call: Node) -> float | None:
    start, end = call["start_timestamp"].epoch(1000), call["end_timestamp"].epoch(1000)
    if call["duration_ms"] or not (start and end):
        return call["duration_ms"].milliseconds()
    return Node((end - start).total_seconds(), "The time from start_timestamp to end_timestamp").seconds()


def _unscored_reason(call: Node) -> str:
    reason = call["disconnection_reason"].text()
    if reason in ("voicemail_reached", "ivr_reached") or call["call_analysis.in_voicemail"].flag():
        return VOICEMAIL
    return NEVER_CONNECTED if NOT_CONNECTED.fullmatch(reason) or call["call_status"].text() == "not_connected" else ""


def _details(call: Node) -> Details:
    line = {name: call[name].text() for name in ("call_type", "direction", "from_number", "to_number")}
    return Details(
        started_at=call["start_timestamp"].epoch(1000),
        agent=(call["agent_name"] or call["agent_id"]).label(),
        agent_type="ai",
        agent_version=call["agent_version"].label(),
        disconnection_reason=call["disconnection_reason"].text(),
        external_id=call["call_id"].label(),
        platform_latency=(call["latency.e2e.p50"] or call["e2e_latency.p50"]).milliseconds(),
        metadata={
            **filled(**line, call_successful=call["call_analysis.call_successful"].flag()),
            **call["retell_llm_dynamic_variables"].mapping(),
            **call["metadata"].mapping(),
        },
    )
