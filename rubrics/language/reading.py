"""Text as tokens: lower case, no accents or punctuation or fillers, contractions spelled out, numbers in digits."""

from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from rubrics.language.lexicons import STOP, lexicon

Tokens = tuple[str, ...]


class Reading(NamedTuple):
    tokens: Tokens
    places: tuple[int, ...]  # for each token, the item of `text.split()` where it starts
    breaks: frozenset[int]  # the tokens that follow punctuation


@lru_cache(maxsize=8192)
def tokens(text: str, code: str) -> Tokens:
    language = lexicon(code)
    words = list(chain.from_iterable(map(language.words, text.split())))
    for start, end, digits in language.numbers.find(words):
        words[start:end] = [digits] + [STOP] * (end - start - 1)  # as long as before, so that nothing has to move
    return tuple(filter(STOP.__ne__, words))


@lru_cache(maxsize=8192)
def read(text: str, code: str) -> Reading:
    """The tokens, with where each stood. Slower than `tokens`, so for text that is already of interest."""
    language = lexicon(code)
    placed = [(word, place) for place, written in enumerate(text.split()) for word in language.words(written)]
    for start, end, digits in language.numbers.find([word for word, _ in placed]):
        placed[start:end] = [(digits, placed[start][1])] + [("", 0)] * (end - start - 1)
    places: list[int] = []
    breaks = set()
    for word, place in placed:
        if word == STOP:
            breaks.add(len(places))
        elif word:
            places.append(place)
    return Reading(tokens(text, code), tuple(places), frozenset(breaks - {0, len(places)}))


def clauses(text: str, code: str) -> list[Tokens]:
    """The tokens, cut at punctuation. Text without punctuation is one clause."""
    said, _, breaks = read(text, code)
    return [said[start:end] for start, end in pairwise(sorted({0, *breaks, len(said)}))]


@cache
def word_set(key: str, code: str) -> frozenset[str]:
    """A list of single words from the language's file, spelled as tokens are. Empty if this language lacks it."""
    return frozenset(token for word in lexicon(code).get(key, ()) for token in tokens(word, code))


def spoken_digits(text: str, code: str) -> str:
    """The tokens as one string, so with number words in digits: "Twenty-one, oh five two" is "21 0 5 2"."""
    return " ".join(tokens(text, code))


def is_speech(text: str, code: str) -> bool:
    """Whether anything was said, be it only "um": not so for empty text, "..." or "[cough]"."""
    language = lexicon(code)
    return any(any(map(str.isalnum, written)) and not language.is_noise(written) for written in text.split())
