"""Vapi: an `end-of-call-report`, or a call from its API."""

import re
from dataclasses import replace
from statistics import median
from typing import Any

from calls.conversation import EndedBy, PlatformError, Seconds, ToolCall, Transfer, Word
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats import endings, platform_data, units
from calls.formats.draft import NEVER_CONNECTED, VOICEMAIL, Draft, Line, check_turn_count, filled
from calls.formats.node import EPOCH_FROM, EPOCH_MILLISECONDS_FROM, Node
from calls.formats.words import sound_end, timed_word
from calls.tool_results import outcome

NAME = "Vapi"
REPORT = "end-of-call-report"
SPEAKERS = {"bot": "agent", "assistant": "agent", "user": "customer"}
NOT_CONNECTED = re.compile(r"customer-did-not-answer|customer-busy|failed-to-connect|^call\.start\.error")
NO_RESULT = "No result returned"  # Vapi's words for a tool's server that gave no answer it could use
FAILED_TRANSFER = re.compile(r"error-(warm-)?transfer|^call\.forwarding\.|-warm-transfer-attempt$")
STAGES = {
    "turnLatency": "total",
    "endpointingLatency": "end of turn",
    "transcriberLatency": "transcription",
    "modelLatency": "model",
    "voiceLatency": "voice",
}


def recognises(document: Node) -> bool:
    return any(map(document.has, ("message.type", "message.artifact", "artifact", "endedReason")))


def read(document: Node) -> Draft:
    report = _finished_call(document.leniently())
    entries = (
        report["artifact.messages"] or report["messages"] or report["artifact.messagesOpenAIFormatted"]
    ).entries()
    check_turn_count(len(entries))
    reason = report["endedReason"].text()
    ended_by = endings.ended_by(reason, endings.VAPI)
    spoken = [entry["role"].keyword() in SPEAKERS and bool(_said(entry)) for entry in entries]
    placed = list(zip(platform_data.positions(spoken), entries, strict=True))
    tool_calls = _tool_calls(placed)
    instructions, knowledge = platform_data.briefing(
        (position, _told(entry)) for position, entry in placed if entry["role"].keyword() == "system"
    )
    error = platform_data.text(report["endedMessage"]) or reason
    return Draft(
        lines=[_line(entry) for entry, is_spoken in zip(entries, spoken, strict=True) if is_spoken],
        details=_details(report, report["call"] or report),
        duration=_duration(report),
        tool_calls=tool_calls,
        unscored_reason=VOICEMAIL if reason == "voicemail" else NEVER_CONNECTED if NOT_CONNECTED.search(reason) else "",
        instructions=instructions or _configured_prompt(report),
        knowledge=knowledge,
        variables=_variables(report),
        # An assistant with a model of its own can run tools unseen by Vapi.
        tool_calls_known=bool(entries) and platform_data.at(report, "assistant.model.provider").value != "custom-llm",
        transfers=_transfers(report, tool_calls, ended_by),
        ended_by=ended_by,
        errors=[PlatformError(error)] if ended_by is EndedBy.ERROR else [],
        latencies=platform_data.stage_latencies(_latencies(report)),
        cost=platform_data.cost(report["cost"]),
    )


def _finished_call(document: Node) -> Node:
    report = document["message"] or document
    if document["message"] and report["type"].keyword() not in (REPORT, ""):
        report["type"].refuse(f'"{REPORT}", the only Vapi message that holds a finished call')
    if not document["message"] and report["status"].text() in ("scheduled", "queued", "ringing", "in-progress"):
        raise UnreadableError("This Vapi call has not ended.")
    return report


def _said(entry: Node) -> str:
    return (entry["message"] or entry["content"]).text()


def _line(entry: Node) -> Line:
    # `duration` leaves out the pauses inside a turn, so the end comes from the two clock times.
    start = entry["secondsFromStart"].seconds()
    words = tuple(_word(word, entry) for word in entry["metadata.wordLevelConfidence"].entries())
    end = sound_end(start, _on_call_clock(entry["endTime"], entry))
    return Line(SPEAKERS[entry["role"].keyword()], _said(entry), start, end, words)


def _on_call_clock(time: Node, entry: Node) -> Seconds | None:
    epoch, began, start = time.number(), entry["time"].number(), entry["secondsFromStart"].seconds()
    if not epoch or not began or start is None:
        return None
    if began > EPOCH_FROM:
        epoch, began = (value if value > EPOCH_MILLISECONDS_FROM else value * 1000 for value in (epoch, began))
    elif abs(began - start) < 1:  # both are seconds from the start
        epoch, began = epoch * 1000, began * 1000
    return Node(max(start + (epoch - began) / 1000, 0)).leniently().seconds()


