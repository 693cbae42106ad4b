"""A rubric is one editable draft and the versions published from it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower

from rubrics.spec import MAX_NAME_LENGTH, RubricSpec
from rubrics.stored import from_stored, to_stored


def blank_draft() -> dict[str, Any]:
    return to_stored(RubricSpec())


class Rubric(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH, help_text="Uploads and channels choose a rubric by this name.")
    is_default = models.BooleanField("default", default=False, editable=False)
    draft = models.JSONField(default=blank_draft, editable=False)
    published = models.ForeignKey(
        "RubricVersion", null=True, blank=True, editable=False, on_delete=models.SET_NULL, related_name="+"
    )
    # The ids of the channels that its creator was confined to. Until a channel uses it, it is for their authors.
    creator_channels = models.JSONField(default=list, editable=False)
    updated_at = models.DateTimeField("last edited", auto_now=True)

    class Meta:
        ordering = ["-is_default", "name"]
        constraints = [
            models.UniqueConstraint(
                Lower("name"), name="rubric_name_unique", violation_error_message="A rubric with this name exists."
            ),
            models.UniqueConstraint(fields=["is_default"], condition=models.Q(is_default=True), name="one_default"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def draft_spec(self) -> RubricSpec:
        return replace(from_stored(self.draft), name=self.name)

    @property
    def live_spec(self) -> RubricSpec:
        """What a draft is compared with: the published version, or a blank rubric before there is one."""
        return self.published.spec if self.published else RubricSpec()

    @property
    def draft_stamp(self) -> str:
        """A page sends this back, to show which draft its reader saw."""
        return self.updated_at.isoformat() if self.pk else ""

    @property
    def has_unpublished_changes(self) -> bool:
        """A new name grades nothing differently, so it needs no publishing."""
        return self.published is None or self.draft_spec != replace(self.published.spec, name=self.name)


class RubricVersion(models.Model):
    rubric = models.ForeignKey(Rubric, on_delete=models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    note = models.CharField(max_length=200, blank=True)
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["rubric_id", "-number"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["rubric", "number"], name="rubric_version_number_unique")]

    def __str__(self) -> str:
        return f"{self.content['name']} v{self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError("A published version never changes. Edit the draft and publish it.")
        super().save(*args, **kwargs)

    @cached_property
    def spec(self) -> RubricSpec:
        return from_stored(self.content)
