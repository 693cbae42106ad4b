"""Hashes of what a judge is shown, which tell when it must read a call again."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import astuple, replace

from calls.conversation import Conversation, EndedBy
from faults.findings import Finding
from qa.judges.resolution import false_confirmations

DIGEST_CHARACTERS = 48  # fewer than a digest of the words alone has, so that the two kinds are never equal


def input_digest(conversation: Conversation, findings: Iterable[Finding] = ()) -> str:
    tools = [
        (tool.name, tool.success, tool.arguments, tool.result, conversation.turn_before(tool))
        for tool in conversation.tool_calls
    ]
    return _hash([_words(conversation), tools, _other_inputs(conversation, findings)])[:DIGEST_CHARACTERS]


def reading_digest(conversation: Conversation) -> str:
    """A fault's evidence also holds times."""
    times = [(turn.start, turn.end) for turn in conversation.turns]
    return _hash([input_digest(conversation), conversation.tool_calls_known, times])


def is_unchanged(stored: str, conversation: Conversation, findings: Iterable[Finding] = ()) -> bool:
    """The first release hashed only the words. Its digest holds while the call has nothing that it could not store.

    An upgrade gives most calls an ending, which alone is worth judging again only where it is an error.
    """
    faults = false_confirmations(findings)
    if stored == input_digest(conversation, faults):
        return True
    if conversation.ended_by is not EndedBy.ERROR:
        conversation = replace(conversation, ended_by=None)
    has_tool_data = any(tool.arguments is not None or tool.result is not None for tool in conversation.tool_calls)
    return stored == _hash(_words(conversation)) and not (has_tool_data or any(_other_inputs(conversation, faults)))


def _words(conversation: Conversation) -> list[object]:
    return [conversation.language, *((turn.role, turn.text) for turn in conversation.turns)]


def _other_inputs(conversation: Conversation, findings: Iterable[Finding]) -> list[object]:
    return [
        conversation.instructions,
        conversation.knowledge,
        conversation.ended_by,
        [astuple(transfer) for transfer in conversation.transfers],
        [error.message for error in conversation.errors],
        sorted((fault.turn_indices, fault.severity) for fault in false_confirmations(findings)),
    ]


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()  # PostgreSQL reorders JSON's keys
