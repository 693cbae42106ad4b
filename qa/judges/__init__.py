"""Judges answer plain-language questions about a call: `builtin.BuiltInJudge` and `endpoint.EndpointJudge`."""

from qa.judges.base import (
    MAX_QUESTION_CHARACTERS,
    SCALE,
    Abstention,
    Answer,
    Judge,
    JudgeError,
    Judgement,
    Kind,
    ModelError,
    Progress,
    Question,
    Quote,
)
from qa.judges.thresholds import fit_threshold

__all__ = [
    "MAX_QUESTION_CHARACTERS",
    "SCALE",
    "Abstention",
    "Answer",
    "Judge",
    "JudgeError",
    "Judgement",
    "Kind",
    "ModelError",
    "Progress",
    "Question",
    "Quote",
    "fit_threshold",
]
