"""Who cut in on whom."""

from collections.abc import Iterator
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import backchannels, span, spoken_turns
from rubrics.language import is_acknowledgement, is_goodbye, tokens, word_set

_HANDOVER: Seconds = 0.25  # starting this little before a finished sentence ends is ordinary turn-taking
_AT_ONCE: Seconds = 0.3
_CUT_MARKS = ("-", "–", "—", "…", "..", ",", "،")
_SENTENCE_ENDS = (".", "?", "!", "؟")


@dataclass(frozen=True, slots=True)
class Interruption:
    turn: Turn
    of: Turn
    cut_short: bool  # the other side left its sentence unfinished, so this turn is no answer to it


def interruptions(conversation: Conversation) -> Iterator[Interruption]:
    """A turn can be interrupted only once."""
    listening, code = backchannels(conversation), conversation.language
    turns = [turn for turn in spoken_turns(conversation) if turn.index not in listening]
    punctuated = _is_punctuated([turn for turn in turns if turn.role is Role.CUSTOMER])
    speaking: dict[Role, Turn] = {}
    for turn in turns:
        other = speaking.get(turn.role.other)
        if other and (found := _cuts_in(turn, other, code, punctuated=punctuated)):
            yield found
            del speaking[other.role]
        speaking[turn.role] = turn


def _is_punctuated(turns: list[Turn]) -> bool:
    return sum(turn.text.rstrip().endswith(_SENTENCE_ENDS) for turn in turns) * 2 >= len(turns)


def _cuts_in(turn: Turn, other: Turn, code: str, *, punctuated: bool) -> Interruption | None:
    start, (other_start, other_end) = turn.start or 0.0, span(other) or (0.0, 0.0)
    overlap = round(other_end - start, 3) if other_start < start else None
    marked = other.interrupted and turn.index == other.index + 1
    cut_short = turn.role is Role.AGENT and (marked or _stops_short(other, overlap, code, punctuated=punctuated))
    if not (cut_short or marked or (overlap is not None and overlap > _HANDOVER)):
        return None
    is_courtesy = is_acknowledgement(turn.text, code) or is_goodbye(turn.text, code)
    return None if is_courtesy else Interruption(turn, other, cut_short)


def _stops_short(caller: Turn, overlap: Seconds | None, code: str, *, punctuated: bool) -> bool:
    if overlap is None or overlap < -_AT_ONCE or is_acknowledgement(caller.text, code):
        return False
    text, said = caller.text.rstrip(), tokens(caller.text, code)
    if text.endswith(_CUT_MARKS):
        return True
    dangles = bool(said) and said[-1] in word_set("unfinished_endings", code)
    return not text.endswith(_SENTENCE_ENDS) and (dangles or (punctuated and overlap > 0))
