"""Words as meanings: "date of birth", "birthday" and "born" are one term, whatever their endings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rubrics.language import lexicon, tokens
from rubrics.language.reading import Tokens

# Kinds of term. Every other key under `terms` or `entities` in a language's file is a kind too, such as `size`.
GRAMMAR = "grammar"  # carries no meaning of its own: the, would, please
VAGUE = "vague"  # said on any call, about anything: account, need, today
WORD = "word"  # any other word
DETAIL = "detail"  # what identifies a customer: date of birth, postcode
ASPECT = "aspect"  # what a question asks about a thing: day, time, how many
WHICH = "which"  # tells one thing from another: old, new, delivery
NUMBER = "number"
COLOUR = "colour"
TIME_OF_DAY = "time_of_day"
UNTYPED = (WORD, WHICH, DETAIL, ASPECT)  # two terms of these kinds need not be values of one thing
CALENDAR = ("weekday", "month")

_SHORTEST_ROOT = 3

Meaning = tuple[str, str]  # kind and name


class Term(NamedTuple):
    kind: str
    name: str
    start: int
    end: int

    @property
    def meaning(self) -> Meaning:
        return self.kind, self.name

    @property
    def has_content(self) -> bool:
        return self.kind not in (GRAMMAR, VAGUE)


class Vocabulary:
    """Finds the terms in a run of tokens, taking the longest known phrase at each place."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]], code: str) -> None:
        language = lexicon(code)
        self._beginnings = ("", *language.fold(language.get("word_beginnings", "")).split())
        self._endings = [ending.partition(">")[::2] for ending in language.fold(language["word_endings"]).split()]
        self._endings_in_a_row = int(language["endings_in_a_row"])
        self._stem_letters = int(language["stem_letters"])
        self._meanings = {tokens(phrase, code): meaning for phrase, meaning in entries}
        # A number word is left as a word where it has a beginning or an ending attached.
        self._meanings |= {
            (word,): (NUMBER, str(value)) for word, value in language.numbers.values.items() if value > 1
        }
        self._known = {word for phrase in self._meanings for word in phrase}
        self._unfinished = {phrase[:size] for phrase in self._meanings for size in range(1, len(phrase))}
        self._roots = lru_cache(maxsize=50_000)(self._find_roots)
        self._alone = lru_cache(maxsize=50_000)(self._read_alone)

    def terms(self, words: Sequence[str]) -> Iterator[Term]:
        at = 0
        while at < len(words):
            term = self._term(words, at)
            alone = self._alone(words[at])[0]
            # "Your number" is a phone number, but not in "your number of guests".
            if term.end > at + 1 and alone[0] == GRAMMAR and self._term(words, at + 1).end > term.end:
                term = Term(*alone, at, at + 1)
            yield term
            at = term.end

    def _term(self, words: Sequence[str], start: int) -> Term:
        meaning, phrases = self._alone(words[start])
        found = end = start + 1
        while phrases and end < len(words):
            phrases = [(*phrase, root) for phrase in phrases for root in self._roots(words[end])[0]]
            end += 1
            if longer := self._meaning(phrases, words[end - 1]):
                meaning, found = longer, end
            phrases = [phrase for phrase in phrases if phrase in self._unfinished]
        return Term(*meaning, start, found)

    def _read_alone(self, word: str) -> tuple[Meaning, list[Tokens]]:
        """What a word means by itself, and the phrases that it may begin."""
        roots, stem = self._roots(word)
        phrases: list[Tokens] = [(root,) for root in roots]
        meaning = self._meaning(phrases, word) or (NUMBER if stem[0].isdigit() else WORD, stem)
        return meaning, [phrase for phrase in phrases if phrase in self._unfinished]

    def _meaning(self, phrases: list[Tokens], last_word: str) -> Meaning | None:
        for phrase in phrases:
            meaning = self._meanings.get(phrase)
            if meaning and (meaning[0] != GRAMMAR or last_word.endswith(phrase[-1])):  # "Sena" is no form of "sen"
                return meaning
        return None

    def _find_roots(self, word: str) -> tuple[tuple[str, ...], str]:
        """The known words that this one is a form of, the longest first; and its stem, in case there are none."""
        forms = {word}
        if not word[0].isdigit():
            forms |= _long_enough(word.removeprefix(beginning) for beginning in self._beginnings)
            for _ in range(self._endings_in_a_row):
                forms |= _long_enough(
                    form[: -len(ending)] + put
                    for form in forms
                    for ending, put in self._endings
                    if form.endswith(ending)
                )
        ordered = sorted(forms, key=lambda form: (form != word, -len(form), form))
        stem = word if word[0].isdigit() else min(ordered, key=len)[: self._stem_letters]
        stem = stem.removesuffix("e") if len(stem) > _SHORTEST_ROOT + 1 else stem  # "close" as in "closed"
        return tuple(form for form in ordered if form in self._known), stem


def _long_enough(forms: Iterable[str]) -> set[str]:
    return {form for form in forms if len(form) >= _SHORTEST_ROOT}


@cache
def vocabulary(code: str) -> Vocabulary:
    return Vocabulary(_entries(code), code)


def _entries(code: str) -> Iterator[tuple[str, Meaning]]:
    """In a data file, semicolons part meanings and commas part the names of one. A later entry wins."""
    language = lexicon(code)
    for kind in (VAGUE, GRAMMAR):
        yield from ((word, (kind, word)) for word in language[f"{kind}_words"].split())
    for position, names in enumerate(language["ordinals"].split(";"), 1):
        yield from ((name, (NUMBER, str(position))) for name in names.split(","))
    for kind, meanings in (*language["terms"].items(), *language["entities"].items()):
        for names in (meaning.split(",") for meaning in meanings.split(";")):
            yield from ((name, (kind, names[0].strip())) for name in names)
