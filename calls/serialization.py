"""What the agent was told and did, as JSON. The names are those of our own transcript format, so it reads back."""

from collections.abc import Iterable
from typing import Any

from calls.conversation import Conversation, Part, ToolCall
from calls.tool_results import outcome


def agent_data_json(conversation: Conversation) -> dict[str, Any]:
    cost = conversation.cost
    return {
        "toolCalls": [_tool_call_json(tool) for tool in conversation.tool_calls],
        "toolCallsKnown": conversation.tool_calls_known,
        "transfers": [
            {"destination": one.destination, "success": one.success, "time": one.time, "afterTurn": one.after_turn}
            for one in conversation.transfers
        ],
        "endedBy": conversation.ended_by and str(conversation.ended_by),
        "errors": [{"message": error.message, "time": error.time} for error in conversation.errors],
        "latencies": [{"stage": one.stage, "p50": one.p50, "p95": one.p95} for one in conversation.latencies],
        "cost": cost and {"amount": cost.amount, "unit": cost.unit},
        "instructions": conversation.instructions,
        "knowledge": list(conversation.knowledge),
        "variables": conversation.variables,
    }


def parts_json(parts: Iterable[Part]) -> list[dict[str, Any]]:
    return [_part_json(part) for part in parts]


def _part_json(part: Part) -> dict[str, Any]:
    known = {
        "role": part.role and str(part.role),
        "keys": part.keys or None,
        "afterTurn": part.after_turn,
        "turnIndex": part.turn,
    }
    return {
        "kind": str(part.kind),
        "start": part.start,
        "end": part.end,
        **{name: value for name, value in known.items() if value is not None},
    }


def _tool_call_json(tool: ToolCall) -> dict[str, Any]:
    """`success` takes a refusal in the result's body into account."""
    known = {"arguments": tool.arguments, "result": tool.result, "afterTurn": tool.after_turn}
    return {
        "name": tool.name,
        "time": tool.time,
        "success": outcome(tool),
        **{name: value for name, value in known.items() if value is not None},
    }
