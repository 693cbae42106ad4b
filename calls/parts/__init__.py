"""The parts of a call that are not conversation: recordings, ringing, the queue, holds, keypad input and transfers.

Sounds are stored with a call. The rest is worked out here from those and the words, so it follows a reviewer's edits.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from calls.conversation import HEARD_KINDS, Conversation, Part, PartKind, Role, Seconds, Turn
from calls.parts.handovers import new_agents
from calls.parts.on_hold import played_on_hold
from calls.parts.opening import WAIT, Opening, opening
from calls.parts.sentences import Sentence, heard_between, sentences, without
from calls.timing import gaps, once_per_call, parts_between, spoken_turns
from rubrics.language import phrase_list, tokens

_CUES = "menu_choices queue_messages recording_notices advertisements transfers"
_SOUNDS_OF_WAITING = (PartKind.RINGING, PartKind.MUSIC)


@dataclass(frozen=True, slots=True)
class Division:
    live: Conversation
    recorded: tuple[Sentence, ...] = ()
    unanswered: bool = False  # the call ended in the queue


def live(conversation: Conversation) -> Conversation:
    """The call as people held it, which is what an agent is graded on.

    Recorded words are gone from its turns, which keep their indices, and stand among its `parts`. Its agents are
    numbered. It is the same object where there is nothing to tell apart.
    """
    return divide(conversation).live


def with_recordings_as_the_agents(conversation: Conversation) -> Conversation:
    """Told apart by voice, the business's own notice may have been given to the customer."""
    strays = {sentence.turn.index for sentence in divide(conversation).recorded if sentence.role is Role.CUSTOMER}
    if not strays or conversation.speaker_confidence is None:
        return conversation
    turns = (replace(turn, role=Role.AGENT) if turn.index in strays else turn for turn in conversation.turns)
    return replace(conversation, turns=tuple(turns))


@once_per_call
def divide(conversation: Conversation) -> Division:
    is_divided = conversation.picked_up is not None or any(part.kind not in HEARD_KINDS for part in conversation.parts)
    if is_divided or not _may_have_parts(conversation):
        return Division(conversation)
    said = [sentence for turn in spoken_turns(conversation) for sentence in sentences(turn, conversation.language)]
    start = opening(conversation, said)
    rest = said[said.index(start.answer) :] if start.answer else [] if start.recorded else said
    recorded = (*start.recorded, *played_on_hold(conversation, rest))
    arrivals = new_agents(conversation, said, set(recorded))
    picked_up = _pick_up(conversation, start, said)
    if not (recorded or arrivals or conversation.parts):
        return Division(conversation)
    parts = [*conversation.parts, *_announcements(recorded)]
    parts += [Part(PartKind.TRANSFER, one.start, one.start, turn=one.turn.index) for one in arrivals]
    parts += _queue(parts, start, said, picked_up)
    divided = replace(
        conversation,
        turns=_numbered(_less(conversation.turns, [*recorded, *_said_to_nobody(start, said)]), arrivals),
        voicings=tuple(one for one in conversation.voicings if not _is_a_sound(conversation, one.start, one.end)),
        parts=tuple(parts),
        picked_up=picked_up,
    )
    return Division(divided, recorded, unanswered=bool(start.recorded) and start.answer is None)


def _may_have_parts(conversation: Conversation) -> bool:
    """Most calls have none, and need not be read sentence by sentence."""
    turns, code = spoken_turns(conversation), conversation.language
    if conversation.parts or any(turn.speaker for turn in turns):
        return True
    cues = phrase_list(_CUES, code)
    if any(gap.seconds >= WAIT and gap.after and gap.after.role is gap.before.role for gap in gaps(conversation)):
        return True
    return any(cues.found_in(tokens(turn.text, code)) for turn in turns)


def _pick_up(conversation: Conversation, start: Opening, said: Sequence[Sentence]) -> Seconds | None:
    if conversation.timing_problem or not said:
        return None
    if start.recorded:
        return start.answer.start if start.answer else conversation.duration or said[-1].end
    # A caller may talk over ringing or music. Once it has stopped, the first to speak shows that the line is open.
    agent = next((sentence.start for sentence in said if sentence.role is Role.AGENT), None)
    waits = [part for kind in _SOUNDS_OF_WAITING for part in heard_between(conversation, 0.0, agent, kind)]
    if agent is None or not waits:
        return None
    stopped = max(part.end or 0.0 for part in waits)
    return min([agent, *(one.start for one in said if one.start is not None and one.start >= stopped)])


