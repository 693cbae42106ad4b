"""The customer's mood turned sour.

Their smoothed sentiment crossed into the negative after being neutral or better. It follows the customer's feeling,
not their subject: "I lost my card" is calm, "I've told you three times" is not. English only. A warning if the mood
never recovers, and only information if it has by the end of the call.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from faults.dialogue.speech import speeches
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.sentiment import NEGATIVE, curve
from faults.traits import Traits

CODE = "SENTIMENT_DROP"
NEEDS = {Need.ENGLISH}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Mood turned negative")


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    points = curve(conversation)
    if not points:
        return
    # A customer who says "hi" and is angry in the same breath arrived that way.
    arrival = next(
        (
            speech.turns[-1].index
            for speech in speeches(conversation)
            if speech.role is conversation.turns[points[0].turn_index].role
        ),
        0,
    )
    for at in range(1, len(points)):
        point = points[at]
        if point.value < NEGATIVE <= points[at - 1].value and point.turn_index > arrival:
            lowest = min(points[at:], key=lambda point: point.value)
            recovered = points[-1].value >= NEGATIVE
            outcome = "recovered by the end" if recovered else "never recovered"
            yield Finding(
                CODE,
                Severity.INFO if recovered else Severity.WARNING,
                f"The customer's mood turned negative and {outcome}.",
                tuple(quote(conversation.turns[index]) for index in sorted({point.turn_index, lowest.turn_index})),
                time=point.time,
                value=lowest.value,
            )
            return
