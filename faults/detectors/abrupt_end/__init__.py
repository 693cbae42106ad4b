"""The call was cut off.

The platform ended it with an error, which is a danger; or the agent hung up while the caller's request or question
stood unanswered, which is a warning. Not counted: a caller who hangs up, says goodbye or falls silent, and a call that
was transferred.
"""

import re
from collections.abc import Iterator

from calls.conversation import Conversation, EndedBy
from faults.detectors.abrupt_end.endings import Ending, asks, leaves_waiting, substance
from faults.detectors.failed_handoff.handoffs import affirmed
from faults.detectors.failed_handoff.requests import requests
from faults.dialogue.handoffs import attempts
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "ABRUPT_END"
NEEDS = {Need.ENDING}
SETTINGS = ()
TRAITS = Traits("Call cut off", hears_recordings=True, once_per_call=True)

_SILENT_SECONDS = 8.0
_ERROR_CODE = re.compile(r"[a-z]+(?:[_.-][a-z]+){1,12}")  # a platform's own word, which holds no private value


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    if conversation.ended_by not in (EndedBy.ERROR, EndedBy.AGENT):
        return
    for ending in EXCLUSIONS.keep([Ending(conversation, rules)]):
        time = ending.evidence[-1].start if ending.evidence else None
        if ending.is_error:
            codes = [error.message for error in conversation.errors if _ERROR_CODE.fullmatch(error.message)]
            message = f"The platform ended the call with an error{f' ({codes[-1]})' if codes else ''}."
            yield Finding(CODE, Severity.DANGER, message, ending.evidence, time, (codes or ["platform error"])[-1])
        else:
            message = "The agent ended the call while the caller was still waiting for an answer."
            yield Finding(CODE, Severity.WARNING, message, ending.evidence, time, "agent hung up")


def transferred(ending: Ending) -> bool:
    """The agent left because the call was passed on.

    A transfer that did not fail is reported, and nothing but the caller's thanks follows it.
    """
    tried = attempts(ending.conversation, ending.rules)
    return bool(tried) and not tried[-1].failed and not ending.is_error


def goodbyes_said(ending: Ending) -> bool:
    """The caller had finished.

    "No, that's all, thank you", and then the line closes.
    """
    last = ending.last
    if last is None or asks(last):
        return False
    if last.has("goodbyes", "leave_takings"):
        return True
    if ending.prompt and leaves_waiting(ending.prompt):
        return False  # "no, thanks" or "thank you" is then only a reply
    signed_off = any(speech and speech.has("goodbyes") for speech in (ending.prompt, ending.reply))
    declined = bool(ending.prompt and ending.prompt.has("anything_else")) and ending.open_request is None
    return declined or (signed_off if ending.is_error else last.has("wrap_ups", "thanks"))


def nothing_asked(ending: Ending) -> bool:
    """The caller was waiting for nothing.

    A survey's last question is answered, and the agent thanks the customer and hangs up.
    """
    return not ending.is_error and ending.open_request is None


def answered(ending: Ending) -> bool:
    """The agent dealt with the request before it hung up.

    "When do you close?" "At six. Goodbye."
    """
    request, reply = ending.open_request, ending.reply
    if ending.is_error or request is None or (reply and leaves_waiting(reply)):
        return False
    if request is ending.last and ending.handoff_failed and requests([request]):
        return False
    if (reply and _replies(ending)) or ending.was_done_since(request):
        return True
    return request is not ending.last and not (ending.prompt and leaves_waiting(ending.prompt))


def _replies(ending: Ending) -> bool:
    reply, last = ending.reply, ending.last
    assert reply and last
    stated = {term.name for term in substance(reply)}
    if ending.prompt and last.has("new_tasks") and asks(last) and stated.isdisjoint(last.names):
        stated -= ending.prompt.names  # "Your booking is confirmed" once more is no answer to a new question
    says_yes_or_no = bool(last.question_ends or not last.sentence_ends) and reply.starts_with("plain_answers")
    return bool(stated) or (says_yes_or_no and ending.open_request is last) or reply.has("cannot_do")


def caller_fell_silent(ending: Ending) -> bool:
    """The agent waited for a caller who no longer answered.

    "Are you still there?", a long silence, and the agent hangs up.
    """
    reply, duration = ending.reply, ending.conversation.duration
    if ending.is_error or reply is None:
        return False
    if reply.has("presence_checks", "silence_notices"):
        return True
    end = reply.turns[-1].end
    waited = reply.resumptions or (end is not None and duration is not None and duration - end >= _SILENT_SECONDS)
    return bool(waited) and not reply.has("holds") and leaves_waiting(reply)


def handoff_failed(ending: Ending) -> bool:
    """The call ended in a transfer that went wrong, which is charged as FAILED_HANDOFF.

    "I want a person." "I'm transferring you now", and the line closes.
    """
    if ending.is_error or not ending.handoff_failed:
        return False
    announced = any(speech and affirmed(speech, "transfers") for speech in (ending.prompt, ending.reply))
    return announced or bool(attempts(ending.conversation, ending.rules))


EXCLUSIONS = Exclusions(CODE, transferred, goodbyes_said, nothing_asked, answered, caller_fell_silent, handoff_failed)
