"""Whether a delivery brings the transcript that its call already has, and so causes no second grading."""

import hashlib
import json
from typing import Any

from calls.formats import Transcript

FIRST_FIELDS = (
    *("turns", "language", "duration", "tool_calls", "voicings", "line", "speaker_confidence", "timing_problem"),
    *("unscored_reason", "notes"),
)
NOT_GRADED = ("cost", "latencies")  # a platform's later event may have newer figures


def of(transcript: Transcript, known: str = "") -> str:
    """Of the conversation and not the body. `known` stands if the first release made it from this transcript."""
    stored = transcript.conversation.to_stored()
    first = {name: stored[name] for name in FIRST_FIELDS}
    first["tool_calls"] = [{name: tool[name] for name in ("name", "time", "success")} for tool in stored["tool_calls"]]
    if known == _digest(first):
        return known
    return _digest({name: value for name, value in stored.items() if value and name not in NOT_GRADED})


def _digest(value: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
