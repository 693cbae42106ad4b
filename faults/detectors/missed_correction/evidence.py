"""Candidates with too little to show that a detail was corrected and then lost."""

from faults.detectors.missed_correction.responses import Response, is_same
from faults.dialogue.clauses import Mood, clause_at, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import DETAIL, NUMBER, UNTYPED, Term
from faults.dialogue.values import PAIR, values

_SHORT_STATEMENT = 20  # words
_SHORT_CORRECTION = 14
_OTHER_TERMS = 2
_CODE_DIGITS = 4
_SMALL_DIGITS = 2
_BARE_WORDS = 4
_SHORT_REPLY = 12
_OPENING_WORDS = 7
_STORY_WORDS = 30
_DENIALS = ("denials_of_fact", "protests", "restatements", "mix_ups")
_OBJECTIONS = (*_DENIALS, "second_thoughts")
_CUES = (*_OBJECTIONS, "correction_cues", "spelling_words")
_ASKING = (Mood.REQUEST, Mood.YES_NO)


def new_value_used_later(response: Response) -> bool:
    """The agent goes on to use the new value without being told again, so it had acted on it.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: What name is it under?
    C: Ana Diaz.
    A: See you on Thursday.
    """
    if response.carries_on:
        return False
    news = [new for new in response.correction.new if new.kind == response.correction.old[0].kind]
    for speech in response.later:
        if any(is_same(new, term) for new in news for term in values(speech)):
            return speech.role is response.answer.role
    return False


def old_value_by_chance(response: Response) -> bool:
    """The reply has one of the agent's earlier words or figures again, and the customer had not singled that out.

    A: Fine, I just need to know the place you are departing from and if you plan to leave on March 7th.
    C: No, my plans are to leave on the 6th of this month from Long Beach.
    A: There are ten buses. One leaves at 7.
    """
    if not response.carries_on or _is_about_one_detail(response):
        return False
    correction, heard = response.correction, response.heard
    if len(response.said.words) > _STORY_WORDS and correction.rule != "contrast" and not response.speech.has(*_DENIALS):
        return True
    is_long = len(heard.words) >= _SHORT_STATEMENT
    if all(old.kind in (*UNTYPED, PAIR) for old in correction.old):
        return is_long or (len(response.said.words) > _SHORT_CORRECTION and _was_offered(response))
    if len(response.said.words) >= _SHORT_CORRECTION:
        return is_long or not correction.is_firm
    return is_long and not (response.said.has(*_OBJECTIONS) or len(response.said.words) <= _OPENING_WORDS)


def figure_in_another_role(response: Response) -> bool:
    """A small number comes back in a long reply, beside other words, so it counts something else.

    A: Do you want to leave on March 9th?
    C: No, on March 12th.
    A: There are 9 buses. One leaves at 6:40 and costs 27 dollars in economy.
    """
    olds, answer = response.carried, response.answer
    if not olds or any(old.kind != NUMBER or len(old.name) > _SMALL_DIGITS for old in olds):
        return False
    roles = [_beside(speech, {old.name for old in olds}) for speech in (response.heard, answer)]
    return len(answer.words) > _SHORT_REPLY and roles[0].isdisjoint(roles[1])


def _beside(speech: Speech, names: set[str]) -> set[tuple[str, ...]]:
    found = (term for term in values(speech) if term.name in names)
    sides = ((speech.words[term.start - 1 : term.end], speech.words[term.start : term.end + 1]) for term in found)
    return {tuple(words) for both in sides for words in both if len(words) > 1}


def question_answered(response: Response) -> bool:
    """The customer doubts what the agent looked up, or asks for something else, and the agent answers that.

    A: You are a silver member.
    C: I am actually a gold member. Could you check again?
    A: You are a silver member.
    """
    said, correction = response.said, response.correction
    if correction.rule == "contrast" or _is_about_one_detail(response) or _is_outright(response):
        return False
    asks = any(clause.mood in _ASKING for clause in clauses(said)) and bool(said.question_ends)
    asks = asks or (said.starts_with("pleas") and not correction.is_firm)
    return asks and not said.has("denials_of_fact", "restatements")


def figure_disputed(response: Response) -> bool:
    """The customer disputes a figure of the agent's own. Neither figure is one that they had given.

    A: How can I help?
    C: What is my balance?
    A: It is 1424 dollars.
    C: That's not right, it should be 2000.
    A: Would you like to report it?
    """
    correction, said = response.correction, response.said
    has_spoken = any(other.role is said.role for other in response.earlier)
    if not has_spoken or any(old.kind != NUMBER for old in correction.old) or _is_about_one_detail(response):
        return False
    is_theirs = response.was_given or any(new.name in response.given for new in correction.new if new.kind == NUMBER)
    is_read_back = response.heard.has("read_backs") or bool(response.heard.question_ends)
    disputes = said.has("denials_of_fact") if said.has("protests") else said.has("restatements")
    return disputes and not (is_theirs or is_read_back)


