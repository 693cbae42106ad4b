"""ElevenLabs Agents: a post-call webhook, or a conversation from its API. Turns have a start and no end."""

from typing import Any

from calls.conversation import Cost, EndedBy, PlatformError, Seconds, StageLatency, ToolCall
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats import endings, platform_data
from calls.formats.draft import NEVER_CONNECTED, NOT_ENDED, VOICEMAIL, Draft, Line, check_turn_count, filled
from calls.formats.node import Node
from calls.tool_results import has_failed

NAME = "ElevenLabs"
SPEAKERS = {"agent": "agent", "user": "customer"}
PROMPT = "conversation_initiation_client_data.conversation_config_override.agent.prompt.prompt"
STAGES = {
    "convai_ttf_audio_since_silence": "total",
    "convai_asr_trailing_service_latency": "transcription",
    "convai_llm_service_ttfb": "model",
    "convai_tts_service_ttfb": "voice",
}
SYSTEM_VARIABLES = ("system__caller_id", "system__called_number", "system__time", "system__time_utc")


def recognises(document: Node) -> bool:
    if document.has("conversation_id") and document.has("transcript"):
        return not document.has("turns")
    return document.has("data.conversation_id")


def read(document: Node) -> Draft:
    data = (document["data"] or document).leniently()
    entries = data["transcript"].entries()
    check_turn_count(len(entries))
    is_ongoing = data["status"].text() in ("initiated", "in-progress")
    if not entries and is_ongoing:
        raise UnreadableError("This ElevenLabs conversation has not ended.")
    if not entries and data["status"].text() == "processing":
        raise UnreadableError("ElevenLabs is still processing this conversation. Fetch it again once it is done.")
    spoken = [entry["role"].keyword() in SPEAKERS and bool(entry["message"].text()) for entry in entries]
    tool_calls = _tool_calls(entries, platform_data.positions(spoken))
    attempts = [tool for tool in tool_calls if tool.name == "transfer_to_number"]
    ended_by = _ended_by(data, attempts)
    unscored_reason = VOICEMAIL if any(tool.name == "voicemail_detection" for tool in tool_calls) else ""
    return Draft(
        lines=[_line(entry) for entry, is_spoken in zip(entries, spoken, strict=True) if is_spoken],
        details=_details(data),
        duration=data["metadata.call_duration_secs"].seconds(),
        tool_calls=tool_calls,
        unscored_reason=NEVER_CONNECTED if document["type"].keyword() == "call_initiation_failure" else unscored_reason,
        notes=[NOT_ENDED] if is_ongoing else [],
        recording=data["full_audio"].base64(),
        instructions=platform_data.text(platform_data.at(data, PROMPT)),
        variables=_variables(data),
        tool_calls_known=any(entry.has("tool_calls") for entry in entries),
        transfers=platform_data.transfers(attempts, went_through=ended_by is EndedBy.TRANSFER),
        ended_by=ended_by,
        errors=_errors(data, ended_by),
        latencies=_latencies(entries),
        cost=_cost(data["metadata"]),
    )


def _line(entry: Node) -> Line:
    # Where the whole reply is given separately, the message has already been cut to what was spoken.
    already_cut = entry["original_message"].text() not in ("", entry["message"].text())
    return Line(
        SPEAKERS[entry["role"].keyword()],
        entry["message"].text(),
        entry["time_in_call_secs"].seconds(),
        interrupted=bool(entry["interrupted"].flag()) and not already_cut,
    )


def _tool_calls(entries: list[Node], positions: list[int]) -> list[ToolCall]:
    results = platform_data.Results(
        (result["request_id"].label(), result) for entry in entries for result in entry["tool_results"].entries()
    )
    return [
        _tool_call(tool, results.take(tool["request_id"].label()), entry["time_in_call_secs"].seconds(), position)
        for entry, position in zip(entries, positions, strict=True)
        for tool in entry["tool_calls"].entries()
    ]


def _tool_call(tool: Node, result: Node, time: Seconds | None, position: int) -> ToolCall:
    success = not (result["is_error"].flag() or result["is_blocked"].value) if result["is_error"] else None
    body = platform_data.data(result["raw_error_message"] or result["result_value"] or result["result"])
    return ToolCall(tool["tool_name"].text(), time, success, platform_data.data(tool["params_as_json"]), body, position)


def _ended_by(data: Node, transfer_attempts: list[ToolCall]) -> EndedBy | None:
    if data["metadata.error"] or data["status"].text() == "failed":
        return EndedBy.ERROR
    if transfer_attempts and transfer_attempts[-1].success and not has_failed(transfer_attempts[-1]):
        return EndedBy.TRANSFER  # the line then closes, which can read as the caller hanging up
    return endings.ended_by(data["metadata.termination_reason"].text(), endings.ELEVENLABS)


def _errors(data: Node, ended_by: EndedBy | None) -> list[PlatformError]:
    message = platform_data.text(platform_data.at(data, "metadata.error.reason") or data["metadata.termination_reason"])
    return [PlatformError(message)] if message and ended_by is EndedBy.ERROR else []


def _variables(data: Node) -> dict[str, Any]:
    given = platform_data.variables(data["conversation_initiation_client_data.dynamic_variables"])
    return {
        name: value
        for name, value in given.items()
        if name in SYSTEM_VARIABLES or not name.startswith(("system__", "secret__"))
    }


def _latencies(entries: list[Node]) -> list[StageLatency]:
    turns = [
        platform_data.at(entry, "conversation_turn_metrics.metrics") or entry["conversation_turn_metrics"]
        for entry in entries
    ]

    def seconds(nodes: list[Node], keys: str) -> list[Seconds | None]:
        return [platform_data.number(platform_data.at(node, keys).seconds) for node in nodes]

    measured = {stage: seconds(turns, f"{key}.elapsed_time") for key, stage in STAGES.items()}
    return platform_data.stage_latencies(
        {**measured, "knowledge": seconds(entries, "rag_retrieval_info.rag_latency_secs")}
    )


def _cost(metadata: Node) -> Cost | None:
    return platform_data.cost(metadata["cost_fiat"]) or platform_data.cost(metadata["cost"], "credits")


def _details(data: Node) -> Details:
    variables = data["conversation_initiation_client_data.dynamic_variables"].mapping()
    return Details(
        started_at=data["metadata.start_time_unix_secs"].epoch(),
        language=data["metadata.main_language"].text(),
        agent=(data["agent_name"] or data["agent_id"]).label(),
        agent_type="ai",
        agent_version=data["version_id"].label(),
        disconnection_reason=(data["metadata.termination_reason"] or data["failure_reason"]).text(),
        external_id=data["conversation_id"].label(),
        metadata={
            **filled(
                direction=data["metadata.phone_call.direction"].text(),
                customer_number=data["metadata.phone_call.external_number"].text(),
                call_successful=data["analysis.call_successful"].text(),
            ),
            **{name: value for name, value in variables.items() if not name.startswith(("system__", "secret__"))},
        },
    )
