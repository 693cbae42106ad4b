"""Calls that were no conversation, and so have no score, or no clean one."""

from calls.conversation import Conversation, PartKind, Role
from calls.formats.speakers import NO_SPEAKERS
from calls.parts import divide, live
from calls.timing import runs, spoken_turns
from rubrics.language import is_voicemail, phrase_list, tokens

UNANSWERED = "the call ended in the queue, before anybody picked up"
ONE_SIDED = {
    Role.AGENT: "only one side is heard: the customer said nothing, or their words are missing",
    Role.CUSTOMER: "only one side is heard: the agent said nothing, or their words are missing",
}
_GREETING_PARTS = 2
_PROMPTS = 2


def unscored_reason(conversation: Conversation) -> str:
    """Why the call gets no score; empty if it gets one."""
    if conversation.unscored_reason:
        return conversation.unscored_reason
    if not runs(conversation):
        return "no speech"
    if _reached_a_machine(conversation):
        return "voicemail"
    return UNANSWERED if divide(conversation).unanswered else ""


def one_sided_reason(conversation: Conversation) -> str:
    """Which side alone is heard; empty if both are. Such a call can have faults, but cannot be called clean."""
    spoken = live(conversation)
    heard = {turn.role for turn in spoken_turns(spoken)}
    heard |= {part.role or Role.CUSTOMER for part in spoken.parts if part.kind is PartKind.KEYPAD}
    return ONE_SIDED[heard.pop()] if len(heard) == 1 and NO_SPEAKERS not in conversation.notes else ""


def _reached_a_machine(conversation: Conversation) -> bool:
    """One side opens with a recorded greeting and never joins in, but for prompts such as "to re-record, press 2"."""
    code = conversation.language
    for role in Role:
        said = [run.text for run in runs(conversation) if run.role is role]
        # A greeting comes in several parts where the caller talked over it.
        parts = range(1, _GREETING_PARTS + 1) if 0 < len(said) <= _GREETING_PARTS + _PROMPTS else ()
        greeting = next((count for count in parts if is_voicemail(" ".join(said[:count]), code)), 0)
        prompts = phrase_list("voicemail_prompts goodbyes", code)
        if greeting and all(prompts.found_in(tokens(text, code)) for text in said[greeting:]):
            return True
    return False
