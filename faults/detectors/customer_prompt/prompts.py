"""Words with which a customer may be checking that anyone is there."""

from dataclasses import dataclass
from functools import cached_property

from calls.conversation import Conversation, Turn
from faults.dialogue.speech import Speech, gap
from faults.findings import Evidence, quote
from rubrics.language.patterns import Span

OPENING_SPEECHES = 4
_WAIT_SECONDS = 4.0


@dataclass
class Prompt:
    rule: str  # the word list that it is from
    start: int
    end: int
    speech: Speech
    before: Speech | None  # the agent's
    under_way: bool  # the call is past its greetings
    conversation: Conversation

    @property
    def turn(self) -> Turn:
        return self.speech.turn_at(self.start)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (quote(self.turn),)

    @property
    def in_first_turn(self) -> bool:
        return self.turn is self.speech.turns[0]

    @cached_property
    def sentence(self) -> Span:
        """As much of its sentence as lies in its turn."""
        (opens, closes), stops = self.speech.turn_span(self.start), self.speech.sentence_ends
        first, last = stops.last_up_to(self.start, default=0), stops.next_from(self.end, default=closes)
        return max(opens, first), max(self.end, min(closes, last))

    def waited_before(self, at: int) -> bool:
        """Whether this word opens a turn that follows a silence."""
        turn = self.speech.turn_at(at)
        opens_turn = at == 0 or self.speech.turn_at(at - 1) is not turn
        return opens_turn and turn.index > 0 and gap(self.conversation.turns[turn.index - 1], turn) >= _WAIT_SECONDS


def says_something(speech: Speech, end: int | None = None) -> bool:
    return not speech.is_only("hellos greetings presence_checks interjections backchannels puzzlement", 0, end)


def greets(speech: Speech) -> bool:
    opens = speech.has("greetings", "hellos", "welcomes", "introductions", "thanks_for_calling", "presence_checks")
    return opens or (speech.has("help_offers") and speech.turns[0].index <= OPENING_SPEECHES)
