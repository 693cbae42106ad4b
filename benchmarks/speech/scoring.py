"""How near a hearing comes to its reference. Every system is scored by the same rules."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

import jiwer
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from calls.conversation import Role, Turn, Word

PAUSE_S = 1.0  # one speaker's segments with no more than this between them are one turn
NEAR_S = 0.3
NUMBER = re.compile(r"\d+")
SPELLING = re.compile(r"0*([^\W\d]0*){3,}")  # of words that are one letter each; the normaliser writes O as 0

english_normaliser = cache(EnglishTextNormalizer)


def normalised(text: str, language: str) -> list[str]:
    """Whisper's own normaliser, then numbers as single digits: "2:30", "230" and "two thirty" are the same words."""
    normaliser = english_normaliser() if language == "en" else BasicTextNormalizer(remove_diacritics=True)
    return re.findall(r"\d|[^\W\d]+", normaliser(text))


def word_errors(expected: Sequence[Turn], heard: Sequence[Turn], language: str) -> tuple[int, int]:
    """Errors and reference words, one side at a time, so that overlapping speech has no wrong order."""
    errors = total = 0
    for role in Role:
        truth, guess = (_side(turns, role, language) for turns in (expected, heard))
        found = jiwer.process_words(" ".join(truth), " ".join(guess))
        errors += found.substitutions + found.deletions + found.insertions
        total += len(truth)
    return errors, total


def exactly_right(expected: Sequence[Turn], heard: Sequence[Turn], language: str, kind: re.Pattern[str]) -> list[bool]:
    """For each NUMBER or SPELLING in the reference, whether it was heard in its place with nothing lost or added."""
    outcomes = []
    for role in Role:
        truth, guess = (_side(turns, role, language) for turns in (expected, heard))
        [chunks] = jiwer.process_words(" ".join(truth), " ".join(guess)).alignments
        heard_runs = _runs(guess, kind)
        for start, end in _runs(truth, kind):
            outcomes.append(
                any(
                    chunk.type == "equal"
                    and chunk.ref_start_idx <= start
                    and end <= chunk.ref_end_idx
                    and (start + (shift := chunk.hyp_start_idx - chunk.ref_start_idx), end + shift) in heard_runs
                    for chunk in chunks
                )
            )
    return outcomes


def edge_errors(expected: Sequence[Turn], heard: Sequence[Turn]) -> list[float]:
    """From each start and end of a reference turn to the nearest start or end that was heard on that side."""
    errors = []
    for role in Role:
        truth, guess = (_joined(_span(turn) for turn in turns if turn.role is role) for turns in (expected, heard))
        for span in truth:
            errors += [min((abs(span[edge] - other[edge]) for other in guess), default=PAUSE_S) for edge in (0, 1)]
    return errors


def one_word_turns_kept(expected: Sequence[Turn], heard: Sequence[Turn], language: str) -> list[bool]:
    """For each reference turn of one word ("um" is none), whether that side has a word at that moment."""
    return [
        any(_distance(word, turn) < NEAR_S for other in heard if other.role is turn.role for word in other.words)
        for turn in expected
        if len(turn.text.split()) == 1 and normalised(turn.text, language)
    ]


def invented_turns(expected: Sequence[Turn], heard: Sequence[Turn]) -> int:
    return sum(all(_distance(turn, true) > NEAR_S for true in expected if true.role is turn.role) for turn in heard)


def words_with_their_role(expected: Sequence[Turn], heard: Sequence[Turn], language: str) -> list[bool]:
    """For each word heard, whether it has the role of the reference turn that it falls in.

    Where both sides are talking, the word belongs to the one whose text has it.
    """

    def speaker(word: Word) -> Role:
        said = set(normalised(word.text, language))
        nearest = min(_distance(word, turn) for turn in expected)
        near = [turn for turn in expected if _distance(word, turn) <= nearest + NEAR_S]
        return min(
            near, key=lambda turn: (said.isdisjoint(normalised(turn.text, language)), _distance(word, turn))
        ).role

    return [speaker(word) is turn.role for turn in heard for word in turn.words]


def _side(turns: Sequence[Turn], role: Role, language: str) -> list[str]:
    return [word for turn in turns if turn.role is role for word in normalised(turn.text, language)]


def _runs(words: Sequence[str], kind: re.Pattern[str]) -> list[tuple[int, int]]:
    signs = "".join(word if len(word) == 1 else " " for word in words)
    if kind is NUMBER:
        signs = SPELLING.sub(lambda found: " " * len(found[0]), signs)
    return [found.span() for found in kind.finditer(signs)]


def _span(item: Turn | Word) -> tuple[float, float]:
    return item.start or 0.0, item.end or 0.0


def _distance(one: Turn | Word, other: Turn | Word) -> float:
    """The gap between two stretches, negative where they overlap."""
    starts, ends = zip(_span(one), _span(other), strict=True)
    return max(starts) - min(ends)


def _joined(spans: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    joined: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if joined and start - joined[-1][1] <= PAUSE_S:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined
