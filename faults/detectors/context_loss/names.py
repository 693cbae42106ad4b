"""The names by which an agent introduces itself."""

from functools import lru_cache

from faults.dialogue.speech import Speech
from faults.dialogue.terms import WORD, Term


@lru_cache(maxsize=16)
def names(speech: Speech) -> dict[str, int]:
    """Each word that could be a name by its place, as in "this is Ana" or "Ana speaking", and where it stands."""
    ends = {end for _, end in speech.spans("namings")}
    starts = {start for start, _ in speech.spans("namings_after")}
    named = (term for term in speech.terms if term.start in ends or term.end in starts) if ends or starts else ()
    return {term.name: term.start for term in named if _is_name(speech, term)}


def is_named_before(speech: Speech, at: int) -> bool:
    return min(names(speech).values(), default=at) < at


def _is_name(speech: Speech, term: Term) -> bool:
    """A name that is also a common word, as Mia is in Italian, shows by its capital."""
    if term.kind != WORD:
        return speech.is_name(term) and term.end in speech.breaks
    has_capitals = bool(speech.sentence_ends) and speech.turns[0].text[:1].isupper()
    return _ends_name(speech, term.end) and not (has_capitals and speech.written(term.start, term.end).islower())


def _ends_name(speech: Speech, at: int) -> bool:
    """So not after "this is covered by…". Without punctuation there is no telling."""
    stops = {at, at + 1}
    follows = speech.has_within("namings_after", at, at + 2) or speech.has_within("name_links", at, at + 2)
    return follows or not speech.breaks or len(speech.words) in stops or not speech.breaks.isdisjoint(stops)