def _announcements(recorded: Sequence[Sentence]) -> Iterator[Part]:
    """One for each stretch of a turn."""
    for _, group in groupby(recorded, key=lambda sentence: sentence.turn.index):
        stretches: list[list[Sentence]] = []
        for sentence in group:
            if stretches and stretches[-1][-1].last == sentence.first and _same_kind(stretches[-1][-1], sentence):
                stretches[-1].append(sentence)
            else:
                stretches.append([sentence])
        for first, *more in stretches:
            is_menu = any(one.is_menu or one.has("menu_prompts", "keypad_requests") for one in (first, *more))
            kind = PartKind.MENU if is_menu else PartKind.ANNOUNCEMENT
            yield Part(kind, first.start, (first, *more)[-1].end, first.role, turn=first.turn.index)


def _same_kind(before: Sentence, after: Sentence) -> bool:
    return not (before.is_menu and after.is_queue_message)


def _queue(parts: Sequence[Part], start: Opening, said: Sequence[Sentence], picked_up: Seconds | None) -> list[Part]:
    """From the last choice in a menu, or else from the start, until the pick-up. A notice alone is no queue."""
    if picked_up is None:
        return []
    before = [part for part in parts if part.overlaps(0.0, picked_up)]
    began = max((part.end or 0.0 for part in before if part.kind in (PartKind.MENU, PartKind.KEYPAD)), default=0.0)
    if began and (choice := _spoken_choice(said, began, before)) and (choice.end or 0.0) < picked_up:
        began = choice.end or began
    waits = any(part.kind in _SOUNDS_OF_WAITING for part in before) or any(
        sentence.is_queue_message or sentence.has("holds") for sentence in start.recorded
    )
    return [Part(PartKind.QUEUE, began, picked_up)] if (waits or began) and began < picked_up else []


def _spoken_choice(said: Sequence[Sentence], menu_end: Seconds, parts: Sequence[Part]) -> Turn | None:
    """The caller's answer to a menu that ends in a question, if it comes before anything else is played."""
    asked = [one for one in said if (one.start or 0.0) < menu_end]
    if not asked or len(asked) == len(said) or asked[-1].is_menu:
        return None
    reply = said[len(asked)]
    played = any(menu_end <= (part.start or 0.0) < (reply.start or 0.0) for part in parts)
    return (
        reply.turn
        if reply.role is Role.CUSTOMER and not played and not reply.is_only("hellos presence_checks")
        else None
    )


def _said_to_nobody(start: Opening, said: Sequence[Sentence]) -> list[Sentence]:
    """ "Hello? Anybody there?" in the queue is no complaint about an agent."""
    waiting = said[: said.index(start.answer)] if start.answer else []
    return [one for one in waiting if one.is_only("hellos presence_checks")]


def _less(turns: Sequence[Turn], dropped: Sequence[Sentence]) -> list[Turn]:
    by_turn = defaultdict(list)
    for sentence in dropped:
        by_turn[sentence.turn.index].append(sentence)
    return [without(turn, by_turn[turn.index]) if turn.index in by_turn else turn for turn in turns]


def _numbered(turns: Sequence[Turn], arrivals: Sequence[Sentence]) -> tuple[Turn, ...]:
    """From 1 again, as a recording's voice may have had a number."""
    agents = [turn for turn in turns if turn.role is Role.AGENT and turn.text]
    labels = list(dict.fromkeys(turn.speaker for turn in agents if turn.speaker))
    changes = sorted(one.turn.index for one in arrivals)

    def number(turn: Turn) -> str:
        if len(labels) > 1:
            return turn.speaker and str(labels.index(turn.speaker) + 1)
        return str(1 + bisect_right(changes, turn.index)) if arrivals else ""

    numbers = {turn.index: number(turn) for turn in agents}
    return tuple(replace(turn, speaker=numbers.get(turn.index, turn.speaker)) for turn in turns)


def _is_a_sound(conversation: Conversation, start: Seconds, end: Seconds) -> bool:
    """Notes and tones can pass for a voice."""
    return bool(parts_between(conversation, (start + end) / 2, (start + end) / 2))
