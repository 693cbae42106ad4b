"""Finding a rubric's phrase in what someone said."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from operator import eq

from rapidfuzz import fuzz

from rubrics.language.lexicons import lexicon
from rubrics.language.negation import is_negated
from rubrics.language.patterns import Span
from rubrics.language.reading import read, tokens
from rubrics.language.recognition_errors import allowed_difference, difference, same_but_for_spaces
from rubrics.language.spelling import fold

_WORTH_CHECKING = 68  # of 100: less alike than this, a stretch cannot be the phrase misheard
_WORTH_SHOWING = 65
_BARRIER = "|" * 12
_NEARBY = 4000  # letters searched at once, so that the time a search takes grows no faster than the call


@dataclass(frozen=True, slots=True)
class Match:
    first: int  # which of the texts the match starts in
    last: int
    text: str  # as it was written
    similarity: float  # 1 for the phrase itself
    word: int = 0  # where it starts in `texts[first].split()`


class _Speech:
    """Consecutive texts as one string of letters, in which "may be" and "maybe", or "1 2 3" and "123", are the same."""

    def __init__(self, texts: Sequence[str], code: str) -> None:
        self.texts, self.code = texts, code
        self.tokens: list[str] = []
        self._starts: list[int] = []  # each text's first token
        self._kept: list[Sequence[int]] = []  # which of each text's own tokens are here
        for text in texts:
            said = tokens(text, code) if text else (_BARRIER,)
            kept = _fluent(said, text, code)
            self._starts.append(len(self.tokens))
            self._kept.append(kept)
            self.tokens += said if len(kept) == len(said) else [said[at] for at in kept]
        self.letters = "".join(self.tokens)
        self.edges = [0, *accumulate(map(len, self.tokens))]

    @cached_property
    def _written(self) -> list[list[str]]:
        return [text.split() for text in self.texts]

    def origin(self, token: int) -> tuple[int, int]:
        """The text that a token came from, and its place among that text's tokens."""
        index = bisect_right(self._starts, token) - 1
        return index, self._kept[index][token - self._starts[index]]

    def follows_punctuation(self, token: int) -> bool:
        index, at = self.origin(token)
        if at == 0:
            return not self.texts[index - 1][-1:].isalnum()
        return at in read(self.texts[index], self.code).breaks

    def exactly(self, phrase: Sequence[str]) -> Iterator[Span]:
        letters = "".join(phrase)
        at = self.letters.find(letters)
        while at >= 0:
            start, end = self.span(at, at + len(letters))
            prefix = self.letters[self.edges[start] : at]
            if self.edges[end] == at + len(letters) and prefix in ("", *lexicon(self.code).prefixes):
                heard = [self.tokens[start].removeprefix(prefix), *self.tokens[start + 1 : end]]
                if same_but_for_spaces(phrase, heard, self.code):
                    yield start, end
            at = self.letters.find(letters, at + 1)

    def alike(self, phrase: Sequence[str], cutoff: int) -> Iterator[Span]:
        """Stretches that resemble the phrase."""
        letters = "".join(phrase)
        size = len(self.letters)
        stretches = [(low, min(size, low + _NEARBY + 2 * len(letters))) for low in range(0, size, _NEARBY)]
        while stretches:
            low, high = stretches.pop()
            if high - low < len(letters) / 2:
                continue
            if found := fuzz.partial_ratio_alignment(letters, self.letters[low:high], score_cutoff=cutoff):
                start, end = low + found.dest_start, low + found.dest_end
                yield self.span(start, end)
                stretches += [(low, start), (end, high)]

    def around(self, span: Span, reach: int) -> Iterator[Span]:
        for start in range(max(0, span[0] - reach), min(span[0] + 2, span[1])):
            for end in range(max(start + 1, span[1] - 1), min(span[1] + reach, len(self.tokens)) + 1):
                if _BARRIER not in self.tokens[start:end]:
                    yield start, end

    def span(self, start: int, end: int) -> Span:
        """The tokens that these letters touch."""
        return bisect_right(self.edges, start) - 1, bisect_left(self.edges, end)

    def similarity(self, phrase: Sequence[str], span: Span) -> float:
        return fuzz.ratio("".join(phrase), self.letters[self.edges[span[0]] : self.edges[span[1]]]) / 100

    def match(self, span: Span, similarity: float) -> Match:
        (first, first_token), (last, last_token) = self.origin(span[0]), self.origin(span[1] - 1)
        written = self._written[first : last + 1]
        closing = read(self.texts[last], self.code)
        end = closing.places[last_token] + 1
        if closing.tokens[last_token][0].isdigit():  # a number may have been written as several words
            is_last = last_token + 1 == len(closing.places)
            end = max(end, len(written[-1]) if is_last else closing.places[last_token + 1])
        word = read(self.texts[first], self.code).places[first_token]
        said = (
            written[0][word:end] if first == last else [*written[0][word:], *chain(*written[1:-1]), *written[-1][:end]]
        )
        return Match(first, last, " ".join(said), round(similarity, 3), word)


@lru_cache(maxsize=16)
def _speech(texts: tuple[str, ...], code: str) -> _Speech:
    return _Speech(texts, code)


def _fluent(said: Sequence[str], text: str, code: str) -> Sequence[int]:
    """The tokens that are left without stutters: "I I", "may be, may be", "gua- guarantee"."""
    stutters = {*_said_twice(said), *_cut_off(said, text, code)}
    return [at for at in range(len(said)) if at not in stutters] if stutters else range(len(said))


def _said_twice(said: Sequence[str]) -> Iterator[int]:
    for size in (1, 2, 3) if len(set(said)) < len(said) else ():
        same = bytes(map(eq, said, said[size:]))
        at = same.find(b"\1" * size)
        while at >= 0:
            if not said[at][0].isdigit():
                yield from range(at, at + size)
            at = same.find(b"\1" * size, at + size)


def _cut_off(said: Sequence[str], text: str, code: str) -> Iterator[int]:
    if "- " in text:
        written, places = text.split(), read(text, code).places
        ends_in_dash = (at for at in range(len(said) - 1) if written[places[at]][-1] == "-")
        yield from (at for at in ends_in_dash if said[at + 1].startswith(said[at]) and not said[at].isdigit())


@lru_cache(maxsize=1024)
def _wordings(phrase: str, code: str) -> list[list[str]]:
    """The phrase's tokens; and, since "1 month" is said "einen Monat", the same with each form of "one"."""
    said = _Speech([phrase], code).tokens if phrase else []
    ones = ["1", *(word for word, value in lexicon(code).numbers.weak.items() if value == 1)]
    others = [
        [*said[:at], one, *said[at + 1 :]]
        for at, word in enumerate(said[:-1])
        for one in ones
        if word in ones and (word == "1") != (one == "1")
    ]
    unaccented = _Speech([fold(phrase)], code).tokens  # "ü" is written "ue", but also "u"
    return [said, *others, *([unaccented] if unaccented != said else [])] if said else []


def find_phrase(phrase: str, texts: Sequence[str], code: str) -> list[Match]:
    """Each place where one speaker's consecutive turns say the phrase, in order. None runs across an empty text."""
    speech = _speech(tuple(texts), code)
    wordings = _wordings(phrase, code)
    found = {span: 1.0 for wording in wordings for span in speech.exactly(wording)}
    for wording in wordings[:1]:
        for span in _with_errors(wording, speech, list(found)):
            found[span] = speech.similarity(wording, span)
    matches, done = [], 0
    for (start, end), similarity in sorted(found.items()):
        if start >= done and not is_negated(speech.tokens, start, end, speech.follows_punctuation, code):
            matches.append(speech.match((start, end), similarity))
            done = end
    return matches


def _with_errors(phrase: Sequence[str], speech: _Speech, exact: Sequence[Span]) -> Iterator[Span]:
    allowed = allowed_difference(phrase)
    if not allowed:
        return
    taken = {at for span in exact for at in range(*span)}
    for near in speech.alike(phrase, _WORTH_CHECKING):
        if (near[0] + near[1]) // 2 in taken:
            continue
        spans = sorted(speech.around(near, reach=3), key=lambda span: -speech.similarity(phrase, span))
        for start, end in spans[:4]:
            if speech.similarity(phrase, (start, end)) >= 0.75 and (
                difference(phrase, speech.tokens[start:end], speech.code) <= allowed
            ):
                yield start, end
                break


def nearest_phrase(phrase: str, texts: Sequence[str], code: str) -> Match | None:
    """What came closest to the phrase, whatever it means; None if nothing resembles it."""
    speech = _speech(tuple(texts), code)
    candidates = (
        (speech.similarity(wording, span), span)
        for wording in _wordings(phrase, code)[:1]
        for near in speech.alike(wording, _WORTH_SHOWING)
        for span in speech.around(near, reach=2)
    )
    similarity, span = max(candidates, key=lambda candidate: candidate[0], default=(0.0, (0, 0)))
    return speech.match(span, similarity) if similarity * 100 >= _WORTH_SHOWING else None
