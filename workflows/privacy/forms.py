"""The policy's form, on its own page and on a channel's."""

from typing import Any

from django import forms

from workflows.privacy import remasking, retention
from workflows.privacy.models import Policy

PERIODS = ("keep_audio_days", "keep_text_days")


class PolicyForm(forms.ModelForm):
    mask_stored_calls = forms.BooleanField(
        required=False,
        help_text="Also mask the calls that are already stored, in the background. This cannot be undone.",
    )
    # Its value is the periods that were counted, so that changing them asks again.
    confirm_deletion = forms.CharField(required=False, widget=forms.HiddenInput)

    def has_changed(self) -> bool:
        """A new policy is saved even with every box left as it was offered."""
        return self.instance.pk is None or super().has_changed()

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        channel = data.get("channel", self.instance.channel if self.instance.channel_id else None)
        if self.errors or not set(PERIODS) & set(self.changed_data) or (channel and channel.pk is None):
            return data
        channel_id = channel and channel.pk
        warning = retention.deletion_warning(Policy(**{name: data[name] for name in PERIODS}), channel_id)
        counted = " ".join(map(str, (channel_id, *(data[name] for name in PERIODS))))
        if warning and data["confirm_deletion"] != counted:
            box = self["confirm_deletion"]
            box.label = f"Yes, delete {warning}"
            box.field.widget = forms.CheckboxInput({"value": counted}, check_test=lambda _: False)
            self.add_error("confirm_deletion", f"Saving will delete {warning} for good. Tick the box to go on.")
        return data

    def save(self, commit: bool = True) -> Policy:
        if self.cleaned_data["mask_stored_calls"]:
            self.instance.remask_from = remasking.newest_call_id()
        return super().save(commit)
