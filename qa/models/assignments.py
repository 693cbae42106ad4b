"""Which reviewer is to evaluate which call, and the rules that hand calls out."""

import calendar
from datetime import date
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone

from core.accounts.models import Team
from qa.models.cohorts import Cohort
from qa.models.results import Result

MOST_AN_AGENT = 100
WEEKDAYS = {day.lower(): day for day in calendar.day_name}  # from Monday
WEEKDAY_CHOICES = list(WEEKDAYS.items())


class AssignmentRule(models.Model):
    name = models.CharField(max_length=100)
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="assignment_rules")
    team = models.ForeignKey(
        Team, models.CASCADE, null=True, blank=True, related_name="+", help_text="Leave empty for every agent."
    )
    riskiest = models.PositiveSmallIntegerField(
        "riskiest calls", default=2, validators=[MaxValueValidator(MOST_AN_AGENT)], help_text="For each agent, a week."
    )
    at_random = models.PositiveSmallIntegerField(
        "calls at random", default=3, validators=[MaxValueValidator(MOST_AN_AGENT)], help_text="For each agent, a week."
    )
    reviewers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    due_day = models.CharField("due on", max_length=9, choices=WEEKDAYS, default="friday")
    active = models.BooleanField(default=True, help_text="A paused rule keeps its assignments and makes no more.")
    drawn_on = models.DateField(null=True, editable=False)

    class Meta:
        ordering = ["id"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["cohort", "name"],
                name="one_rule_a_name_a_cohort",
                violation_error_message="This cohort already has a rule of that name.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.riskiest == self.at_random == 0:
            raise ValidationError({"at_random": "Ask for at least one call, riskiest or at random."})

    @property
    def calls_an_agent(self) -> int:
        return self.riskiest + self.at_random


class Pick(models.TextChoices):
    RANDOM = "random", "At random"
    RISKIEST = "riskiest", "Riskiest"
    MANUAL = "manual", "By hand"


def states(today: date) -> dict[str, Q]:
    """A late assignment is an open one too."""
    # Given `evaluation IS NULL`, SQLite would start from that column's index, and read every unreviewed result.
    is_submitted = Q(result__evaluation__isnull=False)
    is_open = Q(cancelled=False, result__excluded=False) & ~is_submitted
    return {
        "open": is_open,
        "late": is_open & Q(due__lt=today),
        "done": Q(cancelled=False) & is_submitted,
        "cancelled": Q(cancelled=True) | (Q(result__excluded=True) & ~is_submitted),
    }


class Assignments(models.QuerySet["Assignment"]):
    def that_are(self, state: str) -> models.QuerySet[Any]:
        return self.filter(states(timezone.localdate())[state])


class Assignment(models.Model):
    """It is done while its result has a submitted evaluation, whoever submitted that."""

    result = models.OneToOneField(Result, models.CASCADE, related_name="assignment")
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="assignments")
    due = models.DateField(db_index=True)  # by the end of that day
    pick = models.CharField(max_length=8, choices=Pick)
    rule = models.ForeignKey(AssignmentRule, models.SET_NULL, null=True, related_name="assignments")
    week = models.DateField(null=True)  # the Monday of the week in which the rule made it
    cancelled = models.BooleanField(default=False)  # the row stays, so that its rule does not hand out another

    objects = Assignments.as_manager()

    class Meta:
        ordering = ["due", "id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Assignment {self.pk}"

    @property
    def state(self) -> str:
        if self.result.evaluation_id and not self.cancelled:
            return "done"
        if self.cancelled or self.result.excluded:
            return "cancelled"
        return "late" if self.due < timezone.localdate() else "open"


class Drawn(models.Model):
    """A result that chance chose. With its evaluation it is in the random sample, whoever had it to review and why."""

    result = models.OneToOneField(Result, models.CASCADE, primary_key=True, related_name="drawn")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Draw of result {self.pk}"
