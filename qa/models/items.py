"""A cohort's criteria and metrics. They share a table, since a result weighs them alike."""

import hashlib

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from faults.detectors import fault_choices
from qa.judges import MAX_QUESTION_CHARACTERS, SCALE, Kind, Question
from qa.models.cohorts import Cohort
from qa.models.validators import ordinary_number

MAX_ITEMS = 50  # criteria, and as many metrics


class CriterionKind(models.TextChoices):
    QUESTION = "question", "A question for the judge"
    FAULT_ABSENT = "fault_absent", "A fault is absent"
    HEALTH_SCORE = "health_score", "Health score is at least"
    TIMING = "timing", "A timing metric is at most"
    PHRASE_SAID = "phrase_said", "A phrase is said"
    TOOL_CALLED = "tool_called", "A tool is called"


class MetricKind(models.TextChoices):
    LATENCY_P50 = "latency_p50", "Latency p50"
    INTERRUPTIONS = "interruptions", "Interruptions"
    SENTIMENT = "sentiment", "Sentiment"
    WER = "wer", "Word error rate"
    TOOL_SUCCESS = "tool_success", "Tool-call success"
    YES_NO = "yes_no", "Own question: yes or no"
    SCALE = "scale", "Own question: 1 to 5"
    NUMBER = "number", "Own question: a number"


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
}
QUESTION_KINDS: dict[str, Kind] = {
    CriterionKind.QUESTION: Kind.YES_NO,
    MetricKind.YES_NO: Kind.YES_NO,
    MetricKind.SCALE: Kind.SCALE,
    MetricKind.NUMBER: Kind.NUMBER,
}
# Each measured metric's target and worst value, unless the cohort sets its own.
RANGES: dict[str, tuple[float, float]] = {
    MetricKind.LATENCY_P50: (2, 8),
    MetricKind.INTERRUPTIONS: (2, 8),
    MetricKind.SENTIMENT: (-0.1, -0.6),
    MetricKind.WER: (0.1, 0.5),
    MetricKind.TOOL_SUCCESS: (1, 0),
    MetricKind.SCALE: (4, SCALE[0]),
}
# The fields that each kind reads. All are required, unless RANGES fills them in.
FIELDS_OF: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(RANGES, ("target", "worst")),
    CriterionKind.QUESTION: ("question",),
    CriterionKind.FAULT_ABSENT: ("fault_code",),
    CriterionKind.HEALTH_SCORE: ("target",),
    CriterionKind.TIMING: ("timing", "target"),
    CriterionKind.PHRASE_SAID: ("phrase", "speaker"),
    CriterionKind.TOOL_CALLED: ("tool",),
    MetricKind.YES_NO: ("question",),
    MetricKind.SCALE: ("question", "target", "worst"),
    MetricKind.NUMBER: ("question", "target", "worst"),
}


class Item(models.Model):
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="items")
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=20, choices=[*CriterionKind.choices, *MetricKind.choices])
    weight = models.FloatField(default=1, validators=[MinValueValidator(0), MaxValueValidator(1000), ordinary_number])
    must_pass = models.BooleanField(default=False)

    question = models.CharField(max_length=MAX_QUESTION_CHARACTERS, blank=True)
    fault_code = models.CharField(max_length=30, blank=True, choices=fault_choices)
    timing = models.CharField(max_length=20, blank=True, choices=TIMINGS)
    phrase = models.TextField(blank=True, max_length=2000, help_text="One wording a line; any of them counts.")
    speaker = models.CharField(
        max_length=8, default="agent", choices={"agent": "Agent", "customer": "Customer", "any": "Either"}
    )
    tool = models.CharField(max_length=200, blank=True)
    target = models.FloatField(null=True, blank=True, validators=[ordinary_number])
    worst = models.FloatField(null=True, blank=True, validators=[ordinary_number])

    class Meta:
        ordering = ["id"]
        verbose_name = "criterion or metric"
        verbose_name_plural = "criteria and metrics"

    def __str__(self) -> str:
        return self.name

    @property
    def is_metric(self) -> bool:
        return self.kind in MetricKind.values

    @property
    def is_question(self) -> bool:
        return self.kind in QUESTION_KINDS

    @property
    def is_yes_no(self) -> bool:
        return QUESTION_KINDS.get(self.kind) is Kind.YES_NO

    @property
    def wording(self) -> str:
        """Identifies what is asked, so that an answer is never taken for that of a reworded question."""
        asked = f"{QUESTION_KINDS[self.kind]} {self.question}" if self.is_question else ""
        return asked and hashlib.sha256(asked.encode()).hexdigest()[:16]

    def clean(self) -> None:
        if self.kind not in FIELDS_OF:
            return
        if self.kind in RANGES:
            target, worst = RANGES[self.kind]
            self.target = target if self.target is None else self.target
            self.worst = worst if self.worst is None else self.worst
        missing = [name for name in FIELDS_OF[self.kind] if not any(map(str.isalnum, _text(getattr(self, name))))]
        if missing:
            raise ValidationError(dict.fromkeys(missing, f"“{self.get_kind_display()}” needs this."))
        if "worst" in FIELDS_OF[self.kind]:
            self._check_direction()

    def _check_direction(self) -> None:
        assert self.target is not None and self.worst is not None
        if self.target == self.worst:
            raise ValidationError({"worst": "The worst value must differ from the target."})
        if not self.is_question:
            target, worst = RANGES[self.kind]
            if (worst > target) != (self.worst > self.target):
                side = "above" if worst > target else "below"
                raise ValidationError({"worst": f"The worst value must be {side} the target."})

    def typed(self, answer: float | None) -> bool | float | None:
        """A stored answer as it was given: yes is stored as 1, and no as 0."""
        return bool(answer) if self.is_yes_no and answer is not None else answer

    def as_question(self, cut: float | None = None) -> Question:
        return Question(str(self.pk), self.question, QUESTION_KINDS[self.kind], cut)


def _text(value: object) -> str:
    return "" if value is None else str(value)


class Criterion(Item):
    class Meta:
        proxy = True
        verbose_name_plural = "criteria"


class Metric(Item):
    class Meta:
        proxy = True
