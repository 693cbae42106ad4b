"""What a cohort made of one call.

Results, outcomes and askings each copy their call's channel, and outcomes their result's `excluded`, so that an
overview is read from indexes with no join.
"""

from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import BooleanField, Case, F, Q, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThan
from django.urls import reverse
from django.utils import timezone

from calls.models import Call, Channel
from qa.evaluation.weighing import PENDING, status_of
from qa.models.cohorts import Cohort
from qa.models.items import Item


class Override(models.TextChoices):
    PASS = "pass"
    FAIL = "fail"


def _overridden(own: Any) -> Case:
    return Case(
        When(override=Override.PASS, then=True),
        When(override=Override.FAIL, then=False),
        default=own,
        output_field=BooleanField(null=True),
    )


# `Totals.passed` as a query. No verdict is stored, so a new threshold or an override holds everywhere at once.
_THRESHOLD = F("cohort__pass_threshold")
PASSED = Case(
    When(must_pass_failed=True, then=False),
    When(weighted_score=None, then=None),
    When(LessThan(Coalesce("highest_score", "weighted_score"), _THRESHOLD), then=False),
    When(Q(must_pass_open=True) | Q(lowest_score__lt=_THRESHOLD), then=None),
    default=True,
    output_field=BooleanField(null=True),
)
VERDICTS = {
    "passed": PASSED,
    "effective_passed": _overridden(PASSED),
    "effective_resolved": _overridden(F("resolved")),
    "needs_review": Case(When(unsure=True, override="", then=True), default=False),
}


class Results(models.QuerySet["Result"]):
    def with_verdicts(self) -> models.QuerySet[Any]:
        return self.annotate(**VERDICTS)


class Result(models.Model):
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="results", db_index=False)
    call = models.ForeignKey(Call, models.CASCADE, related_name="results", db_index=False)
    channel = models.ForeignKey(Channel, models.PROTECT, null=True, related_name="+", db_index=False)
    started = models.BigIntegerField()  # the call's start in Unix seconds, which any database can cut into days
    excluded = models.BooleanField(default=False)  # its call has left the cohort: it is kept, and counts nowhere
    voicemail = models.BooleanField(default=False)  # only the criteria for voicemails apply, and it has no `score`

    weighted_score = models.FloatField(null=True)
    # Where the answers that are still to come could take the weighted score. None when none is to come.
    lowest_score = models.FloatField(null=True)
    highest_score = models.FloatField(null=True)
    must_pass_failed = models.BooleanField(default=False)
    must_pass_open = models.BooleanField(default=False)  # a must-pass question has no answer
    unsure = models.BooleanField(default=False)
    wer = models.FloatField(null=True)

    override = models.CharField(max_length=4, choices=Override, blank=True)
    overridden_by = models.CharField(max_length=200, blank=True)
    overridden_at = models.DateTimeField(null=True)

    score = models.PositiveSmallIntegerField(null=True)
    resolved = models.BooleanField(null=True)
    summary = models.TextField(blank=True)
    judge = models.CharField(max_length=300, blank=True)
    judged_at = models.DateTimeField(null=True)
    input_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)

    # The judge's job: see qa/judging.py.
    words_digest = models.CharField(max_length=64, blank=True)
    judge_due_at = models.DateTimeField(null=True)  # None when the judge owes nothing
    judge_claim = models.CharField(max_length=32, blank=True)
    judge_attempts = models.PositiveIntegerField(default=0)
    judge_error = models.TextField(blank=True)

    objects = Results.as_manager()

    if TYPE_CHECKING:  # from with_verdicts
        passed: bool | None
        effective_passed: bool | None
        effective_resolved: bool | None
        needs_review: bool

    class Meta:
        constraints = [models.UniqueConstraint(fields=["call", "cohort"], name="one_result_a_call_a_cohort")]
        indexes = [
            models.Index(
                fields=[
                    *("cohort", "started", "call", "channel", "override"),
                    *("resolved", "score", "weighted_score", "must_pass_failed", "unsure"),
                    *("lowest_score", "highest_score", "must_pass_open", "excluded"),
                ],
                condition=Q(excluded=False),
                name="result_figures",
            ),
            models.Index(
                fields=["call", "judge_due_at"], condition=Q(judge_due_at__isnull=False), name="result_pending"
            ),
            models.Index(fields=["cohort", "override"], condition=Q(overridden_at__isnull=False), name="result_marked"),
        ]

    def __str__(self) -> str:
        return f"Result of call {self.call_id} in cohort {self.cohort_id}"

    def get_absolute_url(self) -> str:
        return reverse("result", args=[self.cohort_id, self.pk])

    @property
    def status(self) -> str:
        return PENDING if self.judge_due_at else "done"

    @property
    def criteria(self) -> list["Outcome"]:
        return [outcome for outcome in self.outcomes.all() if not outcome.item.is_metric]

    @property
    def metrics(self) -> list["Outcome"]:
        return [outcome for outcome in self.outcomes.all() if outcome.item.is_metric]


