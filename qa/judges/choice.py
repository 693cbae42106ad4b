"""Which models the built-in judge uses: those that the install names, or else the best that its memory holds."""

import os
import re
from contextlib import suppress
from pathlib import Path

import psutil

from qa.judges.local.weights import Weights

INSTRUCT = "HuggingFaceTB/SmolLM3-3B"
READER = "google/flan-t5-large"
ENTAILMENT = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
# Whoever chooses a small reader wants speed, and gets the small entailment model with it.
SMALL_READERS = ("google/flan-t5-base", "google/flan-t5-small")
SMALL_ENTAILMENT = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
MIN_MEMORY_BYTES = 7 * 10**9  # the standard judge's 4 GB, beside a speech worker and the site
CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
INSTRUCT_CONFIG = re.compile(r'"model_type"\s*:\s*"(?:smollm3|llama)"')


def instruct_model() -> str | None:
    """None where the small judge is used. A name on the hub says nothing of its kind, but for SmolLM's own."""
    if named := os.environ.get("VOICELENS_JUDGE_MODEL"):
        with suppress(OSError):
            return named if INSTRUCT_CONFIG.search((Path(named).expanduser() / "config.json").read_text()) else None
        return named if "smollm" in named.lower() else None
    if os.environ.get("VOICELENS_JUDGE_ENTAILMENT_MODEL") or memory_bytes() < MIN_MEMORY_BYTES:
        return None
    return None if _is_offline_with_only_the_small_judge() else INSTRUCT


def _is_offline_with_only_the_small_judge() -> bool:
    """Such an install would otherwise stop judging on its upgrade."""
    offline = os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE")
    return offline and Weights(READER, "").is_ready() and not Weights(INSTRUCT, "").is_ready()


def small_models() -> tuple[str, str]:
    """The small judge's reader and entailment model."""
    reader = (None if instruct_model() else os.environ.get("VOICELENS_JUDGE_MODEL")) or READER
    usual = SMALL_ENTAILMENT if reader in SMALL_READERS else ENTAILMENT
    return reader, os.environ.get("VOICELENS_JUDGE_ENTAILMENT_MODEL") or usual


def memory_bytes() -> int:
    """All that there is and not what is free, so that the judge is the same from one start to the next."""
    limits = [psutil.virtual_memory().total]
    for file in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # no container, or "max"
            limits.append(int(file.read_text()))
    return min(limits)
