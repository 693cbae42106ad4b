"""An identity check that loops, found by the answers: however it is asked for, the customer keeps giving one detail."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from calls.conversation import Role
from faults.detectors.repetition.questions import Asking, Question
from faults.detectors.repetition.spellings import request_to_spell, spelled
from faults.dialogue.clauses import Clause, Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import DETAIL, NUMBER, WORD
from faults.dialogue.values import values
from faults.exclusions import Exclusions
from faults.findings import Evidence
from rubrics.language import lexicon

_ROUTINE_ASKINGS = 2  # a name, and then its spelling
_VALUES_COMPARED = 24
_VALUES_IN_A_REPLY = 6
_FEWEST_DIGITS = 4
_FEWEST_LETTERS = 3
_SAME_VALUE = 80


@dataclass
class Loop:
    """Askings that were all answered with one value."""

    question: Question
    said: Sequence[Speech]
    rule = "detail_given_three_times"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(item for asking in self.question.askings for item in asking.evidence)

    def asked_anew(self, *keys: str) -> int:
        """How many of the later askings follow a phrase of these lists."""
        return sum(
            any(_has_reason(speech, keys) for speech in self.said[before.at + 1 : asking.at + 1])
            for before, asking in pairwise(self.question.askings)
        )


def loops(said: Sequence[Speech], exclusions: Exclusions[Loop]) -> list[Question]:
    questions: list[Question] = []
    latest: deque[tuple[str, Question]] = deque(maxlen=_VALUES_COMPARED)
    for asking, given in _askings(said):
        if not given and asking.answer.protests and latest:
            given = [latest[-1][0]]
        for value in given:
            question = next((question for other, question in latest if _is_same(value, other)), None)
            if question is None:
                questions.append(Question([asking], is_detail=True))
                latest.append((value, questions[-1]))
            elif question.askings[-1] is not asking:
                question.askings.append(asking)
    found = (Loop(question, said) for question in questions if len(question.askings) > _ROUTINE_ASKINGS)
    return [loop.question for loop in exclusions.keep(found)]


def _askings(said: Sequence[Speech]) -> Iterator[tuple[Asking, list[str]]]:
    for at, (speech, reply) in enumerate(pairwise(said)):
        if speech.role is Role.AGENT and (clause := request_to_spell(speech) or _request(speech)):
            asking = Asking(speech, at, clause, reply)
            yield asking, _given(reply, speech)[:_VALUES_IN_A_REPLY]


def _request(speech: Speech) -> Clause | None:
    """For a detail or for it "again". One that holds the value only reads it back."""
    if DETAIL not in speech.kinds and not speech.has("saying_again", "mishearings"):
        return None
    asked = (clause for clause in reversed(clauses(speech)) if clause.mood is Mood.REQUEST)
    return next((clause for clause in asked if _asks_for_a_detail(clause, speech)), None)


def _asks_for_a_detail(clause: Clause, speech: Speech) -> bool:
    again = any(speech.has_within(key, clause.start, clause.end) for key in ("saying_again", "mishearings"))
    return any(term.kind == DETAIL for term in clause.terms) or (again and not clause.content)


def _given(reply: Speech, request: Speech) -> list[str]:
    """Spellings, long numbers and, where a name was asked for, names; but none that the agent has just said."""
    found = spelled(reply, is_asked=request.has("spelling_requests"))
    worded = lexicon(reply.code)["worded_details"]
    wants_words = request.has("spelling_requests") or not request.names.isdisjoint(worded)
    read_back = {term.name for term in values(request)}
    for term in values(reply):
        is_number = term.kind == NUMBER and len(term.name) >= _FEWEST_DIGITS
        is_name = wants_words and term.kind == WORD and _is_name(reply, term.start, term.end)
        if (is_number or is_name) and term.name not in read_back:
            found.append(term.name if is_number else reply.words[term.start])
    return found


def _is_name(reply: Speech, start: int, end: int) -> bool:
    is_bare = len(reply.content) <= _FEWEST_LETTERS
    return len(reply.words[start]) >= _FEWEST_LETTERS and (is_bare or reply.written(start, end).istitle())


def _is_same(value: str, other: str) -> bool:
    """A spelling may run the first name into the last. Numbers that differ are a correction."""
    if value.isdecimal() or other.isdecimal():
        return value == other
    return fuzz.ratio(value, other) >= _SAME_VALUE or (len(other) > _FEWEST_LETTERS and other in value)


def _has_reason(speech: Speech, keys: Sequence[str]) -> bool:
    spans = (span for key in keys for span in speech.spans(key))
    return any(not speech.has_within("spelling_requests", *span) for span in spans)


def check_begun_anew(loop: Loop) -> bool:
    """A transfer, another person or another account began a new check.

    A: What is your surname?
    C: Becker.
    A: Could you spell that?
    C: B E C K E R.
    A: I will transfer you to our billing team.
    C: Thank you very much indeed.
    A: Billing. What is your surname?
    C: Becker.
    """
    checks = 1 + loop.asked_anew("transfers", "other_people", "another_one")
    return len(loop.question.askings) <= _ROUTINE_ASKINGS * checks


def one_asking_excused(loop: Loop) -> bool:
    """One of three askings followed a bad line, a failed lookup or a wrong read-back.

    A: What is your surname?
    C: Becker.
    A: Could you spell that?
    C: B E C K E R.
    A: Sorry, you broke up. Could you spell it again?
    C: B E C K E R.
    """
    askings = loop.question.askings
    if len(askings) > _ROUTINE_ASKINGS + 1 or askings[-1].answer.protests:
        return False
    return loop.asked_anew("mishearings", "setbacks") > 0 or loop.said[askings[-1].at - 1].starts_with(
        "denials_of_fact"
    )


RULES = (check_begun_anew, one_asking_excused)
