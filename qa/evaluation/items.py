"""A criterion or a metric, and what each kind of them needs."""

import hashlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from qa.judges import SCALE, Kind

MAX_ITEMS = 50  # criteria, and as many metrics and sections
MAX_NAME_CHARACTERS = 100
MAX_PHRASE_CHARACTERS = 2000
MAX_TOOL_CHARACTERS = 200
MAX_WEIGHT = 1000
LARGEST_NUMBER = 1e9
PASS_THRESHOLD = 70
MAX_BRANCH_CHARACTERS = 200
SECTION = "section"  # the kind of an item that holds others, and has no score of its own

SPEAKERS = {"agent": "Agent", "customer": "Customer", "any": "Either"}
# Named as a scorecard's metrics are.
TIMINGS = {
    "latencyP50": "Latency p50",
    "latencyP90": "Latency p90",
    "latencyP95": "Latency p95",
    "latencyMax": "Longest latency",
    "agentTalkTime": "Agent talk time",
    "customerTalkTime": "Customer talk time",
    "silenceTime": "Silence",
    "interruptions": "Interruptions",
    "queueTime": "Queue time",
    "holdTime": "Hold time",
    "transfers": "Transfers",
}
QUESTION_KINDS = {"question": Kind.YES_NO, "yes_no": Kind.YES_NO, "scale": Kind.SCALE, "number": Kind.NUMBER}
# Each measured metric's target and worst value, unless the cohort sets its own.
RANGES: dict[str, tuple[float, float]] = {
    "latency_p50": (2, 8),
    "interruptions": (2, 8),
    "sentiment": (-0.1, -0.6),
    "wer": (0.1, 0.5),
    "tool_success": (1, 0),
    "scale": (4, SCALE[0]),
}
# Each kind, with the fields that it reads. All are required, unless they have a default or RANGES fills them in.
CRITERION_KINDS: dict[str, tuple[str, ...]] = {
    "question": ("question",),
    "no_danger": (),
    "fault_absent": ("fault_code",),
    "health_score": ("target",),
    "timing": ("timing", "target"),
    "phrase_said": ("phrase", "speaker"),
    "phrase_absent": ("phrase", "speaker"),
    "tool_called": ("tool", "must_succeed", "fail_if_unreported"),
}
METRIC_KINDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(RANGES, ("target", "worst")),
    "yes_no": ("question",),
    "scale": ("question", "target", "worst"),
    "number": ("question", "target", "worst"),
}
FIELDS_OF = CRITERION_KINDS | METRIC_KINDS | {SECTION: ()}

# What a cohort's file and the API may say of each.
CRITERION_FIELDS = (
    *("name", "kind", "weight", "must_pass", "applies_when", "voicemail", "question", "fault_code", "timing", "target"),
    *("phrase", "speaker", "tool", "must_succeed", "fail_if_unreported", "section", "manual"),
)
METRIC_FIELDS = ("name", "kind", "weight", "question", "target", "worst", "section", "manual")
SECTION_FIELDS = ("name", "branch", "applies_when", "manual")


