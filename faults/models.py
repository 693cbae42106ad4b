"""Scorecards and their faults as they are stored."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from calls.models import Call
from faults.findings import Evidence, Finding, Severity
from rubrics.models import RubricVersion


class Scorecard(models.Model):
    call = models.OneToOneField(Call, models.CASCADE, primary_key=True)
    health_score = models.PositiveSmallIntegerField(null=True, db_index=True)
    danger_count = models.PositiveIntegerField(default=0)
    warning_count = models.PositiveIntegerField(default=0)
    rubric_version = models.ForeignKey(RubricVersion, models.PROTECT, related_name="scorecards")
    graded_at = models.DateTimeField(default=timezone.now)
    grader = models.CharField(max_length=16, blank=True)  # faults.revision.GRADER, of the code that graded it
    unscored_reason = models.TextField(blank=True)
    branch = models.CharField(max_length=200, blank=True)
    branch_reason = models.TextField(blank=True)
    metrics = models.JSONField(default=dict)  # as the API gives them
    not_evaluated = models.JSONField(default=list)
    sentiment = models.JSONField(default=list)

    class Meta:
        indexes = [models.Index(fields=["call", "health_score", "danger_count", "warning_count"], name="score_by_call")]

    def __str__(self) -> str:
        return f"Scorecard of call {self.pk}"


class Verdict(models.TextChoices):
    CONFIRMED = "confirmed", "Confirmed"
    FALSE_POSITIVE = "false_positive", "False positive"


# The faults that a score, a count or an alert is made of.
COUNTED = Q(current=True) & ~Q(verdict=Verdict.FALSE_POSITIVE)


class Fault(models.Model):
    call = models.ForeignKey(Call, models.CASCADE, related_name="faults")
    code = models.CharField(max_length=30)
    severity = models.CharField(max_length=7, choices=[(severity.value, severity.value) for severity in Severity])
    # False once grading no longer finds it. Such a fault is kept only for the verdict or note on it.
    current = models.BooleanField(default=True)
    added = models.BooleanField(default=False)  # by a reviewer: the detector missed it
    verdict = models.CharField(max_length=14, choices=Verdict, blank=True)
    # Copied from the call and its scorecard, so that dashboards count faults without a join.
    started_at = models.DateTimeField()
    rubric_version = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")

    time = models.FloatField(null=True)
    value = models.FloatField(null=True)
    subject = models.TextField(blank=True)
    message = models.TextField()
    evidence = models.JSONField(default=list)  # faults.findings.Evidence, as mappings
    closest = models.JSONField(null=True)

    note = models.TextField(blank=True)
    reviewed_by = models.CharField(max_length=200, blank=True)
    reviewed_at = models.DateTimeField(null=True)

    class Meta:
        # Wide, so that a dashboard counts from an index alone: see benchmarks/scale.py.
        indexes = [
            models.Index(fields=["code", "call", "current", "verdict"], name="fault_by_code"),
            models.Index(
                fields=["verdict", "current", "code", "severity", "added", "started_at", "rubric_version", "call"],
                name="fault_by_verdict",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.code} on call {self.call_id}"

    @property
    def counts(self) -> bool:
        return self.current and self.verdict != Verdict.FALSE_POSITIVE

    @property
    def place(self) -> tuple[float, int, int]:
        """Sorts a call's faults as they happened, those about the whole call first."""
        first_turn = min((item["turn_index"] for item in self.evidence if item["turn_index"] is not None), default=-1)
        return (-1 if self.time is None else self.time, first_turn, self.pk)

    @property
    def finding(self) -> Finding:
        return Finding(
            code=self.code,
            severity=Severity(self.severity),
            message=self.message,
            evidence=tuple(Evidence(**item) for item in self.evidence),
            time=self.time,
            subject=self.subject,
            value=self.value,
            closest=self.closest and Evidence(**self.closest),
            added=self.added,
        )

    @property
    def history(self) -> list["Review"]:
        """Oldest first. Most faults were never reviewed, and cost no query."""
        return list(self.reviews.all()) if self.reviewed_at else []


class Action(models.TextChoices):
    CONFIRMED = "confirmed", "Confirmed"
    FALSE_POSITIVE = "false_positive", "Marked as a false positive"
    TAKEN_BACK = "taken_back", "Verdict taken back"
    NOTED = "noted", "Note"
    ADDED = "added", "Added"
    REMOVED = "removed", "Removed"


class Review(models.Model):
    """One entry in a fault's history, which is only added to. The fault's own row holds the latest verdict and note."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="reviews")
    fault = models.ForeignKey(Fault, models.SET_NULL, null=True, related_name="reviews")  # None once it is deleted
    code = models.CharField(max_length=30)
    action = models.CharField(max_length=14, choices=Action)
    note = models.TextField(blank=True)
    reviewed_by = models.CharField(max_length=200)
    reviewed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.get_action_display()} by {self.reviewed_by}"


class Assignment(models.Model):
    """The fault that the review queue last showed to a reviewer. For a while it shows that one to nobody else."""

    reviewer = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    fault = models.OneToOneField(Fault, models.CASCADE, related_name="+")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Fault {self.fault_id} is with user {self.pk}"
