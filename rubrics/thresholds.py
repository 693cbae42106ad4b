"""Every number under Detection: what to call it, what it does, and the range in which it makes sense."""

from dataclasses import dataclass, replace
from typing import Any

from rubrics.spec import Detection

DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class Threshold:
    label: str
    unit: str
    lowest: float
    highest: float
    help: str


THRESHOLDS = {
    "latency_seconds": Threshold(
        "Latency threshold", "s", 0.1, DAY_SECONDS, "An answer slower than this is AGENT_LATENCY, unless announced."
    ),
    "dead_air_seconds": Threshold(
        "Dead-air threshold", "s", 0.1, DAY_SECONDS, "A longer silence is DEAD_AIR, whoever was expected to speak."
    ),
    "dead_air_danger_seconds": Threshold(
        "Dead-air danger threshold", "s", 0.1, DAY_SECONDS, "Dead air longer than this is a danger, not a warning."
    ),
    "hold_limit_seconds": Threshold(
        "Announced hold limit", "s", 0, DAY_SECONDS, "An announced hold this long or longer is ordinary dead air."
    ),
    "reset_window_seconds": Threshold(
        "Reset window", "s", 0, DAY_SECONDS, "A greeting this far into the call, or later, can be CONTEXT_LOSS."
    ),
    "context_loss_danger_resets": Threshold(
        "Restarts that are a danger", "times", 1, 100, "CONTEXT_LOSS is a danger once the agent restarts this often."
    ),
    "repetition_danger_repeats": Threshold(
        "Repeats that are a danger", "times", 1, 100, "REPETITION is a danger at this many repeats of the question."
    ),
    "self_repeat_words": Threshold(
        "Shortest repeated run", "words", 2, 100, "A run this long, said twice in one turn, is SELF_REPEAT."
    ),
    "self_repeat_danger_copies": Threshold(
        "Times said for a danger", "times", 2, 100, "SELF_REPEAT is a danger at this many copies of the run."
    ),
    "word_confidence": Threshold(
        "Word confidence", "", 0, 1, "Words recognised with less confidence than this (0 to 1) are ASR_LOW_CONF."
    ),
    "speaker_confidence": Threshold(
        "Speaker confidence",
        "",
        0,
        1,
        "A mono call whose speakers are separated with less confidence (0 to 1) is DIARIZATION_UNCERTAIN.",
    ),
    "snr_db": Threshold(
        "Signal to noise", "dB", -20, 100, "A line with less speech over its noise than this is noisy."
    ),
    "hum_db": Threshold("Mains hum", "dB", -100, 60, "Hum at or above this level is a LINE_QUALITY problem."),
    "hiss_flatness": Threshold("Hiss flatness", "", 0, 1, "Noise as flat as this (0 to 1), or flatter, is hiss."),
    "clipping_ratio": Threshold(
        "Clipping ratio", "", 0, 1, "This share of samples at full scale, or more, is clipping."
    ),
}


def default_of(setting: str) -> float:
    return getattr(Detection(), setting)


def is_count(setting: str) -> bool:
    return isinstance(default_of(setting), int)


def with_unit(setting: str, value: float) -> str:
    return f"{value:g} {THRESHOLDS[setting].unit}".strip()


def with_threshold(detection: Detection, setting: str, value: float) -> Detection:
    """The danger threshold is carried along where dead air would pass it."""
    change: dict[str, Any] = {setting: value}
    if setting == "dead_air_seconds":
        change["dead_air_danger_seconds"] = max(value, detection.dead_air_danger_seconds)
    return replace(detection, **change)