@dataclass(frozen=True, slots=True)
class ItemSpec:
    name: str
    kind: str = "question"
    weight: float = 1.0
    must_pass: bool = False
    applies_when: str = ""  # a yes/no question: where the answer is no, the criterion is not applicable
    voicemail: bool = False  # it is for voicemails, and not for other calls
    question: str = ""
    fault_code: str = ""
    timing: str = ""
    phrase: str = ""  # one wording a line
    speaker: str = "agent"
    tool: str = ""
    must_succeed: bool = False
    fail_if_unreported: bool = False
    target: float | None = None
    worst: float | None = None
    section: str = ""  # the name of the one that it is in
    branch: str = ""  # a section applies only to calls on this branch of their rubric
    manual: bool = False  # only a person answers it, never the judge

    @property
    def is_section(self) -> bool:
        return self.kind == SECTION

    @property
    def is_conditional(self) -> bool:
        return bool(self.branch or self.applies_when)

    @property
    def is_conditional_rule(self) -> bool:
        return bool(self.applies_when) and not (self.is_question or self.is_section)

    @property
    def is_metric(self) -> bool:
        return self.kind in METRIC_KINDS

    @property
    def is_question(self) -> bool:
        return self.kind in QUESTION_KINDS

    @property
    def asked(self) -> str:
        """What the judge answers, and a reviewer in its place: the question or, for a rule, whether it applies."""
        return self.question if self.is_question else self.applies_when

    @property
    def answer_kind(self) -> Kind:
        return QUESTION_KINDS.get(self.kind, Kind.YES_NO)

    @property
    def is_yes_no(self) -> bool:
        return bool(self.is_question or self.applies_when) and self.answer_kind is Kind.YES_NO

    @property
    def wording(self) -> str:
        """Identifies what is asked, so that an answer is never taken for that of a reworded question."""
        asked = f"{self.answer_kind} {self.question}" if self.is_question else ""
        asked += self.applies_when and f"\nwhen {self.applies_when}"
        return asked and hashlib.sha256(asked.encode()).hexdigest()[:16]

    @property
    def identity(self) -> str:
        """As `wording`, for any item: a reviewer's answer over a rule stands until the rule checks something else."""
        if self.is_question:
            return self.wording
        checked = [getattr(self, name) for name in ("kind", "applies_when", "branch", *FIELDS_OF[self.kind])]
        plain = [float(value) if type(value) is int else value for value in checked]
        return hashlib.sha256(repr([str(value) for value in plain]).encode()).hexdigest()[:16]

    def with_range(self) -> Self:
        """With its kind's usual target and worst value, where it sets none."""
        target, worst = RANGES.get(self.kind, (None, None))
        return replace(
            self,
            target=target if self.target is None else self.target,
            worst=worst if self.worst is None else self.worst,
        )

    def problems(self, kind_label: str) -> dict[str, str]:
        """Why it cannot be used, by field."""
        if missing := [name for name in FIELDS_OF[self.kind] if not _is_given(getattr(self, name))]:
            return dict.fromkeys(missing, f"“{kind_label}” needs this.")
        if self.applies_when and not _is_given(self.applies_when):
            return {"applies_when": "Give a yes/no question, or leave this empty."}
        if self.manual and not (self.is_question or (self.is_section and self.applies_when)):
            return {"manual": "Only a question, or a section's condition, can be left to a reviewer."}
        problem = self._range_problem() if "worst" in FIELDS_OF[self.kind] else ""
        return {"worst": problem} if problem else {}

    def _range_problem(self) -> str:
        assert self.target is not None and self.worst is not None
        if self.target == self.worst:
            return "The worst value must differ from the target."
        if self.is_question:
            return ""
        target, worst = RANGES[self.kind]
        side = "above" if worst > target else "below"
        return "" if (worst > target) == (self.worst > self.target) else f"The worst value must be {side} the target."


def fields_for(kind: str) -> tuple[str, ...]:
    return SECTION_FIELDS if kind == SECTION else METRIC_FIELDS if kind in METRIC_KINDS else CRITERION_FIELDS


def name_for(question: str) -> str:
    """Of a question that is given no name of its own."""
    words = " ".join(question.split())
    return words if len(words) <= MAX_NAME_CHARACTERS else words[: MAX_NAME_CHARACTERS - 1] + "…"


def section_problem(specs: Collection[ItemSpec]) -> str:
    """Why these cannot be one form, if they cannot."""
    names = [spec.name for spec in specs if spec.is_section]
    if twice := next((name for name in names if names.count(name) > 1), None):
        return f"Two sections are named “{twice}”. Rename one."
    if lost := next((spec for spec in specs if spec.section and spec.section not in names), None):
        return f"“{lost.name}” is in the section “{lost.section}”, which is not among the sections."
    return ""


def count_problem(specs: Collection[ItemSpec]) -> str:
    counts = Counter("sections" if spec.is_section else "metrics" if spec.is_metric else "criteria" for spec in specs)
    too_many = (f"There are {count} {name}, and" for name, count in counts.items() if count > MAX_ITEMS)
    return next((f"{start} a form may have up to {MAX_ITEMS}." for start in too_many), "")


def _is_given(value: object) -> bool:
    return value is not None and any(map(str.isalnum, str(value)))
