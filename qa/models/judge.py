"""Which judge the install uses, and questions that are being tried on it."""

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from calls.models import Call
from core.accounts.encryption import EncryptedField
from qa.judges import MAX_QUESTION_CHARACTERS, Judge
from qa.models.items import Item

# Django's URL validator refuses a bare host name such as http://ollama:11434, which is how containers name each other.
web_address = RegexValidator(r"^https?://[^\s/]+\S*\Z", "Give an address that starts with http:// or https://.")


class JudgeSettings(models.Model):
    """One row."""

    url = models.CharField(
        "endpoint",
        max_length=500,
        blank=True,
        validators=[web_address],
        help_text="An OpenAI-compatible address, such as http://localhost:11434/v1. Every graded call is sent to "
        "it, with its tool calls and instructions. Leave empty for the built-in judge, which runs on this machine.",
    )
    model = models.CharField(max_length=200, blank=True)
    api_key = EncryptedField("API key", max_length=1000, blank=True)
    timeout = models.PositiveIntegerField(
        "timeout, in seconds", default=120, validators=[MinValueValidator(1), MaxValueValidator(1800)]
    )
    context_tokens = models.PositiveIntegerField(
        default=8192,
        validators=[MinValueValidator(1024), MaxValueValidator(10**7)],
        help_text="A longer call is judged in overlapping parts.",
    )

    # While the built-in judge's model is being fetched.
    stage = models.CharField(max_length=300, blank=True, editable=False)
    progress = models.FloatField(default=0, editable=False)

    class Meta:
        verbose_name = "judge"
        verbose_name_plural = "judge"

    def __str__(self) -> str:
        return "Endpoint judge" if self.url else "Built-in judge"

    @classmethod
    def load(cls) -> "JudgeSettings":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    def judge(self) -> Judge:
        """Imports late, so that a process which never judges loads none of a judge's libraries."""
        if self.url:
            from qa.judges.endpoint import EndpointJudge

            return EndpointJudge(self.url, self.model, self.api_key, self.timeout, self.context_tokens)
        from qa.judges.builtin import BuiltInJudge

        return BuiltInJudge()


class Trial(models.Model):
    """A wording of a question, put to the judge about one call. It changes no result."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="trials")
    call = models.ForeignKey(Call, models.CASCADE, related_name="+")
    question = models.CharField(max_length=MAX_QUESTION_CHARACTERS)
    started_at = models.DateTimeField(null=True)
    finished = models.BooleanField(default=False)
    answer = models.FloatField(null=True)
    confidence = models.FloatField(null=True)
    explanation = models.TextField(blank=True)
    evidence = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Trial of item {self.item_id} on call {self.call_id}"


class Reading(models.Model):
    """The faults that an endpoint judge found in one call, which every grading of it takes in: see qa/readings.py."""

    call = models.OneToOneField(Call, models.CASCADE, primary_key=True, related_name="reading")
    digest = models.CharField(max_length=64)  # of the call as it was read, or is to be
    codes = models.JSONField(default=list)  # that were looked for, or are to be
    findings = models.JSONField(default=list)  # faults.findings.Finding, as mappings

    # The judge's job, as on a result.
    judge_due_at = models.DateTimeField(null=True)
    judge_claim = models.CharField(max_length=80, blank=True)
    judge_attempts = models.PositiveIntegerField(default=0)
    judge_error = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["call", "judge_due_at"], condition=models.Q(judge_due_at__isnull=False), name="reading_pending"
            )
        ]

    def __str__(self) -> str:
        return f"Reading of call {self.pk}"


class FeelingReading(models.Model):
    """A call whose customer's feeling the model reads: see qa/feelings.py. What it read is kept with the turns."""

    call = models.OneToOneField(Call, models.CASCADE, primary_key=True, related_name="+")

    # The judge's job, as on a result.
    judge_due_at = models.DateTimeField(null=True)
    judge_claim = models.CharField(max_length=80, blank=True)
    judge_attempts = models.PositiveIntegerField(default=0)
    judge_error = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["call", "judge_due_at"], condition=models.Q(judge_due_at__isnull=False), name="feeling_pending"
            )
        ]

    def __str__(self) -> str:
        return f"Feeling of call {self.pk}"
