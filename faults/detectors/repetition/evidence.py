"""Pairs of questions that look alike, with too little to show that one thing was asked twice."""

from faults.detectors.repetition.repeats import Repeat
from faults.dialogue.clauses import Mood
from faults.dialogue.terms import NUMBER, VAGUE, WORD
from rubrics.language import word_set

_CLOSE_SPEECHES = 4
_FAR_SPEECHES = 8
_TERSE_WORDS = 4


def opposite_question(repeat: Repeat) -> bool:
    """One of the two is negated.

    A: Which dishes do you like?
    C: Risotto.
    A: Which dishes do you not like?
    C: Let me think.
    """
    last, asking = repeat.last, repeat.asking
    if repeat.question.is_detail or _is_shown(repeat):
        return False
    negations = word_set("negations", asking.speech.code)
    # A "no" at either end is a tag, or the answer to something else.
    ours, theirs = (negations.isdisjoint(each.words[2:-1]) for each in (last, asking))
    return ours != theirs


def another_subject(repeat: Repeat) -> bool:
    """Each names something that the other does not, and the talk has moved on. One answer may still fit both.

    A: When does the meeting end?
    C: At 4 pm.
    A: The room is booked.
    C: I want a taxi home.
    A: Where from?
    C: The office.
    A: When does your trip start?
    C: At 4 pm.
    """
    last, asking = repeat.last, repeat.asking
    is_same = asking.answer.repeats(last.answer)
    if repeat.question.is_detail or (asking.answer.protests and is_same):
        return False
    if repeat.speeches_since <= 2 and (is_same or asking.clause.mood is not Mood.YES_NO):
        return False
    if not asking.answer.words or (asking.answer.protests and not asking.answer.given):
        return False
    ours, theirs = ({term.name for term in each.clause.terms if term.kind in (WORD, VAGUE)} for each in (last, asking))
    has_moved_on = not is_same or repeat.speeches_since > _CLOSE_SPEECHES or repeat.customer_has_moved_on
    return bool(ours - theirs and theirs - ours) and has_moved_on


def answer_moves_on(repeat: Repeat) -> bool:
    """The customer neither objects nor gives the old answer, but a new one, so the agent did not have it yet.

    A: What is your PIN?
    C: 95381901.
    A: What is your PIN?
    C: 7402.
    """
    last, answer = repeat.last.answer, repeat.asking.answer
    if answer.protests or len(repeat.question.askings) > 1 or repeat.speeches_since == 0:
        return False
    if not answer.words or repeat.gets_a_reaction or (repeat.asking.lacks_figure and not repeat.last.lacks_figure):
        return False
    before, now = (repeat.said[each.at + 1] for each in (repeat.last, repeat.asking))
    declines_twice = before.has("verb_negations") and now.has("verb_negations")
    if declines_twice or set(now.words) <= set(before.words) or (now.question_ends and not answer.given):
        return False
    if repeat.question.is_detail or last.yes_or_no:
        return answer.differs(last) or bool(answer.given and not last.given and not last.yes_or_no)
    is_reworded = repeat.last.speech.words != repeat.asking.speech.words
    tells_more = is_reworded and last.given < answer.given and NUMBER not in dict(last.given)
    return tells_more or answer.given.isdisjoint(last.given) or answer.differs(last)


def asks_to_go_on(repeat: Repeat) -> bool:
    """It offers one more, or another try, which may be done any number of times.

    A: Would you like another question?
    C: Yes.
    A: What is two and two?
    C: Four.
    A: Would you like another question?
    C: Yes.
    """
    asking = repeat.asking
    if repeat.question.is_detail or asking.clause.mood is Mood.REQUEST or asking.answer.protests:
        return False
    is_more = asking.speech.has_within("one_more", asking.clause.start, asking.clause.end)
    return repeat.last.answer.yes_or_no != "denials_of_fact" and (is_more or asking.speech.has("setbacks", "regrets"))


