"""A second thing of one kind, in the customer's words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from faults.detectors.missed_pivot.entities import Mentions
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import Meaning, Term
from faults.findings import Evidence, quote

_SHORT_WORDS = 16


class Mention(NamedTuple):
    at: int  # the speech's position in the call
    term: Term


@dataclass
class Pivot:
    first: Mention
    at: int
    term: Term
    said: Sequence[Speech]
    mentions: Sequence[Mentions]  # for each speech
    last_named: Mapping[Meaning, int]  # the agent's last speech that names each thing
    rule = "second_thing_of_a_kind"

    @property
    def speech(self) -> Speech:
        return self.said[self.at]

    @property
    def before(self) -> Speech:
        """The agent's speech before it, or its own at the start of the call."""
        return self.said[max(0, self.at - 1)]

    @property
    def reply(self) -> Speech:
        return self.said[self.at + 1]

    @property
    def stays_on_first(self) -> bool:
        return any(term.meaning == self.first.term.meaning for term in self.mentions[self.at + 1].terms)

    @property
    def is_raised_again(self) -> bool:
        later = self.mentions[self.at + 2 : self.at + 3]
        return any(term.meaning == self.term.meaning for named in later for term in named.terms)

    @property
    def goes_on_as_before(self) -> bool:
        """A few words from each side, and the reply has nothing to do with the customer's."""
        speech, reply = self.speech, self.reply
        about = speech.terms_starting(self.term.start, speech.sentence(self.term.start)[1])
        shared = {term.name for term in about if term.has_content} & reply.names
        declines = reply.has("regrets", "setbacks", "verb_negations", "acceptances")
        return max(len(speech.words), len(reply.words)) <= _SHORT_WORDS and not (
            shared or declines or self._asks_afresh
        )

    @property
    def _asks_afresh(self) -> bool:
        """The agent had finished asking about the first thing, and now asks about something that has not come up."""
        if any(clause.mood is not Mood.STATEMENT for clause in clauses(self.before)):
            return False
        reply, lately = self.reply, self.said[max(0, self.at - 2) : self.at + 1]
        asked = {term.name for clause in clauses(reply) if clause.mood is Mood.REQUEST for term in clause.content}
        return bool(asked) and all(asked.isdisjoint(speech.names) for speech in lately)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        named = (self.said[self.first.at].turn_at(self.first.term.start), self.speech.turn_at(self.term.start))
        turns = {turn.index: turn for turn in named}
        return tuple(map(quote, (*turns.values(), self.reply.turns[0])))
