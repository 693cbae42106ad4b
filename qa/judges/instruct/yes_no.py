"""Yes/no questions. The margin is the model's log-odds that its reply begins with Yes rather than No.

The model reads a question literally: to it, "May I have your name?" is not asking who is speaking. It does attend to
the right turn, though. So unless it is sure, it is shown that turn and asked whether that amounts to the same.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from qa.judges.answering import probability
from qa.judges.base import Abstention, Answer, Quote
from qa.judges.chat import printable
from qa.judges.hypotheses import TemporalScope
from qa.judges.instruct.passages import SPEAKERS, Passage
from qa.judges.instruct.wording import Wording
from qa.judges.segments import Segment

HOW = "Answer Yes or No."
MIN_MARGIN = 1.0  # the least distance from the threshold, in log-odds, at which the judge answers
MIN_MARGIN_WHEN_TUNED = 0.5
SHOWN_BY_A_TURN = (TemporalScope.SOMEWHERE, TemporalScope.AT_THE_START)
SURE_NO, SURE_YES = -7.0, 2.0  # beyond these margins, asking again changes nothing
BIAS_WHEN_QUOTED, MIN_MARGIN_WHEN_QUOTED = -1.5, 1.25  # even then it misses more than it imagines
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

    found = {wording: leaning(wording) for wording in wordings}
    doubtful = {
        wording: _quoting(first.segments[0])
        for wording, first in found.items()
        if wording.scope in SHOWN_BY_A_TURN and SURE_NO < first.margin < SURE_YES and first.segments
    }
    asked = list(dict.fromkeys((wording.question, how) for wording, how in doubtful.items()))
    again = dict(zip(asked, passage.replies_to_each(asked, ("Yes", "No")), strict=True))
    for wording, how in doubtful.items():
        logits = again[wording.question, how].logits
        found[wording] = replace(found[wording], margin=logits["Yes"] - logits["No"] - BIAS_WHEN_QUOTED)
    return found


def _quoting(segment: Segment) -> str:
    source = "system log says" if segment.is_event else f"{SPEAKERS[segment.role].lower()} said"
    return f"The {source}: {json.dumps(printable(segment.text), ensure_ascii=False)}\nDoes that amount to it? {HOW}"


def min_margin_for(wording: Wording) -> float:
    return MIN_MARGIN_WHEN_QUOTED if wording.scope in SHOWN_BY_A_TURN else MIN_MARGIN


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
