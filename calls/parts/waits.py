"""Holds, and every part of a call in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, Part, PartKind, Role, Seconds, Turn
from calls.holds import announcement
from calls.parts import live
from calls.timing import Gap, gaps, has_times, once_per_call, timeline

SHORTEST_SILENT_HOLD: Seconds = 8.0  # "let me check" and a shorter pause is only a slow answer


@dataclass(frozen=True, slots=True)
class Hold:
    gaps: tuple[Gap, ...]  # more than one where the caller spoke over the music
    announced_by: Turn | None

    @property
    def is_announced(self) -> bool:
        """By the agent, or by a recording."""
        played = (part.kind for gap in self.gaps for part in gap.parts)
        return self.announced_by is not None or any(kind in (PartKind.ANNOUNCEMENT, PartKind.MENU) for kind in played)


def holds(conversation: Conversation, extra: Sequence[str] = ()) -> Iterator[Hold]:
    """Where something is played to the caller, or the agent asked them to wait. `extra` are a rubric's own phrases."""
    conversation = live(conversation)
    turns = timeline(conversation)
    hold: Hold | None = None
    for gap in gaps(conversation) if has_times(conversation) else ():
        if not gap.is_wait and gap.seconds <= SHORTEST_SILENT_HOLD:
            continue
        said_since = turns[hold.gaps[-1].position : gap.position] if hold else ()
        if hold and gap.is_wait and all(turn.role is Role.CUSTOMER for turn in said_since):
            hold = Hold((*hold.gaps, gap), hold.announced_by)
            continue
        if hold:
            yield hold
        by = announcement(conversation, gap, extra)
        hold = Hold((gap,), by) if gap.is_wait or (by and by.role is Role.AGENT) else None
    if hold:
        yield hold


def hold_around(conversation: Conversation, gap: Gap, extra: Sequence[str] = ()) -> Hold | None:
    known, phrases = _holds_by_start(conversation), tuple(extra)
    if phrases not in known:
        known[phrases] = {one.start: hold for hold in holds(conversation, extra) for one in hold.gaps}
    return known[phrases].get(gap.start)


@once_per_call
def _holds_by_start(_conversation: Conversation) -> dict[tuple[str, ...], dict[Seconds, Hold]]:
    return {}


def all_parts(conversation: Conversation, extra: Sequence[str] = ()) -> list[Part]:
    """In the order of the call. A queue or a hold comes before what is heard in it."""
    held = [Part(PartKind.HOLD, hold.gaps[0].start, hold.gaps[-1].end) for hold in holds(conversation, extra)]

    def place(part: Part) -> tuple[float, float, bool]:
        turn = part.turn if part.turn is not None else part.after_turn
        if part.start is None and turn is not None and 0 <= turn < len(conversation.turns):
            return conversation.turns[turn].start or 0.0, turn + (part.turn is None) / 2, True
        return part.start or 0.0, -1, part.kind not in (PartKind.QUEUE, PartKind.HOLD)

    return sorted([*live(conversation).parts, *held], key=place)
