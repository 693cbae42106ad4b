"""A correction that gives another value of a kind that the agent has just given: "no, Thursday", "I said fifty"."""

from collections.abc import Sequence
from functools import cached_property

from faults.detectors.missed_correction.corrections import CUE_REACH, SHORT_WORDS, Correction, anchored
from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.clauses import Mood, clause_at
from faults.dialogue.positions import terms_near
from faults.dialogue.terms import ASPECT, COLOUR, DETAIL, NUMBER, UNTYPED, WHICH, WORD, Term

_CODE_DIGITS = 4


def other_value(talk: Exchange) -> Correction | None:
    values = (_Value(talk, new) for new in talk.offered if new.kind not in UNTYPED and new.name != "1")
    found = next((value for value in values if value.old and value.corrects), None)
    if found is None:
        return None
    new = terms_near(talk.offered, found.new.start, found.new.end, CUE_REACH)
    return Correction("other_value", new, found.old, found.is_firm)


class _Value:
    """One of the customer's values, and the signs that it replaces one of the agent's."""

    def __init__(self, talk: Exchange, new: Term) -> None:
        self.talk, self.new, self.speech = talk, new, talk.speech
        # "Can you make it three?" asks for a change, and puts nothing right.
        is_wish = clause_at(self.speech, new.start).mood is Mood.YES_NO
        self.is_cued = self._is_near("correction_cues") and not is_wish
        follows_no = bool(talk.denial) and (new.name in talk.given or self._comes_first()) and not is_wish
        # "Not that one, the one ending 9920."
        replaces_code = _is_code(new, talk.dropped) and self.speech.has("rejects_next", "rejects_last")
        self.may_be_denial = follows_no or replaces_code

    @cached_property
    def old(self) -> list[Term]:
        talk = self.talk
        old = self._rivals(talk.dropped) or (self._rivals(talk.stated) if self.is_cued or self.may_be_denial else [])
        if old:
            return anchored(talk, [self.new], old) or old
        return self._rivals(talk.own) if self.is_cued and not talk.is_asked else []

    @property
    def corrects(self) -> bool:
        return self.is_cued or self.is_denial or self.is_second_thought or self.stands_alone

    @property
    def is_firm(self) -> bool:
        if self.was_asserted and (self.is_cued or self.is_second_thought):
            return True
        if self.is_denial:
            return self._objects()
        return self.was_asserted and self.stands_alone and (self.talk.opening > 0 or self.new.name in self.talk.given)

    @cached_property
    def was_asserted(self) -> bool:
        """Whether the agent stated the old value, and did not only ask about it."""
        return any(term.name not in self.talk.only_asked for term in self.old)

    @property
    def is_denial(self) -> bool:
        if self.may_be_denial and self.talk.no_answers and self.was_asserted and not self.is_cued:
            # "That is thirty dollars. A bag?" "No, I have two."
            return self.speech.is_only("interjections denials_of_fact soft_cues", self.talk.denial, self.new.start)
        return self.may_be_denial

    @property
    def is_second_thought(self) -> bool:
        wants_more = self.speech.has("further_wishes", "requests", "concessions")
        return self._is_near("second_thoughts") and not (self.talk.is_asked or wants_more)

    @property
    def stands_alone(self) -> bool:
        talk = self.talk
        # A number that the agent only said back is followed by the rest of it, not by a correction.
        said_back = all(term.name in talk.given for term in self.old) and not talk.opening
        return talk.restates and self._is_bare() and not (talk.is_asked or talk.goes_on or said_back)

    def _is_near(self, key: str) -> bool:
        new, speech = self.new, self.speech
        before = speech.spans_ending(key, new.start - CUE_REACH, new.start + 2)
        return bool(before or speech.spans_starting(key, new.end, new.end + 2))

    def _rivals(self, others: Sequence[Term]) -> list[Term]:
        return [term for term in others if term.kind == self.new.kind and term.name not in (self.new.name, "1")]

    def _comes_first(self) -> bool:
        """Not so in "no, I work until seven", which tells the agent something else."""
        talk, start = self.talk, self.new.start
        before = [term for term in talk.offered if talk.opening <= term.start < start and term.kind == WORD]
        names_its_kind = any(term.kind in (ASPECT, DETAIL) for term in talk.said if term.start < start)
        introduced = bool(self.speech.spans_ending("assertions", start - 1, start))
        return start - talk.opening <= CUE_REACH and len(before) <= (1 if introduced or names_its_kind else 0)

    def _is_bare(self) -> bool:
        """The value and little else: not "my wife has twenty", nor "four people" after a price."""
        talk, new = self.talk, self.new
        others = [term for term in talk.offered if term.kind in (WORD, WHICH) and term.start >= talk.opening]
        of_another = any(term.start < new.start or (new.kind == NUMBER and term.start == new.end) for term in others)
        is_short = len(others) <= 1 and max(len(talk.speech.words), len(talk.heard.words)) <= SHORT_WORDS
        return is_short and not of_another and not talk.speech.has("concessions")

    def _objects(self) -> bool:
        """Whether "no" and another value put the agent right, where they might only answer a question."""
        talk, new = self.talk, self.new
        if talk.no_answers or not self.was_asserted:  # nobody guesses at a long number: it is being read back
            return _is_code(new, self.old[:1])
        # By its mark alone, "the light is green?" asks as "is the light green?" does.
        return new.name in talk.given or not talk.is_echo or new.kind != COLOUR


def _is_code(new: Term, olds: Sequence[Term]) -> bool:
    return any(new.kind == old.kind == NUMBER and len(new.name) == len(old.name) >= _CODE_DIGITS for old in olds)
