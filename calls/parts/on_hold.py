"""What is played to a caller who waits in the middle of a call: queue messages, adverts, another menu.

Words count only inside a wait: after a hold was announced or music began, and with more waiting to follow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from calls.conversation import Conversation, PartKind, Role, Seconds
from calls.parts.opening import WAIT
from calls.parts.sentences import Sentence, heard_between, pause
from rubrics.language import announces_hold, is_goodbye, tokens

_BREATH: Seconds = 2.0
_BESIDE: Seconds = 2.5  # music this near to words was interrupted by them
_FEWEST_WORDS = 7  # of an advert that no word gives away


@dataclass(frozen=True)
class Passage:
    """Sentences said in one go."""

    sentences: tuple[Sentence, ...]

    @property
    def first(self) -> Sentence:
        return self.sentences[0]

    @property
    def last(self) -> Sentence:
        return self.sentences[-1]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def has(self, *keys: str) -> bool:
        return any(sentence.has(*keys) for sentence in self.sentences)

    @property
    def is_personal(self) -> bool:
        return any(sentence.is_personal or sentence.takes_the_call for sentence in self.sentences)

    @property
    def asks_to_wait(self) -> bool:
        return self.has("queue_messages") or announces_hold(self.text, self.first.code)

    @property
    def ends_a_wait(self) -> bool:
        return self.has("back_from_hold") or any(sentence.greets for sentence in self.sentences)


def played_on_hold(conversation: Conversation, said: Sequence[Sentence]) -> Iterator[Sentence]:
    passages, waiting = list(_passages(said)), False
    for at, passage in enumerate(passages):
        may_play = passage.first.role is Role.AGENT or conversation.speaker_confidence is not None
        if may_play and at and _Wait(conversation, passages, at, waiting).plays_it():
            waiting = True
            yield from passage.sentences
        elif passage.first.role is Role.AGENT:
            waiting = passage.asks_to_wait


def _passages(said: Sequence[Sentence]) -> Iterator[Passage]:
    first = 0
    for at, (before, after) in enumerate(pairwise(said), 1):
        is_cut = before.turn is not after.turn or pause(before, after) >= _BREATH
        if is_cut or (before.is_queue_message and (after.greets or after.is_personal)):
            yield Passage(tuple(said[first:at]))
            first = at
    if said:
        yield Passage(tuple(said[first:]))


@dataclass
class _Wait:
    conversation: Conversation
    passages: Sequence[Passage]
    at: int
    announced: bool

    def __post_init__(self) -> None:
        self.passage, self.before = self.passages[self.at], self.passages[self.at - 1]
        self.later = self.passages[self.at + 1 : self.at + 8]

    def plays_it(self) -> bool:
        passage = self.passage
        after_music = self._music(passage.first.start, -_BESIDE)
        waited = self.announced or after_music
        if not (waited or pause(self.before.last, passage.first) >= WAIT) or passage.is_personal or self._is_answered():
            return False
        if passage.has("queue_messages") or (waited and passage.has("menu_choices", "advertisements")):
            return self._goes_on() and (passage.has("queue_messages") or not passage.has("back_from_hold"))
        if not waited or passage.has("back_from_hold", "hold_ends"):
            return False
        if after_music and self._music(passage.last.end, _BESIDE):
            return passage.asks_to_wait or self._is_long() or not self._caller_speaks_next()
        return self._is_long() and not passage.asks_to_wait and self._stands_alone() and self._agent_comes_back()

    def _music(self, moment: Seconds | None, reach: Seconds) -> bool:
        if moment is None:
            return False
        start, end = sorted((moment, moment + reach))
        return bool(heard_between(self.conversation, start, end, PartKind.MUSIC))

    def _is_long(self) -> bool:
        return len(tokens(self.passage.text, self.passage.first.code)) >= _FEWEST_WORDS

    def _caller_speaks_next(self) -> bool:
        if not self.later or self.later[0].first.role is self.passage.first.role:
            return False
        return pause(self.passage.last, self.later[0].first) < WAIT and not self.later[0].ends_a_wait

    def _is_answered(self) -> bool:
        """A caller may grumble at "all our agents are busy", but does not reply to an advert."""
        grumbles = self.passage.has("queue_messages") and not self.passage.last.asks
        return self._caller_speaks_next() and not grumbles

    def _goes_on(self) -> bool:
        """Whether the caller is still waiting after it."""
        passage = self.passage
        following = next((other for other in self.later if other.first.role is Role.AGENT), None)
        if following is None:
            return not is_goodbye(passage.text, passage.first.code) and passage.has("queue_messages")
        waits = pause(passage.last, self.later[0].first) >= WAIT
        return waits or following.ends_a_wait or following.has("queue_messages", "advertisements", "menu_choices")

    def _stands_alone(self) -> bool:
        if not self.later:
            return False
        return min(pause(self.before.last, self.passage.first), pause(self.passage.last, self.later[0].first)) >= WAIT

    def _agent_comes_back(self) -> bool:
        """ "Thanks for holding" shows that the agent was away until then."""
        for other in self.later:
            if other.first.role is not Role.AGENT:
                return False
            if other.has("back_from_hold", "queue_messages") or other.is_personal:
                return other.has("back_from_hold", "queue_messages")
        return False
