"""Questions about what came first. Small models say yes once both things happened, so each is found by itself."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from qa.judges.hypotheses import AGENT, AUXILIARY, CUSTOMER, Hypothesis, TemporalScope, actor_of
from qa.judges.hypothesis_scoring import NEAREST_SEGMENTS, HypothesisScore, HypothesisScorer, rank_by_similarity
from qa.judges.segments import Segment

WHO = rf"(?:the|our) (?:{AGENT}|{CUSTOMER})"
ORDERED = re.compile(
    r"(?P<event>.+? .+?),? (?P<word>before|prior to|(?<!look )after) (?P<anchor>[^,]+)\.", re.IGNORECASE
)
LEADING = re.compile(r"(?P<word>before|prior to|after) (?P<anchor>[^,]+), (?P<event>.+)\.", re.IGNORECASE)
# Everything on a call comes before its end, and what someone says or wants may have an order of its own.
THE_END = re.compile(
    r"\b(?:hang|hung|(?:end|clos|finish)\w* the (?:call|conversation)|call (?:\w+ )?end)", re.IGNORECASE
)
LEAVING = re.compile(r"\b(?:end|finish|close|conclude|leave|left|h[au]ng up)(?:e?d|e?s)?$", re.IGNORECASE)
REPORTED = re.compile(rf"\b(?:that|whether|if|{WHO} to|(?:want|need|promise|offer|ask)\w* to)\b", re.IGNORECASE)
CLAUSE = re.compile(rf"{WHO} \w+|.* (?:{AUXILIARY}|got) \w+", re.IGNORECASE)


class TemporalOrder(NamedTuple):
    event: Hypothesis
    anchor: Hypothesis
    before: bool


def parse_temporal_order(hypothesis: Hypothesis) -> TemporalOrder | None:
    """In "the agent gave a price before booking", the price is the event and the booking its anchor."""
    parts = LEADING.fullmatch(hypothesis.statement) or ORDERED.fullmatch(hypothesis.statement)
    if not parts or hypothesis.scope is not TemporalScope.SOMEWHERE or REPORTED.search(parts["event"]):
        return None
    anchor = _as_statement(parts["anchor"], parts["event"])
    if not anchor or THE_END.search(anchor) or LEAVING.search(parts["event"]):
        return None
    event, other = (
        replace(hypothesis, question=text, statement=f"{text[0].upper()}{text[1:]}.", actor=actor_of(text))
        for text in (parts["event"], anchor)
    )
    return TemporalOrder(event, other, parts["word"].lower() != "after")


def _as_statement(anchor: str, event: str) -> str | None:
    """None for a time, such as "Friday"."""
    subject = re.match(WHO, event, re.IGNORECASE)
    if subject and re.match(r"(?!morning|evening)\w+ing\b", anchor):
        return f"{subject[0]} was {anchor}"
    if subject and (pronoun := re.match(r"(?:they|he|she) ", anchor)):
        return f"{subject[0]} {anchor[pronoun.end() :]}"
    if CLAUSE.match(anchor):
        return anchor
    asking = re.match(r".* ask\w* (?:for|about)(?= (?:the|their) )", event)
    return f"{asking[0]} {anchor}" if asking and re.match("(?:the|their) ", anchor) else None


def score_with_order(scorer: HypothesisScorer, segments: Sequence[Segment], hypothesis: Hypothesis) -> HypothesisScore:
    whole = scorer.score(segments, hypothesis)
    order = parse_temporal_order(hypothesis)
    if order is None:
        return whole
    events, anchors = (_shown_by(scorer, segments, part) for part in (order.event, order.anchor))
    if not (events and anchors):
        return whole if events or whole.margin <= 0 else HypothesisScore(0.0, whole.segments)
    event, anchor = (min if order.before else max)(events, key=segments.index), min(anchors, key=segments.index)
    if event == anchor:
        return whole if whole.margin <= 0 else HypothesisScore(0.0, (event,))
    sureness = min(events[event], anchors[anchor])
    holds = (segments.index(event) < segments.index(anchor)) == order.before
    return HypothesisScore(sureness if holds else -sureness, tuple(sorted((event, anchor), key=segments.index)))


def _shown_by(scorer: HypothesisScorer, segments: Sequence[Segment], hypothesis: Hypothesis) -> dict[Segment, float]:
    margins = scorer.segment_margins(rank_by_similarity(segments, hypothesis)[:NEAREST_SEGMENTS], hypothesis)
    return {segment: margin for segment, margin in margins.items() if margin > 0}
