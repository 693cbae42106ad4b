"""Retell can send a `scrubbed_` twin of a field, without personal data. Where both come, only the twin counts."""

from typing import Any

PREFIX = "scrubbed_"
TRANSCRIPT = "scrubbed_transcript_with_tool_calls"
VARIABLES = ("retell_llm_dynamic_variables", "collected_dynamic_variables")
# Fields that hold what the twin has had taken out.
_STANDS_FOR = {
    TRANSCRIPT: ("transcript", "transcript_object", "tool_calls", *VARIABLES),
    "scrubbed_recording_url": ("recording_multi_channel_url",),
    "scrubbed_recording_multi_channel_url": ("recording_url",),
}


def without_unscrubbed(call: Any) -> Any:
    """The call less every field that has a scrubbed twin."""
    if not isinstance(call, dict):
        return call
    dropped = {name for twin in _twins(call) for name in (twin.removeprefix(PREFIX), *_STANDS_FOR.get(twin, ()))}
    return {name: value for name, value in call.items() if name not in dropped}


def scrubbed(call: Any) -> Any:
    """The call with each twin under its plain name."""
    if not isinstance(call, dict):
        return call
    return without_unscrubbed(call) | {twin.removeprefix(PREFIX): call[twin] for twin in _twins(call)}


def _twins(call: dict[str, Any]) -> list[str]:
    return [name for name, value in call.items() if name.startswith(PREFIX) and value not in (None, "", [])]
