"""Who gets a cohort's weekly report by mail."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import models
from django.utils import timezone

from core.accounts.models import ApiKey
from core.jobs.outbox import Message, State
from qa.models.alerts import split_addresses
from qa.models.assignments import WEEKDAYS
from qa.models.cohorts import Cohort

MOST_ADDRESSES = 20


class WeeklyMail(models.Model):
    """It holds what its owner, a user or a key, may see on the day that it is sent."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="+")
    emails = models.CharField("to", max_length=2000, help_text="Email addresses, with commas between them.")
    day = models.CharField("every", max_length=9, choices=WEEKDAYS, default="monday")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, editable=False, related_name="+")
    key = models.ForeignKey(ApiKey, models.CASCADE, null=True, editable=False, related_name="+")
    sent_for = models.DateField(null=True, editable=False)  # the Monday of the last week whose day has come

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Weekly mail of {self.cohort}"

    @property
    def owner(self) -> Any:
        return self.user or self.key

    @property
    def addresses(self) -> list[str]:
        return list(dict.fromkeys(split_addresses(self.emails)))

    def clean(self) -> None:
        if self.emails and not 1 <= len(self.addresses) <= MOST_ADDRESSES:
            raise ValidationError({"emails": f"Give from 1 to {MOST_ADDRESSES} addresses."})
        for address in self.addresses:
            try:
                validate_email(address)
            except ValidationError:
                raise ValidationError({"emails": f"“{address[:80]}” is not an email address."}) from None


class MailDelivery(Message):
    """To one address, so that trying again sends nobody a second copy."""

    mail = models.ForeignKey(WeeklyMail, models.CASCADE, related_name="deliveries")
    address = models.CharField(max_length=320)
    week = models.DateField()  # its Monday
    sent_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Mail delivery {self.pk}"

    @staticmethod
    def columns_for(state: State) -> dict[str, Any]:
        return {"sent_at": timezone.now()} if state == State.DONE else {}
