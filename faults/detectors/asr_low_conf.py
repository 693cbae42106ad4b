"""Some words were hard to make out.

The recogniser was unsure of them, so listen before you trust a fault that rests on one. The five most doubtful are
listed, with the share of the call's words that are affected. It never changes the health score.
"""

import operator
from collections.abc import Iterator

from calls.conversation import Conversation, Turn, Word
from faults.findings import Evidence, Finding, Need, Rules, Severity
from faults.traits import SHARES, Traits, TunableSetting
from rubrics.language.spelling import STOPS

CODE = "ASR_LOW_CONF"
NEEDS = {Need.CONFIDENCES}
SETTINGS = ("word_confidence",)
TRAITS = Traits(
    "Unclear words",
    hears_recordings=True,
    runs_unscored=True,
    once_per_call=True,
    fixed_severity=Severity.INFO,
    tunable=(TunableSetting("word_confidence", CODE, operator.lt, SHARES, {"word_confidence": 1}),),
)

_WORDS_LISTED = 5


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    words = [(turn, word) for turn in conversation.turns for word in turn.words]
    doubtful = [
        (word.confidence, at)
        for at, (_, word) in enumerate(words)
        if word.confidence is not None and word.confidence < rules.detection.word_confidence
    ]
    if not doubtful:
        return
    listed = sorted(at for _, at in sorted(doubtful)[:_WORDS_LISTED])
    evidence = tuple(_evidence(*words[at]) for at in listed)
    total = sum(len(turn.words) or len(turn.text.split()) for turn in conversation.turns)
    share = len(doubtful) / total
    quoted = ", ".join(f"“{item.text.strip(STOPS) or item.text}”" for item in evidence)
    percent = f"{share:.0%}" if share >= 0.01 else "under 1%"
    message = f"The recogniser was unsure of {len(doubtful)} of {total} words ({percent} of the call): {quoted}."
    yield Finding(CODE, Severity.INFO, message, evidence, time=evidence[0].start, value=min(doubtful)[0])


def _evidence(turn: Turn, word: Word) -> Evidence:
    start, end = (turn.start, turn.end) if word.start is None else (word.start, word.end)
    return Evidence(turn.index, start, end, word.text.strip())
