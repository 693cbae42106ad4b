"""An agent's speech and the customer's reply to it: what was asked, what was denied, and which values are new."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from faults.dialogue.clauses import Clause, Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import VAGUE, WORD, Term
from faults.dialogue.values import is_rejected, values

_EXCLAMATION_WORDS = 2
_LEAD_INS = "links correction_cues denials_of_fact interjections soft_cues protests"


class Exchange:
    def __init__(self, speech: Speech, heard: Speech, earlier: Sequence[Speech]) -> None:
        self.speech, self.heard = speech, heard
        self.stated = values(heard)
        self.own = values(earlier[-1]) if earlier else []  # the customer's last speech
        # The names of the values that the customer has given, and that the agent has told them.
        self.given = _names(other for other in earlier if other.role is speech.role)
        self.told = _names(other for other in (heard, *earlier) if other.role is heard.role)
        self._read_questions()
        known = frozenset(self.given | self.told)
        said = values(speech, known)
        self.denial = _denial(speech, said)  # where an opening "no" ends; 0 without one
        self.opening = max(speech.skip(_LEAD_INS), speech.skip(_LEAD_INS, self.denial))
        self.said = [term for term in said if term.end > self.denial]
        self._read_rejections(known)

    def _read_questions(self) -> None:
        heard = self.heard
        asked = [clause for clause in clauses(heard) if _is_open(clause, heard)]
        questions = [clause for clause in asked if clause.mood is not Mood.ECHO]
        self.is_asked = bool(questions) or heard.has("help_offers")
        self.is_echo = len(asked) > len(questions)
        # After "have you been here before?", "no" is an answer.
        self.no_answers = heard.has("anything_else") or any(clause.mood is Mood.YES_NO for clause in questions)
        self.only_asked = {term.name for clause in questions for term in clause.terms}

    def _read_rejections(self, known: frozenset[str]) -> None:
        speech, named = self.speech, _vague_values(self.speech, self.heard)
        self.told |= {term.name for term in named}
        # Where one word is both "no" and "not", only a comma would tell "no, seventy" from "not seventy".
        unclear = not speech.breaks and speech.has_within("rejects_next", 0, self.denial)
        rejected = [
            term for term in (*self.said, *named) if is_rejected(term, speech) and (not unclear or term.name in known)
        ]
        # In "ocho no seis" the "no" may belong to either number: it is the agent's that is rejected.
        self.rejected = [term for term in rejected if term.name in self.told] or rejected

    @cached_property
    def offered(self) -> list[Term]:
        """The customer's values that the agent has not just stated."""
        taken = {term.name for term in (*self.stated, *self.rejected)}
        return [term for term in self.said if term.name not in taken]

    @cached_property
    def dropped(self) -> list[Term]:
        """The agent's values that the customer does not say back."""
        kept = {term.name for term in set(self.said).difference(self.rejected)}
        return [term for term in self.stated if term.name not in kept]

    @cached_property
    def first_offered_word(self) -> int:
        """Where the first value stands that no list knows."""
        return next((term.start for term in self.offered if term.kind == WORD), len(self.speech.words))

    @property
    def goes_on(self) -> bool:
        """Anything but a correction: "yes, and a medium too", "is Thursday free?"."""
        adds = self.speech.has("further_wishes", "requests") or self.speech.starts_with("affirmations")
        return adds or (bool(self.speech.question_ends) and not self.denial)

    @property
    def restates(self) -> bool:
        """Whether the reply comes straight to a value, as "it's Thursday" does and "I work until Thursday" does not."""
        return bool(self.said) and self.said[0].start <= self.opening


def _names(said: Iterable[Speech]) -> set[str]:
    return {term.name for speech in said for term in values(speech)}


def _vague_values(speech: Speech, heard: Speech) -> list[Term]:
    """A word that is vague elsewhere is a value in "not whole milk", if the agent has just said it."""
    vague = {term.name for term in heard.terms if term.kind == VAGUE}
    closing = (term for term in speech.terms if term.end in speech.breaks or term.end == len(speech.words))
    return [term._replace(kind=WORD) for term in closing if term.name in vague]


def _denial(speech: Speech, said: list[Term]) -> int:
    end = _opening_no(speech)
    if any(term.kind != WORD and term.end < end for term in said) or speech.has_within("plain_noes", 0, end):
        return 0
    if speech.breaks and end not in speech.breaks and speech.starts_with("rejects_next", end - 1):
        opens = speech.skip("links denials_of_fact", end)  # this "no" may be the "not" of a verb
        if opens not in speech.breaks and not any(term.start == opens for term in said):
            return 0
    return end


def _opening_no(speech: Speech) -> int:
    opening = speech.skip("interjections")
    # An exclamation that no list knows may come first: "whoa, no, five hundred".
    exclaims = next((at for at in range(1, _EXCLAMATION_WORDS + 1) if at in speech.breaks), 0)
    noes = speech.spans("denials_of_fact")
    return next((end for start, end in noes if start <= opening or (start == exclaims and end in speech.breaks)), 0)


def _is_open(clause: Clause, speech: Speech) -> bool:
    """Whether a clause asks for something new, rather than for a yes to what it reads back."""
    if clause.mood is Mood.STATEMENT or speech.has_within("read_backs", clause.start - 1, clause.end):
        return False
    tags = [start for start, _ in speech.spans_ending("question_tags", clause.end, clause.end) if clause.start < start]
    if tags and (clause.mood is Mood.ECHO or (clause.mood is Mood.YES_NO and tags[0] in speech.breaks)):
        return False
    return bool(clause.content) or not speech.has_within("routine_questions", clause.start, clause.end)
