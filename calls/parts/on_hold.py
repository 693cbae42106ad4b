"""What is played to a caller who waits in the middle of a call: queue messages, adverts, another menu.

Words count only inside a wait: after a hold was announced or music began, and with more waiting to follow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from calls.conversation import Conversation, PartKind, Role, Seconds
from calls.parts.opening import WAIT
from calls.parts.sentences import Sentence, heard_between, pause
from rubrics.language import announces_hold, is_goodbye, phrase_list, tokens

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
    def reacts(self) -> bool:
        """Whether it begins with "okay" or "right", as no recording does."""
        said = tokens(self.first.text, self.first.code)
        return phrase_list("backchannels", self.first.code).end(said) > 0 and not self.has("back_from_hold")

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
        if passage.has("queue_messages"):
            return self._goes_on()
        if not waited or passage.reacts:
            return False
        in_music = after_music and self._music(passage.last.end, _BESIDE)
        if passage.has("back_from_hold"):
            is_routine = passage.has("company_voice") or all(one.is_only("back_from_hold") for one in passage.sentences)
            return is_routine and not passage.asks_to_wait and (in_music or self._is_between_waits())
        if self._is_a_menu() or passage.has("advertisements"):
            return in_music or (self._agent_speaks_next() and self._goes_on()) or self._keys_follow()
        if passage.asks_to_wait or passage.has("hold_ends"):  # "just another minute" may well be the agent
            return False
        return in_music or (self._is_long() and self._is_between_waits())

    def _is_a_menu(self) -> bool:
        """An agent may tell a caller to press one key."""
        passage, code = self.passage, self.passage.first.code
        choices = sum(1 for _ in phrase_list("menu_choices", code).spans(tokens(passage.text, code)))
        return passage.has("menu_choices") and (choices > 1 or passage.ends_a_wait)

    def _keys_follow(self) -> bool:
        until = self.later[0].first.start if self.later else self.conversation.duration
        return bool(heard_between(self.conversation, self.passage.first.start, until, PartKind.KEYPAD))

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

    def _agent_speaks_next(self) -> bool:
        following = self.later[0] if self.later else None
        return bool(following and following.first.role is Role.AGENT and not following.has("presence_checks"))

    def _is_between_waits(self) -> bool:
        """Nobody replies, and a later "thanks for holding" shows that the agent was away until then."""
        if not self.later:
            return False
        if min(pause(self.before.last, self.passage.first), pause(self.passage.last, self.later[0].first)) < WAIT:
            return False
        returns = ("back_from_hold", "queue_messages", *(["hold_ends"] if self.passage.has("company_voice") else []))
        for other in self.later:
            if other.first.role is not Role.AGENT or other.has(*returns) or other.is_personal or other.reacts:
                return other.first.role is Role.AGENT and other.has(*returns)
        return False
