"""The small judge's view of a whole call. Its summary is quoted, not written, so that it can invent nothing."""

import re
import textwrap
from collections.abc import Sequence

from calls.conversation import Conversation, Role
from qa.judges.answering import MIN_MARGIN, probability
from qa.judges.base import Judgement
from qa.judges.hypotheses import Hypothesis, TemporalScope
from qa.judges.hypothesis_scoring import HypothesisScorer
from qa.judges.segments import Segment, speech_segments
from qa.topics import caller_questions

RESOLVED = Hypothesis(
    "Was the agent able to help the customer?",
    "The customer's request was fulfilled.",
    False,
    TemporalScope.AT_THE_END,
    None,
)
UPSET = Hypothesis(
    "Was the customer annoyed?", "The customer is annoyed.", False, TemporalScope.AT_THE_END, Role.CUSTOMER
)
RUDE = Hypothesis("Was the agent rude?", "The agent is rude.", False, TemporalScope.AT_THE_END, Role.AGENT)
RESOLVED_POINTS, CONTENT_POINTS, COURTEOUS_POINTS = 60, 20, 20
REASON_WORDS = 3
QUOTED_CHARACTERS = 160
GREETING_LINES = 20
INVITATION = re.compile(
    r"\b(?:how (?:can|may) (?:i|we) (?:help|assist)|what can (?:i|we) (?:do for|help)|what brings you)\b", re.IGNORECASE
)
INTRODUCTION = re.compile(
    r"\b(?:(?:my name is|my name's|this is)(?: \w+){1,2}|how are you(?: doing)?(?: today)?|good \w+|thank you"
    r"|i can hear you|nice to meet you|hi|hello|hey|there|yes|yeah|ok|okay|thanks|um+|uh+)\b",
    re.IGNORECASE,
)
ENDINGS = {
    True: "and got what they called for",
    False: "and did not get what they called for",
    None: "and the outcome is unclear",
}


def outcome(scorer: HypothesisScorer, conversation: Conversation, judge: str) -> Judgement:
    segments = speech_segments(conversation)
    margin = scorer.score(segments, RESOLVED).margin
    resolved = margin > 0 if abs(margin) >= MIN_MARGIN else None
    upset, rude = (
        probability(scorer.window_margin(scorer.outcome_window(segments, hypothesis), hypothesis))
        for hypothesis in (UPSET, RUDE)
    )
    score = RESOLVED_POINTS * probability(margin) + CONTENT_POINTS * (1 - upset) + COURTEOUS_POINTS * (1 - rude)
    summary = quoted_summary(conversation, resolved=resolved)
    return Judgement(judge, resolved=resolved, score=round(score), summary=summary)


def quoted_summary(conversation: Conversation, *, resolved: bool | None) -> str:
    return f"{_reason(conversation, speech_segments(conversation))} {ENDINGS[resolved]}."


def _reason(conversation: Conversation, segments: Sequence[Segment]) -> str:
    """What the caller first says that is more than an introduction, once the agent has offered help."""
    asked = caller_questions(conversation)
    invited = next((at for at, segment in enumerate(segments[:GREETING_LINES]) if INVITATION.search(segment.text)), 0)
    for segment in (segment for segment in [*segments[invited:], *segments[:invited]] if segment.role is Role.CUSTOMER):
        requests = [item.text for item in asked if item.turn_index == segment.turn_index and item.text in segment.text]
        if requests or len(re.findall(r"[\w']+", INTRODUCTION.sub("", segment.text))) >= REASON_WORDS:
            words = textwrap.shorten(requests[0] if requests else segment.text, QUOTED_CHARACTERS, placeholder="…")
            return f"The caller said “{words.rstrip('.')}”"
    return "The caller gave no reason for calling,"
