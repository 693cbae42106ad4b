"""What the customer's reply shows about a question: someone asked twice says so, or gives the same answer."""

from typing import NamedTuple

from rapidfuzz import fuzz

from faults.detectors.repetition.expected_answers import evades
from faults.dialogue.clauses import Clause
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, DETAIL, NUMBER, TIME_OF_DAY, WHICH, WORD, Meaning
from faults.dialogue.values import is_rejected, values

_SHORT_WORDS = 12
_PROTEST_WORDS = 8
_BARE_WORDS = 4
_LONG_LETTERS = 5
_SAME_WORD = 80
_TELLING_DIGITS = 2  # two questions are often both answered with "two"


class Answer(NamedTuple):
    given: frozenset[Meaning] = frozenset()
    protests: bool = False  # "I just told you"
    likewise: bool = False  # "the same", "Monday as well"
    words: int = 0
    yes_or_no: str = ""
    evades: bool = False  # "Hold on."

    def repeats(self, earlier: "Answer") -> bool:
        if self.likewise or self.given.isdisjoint(earlier.given):
            return False
        return self.given <= earlier.given or earlier.given <= self.given or self.protests

    @property
    def is_telling(self) -> bool:
        """Whether it is unlikely to be the answer to another question too."""
        return self.protests or any(kind != NUMBER or len(name) >= _TELLING_DIGITS for kind, name in self.given)

    @property
    def is_brief(self) -> bool:
        return self.words <= _SHORT_WORDS + self.protests * _PROTEST_WORDS

    def differs(self, earlier: "Answer") -> bool:
        alike = any(_is_alike(ours, theirs) for ours in self.given for theirs in earlier.given)
        ours, theirs = ({name for kind, name in each.given if kind == NUMBER} for each in (self, earlier))
        shared = {kind for kind, _ in self.given & earlier.given}
        alike = alike and not (shared == {TIME_OF_DAY} and ours and theirs)  # 4 pm is not 5 pm
        reversed_ = self.yes_or_no and earlier.yes_or_no and self.yes_or_no != earlier.yes_or_no
        return bool(reversed_ or (self.given and earlier.given and not alike)) and not self.protests

    def rivals(self, earlier: "Answer") -> bool:
        """ "Large" then and "medium" now: two plain answers of one kind, so to questions about two things."""
        kinds = {kind for kind, _ in self.given} & {kind for kind, _ in earlier.given}
        longest = _SHORT_WORDS if kinds - {WORD} else _BARE_WORDS
        return self.differs(earlier) and bool(kinds) and max(self.words, earlier.words) <= longest


def _is_alike(ours: Meaning, theirs: Meaning) -> bool:
    """A recogniser may hear a name or a long number differently the second time."""
    if ours[0] == theirs[0] in (WORD, NUMBER) and min(len(ours[1]), len(theirs[1])) >= _LONG_LETTERS:
        return fuzz.partial_ratio(ours[1], theirs[1]) >= _SAME_WORD
    return ours == theirs


def answer(reply: Speech | None, question: Clause, asker: Speech) -> Answer:
    if reply is None:
        return Answer()
    protests = reply.has("already_answered")
    if evades(reply):
        return Answer(protests=protests, words=len(reply.words), evades=True)
    offers_choice = asker.has_within("alternatives", question.start, question.end)
    asked = set() if offers_choice else {term.name for term in question.terms}
    given = (
        term.meaning
        for term in values(reply)
        if term.kind not in (ASPECT, DETAIL, WHICH)
        and term.name not in asked
        and not is_rejected(term, reply)
        and not reply.has_within("already_answered", term.start, term.end)
    )
    yes_or_no = next((key for key in ("denials_of_fact", "affirmations") if reply.starts_with(key)), "")
    return Answer(frozenset(given), protests, reply.has("likewise"), len(reply.words), yes_or_no)
