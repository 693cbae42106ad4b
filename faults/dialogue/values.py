"""The values in a speech, and which of them the speaker rejects."""

from functools import lru_cache
from itertools import groupby, pairwise

from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, GRAMMAR, NUMBER, Term

PAIR = "pair"  # two neighbouring terms as one value
SPELLING = "spelling"  # letters and digits said one by one

_SHORTEST_SPELLING = 3
_LONGEST_NUMBER = 40  # pieces, beyond which a row is not looked up among the known numbers


@lru_cache(maxsize=16)  # each speech is read again with each of the next few
def values(speech: Speech, known: frozenset[str] = frozenset()) -> list[Term]:
    """The terms with content, digits in a row joined. A `known` number ends the row in "not eleven, seven"."""
    rows: list[list[Term]] = []
    for term in speech.terms:
        if rows and _continues(rows[-1], term, speech, known):
            rows[-1].append(term)
        elif term.has_content:
            rows.append([term])
    return list(map(_joined, rows))


def _continues(row: list[Term], term: Term, speech: Speech, known: frozenset[str]) -> bool:
    if not (row[-1].kind == term.kind == NUMBER and row[-1].end == term.start) or term.start in speech.sentence_ends:
        return False
    if len(row) > _LONGEST_NUMBER:
        return True
    so_far = _joined(row)
    return not (so_far.name in known and _follows_rejection(so_far, speech))


def _joined(row: list[Term]) -> Term:
    first, *rest = row
    if not rest:
        return first
    return first._replace(name=first.name + "".join(term.name for term in rest if term.name != "00"), end=row[-1].end)


def _follows_rejection(term: Term, speech: Speech) -> bool:
    return any(
        not speech.is_broken(start, term.end) and _are_filling(end, term.start, speech)
        for start, end in speech.spans_ending("rejects_next", term.start - 3, term.start)
        if not (end == start + 1 and speech.has_within("verb_negations", start, end))
    )


def _are_filling(start: int, end: int, speech: Speech) -> bool:
    return not any(term.has_content and term.kind != ASPECT for term in speech.terms_starting(start, end))


def is_rejected(term: Term, speech: Speech) -> bool:
    return _follows_rejection(term, speech) or any(
        not speech.is_broken(term.start, start + 1) and _are_filling(term.end, start, speech)
        for start, _ in speech.spans_starting("rejects_last", term.end, term.end + 2)
    )


def pairs(speech: Speech) -> dict[tuple[Term, Term], Term]:
    """Neighbours, of which either may be the value and the other say what of: "2 adults", "from savings", "3 B"."""
    directions = {at for start, end in speech.spans("directions") for at in range(start, end)}
    kept = [
        term
        for term in speech.terms
        if term.kind != GRAMMAR or term.start in directions or (len(term.name) == 1 and _follows_digit(term, speech))
    ]
    return {
        (first, second): Term(PAIR, f"{first.name} {second.name}", first.start, second.end)
        for first, second in pairwise(kept)
        if second.start - first.end <= (first.start in directions) and not speech.is_broken(first.start, second.end)
    }


def spellings(speech: Speech) -> list[Term]:
    """ "A B D one two three" as one value. Alone, most of its letters are not even terms."""
    found = []
    for is_spelt, run in groupby(enumerate(speech.words), key=lambda word: len(word[1]) == 1 or word[1].isdecimal()):
        places, letters = zip(*run, strict=True)
        if is_spelt and len(letters) >= _SHORTEST_SPELLING and not all(map(str.isdecimal, letters)):
            found.append(Term(SPELLING, "".join(letters), places[0], places[-1] + 1))
    return found


def _follows_digit(term: Term, speech: Speech) -> bool:
    return term.start > 0 and speech.words[term.start - 1][0].isdigit()
