"""The agent was slow to answer.

A caller who has finished speaking and hears nothing starts to wonder whether the line has dropped. The gap runs from
the end of the customer's turn to the start of the agent's. A pause that either side announced is excused, and a
silence beyond the dead-air threshold counts as dead air instead.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from calls.holds import announcement
from calls.timing import gaps
from faults.dialogue.gaps import around
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "AGENT_LATENCY"
NEEDS = {Need.TIMES}
SETTINGS = ("latency_seconds", "hold_phrases", "dead_air_seconds")
TRAITS = Traits("Slow answer", is_gap=True)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    for gap in gaps(conversation):
        slow = gap.is_response and settings.latency_seconds < gap.seconds <= settings.dead_air_seconds
        if slow and not announcement(conversation, gap, settings.hold_phrases):
            message = f"The agent took {gap.seconds:.1f} s to answer, with no word of a pause."
            yield Finding(CODE, Severity.WARNING, message, around(gap), time=gap.start, value=gap.seconds)