def _word(word: Node, entry: Node) -> Word:
    start, end = (
        _on_call_clock(time, entry) if (time.number() or 0) > EPOCH_FROM else time.seconds()
        for time in (word["start"], word["end"])
    )
    return timed_word(
        word, (word["punctuated_word"] or word["word"]).text(), start, end, word["confidence"].confidence()
    )


def _told(entry: Node) -> str:
    return platform_data.text(entry["message"] or entry["content"])


def _configured_prompt(report: Node) -> str:
    messages = platform_data.entries(platform_data.at(report, "assistant.model.messages"))
    system = [message for message in messages if platform_data.at(message, "role").value == "system"]
    return "\n\n".join(filter(None, map(_told, system)))


def _variables(report: Node) -> dict[str, Any]:
    """Not `artifact.variableValues`, which holds the call's control links and what the agent itself collected."""
    call = report["call"] or report
    customer = {f"customer_{key}": platform_data.at(call, f"customer.{key}").value for key in ("number", "name")}
    given = platform_data.variables(platform_data.at(call, "assistantOverrides.variableValues"))
    return {**platform_data.variables(Node(filled(**customer))), **given}


def _tool_calls(placed: list[tuple[int, Node]]) -> list[ToolCall]:
    results = platform_data.Results(
        (key, entry) for _, entry in placed if (key := (entry["toolCallId"] or entry["tool_call_id"]).label())
    )
    return [
        _tool_call(tool, results.take(tool["id"].label()), entry["secondsFromStart"].seconds(), position)
        for position, entry in placed
        for tool in (entry["toolCalls"] or entry["tool_calls"]).entries()
    ]


def _tool_call(tool: Node, answer: Node, time: Seconds | None, position: int) -> ToolCall:
    """A result has no flag for success, so its body decides."""
    result = platform_data.data(answer["error"] if answer["error"].value else answer["content"] or answer["result"])
    broke = bool(answer["error"].value) or (isinstance(result, str) and result.startswith(NO_RESULT))
    arguments = platform_data.data(tool["function.arguments"])
    found = ToolCall(tool["function.name"].text(), time, False if broke else None, arguments, result, position)
    return replace(found, success=outcome(found))


def _transfers(report: Node, tool_calls: list[ToolCall], ended_by: EndedBy | None) -> list[Transfer]:
    places = ("destination.number", "destination.sipUri", "forwardedPhoneNumber")
    destination = next(filter(None, (platform_data.text(platform_data.at(report, place)) for place in places)), "")
    attempts = [tool for tool in tool_calls if platform_data.TRANSFER_TOOL.fullmatch(tool.name)]
    found = platform_data.transfers(attempts, went_through=ended_by is EndedBy.TRANSFER, destination=destination)
    if FAILED_TRANSFER.search(report["endedReason"].text()):
        return [*found[:-1], replace(found[-1] if found else Transfer(destination), success=False)]
    return found


def _latencies(report: Node) -> dict[str, list[Seconds | None]]:
    turns = report["artifact.performanceMetrics.turnLatencies"].entries()
    read = units.latency_reader(turn[key] for turn in turns for key in STAGES)
    return {stage: [read(turn[key]) for turn in turns] for key, stage in STAGES.items()}


def _duration(report: Node) -> Seconds | None:
    start, end = report["startedAt"].moment(), report["endedAt"].moment()
    if report["durationSeconds"] or not (start and end):
        return report["durationSeconds"].seconds()
    return Node(end.timestamp() - start.timestamp()).leniently().seconds()


def _details(report: Node, call: Node) -> Details:
    latencies = list(filter(None, _latencies(report)["total"]))
    return Details(
        started_at=report["startedAt"].moment(),
        language=report["assistant.transcriber.language"].text(),
        agent=(report["assistant.name"] or call["assistantId"]).label(),
        agent_type="ai",
        agent_version=(report["assistantVersion"] or call["assistantVersion"]).label(),
        disconnection_reason=report["endedReason"].text(),
        external_id=call["id"].label(),
        platform_latency=median(latencies) if latencies else None,
        metadata={
            **filled(call_type=call["type"].text(), customer_number=call["customer.number"].text()),
            **call["assistantOverrides.variableValues"].mapping(),
            **call["assistantOverrides.metadata"].mapping(),
            **call["metadata"].mapping(),
        },
    )
