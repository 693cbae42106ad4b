"""Where a caller asks for a person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calls.conversation import Role, Turn
from faults.dialogue.speech import Speech
from rubrics.language.patterns import Span

_WORDS_TO_PERSON = 3  # "speak to one of the senior managers"
_WORDS_TO_VERB = 4
_HEDGE_WORDS = 7
_LONGEST_CALL_OUT = 12  # words
_CALLING_OUT = "people people_links interjections denials_of_fact"


@dataclass(frozen=True, slots=True)
class Request:
    at: int  # its speech's place in the call
    turn: Turn
    is_plain: bool  # for a human being or a transfer, where "someone about my bill" may only open the call


def requests(said: Sequence[Speech]) -> list[Request]:
    """At most one a turn."""
    found: dict[int, Request] = {}
    for at, speech in enumerate(said):
        if speech.role is Role.CUSTOMER:
            for (start, end), is_plain in _wordings(speech):
                turn = speech.turn_at(start)
                if turn.index not in found and not _is_hedged(speech, start, end):
                    found[turn.index] = Request(at, turn, is_plain)
    return [found[index] for index in sorted(found)]


def _wordings(speech: Speech) -> Iterator[tuple[Span, bool]]:
    for start, end in speech.spans("people"):
        if span := _with_verb(speech, start, end) or _wanted(speech, start, end) or _called_out(speech, start, end):
            yield span, True
    yield from ((span, True) for span in speech.spans("transfer_requests"))
    for start, end in speech.spans("any_people"):
        if span := _with_verb(speech, start, end):
            yield span, False


def _with_verb(speech: Speech, start: int, end: int) -> Span | None:
    """As in "speak to a manager", or "mit einem Menschen sprechen"."""
    for first, last in speech.spans_ending("contact_verbs", start - _WORDS_TO_PERSON, start):
        if not speech.is_broken(last - 1, start + 1):
            return first, end
    for first, last in speech.spans_starting("contact_verbs_after", end, end + _WORDS_TO_VERB):
        if not speech.is_broken(end - 1, first + 1):
            return start, last
    return None


def _wanted(speech: Speech, start: int, end: int) -> Span | None:
    """As in "I want a human"."""
    for first, last in speech.spans_ending("wanting_verbs", start - _WORDS_TO_PERSON, start):
        if speech.is_only("people_links", last, start) and not speech.sentence_ends.any_within(last, start + 1):
            return first, end
    return None


def _called_out(speech: Speech, start: int, end: int) -> Span | None:
    """As in "Operator, please": a sentence with nothing else in it."""
    first, last = speech.sentence(start)
    return (start, end) if last - first <= _LONGEST_CALL_OUT and speech.is_only(_CALLING_OUT, first, last) else None


def _is_hedged(speech: Speech, start: int, end: int) -> bool:
    """Whether it is refused, reported or kept for later: "I don't need to speak to a manager"."""
    clause = speech.breaks.last_up_to(start, default=0)
    hedges = speech.spans_starting("request_hedges", max(clause, start - _HEDGE_WORDS), end - 1)
    # "I don't want a robot I want a human", written without its comma, starts afresh.
    return any(not speech.spans_starting("wanting_verbs", hedge_end + 1, start) for _, hedge_end in hedges)
