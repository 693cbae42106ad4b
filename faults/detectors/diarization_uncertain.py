"""It is uncertain who said what.

Both sides were recorded on one channel, and their voices were hard to tell apart. Check the speakers before you trust
a fault that depends on them. It never changes the health score.
"""

import operator
from collections.abc import Iterator

from calls.conversation import Conversation
from calls.phrase_matches import speakers_are_uncertain
from calls.timing import runs
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import SHARES, Traits, TunableSetting

CODE = "DIARIZATION_UNCERTAIN"
NEEDS: set[Need] = set()  # a call whose speakers were never in doubt has nothing to evaluate
SETTINGS = ("speaker_confidence",)
TRAITS = Traits(
    "Speakers uncertain",
    hears_recordings=True,
    once_per_call=True,
    fixed_severity=Severity.INFO,
    tunable=(TunableSetting("speaker_confidence", CODE, operator.lt, SHARES, {"speaker_confidence": 1}),),
)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    confidence = conversation.speaker_confidence
    if speakers_are_uncertain(conversation, rules.detection.speaker_confidence) and runs(conversation):
        # The first words given to each side are where a listener can check.
        evidence = tuple(quote(run.turns[0]) for run in runs(conversation)[:2])
        message = f"The two voices were hard to tell apart (confidence {confidence:.2f}), so speakers may be mixed up."
        yield Finding(CODE, Severity.INFO, message, evidence, time=evidence[0].start, value=confidence)