class Outcome(models.Model):
    """One criterion or metric on one result. `passed`, `score` and `value` are None where it does not count."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="outcomes", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="outcomes", db_index=False)
    channel = models.ForeignKey(Channel, models.PROTECT, null=True, related_name="+", db_index=False)
    excluded = models.BooleanField(default=False)
    passed = models.BooleanField(null=True)
    score = models.FloatField(null=True)
    value = models.FloatField(null=True)
    explanation = models.TextField(blank=True)
    evidence = models.JSONField(default=list)  # each with turn_index and text

    # For a question. Yes is 1 and no is 0.
    wording = models.CharField(max_length=16, blank=True)
    judge_answer = models.FloatField(null=True)
    abstention = models.CharField(max_length=14, blank=True)
    confidence = models.FloatField(null=True)
    margin = models.FloatField(null=True)
    reviewer_answer = models.FloatField(null=True)
    reviewed_wording = models.CharField(max_length=16, blank=True)
    reviewed_by = models.CharField(max_length=200, blank=True)
    reviewed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "item"], name="one_outcome_an_item")]
        indexes = [
            models.Index(
                fields=["item", "passed", "score", "value", "channel", "excluded"],
                condition=Q(excluded=False),
                name="outcome_figures",
            ),
            models.Index(fields=["item", "result"], condition=Q(reviewed_at__isnull=False), name="outcome_reviewed"),
        ]

    def __str__(self) -> str:
        return f"Item {self.item_id} on result {self.result_id}"

    @property
    def standing_answer(self) -> float | None:
        """The reviewer's answer, unless the question has been reworded since."""
        return self.reviewer_answer if self.reviewed_wording == self.wording else None

    @property
    def status(self) -> str:
        return status_of(self.passed, self.abstention if self.standing_answer is None else "")


class Review(models.Model):
    """One override or answer. Rows are only added; the result and its outcomes hold the latest."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="history")
    item = models.ForeignKey(Item, models.SET_NULL, null=True, related_name="+")
    question = models.TextField(blank=True)  # as it was worded then; empty for an override
    value = models.JSONField(null=True)  # "pass" or "fail", or the answer; None takes the last one back
    by = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Review {self.pk} of result {self.result_id}"

    @property
    def kind(self) -> str:
        return "answer" if self.question else "override"

    @property
    def action(self) -> str:
        """What the reviewer did, to follow their name."""
        if not self.question:
            return f"marked the call as {self.value}ed" if self.value else "cleared the override"
        if self.value is None:
            return "took back the answer"
        if isinstance(self.value, bool):
            return f"answered {'yes' if self.value else 'no'}"
        return f"answered {self.value:.12g}"


class Topic(models.Model):
    """Questions that mean the same. Their words stay on the askings, which go when their call is erased."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="topics")
    vector = models.BinaryField()
    size = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return f"Topic {self.pk}"


class Asking(models.Model):
    """One question of one caller."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="askings")
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="+", db_index=False)
    channel = models.ForeignKey(Channel, models.PROTECT, null=True, related_name="+", db_index=False)
    topic = models.ForeignKey(Topic, models.CASCADE, null=True, related_name="askings")  # None until it is grouped
    effective_resolved = models.BooleanField(null=True)  # its result's, copied by qa.weighted_score.share_verdict
    text = models.TextField()

    class Meta:
        indexes = [
            models.Index(
                fields=["cohort", "topic", "effective_resolved", "channel", "id", "text"], name="asking_figures"
            )
        ]

    def __str__(self) -> str:
        return f"Question {self.pk} of result {self.result_id}"
