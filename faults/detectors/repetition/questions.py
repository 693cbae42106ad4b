"""The questions that an agent has asked, and whether a new one is among them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from faults.detectors.repetition.answers import Answer, answer
from faults.detectors.repetition.expected_answers import evades, fits, wanted_figures
from faults.detectors.repetition.fingerprints import Fingerprint
from faults.dialogue.clauses import Clause, Mood
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, DETAIL, WORD, Meaning
from faults.findings import Evidence
from rubrics.language import lexicon

_QUESTIONS_COMPARED = 40
_ONE_WORD_SWAPPED = 2
_NEAR_SPEECHES = 12  # later than this, a fuller question is about something that has come up since


@dataclass(frozen=True)
class Asking:
    speech: Speech
    at: int  # the speech's position in the call
    clause: Clause
    reply: Speech | None

    @cached_property
    def answer(self) -> Answer:
        return answer(self.reply, self.clause, self.speech)

    @cached_property
    def is_answered(self) -> bool:
        """Whether the reply has the shape of an answer."""
        return self.reply is not None and fits(self.reply, self.clause, self.speech)

    @cached_property
    def is_answered_at_length(self) -> bool:
        """Whether an open question, which wants no detail or figure, got a statement in reply."""
        if self.reply is None or self.reply.question_ends or self.clause.mood is not Mood.REQUEST or evades(self.reply):
            return False
        wants_detail = any(term.kind == DETAIL for term in self.clause.terms)
        is_open = not (wants_detail or self.offers_choice) and wanted_figures(self.reply, self.clause) is None
        return is_open and not self.answer.is_brief

    @cached_property
    def lacks_figure(self) -> bool:
        """Whether one was asked for, and the reply has none."""
        return self.reply is not None and wanted_figures(self.reply, self.clause) == []

    @property
    def offers_choice(self) -> bool:
        return self.speech.has_within("alternatives", self.clause.start, self.clause.end)

    @property
    def words(self) -> list[str]:
        return self.speech.words[self.clause.start : self.clause.end]

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(self.speech.quotes(self.clause.start, self.clause.end))


@dataclass
class Question:
    askings: list[Asking]
    is_detail: bool
    is_repeated: bool = False  # asked again with no excuse


class Memory:
    """Questions by fingerprint. The latest ones are also found when worded more or less fully."""

    def __init__(self, said: Sequence[Speech]) -> None:
        self._exact: dict[Fingerprint, Question] = {}
        self._latest: deque[tuple[Fingerprint, Question]] = deque(maxlen=_QUESTIONS_COMPARED)
        self._first_said: dict[Meaning, int] = {}
        for at, speech in enumerate(said):
            for term in speech.terms:
                self._first_said.setdefault(term.meaning, at)

    def find(self, mark: Fingerprint, asking: Asking) -> tuple[str, Question | None]:
        """The earlier question that this one repeats, after the name of the rule that pairs them."""
        if mark in self._exact:
            return "same_question", self._exact[mark]
        if question := self._reworded(mark, asking):
            return "reworded_question", question
        return "same_answer", self._shown_by_answer(mark, asking)

    def _reworded(self, mark: Fingerprint, asking: Asking) -> Question | None:
        for earlier, question in reversed(self._latest):
            first = question.askings[0]
            if earlier.core == mark.core and (mark.is_detail or _may_be_reworded(first, asking)):
                implied = {meaning for meaning in earlier.rest ^ mark.rest if self._first_said[meaning] < first.at}
                if earlier.is_repeated_by(mark, implied):
                    return question
        return None

    def _shown_by_answer(self, mark: Fingerprint, asking: Asking) -> Question | None:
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
    if first.at == asking.at or not _gets_same_answer(first, asking):
        return False
    if _is_another_detail(earlier, first, mark, asking):
        return False
    if not reply.is_telling:
        alike = earlier.core == mark.core and ASPECT in dict(mark.core) and not earlier.rest.isdisjoint(mark.rest)
        return alike and earlier.resembles(mark)
    same_name = reply.given == first.answer.given and set(dict(reply.given)) == {WORD} and earlier.shares_a_word(mark)
    return earlier.resembles(mark, loosely=reply.repeats(first.answer) and (reply.protests or same_name))


def _is_another_detail(earlier: Fingerprint, first: Asking, mark: Fingerprint, asking: Asking) -> bool:
    """An invoice number is no order number, and the host's name is not the caller's, whatever the caller answers."""
    language = lexicon(asking.speech.code)
    ours, theirs = ({name for kind, name in each.core if kind == DETAIL} for each in (earlier, mark))
    if ours and ours == theirs:
        has_owner = not ours.isdisjoint(language["common_details"]) and not mark.core <= earlier.core
        return has_owner and not (asking.answer.protests and earlier.core < mark.core)
    if not (ours | theirs).isdisjoint(language["worded_details"]):
        return False
    if ours and theirs:
        return True
    # "Order ID", then "invoice ID", which no list knows: the same words but for one thing named.
    changed = set(first.words) ^ set(asking.words)
    return bool(ours or theirs) and len(changed) == _ONE_WORD_SWAPPED and bool(earlier.rest ^ mark.rest)


def _gets_same_answer(first: Asking, asking: Asking) -> bool:
    reply = asking.answer
    if reply.protests:
        is_answer = first.is_answered or (first.answer.is_brief and not first.lacks_figure)
        return is_answer and (not reply.given or reply.repeats(first.answer))
    is_yes_or_no = Mood.YES_NO in (first.clause.mood, asking.clause.mood) and not asking.offers_choice
    return reply.repeats(first.answer) and first.answer.is_brief and not is_yes_or_no
