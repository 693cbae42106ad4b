"""Questions about what came first. Small models say yes once both things happened, so each is found by itself."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from qa.judges.claim_scoring import NEAREST_LINES, ClaimScore, ClaimScorer, nearest
from qa.judges.hypotheses import AGENT, AUXILIARY, CUSTOMER, Claim, Scope, actor_of
from qa.judges.lines import Line

WHO = rf"(?:the|our) (?:{AGENT}|{CUSTOMER})"
ORDERED = re.compile(
    r"(?P<event>.+? .+?),? (?P<word>before|prior to|(?<!look )after) (?P<landmark>[^,]+)\.", re.IGNORECASE
)
LEADING = re.compile(r"(?P<word>before|prior to|after) (?P<landmark>[^,]+), (?P<event>.+)\.", re.IGNORECASE)
# Everything on a call comes before its end, and what someone says or wants may have an order of its own.
THE_END = re.compile(
    r"\b(?:hang|hung|(?:end|clos|finish)\w* the (?:call|conversation)|call (?:\w+ )?end)", re.IGNORECASE
)
LEAVING = re.compile(r"\b(?:end|finish|close|conclude|leave|left|h[au]ng up)(?:e?d|e?s)?$", re.IGNORECASE)
REPORTED = re.compile(rf"\b(?:that|whether|if|{WHO} to|(?:want|need|promise|offer|ask)\w* to)\b", re.IGNORECASE)
CLAUSE = re.compile(rf"{WHO} \w+|.* (?:{AUXILIARY}|got) \w+", re.IGNORECASE)


class Order(NamedTuple):
    event: Claim
    landmark: Claim
    before: bool


def order_in(claim: Claim) -> Order | None:
    """In "the agent gave a price before booking", the price is the event and the booking its landmark."""
    parts = LEADING.fullmatch(claim.statement) or ORDERED.fullmatch(claim.statement)
    if not parts or claim.scope is not Scope.SOMEWHERE or REPORTED.search(parts["event"]):
        return None
    landmark = _as_statement(parts["landmark"], parts["event"])
    if not landmark or THE_END.search(landmark) or LEAVING.search(parts["event"]):
        return None
    event, other = (
        replace(claim, question=text, statement=f"{text[0].upper()}{text[1:]}.", actor=actor_of(text))
        for text in (parts["event"], landmark)
    )
    return Order(event, other, parts["word"].lower() != "after")


def _as_statement(landmark: str, event: str) -> str | None:
    """None for a time, such as "Friday"."""
    subject = re.match(WHO, event, re.IGNORECASE)
    if subject and re.match(r"(?!morning|evening)\w+ing\b", landmark):
        return f"{subject[0]} was {landmark}"
    if subject and (pronoun := re.match(r"(?:they|he|she) ", landmark)):
        return f"{subject[0]} {landmark[pronoun.end() :]}"
    if CLAUSE.match(landmark):
        return landmark
    asking = re.match(r".* ask\w* (?:for|about)(?= (?:the|their) )", event)
    return f"{asking[0]} {landmark}" if asking and re.match("(?:the|their) ", landmark) else None


def weigh_in_order(scorer: ClaimScorer, lines: Sequence[Line], claim: Claim) -> ClaimScore:
    whole = scorer.weigh(lines, claim)
    order = order_in(claim)
    if order is None:
        return whole
    events, landmarks = (_shown_by(scorer, lines, part) for part in (order.event, order.landmark))
    if not (events and landmarks):
        return whole if events or whole.margin <= 0 else ClaimScore(0.0, whole.lines)
    event, landmark = (min if order.before else max)(events, key=lines.index), min(landmarks, key=lines.index)
    if event == landmark:
        return whole if whole.margin <= 0 else ClaimScore(0.0, (event,))
    sureness = min(events[event], landmarks[landmark])
    holds = (lines.index(event) < lines.index(landmark)) == order.before
    return ClaimScore(sureness if holds else -sureness, tuple(sorted((event, landmark), key=lines.index)))


def _shown_by(scorer: ClaimScorer, lines: Sequence[Line], claim: Claim) -> dict[Line, float]:
    margins = scorer.line_margins(nearest(lines, claim)[:NEAREST_LINES], claim)
    return {line: margin for line, margin in margins.items() if margin > 0}
