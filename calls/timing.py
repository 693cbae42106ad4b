"""Who had the floor when: runs of one speaker's turns, and the silences between them."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from itertools import accumulate, groupby, pairwise
from typing import TypeVar

from calls.conversation import Conversation, Part, PartKind, Role, Seconds, Turn, Voicing
from rubrics.language import is_backchannel, is_question, is_speech, phrase_list, tokens

T = TypeVar("T")

PROMPTLY: Seconds = 1.5  # a listener's word, and the speaker's going on, come within this
_PAUSE_IN_A_TURN: Seconds = 3.0
_PLAYED = (PartKind.ANNOUNCEMENT, PartKind.MENU, PartKind.MUSIC, PartKind.RINGING)


@dataclass(frozen=True, slots=True)
class Run:
    """What one side said before the other took the floor."""

    role: Role
    turns: tuple[Turn, ...]

    @property
    def text(self) -> str:
        return " ".join(turn.text for turn in self.turns)

    @property
    def start(self) -> Seconds | None:
        return self.turns[0].start

    @property
    def end(self) -> Seconds | None:
        return self.turns[-1].end


@dataclass(frozen=True, slots=True)
class Gap:
    """A stretch in which nobody speaks. It is empty where the agent answered before the customer had finished."""

    start: Seconds
    end: Seconds
    before: Turn  # the turn that last had the floor
    after: Turn | None  # None if no more words were said
    position: int  # how much of the `timeline` comes before it
    is_response: bool  # the customer had spoken, and it is the agent who ends it
    parts: tuple[Part, ...] = ()  # what was played in it, and keys that were pressed at an unknown time in it

    @property
    def is_wait(self) -> bool:
        """Whether something was played to the caller, so that nobody was on the line to answer."""
        return any(part.kind in _PLAYED for part in self.parts)

    @property
    def seconds(self) -> Seconds:
        # Rounded here, once: in floating point, 16.1 - 8.1 is more than 8.
        return round(self.end - self.start, 3)


def once_per_call(work: Callable[[Conversation], T]) -> Callable[[Conversation], T]:
    """Keeps the latest result, which every detector asks for in turn. Hashing a call would cost more than the work."""
    latest: tuple[Conversation, T] | None = None

    @wraps(work)
    def remembering(conversation: Conversation) -> T:
        nonlocal latest
        kept = latest
        if kept is None or kept[0] is not conversation:
            kept = latest = (conversation, work(conversation))
        return kept[1]

    return remembering


def span(turn: Turn) -> tuple[Seconds, Seconds] | None:
    """A turn's start and end, if both are known. A sentence that takes no time has only a timestamp."""
    if turn.start is None or turn.end is None or turn.end < turn.start:
        return None
    return None if turn.end == turn.start and len(turn.text.split()) > 2 else (turn.start, turn.end)


@once_per_call
def spoken_turns(conversation: Conversation) -> tuple[Turn, ...]:
    """The turns that hold speech, so not "[cough]", in time order where every one has a start."""
    turns = [turn for turn in conversation.turns if is_speech(turn.text, conversation.language)]
    if all(turn.start is not None for turn in turns):
        turns.sort(key=lambda turn: turn.start or 0.0)
    return tuple(turns)


@once_per_call
def backchannels(conversation: Conversation) -> frozenset[int]:
    """The indices of the turns in which the listener only shows that they are listening."""
    turns, found = spoken_turns(conversation), set()
    floor: Turn | None = None
    for at, turn in enumerate(turns):
        if (
            floor
            and floor.role is not turn.role
            and _listens(turn, floor, turns[at + 1 : at + 4], conversation.language)
        ):
            found.add(turn.index)
        elif not (floor and _inside(turn, floor)):
            floor = turn
    return frozenset(found)


def _inside(turn: Turn, other: Turn, margin: Seconds = 0.0) -> bool:
    return turn.end is not None and other.end is not None and turn.end + margin < other.end


