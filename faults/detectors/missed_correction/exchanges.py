"""An agent's speech and the customer's reply to it: what was asked, what was denied, and which values are new."""

from collections.abc import Sequence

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
        self.own = [term for other in earlier[-1:] for term in values(other)]  # the customer's last speech
        self.given = {term.name for other in earlier if other.role is speech.role for term in values(other)}
        self.told = {term.name for other in (heard, *earlier) if other.role is heard.role for term in values(other)}
        self.said = values(speech, frozenset(self.given | self.told))

        asked = [clause for clause in clauses(heard) if _is_open(clause, heard)]
        questions = [clause for clause in asked if clause.mood is not Mood.ECHO]
        self.is_asked = bool(questions) or heard.has("help_offers")
        self.is_echo = len(asked) > len(questions)
        # After "have you been here before?", "no" is an answer.
        self.no_answers = heard.has("anything_else") or any(clause.mood is Mood.YES_NO for clause in questions)
        self.only_asked = {term.name for clause in questions for term in clause.terms}

        self.denial = self._denial()  # where an opening "no" ends; 0 without one
        self.opening = max(speech.skip(_LEAD_INS), speech.skip(_LEAD_INS, self.denial))
        self.said = [term for term in self.said if term.end > self.denial]
        # A word that is vague elsewhere is a value in "not whole milk", if the agent has just said it.
        vague = {term.name for term in heard.terms if term.kind == VAGUE}
        named = [
            term._replace(kind=WORD)
            for term in speech.terms
            if term.name in vague and term.end in (*speech.breaks, len(speech.words))
        ]
        self.rejected = [term for term in (*self.said, *named) if self._is_rejected(term)]
        self.told |= {term.name for term in named}
        # In "ocho no seis" the "no" may belong to either number: it is the agent's that is rejected.
        self.rejected = [term for term in self.rejected if term.name in self.told] or self.rejected
        self.kept = {term.name for term in self.said if term not in self.rejected}
        taken = {term.name for term in (*self.stated, *self.rejected)}
        self.offered = [term for term in self.said if term.name not in taken]
        self.dropped = [term for term in self.stated if term.name not in self.kept]
        # Anything but a correction: "yes, and a medium too", "is Thursday free?".
        adds = speech.has("further_wishes", "requests") or speech.starts_with("affirmations")
        self.goes_on = adds or (bool(speech.question_ends) and not self.denial)

    def _denial(self) -> int:
        speech = self.speech
        opening = speech.skip("interjections")
        # An exclamation that no list knows may come first: "whoa, no, five hundred".
        exclaims = next((at for at in range(1, _EXCLAMATION_WORDS + 1) if at in speech.breaks), 0)
        noes = speech.spans("denials_of_fact")
        end = next((end for start, end in noes if start <= opening or (start == exclaims and end in speech.breaks)), 0)
        if any(term.kind != WORD and term.end < end for term in self.said):
            return 0
        if speech.has_within("plain_noes", 0, end):
            return 0
        if speech.breaks and end not in speech.breaks and speech.starts_with("rejects_next", end - 1):
            opens = speech.skip("links denials_of_fact", end)  # this "no" may be the "not" of a verb
            if opens not in speech.breaks and not any(term.start == opens for term in self.said):
                return 0
        return end

    def _is_rejected(self, term: Term) -> bool:
        """Where one word is both "no" and "not", only a comma would tell "no, seventy" from "not seventy"."""
        unclear = not self.speech.breaks and self.speech.has_within("rejects_next", 0, self.denial)
        return is_rejected(term, self.speech) and not (unclear and term.name not in self.told | self.given)

    @property
    def restates(self) -> bool:
        """Whether the reply comes straight to a value, as "it's Thursday" does and "I work until Thursday" does not."""
        return any(term.start <= self.opening for term in self.said)


def _is_open(clause: Clause, speech: Speech) -> bool:
    """Whether a clause asks for something new, rather than for a yes to what it reads back."""
    if clause.mood is Mood.STATEMENT or speech.has_within("read_backs", clause.start - 1, clause.end):
        return False
    tags = [start for start, end in speech.spans("question_tags") if clause.start < start and end == clause.end]
    if tags and (clause.mood is Mood.ECHO or (clause.mood is Mood.YES_NO and tags[0] in speech.breaks)):
        return False
    return bool(clause.content) or not speech.has_within("routine_questions", clause.start, clause.end)
