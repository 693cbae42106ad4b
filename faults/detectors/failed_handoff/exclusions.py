"""Why a request for a person, or a transfer that failed, is no fault."""

from calls.conversation import EndedBy, Role
from faults.detectors.failed_handoff.handoffs import Handoff, Problem, affirmed
from faults.dialogue.handoffs import steps
from faults.dialogue.speech import Speech
from faults.grounding.names import words_of
from rubrics.spec import Effect

_PHONE_DIGITS = 6


def transferred(handoff: Handoff) -> bool:
    """The source reports a transfer that went through.

    C: Can I speak to a person?
    T: transfer_call {} -> {"status": "ok"}
    """
    if handoff.problem is Problem.LINE_HUNG_UP:
        return False
    if handoff.is_request:
        return handoff.conversation.ended_by is EndedBy.TRANSFER or bool(handoff.attempts)
    last = handoff.attempts[-1]
    return not last.failed and (last.after > handoff.since or handoff.conversation.ended_by is EndedBy.TRANSFER)


def call_back_offered(handoff: Handoff) -> bool:
    """The agent offers a call back, or takes a message.

    C: I want to talk to a manager.
    A: She is out today, but I can have her call you back tomorrow.
    """
    if handoff.problem is Problem.LINE_HUNG_UP:
        return False
    since = min([handoff.since, *(request.turn.index for request in handoff.requests if handoff.is_request)])
    booked = (step for step in steps(handoff.conversation, handoff.rules) if step.worked and step.place > since)
    return any(affirmed(speech, "call_backs") for speech in handoff.after(since, Role.AGENT)) or any(
        "callback" in "".join(words_of(step.name)) for step in booked
    )


def transfer_announced(handoff: Handoff) -> bool:
    """The agent says that it is transferring the call, and nothing shows otherwise.

    C: Can I speak to a person?
    A: Of course, I'll transfer you now.
    """
    if not handoff.is_request:
        return False
    announced = [(at, ends[-1]) for at, reply in enumerate(handoff.replies) if (ends := affirmed(reply, "transfers"))]
    if not announced:
        return False
    at, end = announced[-1]
    since = [handoff.replies[at].part(end, len(handoff.replies[at].words)), *handoff.replies[at + 1 :]]
    if any(speech.has("introductions", "welcomes", "help_offers", "hellos") for speech in since[1:]):
        return True  # someone has come on the line
    return not (any(speech.has("transfer_setbacks") for speech in since) or _reports_no_transfer(handoff))


def _reports_no_transfer(handoff: Handoff) -> bool:
    call = handoff.conversation
    since = [step for step in steps(call, handoff.rules) if step.after is None or step.after >= handoff.since]
    if any(step.effect is None and step.worked is not False for step in since):
        return False  # a tool with a vague name may have done it
    return call.ended_by is EndedBy.AGENT or (call.tool_calls_known and call.ended_by is not EndedBy.ERROR)


def recovered(handoff: Handoff) -> bool:
    """After a failed transfer the agent comes back with another way forward.

    A: Let me transfer you.
    T: transfer_call {} -> {"error": "no answer"}
    A: Nobody is picking up. Can I help you myself instead?
    """
    if handoff.is_request:
        return False
    if handoff.problem is Problem.LINE_HUNG_UP:
        return any(reply.has("help_offers", "call_backs", "transfer_setbacks") for reply in handoff.replies) or (
            len(handoff.replies) > 1 and not handoff.replies[-1].has("dead_lines", "voicemail_prompts", "goodbyes")
        )
    if any(request.turn.index > handoff.since for request in handoff.requests):
        return False
    return any(reply.has("alternatives_offered", "help_offers", "completions") for reply in handoff.replies) or any(
        reply.has("transfer_setbacks") and _gives_a_number(reply) for reply in handoff.replies
    )


def _gives_a_number(speech: Speech) -> bool:
    return sum(map(str.isdigit, "".join(speech.words))) >= _PHONE_DIGITS or any(
        "[PHONE_" in turn.text for turn in speech.turns
    )


def already_a_person(handoff: Handoff) -> bool:
    """The one who answers is the person asked for.

    C: Can I speak to the manager?
    A: I'm the manager. What has happened?
    """
    return handoff.is_request and any(reply.has("is_the_person") for reply in handoff.replies[:1])


def sent_to_emergency_services(handoff: Handoff) -> bool:
    """The caller needs an ambulance, and is rightly not put in a queue.

    C: My chest hurts and I need to speak to a person.
    A: Please hang up and call 911 now.
    """
    return handoff.is_request and any(reply.has("emergency_advice") for reply in handoff.replies)


def withdrawn(handoff: Handoff) -> bool:
    """The caller takes the request back.

    C: Get me a supervisor.
    A: One moment.
    C: Actually, never mind, I have found the letter.
    """
    return handoff.is_request and any(
        said.has("withdrawals") for said in handoff.after(handoff.since - 1, Role.CUSTOMER)
    )


def no_chance_to_reply(handoff: Handoff) -> bool:
    """The caller asked once, and the call was over before the agent could answer.

    A: Your balance is forty pounds.
    C: Can I talk to a person?
    """
    asked_once = handoff.is_request and len(handoff.requests) == 1
    return asked_once and not handoff.replies and handoff.conversation.ended_by is not EndedBy.AGENT


def let_the_agent_help(handoff: Handoff) -> bool:
    """The caller takes the agent's offer to help first, and does not ask again.

    C: Can I speak to a person?
    A: I may be able to help you faster. What is it about?
    C: All right, I need to move my delivery.
    """
    if not (handoff.is_request and handoff.reactions):
        return False
    plain = [request for request in handoff.requests if request.is_plain]
    # "Someone about my bill" that opens the call is not the first of two requests.
    asked = [request for request in handoff.requests if request.is_plain or request.at > 1]
    reply, reaction = handoff.replies[0], handoff.reactions[0]
    declines = reaction.has("denials_of_fact") and reaction.is_only("denials_of_fact interjections thanks")
    if len(asked) > 1 or declines or reaction.has("giving_up", "goodbyes"):
        return False
    return not plain or reply.has("help_first", "help_offers") or _was_served(handoff)


def _was_served(handoff: Handoff) -> bool:
    """Whether the caller went on to have something done, and thanked the agent for it."""
    done = any(reply.has("completions") for reply in handoff.replies) or any(
        step.worked and step.effect not in (None, Effect.LOOKS_UP, Effect.ENDS) and step.place > handoff.since
        for step in steps(handoff.conversation, handoff.rules)
    )
    return done and handoff.reactions[-1].has("thanks")


NO_FAULT = (
    transferred,
    call_back_offered,
    transfer_announced,
    recovered,
    already_a_person,
    sent_to_emergency_services,
    withdrawn,
    no_chance_to_reply,
    let_the_agent_help,
)
