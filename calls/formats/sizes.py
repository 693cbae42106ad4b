"""Keeps a call's instructions, knowledge and tool data within their limits. A long result never costs us the call."""

import json
from dataclasses import replace
from typing import Any

from calls import limits
from calls.conversation import Conversation

FULL_RESULTS = 20  # all of a call's tool data together may be this many times the limit for one result
LONGEST_ERROR = 2000
NOTE = "Some instructions, knowledge or tool data were over the size limit, and only their beginning is kept."


class _Allowance:
    """Characters left to spend."""

    def __init__(self, in_all: int, each: int) -> None:
        self.left, self.each = in_all, each

    def take(self, value: Any) -> Any:
        """The value itself if it fits, or else the beginning of its text."""
        if value is None:
            return None
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        room = min(self.left, self.each)
        self.left -= min(len(text), room)
        return value if len(text) <= room else text[:room] or None


def within_limits(conversation: Conversation) -> Conversation:
    knowledge = _Allowance(limits.MAX_INSTRUCTION_CHARACTERS, limits.MAX_INSTRUCTION_CHARACTERS)
    variables = _Allowance(limits.MAX_INSTRUCTION_CHARACTERS, limits.MAX_INSTRUCTION_CHARACTERS)
    tools = _Allowance(FULL_RESULTS * limits.MAX_TOOL_CHARACTERS, limits.MAX_TOOL_CHARACTERS)
    kept = replace(
        conversation,
        instructions=conversation.instructions[: limits.MAX_INSTRUCTION_CHARACTERS],
        knowledge=tuple(filter(None, map(knowledge.take, conversation.knowledge))),
        variables={name: variables.take(value) for name, value in conversation.variables.items()},
        tool_calls=tuple(
            replace(tool, arguments=tools.take(tool.arguments), result=tools.take(tool.result))
            for tool in conversation.tool_calls
        ),
    )
    if kept != conversation:
        kept = replace(kept, truncated=True, notes=(*kept.notes, NOTE))
    return replace(kept, errors=tuple(replace(error, message=error.message[:LONGEST_ERROR]) for error in kept.errors))
