"""The two sides of a call on one channel, told apart by their voices.

Speech is cut into pieces at every word, and the pieces are grouped into phrases. Two voices are fitted to the phrases.
Then each piece goes to one of them, with a change of voice cheap at a pause and dear in the middle of a sentence.
Last, further voices are split off, and each voice is put on a side.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from calls.audio.stream import Samples
from calls.audio.writing import Span
from calls.conversation import Seconds, Word
from calls.roles import agent_cues
from calls.speech.agents_words import agents_words
from calls.speech.more_voices import Labels, distances, split_voices
from calls.speech.speaker_clustering import Phrases, Sides, cluster_speakers
from calls.speech.speaker_features import extract_features
from calls.speech.voice_sides import divide, people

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

SURE_CUE = 3.0  # on top of what the wording earns anywhere else in a call
LARGE_VOICE = 0.08  # of the speech: with so much on the wrong side, a call has gone wrong
UNSURE_OF_A_SIDE, SURE_OF_A_SIDE = 1.0, 6.0  # log odds


@dataclass(frozen=True, slots=True)
class Diarization:
    words: tuple[int, ...]  # each word's side: 0, which speaks first, or 1
    regions: tuple[tuple[Seconds, Seconds, int], ...]  # the regions of speech, cut where the voice changes
    confidence: float  # 0 to 1; under 0.15, who said what is uncertain
    people: tuple[int, ...] = ()  # for each region, which of its side's people speaks, from 0; empty with one a side


@dataclass(frozen=True, slots=True)
class _Piece:
    start: Seconds
    end: Seconds
    region: int
    word: int | None
    phrase: int
    cost: float  # of a change of voice just before it


@dataclass(frozen=True, slots=True)
class _Said:
    """For each piece."""

    phrase_of: Labels
    texts: Sequence[str]
    surely_the_agent: Sides
    language: str

    def cues(self, groups: Labels) -> np.ndarray:
        """How much like an agent each group of phrases is worded."""
        runs: list[list[str]] = [[] for _ in range(groups.max() + 1)]
        for group, run in groupby(zip(groups[self.phrase_of], self.texts, strict=True), lambda item: item[0]):
            runs[group].append(" ".join(text for _, text in run))
        sure = np.bincount(groups[self.phrase_of], self.surely_the_agent)
        return np.array([agent_cues(each, self.language) for each in runs]) + SURE_CUE * sure


def diarize(samples: Samples, regions: Sequence[Span], words: Sequence[Word], language: str = "en") -> Diarization:
    """Regions and words are in time order. Where only one voice is heard, all is side 0's and confidence is 0."""
    pieces = list(_pieces(regions, words))
    if not pieces:
        return Diarization((0,) * len(words), (), 0.0)
    spans = [[(piece.start, piece.end) for piece in group] for _, group in groupby(pieces, lambda item: item.phrase)]
    heard = (
        extract_features(samples, spans),
        np.array([piece.phrase for piece in pieces]),
        np.array([piece.cost for piece in pieces]),
        np.array([piece.word is not None or not words for piece in pieces]),  # a noise must not shape a voice
    )
    sides, confidence = cluster_speakers(*heard)
    persons = np.zeros(len(pieces), np.intp)
    if words and sides.any() and not sides.all():
        texts = ["" if piece.word is None else words[piece.word].text for piece in pieces]
        worded, word_of = agents_words(words, language), [-1 if item.word is None else item.word for item in pieces]
        said = _Said(heard[1], texts, np.isin(word_of, worded.notice[:1] + worded.greetings), language)
        sides, persons, sure = _with_more_voices(Phrases.of(*heard), sides, said)
        sides[np.isin(word_of, worded.notice)] = True
        confidence = min(confidence, sure)
    return _assembled(pieces, (sides != sides[0]).astype(int).tolist(), persons.tolist(), confidence)


def _with_more_voices(phrases: Phrases, sides: Sides, said: _Said) -> tuple[Sides, Labels, float]:
    """For each piece, whether it is the agent's and which of its side's people says it; and a confidence."""
    phrase_of = said.phrase_of
    mostly = np.bincount(phrase_of, sides) > np.bincount(phrase_of) / 2
    if mostly.all() or not mostly.any():
        return sides, np.zeros(len(sides), np.intp), 0.0
    voices = split_voices(phrases, said.cues(np.arange(len(mostly))), mostly.astype(np.intp))
    apart, sizes = distances(phrases, voices), np.bincount(voices, phrases.weights).astype(float)
    division = divide(voices, phrases.costs, said.cues(voices), apart, sizes)
    is_agent = division.is_agent[voices]
    if phrases.weights @ (is_agent == mostly) < phrases.weights.sum() / 2:
        sides, mostly = ~sides, ~mostly
    # A phrase that stays on its side keeps the change of voice that was found inside it.
    sides = np.where((is_agent == mostly)[phrase_of], sides, is_agent[phrase_of])
    persons = people(voices, phrases.weights, division.is_agent, apart)
    margin = division.margins[sizes >= LARGE_VOICE * sizes.sum()].min()
    sure = round(float(np.interp(margin, (UNSURE_OF_A_SIDE, SURE_OF_A_SIDE), (0, 1))), 2)
    return sides, _by_side(persons[phrase_of], is_agent[phrase_of], sides), sure


def _by_side(persons: Labels, of_phrase: Sides, of_piece: Sides) -> Labels:
    """A piece on another side than its phrase is said by whoever holds that side by then."""
    customers, agents = (np.maximum.accumulate(persons * (of_phrase == side)) for side in (False, True))
    return np.where(of_piece, agents, customers)


def _assembled(pieces: Sequence[_Piece], sides: list[int], persons: list[int], confidence: float) -> Diarization:
    regions, whose = [], []
    rows = zip(pieces, sides, persons, strict=True)
    for (_, side, person), group in groupby(rows, lambda row: (row[0].region, *row[1:])):
        run = [piece for piece, _, _ in group]
        regions.append((run[0].start, run[-1].end, side))
        whose.append(person)
    words = tuple(side for piece, side in zip(pieces, sides, strict=True) if piece.word is not None)
    return Diarization(words, tuple(regions), confidence, tuple(whose) if any(whose) else ())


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
