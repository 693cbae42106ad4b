"""When the agent's response to a correction is good enough."""

from itertools import product

from rapidfuzz import fuzz

from faults.detectors.failed_handoff.requests import requests
from faults.detectors.missed_correction.corrections import SOUNDS_ALIKE
from faults.detectors.missed_correction.responses import Response, is_same
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import CALENDAR, NUMBER, TIME_OF_DAY, UNTYPED, WORD
from faults.dialogue.values import PAIR
from rubrics.language import word_set

_ACCEPTING_WORDS = 8
_BARE_TERMS = 2
_SHORT_STATEMENT = 20  # words
_FRAME_TERMS = 2
_TERSE_WORDS = 4
_NEGATION_REACH = 3
_SAYING_SO = ("denials_of_fact", "protests", "restatements", "second_thoughts", "mix_ups")
_FIGURES = (NUMBER, TIME_OF_DAY, *CALENDAR)
_OBJECTIONS = ("denials_of_fact", "rejects_next", "rejects_last", "mix_ups", "second_thoughts", "restatements")


def new_value_used(response: Response) -> bool:
    """The agent says the new value.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: Thursday it is.
    """
    correction = response.correction
    # Having said the old day again, the agent has not taken up "Thursday, for the dentist" by naming the dentist.
    telling = [new for new in correction.new if new.kind == correction.old[0].kind != WORD]
    news = telling if telling and response.says_the_old else correction.new
    return any(is_same(new, term) for new in news for term in response.fresh)


def declined(response: Response) -> bool:
    """The agent says that it cannot be done.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: I'm afraid we are closed then. Would Tuesday still do?
    """
    return any(reply.has("regrets") for reply in response.replies)


def read_back_in_other_words(response: Response) -> bool:
    """The agent reads a time or a date back in another form.

    A: You are booked for the fourth.
    C: No, the fifth.
    A: Just to confirm, that is next Tuesday.
    """
    return response.may_reword and not response.carries_on


def accepted(response: Response) -> bool:
    """The agent opens by accepting it, or says that it is changed.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: Sorry, I have changed that.
    """
    return not response.carries_on and any(
        reply.spans_starting("acceptances", 0, _ACCEPTING_WORDS) or reply.has("changes_made", "mishearings")
        for reply in response.replies
    )


def may_be_an_answer(response: Response) -> bool:
    """The customer may only have answered a question, and the agent does not go on with the old value.

    A: The light is green?
    C: No, red.
    A: Please unplug the router.
    """
    return not (response.carries_on or response.correction.is_firm or response.carried)


def no_detail_at_stake(response: Response) -> bool:
    """The customer says no to an ordinary word, in a sentence that puts no one detail in its place.

    A: This job needs experience.
    C: Not experience, sadly. Plenty of goodwill though.
    A: Shall I send the advert?
    """
    correction, speech = response.correction, response.speech
    if not (correction.is_guess or all(old.kind in UNTYPED for old in correction.old)):
        return False
    if _names_something(response):
        return False
    is_short = len(response.heard.words) <= _SHORT_STATEMENT
    is_bare = len({term.name for term in correction.new if len(term.name) > 1}) <= _BARE_TERMS
    if correction.is_guess:
        is_punctuated = bool(speech.sentence_ends or response.heard.sentence_ends)
        return not (is_bare and is_short and _objects_plainly(speech, is_punctuated=is_punctuated))
    if speech.has("protests") or (is_short and response.insists):
        return False
    only_asks = bool(speech.question_ends) and not speech.has("denials_of_fact")
    return only_asks or not (is_bare and is_short)


def _objects_plainly(speech: Speech, *, is_punctuated: bool) -> bool:
    """ "No, by card", but not "No clue." nor "I told you yes"."""
    noes = speech.spans("denials_of_fact")
    if speech.has("protests", "restatements"):
        return all(speech.has_within("protests", *span) for span in speech.spans("affirmations"))
    return not (noes and is_punctuated) or noes[0][1] in speech.breaks or speech.has("assertions")


