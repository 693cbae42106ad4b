"""Good reasons for asking a question again."""

from collections.abc import Sequence

from calls.conversation import Conversation, Role
from faults.detectors.repetition.questions import Asking, Question
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, CALENDAR, NUMBER
from rubrics.language import has_word_list, phrase_list, tokens

_QUERY_WORDS = 7
_TASK_WORDS = 6
_OWN_WORDS = 4


def follows_up(question: Question, asking: Asking) -> bool:
    """ "Which medicines do you take?" after "do you take any medicines?", or the answer read back."""
    last = question.askings[-1]
    reads_back = last.answer.given and last.answer.given <= {term.meaning for term in asking.clause.terms}
    if reads_back and not (last.offers_choice or asking.answer.protests):
        return True
    narrows = last.clause.mood is Mood.YES_NO and asking.clause.mood is not Mood.YES_NO and last.words != asking.words
    answered = asking.answer.repeats(last.answer) or (question.is_detail and NUMBER in dict(last.answer.given))
    return narrows and not (last.offers_choice or answered) and asking.at - last.at <= 2


def went_unheard(last: Asking, asking: Asking, conversation: Conversation) -> bool:
    """Whether the answer was lost on the line, or was only "yes" to "do you have your number?"."""
    if asking.at - last.at > 2:
        return False
    asked, again = last.speech.turn_at(last.clause.end - 1), asking.speech.turn_at(asking.clause.start)
    replies = [turn.text for turn in conversation.turns[asked.index : again.index] if turn.role is Role.CUSTOMER]
    if asking.speech.has("mishearings") or (replies and not tokens(" ".join(replies), conversation.language)):
        return True
    reworded = last.words != asking.words
    agreed = phrase_list("backchannels acknowledgements interjections agreements", conversation.language).covers
    said_nothing = agreed(tokens(" ".join(replies), conversation.language)) or last.answer.is_empty
    return reworded and last.clause.mood is Mood.REQUEST and said_nothing


def starts_afresh(question: Question, asking: Asking, said: Sequence[Speech]) -> bool:
    """Whether something happened since the last asking that makes the old answer useless."""
    last = question.askings[-1]
    if asking.answer.protests:
        return False
    if asking.answer.rivals(last.answer) and (last.words != asking.words or not question.is_detail):
        return True
    # Without a language's lists, its "anything else?" and "is that right?" show only by their answers and their length.
    if not has_word_list(asking.speech.code) and (asking.answer.differs(last.answer) or len(asking.words) < _OWN_WORDS):
        return True
    may_be_new_task = not (question.is_detail or asking.answer.repeats(last.answer))
    for at in range(asking.at, last.at, -1):
        speech, just_now = said[at], asking.at - at <= 1
        if speech.role is Role.AGENT:
            # "Tuesday is full" is no reason to ask for a name again, as "I can't find you" is.
            not_found = just_now and speech.has("setbacks") and not any(term.kind in CALENDAR for term in speech.terms)
            if speech.has("transfers") or not_found:
                return True
            if may_be_new_task and speech.has("setbacks", "regrets"):
                return True
            if not question.is_detail and at < asking.at and speech.has("anything_else"):
                return True
        elif speech.has("another_one", "other_people") or (may_be_new_task and _adds_task(speech)):
            return True
    return False


def _adds_task(speech: Speech) -> bool:
    """ "Also a latte", but not "I also need it soon"."""
    things = [term for term in speech.terms if term.has_content and term.kind != ASPECT]
    return any(
        0 <= thing.end - start <= end - start + _TASK_WORDS or (end == speech.sentence(start)[1] and thing.end == start)
        for start, end in speech.spans("new_tasks")
        for thing in things
    )


def is_invited(last: Asking, asking: Asking, said: Sequence[Speech]) -> bool:
    """Whether this asking only finishes the last one, or is what the customer wanted."""
    if last.at == asking.at:
        return asking.speech.resumptions.isdisjoint(range(last.clause.start + 1, asking.clause.start + 1))
    reply, since = said[asking.at - 1], asking.at - last.at
    if reply.has("repeat_requests"):
        return True
    if last.one_of_several and not asking.one_of_several and since <= 4:
        return not (asking.answer.protests or asking.answer.repeats(last.answer))
    return since == 2 and (reply.has("presence_checks") or _stalls(reply) or _queries(reply, last) or _asks_back(reply))


def _queries(reply: Speech, last: Asking) -> bool:
    """ "Sorry?", "any what?", "my account number?": a few words that add nothing to the question's own."""
    if reply.has("puzzlement") and reply.is_only("puzzlement interjections"):
        return True
    asked = {term.name for term in last.clause.terms}
    adds = any(term.has_content and term.name not in asked for term in reply.terms)
    adds = adds or (last.clause.mood is Mood.YES_NO and bool(last.answer.given or reply.has("yeses_and_noes")))
    unsure = len(reply.words) in reply.question_ends or reply.has("puzzled_echoes")
    return unsure and not adds and len(reply.words) <= _QUERY_WORDS


def _asks_back(reply: Speech) -> bool:
    """ "Where do I find that?", with no answer before it."""
    found = [clause for clause in clauses(reply) if clause.content or clause.mood is not Mood.STATEMENT]
    asks = bool(found) and (found[0].mood is Mood.REQUEST or reply.starts_with("question_openers", found[0].start))
    asks = asks and (bool(reply.question_ends) or (not reply.sentence_ends and len(reply.words) > 2))
    has_value = any(term.kind == NUMBER for term in reply.terms)
    return asks and not has_value and len(reply.words) <= _QUERY_WORDS and not reply.has("already_answered")


def _stalls(reply: Speech) -> bool:
    """ "Hold on, let me find it", with no answer after it."""
    holds = reply.spans("holds")
    return bool(holds) and not any(term.kind == NUMBER and term.start >= holds[-1][1] for term in reply.terms)
