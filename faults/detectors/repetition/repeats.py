"""An asking that matches an earlier question, and what happened between the two."""

from collections.abc import Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Turn
from faults.detectors.repetition.questions import Asking, Question
from faults.dialogue.speech import Speech
from faults.dialogue.terms import VAGUE, WORD
from faults.findings import Evidence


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

    @property
    def withholds_the_figure(self) -> bool:
        """A date or number was given before, and now come only words ("Hold on"), which are no new answer."""
        before, now = (any(kind != WORD for kind, _ in each.answer.given) for each in (self.last, self.asking))
        return self.question.is_detail and not self.asking.wants_words and before and not now

    @property
    def may_be_new_task(self) -> bool:
        return not (self.question.is_detail or self.asking.answer.repeats(self.last.answer))

    @property
    def customer_has_moved_on(self) -> bool:
        """Whether the customer has named the subject of this asking since the last one."""
        subject = {term.name for term in self.asking.clause.terms if term.kind in (WORD, VAGUE)}
        subject -= {term.name for term in self.last.clause.terms}
        return any(not subject.isdisjoint(speech.names) for speech in self.customers_since)

    @property
    def asks_for_one_part(self) -> bool:
        is_less = not self.asking.one_of_several or len(self.asking.clause.content) < len(self.last.clause.content)
        return self.last.one_of_several and is_less and 0 < self.speeches_since <= 4
