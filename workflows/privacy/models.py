from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Coalesce

from calls.models import Channel
from workflows.privacy.kinds import Kind

DAYS = [MinValueValidator(1), MaxValueValidator(36_500)]
MASK_FIELDS = {
    Kind.CARD: "mask_cards",
    Kind.SECURITY_CODE: "mask_security_codes",
    Kind.NATIONAL_ID: "mask_national_ids",
    Kind.BIRTH_DATE: "mask_birth_dates",
    Kind.PHONE: "mask_phone_numbers",
    Kind.EMAIL: "mask_email_addresses",
    Kind.KEYPAD: "mask_keypad",
}


class Policy(models.Model):
    """What is masked in a channel's calls, and how long they are kept."""

    channel = models.OneToOneField(
        Channel,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="privacy",
        help_text="Leave empty for every call that no other policy covers.",
    )
    mask_cards = models.BooleanField("mask card numbers", default=True)
    mask_security_codes = models.BooleanField(default=True)
    mask_national_ids = models.BooleanField("mask national ID numbers", default=True)
    mask_birth_dates = models.BooleanField("mask dates of birth", default=False)
    mask_phone_numbers = models.BooleanField(
        default=False, help_text="A search for a whole number still finds the calls whose details held it."
    )
    mask_email_addresses = models.BooleanField(default=False)
    mask_keypad = models.BooleanField(
        "mask keypad entries", default=False, help_text="In transcripts, and their tones in recordings."
    )
    # Stored calls are masked again in the background, newest first. This is the id to go on from.
    remask_from = models.PositiveBigIntegerField(null=True, editable=False)
    keep_audio_days = models.PositiveIntegerField(
        null=True, blank=True, validators=DAYS, help_text="From the call's start. Then its recording is deleted."
    )
    keep_text_days = models.PositiveIntegerField(
        null=True, blank=True, validators=DAYS, help_text="From the call's start. Then the whole call is erased."
    )

    class Meta:
        verbose_name = "privacy policy"
        verbose_name_plural = "privacy policies"
        constraints = [
            models.UniqueConstraint(
                Coalesce("channel", 0, output_field=models.BigIntegerField()),
                name="one_policy_for_the_rest",
                violation_error_message="There is such a policy already. Edit that one.",
            )
        ]

    def __str__(self) -> str:
        return f"Privacy of {self.channel or 'all other calls'}"

    @classmethod
    def of(cls, channel_id: int | None) -> "Policy | None":
        either = cls.objects.filter(Q(channel=channel_id) | Q(channel=None))
        return either.order_by(F("channel").asc(nulls_last=True)).first()

    @property
    def masked_kinds(self) -> set[Kind]:
        return {kind for kind, field in MASK_FIELDS.items() if getattr(self, field)}

    def covers(self, channel: str) -> Q:
        """The rows that this policy is for, given the path from them to a channel."""
        return Q(**{channel: self.channel_id}) if self.channel_id else Q(**{f"{channel}__privacy": None})
