"""The questions in a speech, found by their marks or, where the recogniser wrote none, by their words."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache

from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, Term
from rubrics.language import lexicon

_OPENING_WORDS = 6  # "how many nights would you like" opens once, not twice


class Mood(Enum):
    STATEMENT = auto()
    REQUEST = auto()  # asks for a piece of information
    YES_NO = auto()
    ECHO = auto()  # a question by its mark alone: "Tuesday at three?"


@dataclass
class Clause:
    start: int
    end: int
    mood: Mood
    terms: list[Term] = field(default_factory=list)

    @cached_property
    def content(self) -> list[Term]:
        return [term for term in self.terms if term.has_content]


@lru_cache(maxsize=256)
def clauses(speech: Speech) -> list[Clause]:
    found: list[Clause] = []
    for clause in _with_terms(_cut(speech), speech):
        if found and _completes(clause, found[-1], speech):
            before = found.pop()
            clause = Clause(before.start, clause.end, clause.mood, before.terms + clause.terms)
        if clause.mood is Mood.STATEMENT and clause.end in speech.question_ends:
            clause.mood = Mood.ECHO
        found.append(clause)
    return found


def clause_at(speech: Speech, at: int) -> Clause:
    """The clause that holds this word."""
    found = clauses(speech)
    return found[bisect_right(found, at, key=lambda clause: clause.start) - 1]


def _completes(clause: Clause, before: Clause, speech: Speech) -> bool:
    """ "Your postcode, what is it?": a question with no subject of its own takes the words before it."""
    if clause.mood is not Mood.REQUEST or before.mood is not Mood.STATEMENT or clause.start in speech.sentence_ends:
        return False
    bare = all(term.kind == ASPECT for term in clause.content) and clause.start not in speech.breaks
    trails = not clause.content or (bare and clause.end in speech.question_ends and clause.end - clause.start <= 2)
    return trails and bool(before.content)


def _with_terms(found: Iterator[Clause], speech: Speech) -> Iterator[Clause]:
    at = 0
    for clause in found:
        while at < len(speech.terms) and speech.terms[at].start < clause.end:
            clause.terms.append(speech.terms[at])
            at += 1
        yield clause


def _cut(speech: Speech) -> Iterator[Clause]:
    verb_last = "verb_endings" in lexicon(speech.code)
    openers = _openers(speech)
    stops = _stops(speech, openers)
    start, mood = 0, Mood.STATEMENT
    for at in sorted({*openers, *stops, len(speech.words)}):
        cuts = at in stops or at not in openers or (not verb_last and _opens_anew(speech, start, at, mood))
        if cuts and at > start:
            yield Clause(start, at, mood)
            start, mood = at, Mood.STATEMENT
        if at in openers and (mood is Mood.STATEMENT or (verb_last and mood is Mood.YES_NO)):
            mood = openers[at]


def _openers(speech: Speech) -> dict[int, Mood]:
    """Where words stand that open a question, and of which mood."""
    openers = {start: Mood.YES_NO for start, end in speech.spans("yes_no_questions") if _may_ask(speech, start, end)}
    openers |= {start: Mood.REQUEST for start, _ in speech.spans("requests")}
    return dict.fromkeys(_opening_clauses(speech), Mood.YES_NO) | openers


def _opens_anew(speech: Speech, start: int, at: int, mood: Mood) -> bool:
    """Whether a question's opening words begin a clause, where the one before began at `start`."""
    if at - start >= _OPENING_WORDS and (at in speech.breaks or not speech.sentence_ends):
        return True
    # "Which class of room do you prefer?" has begun before the words that are known to open a question.
    begun = at - start < _OPENING_WORDS - 1 and not speech.is_broken(start, at + 1)
    return mood is Mood.STATEMENT and not (begun and speech.sentence(at)[1] in speech.question_ends)


def _may_ask(speech: Speech, at: int, until: int) -> bool:
    """A recogniser may end a question with a full stop, but then "is the" opens it: not "your birthday is the…"."""
    start, end = speech.sentence(at)
    if until > end and end in speech.sentence_ends:
        return False  # "You do. You are…"
    return end not in speech.sentence_ends or end in speech.question_ends or at == start or at in speech.breaks


def _opening_clauses(speech: Speech) -> Iterator[int]:
    """Words such as "any", which ask only where they come first."""
    for start, _ in speech.spans("openings_of_questions"):
        if speech.skip("interjections backchannels", speech.sentence(start)[0]) == start:
            yield start


def _stops(speech: Speech, openers: dict[int, Mood]) -> set[int]:
    """Where a clause ends. Short of a full stop, that matters only in a speech that asks something."""
    stops = speech.sentence_ends | speech.resumptions
    if not (openers or speech.question_ends):
        return stops
    stops |= {start for start, _ in speech.spans("purposes")}
    for start, end in speech.spans("statement_starts"):
        if not speech.sentence_ends or start in speech.breaks:
            stops |= {start, end} if speech.is_only("interjections backchannels", start, end) else {start}
    return stops | _after_verbs(speech, openers)


def _after_verbs(speech: Speech, openers: dict[int, Mood]) -> set[int]:
    """In a language that ends a clause with its verb."""
    endings = tuple(lexicon(speech.code).get("verb_endings", ()))
    if not endings:
        return set()
    verbs = {at for at, word in enumerate(speech.words, 1) if word.endswith(endings) and at not in openers}
    if speech.sentence_ends:
        return verbs & speech.breaks
    before = speech.words[: max([1, *openers]) - 1]  # "Friday at eight, for how many?" has no verb to end on
    return verbs | {at for at, word in enumerate(before, 1) if word.isdecimal() and word != "1"}
