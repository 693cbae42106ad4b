"""The values in a speech, and which of them the speaker rejects."""

from itertools import groupby, pairwise

from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, GRAMMAR, NUMBER, Term

PAIR = "pair"  # two neighbouring terms as one value
SPELLING = "spelling"  # letters and digits said one by one

_SHORTEST_SPELLING = 3


def values(speech: Speech, known: frozenset[str] = frozenset()) -> list[Term]:
    """The terms with content, digits in a row joined. A `known` number ends the row in "not eleven, seven"."""
    found: list[Term] = []
    for term in speech.terms:
        last = found[-1] if found else term
        in_a_row = last.kind == term.kind == NUMBER and last.end == term.start
        if in_a_row and not (
            last.end in speech.sentence_ends or (last.name in known and _follows_rejection(last, speech))
        ):
            found[-1] = last._replace(name=last.name + ("" if term.name == "00" else term.name), end=term.end)
        elif term.has_content:
            found.append(term)
    return found


def _follows_rejection(term: Term, speech: Speech) -> bool:
    return any(
        end <= term.start <= end + 3 and not speech.is_broken(start, term.end) and _are_filling(end, term.start, speech)
        for start, end in speech.spans("rejects_next")
        if not (end == start + 1 and speech.has_within("verb_negations", start, end))
    )


def _are_filling(start: int, end: int, speech: Speech) -> bool:
    return not any(term.has_content and term.kind != ASPECT for term in speech.terms if start <= term.start < end)


def is_rejected(term: Term, speech: Speech) -> bool:
    before = (start for start, _ in speech.spans("rejects_last") if term.end <= start <= term.end + 2)
    return _follows_rejection(term, speech) or any(
        not speech.is_broken(term.start, start + 1) and _are_filling(term.end, start, speech) for start in before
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
