"""Long passes over stored calls. Their state lives on these rows, not in the queue."""

from dataclasses import replace
from functools import cached_property

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from calls.models import Call
from rubrics.models import Rubric
from rubrics.spec import RubricSpec
from rubrics.stored import from_stored
from workflows.authoring.stored_calls import graded, graded_by
from workflows.authoring.tally import Tally


class Job(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        REPLACED = "replaced"  # by a newer one for the same rubric
        FAILED = "failed"

    ACTIVITY: str  # what its progress bar says

    rubric = models.ForeignKey(Rubric, models.CASCADE, related_name="%(class)ss")
    channels = models.JSONField(null=True)  # the ids that its starter is confined to, if any
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    total = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    skipped = models.PositiveIntegerField(default=0)  # calls that could not be graded
    cursor = models.BigIntegerField(default=0)  # calls with a lower id are still to do
    attempts = models.PositiveSmallIntegerField(default=0)  # at the present step
    started_by = models.CharField(max_length=200)
    started_at = models.DateTimeField(default=timezone.now)
    woken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        default_permissions = ()
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.pk}"

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    def reach(self) -> QuerySet[Call]:
        return Call.objects.all() if self.channels is None else Call.objects.filter(channel__in=self.channels)

    def calls(self) -> QuerySet[Call]:
        return graded_by(self.rubric, self.reach())


class Regrade(Job):
    ACTIVITY = "Regrading past calls"


class Backtest(Job):
    ACTIVITY = "Replaying the draft"

    draft = models.JSONField()  # as it was at the start
    all_calls = models.BooleanField(default=False)  # whichever rubric grades them
    figures = models.JSONField(default=dict)

    def calls(self) -> QuerySet[Call]:
        return graded(self.reach()) if self.all_calls else super().calls()

    @cached_property
    def spec(self) -> RubricSpec:
        return from_stored(self.draft)

    @cached_property
    def tally(self) -> Tally:
        return Tally(**self.figures)

    @property
    def is_of_current_draft(self) -> bool:
        return replace(self.spec, name=self.rubric.name) == self.rubric.draft_spec


class ChangedCall(models.Model):
    backtest = models.ForeignKey(Backtest, models.CASCADE, related_name="changed_calls")
    call = models.ForeignKey(Call, models.CASCADE, related_name="+")
    before = models.PositiveSmallIntegerField(null=True)
    after = models.PositiveSmallIntegerField(null=True)
    confirmed_lost = models.PositiveIntegerField()
    cured = models.PositiveIntegerField()
    shift = models.PositiveSmallIntegerField()  # how far the score moves, either way
    changes = models.JSONField()  # replay.FaultChange, as mappings

    class Meta:
        default_permissions = ()
        ordering = ["-confirmed_lost", "-cured", "-shift", "id"]

    def __str__(self) -> str:
        return f"Call {self.call_id} in backtest {self.backtest_id}"
