"""Where servers that call themselves OpenAI-compatible differ: what they refuse, and what they cut without a word."""

import re
from typing import Any

BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")
ABOUT_THE_SCHEMA = re.compile("|".join(("schema", "grammar", *BOUNDS)), re.IGNORECASE)
ABOUT_THE_FORMAT = re.compile(r"response[_ ]?format|json[_ ](?:object|mode)|schema|grammar|mime", re.IGNORECASE)

# No common tokenizer joins two of these into one token.
TOKEN_STARTS = re.compile(r"[^\W\d_]+|\d+|[^\w\s]+(?=\s)")
FEWEST_TOKENS_KEPT = 500  # a smaller count is no context size: the server counts something else, or nothing
CONTEXT_STEPS = (1024, 1000)
FEWEST_BYTES_A_TOKEN = 2
CONTEXT_SLACK = 4  # Ollama keeps 4,095 or 4,096 tokens of a context of 4,096, or 2,050 or 2,051


def without_what_was_refused(body: dict[str, Any], complaint: str) -> dict[str, Any] | None:
    """The next plainer request, or None. Replies are checked whatever their format, so none of this is relied on.

    Reasoning models take no temperature. Anthropic takes a schema only without bounds, and no `json_object`. Other
    servers know JSON but not schemas, or neither.
    """
    if "temperature" in body and "temperature" in complaint:
        return _without(body, "temperature")
    if not (wanted := body.get("response_format")):
        return None
    if ABOUT_THE_SCHEMA.search(complaint) and (unbounded := _without_bounds(wanted)) != wanted:
        return body | {"response_format": unbounded}
    if not ABOUT_THE_FORMAT.search(complaint):
        return None
    if wanted["type"] == "json_schema":
        return body | {"response_format": {"type": "json_object"}}
    return _without(body, "response_format")


def is_too_few(counted: int, prompt: str) -> bool:
    """Whether the server counted fewer tokens than the prompt can have. Ollama cuts a prompt, and answers 200."""
    return FEWEST_TOKENS_KEPT <= counted < 0.9 * len(TOKEN_STARTS.findall(prompt))


def fills_a_context(counted: int, prompt: str) -> bool:
    """The sign of a prompt that lost only a little. One whole prompt in fifty has such a length by chance."""
    is_round = any((counted + CONTEXT_SLACK) % step <= 2 * CONTEXT_SLACK for step in CONTEXT_STEPS)
    return is_round and FEWEST_TOKENS_KEPT <= counted < len(prompt.encode(errors="replace")) / FEWEST_BYTES_A_TOKEN


def _without(body: dict[str, Any], name: str) -> dict[str, Any]:
    return {key: value for key, value in body.items() if key != name}


def _without_bounds(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _without_bounds(value) for key, value in part.items() if key not in BOUNDS}
    return list(map(_without_bounds, part)) if isinstance(part, list) else part
