import json

import pytest

from calls import limits
from calls.conversation import Conversation, Cost, EndedBy, PlatformError, StageLatency, ToolCall, Transfer
from calls.errors import UnreadableError
from calls.formats.reading import read_json

TURNS = [{"role": "agent", "text": "Hello.", "start": 0}, {"role": "customer", "text": "Book me in.", "start": 2}]


def read(**fields):
    return read_json({"turns": TURNS, **fields}).conversation


def test_every_field_is_read_and_survives_storage():
    conversation = read(
        startedAt="2026-03-02T09:00:00Z",
        instructions="A check-up is $95.",
        knowledge=["We close at 5."],
        toolCalls=[{"name": "book", "afterTurn": 1, "arguments": '{"day": "Monday"}', "result": "slot taken"}],
        transfers=[{"destination": "desk", "success": False, "time": 3}],
        endedBy="error",
        errors=["The voice timed out"],
        latencies=[{"stage": "model", "p50": 0.5}],
        cost=0.14,
    )
    assert conversation.tool_calls == (ToolCall("book", None, None, {"day": "Monday"}, "slot taken", 1),)
    assert (conversation.instructions, conversation.knowledge) == ("A check-up is $95.", ("We close at 5.",))
    assert (conversation.transfers, conversation.ended_by) == ((Transfer("desk", False, 3),), EndedBy.ERROR)
    assert conversation.errors == (PlatformError("The voice timed out"),)
    assert (conversation.latencies, conversation.cost) == ((StageLatency("model", 0.5),), Cost(0.14))
    assert (conversation.started_on, conversation.turn_before(conversation.transfers[0])) == ("2026-03-02", 1)
    assert Conversation.from_stored(json.loads(json.dumps(conversation.to_stored()))) == conversation


def test_an_empty_list_says_that_no_tool_was_called():
    assert (read(toolCalls=[]).tool_calls_known, read().tool_calls_known) == (True, False)


@pytest.mark.parametrize("tools", [[], [{"name": "book", "time": 1.0, "success": True}]])
def test_the_first_stored_form_loads(tools):
    stored = {"turns": [], "tool_calls": tools, "voicings": [], "line": None, "notes": []}
    assert Conversation.from_stored(stored).tool_calls_known is bool(tools)


def test_a_tool_call_stays_behind_its_turn_when_turns_are_sorted():
    conversation = read(turns=TURNS[::-1], toolCalls=[{"name": "book", "afterTurn": 0}])
    assert conversation.turns[conversation.tool_calls[0].after_turn].text == "Book me in."


@pytest.mark.parametrize(
    "fields", [{"endedBy": "cat"}, {"toolCalls": [{"name": "book", "afterTurn": 2}]}, {"cost": -1}]
)
def test_a_wrong_value_is_refused_by_its_place(fields):
    with pytest.raises(UnreadableError, match=next(iter(fields))):
        read(**fields)


def test_a_long_result_is_cut_and_the_call_says_so():
    conversation = read(toolCalls=[{"name": "search", "result": ["x" * limits.MAX_TOOL_CHARACTERS]}])
    assert len(conversation.tool_calls[0].result) == limits.MAX_TOOL_CHARACTERS
    assert conversation.truncated
    assert "size limit" in conversation.notes[-1]
