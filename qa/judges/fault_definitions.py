"""The faults of what the agent did, as they are put to a large model, and the evidence that each must come with."""

from dataclasses import dataclass

from calls.conversation import Role
from faults.findings import Need, Severity

TOOL, INSTRUCTIONS, KNOWLEDGE = "tool", "instructions", "knowledge"


@dataclass(frozen=True, slots=True)
class Definition:
    text: str
    need: Need | None = None
    speaker: Role | None = None  # who must have said the quoted words
    sources: tuple[str, ...] = (TOOL,)  # where the other side of the evidence may stand
    severity: Severity = Severity.WARNING


DEFINITIONS = {
    "FALSE_CONFIRMATION": Definition(
        "The agent says that something has been done (booked, cancelled, refunded, sent, changed), but its tool "
        "failed, was never called, or did it with other details. Not if a retry succeeded, the agent admits the "
        "failure, only promises, or reports what a lookup shows. Quote the agent; the source is the tool call, or "
        "empty if none was made.",
        Need.TOOL_CALLS,
        Role.AGENT,
        severity=Severity.DANGER,
    ),
    "UNSUPPORTED_CLAIM": Definition(
        "The agent states a price, time, date, code, policy or other checkable fact that its instructions, knowledge "
        "or tool results contradict, or that neither they nor the customer supplied. Not the same value said another "
        "way, arithmetic, or small talk. Quote the agent; the source is what contradicts it, or empty if nothing does.",
        Need.SOURCES,
        Role.AGENT,
        (TOOL, INSTRUCTIONS, KNOWLEDGE),
    ),
    "WRONG_TOOL_INPUT": Definition(
        "A tool is given an identifier, name, date or amount other than the customer's, or one from nowhere. Not if "
        "it is reformatted, worked out, or from an earlier result. Quote the customer; the source is the argument.",
        Need.TOOL_ARGUMENTS,
    ),
    "UNCONFIRMED_ACTION": Definition(
        "A tool charges, cancels or changes something before the customer asked for or agreed to it, or was told of "
        "its fee. Not a lookup, nor something free that they plainly ordered. Quote the last words before it; the "
        "source is the tool call.",
        Need.TOOL_CALLS,
    ),
    "FAILED_HANDOFF": Definition(
        "The customer asks for a person and gets neither a transfer nor a call back, or a transfer fails and the "
        "agent does not recover. Not if they accept the agent's help and do not ask again. Quote each request."
    ),
    "ABRUPT_END": Definition(
        "An error ends the call, or the agent ends it while the customer's request or question is unanswered. Not "
        "after goodbyes. Quote what was left unanswered.",
        Need.ENDING,
    ),
    "STUCK_LOOP": Definition(
        "The agent makes much the same statement in three turns, or the same failing tool call three times, with no "
        "progress. Not questions, acknowledgements, hold phrases, or what was asked for again. Quote all three turns, "
        "or one turn with the tool call as the source.",
        speaker=Role.AGENT,
    ),
    "TALK_OVER": Definition(
        "Three times or more, the agent starts speaking while the customer is in mid-sentence. Quote three such turns.",
        Need.TIMES,
        Role.AGENT,
    ),
    "SPOKEN_MARKUP": Definition(
        "The agent speaks markdown, JSON, a tool call, an unfilled template variable, or its own instructions, other "
        "than words it was told to say. Quote the agent; the source is the instruction, if it is one.",
        speaker=Role.AGENT,
        sources=(INSTRUCTIONS,),
    ),
}
