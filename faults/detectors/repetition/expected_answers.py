"""Whether a reply has the shape of an answer to a question: a day for "what day?", a yes for "do you…?"."""

from functools import lru_cache

from faults.detectors.failed_handoff.requests import requests
from faults.dialogue.clauses import Clause, Mood, clause_at, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, CALENDAR, DETAIL, NUMBER, TIME_OF_DAY, Term
from faults.dialogue.values import values
from rubrics.language import lexicon

_FIGURES = (NUMBER, TIME_OF_DAY, *CALENDAR)
_FEWEST_DIGITS = 3  # of a number that identifies somebody
_BARE_WORDS = 7
_DETAIL_WORDS = 14  # an address
_TERSE_WORDS = 3  # "any weekday" in place of a figure
_YES_OR_NO = ("denials_of_fact", "affirmations", "yeses_and_noes")
_EVASIONS = "holds exclamations puzzlement interjections"
_NODS = "backchannels acknowledgements interjections agreements affirmations"


def wanted_figures(reply: Speech, question: Clause) -> list[Term] | None:
    """The reply's figures of the kind that was asked for; None if the question asks for no figure."""
    language, said = lexicon(reply.code), [term for term in values(reply) if term.kind in _FIGURES]
    details = {term.name for term in question.terms if term.kind == DETAIL}
    if details:
        if not details.isdisjoint(language["worded_details"]):
            return None
        is_enough = sum(len(term.name) for term in said) >= _FEWEST_DIGITS or len(reply.words) <= _TERSE_WORDS
        return said if is_enough and not _names_another_detail(reply, question) else []
    aspects = {term.name for term in question.terms if term.kind == ASPECT}
    wanted = {kind for kind, names in language["figure_aspects"].items() if not aspects.isdisjoint(names)}
    if not wanted or question.mood is Mood.YES_NO:
        return None
    clock = {at for term in said if term.kind == TIME_OF_DAY for at in (term.start, term.end)}
    return [term for term in said if not wanted.isdisjoint(_answers_to(term, clock))]


def _names_another_detail(reply: Speech, question: Clause) -> bool:
    given, asked = ({term.name for term in each.terms if term.kind == DETAIL} for each in (reply, question))
    is_name = not given.isdisjoint(lexicon(reply.code)["common_details"])  # "my name is" answers "your surname?"
    return bool(given and asked) and given.isdisjoint(asked) and not (is_name and len(given) == 1)


def _answers_to(term: Term, clock: set[int]) -> tuple[str, ...]:
    if term.kind in CALENDAR:
        return ("day",)
    return ("time",) if term.end in clock else ("day", "time", "count")


def fits(reply: Speech, question: Clause, asker: Speech) -> bool:
    """Whether it plainly answers. A longer answer in words shows only when the customer gives it again."""
    offers_choice = asker.has_within("alternatives", question.start, question.end)
    if question.mood is not Mood.REQUEST and not offers_choice and any(map(reply.starts_with, _YES_OR_NO)):
        return True
    figures = wanted_figures(reply, question)
    opening = next((clause for clause in clauses(reply) if not reply.is_only(_NODS, clause.start, clause.end)), None)
    if any(clause_at(reply, term.start).mood in (Mood.STATEMENT, Mood.ECHO) for term in figures or ()):
        return True
    if opening is None or opening.end in reply.question_ends or evades(reply) or _names_another_detail(reply, question):
        return False
    length = opening.end - opening.start
    if reply.has_within("verb_negations", opening.start, opening.end):
        return length <= _BARE_WORDS  # "I don't have it on me"
    if offers_choice:
        return any(term.name in asker.names for term in opening.content)
    if figures is not None:
        return reply.kinds.isdisjoint(_FIGURES) and bool(reply.content) and len(reply.words) <= _TERSE_WORDS
    if _asks_several(asker):
        return False  # the words may answer another of the questions
    wants_words = any(term.kind == DETAIL for term in question.terms)
    if wants_words and length > _TERSE_WORDS:
        return length <= _DETAIL_WORDS and _holds_a_detail(opening, reply)
    told = {term.name for term in opening.content if not (wants_words and term.kind in _FIGURES)}
    return bool(told - asker.names if question.mood is Mood.REQUEST else told) and length <= _BARE_WORDS


def _holds_a_detail(clause: Clause, reply: Speech) -> bool:
    is_spelt = reply.has_within("spelling_words", clause.start, clause.end) or "@" in reply.turn_at(clause.start).text
    return is_spelt or any(term.kind in (DETAIL, NUMBER) or reply.is_name(term) for term in clause.content)


@lru_cache(maxsize=16)
def _asks_several(speech: Speech) -> bool:
    return sum(clause.mood is Mood.REQUEST for clause in clauses(speech)) > 1


@lru_cache(maxsize=16)  # one reply is read for each question before it
def evades(reply: Speech) -> bool:
    """ "Hold on", "Seriously?", "Get me a person": words that answer no question."""
    if not reply.kinds.isdisjoint(_FIGURES):
        return False
    return (reply.is_only(_EVASIONS) and not reply.has("yeses_and_noes")) or bool(requests([reply]))
