"""What the agent was told and did, as each platform sends it."""

import json

import pytest

from calls.conversation import Cost, EndedBy, PlatformError, StageLatency, ToolCall, Transfer
from calls.formats import read_json

EPOCH = 1_780_000_000


def said(role, text):
    return {"role": role, "content": text}


def invoked(name, arguments="{}", key="a", **more):
    return {"role": "tool_call_invocation", "tool_call_id": key, "name": name, "arguments": arguments, **more}


def answered(content, key="a", **more):
    return {"role": "tool_call_result", "tool_call_id": key, "content": content, **more}


def retell(**fields):
    return read_json({"call_id": "c", "call_status": "ended", **fields}).conversation


def vapi(*messages, metrics=None, **fields):
    artifact = {"messages": list(messages), "performanceMetrics": metrics}
    return read_json({"message": {"type": "end-of-call-report", "artifact": artifact, **fields}}).conversation


def vapi_tool(name, arguments, **result):
    asked = {"id": "a", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return {"role": "tool_calls", "toolCalls": [asked]}, {"role": "tool_call_result", "toolCallId": "a", **result}


def elevenlabs(*transcript, **fields):
    return read_json({"conversation_id": "c", "transcript": list(transcript), **fields}).conversation


def livekit(*items, **fields):
    return read_json({"chat_history": {"items": list(items)}, **fields}).conversation


def message(role, text, **more):
    return {"type": "message", "role": role, "content": [text], **more}


def test_retell_fills_every_field():
    turns = [said("user", "Book Monday."), said("agent", "It is taken."), said("user", "A person, please.")]
    woven = [
        turns[0],
        invoked("book", '{"day": "Monday"}'),
        answered('{"error": "slot taken"}', successful=True),
        *turns[1:],
        {"role": "injected", "content": "The desk is open.", "time_sec": 4},
        invoked("front_desk", key="b", type="transfer_call"),
    ]
    conversation = retell(
        transcript_object=turns,
        transcript_with_tool_calls=woven,
        disconnection_reason="call_transfer",
        transfer_destination="+15550100",
        retell_llm_dynamic_variables={"name": "Ana"},
        latency={"e2e": {"p50": 900, "p95": 1500}, "llm": {"p50": 400}, "tts": {"p50": -3}},
        call_cost={"combined_cost": 14.5},
    )
    assert conversation.tool_calls[0] == ToolCall("book", None, True, {"day": "Monday"}, {"error": "slot taken"}, 0)
    assert conversation.transfers == (Transfer("+15550100", True, None, 2),)
    assert (conversation.knowledge, conversation.variables) == (("The desk is open.",), {"name": "Ana"})
    assert conversation.latencies == (StageLatency("total", 0.9, 1.5), StageLatency("model", 0.4))
    assert (conversation.ended_by, conversation.cost) == (EndedBy.TRANSFER, Cost(0.145))


def test_a_retell_tool_called_in_mid_turn_comes_before_the_words_about_its_result():
    turns = [said("user", "Yes."), said("agent", "One moment. You are booked."), said("user", "Yes.")]
    woven = [invoked("greet"), turns[0], said("agent", "One moment."), invoked("book")]
    woven += [said("agent", "You are booked."), invoked("text"), turns[2], invoked("end_call")]
    conversation = retell(transcript_object=turns, transcript_with_tool_calls=woven)
    assert [tool.after_turn for tool in conversation.tool_calls] == [-1, 0, 1, 2]


def test_a_retell_tool_keeps_its_place_when_pieces_are_dropped():
    def timed(role, text, start, end):
        return {**said(role, text), "words": [{"word": text, "start": start, "end": end}]}

    turns = [timed("user", "I moved", 1, 2), timed("user", "I moved house.", 1, 3), timed("agent", "Noted.", 5, 6)]
    conversation = retell(transcript_object=turns, transcript_with_tool_calls=[*turns[:2], invoked("save"), turns[2]])
    assert conversation.turns[conversation.tool_calls[0].after_turn].text == "I moved house."


def test_nothing_unscrubbed_comes_through_beside_a_scrubbed_transcript():
    def woven(name):
        return [said("user", f"I am {name}."), invoked("find", json.dumps({"name": name})), answered(name)]

    call = {
        "call_id": "c",
        "call_status": "ended",
        "transcript_with_tool_calls": woven("Jane"),
        "scrubbed_transcript_with_tool_calls": woven("[name 1]"),
        "retell_llm_dynamic_variables": {"name": "Jane"},
    }
    read = read_json(call)
    assert "Jane" not in repr(read)
    assert read.conversation.tool_calls[0].result == "[name 1]"
    twin = read_json({**call, "scrubbed_retell_llm_dynamic_variables": {"name": "[name 1]"}})
    assert twin.conversation.variables == {"name": "[name 1]"}


def test_vapi_fills_every_field():
    conversation = vapi(
        {"role": "system", "message": "A check-up is $95."},
        {"role": "user", "message": "A person, please."},
        {"role": "bot", "message": ""},
        *vapi_tool("transferCall", {"destination": "+15550100"}, result="Transfer initiated."),
        {"role": "system", "message": "The caller is a member."},
        metrics={"turnLatencies": [{"turnLatency": 800, "modelLatency": 300, "voiceLatency": 0}]},
        endedReason="call.in-progress.error-transfer-failed",
        cost=0.12,
        call={"assistantOverrides": {"variableValues": {"name": "Ana"}}},
    )
    assert (conversation.instructions, conversation.knowledge) == ("A check-up is $95.", ("The caller is a member.",))
    assert conversation.transfers == (Transfer("+15550100", False, None, 0),)
    assert conversation.errors == (PlatformError("call.in-progress.error-transfer-failed"),)
    assert conversation.latencies == (StageLatency("total", 0.8), StageLatency("model", 0.3))
    assert (conversation.cost, conversation.variables) == (Cost(0.12), {"name": "Ana"})


def test_vapi_success_is_read_from_each_result_even_under_one_id():
    answers = [{"result": "ok"}, {"error": "timeout"}, {"result": '{"success": false}'}, {"result": "[]"}]
    answers += [{"result": "No result returned. If this is unexpected, see the tips."}, {}]
    conversation = vapi(*(entry for answer in answers for entry in vapi_tool("book", {}, **answer)))
    assert [tool.success for tool in conversation.tool_calls] == [True, False, False, True, False, None]


def test_elevenlabs_fills_every_field():
    asked = {"request_id": "a", "tool_name": "transfer_to_number", "params_as_json": '{"transfer_number": "+15550100"}'}
    conversation = elevenlabs(
        {"role": "user", "message": "A person, please."},
        {
            "role": "agent",
            "tool_calls": [asked],
            "conversation_turn_metrics": {"metrics": {"convai_llm_service_ttfb": {"elapsed_time": 0.29}}},
        },
        {"role": "agent", "tool_results": [{"request_id": "a", "is_error": True, "result_value": "Line busy"}]},
        metadata={"cost": 70, "error": {"code": 1011, "reason": "The model timed out"}},
        conversation_initiation_client_data={
            "conversation_config_override": {"agent": {"prompt": {"prompt": "Be brief."}}},
            "dynamic_variables": {"name": "Ana", "secret__token": "x", "system__agent_turns": 2},
        },
    )
    assert (conversation.tool_calls[0].result, conversation.instructions) == ("Line busy", "Be brief.")
    assert conversation.transfers == (Transfer("+15550100", False, None, 0),)
    assert conversation.variables == {"name": "Ana"}
    assert (conversation.ended_by, conversation.errors) == (EndedBy.ERROR, (PlatformError("The model timed out"),))
    assert (conversation.latencies, conversation.cost) == ((StageLatency("model", 0.29),), Cost(70, "credits"))


def test_livekit_fills_every_field_in_either_spelling():
    error = {"type": "llm_error", "label": "openai.LLM", "recoverable": False}
    conversation = livekit(
        {"type": "agent_config_update", "instructions": "Be brief."},
        message("user", "Book Monday.", metrics={"startedSpeakingAt": EPOCH, "transcriptionDelay": 0.2}),
        {"type": "function_call", "callId": "a", "name": "book", "args": "{}", "createdAt": (EPOCH + 3) * 1000},
        {"type": "function_call_output", "call_id": "a", "output": "Booked", "is_error": False},
        message("assistant", "Done.", metrics={"e2e_latency": -1}),
        events=[{"type": "error", "error": error, "created_at": EPOCH + 5}, {"type": "close", "reason": "error"}],
    )
    assert (conversation.instructions, conversation.ended_by) == ("Be brief.", EndedBy.ERROR)
    assert conversation.tool_calls == (ToolCall("book", 3, True, {}, "Booked", 0),)
    assert conversation.errors == (PlatformError("llm_error: openai.LLM", 5),)
    assert conversation.latencies == (StageLatency("transcription", 0.2),)


@pytest.mark.parametrize(
    ("tool", "ended_by"), [("end_call", "agent"), ("transfer_call", "transfer"), ("transfer_funds", "customer")]
)
def test_a_livekit_caller_may_leave_because_of_the_last_tool(tool, ended_by):
    items = message("user", "Please."), {"type": "function_call", "name": tool}
    assert livekit(*items, events=[{"type": "close", "reason": "participant_disconnected"}]).ended_by == ended_by


def test_a_pipecat_context_brings_its_prompt_and_tool_calls():
    def tool(key, result):
        asked = {"id": key, "function": {"name": "book", "arguments": '{"day": 3}'}}
        return {"role": "assistant", "tool_calls": [asked]}, {"role": "tool", "tool_call_id": key, "content": result}

    context = [said("system", "Be brief."), said("user", "Book it."), *tool("a", "CANCELLED"), *tool("b", '{"id": 7}')]
    conversation = read_json(context).conversation
    assert conversation.instructions == "Be brief."
    assert conversation.tool_calls == tuple(ToolCall("book", None, None, {"day": 3}, it, 0) for it in (None, {"id": 7}))


def test_no_tool_calls_means_none_only_where_the_source_would_report_them():
    turns, spoken = [said("agent", "Hello.")], {"role": "bot", "message": "Hello."}
    reporting = [
        retell(transcript_with_tool_calls=turns),
        vapi(spoken),
        elevenlabs({"role": "agent", "message": "Hello.", "tool_calls": None}),
        livekit(message("assistant", "Hello."), events=[{"type": "close"}]),
        read_json({"messages": turns, "tools": []}).conversation,
    ]
    silent = [
        retell(transcript_object=turns),
        retell(transcript_with_tool_calls=turns, latency={"llm_websocket_network_rtt": {"p50": 40}}),
        vapi(spoken, assistant={"model": {"provider": "custom-llm"}}),
        elevenlabs({"role": "agent", "message": "Hello."}),
        livekit(message("assistant", "Hello.")),
        read_json(turns).conversation,
    ]
    assert [one.tool_calls_known for one in (*reporting, *silent)] == [True] * 5 + [False] * 6


ENDINGS = {
    "retell": lambda reason: retell(disconnection_reason=reason),
    "vapi": lambda reason: vapi(endedReason=reason),
    "elevenlabs": lambda reason: elevenlabs(metadata={"termination_reason": reason}),
}


@pytest.mark.parametrize(
    ("platform", "reason", "ended_by"),
    [
        ("retell", "user_hangup", "customer"),
        ("retell", "max_duration_reached", "agent"),
        ("retell", "error_llm_websocket_lost_connection", "error"),
        ("retell", "dial_no_answer", None),
        ("retell", "a_new_reason", None),
        ("vapi", "customer-ended-call-during-transfer", "customer"),
        ("vapi", "assistant-said-end-call-phrase", "agent"),
        ("vapi", "assistant-forwarded-call", "transfer"),
        ("vapi", "pipeline-error-openai-llm-failed", "error"),
        ("vapi", "worker-shutdown", "error"),
        ("vapi", "call.in-progress.twilio-completed-call", None),
        ("elevenlabs", "Client disconnected: 1000", "customer"),
        ("elevenlabs", "end_call tool was called.", "agent"),
        ("elevenlabs", "This request exceeds your quota limit.", "error"),
    ],
)
def test_who_ended_the_call(platform, reason, ended_by):
    assert ENDINGS[platform](reason).ended_by == ended_by


def test_a_result_that_no_database_could_store_is_kept_as_text():
    conversation = retell(transcript_with_tool_calls=[invoked("find"), answered({"price": float("inf")})])
    assert conversation.tool_calls[0].result == '{"price": Infinity}'
