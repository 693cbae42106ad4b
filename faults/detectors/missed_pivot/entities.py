"""The things that a speech names, of the kinds that a caller may switch between."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from faults.dialogue.speech import Speech
from faults.dialogue.terms import Term, Vocabulary, vocabulary
from faults.dialogue.values import is_rejected
from rubrics.language import lexicon
from rubrics.spec import EntityGroup

OWN = "own "  # keeps a rubric's groups apart from the built-in ones
INSURANCE = "insurance"


class Mentions:
    def __init__(self, speech: Speech, groups: tuple[EntityGroup, ...]) -> None:
        self.speech = speech
        self.terms = list(_built_in(speech))
        if groups:
            self.terms = _merged(self.terms, _own_vocabulary(groups, speech.code), speech)

    @cached_property
    def by_kind(self) -> dict[str, list[Term]]:
        found = defaultdict(list)
        for term in self.terms:
            found[term.kind].append(term)
        return found

    @cached_property
    def rejected_kinds(self) -> set[str]:
        return {term.kind for term in self.terms if is_rejected(term, self.speech)}

    def unrivalled(self) -> Iterator[Term]:
        """The first mention of each thing that is the only one of its kind here."""
        return (terms[0] for terms in self.by_kind.values() if len({term.name for term in terms}) == 1)


def _built_in(speech: Speech) -> Iterator[Term]:
    """ "Car insurance" names a car too, so a motorbike after it is a second vehicle."""
    groups = lexicon(speech.code)["entities"]
    for term in speech.terms:
        if term.kind in groups:
            yield term
        if term.kind == INSURANCE:
            words = speech.words[term.start : term.end]
            parts = (part for word in words for part in vocabulary(speech.code).terms([word]))
            yield from (
                term._replace(kind=kind, name=name) for kind, name, *_ in parts if kind in groups and kind != term.kind
            )


@lru_cache(maxsize=32)
def _own_vocabulary(groups: tuple[EntityGroup, ...], code: str) -> Vocabulary:
    named = ((name, (OWN + group.name, names[0])) for group in groups for names in group.entities for name in names)
    return Vocabulary(named, code)


def _merged(built_in: list[Term], own: Vocabulary, speech: Speech) -> list[Term]:
    """Where a rubric names the same thing as a built-in group, the rubric's word holds."""
    found = [term for term in own.terms(speech.words) if term.kind.startswith(OWN)]
    taken = {at for term in found for at in range(term.start, term.end)}
    return sorted([*found, *(term for term in built_in if term.start not in taken)], key=lambda term: term.start)
