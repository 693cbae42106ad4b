"""What a call lacks that some detector needs."""

from calls.conversation import Conversation
from calls.timing import missing_times
from faults.findings import Need
from rubrics.language import has_word_list


def unmet_needs(conversation: Conversation) -> dict[Need, str]:
    """Each with the reason that the scorecard gives for "not evaluated"."""
    untimed = missing_times(conversation)
    needs = {
        Need.TIMES: (not untimed, untimed),
        Need.RECORDING: (conversation.line is not None, "no recording"),
        Need.CONFIDENCES: (_has_confidences(conversation), "no word confidences"),
        Need.ENGLISH: (conversation.language == "en", "available for English calls only"),
        Need.WORD_LISTS: (has_word_list(conversation.language), "not available in this language"),
        Need.TOOL_CALLS: (conversation.tool_calls_known, "the source does not report tool calls"),
        Need.TOOL_ARGUMENTS: (_has_arguments(conversation), "no tool arguments"),
        Need.SOURCES: (_has_sources(conversation), "no instructions, knowledge or tool results"),
        Need.ENDING: (conversation.ended_by is not None, "the source does not say how the call ended"),
    }
    return {need: reason for need, (is_met, reason) in needs.items() if not is_met}


def _has_confidences(conversation: Conversation) -> bool:
    return any(word.confidence is not None for turn in conversation.turns for word in turn.words)


def _has_arguments(conversation: Conversation) -> bool:
    return not conversation.tool_calls or any(tool.arguments is not None for tool in conversation.tool_calls)


def _has_sources(conversation: Conversation) -> bool:
    has_results = any(tool.result is not None for tool in conversation.tool_calls)
    return bool(conversation.instructions or conversation.knowledge or has_results)
