"""When "hello" greets, and does not call out."""

from faults.detectors.customer_prompt.checks import reported_speech
from faults.detectors.customer_prompt.prompts import OPENING_SPEECHES, Prompt, greets, says_something
from rubrics.language import announces_hold, phrase_list, tokens

_CALL_OUT_WORDS = 7
_OPENING_TURNS = 8


def plain_greeting(prompt: Prompt) -> bool:
    """The word is one that greets, unless it is asked on its own.

    C: I need to change my address.
    A: Let me open your account.
    C: Hi.
    """
    speech, span = prompt.speech, (prompt.start, prompt.end)
    only_greets = speech.is_only("greetings", *span) and not speech.is_only("call_outs", *span)
    return only_greets and not (_is_asked(prompt) and _is_alone(prompt))


def part_of_a_sentence(prompt: Prompt) -> bool:
    """The customer says more in the same sentence.

    A: What is the message?
    C: Just hello from Grandma and happy birthday.
    """
    first, last = prompt.sentence
    at_an_edge = prompt.start == first or (prompt.end == last and last - first <= _CALL_OUT_WORDS)
    return not (_is_alone(prompt) or (_waited(prompt) and at_an_edge and not prompt.speech.has("greetings_back")))


def opens_a_request(prompt: Prompt) -> bool:
    """Early in the call, the customer says it and goes straight on.

    A: Oak Dental.
    C: Hello. I would like an appointment.
    """
    speech, last = prompt.speech, prompt.sentence[1]
    goes_on = last < len(speech.words) and speech.turn_at(last) is prompt.turn
    return goes_on and not (_is_asked(prompt) or _waited(prompt)) and prompt.turn.index <= OPENING_SPEECHES


def greets_a_newcomer(prompt: Prompt) -> bool:
    """A greeting follows it, for someone who has just picked up.

    C: I need to talk about my bill.
    A: Billing, Tom.
    C: Hello? Hi Tom, it is about my bill.
    """
    speech, at = prompt.speech, prompt.sentence[1]
    if _waited(prompt) or not speech.starts_with("greetings", at) or speech.starts_with("call_outs", at):
        return False
    return speech.turn_at(at) is speech.turn_at(at - 1) and not speech.is_only("hellos interjections", at)


def answers_a_greeting(prompt: Prompt) -> bool:
    """It opens the call, or answers the agent's greeting or check.

    A: Good morning, Oak Dental.
    C: Hello?
    """
    before = prompt.before
    if not _opens_reply(prompt):
        return False
    return before is None or greets(before) or not (prompt.under_way or before.has("holds"))


def in_mid_turn(prompt: Prompt) -> bool:
    """It follows other sentences of one turn, and is not asked or the customer talks straight on.

    A: What does the card say?
    C: It has one word on it. Hello.
    """
    speech, (first, last) = prompt.speech, prompt.sentence
    follows_words = first > 0 and speech.turn_at(first - 1) is prompt.turn
    talks_on = speech.content.any_within(last, speech.turn_span(first)[1]) and not speech.has("presence_checks")
    return follows_words and not (_opens_reply(prompt) or _waited(prompt)) and (talks_on or not _is_asked(prompt))


def still_greeting(prompt: Prompt) -> bool:
    """The customer says it again at once, before the call has begun.

    A: Good morning, Oak Dental.
    C: Hello.
    C: Hello?
    """
    begun = prompt.under_way or (prompt.before is not None and not greets(prompt.before))
    return not (_opens_reply(prompt) or _waited(prompt) or _spoke(prompt) or begun)


def customer_is_back(prompt: Prompt) -> bool:
    """The customer had left the phone, and says that they are back.

    A: What is the card number?
    C: Hold on, let me get my card.
    (10 s)
    C: Hello?
    """
    index, speech = prompt.turn.index, prompt.speech
    previous = prompt.conversation.turns[index - 1]
    if _opens_reply(prompt) or index == 0 or previous.role is not speech.role:
        return False
    return speech.has("handovers") or announces_hold(previous.text, speech.code)


def late_greeting(prompt: Prompt) -> bool:
    """The customer began with their business, and says hello afterwards, without asking it and without a wait.

    C: I want a refund.
    A: Thank you for your message. I will gladly assist.
    C: Hello!
    """
    turns, index = prompt.conversation.turns, prompt.turn.index
    if index >= _OPENING_TURNS or _is_asked(prompt) or _waited(prompt) or len(prompt.speech.spans("hellos")) > 1:
        return False
    hellos = phrase_list("hellos greetings", prompt.speech.code)
    own = (turn for turn in turns[:index] if turn.role is prompt.turn.role)
    has_greeted = any(hellos.end(tokens(turn.text, prompt.speech.code)) for turn in own)
    return turns[0].role is prompt.turn.role and not has_greeted


def after_goodbye(prompt: Prompt) -> bool:
    """The call is over, and the word is not asked.

    A: How can I help?
    C: When do you open?
    A: At nine.
    C: That is all I needed.
    A: You are welcome, goodbye.
    C: Hello.
    """
    is_last = prompt.turn is prompt.conversation.turns[-1]
    return is_last and prompt.before is not None and prompt.before.has("goodbyes") and not _is_asked(prompt)


def nothing_to_wait_for(prompt: Prompt) -> bool:
    """It is not asked, follows no silence, and the agent has just spoken without announcing a pause.

    A: How can I help?
    C: I would like a pizza.
    A: What size?
    C: Hello.
    C: Medium.
    """
    speech, before = prompt.speech, prompt.before
    is_stated = speech.sentence_ends.any_within(prompt.end, prompt.end + 1) or prompt.turn.start is None
    if (
        not is_stated
        or _is_asked(prompt)
        or _waited(prompt)
        or len(speech.spans("hellos")) > 1
        or speech.has("presence_checks")
    ):
        return False
    if before is None or not _opens_reply(prompt):
        return False
    return not before.has_within("holds", *before.turn_span(len(before.words) - 1))


def _is_alone(prompt: Prompt) -> bool:
    return prompt.speech.is_only("hellos interjections presence_checks", *prompt.sentence)


def _is_asked(prompt: Prompt) -> bool:
    return prompt.end in prompt.speech.question_ends or prompt.sentence[1] in prompt.speech.question_ends


def _waited(prompt: Prompt) -> bool:
    return prompt.waited_before(prompt.sentence[0])


def _spoke(prompt: Prompt) -> bool:
    return says_something(prompt.speech, prompt.sentence[0])


def _opens_reply(prompt: Prompt) -> bool:
    return prompt.in_first_turn and not _spoke(prompt)


RULES = (
    plain_greeting,
    part_of_a_sentence,
    opens_a_request,
    greets_a_newcomer,
    answers_a_greeting,
    in_mid_turn,
    still_greeting,
    customer_is_back,
    late_greeting,
    after_goodbye,
    reported_speech,
    nothing_to_wait_for,
)
