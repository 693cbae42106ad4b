"""Two speakers on one channel, told apart by their voices.

Speech is cut into pieces at every word, and the pieces are grouped into phrases. Two voices are fitted to the phrases.
Then each piece goes to one of them, with a change of voice cheap at a pause and dear in the middle of a sentence.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from calls.audio.stream import Samples
from calls.audio.writing import Span
from calls.conversation import Seconds, Word
from calls.speech.speaker_clustering import cluster_speakers
from calls.speech.speaker_features import extract_features

QUESTION_ENDS = ("?", "؟", "？")
SENTENCE_ENDS = (".", "!", "。", "！", *QUESTION_ENDS)
CLAUSE_ENDS = (",", ";", ":", "،", "，")
LONGEST_PHRASE: Seconds = 2.0
SHORT_PAUSE: Seconds = 0.6

# The log odds against a change of voice: after a sentence, after a clause, and after any other word.
COST_AFTER_A_LONG_PAUSE = (0.0, 1.0, 1.0)
COST_AFTER_A_SHORT_PAUSE = (0.5, 2.0, 2.0)
COST_WITHOUT_A_PAUSE = (2.0, 3.0, 7.0)
COST_AFTER_A_QUESTION = -1.0  # one that is left hanging is more often answered than continued

# With more words a sentence than this, the recogniser has left out full stops, and the voice may change anywhere.
RUN_ON_WORDS = 20
RUN_ON_PHRASE: Seconds = 1.0
RUN_ON_COST = 2.5


@dataclass(frozen=True, slots=True)
class Diarization:
    words: tuple[int, ...]  # each word's speaker: 0, who speaks first, or 1
    regions: tuple[tuple[Seconds, Seconds, int], ...]  # the regions of speech, cut where the voice changes
    confidence: float  # 0 to 1; under 0.15, who said what is uncertain


@dataclass(frozen=True, slots=True)
class _Piece:
    start: Seconds
    end: Seconds
    region: int
    word: int | None
    phrase: int
    cost: float  # of a change of voice just before it


def diarize(samples: Samples, regions: Sequence[Span], words: Sequence[Word]) -> Diarization:
    """Regions and words are in time order. Where only one voice is heard, all is speaker 0's and confidence is 0."""
    pieces = list(_pieces(regions, words))
    if not pieces:
        return Diarization((0,) * len(words), (), 0.0)
    phrases = [[(piece.start, piece.end) for piece in group] for _, group in groupby(pieces, lambda item: item.phrase)]
    sides, confidence = cluster_speakers(
        extract_features(samples, phrases),
        np.array([piece.phrase for piece in pieces]),
        np.array([piece.cost for piece in pieces]),
        np.array([piece.word is not None or not words for piece in pieces]),  # a noise must not shape a voice
    )
    speakers: list[int] = (sides != sides[0]).astype(int).tolist()
    by_word = {piece.word: speaker for piece, speaker in zip(pieces, speakers, strict=True)}
    cut = []
    for (_, speaker), group in groupby(zip(pieces, speakers, strict=True), lambda item: (item[0].region, item[1])):
        run = [piece for piece, _ in group]
        cut.append((run[0].start, run[-1].end, speaker))
    return Diarization(tuple(by_word[at] for at in range(len(words))), tuple(cut), confidence)


def _pieces(regions: Sequence[Span], words: Sequence[Word]) -> Iterator[_Piece]:
    """One piece a word, reaching to the next word, and one for a region without words."""
    phrase, phrase_start, last_end, last_word = -1, 0.0, 0.0, "."
    for region, ((start, end), held) in enumerate(zip(regions, _words_by_region(regions, words), strict=True)):
        edges = np.maximum.accumulate(np.clip([start, *(words[at].start or 0 for at in held[1:]), end], start, end))
        run_on = len(held) > RUN_ON_WORDS * (1 + sum(words[at].text.endswith(SENTENCE_ENDS) for at in held[:-1]))
        longest, dearest = (RUN_ON_PHRASE, RUN_ON_COST) if run_on else (LONGEST_PHRASE, np.inf)
        for at, (begins, ends) in enumerate(pairwise(edges.tolist())):
            if not at or last_word.endswith(SENTENCE_ENDS) or begins - phrase_start > longest:
                phrase, phrase_start = phrase + 1, begins
            word = held[at] if held else None
            yield _Piece(begins, ends, region, word, phrase, min(_cost(last_word, begins - last_end), dearest))
            last_end, last_word = ends, last_word if word is None else words[word].text


def _words_by_region(regions: Sequence[Span], words: Sequence[Word]) -> list[list[int]]:
    starts = [start for start, _ in regions]
    held: list[list[int]] = [[] for _ in regions]
    for at, word in enumerate(words if regions else ()):
        held[max(0, bisect_right(starts, ((word.start or 0) + (word.end or 0)) / 2) - 1)].append(at)
    return held


def _cost(last_word: str, pause: Seconds) -> float:
    if pause > SHORT_PAUSE and last_word.endswith(QUESTION_ENDS):
        return COST_AFTER_A_QUESTION
    costs = (
        COST_AFTER_A_LONG_PAUSE if pause > SHORT_PAUSE else COST_AFTER_A_SHORT_PAUSE if pause else COST_WITHOUT_A_PAUSE
    )
    return costs[0 if last_word.endswith(SENTENCE_ENDS) else 1 if last_word.endswith(CLAUSE_ENDS) else 2]
