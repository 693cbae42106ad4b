"""Text as words, with numbers in digits. Unlike `tokens`, it keeps 14:30, 3/4/1981 and AB12 whole, and punctuation."""

import re
from functools import cache, lru_cache
from itertools import chain

from faults.grounding.vocabulary import vocabulary
from rubrics.language import lexicon

ORDINAL = "°"  # follows the number of "third" and "3rd"
MASKED = "§"  # stands for a placeholder that masking left
CODE = "#"  # opens a word that mixes letters and digits

PLACEHOLDER = re.compile(r"\[[A-Z][A-Z_]*(?:[ _]?\d+)?\]")
_HALF_OF_DAY = re.compile(r"([apAP])\.(?<![^\W\d]..) ?[mM]\b\.?")
_RANGE_DASH = re.compile(r"(?<=\w)–(?=\w)|(?<=[\dm]) – (?=\d)")
_WHOLE = re.compile(
    r"(?<![\d.,/-])(\d{4}-\d\d-\d\d|\d{1,2}[./-]\d{1,2}[./-](?:19|20)\d\d|\d{1,2}/\d{1,2}(?:/\d\d)?|\d{1,2}\.\d{1,2}\.\d\d)"
    r"(?![\d/]|-\d|[.,]\d)t?|(?<![\d:+])(\d{1,2}:\d\d)(?::\d\d(?:\.\d+)?(?:z|[+-]\d\d:?\d\d)?)?(?!\d)"
)
_MIXED = re.compile(
    r"\W*((?=[\w-]*\d)[a-z][a-z\d_-]*|\d[\d_-]*[a-z]+[_-]?\d[a-z\d_-]*|\d[a-z]{5,6}(?<![aeiouy]..)s?)(\W.*)?"
)
_RANGE = re.compile(r"\W*\d{1,2}(?:[ap]m|h)-?\d{1,2}(?:[ap]m|h)?\W*")


class _Scanner:
    def __init__(self, code: str) -> None:
        self._lexicon, lists = lexicon(code), vocabulary(code)
        self._ordinals = dict(pair.split("=") for pair in lists.spelling("ordinals"))
        self._ordinal_endings = lists.spelling("ordinal_endings")
        self._endings = lists.spelling("number_endings")
        self._prefixes = lists.spelling("number_prefixes")
        self._other_words = frozenset(lists.spelling("not_numbers"))
        self._dotted_ordinals = bool(lists.spelling("ordinal_dot"))
        self.words = lru_cache(maxsize=50_000)(self._cut)

    def _cut(self, written: str) -> tuple[str, ...]:
        if written.isalpha():
            return self._plain(written)
        if "[" in written and (masked := PLACEHOLDER.search(written)):
            return (MASKED, *self._plain(written[masked.end() :]))
        folded = self._lexicon.fold(written)
        if self._dotted_ordinals and re.fullmatch(r"\d\d?\.", folded):
            return (folded[:-1], ORDINAL)
        if len(folded) > 200 or not any(map(str.isdigit, folded)):
            return self._plain(written)
        if _WHOLE.search(folded):
            parts = _WHOLE.split(folded)
            return tuple(
                word for at, part in enumerate(parts) if part for word in ([part] if at % 3 else self._plain(part))
            )
        mixed = None if _RANGE.fullmatch(folded) else _MIXED.fullmatch(folded)
        return (CODE + re.sub("[_-]", "", mixed[1]), *self._plain(mixed[2] or "")) if mixed else self._plain(written)

    def _plain(self, written: str) -> tuple[str, ...]:
        return tuple(part for word in (self._lexicon.words(written) if written else ()) for part in self._numeral(word))

    def _numeral(self, word: str) -> tuple[str, ...]:
        """Ordinals and inflected numbers as plain ones: "third", "dritten", "üçte", "بخمسين"."""
        if word[0].isdigit():
            return (word[:-2], ORDINAL) if word[-1].isalpha() else (word,)
        if word in self._other_words or self._lexicon.numbers.parts(word):
            return (word,)
        if word in self._ordinals:
            return (self._ordinals[word], ORDINAL) if self._ordinal_endings else (self._ordinals[word],)
        for ending in (*self._ordinal_endings, *self._endings):
            if word.endswith(ending) and self._is_number(stem := word[: -len(ending)]):
                return (stem, ORDINAL if ending in self._ordinal_endings else ending)
        for prefix in self._prefixes:
            if word.startswith(prefix) and self._is_number(rest := word[len(prefix) :]):
                return ("و", rest) if prefix[0] == "و" else (rest,)
        return (word,)

    def _is_number(self, word: str) -> bool:
        numbers = self._lexicon.numbers
        return len(word) > 1 and word not in numbers.weak and word not in numbers.joiners and bool(numbers.parts(word))


@cache
def _scanner(code: str) -> _Scanner:
    return _Scanner(code)


def scan(text: str, code: str) -> list[str]:
    if "." in text:
        text = _HALF_OF_DAY.sub(r" \1m", text)
    if "–" in text:
        text = _RANGE_DASH.sub("-", text)
    words = list(chain.from_iterable(map(_scanner(code).words, text.split())))
    for start, end, digits in reversed(lexicon(code).numbers.find(words)):
        words[start:end] = [digits]
    return words
