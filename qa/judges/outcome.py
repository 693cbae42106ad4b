"""The built-in judge's view of a whole call. Its summary is quoted, not written, so that it can invent nothing."""

import re
import textwrap
from collections.abc import Sequence

from calls.conversation import Conversation, Role
from qa.judges.answering import SURE, probability
from qa.judges.base import Judgement
from qa.judges.claim_scoring import ClaimScorer
from qa.judges.hypotheses import Claim, Scope
from qa.judges.lines import Line, lines_of
from qa.topics import caller_questions

RESOLVED = Claim(
    "Was the agent able to help the customer?", "The customer's request was fulfilled.", False, Scope.AT_THE_END, None
)
UPSET = Claim("Was the customer annoyed?", "The customer is annoyed.", False, Scope.AT_THE_END, Role.CUSTOMER)
RUDE = Claim("Was the agent rude?", "The agent is rude.", False, Scope.AT_THE_END, Role.AGENT)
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


def outcome(scorer: ClaimScorer, conversation: Conversation, judge: str) -> Judgement:
    lines = lines_of(conversation)
    margin = scorer.weigh(lines, RESOLVED).margin
    resolved = margin > 0 if abs(margin) >= SURE else None
    upset, rude = (probability(scorer.window_margin(scorer.digest(lines, claim), claim)) for claim in (UPSET, RUDE))
    score = RESOLVED_POINTS * probability(margin) + CONTENT_POINTS * (1 - upset) + COURTEOUS_POINTS * (1 - rude)
    return Judgement(
        judge, resolved=resolved, score=round(score), summary=f"{_reason(conversation, lines)} {ENDINGS[resolved]}."
    )


def _reason(conversation: Conversation, lines: Sequence[Line]) -> str:
    """What the caller first says that is more than an introduction, once the agent has offered help."""
    asked = caller_questions(conversation)
    invited = next((at for at, line in enumerate(lines[:GREETING_LINES]) if INVITATION.search(line.text)), 0)
    for line in (line for line in [*lines[invited:], *lines[:invited]] if line.role is Role.CUSTOMER):
        requests = [item.text for item in asked if item.turn_index == line.turn_index and item.text in line.text]
        if requests or len(re.findall(r"[\w']+", INTRODUCTION.sub("", line.text))) >= REASON_WORDS:
            words = textwrap.shorten(requests[0] if requests else line.text, QUOTED_CHARACTERS, placeholder="…")
            return f"The caller said “{words.rstrip('.')}”"
    return "The caller gave no reason for calling,"
