"""One call as an unsigned vCon: a text dialog a turn, the transcript and the scorecard. It holds no audio."""

import uuid
from datetime import timedelta
from typing import Any

from calls import edits
from calls.conversation import Conversation, Role, Turn
from calls.serialization import agent_data_json, parts_json
from faults.serialization import finding_json, turn_json
from workflows.exports.records import call_summary

VERSION = "0.4.0"
PARTIES = (Role.AGENT, Role.CUSTOMER)
PARTY_TYPES = {"ai": "bot", "human": "person"}
DETAILS = ("agent", "agentType", "agentVersion", "disconnectionReason", "externalId", "metadata", "startedAt")


def vcon(call: Any) -> dict[str, Any]:
    """Of a graded call that came through `with_faults`."""
    conversation, record = edits.current(call), call_summary(call)
    scorecard = {**record, "faults": [finding_json(fault.finding) for fault in call.counted_faults]}
    return {
        "vcon": VERSION,
        "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{record['url']} {call.received_at.timestamp()}")),
        "extensions": ["CC"],  # the contact centre extension, which defines a party's role
        "created_at": call.received_at.isoformat(),
        "subject": str(call),
        "parties": [_agent(call), {"role": "customer"}],
        "dialog": [_text_dialog(call, turn) for turn in conversation.turns],
        "analysis": [
            _analysis("transcript", _transcript(conversation, record), conversation),
            _analysis("report", scorecard, conversation),
        ],
    }


def _agent(call: Any) -> dict[str, str]:
    named = {"name": call.agent, "validation": "none"} if call.agent else {}
    kind = {"type": PARTY_TYPES[call.agent_type]} if call.agent_type in PARTY_TYPES else {}
    return {"role": "agent", **named, **kind}


def _text_dialog(call: Any, turn: Turn) -> dict[str, Any]:
    speaker = PARTIES.index(turn.role)
    dialog = {
        "type": "text",
        "start": (call.started_at + timedelta(seconds=turn.start or 0)).isoformat(),
        "parties": [speaker, 1 - speaker],
        "originator": speaker,
        "mediatype": "text/plain",
        "encoding": "none",
        "body": turn.text,
    }
    if turn.start is not None and turn.end is not None:
        dialog["duration"] = round(turn.end - turn.start, 3)
    return dialog


def _transcript(conversation: Conversation, record: dict[str, Any]) -> dict[str, Any]:
    """In our own format, so that another install reads back all that this one knew of the call."""
    agent_data = {name: value for name, value in agent_data_json(conversation).items() if value}
    if agent_data.pop("toolCallsKnown", False):  # an empty list would say that no tool was called
        agent_data.setdefault("toolCalls", [])
    return {
        **{name: record[name] for name in DETAILS if record[name]},
        "language": conversation.language,
        "duration": conversation.duration,
        "turns": [turn_json(turn) for turn in conversation.turns],
        **({"parts": parts_json(conversation.parts)} if conversation.parts else {}),
        **agent_data,
    }


def _analysis(kind: str, body: dict[str, Any], conversation: Conversation) -> dict[str, Any]:
    based_on = {"dialog": [turn.index for turn in conversation.turns]} if conversation.turns else {}
    content = {"mediatype": "application/json", "encoding": "json", "body": body}
    return {"type": kind, **based_on, "vendor": "VoiceLens", **content}
