"""Each row names its call, so that it is confined, masked and erased with it."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from calls.models import Call
from qa.evaluation import forms
from qa.evaluation.items import ItemSpec
from qa.models import Evaluation, Result


class Signed(models.Model):
    call = models.ForeignKey(Call, models.CASCADE, related_name="%(class)ss")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    by = models.CharField(max_length=200)  # outlives the user, and names an API key
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["id"]
        default_permissions = ()


class Acknowledgement(Signed):
    """The agent has read an evaluation as it then stood, which is not to say that they agree."""

    evaluation = models.ForeignKey(Evaluation, models.CASCADE, related_name="acknowledgements", db_index=False)
    seen = models.BigIntegerField()  # the last entry of the result's history by then
    weighted_score = models.FloatField(null=True)
    passed = models.BooleanField(null=True)
    comment = models.TextField(blank=True)

    class Meta(Signed.Meta):
        constraints = [models.UniqueConstraint(fields=["evaluation", "seen"], name="acknowledged_once")]

    def __str__(self) -> str:
        return f"Acknowledgement of evaluation {self.evaluation_id}"


class State(models.TextChoices):
    OPEN = "open"
    UPHELD = "upheld"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


class Dispute(Signed):
    """Of one answer. It is closed once and never changed again. It goes by the result, so reopening does not end it."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="disputes")
    evaluation = models.ForeignKey(Evaluation, models.CASCADE, related_name="disputes")
    key = models.BigIntegerField()
    # These three are each a `forms.Value`.
    disputed = models.JSONField(null=True)
    proposed = models.JSONField(null=True)
    decided = models.JSONField(null=True)
    reason = models.TextField()

    status = models.CharField(max_length=9, choices=State, default=State.OPEN)
    closed_by = models.CharField(max_length=200, blank=True)
    closed_at = models.DateTimeField(null=True)
    decision_reason = models.TextField(blank=True)
    score_before = models.FloatField(null=True)
    score_after = models.FloatField(null=True)

    class Meta(Signed.Meta):
        indexes = [models.Index(fields=["status", "id"], name="dispute_status")]
        constraints = [
            models.UniqueConstraint(fields=["result", "key"], condition=Q(status="open"), name="one_open_dispute")
        ]

    def __str__(self) -> str:
        return f"Dispute {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("dispute", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == State.OPEN

    @property
    def item(self) -> ItemSpec:
        return self.evaluation.version.specs[self.key]

    @property
    def labels(self) -> dict[str, str]:
        values = {"disputed": self.disputed, "proposed": self.proposed, "decided": self.decided}
        return {name: forms.label(self.item, value) for name, value in values.items() if value is not None}


class CoachingNote(Signed):
    """On a moment: a time where the call has times, else a turn."""

    time = models.FloatField(null=True)
    turn_index = models.PositiveIntegerField(null=True)
    text = models.TextField()
    read_at = models.DateTimeField(null=True)  # when the agent first opened it

    class Meta(Signed.Meta):
        ordering = ["time", "turn_index", "id"]

    def __str__(self) -> str:
        return f"Coaching note {self.pk}"
