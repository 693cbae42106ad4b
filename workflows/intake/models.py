"""Webhooks in and out, what has passed through them, and which files have been imported."""

import secrets
from typing import Any

from django.conf import settings
from django.core.validators import URLValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from calls.models import Call, Channel
from core.accounts.encryption import EncryptedField
from core.jobs.outbox import Message, State

WEB_ADDRESS = URLValidator(["http", "https"])
RETRY_MINUTES = (0.5, 2, 5, 15, 60, 240)  # the first three fall within the ten minutes of Retell's shortest link


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Vendor(models.TextChoices):
    RETELL = "retell", "Retell"
    VAPI = "vapi", "Vapi"
    ELEVENLABS = "elevenlabs", "ElevenLabs"
    TWILIO = "twilio", "Twilio"


class Webhook(models.Model):
    """Where one platform sends one channel's calls."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="webhooks")
    vendor = models.CharField("platform", max_length=20, choices=Vendor)
    token = models.CharField(max_length=40, unique=True, default=new_token, editable=False)
    enabled = models.BooleanField(default=True)
    secret = EncryptedField(
        max_length=500,
        help_text="Retell: the API key marked for webhooks. Vapi: the credential's token or secret. "
        "ElevenLabs: the webhook's secret. Twilio: the auth token.",
    )
    fetch_recordings = models.BooleanField(default=True, help_text="Turn off to grade the transcript alone.")
    api_key = EncryptedField(
        "API key", max_length=500, blank=True, help_text="Vapi and ElevenLabs: lets VoiceLens ask for the recording."
    )
    api_address = models.CharField(
        "API address",
        max_length=200,
        blank=True,
        validators=[WEB_ADDRESS],
        help_text="Only for a regional API, such as https://api.eu.residency.elevenlabs.io.",
    )
    allowed_hosts = models.TextField(
        blank=True,
        help_text="Where recordings may come from, one a line, such as *.example.com. Empty means the platform's own.",
    )
    allow_private = models.BooleanField(
        "allow private addresses", default=False, help_text="For storage on your own network. Also allows plain HTTP."
    )
    refused_count = models.PositiveBigIntegerField(default=0, editable=False)  # since it was cleared
    refused_at = models.DateTimeField(null=True, editable=False)
    refusal = models.CharField(max_length=200, blank=True, editable=False)

    class Meta:
        verbose_name = "incoming webhook"

    def __str__(self) -> str:
        return f"{self.get_vendor_display()} to {self.channel}"

    @property
    def address(self) -> str:
        return settings.SITE_URL + reverse("webhook", args=[self.vendor, self.token])


class Job(Message):
    """A delivery, in or out."""

    created_at = models.DateTimeField("time", default=timezone.now, db_index=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)

    class Meta:
        abstract = True

    @staticmethod
    def columns_for(state: State) -> dict[str, Any]:
        return {"state": state}


class Delivery(Job):
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event = models.CharField(max_length=100)
    external_id = models.CharField("platform's id", max_length=255, blank=True)
    payload = models.TextField(blank=True)  # the only copy of the body; without it there is no replay
    call = models.ForeignKey(Call, models.CASCADE, null=True, related_name="deliveries")

    class Meta:
        verbose_name = "incoming delivery"
        verbose_name_plural = "incoming deliveries"
        constraints = [
            models.UniqueConstraint(fields=["webhook", "external_id", "event"], name="one_delivery_an_event")
        ]

    def __str__(self) -> str:
        return f"{self.event} {self.external_id}"


class Rereading(models.Model):
    """The one pass over the calls that were stored before an upgrade: see workflows/intake/rereading.py."""

    below = models.PositiveBigIntegerField(null=True)  # the id of the last call that was read; None when done

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Rereading below call {self.below}"


class Subscriber(models.Model):
    """An address that is told of each graded call."""

    name = models.CharField(max_length=100, unique=True)
    url = models.CharField("address", max_length=1000, validators=[WEB_ADDRESS])
    secret = EncryptedField(max_length=500, help_text="Signs each message. Give the receiver the same one.")
    channel = models.ForeignKey(
        Channel, models.CASCADE, null=True, blank=True, related_name="+", help_text="Leave empty for every call."
    )
    enabled = models.BooleanField(default=True)

    class Meta:
        verbose_name = "outgoing webhook"

    def __str__(self) -> str:
        return self.name


class Notice(Job):
    subscriber = models.ForeignKey(Subscriber, models.CASCADE, related_name="notices", verbose_name="webhook")
    call = models.ForeignKey(Call, models.CASCADE, related_name="+")

    class Meta:
        verbose_name = "outgoing delivery"
        verbose_name_plural = "outgoing deliveries"

    def __str__(self) -> str:
        return f"Call {self.call_id} to {self.subscriber}"


class ImportedFile(models.Model):
    """Outlives its call, so that an erased call does not come back from a watched folder."""

    checksum = models.CharField(max_length=64, primary_key=True)
    call = models.ForeignKey(Call, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.checksum
