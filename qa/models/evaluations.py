"""A form as it stood, and what a reviewer submitted on it. An item's key in these is its id."""

from collections.abc import Mapping
from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from qa.evaluation import forms
from qa.evaluation.items import ItemSpec
from qa.models.cohorts import Cohort


class FormVersion(models.Model):
    """Never changed once it is made: see qa/versions.py."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    pass_threshold = models.PositiveSmallIntegerField()
    items = models.JSONField()  # each with its `id` and the fields of ItemSpec
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["number"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["cohort", "number"], name="one_version_a_number_a_cohort")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    @cached_property
    def specs(self) -> dict[int, ItemSpec]:
        return {item["id"]: ItemSpec(**{name: item[name] for name in item if name != "id"}) for item in self.items}

    @property
    def questions(self) -> dict[int, ItemSpec]:
        return {key: self.specs[key] for _, keys in forms.grouped(self.specs) for key in keys}

    def score(self, answers: Mapping[int, forms.Value | None]) -> forms.Marks:
        return forms.score(self.specs, answers)


class Purpose(models.TextChoices):
    REVIEW = "review"
    CALIBRATION = "calibration"  # it counts in no score


class Evaluations(models.QuerySet["Evaluation"]):
    def standing(self) -> "Evaluations":
        """Those that give their results' scores: neither for calibration, nor reopened since."""
        return self.filter(stands_for__isnull=False)


class Evaluation(models.Model):
    result = models.ForeignKey("qa.Result", models.CASCADE, related_name="evaluations")
    version = models.ForeignKey(FormVersion, models.CASCADE, related_name="evaluations")
    purpose = models.CharField(max_length=12, choices=Purpose, default=Purpose.REVIEW)
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="evaluations")
    by = models.CharField(max_length=200)
    submitted_at = models.DateTimeField(default=timezone.now, db_index=True)
    comment = models.TextField(blank=True)

    weighted_score = models.FloatField(null=True)
    passed = models.BooleanField(null=True)  # None where nothing applied
    must_pass_failed = models.BooleanField(default=False)

    objects = Evaluations.as_manager()

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Evaluation {self.pk} of result {self.result_id}"


class Source(models.TextChoices):
    REVIEWER = "reviewer"
    JUDGE = "judge"
    RULE = "rule"


class Answer(models.Model):
    evaluation = models.ForeignKey(Evaluation, models.CASCADE, related_name="answers", db_index=False)
    key = models.BigIntegerField()
    value = models.JSONField(null=True)  # a forms.Value; None only in a section that does not apply
    status = models.CharField(max_length=14)
    score = models.FloatField(null=True)
    source = models.CharField(max_length=8, choices=Source)
    by = models.CharField(max_length=200, blank=True)  # where the source is a reviewer
    at = models.DateTimeField(null=True)
    comment = models.TextField(blank=True)

    # What the judge or the rule made of it at the time.
    automatic = models.JSONField(null=True)
    measured = models.FloatField(null=True)
    explanation = models.TextField(blank=True)
    evidence = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["evaluation", "key"], name="one_answer_a_key")]

    def __str__(self) -> str:
        return f"Answer to item {self.key} in evaluation {self.evaluation_id}"

    @property
    def item(self) -> ItemSpec:
        return self.evaluation.version.specs[self.key]

    @property
    def label(self) -> str:
        is_left_out = self.status == forms.NOT_APPLICABLE and not self.item.is_section
        return forms.label(self.item, forms.NOT_APPLICABLE if is_left_out else self.value)

    @property
    def passed(self) -> bool | None:
        return forms.VERDICTS.get(self.status)

    @property
    def figure(self) -> float | None:
        """What an outcome has as its `value`."""
        if self.passed is None and not self.item.is_section:
            return None
        return forms.figure(self.item, self.value, self.measured)