def no_objection(response: Response) -> bool:
    """Nothing says that the agent has it wrong, and the old value is an ordinary word, which may come back by chance.
    A name counts, and so does a thing that the customer has had to say twice.

    A: The Oak is in the cheap price range.
    C: Cheap pubs.
    A: Its price range is cheap.
    """
    correction, speech, heard = response.correction, response.speech, response.heard
    is_plain = all(old.kind in (*UNTYPED, PAIR) and not any(map(str.isdigit, old.name)) for old in correction.old)
    if speech.has(*_SAYING_SO) or not is_plain or _names_something(response):
        return False
    if not speech.has(*_OBJECTIONS, "correction_cues", "soft_cues", "spelling_words"):
        changed = {new.name for new in correction.new if new.kind != PAIR} - heard.names
        is_twice = correction.rule == "other_pair" and bool(changed) and changed <= response.given
        takes_up = any(term.name in speech.names for term in response.fresh)
        return not ((is_twice and not takes_up) or _is_a_name(response))
    if len(speech.words) <= _TERSE_WORDS:
        return False
    if response.carries_on:
        return not correction.is_firm and bool(heard.question_ends) and not heard.has("read_backs")
    is_one_clause = not speech.breaks.any_within(1, len(speech.words))
    is_off_topic = heard.names.isdisjoint(old.name for old in correction.old)
    return is_off_topic or (is_one_clause and bool(speech.sentence_ends or heard.sentence_ends))


def _is_a_name(response: Response) -> bool:
    """Without capitals, it takes a word that sounds like the old one, or a place: "from York"."""
    speech, heard, correction = response.speech, response.heard, response.correction
    if all(speech.written(new.start, new.end).istitle() for new in correction.new):
        return any(map(heard.is_name, correction.old))
    pairs = ((new.name, old.name) for new, old in product(correction.new, correction.old) if new.kind == WORD)
    sounds_alike = any(new[0] == old[0] and fuzz.ratio(new, old) >= SOUNDS_ALIKE for new, old in pairs)
    return len(speech.words) <= _TERSE_WORDS and (sounds_alike or speech.starts_with("directions"))


def _names_something(response: Response) -> bool:
    return any(term.kind == WORD and response.speech.is_name(term) for term in response.correction.new)


def answers_a_question(response: Response) -> bool:
    """The agent asked, and read nothing back, so the "no" is an answer.

    "Pensi di proseguire?" "No, pensavo di fermarmi", in a language that asks without turning its words round.
    """
    heard, olds = response.heard, response.correction.old
    if response.carries_on or response.speech.has("protests", "restatements"):
        return False
    if not response.speech.has(*_OBJECTIONS):
        return clauses(heard)[-1].mood in (Mood.REQUEST, Mood.YES_NO) and not heard.has("read_backs", "anything_else")
    if len(heard.words) not in heard.question_ends or heard.has("read_backs", "question_tags"):
        return False
    start = heard.sentence(len(heard.words) - 1)[0]
    stated = {term.name for term in heard.terms if term.start < start or heard.is_name(term)}
    return all(old.kind == WORD and old.name not in stated for old in olds)


def asks_for_a_person(response: Response) -> bool:
    """The customer wants a person, and corrects no detail. FAILED_HANDOFF judges what follows.

    C: Can I speak to a person?
    A: I can help with most things.
    C: No, I want a human.
    A: I'm happy to assist.
    """
    return bool(requests([response.speech]))


