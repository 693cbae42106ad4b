"""Whether a silence was announced."""

from collections.abc import Sequence

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import Gap, timeline
from rubrics.language import announces_hold, is_acknowledgement

_TURNS_BACK = 8
_SAME_BREATH: Seconds = 1.5  # one speaker's turns this close together are read as one


def announcement(conversation: Conversation, gap: Gap, extra: Sequence[str] = ()) -> Turn | None:
    """The turn, of either side, that told the other to expect this pause. Acknowledgements may have followed it."""
    said: list[Turn] = []  # the last thing said that was more than an acknowledgement, which may be in pieces
    for turn in reversed(timeline(conversation)[max(0, gap.position - _TURNS_BACK) : gap.position]):
        if said and turn.role is said[0].role and (said[0].start or 0.0) - (turn.end or 0.0) > _SAME_BREATH:
            break
        if not said or turn.role is said[0].role:
            text = " ".join(item.text for item in (turn, *said))
            if announces_hold(text, conversation.language, extra, by_caller=turn.role is Role.CUSTOMER):
                return turn
            if said or not _beside_the_point(turn, gap, conversation.language):
                said.insert(0, turn)
        elif not _beside_the_point(turn, gap, conversation.language):
            break
    return None


def _beside_the_point(turn: Turn, gap: Gap, code: str) -> bool:
    talked_over = turn.role is not gap.before.role and (turn.start or 0.0) > (gap.before.start or 0.0)
    return talked_over or is_acknowledgement(turn.text, code)
