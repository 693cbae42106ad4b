"""Who cut in on whom, and which of the agent's turns were answers."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import backchannels, gaps, span, spoken_turns
from rubrics.language import is_acknowledgement, is_goodbye, tokens, word_set

_HANDOVER: Seconds = 0.25  # starting this little before a finished sentence ends is ordinary turn-taking
_AT_ONCE: Seconds = 0.3
_SLOW: Seconds = 2.0
_CUT_MARKS = ("-", "–", "—", "…", "..", ",", "،")
_SENTENCE_ENDS = (".", "!", "?", "؟")


@dataclass(frozen=True, slots=True)
class Interruption:
    turn: Turn
    cut_short: bool  # the caller left a sentence unfinished, so this turn is no answer to it


def interruptions(conversation: Conversation) -> Iterator[Interruption]:
    """A turn can be interrupted only once."""
    listening = backchannels(conversation)
    turns = [turn for turn in spoken_turns(conversation) if turn.index not in listening]
    closed = [turn.text.rstrip().endswith(_SENTENCE_ENDS) for turn in turns if turn.role is Role.CUSTOMER]
    is_punctuated = 2 * sum(closed) >= len(closed)
    speaking: dict[Role, Turn] = {}
    for turn in turns:
        other = speaking.get(turn.role.other)
        if other and (found := _cuts_in(turn, other, conversation.language, is_punctuated=is_punctuated)):
            yield found
            del speaking[other.role]
        speaking[turn.role] = turn


def latencies(conversation: Conversation) -> list[Seconds]:
    """The wait for each answer. Where the agent takes seconds over one, what it says early answers something older."""
    cut_in = {found.turn.index for found in interruptions(conversation) if found.cut_short}
    waits = [
        gap.seconds
        for gap in gaps(conversation)
        if gap.is_response and not (gap.seconds <= _AT_ONCE and gap.after and gap.after.index in cut_in)
    ]
    usual = [wait for wait in waits if wait > _AT_ONCE]
    return [wait for wait in waits if wait] if len(usual) >= 2 and statistics.median(usual) >= _SLOW else waits


def _cuts_in(turn: Turn, other: Turn, code: str, *, is_punctuated: bool) -> Interruption | None:
    start, (other_start, other_end) = turn.start or 0.0, span(other) or (0.0, 0.0)
    overlap = round(other_end - start, 3) if other_start < start else -math.inf
    marked = other.interrupted and turn.index == other.index + 1
    cut_short = turn.role is Role.AGENT and (marked or _stops_short(other, overlap, code, is_punctuated=is_punctuated))
    if not (cut_short or marked or overlap > _HANDOVER):
        return None
    return None if is_acknowledgement(turn.text, code) or is_goodbye(turn.text, code) else Interruption(turn, cut_short)


def _stops_short(caller: Turn, overlap: Seconds, code: str, *, is_punctuated: bool) -> bool:
    if overlap < -_AT_ONCE or is_acknowledgement(caller.text, code):
        return False
    text, said = caller.text.rstrip(), tokens(caller.text, code)
    if text.endswith(_CUT_MARKS):
        return True
    dangles = bool(said) and said[-1] in word_set("unfinished_endings", code)
    return overlap >= 0 and not text.endswith(_SENTENCE_ENDS) and (dangles or (is_punctuated and overlap > 0))