def about_the_latest_thing(repeat: Repeat) -> bool:
    """The question points at whatever came last, which by now is another thing.

    A: Your first parcel is a lamp. Have you received this item?
    C: No.
    A: The second is a rug.
    C: I remember, the blue rug.
    A: Have you received this item?
    C: No.
    """
    asking = repeat.asking
    if repeat.question.is_detail or repeat.speeches_since <= 2 or _is_shown(repeat) or not asking.answer.words:
        return False
    starts = {term.start for term in asking.clause.content}
    pointers = asking.speech.spans_starting("pointers", asking.clause.start, asking.clause.end)
    return any(end in starts for _, end in pointers)


def answered_as_new(repeat: Repeat) -> bool:
    """The customer answers it as a new question, without objecting: at length or, where the words differ, otherwise.

    A: What do you like about the flat?
    C: The kitchen is large and bright, and there is a garden where the children can play.
    A: There is another on Mill Lane.
    C: I saw that last week.
    A: What do you like about the flat?
    C: It is close to my work and the rent is a good deal lower than what we pay now.
    """
    last, asking, answer = repeat.last, repeat.asking, repeat.asking.answer
    if repeat.speeches_since == 0:  # a bare "yes" parts no speeches
        return last.words != asking.words and last.clause.mood is Mood.YES_NO and bool(repeat.turns_in_answer)
    if _is_shown(repeat):
        return False
    shared = len(answer.given & last.answer.given)
    if repeat.question.is_detail or (shared and shared * 2 >= min(len(answer.given), len(last.answer.given))):
        return False
    if last.words == asking.words:
        return not (answer.is_brief or last.answer.is_brief) and repeat.speeches_since > 2
    return bool(answer.given and last.answer.given) or answer.differs(last.answer) or not answer.is_brief


def much_later(repeat: Repeat) -> bool:
    """It is asked once more long afterwards, as a second task would need, and nothing shows that it is the same one.

    A: At what time?
    C: At noon.
    A: Which restaurant?
    C: The Ritz.
    A: For how many?
    C: For two.
    A: It is booked.
    C: Now a taxi to the station.
    A: At what time?
    C: At noon.
    """
    last, asking = repeat.last, repeat.asking
    if repeat.question.is_detail or repeat.speeches_since < _FAR_SPEECHES or asking.answer.protests:
        return False
    is_verbatim = last.words == asking.words and len(asking.words) > _TERSE_WORDS
    is_specific = (len(asking.clause.content) > 1 or is_verbatim) and asking.clause.mood is Mood.REQUEST
    return bool(asking.answer.words) and not (is_specific and asking.answer.repeats(last.answer))


def first_answer_left_it_open(repeat: Repeat) -> bool:
    """The customer had named several options, or had objected to what was read back.

    A: Which day would you like?
    C: Saturday or Tuesday.
    A: Which day would you like?
    C: Saturday.
    """
    last, answer = repeat.last, repeat.asking.answer
    if repeat.question.is_detail or repeat.speeches_since != 2 or answer.protests:
        return False
    narrows = repeat.reply.has("alternatives") and frozenset() < answer.given < last.answer.given
    return narrows or (repeat.reply.has("protests") and answer.yes_or_no == "affirmations")


def names_another_thing(repeat: Repeat) -> bool:
    """The question offers or reads back a name or a figure that the first did not have.

    A: Do you want to send the parcel to Mill Lane?
    C: That sounds good, thanks.
    A: Do you want to send the parcel to Mill Lane for Melissa?
    C: That sounds fine, thanks.
    """
    last, asking = repeat.last, repeat.asking
    if asking.answer.protests or (repeat.question.is_detail and asking.answer.yes_or_no != "affirmations"):
        return False
    named = {term.name for term in asking.clause.content if term.kind == NUMBER or asking.speech.is_name(term)}
    return bool(asking.answer.words and named - last.speech.names - {"1"}) and not _is_shown(repeat)


def _is_shown(repeat: Repeat) -> bool:
    answer = repeat.asking.answer
    earlier = repeat.last.answer
    return answer.is_brief and (answer.protests or (earlier.is_brief and answer.repeats(earlier)))


NEW_QUESTION = (
    opposite_question,
    another_subject,
    asks_to_go_on,
    about_the_latest_thing,
    answered_as_new,
    much_later,
    names_another_thing,
    first_answer_left_it_open,
)
FORGIVEN_ONCE = (answer_moves_on,)
