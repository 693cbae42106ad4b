"""A request to spell what the customer has spelled, in whatever words."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from calls.conversation import Role
from faults.detectors.repetition.questions import Asking, Question
from faults.dialogue.clauses import Clause, Mood, clause_at, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import DETAIL
from faults.dialogue.values import spellings
from faults.exclusions import Exclusions
from faults.findings import Evidence

_CHECKS_COMPARED = 6
_SPELLINGS_COMPARED = 6
_LONGEST_SPELLING = 60
_FEWEST_LETTERS = 3
_SAME_LETTERS = 80


@dataclass
class Check:
    """Askings for one detail, which the customer has spelled."""

    question: Question
    details: frozenset[str]
    letters: list[str]


@dataclass
class Respelling:
    """A request to spell what has been spelled."""

    check: Check
    asking: Asking
    reply: Speech  # what the customer said just before it
    rule = "spelling_asked_again"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (*self.check.question.askings[-1].evidence, *self.asking.evidence)

    @property
    def is_first(self) -> bool:
        return len(self.check.question.askings) == 1 and not self.asking.answer.protests


def loops(said: Sequence[Speech], exclusions: Exclusions[Respelling]) -> list[Question]:
    questions: list[Question] = []
    checks: deque[Check] = deque(maxlen=_CHECKS_COMPARED)
    for asking, letters in _askings(said):
        details = frozenset(term.name for term in asking.clause.terms if term.kind == DETAIL)
        check = next((check for check in reversed(checks) if _is_same(check, asking, details, letters)), None)
        if check is None and letters:
            checks.append(Check(Question([asking], is_detail=True), details, letters))
            questions.append(checks[-1].question)
        elif check is not None and asking.speech.has("spelling_requests"):
            exclusion = exclusions.first_applying(Respelling(check, asking, said[asking.at - 1]))
            check.question.askings.append(asking)
            check.question.is_repeated |= exclusion is None
    return [question for question in questions if question.is_repeated]


def _askings(said: Sequence[Speech]) -> Iterator[tuple[Asking, list[str]]]:
    """Each request for a spelling, or for a detail that is then spelled unasked, with the letters of the reply."""
    for at, speech in enumerate(said):
        if speech.role is not Role.AGENT:
            continue
        reply = said[at + 1] if at + 1 < len(said) else None
        clause = request_to_spell(speech)
        if not (clause or DETAIL in speech.kinds):
            continue
        letters = spelled(reply, is_asked=clause is not None) if reply else []
        if clause := clause or (_request_for_detail(speech) if letters else None):
            yield Asking(speech, at, clause, reply), letters


def spelled(reply: Speech, *, is_asked: bool) -> list[str]:
    """A recogniser writes a spelling letter by letter, or as one word in capitals. "B as in boy" parts the letters."""
    found = [term.name for term in spellings(reply)]
    if not found and len(reply.spans("spelling_words")) >= _FEWEST_LETTERS:
        found = ["".join(word for word in reply.words if len(word) == 1)]
    if not found and is_asked:
        written = (word.strip(".,") for words in reply.as_written.values() for word in words)
        found = [word.lower() for word in written if word.isalpha() and word.isupper()]
    return [letters[:_LONGEST_SPELLING] for letters in found if len(letters) >= _FEWEST_LETTERS][:_SPELLINGS_COMPARED]


def request_to_spell(speech: Speech) -> Clause | None:
    """Not "your name is spelled C-H-E-N?", which reads a spelling back."""
    asked = (clause_at(speech, start) for start, _ in speech.spans("spelling_requests")[:_SPELLINGS_COMPARED])
    return next((clause for clause in asked if not spellings(speech.part(clause.start, clause.end))), None)


def _request_for_detail(speech: Speech) -> Clause | None:
    asked = (clause for clause in clauses(speech) if clause.mood is Mood.REQUEST)
    return next((clause for clause in asked if any(term.kind == DETAIL for term in clause.terms)), None)


def _is_same(check: Check, asking: Asking, details: frozenset[str], letters: list[str]) -> bool:
    """The same letters show it. Without letters, it takes the same detail by name, a protest, or an "again"."""
    if letters:
        return all(any(_are_alike(ours, theirs) for theirs in check.letters) for ours in letters)
    if details and check.details:
        is_asked_by_name = check.details <= details and check.question.askings[0].speech.has("spelling_requests")
        if is_asked_by_name or details != check.details:
            return is_asked_by_name and not asking.speech.has("other_people", "another_one")
    is_next = asking.at - check.question.askings[-1].at == 2
    return asking.answer.protests or (is_next and asking.speech.has("saying_again"))


def _are_alike(ours: str, theirs: str) -> bool:
    return ours in theirs or fuzz.ratio(ours, theirs) >= _SAME_LETTERS


def spelling_unheard(respelling: Respelling) -> bool:
    """The letters were lost on the line, or found no record. This is forgiven once.

    A: Could you spell your surname?
    C: B E C K E R.
    A: Sorry, you broke up. Could you spell it again?
    C: B E C K E R.
    """
    speech = respelling.asking.speech
    unheard = any(not speech.has_within("spelling_requests", *span) for span in speech.spans("mishearings"))
    return respelling.is_first and (unheard or speech.has("setbacks"))


def spelling_disputed(respelling: Respelling) -> bool:
    """The customer has just said that the agent has it wrong.

    A: Could you spell your surname?
    C: B E C K E R.
    A: Thank you, Mister Decker.
    C: No, that is not right.
    A: Could you spell it again?
    C: B E C K E R.
    """
    return respelling.is_first and respelling.reply.starts_with("denials_of_fact")


RULES = (spelling_unheard, spelling_disputed)
