"""Rules that watch a figure, the incidents that they open, and the messages about those."""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, validate_email
from django.db import models
from django.db.models import Q
from django.utils import timezone

from calls.models import Channel
from core.accounts.encryption import EncryptedField, UnreadableSecret
from core.jobs.outbox import Message, State
from faults.detectors import fault_choices
from qa.models.cohorts import Cohort
from qa.models.judge import web_address
from qa.models.validators import ordinary_number

MAX_WINDOW_MINUTES = 90 * 24 * 60


class Figure(models.TextChoices):
    QA_FAILURE_COUNT = "qa_failure_count", "Failed calls"
    PASS_RATE = "pass_rate", "Pass rate"
    RESOLUTION_RATE = "resolution_rate", "Resolution rate"
    AVERAGE_HEALTH_SCORE = "average_health_score", "Average health score"
    FAULT_COUNT = "fault_count", "Count of a fault"
    TOOL_ERROR_COUNT = "tool_error_count", "Calls with a tool error"
    ERROR_ENDING_COUNT = "error_ending_count", "Calls ended by an error"
    LATENCY_P50 = "latency_p50", "Median latency"


RATES = (Figure.PASS_RATE, Figure.RESOLUTION_RATE)
# Each medium, with the rule's field that holds its address.
ADDRESS_FIELDS = {"email": "emails", "webhook": "webhook_url", "slack": "slack_url", "teams": "teams_url"}
MEDIA = {"email": "Email", "webhook": "Webhook", "slack": "Slack", "teams": "Teams"}


class Direction(models.TextChoices):
    ABOVE = "above"
    BELOW = "below"


class Against(models.TextChoices):
    VALUE = "value", "The threshold"
    PREVIOUS_WINDOW = "previous_window", "The window before, by more than the threshold"


def new_secret() -> str:
    return secrets.token_hex(24)


def split_addresses(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def email_addresses(text: str) -> None:
    for address in split_addresses(text):
        validate_email(address)


class AlertRule(models.Model):
    name = models.CharField(max_length=100)
    active = models.BooleanField(default=True)
    figure = models.CharField(max_length=20, choices=Figure)
    fault_code = models.CharField(
        max_length=30, blank=True, choices=fault_choices, help_text="For the count of a fault."
    )
    cohort = models.ForeignKey(
        Cohort, models.CASCADE, null=True, blank=True, related_name="+", help_text="Leave empty for every call."
    )
    channel = models.ForeignKey(Channel, models.PROTECT, null=True, blank=True, related_name="+")
    window_minutes = models.PositiveIntegerField(
        default=60,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_WINDOW_MINUTES)],
        help_text="Covers the calls that started in the last so many minutes.",
    )
    direction = models.CharField("opens when it is", max_length=5, choices=Direction, default=Direction.ABOVE)
    against = models.CharField(max_length=15, choices=Against, default=Against.VALUE)
    threshold = models.FloatField(
        validators=[MinValueValidator(0), ordinary_number],
        help_text="A rate is a share: 0.8 is 80%. Latency is in seconds.",
    )
    emails = models.CharField(
        max_length=1000, blank=True, validators=[email_addresses], help_text="Addresses, separated by commas."
    )
    webhook_url = models.CharField("webhook URL", max_length=1000, blank=True, validators=[web_address])
    webhook_secret = EncryptedField(max_length=200, default=new_secret, help_text="Signs each request.")
    slack_url = EncryptedField(
        "Slack webhook URL", max_length=2000, blank=True, validators=[web_address], help_text="Of an incoming webhook."
    )
    teams_url = EncryptedField(
        "Teams webhook URL", max_length=2000, blank=True, validators=[web_address], help_text="Of a Workflows webhook."
    )
    deleted = models.BooleanField(default=False, editable=False)  # kept, unseen, until its last message has gone

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def media(self) -> list[str]:
        """Those that it has an address for, be it one that can no longer be decrypted."""
        addresses = {medium: getattr(self, field) for medium, field in ADDRESS_FIELDS.items()}
        return [medium for medium, address in addresses.items() if address or isinstance(address, UnreadableSecret)]

    def clean(self) -> None:
        if self.figure == Figure.FAULT_COUNT and not self.fault_code:
            raise ValidationError({"fault_code": "Choose the fault to count."})
        if self.figure in RATES and (self.threshold or 0) > 1:
            raise ValidationError({"threshold": "A rate is a share between 0 and 1: write 80% as 0.8."})


class Incident(models.Model):
    rule = models.ForeignKey(AlertRule, models.CASCADE, related_name="incidents")
    opened_at = models.DateTimeField(default=timezone.now)
    value = models.FloatField()
    reason = models.TextField()
    calls_query = models.TextField(blank=True)  # for Call History, as the rule stood when it opened
    cleared_at = models.DateTimeField(null=True)
    cleared_value = models.FloatField(null=True)
    cleared_reason = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule"], condition=Q(cleared_at=None), name="one_open_incident")]

    def __str__(self) -> str:
        return f"Incident {self.pk}"


class Notification(Message):
    incident = models.ForeignKey(Incident, models.CASCADE, related_name="notifications")
    event = models.CharField(max_length=7, choices={"opened": "Opened", "cleared": "Cleared"})
    medium = models.CharField(max_length=7, choices=MEDIA)
    sent_at = models.DateTimeField(null=True)
    refused = models.JSONField(default=list)  # of a mail that reached some of its addresses, the others

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["incident", "event", "medium"], name="one_notification")]

    def __str__(self) -> str:
        return f"Notification {self.pk}"

    @staticmethod
    def columns_for(state: State) -> dict[str, Any]:
        return {"sent_at": timezone.now()} if state == State.DONE else {}
