"""The questions that an agent has asked, and whether a new one is among them."""

from collections import deque
from dataclasses import dataclass

from faults.detectors.repetition.answers import Answer
from faults.detectors.repetition.fingerprints import Fingerprint
from faults.dialogue.clauses import Clause, Mood
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, WORD, Meaning

_QUESTIONS_COMPARED = 40
_NEAR_SPEECHES = 12  # later than this, a fuller question is about something that has come up since


@dataclass(frozen=True)
class Asking:
    speech: Speech
    at: int  # the speech's position in the call
    clause: Clause
    one_of_several: bool
    answer: Answer

    @property
    def offers_choice(self) -> bool:
        return self.speech.has_within("alternatives", self.clause.start, self.clause.end)

    @property
    def words(self) -> list[str]:
        return self.speech.words[self.clause.start : self.clause.end]


@dataclass
class Question:
    askings: list[Asking]
    is_detail: bool
    excused: int = 0  # askings after an answer that never arrived; one is forgiven


class Memory:
    """Questions by fingerprint. The latest ones are also found when worded more or less fully."""

    def __init__(self) -> None:
        self._exact: dict[Fingerprint, Question] = {}
        self._latest: deque[tuple[Fingerprint, Question]] = deque(maxlen=_QUESTIONS_COMPARED)
        self._first_said: dict[Meaning, int] = {}

    def hear(self, speech: Speech, at: int) -> None:
        for term in speech.terms:
            self._first_said.setdefault(term.meaning, at)

    def find(self, mark: Fingerprint, asking: Asking) -> Question | None:
        if mark in self._exact:
            return self._exact[mark]
        for earlier, question in reversed(self._latest):
            first = question.askings[0]
            if earlier.core == mark.core and (mark.is_detail or _may_be_reworded(first, asking)):
                implied = {meaning for meaning in earlier.rest ^ mark.rest if self._first_said[meaning] < first.at}
                if earlier.is_repeated_by(mark, implied):
                    return question
        if asking.clause.mood is Mood.ECHO and not mark.is_detail:
            return None  # "Tuesday?" "I said Monday" corrects a read-back
        if not (asking.answer.is_brief and (asking.answer.given or asking.answer.protests)):
            return None  # people who talk at length come back to the same things
        shown = (question for earlier, question in reversed(self._latest) if _is_shown(earlier, question, mark, asking))
        return next(shown, None)

    def keep(self, mark: Fingerprint, question: Question) -> None:
        self._exact[mark] = question
        self._latest.append((mark, question))


def _may_be_reworded(first: Asking, asking: Asking) -> bool:
    """Not if it gets another answer, nor if "how far can you walk?" has become "can you walk at all?"."""
    simplified = first.clause.mood is Mood.REQUEST and asking.clause.mood is Mood.YES_NO and not asking.offers_choice
    is_far = asking.at - first.at > _NEAR_SPEECHES and len(asking.clause.content) > len(first.clause.content)
    return not (simplified or asking.answer.differs(first.answer) or is_far)


def _is_shown(earlier: Fingerprint, question: Question, mark: Fingerprint, asking: Asking) -> bool:
    """Whether the customer's reply shows two questions to be one, although the lists do not pair their words."""
    first, reply = question.askings[0], asking.answer
    same_answer = reply.repeats(first.answer)
    if first.at == asking.at or not (same_answer or (reply.protests and not reply.given)):
        return False
    if not (first.answer.is_brief or reply.protests):
        return False
    if Mood.YES_NO in (first.clause.mood, asking.clause.mood) and not (reply.protests or asking.offers_choice):
        return False
    if not reply.is_telling:
        alike = earlier.core == mark.core and ASPECT in dict(mark.core) and not earlier.rest.isdisjoint(mark.rest)
        return alike and earlier.resembles(mark)
    same_name = reply.given == first.answer.given and set(dict(reply.given)) == {WORD} and earlier.shares_a_word(mark)
    return earlier.resembles(mark, loosely=same_answer and (reply.protests or same_name))
