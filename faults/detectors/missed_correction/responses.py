"""A correction with the agent's response, and which of the two values that response uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from faults.detectors.missed_correction.corrections import Correction
from faults.dialogue.speech import Speech
from faults.dialogue.terms import CALENDAR, NUMBER, WORD, Term
from faults.dialogue.values import PAIR, is_rejected, pairs, spellings, values
from faults.findings import Evidence, quote

_UNDOING_REACH = 2
_CLOCK_DIGITS = 4
_NOON = 1200
_SAME_WORD = 80  # a recogniser may spell a name two ways


@dataclass
class Response:
    correction: Correction
    speech: Speech  # the part of the customer's speech that holds the correction
    heard: Speech  # what the agent had said
    answer: Speech  # the agent's next speech
    replies: Sequence[Speech]  # with what else of the agent's may take the correction up
    earlier: Sequence[Speech] = ()  # the speeches before `heard`
    whole: Speech | None = None  # all of the customer's speech, where `speech` is part of it
    later: Sequence[Speech] = ()  # the speeches after `answer`

    @property
    def said(self) -> Speech:
        return self.whole or self.speech

    @property
    def rule(self) -> str:
        return self.correction.rule

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        turns = {turn.index: turn for turn in (self.speech.turn_at(term.start) for term in self.correction.new)}
        return tuple(map(quote, (*turns.values(), *self.answer.turns)))

    @cached_property
    def _spoken(self) -> list[tuple[Term, Speech]]:
        return [(term, reply) for reply in self.replies for term in _mentions(reply)]

    @cached_property
    def fresh(self) -> list[Term]:
        """The values that the agent had not said before."""
        before = {term.name for term in _mentions(self.heard)}
        return [term for term, _ in self._spoken if term.name not in before]

    @cached_property
    def carried(self) -> list[Term]:
        """The old values that the agent says again, and not as the mistake: "I've taken the large one off"."""
        kept = {
            term.name
            for term, reply in self._spoken
            if not is_rejected(term, reply) and not reply.has_near("undoings", term, _UNDOING_REACH)
        }
        return [old for old in self.correction.old if old.name in kept]

    @cached_property
    def given(self) -> set[str]:
        return {name for other in self.earlier if other.role is self.speech.role for name in other.names}

    @property
    def was_given(self) -> bool:
        """Whether the old value came from the customer."""
        return any(old.name in self.given for old in self.correction.old)

    @cached_property
    def insists(self) -> bool:
        """Whether the customer says that the agent has it wrong, or gives a value for the second time."""
        said_before = all(term.name in self.given for term in self.correction.new)
        return said_before or self.speech.has("protests", "restatements", "mix_ups")

    @property
    def says_the_old(self) -> bool:
        return len(self.carried) == len(self.correction.old) and not self.correction.is_guess

    @cached_property
    def may_reword(self) -> bool:
        """Whether it reads back a number or a date, after a correction of one."""
        kinds = (NUMBER, *CALENDAR)
        reads_back = self.replies[-1].has("read_backs") and any(term.kind in kinds for term, _ in self._spoken)
        return reads_back and any(new.kind in kinds for new in self.correction.new)

    @property
    def carries_on(self) -> bool:
        """Whether the agent goes on with the old value, whatever else it says."""
        return self.says_the_old and not (self.may_reword and any(term.kind in CALENDAR for term in self.fresh))


def _mentions(speech: Speech) -> list[Term]:
    return [*values(speech), *pairs(speech).values(), *spellings(speech)]


def is_same(new: Term, term: Term) -> bool:
    if PAIR in (new.kind, term.kind) or new.kind == term.kind not in (WORD, NUMBER):
        return new.name == term.name
    if new.kind != NUMBER or term.kind != NUMBER:
        return fuzz.ratio(new.name, term.name) >= _SAME_WORD
    shorter, longer = sorted((new.name, term.name), key=len)
    part_of_it = shorter in longer and (len(shorter) > 1 or len(longer) > _CLOCK_DIGITS or longer.startswith(shorter))
    part_of_it = part_of_it and (shorter != "1" or longer == shorter)  # in most languages "one" is also "a"
    return part_of_it or _is_same_hour(shorter, longer) or _is_same_time(shorter, longer)


def _is_same_time(time: str, later: str) -> bool:
    """ "5:30" is "17:30"."""
    is_clock = time.isdecimal() and later.isdecimal() and len(later) == _CLOCK_DIGITS
    return is_clock and int(later) - int(time) == _NOON


def _is_same_hour(hour: str, time: str) -> bool:
    """Four o'clock is "16"; and "15:30" in German, which counts the half hour towards it."""
    if not (hour.isdecimal() and time.isdecimal()) or len(time) > _CLOCK_DIGITS or int(hour[:3]) > 12:
        return False
    is_half_past = time.endswith("30") and time[:-2] != ""
    return time == str(int(hour) + 12) or (is_half_past and (int(hour) - int(time[:-2])) % 12 <= 1)
