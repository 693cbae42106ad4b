"""The last exchange of a call, and what the caller was still waiting for."""

from dataclasses import dataclass
from functools import cached_property

from calls.conversation import Conversation, EndedBy, Role
from faults.detectors import failed_handoff
from faults.detectors.failed_handoff.requests import requests
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.handoffs import steps
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import GRAMMAR, Term
from faults.findings import Evidence, Rules, quote
from rubrics.language import announces_hold, is_question
from rubrics.spec import Effect

_EMPTY = ("goodbyes", "parting_words", "courtesies", "closings", "acknowledgements", "backchannels", "sign_offs")
_WORDS_IN_A_FIRMS_NAME = 4


@dataclass
class Ending:
    conversation: Conversation
    rules: Rules

    @property
    def is_error(self) -> bool:
        return self.conversation.ended_by is EndedBy.ERROR

    @property
    def rule(self) -> str:
        return "platform_error" if self.is_error else "agent_hung_up"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        waiting = None if self.is_error else self.open_request
        turns = {speech.turns[-1].index: speech.turns[-1] for speech in (waiting, self.last, self.reply) if speech}
        return tuple(quote(turns[index]) for index in sorted(turns))

    @cached_property
    def said(self) -> tuple[Speech, ...]:
        return speeches(self.conversation)

    @property
    def reply(self) -> Speech | None:
        """What the agent said after the caller's last words."""
        return self.said[-1] if self.said and self.said[-1].role is Role.AGENT else None

    @property
    def last(self) -> Speech | None:
        """The caller's last words."""
        return self._back(1)

    @property
    def prompt(self) -> Speech | None:
        """What the agent said before them."""
        return self._back(2)

    def _back(self, count: int) -> Speech | None:
        at = len(self.said) - bool(self.reply) - count
        return self.said[at] if at >= 0 else None

    @cached_property
    def open_request(self) -> Speech | None:
        """The caller's latest request or question, unless something since shows that it was dealt with."""
        for at in reversed(range(len(self.said))):
            speech = self.said[at]
            if speech.role is Role.AGENT:
                if speech is not self.reply and speech.has("completions", "anything_else") and not _holds(speech):
                    return None
            elif asks(speech) or _raises_something(speech, self.said[at - 1] if at else None):
                return speech
        return None

    @cached_property
    def handoff_failed(self) -> bool:
        return any(failed_handoff.detect(self.conversation, self.rules))

    def was_done_since(self, speech: Speech) -> bool:
        return any(
            step.worked and step.effect not in (Effect.LOOKS_UP, Effect.ENDS) and step.place > speech.turns[0].index
            for step in steps(self.conversation, self.rules)
        )


def text_of(speech: Speech) -> str:
    return " ".join(turn.text for turn in speech.turns)


def asks(speech: Speech) -> bool:
    """Whether a caller wants something, other than before "that's all"."""
    settled = max((end for key in ("goodbyes", "leave_takings") for _, end in speech.spans(key)), default=0)
    if speech.spans_starting("wishes", settled, len(speech.words)) or (not settled and requests([speech])):
        return True
    return speech.question_ends.any_within(settled + 1, len(speech.words) + 1) or (
        not settled and is_question(text_of(speech), speech.code)
    )


def _raises_something(speech: Speech, prompt: Speech | None) -> bool:
    """Whether a statement names a task: it answers "how can I help?", or adds one with "also"."""
    is_cued = speech.has("new_tasks") or (prompt is not None and prompt.has("help_offers", "anything_else"))
    return is_cued and not speech.has("wrap_ups", "leave_takings", "thanks") and bool(substance(speech))


def _holds(speech: Speech) -> bool:
    return announces_hold(text_of(speech), speech.code)


def leaves_waiting(speech: Speech) -> bool:
    """Whether the agent asks for something that it needs, or says that it is about to look."""
    asking = any(clause.mood is not Mood.STATEMENT for clause in clauses(speech))
    return _holds(speech) or (asking and not speech.has("anything_else"))


def substance(speech: Speech) -> list[Term]:
    """What it states, besides courtesies, questions, promises to look and farewells."""
    empty = {at for key in (*_EMPTY, "interjections") for span in speech.spans(key) for at in range(*span)}
    for start, end in speech.spans("thanks_for_calling"):
        stop = speech.breaks.next_from(end, default=len(speech.words))
        empty.update(range(start, min(stop, end + _WORDS_IN_A_FIRMS_NAME)))
    for start, _ in speech.spans("holds") if _holds(speech) else ():
        empty.update(range(start, speech.sentence(start)[1]))
    return [
        term
        for clause in clauses(speech)
        if clause.mood is Mood.STATEMENT
        for term in clause.terms
        if term.kind != GRAMMAR and term.start not in empty and not _is_addressed(speech, term, empty)
    ]


def _is_addressed(speech: Speech, term: Term, empty: set[int]) -> bool:
    """The "Sue" of "Thank you, Sue"."""
    return term.start - 1 in empty and speech.is_name(term) and term.end in {*speech.breaks, len(speech.words)}