def _listens(turn: Turn, floor: Turn, following: Sequence[Turn], code: str) -> bool:
    if not is_backchannel(turn.text, code):
        return False
    if _inside(turn, floor, margin=PROMPTLY):
        return True
    if is_question(floor.text, code):
        return False  # "yes" is its answer
    if turn.start is not None and floor.end is not None and turn.start < floor.end:
        return True
    return _speaker_goes_on(turn, floor, following, code)


def _speaker_goes_on(turn: Turn, floor: Turn, following: Sequence[Turn], code: str) -> bool:
    """Whether the word fell into a short pause, after which the one who had the floor went on."""
    resumed = next((item for item in following if item.role is floor.role or not is_backchannel(item.text, code)), None)
    if not resumed or resumed.role is not floor.role or not _follows_promptly(floor, turn):
        return False
    murmur = phrase_list("murmurs", code).covers(tokens(turn.text, code))
    finished = floor.text.rstrip().endswith((".", "!")) and not floor.text.rstrip().endswith("..")
    return murmur or (not finished and _follows_promptly(turn, resumed))


def _follows_promptly(first: Turn, second: Turn) -> bool:
    return first.end is None or second.start is None or second.start - first.end <= PROMPTLY


@once_per_call
def runs(conversation: Conversation) -> tuple[Run, ...]:
    """Each side's consecutive turns, in order. The listener's backchannels break no run and belong to none."""
    backchannel_turns = backchannels(conversation)
    turns = (turn for turn in spoken_turns(conversation) if turn.index not in backchannel_turns)
    return tuple(Run(role, tuple(group)) for role, group in groupby(turns, key=lambda turn: turn.role))


@once_per_call
def timeline(conversation: Conversation) -> tuple[Turn, ...]:
    """The spoken turns, each cut where its words' times show a long pause inside it."""
    pieces = [piece for turn in spoken_turns(conversation) for piece in _pieces(turn)]
    if all(piece.start is not None for piece in pieces):
        pieces.sort(key=lambda piece: piece.start or 0.0)
    return tuple(pieces)


def _pieces(turn: Turn) -> Iterator[Turn]:
    first, start = 0, turn.start
    # Words that no longer add up to the text, as after a correction, say nothing sure about its pauses.
    if turn.words and len(turn.words) >= len(turn.text.split()):
        for at, (word, following) in enumerate(pairwise(turn.words), 1):
            if word.end is not None and following.start is not None and following.start - word.end > _PAUSE_IN_A_TURN:
                yield _piece(turn, first, at, start, word.end)
                first, start = at, following.start
    yield _piece(turn, first, len(turn.words), start, turn.end) if first else turn


def _piece(turn: Turn, first: int, last: int, start: Seconds | None, end: Seconds | None) -> Turn:
    words = turn.words[first:last]
    return replace(turn, text=" ".join(word.text.strip() for word in words), start=start, end=end, words=words)


@once_per_call
def gaps(conversation: Conversation) -> tuple[Gap, ...]:
    """Every silence that can be measured, from the first word or the pick-up to the closing of the line.

    Recorded words end none if the call is given as `calls.parts.live` has it.
    """
    pieces, backchannel_turns = timeline(conversation), backchannels(conversation)
    keyed = [
        _Keying(part.role or Role.CUSTOMER, part.start, part.end)
        for part in conversation.parts
        if part.kind is PartKind.KEYPAD and part.start is not None and part.end is not None
    ]
    voicings = sorted([*conversation.voicings, *keyed], key=lambda voicing: voicing.start, reverse=True)
    floor = _Floor(conversation.language)
    for position, piece in enumerate(pieces):
        while voicings and piece.start is not None and voicings[-1].start < piece.start:
            floor.voice(voicings.pop(), piece, position)
        floor.speak(piece, position, is_backchannel=piece.index in backchannel_turns)
    for voicing in reversed(voicings):
        floor.voice(voicing, None, len(pieces))
    if conversation.duration is not None:
        floor.end_silence(conversation.duration, None, len(pieces), is_response=False)
    found = (gap for gap in floor.gaps if conversation.picked_up is None or gap.end > conversation.picked_up)
    untimed = [part for part in conversation.parts if part.start is None or part.end is None]
    return tuple(_with_parts(gap, [*untimed, *parts_between(conversation, gap.start, gap.end)]) for gap in found)


