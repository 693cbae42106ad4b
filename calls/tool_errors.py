"""A failed tool call's error in a few words, the same for every call that failed in that way."""

import json
import re
from collections import Counter

from calls.conversation import Conversation, ToolCall
from calls.tool_results import has_failed, refusal

LONGEST_NAME, LONGEST_ERROR = 200, 80
HTTP_STATUS = re.compile(r"[45]\d\d")
PARTICULAR = re.compile(r"\d|@|://|^\[?[A-Z]+_[A-Z]+\]")  # a number, an id, an address, or a masked value


def failed_tools(conversation: Conversation) -> Counter[tuple[str, str]]:
    """How often each tool failed with each kind of error."""
    failed = filter(has_failed, conversation.tool_calls)
    return Counter((tool.name[:LONGEST_NAME], error_kind(tool)) for tool in failed)


def error_kind(tool: ToolCall) -> str:
    """The first sentence of its error, less the values of this one call. Empty where the result gives no reason."""
    message = refusal(tool.result) or (tool.result if isinstance(tool.result, str) else "")
    sentence = re.split(r"\n|(?<=[.!?])\s", message.strip(), maxsplit=1)[0].rstrip(".")
    passed = set(re.findall(r"\w+", re.sub(r'"[^"]*":', "", json.dumps(tool.arguments, ensure_ascii=False))))

    def is_particular(word: str) -> bool:
        bare = word.strip("\"'“”‘’().,:;")
        if bare in passed and not bare.islower():
            return True
        return bool(PARTICULAR.search(bare)) and not HTTP_STATUS.fullmatch(bare)

    kind = " ".join("…" if is_particular(word) else word for word in sentence.split()[:40])
    return re.sub(r"…( …)+", "…", kind).lower()[:LONGEST_ERROR].strip()
