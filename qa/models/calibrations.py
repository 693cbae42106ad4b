"""Several reviewers scoring one call apart, and the answers that were then settled."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from qa.models.evaluations import Evaluation, FormVersion
from qa.models.results import Result


class CalibrationSession(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="calibration_sessions")
    version = models.ForeignKey(FormVersion, models.CASCADE, related_name="+")
    due = models.DateField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=200)
    automatic = models.JSONField(default=dict)  # the judge's and the rules' answers, by key
    revealed_at = models.DateTimeField(null=True)  # from then on, everyone sees the answers and none is added
    settled = models.OneToOneField(Evaluation, models.SET_NULL, null=True, related_name="+")
    agreement = models.JSONField(default=list)  # with the settled answers: the fields of qa.team.differences.Tally

    class Meta:
        ordering = ["-id"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["result"], condition=models.Q(settled=None), name="one_unsettled_session")
        ]

    def __str__(self) -> str:
        return f"Calibration session {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("calibration", args=[self.pk])

    @property
    def state(self) -> str:
        return "settled" if self.settled_id else "comparing" if self.revealed_at else "scoring"

    @property
    def is_late(self) -> bool:
        return not self.revealed_at and self.due < timezone.localdate()


class Participants(models.QuerySet["Participant"]):
    def still_to_score(self) -> "Participants":
        return self.filter(evaluation=None, session__revealed_at=None)


class Participant(models.Model):
    session = models.ForeignKey(CalibrationSession, models.CASCADE, related_name="participants", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=200)  # outlives the user
    evaluation = models.OneToOneField(Evaluation, models.SET_NULL, null=True, related_name="+")

    objects = Participants.as_manager()

    class Meta:
        ordering = ["name"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["session", "user"], name="one_participant_a_user")]

    def __str__(self) -> str:
        return self.name
