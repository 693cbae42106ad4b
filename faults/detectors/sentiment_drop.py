"""The customer's mood turned sour.

Their smoothed sentiment crossed into the negative after being neutral or better. It follows the customer's feeling,
not their subject: "I lost my card" is calm, "I've told you three times" is not. Word lists and a small model read it,
in English only. A customer who is upset from their first words has no drop. A warning if the mood never recovers, and
only information if it has by the end of the call.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from calls.conversation import Conversation, Role
from faults.dialogue.speech import speeches
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity, quote
from faults.sentiment import NEGATIVE, SentimentPoint, curve
from faults.traits import Traits

CODE = "SENTIMENT_DROP"
NEEDS = {Need.ENGLISH}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Mood turned negative")


@dataclass
class Drop:
    conversation: Conversation
    point: SentimentPoint  # the first one below the line
    rule = "mood_turns_negative"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return (quote(self.conversation.turns[self.point.turn_index]),)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    points = curve(conversation)
    drops = (Drop(conversation, point) for before, point in pairwise(points) if point.value < NEGATIVE <= before.value)
    if drop := next(EXCLUSIONS.keep(drops), None):
        lowest = min(points[points.index(drop.point) :], key=lambda point: point.value)
        recovered = points[-1].value >= NEGATIVE
        outcome = "recovered by the end" if recovered else "never recovered"
        yield Finding(
            CODE,
            Severity.INFO if recovered else Severity.WARNING,
            f"The customer's mood turned negative and {outcome}.",
            tuple(quote(conversation.turns[index]) for index in sorted({drop.point.turn_index, lowest.turn_index})),
            time=drop.point.time,
            value=lowest.value,
        )


def arrived_upset(drop: Drop) -> bool:
    """The customer was already upset in their first words.

    A: How can I help?
    C: Hello.
    C: This is ridiculous, I am furious.
    """
    first = next((speech for speech in speeches(drop.conversation) if speech.role is Role.CUSTOMER), None)
    return drop.point.turn_index <= (first.turns[-1].index if first else 0)


EXCLUSIONS = Exclusions(CODE, arrived_upset)
