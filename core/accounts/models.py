"""Who may see which calls, the keys that programs use, and the record of what each did."""

from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from core.names import name_key


class Privilege(models.TextChoices):
    """What a person's groups or a key's scopes allow. Each is the Django permission `accounts.VALUE`."""

    VIEW = "view", "See calls and results"
    UPLOAD = "upload", "Add and retry calls"
    REVIEW = "review", "Give verdicts, corrections and overrides"
    EXPORT = "export", "Export calls and results"
    AUTHOR = "author", "Edit rubrics, cohorts and alerts"
    ADMINISTER = "administer", "Erase calls and run the install"
    RESPOND = "respond", "See one's own calls, and acknowledge or dispute their evaluations"


class Confinement(models.Model):
    """A user who has one sees only the calls of these channels."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="confinement")
    channels = models.ManyToManyField("calls.Channel", related_name="+")

    class Meta:
        permissions = tuple(Privilege.choices)

    def __str__(self) -> str:
        return f"Channels of {self.user}"


class AgentName(models.Model):
    """A name that a user has as the agent of calls, in any letter case. It is one person's alone."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="agent_names")
    name = models.CharField(max_length=200)
    key = models.TextField(unique=True, editable=False)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **options: Any) -> None:
        self.key = name_key(self.name)
        super().save(*args, **options)


class Team(models.Model):
    """Its leads see only the calls of its agents."""

    name = models.CharField(max_length=100, unique=True)
    leads = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="teams_led")
    members = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="teams")
    other_agents = models.TextField(
        blank=True, help_text="Agents who do not sign in, voice agents included: their names on calls, one a line."
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Identity(models.Model):
    """A user as the single sign-on provider knows them. Its `sub` is the link: a name or an email can be reassigned."""

    subject = models.CharField(max_length=255, unique=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="identity")
    # The ids of the groups that the provider gave at the last sign-in. Null where that was not recorded.
    given_groups = models.JSONField(null=True, editable=False)

    def __str__(self) -> str:
        return self.subject


class ApiKey(models.Model):
    """Stands in for `request.user` on a request that carries it."""

    name = models.CharField(max_length=100)
    prefix = models.CharField(max_length=12, editable=False, help_text="The key's first characters.")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    # Of the form that made it, so that sending the same form again makes no second key.
    submission = models.CharField(max_length=64, blank=True, editable=False)
    scopes = models.JSONField(default=list)
    # Kept apart from `channels`, so that deleting a key's last channel does not open every other to it.
    confined = models.BooleanField(default=False, editable=False)
    channels = models.ManyToManyField(
        "calls.Channel", blank=True, related_name="+", help_text="Leave empty for every call."
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="acts as",
        help_text="The key then works in this person's name, and reaches no more than they do.",
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    revoked_at = models.DateTimeField(null=True, editable=False)

    is_authenticated = True

    class Meta:
        verbose_name = "API key"

    def __str__(self) -> str:
        return f"{self.name} (API key)"

    def has_perm(self, permission: str) -> bool:
        return permission.removeprefix("accounts.") in self.scopes


class Install(models.Model):
    """What the first sign-in settles, in one row. An install that is older than the guide may have none."""

    time_zone = models.CharField(max_length=64, blank=True)
    guide_is_open = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "This install"

    @classmethod
    def load(cls) -> "Install":
        return cls.objects.first() or cls(pk=1)


class AuditEntry(models.Model):
    """Names are copied in as text, so an entry outlives the user and the call that it speaks of."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    actor = models.CharField(max_length=200)
    action = models.CharField(max_length=40, db_index=True)
    target = models.CharField(max_length=100, blank=True)
    detail = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "audit log"

    def __str__(self) -> str:
        return f"{self.actor}: {self.action} {self.target}"