def agrees(response: Response) -> bool:
    """The customer says the agent's value back, or opens with a yes, and objects to nothing; or both deny one thing.

    A: Ten days from June 25th would be July 5th.
    C: So July 5th and July 2nd.
    A: Have a good day.
    """
    speech, kinds = response.speech, {old.kind for old in response.correction.old}.difference(UNTYPED)
    if response.carries_on:
        return False
    if speech.has(*_OBJECTIONS):
        heard, negations = response.heard, word_set("negations", speech.code)
        olds = {old.name for old in response.correction.old}
        before = (
            heard.words[max(0, term.start - _NEGATION_REACH) : term.start] for term in heard.terms if term.name in olds
        )
        return response.rule == "contrast" and any(not negations.isdisjoint(words) for words in before)
    says_back = any(term.kind in kinds and term.name in response.heard.names for term in speech.terms)
    return says_back or speech.starts_with("affirmations") or speech.starts_with("agreements") or speech.has("wrap_ups")


def acted_on(response: Response) -> bool:
    """The agent says its line again without the old value, so it has acted, though it does not say so.

    A: You want a viewing on Thursday at Mill Lane.
    C: No, Sunday.
    A: You want a viewing tomorrow at Mill Lane.
    """
    heard, answer, olds = response.heard, response.answer, response.correction.old
    shared = {term.name for term in heard.terms if term.has_content} & answer.names - {old.name for old in olds}
    if response.carries_on:  # an ordinary word may be only part of the line
        is_plain = all(old.kind in (*UNTYPED, PAIR) and not any(map(str.isdigit, old.name)) for old in olds)
        dropped = any(term.kind in _FIGURES and term.name not in answer.names for term in heard.terms)
        return is_plain and dropped and len(shared) >= _FRAME_TERMS and _has_fresh_figure(response)
    if any(_extends(old.name, term.name) for old in olds for term in answer.terms):
        return False
    turns_out_well = heard.has("setbacks", "regrets") and not answer.has("setbacks", "regrets")
    return turns_out_well or len(shared) >= _FRAME_TERMS or (bool(shared) and _has_fresh_figure(response))


def _extends(old: str, said: str) -> bool:
    """The customer's "not five" rejects the agent's "five hundred"."""
    return old.isdecimal() and said.endswith("00") and said.rstrip("0") == old


def _has_fresh_figure(response: Response) -> bool:
    return any(term.kind in _FIGURES and term.name != "1" for term in response.fresh)


def confirmed_anew(response: Response) -> bool:
    """The agent puts its question again with a change, so it asks about what the customer has just said.

    A: Please confirm that you want to play Sunset without subtitles.
    C: No, I want to watch Sunset with subtitles.
    A: Please confirm that you want to play Sunset with subtitles.
    """
    heard, answer, olds = response.heard, response.answer, response.correction.old
    if not heard.has("read_backs", "question_tags") and not heard.question_ends:
        return False
    before, now, theirs = set(heard.words), set(answer.words), set(response.speech.words)
    is_same_line = len(before & now) * 2 >= len(now)
    takes_up = bool(before - now) and (bool((now - before) & theirs) or not response.correction.is_firm)
    return is_same_line and takes_up and all(old.kind in UNTYPED for old in olds)


def read_back_put_right(response: Response) -> bool:
    """The customer reads the agent's own figure back wrongly, and the agent gives it again.

    A: Their number is 916 588 4117.
    C: 986 588 4117.
    A: 916 588 4117.
    """
    return all(speech.kinds == {NUMBER} for speech in (response.speech, response.answer)) and not response.insists


def looked_into(response: Response) -> bool:
    """The agent goes to check, or reads the details back anew.

    A: Your appointment is on Friday.
    C: No, Tuesday.
    A: Let me double check your appointments.
    """
    answer = response.answer
    checks = bool(answer.spans_starting("holds", 0, _ACCEPTING_WORDS))
    return not response.carries_on and (answer.has("read_backs") or (checks and not answer.has("requests")))


RULES = (
    new_value_used,
    declined,
    read_back_in_other_words,
    accepted,
    may_be_an_answer,
    no_detail_at_stake,
    no_objection,
    answers_a_question,
    asks_for_a_person,
    agrees,
    acted_on,
    confirmed_anew,
    read_back_put_right,
    looked_into,
)
