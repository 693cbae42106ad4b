"""A later speech of the agent's, and what in it sounds like the opening of a call."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from calls.conversation import Turn
from faults.detectors.context_loss.names import names
from faults.dialogue.speech import Speech
from faults.findings import Evidence, quote
from rubrics.language import find_phrase
from rubrics.spec import Detection

_ECHOED_WORDS = 4
_OPENING_CUES = ("greetings", "welcomes", "introductions", "thanks_for_calling", "help_offers")
_SUBSTANCE_TERMS = 3
_GREETING_WORDS = 12  # from "hello" to the name


@dataclass
class Progress:
    """How far the call has come."""

    opening: list[Speech] = field(default_factory=list)  # the first speeches of the agent who is on the line
    substance: int = 0  # how much the customer has said since
    clock: float = 0.0  # estimated from the words, for a transcript without times
    handover_until: int = -1  # up to this speech, a new agent is expected
    last_greeting: int = -1

    @property
    def has_substance(self) -> bool:
        return self.substance >= _SUBSTANCE_TERMS


@dataclass
class Restart:
    """Each cue is a list of the words at which it starts."""

    said: Sequence[Speech]
    at: int
    progress: Progress
    settings: Detection

    def __post_init__(self) -> None:
        self.speech, self.reply = self.said[self.at], self.said[self.at - 1]
        self.hello, self.thanks, self.offer = map(self._starts, ("greetings", "thanks_for_calling", "help_offers"))
        self.name = self._self_introductions()
        self.echo = self._echo()
        self.script = self._starts("welcomes") + self.echo

    @cached_property
    def own(self) -> list[Turn]:
        """The turns that say one of the rubric's greeting phrases."""
        turns = self.speech.turns
        return [
            turns[match.first]
            for phrase in self.settings.greeting_phrases
            for match in find_phrase(phrase, [turn.text for turn in turns], self.speech.code)
        ]

    @property
    def rule(self) -> str:
        """Its strongest cue; empty if it has none."""
        cues = {
            "rubric_greeting": self.own,
            "self_introduction": self.name,
            "opening_line": self.script,
            "thanks_for_calling": self.thanks,
            "offer_of_help": self.offer,
        }
        return next((rule for rule, found in cues.items() if found), "")

    @property
    def first_word(self) -> int:
        return min(self.name + self.script + self.offer + self.thanks, default=0)

    @cached_property
    def turns(self) -> list[Turn]:
        cued = map(self.speech.turn_at, self.name + self.script + self.thanks + self.offer)
        turns = {turn.index: turn for turn in (*self.own, *cued)}
        return [turns[index] for index in sorted(turns)]

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(map(quote, self.turns))

    def _starts(self, key: str) -> list[int]:
        return [start for start, _ in self.speech.spans(key)]

    def _self_introductions(self) -> list[int]:
        opening, greets = self.progress.opening, bool(self.hello or self.thanks)
        known = {name for first in filter(_is_opening_line, opening) for name in names(first)}
        greeted = self.hello[:1] + self.thanks[:1]
        named = [
            at
            for name, at in names(self.speech).items()
            if name in known or any(abs(at - start) <= _GREETING_WORDS for start in greeted)
        ]
        was_introduced = greets or known or any(first.has("introductions") for first in opening)
        return named + (self._starts("introductions") if was_introduced else [])

    def _echo(self) -> list[int]:
        """Where the speech, or a piece of it, begins as the call did: "Oak Dental, good morning"."""
        first, said = self.progress.opening[0], self.speech.words
        words = first.words[:_ECHOED_WORDS]
        if len(words) < _ECHOED_WORDS or not _is_opening_line(first) or first.starts_with("help_offers"):
            return []
        if first.starts_with("thanks_for_calling") and len(first.words) <= _ECHOED_WORDS:
            return []
        return [at for at, word in enumerate(said) if word == words[0] and said[at : at + _ECHOED_WORDS] == words]


def _is_opening_line(speech: Speech) -> bool:
    return speech.has(*_OPENING_CUES) or (speech.turns[0].index <= 1 and bool(names(speech)))
