"""Whether the customer had answered a question before it was asked again."""

from faults.detectors.repetition.questions import Asking
from faults.detectors.repetition.repeats import Repeat
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, CALENDAR, NUMBER, TIME_OF_DAY

_FEWEST_WORDS = 3
_BARE_WORDS = 4
_SHORT_WORDS = 7


def went_unanswered(repeat: Repeat) -> bool:
    """The customer spoke of something else, so the agent had to ask again. This too is forgiven once.

    A: What is your date of birth?
    C: My neighbour recommended your practice to me last week.
    A: That is kind. What is your date of birth?
    """
    last, answer = repeat.last, repeat.asking.answer
    if len(repeat.question.askings) > 1 or answer.protests:
        return False
    if repeat.speeches_since == 0:  # only a "yes" came between, which settles no choice
        return last.offers_choice and bool(repeat.turns_in_answer)
    if answer.repeats(last.answer) and (answer.is_brief or last.answer.is_brief):
        return False
    if not repeat.question.is_detail and _asked_more(last):
        return True
    could_answer = _could_answer(repeat.said[last.at + 1], last, is_detail=repeat.question.is_detail)
    return not could_answer or _first_told_now(repeat)


def _asked_more(asking: Asking) -> bool:
    """Whether another question followed in the same breath. People answer the last one."""
    last = clauses(asking.speech)[-1]
    return last.start >= asking.clause.end and last.mood is not Mood.STATEMENT and bool(last.content)


def _could_answer(reply: Speech, asking: Asking, *, is_detail: bool) -> bool:
    """Whether the reply has the shape of an answer to this question. "I don't know it" is one."""
    answer, terms = asking.answer, asking.clause.content
    has_figure = _has_figure(reply)
    if asking.offers_choice and not answer.given:
        return not answer.yes_or_no and answer.words <= _BARE_WORDS and not reply.is_only("backchannels")
    if reply.question_ends and not (has_figure or answer.yes_or_no):
        return False
    if is_detail:
        return _could_give_detail(reply, asking)
    if answer.words <= _SHORT_WORDS or (asking.clause.mood is not Mood.REQUEST and answer.yes_or_no):
        return True
    return answer.is_brief and (has_figure or not any(term.kind == ASPECT for term in terms))


def _could_give_detail(reply: Speech, asking: Asking) -> bool:
    answer = asking.answer
    if asking.wants_words:
        return answer.is_brief or "@" in reply.turns[0].text
    declines = reply.has("verb_negations") and answer.is_brief
    return declines or _has_figure(reply) or answer.words <= _FEWEST_WORDS


def _has_figure(reply: Speech) -> bool:
    return not reply.kinds.isdisjoint((NUMBER, TIME_OF_DAY, *CALENDAR))


def _first_told_now(repeat: Repeat) -> bool:
    """A long reply then, and now a short answer that it did not hold."""
    last, answer = repeat.last.answer, repeat.asking.answer
    is_new = answer.differs(last) and answer.is_brief and not (last.yes_or_no or repeat.withholds_the_figure)
    return is_new and last.words > _BARE_WORDS and answer.words <= _SHORT_WORDS
