"""An asking that matches an earlier question, and what happened between the two."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from calls.conversation import Conversation, Role, Turn
from faults.detectors.repetition.questions import Asking, Question
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import VAGUE, WORD
from faults.findings import Evidence
from faults.sentiment import complains


@dataclass
class Repeat:
    rule: str  # how the two were matched
    question: Question
    asking: Asking
    said: Sequence[Speech]
    conversation: Conversation

    @property
    def last(self) -> Asking:
        return self.question.askings[-1]

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (*self.last.evidence, *self.asking.evidence)

    @property
    def reply(self) -> Speech:
        """What the customer said just before this asking."""
        return self.said[self.asking.at - 1]

    @property
    def speeches_since(self) -> int:
        return self.asking.at - self.last.at

    @property
    def agents_since(self) -> Sequence[Speech]:
        """The agent's speeches after the last asking, up to this one."""
        return self._since(2)

    @property
    def customers_since(self) -> Sequence[Speech]:
        return self._since(1)

    def _since(self, offset: int) -> Sequence[Speech]:
        # "I just told you" shows that nothing in between made the old answer useless.
        return () if self.asking.answer.protests else self.said[self.last.at + offset : self.asking.at + 1 : 2]

    @property
    def turns_in_answer(self) -> list[Turn]:
        asked = self.last.speech.turn_at(self.last.clause.end - 1)
        again = self.asking.speech.turn_at(self.asking.clause.start)
        return [turn for turn in self.conversation.turns[asked.index : again.index] if turn.role is Role.CUSTOMER]

    @cached_property
    def gets_a_reaction(self) -> bool:
        """Whether the customer meets this asking with a complaint or a question, in place of an answer."""
        answer = self.asking.answer
        is_sure = self.rule == "same_question" and self.last.is_answered
        if not (is_sure and answer.words) or answer.yes_or_no or any(kind != WORD for kind, _ in answer.given):
            return answer.evades
        reply = self.said[self.asking.at + 1]
        if reply.has("verb_negations") and not self.question.is_detail:
            return answer.evades  # "I don't care" is an answer
        only_asks = bool(reply.question_ends) and all(clause.mood is Mood.YES_NO for clause in clauses(reply))
        return answer.evades or only_asks or complains(reply)

    @property
    def may_be_new_task(self) -> bool:
        return not (self.question.is_detail or self.asking.answer.repeats(self.last.answer))

    @property
    def customer_has_moved_on(self) -> bool:
        """Whether the customer has named the subject of this asking since the last one."""
        subject = {term.name for term in self.asking.clause.terms if term.kind in (WORD, VAGUE)}
        subject -= {term.name for term in self.last.clause.terms}
        return any(not subject.isdisjoint(speech.names) for speech in self.customers_since)
