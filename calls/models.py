"""Calls as they are stored."""

import uuid
from pathlib import PurePath

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from rubrics.language import language_code
from rubrics.models import Rubric


class AgentType(models.TextChoices):
    AI = "ai", "AI"
    HUMAN = "human", "Human"


class Side(models.IntegerChoices):
    LEFT = 0, "Left (0)"
    RIGHT = 1, "Right (1)"


class Channel(models.Model):
    """A source of calls, such as one phone line or one voice agent, with the defaults that its calls take."""

    name = models.CharField(max_length=100, unique=True)
    rubric = models.ForeignKey(
        Rubric, models.PROTECT, null=True, blank=True, help_text="Leave empty for the install's default rubric."
    )
    language = models.CharField(max_length=30, blank=True, help_text="Such as en or de. Leave empty to detect it.")
    agent_channel = models.PositiveSmallIntegerField(
        "agent's side",
        choices=Side,
        null=True,
        blank=True,
        help_text="In a stereo recording. Leave empty to infer it from the words.",
    )
    agent_type = models.CharField(max_length=5, choices=AgentType, blank=True)
    vocabulary = models.TextField(blank=True, help_text="Names that the recogniser misspells, one a line.")

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        try:
            self.language = self.language and language_code(self.language)
        except ValueError as error:
            raise ValidationError({"language": str(error)}) from None


def storage_name(call: "Call", name: str) -> str:
    """Stored names say nothing of the caller, as a phone system's file names often do."""
    suffix = PurePath(name).suffix.lower()
    plain = suffix if suffix[1:].isascii() and suffix[1:].isalnum() and len(suffix) <= 6 else ""
    return f"calls/{timezone.now():%Y/%m}/{uuid.uuid4().hex}{plain}"


class Status(models.TextChoices):
    QUEUED = "queued"
    PROCESSING = "processing"
    DONE = "done"
    FAILED = "failed"


class Ending(models.TextChoices):
    """`calls.conversation.EndedBy`, with its labels."""

    CUSTOMER = "customer", "Customer hung up"
    AGENT = "agent", "Agent hung up"
    TRANSFER = "transfer", "Transferred"
    ERROR = "error", "Ended by an error"


class Prompt(models.Model):
    """One version of an agent's instructions, kept for as long as a call has it."""

    digest = models.CharField(max_length=64, unique=True)
    text = models.TextField()  # with {{name}} wherever each call has a value of its own

    def __str__(self) -> str:
        return f"Prompt {self.digest[:7]}"


class Knowledge(models.Model):
    """What else an agent was given, kept for as long as a call has it."""

    digest = models.CharField(max_length=64, unique=True)
    passages = models.JSONField()

    def __str__(self) -> str:
        return f"Knowledge {self.digest[:7]}"


