"""Which grading code this is. A backtest trusts a stored fault only if the same code found it."""

import hashlib
from pathlib import Path

import rapidfuzz

ROOT = Path(__file__).resolve().parents[1]
# More than grading uses does no harm: a new revision only makes backtests replay every detector.
SOURCES = (
    "calls/*.py",
    "calls/parts/*.py",
    "faults/*.py",
    "faults/detectors/**/*.py",
    "faults/dialogue/**/*.py",
    "faults/grounding/**/*.py",
    "faults/grounding/**/*.yaml",
    "rubrics/language/*.py",
    "rubrics/language/data/**/*.yaml",
)


def _digest() -> str:
    digest = hashlib.sha256(rapidfuzz.__version__.encode())
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


# Read on import, so that a worker left running through an upgrade still names the code that it runs.
GRADER = _digest()
