"""A customer's correction, as the value that was wrong and the value that is right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.positions import terms_near
from faults.dialogue.speech import Speech
from faults.dialogue.terms import GRAMMAR, Term

CUE_REACH = 8  # words between "I said" and the value
SHORT_WORDS = 20
SOUNDS_ALIKE = 60
_NAME_TERMS = 3


@dataclass(frozen=True)
class Correction:
    rule: str  # the form that it takes
    new: Sequence[Term]  # in the customer's speech
    old: Sequence[Term]  # candidates, where the customer did not name it
    is_firm: bool  # if not, it may be a plain answer, and only carrying on with the old value shows a miss
    is_guess: bool = False  # nothing singles out the old value among the agent's words


def is_brief(talk: Exchange, terms: Sequence[Term]) -> bool:
    """Few enough words for a name or a thing. Spelling it out adds none."""
    words = [term for term in terms if len(term.name) > 1]
    names = {term.name for term in words if not talk.speech.has_within("spelling_words", term.start, term.start + 1)}
    return bool(words) and len(names) <= _NAME_TERMS


def anchored(talk: Exchange, news: list[Term], olds: list[Term]) -> list[Term]:
    """Those that stand beside the same word as a new one: "two tickets" and "three tickets", "from Rome"."""
    ours = {side for new in news for side in _neighbours(new, talk.speech)}
    return [old for old in olds if not ours.isdisjoint(_neighbours(old, talk.heard))]


def _neighbours(term: Term, speech: Speech) -> Iterator[tuple[bool, str]]:
    for other in terms_near(speech.terms, term.start, term.end):
        beside = term.start == other.end or term.end == other.start
        if not beside or speech.is_broken(min(term.start, other.start), max(term.end, other.end)):
            continue
        if other.kind != GRAMMAR or (other.end == term.start and speech.starts_with("directions", other.start)):
            yield other.start < term.start, other.name