class Call(models.Model):
    name = models.CharField(max_length=255, blank=True)
    external_id = models.CharField(max_length=255, blank=True)
    received_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(default=timezone.now)
    channel = models.ForeignKey(Channel, models.PROTECT, null=True, blank=True, related_name="calls")
    agent = models.CharField(max_length=200, blank=True)
    agent_type = models.CharField(max_length=5, choices=AgentType, blank=True)
    agent_version = models.CharField(max_length=100, blank=True)
    disconnection_reason = models.CharField(max_length=255, blank=True)
    platform_latency = models.FloatField(null=True, blank=True)
    metadata = models.JSONField(default=dict, blank=True)
    is_sample = models.BooleanField(default=False)

    # Choices made for this call. Each is empty where the channel, or inference, decides.
    rubric = models.ForeignKey(Rubric, models.PROTECT, null=True, blank=True, related_name="+")
    branch = models.CharField(max_length=200, blank=True)
    given_language = models.CharField(max_length=10, blank=True)
    given_agent_channel = models.PositiveSmallIntegerField(choices=Side, null=True, blank=True)
    roles_swapped = models.BooleanField(default=False)

    recording = models.FileField(upload_to=storage_name, blank=True)
    playback = models.FileField(upload_to=storage_name, blank=True)
    recording_checksum = models.CharField(max_length=64, blank=True, db_index=True)
    transcript_checksum = models.CharField(max_length=64, blank=True, db_index=True)
    recording_is_scrubbed = models.BooleanField(default=False)  # its platform has taken personal data out

    # Found by listening.
    language = models.CharField(max_length=10, blank=True, db_index=True)
    duration = models.FloatField(null=True, blank=True)
    agent_channel = models.PositiveSmallIntegerField(choices=Side, null=True, blank=True)
    is_cut_short = models.BooleanField(default=False)  # the file ends before the recording does

    # Set with the transcript, by `calls.transcripts.save`.
    ended_by = models.CharField(max_length=10, choices=Ending, blank=True, default="")
    prompt = models.ForeignKey(Prompt, models.PROTECT, null=True, blank=True, related_name="calls", db_index=False)
    knowledge = models.ForeignKey(Knowledge, models.PROTECT, null=True, blank=True, related_name="calls")

    # The job's state lives here and not in the queue: see calls/leases.py.
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    lane = models.CharField(max_length=10, default="quick")
    stage = models.CharField(max_length=60, blank=True)
    progress = models.FloatField(default=0)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.CharField(max_length=80, blank=True)
    heartbeat_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["-started_at", "-id", "channel", "agent_type"], name="call_newest"),
            models.Index(fields=["status", "lane", "id"], name="call_waiting"),
            models.Index(fields=["agent", "agent_type", "started_at", "channel", "id"], name="call_agent"),
            models.Index(fields=["ended_by", "started_at"], name="call_ending"),
            models.Index(fields=["prompt", "started_at"], name="call_prompt"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["external_id", "channel"], condition=~Q(external_id=""), name="one_call_an_id_a_channel"
            ),
            models.UniqueConstraint(
                fields=["external_id"], condition=~Q(external_id="") & Q(channel=None), name="one_call_an_id"
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.external_id or f"Call {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("call", args=[self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.status in (Status.QUEUED, Status.PROCESSING)


class Transcript(models.Model):
    """A call's turns, as one document: they are always read together, and lists of calls never load them."""

    call = models.OneToOneField(Call, models.CASCADE, primary_key=True)
    format = models.CharField(max_length=40, blank=True)
    # Read and save these two through `calls.transcripts`.
    given = models.JSONField(null=True)  # the Conversation that a platform sent
    heard = models.JSONField(null=True)  # the Conversation that is graded, before reviewers' edits
    peaks = models.JSONField(default=list)  # the waveform, a list a recorded channel
    silenced = models.JSONField(default=list)  # the stretches that masking has taken out of the stored recording

    def __str__(self) -> str:
        return f"Transcript of call {self.pk}"


class FailedTool(models.Model):
    """A tool that failed on a call: one row for each kind of error that it gave."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="failed_tools")
    name = models.CharField(max_length=200)
    error = models.CharField(max_length=80, blank=True)  # see `calls.tool_errors.error_kind`
    times = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = [models.Index(fields=["name", "error", "call"], name="failed_tool_name")]

    def __str__(self) -> str:
        return f"{self.name} on call {self.call_id}"


class TurnEdit(models.Model):
    """A reviewer's change to one turn. It names the turn by time and words too, to find it after re-analysis."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="edits")
    index = models.PositiveIntegerField(null=True)  # None once no turn matches it
    start = models.FloatField(null=True)
    end = models.FloatField(null=True)
    heard = models.TextField()
    text = models.TextField(null=True)  # noqa: DJ001 (None keeps what was heard; empty means nothing was said)
    displeasure = models.FloatField(null=True)  # the model's reading of `text`, as a turn has it
    moved = models.BooleanField(default=False)  # to the other speaker
    edited_by = models.CharField(max_length=200)
    edited_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["call", "index"], name="one_edit_a_turn")]

    def __str__(self) -> str:
        return f"Edit of turn {self.index} of call {self.call_id}"


class SearchText(models.Model):
    """What text search reads. Its index is raw SQL in a migration, which must be made again if this table is."""

    call = models.OneToOneField(Call, models.CASCADE, primary_key=True)
    text = models.TextField()

    def __str__(self) -> str:
        return f"Words of call {self.pk}"


class ErasedCall(models.Model):
    """All that is left of an erased call: a keyed hash of its external id, or of one of its files."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest
