"""What a call lacks that some detector needs."""

from calls.conversation import Conversation
from calls.timing import missing_times
from faults.findings import Need
from rubrics.language import has_word_list


def unmet_needs(conversation: Conversation) -> dict[Need, str]:
    """Each with the reason that the scorecard gives for "not evaluated"."""
    has_confidences = any(word.confidence is not None for turn in conversation.turns for word in turn.words)
    tools = conversation.tool_calls
    has_arguments = not tools or any(tool.arguments is not None for tool in tools)
    has_sources = conversation.instructions or conversation.knowledge or any(tool.result is not None for tool in tools)
    reasons = {
        Need.TIMES: missing_times(conversation),
        Need.RECORDING: "no recording" if conversation.line is None else "",
        Need.CONFIDENCES: "" if has_confidences else "no word confidences",
        Need.ENGLISH: "" if conversation.language == "en" else "available for English calls only",
        Need.WORD_LISTS: "" if has_word_list(conversation.language) else "not available in this language",
        Need.TOOL_CALLS: "" if conversation.tool_calls_known else "the source does not report tool calls",
        Need.TOOL_ARGUMENTS: "" if has_arguments else "no tool arguments",
        Need.SOURCES: "" if has_sources else "no instructions, knowledge or tool results",
    }
    return {need: reason for need, reason in reasons.items() if reason}
