"""The line was noisy, hummed, hissed, clipped or dropped out.

A bad line makes a call harder to follow, for both speakers and for the transcript. Each problem is one fault, with
the stretches where it was heard. It describes the recording, not the agent, and never changes the health score.
"""

import math
import operator
from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, LineReading, Role, Seconds
from faults.findings import Evidence, Finding, Need, Rules, Severity
from faults.traits import DECIBELS, SHARES, Traits, TunableSetting
from rubrics.spec import Detection

CODE = "LINE_QUALITY"
NEEDS = {Need.RECORDING}
SETTINGS = ("snr_db", "hum_db", "hiss_flatness", "clipping_ratio")
TRAITS = Traits(
    "Poor line quality",
    hears_recordings=True,
    runs_unscored=True,
    once_per_call=True,
    fixed_severity=Severity.INFO,
    subject_field="problem",
    tunable=(
        TunableSetting("snr_db", CODE, operator.lt, DECIBELS, {"snr_db": math.inf}, "noise"),
        TunableSetting("hum_db", CODE, operator.ge, DECIBELS, {"hum_db": -math.inf}, "hum"),
        TunableSetting("hiss_flatness", CODE, operator.ge, SHARES, {"hiss_flatness": 0}, "hiss"),
        TunableSetting("clipping_ratio", CODE, operator.ge, (0.001, 0.0005, 0.0001), {"clipping_ratio": 0}, "clipping"),
    ),
)

MESSAGES = {
    "noise": "Background noise on {line}: the speech is only {value:.0f} dB above it.",
    "hum": "Mains hum on {line}, at {value:.0f} dB against the speech.",
    "hiss": "Hiss on {line} (flatness {value:.2f}).",
    "clipping": "The sound is clipped on {line}: {value:.2%} of samples at its worst.",
    "dropout": "The sound drops out in mid-speech on {line}, for {value:.2f} s in all.",
}
JOINED_WITHIN: Seconds = 2.0
MOST_RANGES = 20
# Within a minute: one or two lost packets pass unnoticed.
NOTICED_DROPOUTS = 3
NOTICED_LOSS: Seconds = 0.15


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    for problem, message in MESSAGES.items():
        heard = [
            item for item in conversation.line or () if item.problem == problem and _too_much(item, rules.detection)
        ]
        if not heard or (problem == "dropout" and not _noticed(heard)):
            continue
        value = _worst(problem, [item.value for item in heard])
        roles = {item.role for item in heard}
        role = roles.pop() if len(roles) == 1 else None
        evidence = tuple(_evidence(conversation, start, end, role) for start, end in _ranges(heard))
        text = message.format(line=f"the {role}'s line" if role else "the line", value=value)
        yield Finding(CODE, Severity.INFO, text, evidence, time=evidence[0].start, subject=problem, value=value)


def _too_much(reading: LineReading, settings: Detection) -> bool:
    if reading.problem == "noise":
        return reading.value < settings.snr_db
    limits = {"hum": settings.hum_db, "hiss": settings.hiss_flatness, "clipping": settings.clipping_ratio}
    return reading.value >= limits.get(reading.problem, 0)


def _noticed(dropouts: Sequence[LineReading]) -> bool:
    ordered = sorted(dropouts, key=lambda item: item.start)
    for at, first in enumerate(ordered):
        near = [item.value for item in ordered[at : at + NOTICED_DROPOUTS] if item.start - first.start <= 60]
        if len(near) == NOTICED_DROPOUTS or sum(near) >= NOTICED_LOSS:
            return True
    return False


def _worst(problem: str, values: Sequence[float]) -> float:
    if problem == "dropout":
        return round(sum(values), 3)
    return min(values) if problem == "noise" else max(values)


def _ranges(readings: Sequence[LineReading]) -> list[tuple[Seconds, Seconds]]:
    """The readings joined into ranges. Where there would be too many to read, the nearest are joined further."""
    within = JOINED_WITHIN
    while True:
        ranges: list[tuple[Seconds, Seconds]] = []
        for start, end in sorted((item.start, item.end) for item in readings):
            if ranges and start - ranges[-1][1] <= within:
                start, earlier_end = ranges.pop()
                end = max(end, earlier_end)
            ranges.append((start, end))
        if len(ranges) <= MOST_RANGES:
            return ranges
        within *= 2


def _evidence(conversation: Conversation, start: Seconds, end: Seconds, role: Role | None) -> Evidence:
    """The range with the first turn inside it, of that side if it spoke; or else with the nearest turn."""
    distances = (
        (max(turn.start - end, start - turn.end, -0.001), turn.role is not role and role is not None, turn.index)
        for turn in conversation.turns
        if turn.start is not None and turn.end is not None
    )
    if nearest := min(distances, default=None):
        return Evidence(nearest[2], start, end, conversation.turns[nearest[2]].text)
    return Evidence(None, start, end, "")
