"""Yes/no questions. The margin is the model's log-odds that its reply begins with Yes rather than No."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from qa.judges.answering import probability
from qa.judges.base import Abstention, Answer, Quote
from qa.judges.hypotheses import TemporalScope
from qa.judges.instruct.passages import Passage
from qa.judges.instruct.wording import Wording
from qa.judges.segments import Segment

HOW = "Answer Yes or No."
MIN_MARGIN = 1.0  # the least distance from the threshold, in log-odds, at which the judge answers
MIN_MARGIN_WHEN_TUNED = 0.5
# Asked in English about a call in another language, the model misses more than it imagines: a weak no is often a yes.
BIAS_BEYOND_ENGLISH, MIN_MARGIN_BEYOND_ENGLISH = -2.0, 2.5
CITED_SEGMENTS = 2
CITED = "The turns that it weighed most are cited."
UNMET_CONDITION = "The situation did not arise on this call."
OPEN_CONDITION = "The judge could not tell whether this applies to the call."


@dataclass(frozen=True, slots=True)
class Leaning:
    margin: float
    segments: tuple[Segment, ...]  # those that tell most come first

    @property
    def quotes(self) -> tuple[Quote, ...]:
        return tuple(Quote(segment.turn_index, segment.text) for segment in self.segments[:CITED_SEGMENTS])


def leanings(passage: Passage, wordings: Sequence[Wording]) -> dict[Wording, Leaning]:
    questions = list(dict.fromkeys(wording.question for wording in wordings))
    replies = dict(zip(questions, passage.replies(questions, HOW, ("Yes", "No")), strict=True))

    def leaning(wording: Wording) -> Leaning:
        reply = replies[wording.question]
        return Leaning(reply.logits["Yes"] - reply.logits["No"] - wording.bias, _actor_first(reply.segments, wording))

    return {wording: leaning(wording) for wording in wordings}


def _actor_first(segments: Sequence[Segment], wording: Wording) -> tuple[Segment, ...]:
    return tuple(sorted(segments, key=lambda segment: wording.actor not in (None, segment.role)))


def overall(wording: Wording, by_passage: Sequence[Leaning]) -> Leaning:
    """Of a call that was read in several passages, and for the question as it was asked."""
    by_margin = sorted(by_passage, key=lambda leaning: leaning.margin)
    deciding = {
        TemporalScope.SOMEWHERE: by_margin[-1],
        TemporalScope.THROUGHOUT: by_margin[0],
        TemporalScope.AT_THE_START: by_passage[0],
        TemporalScope.AT_THE_END: by_passage[-1],
    }[wording.scope]
    return replace(deciding, margin=round(-deciding.margin if wording.negated else deciding.margin, 3))


def answer(leaning: Leaning, threshold: float | None = None, min_margin: float = MIN_MARGIN) -> Answer:
    distance = leaning.margin - (threshold or 0.0)
    given = Answer(distance > 0, "", None, probability(abs(distance)), leaning.margin, leaning.quotes)
    if abs(distance) < (min_margin if threshold is None else MIN_MARGIN_WHEN_TUNED):
        return replace(given, value=None, abstention=Abstention.UNSURE, explanation=f"The judge is unsure. {CITED}")
    return replace(given, explanation=f"The judge answers {'yes' if given.value else 'no'}. {CITED}")


def where_it_applies(condition: Answer, main: Answer) -> Answer:
    if condition.value:
        return replace(main, quotes=tuple(dict.fromkeys(condition.quotes[:1] + main.quotes)))
    if condition.value is None:
        return replace(condition, explanation=OPEN_CONDITION, margin=None)
    return Answer(None, UNMET_CONDITION, Abstention.NOT_APPLICABLE, condition.confidence)
