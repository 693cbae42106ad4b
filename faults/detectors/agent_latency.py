"""The agent was slow to answer.

A caller who has finished speaking and hears nothing starts to wonder whether the line has dropped. The gap runs from
the end of the customer's turn to the start of the agent's. A pause that either side announced is excused, and a
silence beyond the dead-air threshold counts as dead air instead.
"""

import operator
from collections.abc import Iterator

from calls.conversation import Conversation
from calls.timing import gaps
from faults.dialogue.gaps import Silence
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import SECONDS, Traits, TunableSetting

CODE = "AGENT_LATENCY"
NEEDS = {Need.TIMES}
SETTINGS = ("latency_seconds", "hold_phrases", "dead_air_seconds")
TRAITS = Traits(
    "Slow answer",
    is_gap=True,
    tunable=(TunableSetting("latency_seconds", CODE, operator.gt, SECONDS, {"latency_seconds": 0}),),
)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    slow = (
        Silence("slow_answer", gap, conversation, settings.hold_phrases)
        for gap in gaps(conversation)
        if gap.is_response and settings.latency_seconds < gap.seconds <= settings.dead_air_seconds
    )
    for silence in EXCLUSIONS.keep(slow):
        gap = silence.gap
        message = f"The agent took {gap.seconds:.1f} s to answer, with no word of a pause."
        yield Finding(CODE, Severity.WARNING, message, silence.evidence, time=gap.start, value=gap.seconds)


def announced_pause(silence: Silence) -> bool:
    """One side had said that there would be a pause.

    A: One moment, please.
    C: Sure.
    (9 s)
    A: It was sent on Monday.
    """
    return silence.announced_by is not None


EXCLUSIONS = Exclusions(CODE, announced_pause)
