"""What a call lacks that some detector needs."""

from calls.conversation import Conversation
from calls.timing import missing_times
from faults.findings import Need


def unmet_needs(conversation: Conversation) -> dict[Need, str]:
    """Each with the reason that the scorecard gives for "not evaluated"."""
    has_confidences = any(word.confidence is not None for turn in conversation.turns for word in turn.words)
    reasons = {
        Need.TIMES: missing_times(conversation),
        Need.RECORDING: "no recording" if conversation.line is None else "",
        Need.CONFIDENCES: "" if has_confidences else "no word confidences",
        Need.ENGLISH: "" if conversation.language == "en" else "available for English calls only",
    }
    return {need: reason for need, reason in reasons.items() if reason}
