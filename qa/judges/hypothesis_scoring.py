"""How far a call entails a hypothesis, by two models that err in different ways.

An entailment model reads every window of the call, and then the single segments nearest to the hypothesis in meaning.
Flan-T5 is asked the question about the window that mattered most.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from calls.conversation import Role
from qa.judges.hypotheses import AGENT, AUXILIARY, CUSTOMER, Hypothesis, TemporalScope
from qa.judges.local.encoders import Entailment, meaning
from qa.judges.local.t5 import Reader
from qa.judges.segments import Segment, sliding_windows
from rubrics.language import is_backchannel

WINDOW_TOKENS = 380  # both models were trained on 512, the question included
NEAREST_SEGMENTS = 3
OPENING_LINES, ENDING_LINES = 3, 8
DECISIVE_MARGIN = 3.0  # an entailment margin beyond which no other window is needed
YES_NO_PROMPT = "Based on the conversation above, answer yes or no."
STOP_WORDS = re.compile(rf"\b(?:{AUXILIARY}|the (?:{AGENT}|{CUSTOMER}))\b", re.IGNORECASE)

CONTENT_FREE_INPUT = (Segment(0, Role.AGENT, "Hello."), Segment(1, Role.CUSTOMER, "Hello."))


class Features(NamedTuple):
    """What the models make of a hypothesis, each in log-odds that it holds."""

    window: float  # entailment, from the window
    segment: float  # entailment, from the best single segment
    reader: float  # Flan-T5's answer
    prior: float  # its answer about an empty call, which is its bias on the question itself
    constant: float = 1.0


# A logistic regression, which `python -m benchmarks.small_judge` fits and prints.
COEFFICIENTS = Features(window=0.29, segment=0.38, reader=0.98, prior=-0.62, constant=0.64)


@dataclass(frozen=True, slots=True)
class HypothesisScore:
    margin: float  # log-odds that the hypothesis holds
    segments: tuple[Segment, ...]  # those that tell most
    features: Features | None = None  # where the margin is their weighted sum


@dataclass(frozen=True, slots=True)
class HypothesisScorer:
    entailment: Entailment
    reader: Reader
    coefficients: Features = COEFFICIENTS

    def score(self, segments: Sequence[Segment], hypothesis: Hypothesis) -> HypothesisScore:
        margins = sorted(self._window_margins(segments, hypothesis), key=lambda reading: reading[0])
        best = self._score_window(*margins[-1], hypothesis)
        if hypothesis.scope is not TemporalScope.THROUGHOUT or len(margins) == 1:
            return best
        # A window that does not entail it may only be about something else. Where they differ, a person decides.
        worst = self._score_window(*margins[0], hypothesis)
        if (best.margin > 0) != (worst.margin > 0):
            return HypothesisScore(0.0, worst.segments)
        return min(best, worst, key=lambda scored: abs(scored.margin))

    def _score_window(self, entailed: float, window: Sequence[Segment], hypothesis: Hypothesis) -> HypothesisScore:
        by_segment = self.segment_margins(rank_by_similarity(window, hypothesis)[:NEAREST_SEGMENTS], hypothesis)
        segment = max(by_segment, key=by_segment.__getitem__)
        towards = -1 if hypothesis.contrary else 1
        features = Features(
            entailed,
            entailed if hypothesis.scope is TemporalScope.THROUGHOUT else by_segment[segment],
            towards * self.reader.margin(_prompt(window, hypothesis)),
            towards * _prior(self.reader, hypothesis),
        )
        margin = sum(map(mul, features, self.coefficients))
        return HypothesisScore(
            margin, (segment if margin > 0 or by_segment[segment] > 0 else next(iter(by_segment)),), features
        )

    def segment_margins(self, segments: Sequence[Segment], hypothesis: Hypothesis) -> dict[Segment, float]:
        def reported(segment: Segment) -> str:
            return (
                segment.text
                if segment.is_event
                else f'The {_speaker(segment, hypothesis.customer_word)} said: "{_one_line(segment)}"'
            )

        return {segment: self.entailment.margin(reported(segment), hypothesis.statement) for segment in segments}

    def outcome_window(self, segments: Sequence[Segment], hypothesis: Hypothesis) -> Sequence[Segment]:
        """One window for how a call came out: its opening, its ending, and what lies nearest the hypothesis between."""
        opening, ending = segments[:OPENING_LINES], segments[::-1][:ENDING_LINES]
        kept, room = set(), WINDOW_TOKENS
        for segment in dict.fromkeys(
            [*ending[:2], *opening, *ending, *rank_by_similarity(segments, hypothesis), *reversed(segments)]
        ):
            if (size := self._size(segment)) <= room:
                kept.add(segment)
                room -= size
        return [segment for segment in segments if segment in kept] or ending[:1]

    def window_margin(self, window: Sequence[Segment], hypothesis: Hypothesis) -> float:
        return self.entailment.margin(format_transcript(window, hypothesis.customer_word), hypothesis.statement)

    def _size(self, segment: Segment) -> int:
        return self.entailment.count_tokens(format_transcript([segment], "customer"))

    def _window_margins(
        self, segments: Sequence[Segment], hypothesis: Hypothesis
    ) -> Iterator[tuple[float, Sequence[Segment]]]:
        """Each window with its entailment margin, the likeliest first. One is enough to show that a thing happened."""
        parts = list(sliding_windows(segments, self._size, WINDOW_TOKENS))
        if len(parts) > 1 and hypothesis.scope is TemporalScope.AT_THE_END:
            parts = [self.outcome_window(segments, hypothesis)]
        elif hypothesis.scope is TemporalScope.AT_THE_START:
            parts = parts[:1]
        rank = {segment: place for place, segment in enumerate(rank_by_similarity(segments, hypothesis))}
        for part in sorted(parts, key=lambda part: min(rank.get(segment, len(rank)) for segment in part)):
            margin = self.window_margin(part, hypothesis)
            yield margin, part
            if margin >= DECISIVE_MARGIN and hypothesis.scope is not TemporalScope.THROUGHOUT:
                return


def _prompt(segments: Sequence[Segment], hypothesis: Hypothesis) -> str:
    return f"{format_transcript(segments, hypothesis.customer_word)}\n\n{YES_NO_PROMPT} {hypothesis.question}"


@lru_cache(maxsize=1024)
def _prior(reader: Reader, hypothesis: Hypothesis) -> float:
    return reader.margin(_prompt(CONTENT_FREE_INPUT, hypothesis))


def rank_by_similarity(segments: Sequence[Segment], hypothesis: Hypothesis) -> list[Segment]:
    """The segments of whoever the hypothesis is about, the nearest to it in meaning first."""
    subject = meaning(STOP_WORDS.sub("", hypothesis.question).strip())
    theirs = [segment for segment in segments if segment.role is hypothesis.actor or segment.is_event] or segments
    return sorted(theirs, key=lambda segment: (_is_backchannel(segment), -(meaning(segment.text) @ subject)))


def _is_backchannel(segment: Segment) -> bool:
    return bool(re.fullmatch(r"\[.*\]", segment.text)) or is_backchannel(segment.text, "en")


def format_transcript(segments: Sequence[Segment], customer_word: str) -> str:
    def written(segment: Segment) -> str:
        return segment.text if segment.is_event else f"{_speaker(segment, customer_word).title()}: {_one_line(segment)}"

    return "\n".join(map(written, segments))


def _speaker(segment: Segment, customer_word: str) -> str:
    return "agent" if segment.role is Role.AGENT else customer_word


def _one_line(segment: Segment) -> str:
    return " ".join(segment.text.split())
