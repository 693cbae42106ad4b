"""Which calls are judged together, and the mark that they must reach."""

from datetime import date
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from calls.models import AgentType, Channel
from qa.evaluation.forms import grouped
from qa.evaluation.items import PASS_THRESHOLD
from qa.models.validators import metadata_filter, ordinary_number

if TYPE_CHECKING:
    from qa.models.items import Item

_DAY = [MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(2200, 1, 1))]
_SECONDS: list[Any] = [MinValueValidator(0), ordinary_number]


class Cohort(models.Model):
    name = models.CharField(max_length=100)
    active = models.BooleanField(default=True, help_text="A paused cohort keeps its results and takes no more calls.")
    pass_threshold = models.PositiveSmallIntegerField(
        default=PASS_THRESHOLD,
        validators=[MaxValueValidator(100)],
        help_text="The weighted score, out of 100, that passes.",
    )
    last_calibration = models.JSONField(null=True, editable=False)

    channel = models.ForeignKey(Channel, models.PROTECT, null=True, blank=True, related_name="+")
    agent = models.CharField(max_length=200, blank=True)
    agent_type = models.CharField(max_length=5, choices=AgentType, blank=True)
    since = models.DateField("first day", null=True, blank=True, validators=_DAY)
    until = models.DateField("last day", null=True, blank=True, validators=_DAY)
    min_duration = models.FloatField("shortest, in seconds", null=True, blank=True, validators=_SECONDS)
    max_duration = models.FloatField("longest, in seconds", null=True, blank=True, validators=_SECONDS)
    disconnection_reason = models.CharField(max_length=255, blank=True)
    metadata = models.JSONField(
        default=dict,
        blank=True,
        validators=[metadata_filter],
        help_text='Values that a call\'s metadata must have, such as {"campaign": "spring"}.',
    )

    sample_percent = models.FloatField(
        default=100,
        validators=[MinValueValidator(0), MaxValueValidator(100), ordinary_number],
        help_text="The share of matching calls that is scored. A call that is in stays in when the share is raised.",
    )
    weekly_cap = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(10**9)],
        help_text="The most calls to take from one week, Monday to Sunday.",
    )

    # The pass over past calls, newest first: see qa/backfill.py.
    scan_run = models.PositiveIntegerField(default=0, editable=False)
    scan_below = models.BigIntegerField(null=True, editable=False)  # a call's id; None when no pass is under way
    scan_moved_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("cohort", args=[self.pk])

    @property
    def version(self) -> int | None:
        """The number of its form's latest."""
        return max((version.number for version in self.versions.all()), default=None)

    @property
    def sections(self) -> list["Item"]:
        return [item for item in self.items.all() if item.is_section]

    @property
    def questions(self) -> list["Item"]:
        """Its criteria and metrics, in the form's order."""
        items = {item.pk: item for item in self.items.all()}
        groups = grouped({key: item.spec for key, item in items.items()})
        return [items[key] for _, keys in groups for key in keys]

    @property
    def criteria(self) -> list["Item"]:
        return [item for item in self.items.all() if not (item.is_metric or item.is_section)]

    @property
    def metrics(self) -> list["Item"]:
        return [item for item in self.items.all() if item.is_metric]

    @property
    def has_reviewers_questions(self) -> bool:
        return self.items.filter(manual=True).exists()

    @property
    def takes_voicemails(self) -> bool:
        return bool(self.pk) and any(item.voicemail for item in self.items.all())

    def clean(self) -> None:
        self.metadata = self.metadata or {}
        if self.since and self.until and self.since > self.until:
            raise ValidationError({"until": "The last day is before the first."})
        if self.min_duration is not None and self.max_duration is not None and self.min_duration > self.max_duration:
            raise ValidationError({"max_duration": "The longest duration is below the shortest."})
