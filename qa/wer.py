"""Word error rate, with a reviewer's corrected text as the reference."""

from collections.abc import Iterable
from itertools import groupby

import jiwer
from rapidfuzz.distance import Levenshtein

from rubrics.language import tokens

MAX_JOINED_WORDS = 20  # a reference such as AB123456, spelled out


def word_error_rate(utterances: Iterable[tuple[str, str]], language: str) -> float:
    """Errors over reference words, across all (heard, really said) pairs."""
    errors = length = 0
    for heard, said in utterances:
        reference = _words(said, language)
        written = _words(heard, language)
        # "12" for "123" is one digit missed, and "15" for "50" one word misheard.
        errors += min(_errors(written, reference), _errors(_digit_by_digit(written), _digit_by_digit(reference)))
        length += len(reference)
    return round(errors / length, 4) if length else float(errors > 0)


def _words(text: str, language: str) -> list[str]:
    """Each digit is a word however they were grouped, so "555-0142" is seven. A number below 100 alone is one."""
    words: list[str] = []
    for _, run in groupby(tokens(text, language), str.isdecimal):
        group = list(run)
        words += group if len(group) == 1 and len(group[0]) <= 2 else _digit_by_digit(group)
    return words


def _digit_by_digit(words: list[str]) -> list[str]:
    return [part for word in words for part in (word if word.isdecimal() else [word])]


def _errors(heard: list[str], said: list[str]) -> int:
    if heard == said or not (heard and said):
        return abs(len(heard) - len(said))
    errors = 0
    alignment = jiwer.process_words(" ".join(said), " ".join(heard)).alignments[0]
    for is_equal, run in groupby(alignment, lambda chunk: chunk.type == "equal"):
        chunks = list(run)
        meant = said[chunks[0].ref_start_idx : chunks[-1].ref_end_idx]
        written = heard[chunks[0].hyp_start_idx : chunks[-1].hyp_end_idx]
        if not is_equal:
            errors += Levenshtein.distance(_joined(meant, written), _joined(written, meant))
    return errors


def _joined(words: list[str], others: list[str]) -> list[str]:
    """With the words that the other side writes as one made one: "check-up" for "checkup" was not misheard."""
    known, longest = set(others), max(map(len, others), default=0)
    joined, start = [], 0
    while start < len(words):
        ends = range(start + 2, min(len(words), start + min(longest, MAX_JOINED_WORDS)) + 1)
        end = next((end for end in ends if "".join(words[start:end]) in known), start + 1)
        joined.append("".join(words[start:end]))
        start = end
    return joined