def parts_between(conversation: Conversation, start: Seconds, end: Seconds) -> list[Part]:
    """Those that overlap a stretch of the call."""
    parts, reached = _timed_parts(conversation)
    near = parts[bisect_left(reached, start) : bisect_left(parts, end, key=lambda part: part.start or 0.0)]
    return [part for part in near if part.overlaps(start, end)]


@once_per_call
def _timed_parts(conversation: Conversation) -> tuple[list[Part], list[Seconds]]:
    """By their starts, and the latest end up to each."""
    parts = sorted((part for part in conversation.parts if part.end is not None), key=lambda part: part.start or 0.0)
    return parts, list(accumulate((part.end or 0.0 for part in parts), max))


def _with_parts(gap: Gap, parts: Sequence[Part]) -> Gap:
    def is_inside(part: Part) -> bool:
        if part.start is None or part.end is None:
            place = part.after_turn
            return place is not None and gap.before.index <= place and (not gap.after or place < gap.after.index)
        shared = min(part.end, gap.end) - max(part.start, gap.start)
        return part.kind in _PLAYED and shared >= min(_PAUSE_IN_A_TURN, part.end - part.start - 0.5) and shared > 0

    inside = tuple(filter(is_inside, parts))
    return replace(gap, parts=inside, is_response=False) if inside else gap


@dataclass(frozen=True, slots=True)
class _Keying(Voicing):
    """Keypad input, which ends a silence as a word does."""


class _Floor:
    """Follows a call from sound to sound and notes the gaps."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.gaps: list[Gap] = []
        self.holder: Turn | None = None
        self.clock: Seconds = 0.0  # when all that has been heard so far ends
        self.known = False  # whether the clock can be trusted: not after a turn without times
        self.agent_owes_reply = False

    def end_silence(self, end: Seconds, after: Turn | None, position: int, *, is_response: bool) -> None:
        if self.holder and self.known and (end > self.clock or is_response):
            self.gaps.append(Gap(self.clock, max(end, self.clock), self.holder, after, position, is_response))

    def speak(self, turn: Turn, position: int, *, is_backchannel: bool) -> None:
        times = span(turn)
        talked_over = self.holder is not None and self.known and _inside(turn, self.holder) and times is not None
        takes_floor = not (is_backchannel or talked_over)
        if turn.start is not None:
            replies = takes_floor and self.agent_owes_reply and turn.role is Role.AGENT
            self.end_silence(turn.start, turn, position, is_response=replies)
        if takes_floor:
            self.holder, self.agent_owes_reply = turn, turn.role is Role.CUSTOMER
        if times:
            self.clock, self.known = max(self.clock, times[1]), True
        else:
            self.known = False

    def voice(self, voicing: Voicing, next_turn: Turn | None, position: int) -> None:
        """A word that the recogniser dropped still ends a silence, and may be the reply that was waited for."""
        if self.holder and voicing.start >= self.clock:
            by_agent = (voicing.role or (next_turn and next_turn.role)) is Role.AGENT
            self.end_silence(voicing.start, next_turn, position, is_response=self.agent_owes_reply and by_agent)
            asked = isinstance(voicing, _Keying) or is_question(self.holder.text, self.language)
            answers = voicing.role is Role.CUSTOMER and asked
            self.agent_owes_reply = not by_agent and (self.agent_owes_reply or answers)
        self.clock = max(self.clock, voicing.end)


def missing_times(conversation: Conversation) -> str:
    """Why some or all of the call's gaps cannot be measured; empty if all can."""
    turns = spoken_turns(conversation)
    untimed = sum(span(turn) is None for turn in turns)
    if conversation.timing_problem or not untimed:
        return conversation.timing_problem
    if untimed < len(turns):
        return f"{untimed} of {len(turns)} turns lack a start or an end time, so the gaps beside them were not measured"
    return "the turns have no end times" if any(turn.start for turn in turns) else "the transcript has no times"


def has_times(conversation: Conversation) -> bool:
    """Whether any of the call can be measured."""
    return not conversation.timing_problem and any(map(span, spoken_turns(conversation)))