def not_plainly_corrected(response: Response) -> bool:
    """The agent does not go on with the old value, and the customer may be turning an offer down, disputing a figure
    or telling a story. Silence alone counts only after a short statement and a short objection to it.

    A: Your balance is 7691.
    C: That's not right! It should be 7791, because my son paid in his rent on Monday.
    A: Shall I report it?
    """
    if response.carries_on or _is_about_one_detail(response):
        return False
    if len(response.answer.words) > _SHORT_STATEMENT and not response.carried:
        return True  # it may be what the agent found by the new value
    if _is_outright(response):
        return False
    said = response.said
    if len(response.heard.words) > _SHORT_STATEMENT or len(said.words) > _SHORT_CORRECTION or _was_offered(response):
        return True
    return any(clause.mood in _ASKING for clause in clauses(said)) or not _is_plain_objection(response)


def _is_plain_objection(response: Response) -> bool:
    said, correction, others = response.said, response.correction, _other_terms(response)
    insists = said.has("restatements") or (said.has("protests") and not correction.is_guess)
    if insists and correction.is_firm and (response.carried or not correction.is_guess):
        return len(others) <= _OTHER_TERMS + 1
    if not said.has(*_OBJECTIONS) and len(said.words) > _OPENING_WORDS + 1:
        return correction.rule == "contrast" and correction.new[0].kind == correction.old[0].kind not in UNTYPED
    if (correction.is_guess and not _replaces_a_stated_thing(response)) or _swaps_a_name_for_a_word(response):
        return False
    sentences = {term.name: said.sentence(term.start) for term in others}
    return len(set(sentences.values())) <= 1 and len(sentences) <= _OTHER_TERMS + (correction.rule == "contrast")


def _swaps_a_name_for_a_word(response: Response) -> bool:
    speech, correction = response.speech, response.correction
    is_name = correction.rule == "other_thing" and not correction.is_guess and response.heard.is_name(correction.old[0])
    has_capitals = speech.turns[0].text[:1].isupper()
    return is_name and has_capitals and all(speech.written(new.start, new.end).islower() for new in correction.new)


def _replaces_a_stated_thing(response: Response) -> bool:
    """Nothing singles the old value out, so it takes a bare "no, by card", or a reply that keeps the agent's words."""
    heard = response.heard
    asks = any(clause.mood in _ASKING for clause in clauses(heard)) and not heard.has("read_backs", "question_tags")
    is_shown = bool(response.carried) or len(response.said.words) <= _BARE_WORDS
    return response.said.has("denials_of_fact") and is_shown and not asks


def _is_outright(response: Response) -> bool:
    """The customer opens with "no, Sunday" or "seven, not eleven", whatever they go on to say."""
    correction, said, heard = response.correction, response.said, response.heard
    old = correction.old[0]
    new = next((term for term in correction.new if term.kind == old.kind not in UNTYPED), None)
    if new is None or correction.is_guess or old.name not in heard.names:
        return False
    objects = correction.rule == "contrast" or (said.has("denials_of_fact") and not said.has("plain_noes"))
    is_first = response.speech.origins[new.start] in said.origins[:_OPENING_WORDS]
    return objects and is_first and len(heard.words) <= _SHORT_STATEMENT and not _was_offered(response)


def _other_terms(response: Response) -> list[Term]:
    """What the customer says beside their objection and the agent's own words. The new value is among it."""
    said, known = response.said, response.heard.names
    fresh = (term for term in values(said) if len(term.name) > 1 and term.name not in known)
    return [term for term in fresh if not any(said.has_within(key, term.start, term.end) for key in _CUES)]


def _is_about_one_detail(response: Response) -> bool:
    """Both name it, as in "your date of birth is…", "my date of birth is…", and the customer gives another value."""
    ours, theirs = (
        {term.name for term in speech.terms if term.kind == DETAIL} for speech in (response.heard, response.speech)
    )
    asked = {term.name for clause in clauses(response.heard) if clause.mood is Mood.REQUEST for term in clause.terms}
    return bool(ours & theirs - asked) and not response.correction.is_guess


def _was_offered(response: Response) -> bool:
    """The old value stands in a question of the agent's, and did not come from the customer."""
    heard, olds = response.heard, {old.name for old in response.correction.old}
    moods = {clause_at(heard, term.start).mood for term in values(heard) if term.name in olds}
    is_code = any(name.isdecimal() and len(name) >= _CODE_DIGITS for name in olds)  # nobody offers one
    return (
        not is_code and bool(moods) and moods.issubset(_ASKING) and not (response.was_given or heard.has("read_backs"))
    )


RULES = (
    new_value_used_later,
    old_value_by_chance,
    figure_in_another_role,
    question_answered,
    figure_disputed,
    not_plainly_corrected,
)
