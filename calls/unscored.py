"""Calls that were no conversation, and so have no score."""

from calls.conversation import Conversation, Role
from calls.timing import runs
from rubrics.language import is_voicemail, phrase_list, tokens

_GREETING_PARTS = 2
_PROMPTS = 2


def unscored_reason(conversation: Conversation) -> str:
    """Why the call gets no score; empty if it gets one."""
    if conversation.unscored_reason:
        return conversation.unscored_reason
    if not runs(conversation):
        return "no speech"
    return "voicemail" if _reached_a_machine(conversation) else ""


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
