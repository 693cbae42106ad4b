"""The built-in judge's answer to one question."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from qa.judges.base import SCALE, Abstention, Answer, Kind, Question, Quote
from qa.judges.coordination import split_coordination
from qa.judges.hypotheses import Hypothesis, TemporalScope, parse_question
from qa.judges.hypothesis_scoring import HypothesisScore, HypothesisScorer, format_transcript, rank_by_similarity
from qa.judges.local.t5 import Reader
from qa.judges.segments import Segment
from qa.judges.temporal_order import score_with_order
from rubrics.language import spoken_digits

MIN_MARGIN = 1.5  # the least distance from the threshold, in log-odds, at which the judge answers
MIN_MARGIN_WHEN_TUNED = 0.75  # much of the doubt is about the threshold for yes, which reviewers' answers settle
MIN_FIGURE_PROBABILITY = 0.3
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")

# The forms of a scale question, each as the yes/no question that it is a matter of degree of.
SCALE_REWRITES = [
    (r"^how (well|\w+ly) ((?:did|does|was|were|is) .+)", r"\2 \1"),
    (
        r"^how (?!much|many|long|often)(\w+(?: and \w+)?) (was|were|is|are) ((?:the|our) (?:\w+'s )?\w+)(.*)",
        r"\2 \3 \1\4",
    ),
    (r"^how (?!much|many|long|often)(\w+) (did|does) (the \w+ (?:seem|sound|feel))(.*)", r"\2 \3 \1\4"),
    (r"^to what (?:extent|degree) (.+)", r"\1"),
    (r"^(?:rate|score|how would you rate) the (agent|customer|caller)'s (\w+)$", r"did the \1 show \2"),
    (r"^(?:rate|score|how would you rate) (the .+)", r"was \1 good"),
]
SCALE_WORDS = re.compile(
    r"[ ,(]*\b(?:(?:on a scale )?(?:of |from )?[01] ?(?:to|-|–) ?\d+|out of \d+)\b[ ,):]*", re.IGNORECASE
)


def answer(scorer: HypothesisScorer, segments: Sequence[Segment], question: Question) -> Answer:
    if question.kind is Kind.SCALE:
        return _degree(scorer, segments, question)
    if question.kind is Kind.NUMBER:
        return _number(scorer, segments, question)
    return _yes_or_no(scorer, segments, question)


@lru_cache(maxsize=1024)
def hypothesis_for(reader: Reader, text: str) -> Hypothesis | None:
    def likeliest(question: str, statements: Sequence[str]) -> str:
        written = [f"{statement[0].upper()}{statement[1:]}." for statement in statements]
        likelihoods = reader.likelihoods(f"Rewrite the question as a statement: {question}", written)
        return statements[likelihoods.index(max(likelihoods))]

    return parse_question(text, likeliest)


def probability(margin: float) -> float:
    return (1 + math.tanh(margin / 2)) / 2


def _yes_or_no(scorer: HypothesisScorer, segments: Sequence[Segment], question: Question) -> Answer:
    hypothesis = hypothesis_for(scorer.reader, question.text)
    if hypothesis is None:
        return Answer(None, "Reword this as a yes/no question in English.", Abstention.UNSUPPORTED)
    scored = _score(scorer, segments, hypothesis)
    margin = round(-scored.margin if hypothesis.negated else scored.margin, 3)
    distance = margin - (question.threshold or 0.0)
    confidence, quotes = probability(abs(distance)), _quotes(scored.segments)
    if abs(distance) < (MIN_MARGIN if question.threshold is None else MIN_MARGIN_WHEN_TUNED):
        return Answer(
            None, "The judge is unsure. This is the nearest it found.", Abstention.UNSURE, confidence, margin, quotes
        )
    return Answer(
        distance > 0,
        _explanation(hypothesis, holds=(distance > 0) != hypothesis.negated),
        None,
        confidence,
        margin,
        quotes,
    )


def _score(scorer: HypothesisScorer, segments: Sequence[Segment], hypothesis: Hypothesis) -> HypothesisScore:
    coordination = split_coordination(hypothesis.question)
    halves = (
        [half for text in coordination.questions if (half := hypothesis_for(scorer.reader, text))]
        if coordination
        else []
    )
    if not coordination or len(halves) < 2 or any(half.negated for half in halves):
        return score_with_order(scorer, segments, hypothesis)
    weaker, stronger = sorted((scorer.score(segments, half) for half in halves), key=lambda scored: scored.margin)
    if coordination.needs_both and weaker.margin > 0:
        return HypothesisScore(weaker.margin, tuple(dict.fromkeys(weaker.segments + stronger.segments)))
    return weaker if coordination.needs_both else stronger


def _explanation(hypothesis: Hypothesis, *, holds: bool) -> str:
    if holds:
        return hypothesis.statement
    statement = hypothesis.statement
    return f"The call does not show that {statement[0].lower()}{statement[1:]} The nearest turn is cited."


def _quotes(segments: Sequence[Segment]) -> tuple[Quote, ...]:
    return tuple(Quote(segment.turn_index, segment.text) for segment in segments)


def _degree(scorer: HypothesisScorer, segments: Sequence[Segment], question: Question) -> Answer:
    text = SCALE_WORDS.sub(" ", question.text.replace("’", "'")).partition("?")[0].strip(" .")
    for form, plain in SCALE_REWRITES:
        text = re.sub(form, plain, text, flags=re.IGNORECASE)
    hypothesis = hypothesis_for(scorer.reader, text)
    if hypothesis is None:
        reason = "The built-in judge marks only questions such as “How clear was the agent?”."
        return Answer(None, reason, Abstention.UNSUPPORTED)
    scored = scorer.score(segments, hypothesis)
    share = probability(-scored.margin if hypothesis.negated else scored.margin)
    mark = round(SCALE[0] + share * (SCALE[-1] - SCALE[0]), 1)
    bearing = "speaks against this" if hypothesis.negated else "bears this out"
    explanation = f"The mark is how strongly the call {bearing}: {hypothesis.statement}"
    return Answer(mark, explanation, confidence=max(share, 1 - share), quotes=_quotes(scored.segments))


def _number(scorer: HypothesisScorer, segments: Sequence[Segment], question: Question) -> Answer:
    if counted := re.match(r"how (?:many times|often) (.+)", question.text.strip(), re.IGNORECASE):
        hypothesis = hypothesis_for(scorer.reader, counted[1])
        if hypothesis and not hypothesis.negated:
            return _count(scorer, segments, hypothesis)
    return _stated_figure(scorer, segments, question.text)


def _count(scorer: HypothesisScorer, segments: Sequence[Segment], hypothesis: Hypothesis) -> Answer:
    margins = scorer.segment_margins(rank_by_similarity(segments, hypothesis), hypothesis)
    found = sorted((segment for segment in margins if margins[segment] > 0), key=lambda segment: segment.turn_index)
    count = len({segment.turn_index for segment in found})
    confidence = probability(min(map(abs, margins.values())))
    explanation = f"{count} of the turns bear this out: {hypothesis.statement}"
    return Answer(float(count), explanation, confidence=confidence, quotes=_quotes(found or list(margins)[:1]))


def _stated_figure(scorer: HypothesisScorer, segments: Sequence[Segment], question: str) -> Answer:
    """The model's reply counts only if it is a figure that somebody said."""
    subject = Hypothesis(question, question, False, TemporalScope.SOMEWHERE, None)
    window = scorer.outcome_window(segments, subject)
    spoken = {
        segment: NUMBER.findall(spoken_digits(segment.text, "en"))
        for segment in reversed(rank_by_similarity(window, subject))
    }
    figures = {figure: segment for segment, said in spoken.items() for figure in said}
    if not figures:
        return Answer(None, "The judge found no figure for this in the call.", Abstention.NOT_APPLICABLE)
    text = spoken_digits(format_transcript(window, subject.customer_word), "en")
    reply = scorer.reader.reply(f'{text}\n\n{question} If the question is unanswerable, say "unanswerable".')
    chosen = NUMBER.findall(reply.text)
    if "unanswerable" in reply.text:
        return Answer(None, "The judge found no figure for this in the call.", Abstention.NOT_APPLICABLE)
    if len(chosen) != 1 or chosen[0] not in figures or reply.probability < MIN_FIGURE_PROBABILITY:
        return Answer(None, "The built-in judge finds only figures that are plainly said.", Abstention.UNSURE)
    value, quotes = float(chosen[0].replace(",", "")), _quotes([figures[chosen[0]]])
    return Answer(value, f"The figure said was {chosen[0]}.", confidence=reply.probability, quotes=quotes)
