"""A cohort's criteria, metrics and sections. They share a table, since each is answered on a result alike."""

from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from faults.detectors import fault_choices
from qa.evaluation import questions
from qa.evaluation.items import (
    FIELDS_OF,
    MAX_BRANCH_CHARACTERS,
    MAX_NAME_CHARACTERS,
    MAX_PHRASE_CHARACTERS,
    MAX_TOOL_CHARACTERS,
    MAX_WEIGHT,
    METRIC_KINDS,
    QUESTION_KINDS,
    SECTION,
    SPEAKERS,
    TIMINGS,
    ItemSpec,
    name_for,
)
from qa.judges import MAX_QUESTION_CHARACTERS, Question
from qa.models.cohorts import Cohort
from qa.models.validators import ordinary_number


class CriterionKind(models.TextChoices):
    QUESTION = "question", "A question for the judge"
    NO_DANGER = "no_danger", "No fault is a danger"
    FAULT_ABSENT = "fault_absent", "A fault is absent"
    HEALTH_SCORE = "health_score", "Health score is at least"
    TIMING = "timing", "A timing metric is at most"
    PHRASE_SAID = "phrase_said", "A phrase is said"
    PHRASE_ABSENT = "phrase_absent", "A phrase is never said"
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


class Item(models.Model):
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="items")
    name = models.CharField(max_length=MAX_NAME_CHARACTERS)
    kind = models.CharField(max_length=20, choices=[*CriterionKind.choices, *MetricKind.choices, (SECTION, "Section")])
    weight = models.FloatField(
        default=1, validators=[MinValueValidator(0), MaxValueValidator(MAX_WEIGHT), ordinary_number]
    )
    must_pass = models.BooleanField(default=False)
    applies_when = models.CharField(
        max_length=MAX_QUESTION_CHARACTERS,
        blank=True,
        help_text="A yes/no question. Where the answer is no, the criterion is not applicable. Optional.",
    )
    voicemail = models.BooleanField(
        "for voicemails",
        default=False,
        help_text="Applies only to calls that reached a voicemail. The cohort then takes those calls too.",
    )

    question = models.CharField(max_length=MAX_QUESTION_CHARACTERS, blank=True)
    fault_code = models.CharField(max_length=30, blank=True, choices=fault_choices)
    timing = models.CharField(max_length=20, blank=True, choices=TIMINGS)
    phrase = models.TextField(
        blank=True, max_length=MAX_PHRASE_CHARACTERS, help_text="One wording a line; any of them counts."
    )
    speaker = models.CharField(max_length=8, default="agent", choices=SPEAKERS)
    tool = models.CharField(max_length=MAX_TOOL_CHARACTERS, blank=True)
    must_succeed = models.BooleanField(
        default=False, help_text="A tool call that failed, by its flag or by its result, does not count."
    )
    fail_if_unreported = models.BooleanField(
        "fail if tool calls are not reported",
        default=False,
        help_text="Otherwise the criterion is not applicable to a transcript that does not report them.",
    )
    target = models.FloatField(null=True, blank=True, validators=[ordinary_number])
    worst = models.FloatField(null=True, blank=True, validators=[ordinary_number])

    section = models.CharField(max_length=MAX_NAME_CHARACTERS, blank=True, help_text="The name of its section, if any.")
    branch = models.CharField(
        max_length=MAX_BRANCH_CHARACTERS, blank=True, help_text="The section applies only to calls on this branch."
    )
    manual = models.BooleanField("only a reviewer answers", default=False, help_text="The judge is not asked.")
    position = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        ordering = ["position", "id"]
        verbose_name = "criterion or metric"
        verbose_name_plural = "criteria and metrics"

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if self._state.adding and not self.position:
            last = Item.objects.filter(cohort=self.cohort_id).aggregate(last=models.Max("position", default=0))["last"]
            self.position = last + 1
        super().save(**options)

    @property
    def title(self) -> str:
        """Its name or, where that is only the question's beginning, the question."""
        return self.question if self.is_question and self.name == name_for(self.question) else self.name

    @property
    def is_section(self) -> bool:
        return self.kind == SECTION

    @property
    def is_metric(self) -> bool:
        return self.kind in METRIC_KINDS

    @property
    def is_question(self) -> bool:
        return self.kind in QUESTION_KINDS

    @property
    def is_yes_no(self) -> bool:
        return self.spec.is_yes_no

    @property
    def wording(self) -> str:
        return self.spec.wording

    @property
    def spec(self) -> ItemSpec:
        return ItemSpec(**{field.name: getattr(self, field.name) for field in fields(ItemSpec)})

    def clean(self) -> None:
        if self.kind not in FIELDS_OF:
            return
        spec = self.spec.with_range()
        self.target, self.worst = spec.target, spec.worst
        if problems := spec.problems(self.get_kind_display()):
            raise ValidationError(problems)

    def typed(self, answer: float | None) -> bool | float | None:
        """A stored answer as it was given: yes is stored as 1, and no as 0."""
        return bool(answer) if self.is_yes_no and answer is not None else answer

    def as_question(self, threshold: float | None = None) -> Question:
        return questions.main_question(str(self.pk), self.spec, threshold)


class Criterion(Item):
    class Meta:
        proxy = True
        verbose_name_plural = "criteria"


class Metric(Item):
    class Meta:
        proxy = True
