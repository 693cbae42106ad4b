"""Good reasons for asking a question again."""

from faults.detectors.repetition import evidence
from faults.detectors.repetition.questions import Asking
from faults.detectors.repetition.repeats import Repeat
from faults.detectors.repetition.unanswered import went_unanswered
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.positions import terms_near
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, CALENDAR, NUMBER, WORD
from rubrics.language import has_word_list, tokens

_QUERY_WORDS = 7
_TASK_WORDS = 6
_OWN_WORDS = 4
_OFFER_WORDS = 25
_NEAR_SPEECHES = 8


def answer_read_back(repeat: Repeat) -> bool:
    """The question reads the customer's answer back.

    A: What's your email?
    C: jo at mail dot com.
    A: And can you confirm your email is jo at mail dot com?
    C: Yes.
    """
    last, asking = repeat.last, repeat.asking
    reads_back = last.answer.given <= {term.meaning for term in asking.clause.terms}
    return bool(last.answer.given) and reads_back and not (last.offers_choice or asking.answer.protests)


def follow_up(repeat: Repeat) -> bool:
    """It asks for the details behind a yes.

    A: Do you take any medicines?
    C: Yes.
    A: Which medicines do you take?
    """
    last, asking = repeat.last, repeat.asking
    narrows = last.clause.mood is Mood.YES_NO and asking.clause.mood is not Mood.YES_NO and last.words != asking.words
    answered = asking.answer.repeats(last.answer) or (repeat.question.is_detail and NUMBER in dict(last.answer.given))
    return narrows and not (last.offers_choice or (answered and repeat.speeches_since)) and repeat.speeches_since <= 2


def different_answer(repeat: Repeat) -> bool:
    """It gets another answer of the same kind, so it is about another thing.

    A: What size would you like?
    C: Large.
    A: What size would you like?
    C: Medium.
    """
    last, asking = repeat.last, repeat.asking
    is_another = asking.answer.rivals(last.answer) and not repeat.gets_a_reaction
    return is_another and (last.words != asking.words or not repeat.question.is_detail)


def may_be_routine(repeat: Repeat) -> bool:
    """In a language without word lists, a short question, or one that gets another answer, may be "anything else?".

    "Autre chose ?", asked twice on a French call.
    """
    asking = repeat.asking
    if has_word_list(asking.speech.code) or asking.answer.protests:
        return False
    return asking.answer.differs(repeat.last.answer) or len(asking.words) < _OWN_WORDS


def after_transfer(repeat: Repeat) -> bool:
    """The call was transferred in between.

    A: What is your postcode?
    C: 90210.
    A: I will transfer you to our billing team.
    C: Thank you very much indeed.
    A: What is your postcode?
    """
    return any(speech.has("transfers") for speech in repeat.agents_since)


def answer_unusable(repeat: Repeat) -> bool:
    """The agent has said that the first answer led nowhere.

    A: What is your account number?
    C: 4471 9920.
    A: I can't find that account. What is your account number?
    """
    speech, since = repeat.asking.speech, repeat.agents_since
    # "Tuesday is full" is no reason to ask for a name again, as "I can't find you" is.
    if since and speech.has("setbacks") and speech.kinds.isdisjoint(CALENDAR):
        return True
    is_as_before = repeat.asking.answer.repeats(repeat.last.answer)
    is_at_stake = not repeat.question.is_detail or repeat.asking.is_answered
    return is_at_stake and not is_as_before and any(other.has("setbacks", "regrets") for other in since)


def new_task(repeat: Repeat) -> bool:
    """The first task was finished, or the customer brought up another task or person.

    A: What is the date of birth?
    C: The third of May 1980. I need another appointment for my son.
    A: What is the date of birth?
    """
    finished = any(speech.has("anything_else") for speech in repeat.agents_since[:-1])
    return (finished and not repeat.question.is_detail) or any(
        speech.has("another_one", "other_people") or (repeat.may_be_new_task and _adds_task(speech))
        for speech in repeat.customers_since
    )


def _adds_task(speech: Speech) -> bool:
    """ "Also a latte", but not "I also need it soon"."""
    return any(
        thing.end <= end + _TASK_WORDS
        for start, end in speech.spans("new_tasks")
        for thing in terms_near(speech.terms, start, end + _TASK_WORDS)
        if thing.has_content and thing.kind != ASPECT
    )


def same_breath(repeat: Repeat) -> bool:
    """It only rewords the question, before the customer could answer.

    A: What is your date of birth? When were you born?
    """
    last, asking = repeat.last, repeat.asking
    waited = asking.speech.resumptions.any_within(last.clause.start + 1, asking.clause.start + 1)
    return repeat.speeches_since == 0 and not waited


def repeat_requested(repeat: Repeat) -> bool:
    """The customer asked to hear it again.

    A: What is your postcode?
    C: Could you repeat that?
    A: What is your postcode?
    """
    return repeat.speeches_since > 0 and repeat.reply.has("repeat_requests")


def customer_not_ready(repeat: Repeat) -> bool:
    """The customer checked the line or went to look, and gave no answer.

    A: What is your account number?
    C: Hold on, let me find it.
    A: No rush. What is your account number?
    """
    reply = repeat.reply
    return _is_next_asking(repeat) and (reply.has("presence_checks") or _stalls(reply))


def customer_puzzled(repeat: Repeat) -> bool:
    """The customer met the question with a question.

    A: What is your account number?
    C: Where do I find that?
    A: It is on your bill. What is your account number?
    """
    return _is_next_asking(repeat) and (_queries(repeat) or _asks_back(repeat.reply))


def _is_next_asking(repeat: Repeat) -> bool:
    return repeat.speeches_since == 2


def _stalls(reply: Speech) -> bool:
    holds = reply.spans("holds")
    return bool(holds) and all(term.kind != NUMBER for term in reply.terms_starting(holds[-1][1], len(reply.words)))


def _queries(repeat: Repeat) -> bool:
    """ "Sorry?", "any what?", "my account number?": a few words that add nothing to the question's own."""
    reply, last = repeat.reply, repeat.last
    if reply.has("puzzlement") and reply.is_only("puzzlement interjections"):
        return True
    if len(reply.words) > _QUERY_WORDS or not (len(reply.words) in reply.question_ends or reply.has("puzzled_echoes")):
        return False
    if last.clause.mood is Mood.YES_NO and (last.answer.given or reply.has("yeses_and_noes")):
        return False
    return {term.name for term in reply.terms if term.has_content} <= {term.name for term in last.clause.terms}


def _asks_back(reply: Speech) -> bool:
    if len(reply.words) > _QUERY_WORDS or NUMBER in reply.kinds or reply.has("already_answered"):
        return False
    first = next((clause for clause in clauses(reply) if clause.content or clause.mood is not Mood.STATEMENT), None)
    asks = first is not None and (first.mood is Mood.REQUEST or reply.starts_with("question_openers", first.start))
    return asks and (bool(reply.question_ends) or (not reply.sentence_ends and len(reply.words) > 2))


def answer_unheard(repeat: Repeat) -> bool:
    """The answer was lost on the line. This is forgiven once: a third asking counts them all.

    A: What is your postcode?
    C: 90210.
    A: Sorry, I didn't catch that. What is your postcode?
    """
    if len(repeat.question.askings) > 1 or repeat.speeches_since > 2:
        return False
    replies = repeat.turns_in_answer
    words = tokens(" ".join(turn.text for turn in replies), repeat.conversation.language)
    return repeat.asking.speech.has("mishearings") or bool(replies and not words)


def new_offer(repeat: Repeat) -> bool:
    """The agent asks for a yes again, to another offer or to details that have been changed.

    A: Doctor Lee is free at 7. Can I book the appointment for you?
    C: Not then, I am working.
    A: Doctor Lee is free at 9. Can I book the appointment for you?
    """
    last, asking = repeat.last, repeat.asking
    if repeat.question.is_detail or asking.answer.protests or repeat.speeches_since == 0:
        return False
    speech, clause = asking.speech, asking.clause
    if speech.has_within("read_backs", clause.start, clause.end):
        return last.words != asking.words and last.answer.yes_or_no != "affirmations"
    if speech.has("read_backs") and clause.mood is not Mood.REQUEST and speech.names != last.speech.names:
        return last.answer.yes_or_no != "affirmations"
    before, now = _offered(last), _offered(asking)
    if speech.has_within("offers_to_act", clause.start, clause.end) and NUMBER in speech.kinds:
        return bool(now - before)
    return clause.mood is not Mood.REQUEST and not asking.offers_choice and bool(before and now - before)


def _offered(asking: Asking) -> set[str]:
    """The figures and names that lead up to the question."""
    speech, start = asking.speech, asking.clause.start
    lead = speech.terms_starting(max(0, start - _OFFER_WORDS), start)
    return {term.name for term in lead if term.kind in (NUMBER, *CALENDAR) or speech.is_name(term)}


def only_alike(repeat: Repeat) -> bool:
    """The wording differs or much has happened since, and the answer is another one, so it is another question.

    A: Which film did you like?
    C: I liked the one about the singer who grew up in Zanzibar and moved to London.
    A: And which film did you not like?
    C: The comedy with three men who hit each other for no reason was not for me.
    """
    last, asking, answer = repeat.last, repeat.asking, repeat.asking.answer
    if repeat.question.is_detail or answer.protests or answer.repeats(last.answer) or repeat.speeches_since == 0:
        return False
    is_far = repeat.speeches_since > _NEAR_SPEECHES
    if last.words == asking.words and not is_far:
        return False
    if asking.clause.mood is not Mood.REQUEST and last.answer.yes_or_no and last.answer.is_brief:
        return False
    shares_a_value = any(kind != WORD for kind, _ in answer.given & last.answer.given)
    return bool(answer.given and last.answer.given) and not (
        shares_a_value and answer.is_brief and last.answer.is_brief
    )


def winds_up(repeat: Repeat) -> bool:
    """The customer takes it for "anything else?", however it is worded, and winds the call up.

    A: Do you have any remaining doubts?
    C: When do you open?
    A: At nine. Do you have any remaining doubts?
    C: No, that's all.
    """
    asking, following = repeat.asking, repeat.said[repeat.asking.at + 1 : repeat.asking.at + 2]
    if repeat.question.is_detail or asking.clause.mood is Mood.REQUEST or asking.answer.protests:
        return False
    ends_speech = asking.clause.end == len(asking.speech.words)
    was_declined = repeat.last.answer.yes_or_no == "denials_of_fact"
    return ends_speech and not was_declined and any(reply.has("wrap_ups") for reply in following)


NEW_QUESTION = (
    answer_read_back,
    follow_up,
    different_answer,
    may_be_routine,
    after_transfer,
    answer_unusable,
    new_task,
    new_offer,
    only_alike,
    winds_up,
    *evidence.NEW_QUESTION,
)
FORGIVEN_ONCE = (answer_unheard, went_unanswered, *evidence.FORGIVEN_ONCE)
INVITED = (same_breath, repeat_requested, customer_not_ready, customer_puzzled)
