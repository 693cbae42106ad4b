"""Who cut in on whom."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import backchannels, gaps, span, spoken_turns
from rubrics.language import is_acknowledgement, is_goodbye, tokens, word_set

_HANDOVER: Seconds = 0.25  # starting this little before a finished sentence ends is ordinary turn-taking
_AT_ONCE: Seconds = 0.3
_SLOW: Seconds = 2.0
_CUT_MARKS = ("-", "–", "—", "…", "..", ",", "،")
_QUESTION_ENDS = ("?", "؟")
_SENTENCE_ENDS = (".", "!", *_QUESTION_ENDS)


@dataclass(frozen=True, slots=True)
class Interruption:
    turn: Turn
    of: Turn
    cut_short: bool  # the other side left its sentence unfinished, so this turn is no answer to it


@dataclass(frozen=True, slots=True)
class _Habits:
    """What is usual on this call, against which one handover is judged."""

    code: str
    is_punctuated: bool  # the caller's sentences have their marks
    is_slow: bool  # the agent takes seconds over an answer, so what it says at once answers something earlier


def interruptions(conversation: Conversation) -> Iterator[Interruption]:
    """A turn can be interrupted only once."""
    listening = backchannels(conversation)
    turns = [turn for turn in spoken_turns(conversation) if turn.index not in listening]
    habits = _habits(conversation, [turn.text.rstrip() for turn in turns if turn.role is Role.CUSTOMER])
    speaking: dict[Role, Turn] = {}
    for turn in turns:
        other = speaking.get(turn.role.other)
        if other and (found := _cuts_in(turn, other, habits)):
            yield found
            del speaking[other.role]
        speaking[turn.role] = turn


def _habits(conversation: Conversation, callers: Sequence[str]) -> _Habits:
    waits = [gap.seconds for gap in gaps(conversation) if gap.is_response and gap.seconds > _AT_ONCE]
    return _Habits(
        conversation.language,
        is_punctuated=sum(text.endswith(_SENTENCE_ENDS) for text in callers) * 2 >= len(callers),
        is_slow=len(waits) >= 2 and statistics.median(waits) >= _SLOW,
    )


def _cuts_in(turn: Turn, other: Turn, habits: _Habits) -> Interruption | None:
    start, (other_start, other_end) = turn.start or 0.0, span(other) or (0.0, 0.0)
    overlap = round(other_end - start, 3) if other_start < start else -math.inf
    marked = other.interrupted and turn.index == other.index + 1
    cut_short = turn.role is Role.AGENT and (marked or _stops_short(other, overlap, habits))
    if not (cut_short or marked or overlap > _HANDOVER):
        return None
    is_courtesy = is_acknowledgement(turn.text, habits.code) or is_goodbye(turn.text, habits.code)
    return None if is_courtesy else Interruption(turn, other, cut_short)


def _stops_short(caller: Turn, overlap: Seconds, habits: _Habits) -> bool:
    """A recogniser often closes a broken sentence with a full stop, so its marks cannot be the only sign."""
    if overlap < -_AT_ONCE or is_acknowledgement(caller.text, habits.code):
        return False
    text, said = caller.text.rstrip(), tokens(caller.text, habits.code)
    if text.endswith(_CUT_MARKS) or (overlap > 0 and habits.is_slow and not text.endswith(_QUESTION_ENDS)):
        return True
    dangles = bool(said) and said[-1] in word_set("unfinished_endings", habits.code)
    return overlap >= 0 and not text.endswith(_SENTENCE_ENDS) and (dangles or (habits.is_punctuated and overlap > 0))
