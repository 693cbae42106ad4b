"""What a cohort made of one call.

Results, outcomes and askings each copy their call's channel, and outcomes their result's `excluded`, so that an
overview is read from indexes with no join.
"""

from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import BooleanField, Case, F, Q, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThan
from django.urls import reverse
from django.utils import timezone

from calls.models import Call, Channel
from qa.evaluation.forms import Value
from qa.evaluation.weighing import NOT_APPLICABLE, PENDING, section_status, status_of
from qa.models.cohorts import Cohort
from qa.models.evaluations import Answer, Evaluation, Source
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
_THRESHOLD = Coalesce("pass_threshold", "cohort__pass_threshold")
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

    # While there is one, the scores here and in the outcomes are its own, and the threshold is its version's.
    evaluation = models.OneToOneField(Evaluation, models.SET_NULL, null=True, related_name="stands_for")
    pass_threshold = models.PositiveSmallIntegerField(null=True)

    override = models.CharField(max_length=4, choices=Override, blank=True)
    override_reason = models.TextField(blank=True)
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
                    *("lowest_score", "highest_score", "must_pass_open", "excluded", "pass_threshold"),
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

    @cached_property
    def lines(self) -> list["Outcome"]:
        """The outcomes to show, in the form's order. Once submitted they are the evaluation's, and not for saving."""
        if self.evaluation:
            return [_as_submitted(answer) for answer in self.evaluation.answers.all()]
        return sorted(self.outcomes.all(), key=lambda outcome: (outcome.item.position, outcome.item_id))

    @property
    def sections(self) -> list["Outcome"]:
        return [outcome for outcome in self.lines if outcome.item.is_section]

    @property
    def criteria(self) -> list["Outcome"]:
        return [outcome for outcome in self.lines if not (outcome.item.is_metric or outcome.item.is_section)]

    @property
    def metrics(self) -> list["Outcome"]:
        return [outcome for outcome in self.lines if outcome.item.is_metric]


class Outcome(models.Model):
    """One item on one result. `passed`, `score` and `value` are None where it does not count."""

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

    reviewer_verdict = models.JSONField(null=True)  # an answer to no question of the judge's: over a rule, or N/A
    comment = models.TextField(blank=True)
    # Where that verdict, its section or a submitted evaluation decides the status: see qa/weighted_score.py.
    imposed = models.CharField(max_length=14, blank=True)
    displaced = models.JSONField(null=True)  # its own `passed`, `score` and `value` meanwhile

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
        abstention = self.abstention if self.standing_answer is None else ""
        if self.item.is_section:
            return self.imposed or section_status(self.value, abstention)
        return self.imposed or status_of(self.passed, abstention)

    @property
    def standing_verdict(self) -> Value | None:
        is_given = self.reviewer_verdict is not None
        return self.reviewer_verdict if is_given and self.reviewed_wording == self.item.spec.identity else None

    @property
    def own(self) -> dict[str, Any]:
        return self.displaced or {"passed": self.passed, "score": self.score, "value": self.value}

    @property
    def given(self) -> Value | None:
        """The reviewer's answer to the item. To say that a rule applies is to leave the answer to the rule."""
        if self.standing_answer is None:
            return self.standing_verdict
        if self.item.spec.is_conditional_rule:
            return None if self.standing_answer else NOT_APPLICABLE
        return self.item.typed(self.standing_answer)

    @property
    def automatic_answer(self) -> Value | None:
        """The judge's or the rule's own. None where it is open."""
        item, passed, value = self.item, self.own["passed"], self.own["value"]
        is_open = bool(self.wording) and self.abstention not in ("", NOT_APPLICABLE)
        if item.is_question or (item.is_section and self.standing_answer is not None):
            found = item.typed(self.judge_answer)
        elif item.is_section:
            found = None if value is None else bool(value)
        else:
            found, is_open = value if item.is_metric else passed, is_open and self.standing_answer is None
        if found is None and not is_open:
            return False if item.is_section else NOT_APPLICABLE
        return found

    @property
    def answer(self) -> Value | None:
        return self.automatic_answer if self.given is None else self.given


def _as_submitted(answer: Answer) -> Outcome:
    spec, is_given = answer.item, answer.source == Source.REVIEWER
    is_judged = spec.is_question and not isinstance(answer.automatic, str)
    outcome = Outcome(
        item=Item(pk=answer.key, **asdict(spec)),
        **{name: getattr(answer, name) for name in ("passed", "score", "explanation", "evidence", "comment")},
        value=answer.figure,
        imposed=answer.status,
        judge_answer=answer.automatic if is_judged else None,
    )
    if not spec.is_question:
        passed = answer.automatic if isinstance(answer.automatic, bool) else None
        outcome.displaced = {"passed": passed, "score": None, "value": answer.measured}
    if answer.automatic is None:
        outcome.wording, outcome.abstention = spec.wording, "unsure"
    if is_given:
        outcome.reviewer_verdict, outcome.reviewed_wording = answer.value, spec.identity
        outcome.reviewed_by, outcome.reviewed_at = answer.by, answer.at
    return outcome


class Event(models.TextChoices):
    COMMENT = "comment"
    SUBMIT = "submit"
    REOPEN = "reopen"


class Review(models.Model):
    """One override, answer or other event. Rows are only added; the result and its outcomes hold the latest."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="history")
    item = models.ForeignKey(Item, models.SET_NULL, null=True, related_name="+")
    question = models.TextField(blank=True)  # as it was worded then; empty for an override
    value = models.JSONField(null=True)  # "pass" or "fail", or the answer; None takes the last one back
    key = models.BigIntegerField(null=True)  # the item's id, which stays when the item is deleted
    event = models.CharField(max_length=8, choices=Event, default="", db_default="")  # empty: an override or an answer
    comment = models.TextField(blank=True, default="", db_default="")  # or the reason
    evaluation = models.ForeignKey(Evaluation, models.CASCADE, null=True, related_name="history")
    by = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Review {self.pk} of result {self.result_id}"

    @property
    def kind(self) -> str:
        return self.event or ("answer" if self.question else "override")

    @property
    def action(self) -> str:
        """What the reviewer did, to follow their name."""
        if self.event == Event.SUBMIT:
            return f"submitted the evaluation on version {self.value} of the form"
        if self.event == Event.REOPEN:
            return "reopened the evaluation"
        if self.event == Event.COMMENT:
            return "added a comment" if self.comment else "removed the comment"
        if not self.question:
            return f"marked the call as {self.value}ed" if self.value else "cleared the override"
        if self.value is None:
            return "took back the answer"
        if isinstance(self.value, bool):
            return f"answered {'yes' if self.value else 'no'}"
        if isinstance(self.value, str):
            return f"answered {self.value.replace('_', ' ')}"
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
