"""The admin's forms for webhooks. A secret can be written, and never read back."""

import re
from typing import Any

from django import forms

from core.accounts.encryption import UNREADABLE, UnreadableSecret
from workflows.intake.models import Subscriber, Webhook

HOST = re.compile(r"(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*")


class SecretsForm(forms.ModelForm):
    SECRETS = ("secret", "api_key")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.kept = {name: getattr(self.instance, name) for name in self.SECRETS if name in self.fields}
        for name, stored in self.kept.items():
            self.initial.pop(name, None)
            hint = "Stored. Leave empty to keep it." if stored else ""
            attributes = {"autocomplete": "new-password", "placeholder": hint, "class": "vTextField"}
            self.fields[name].widget = forms.PasswordInput(attributes)
            self.fields[name].required &= not stored
            if isinstance(stored, UnreadableSecret):
                self.fields[name].help_text = UNREADABLE

    def clean(self) -> dict[str, Any]:
        for name, stored in self.kept.items():
            if self.cleaned_data.get(name) == "":
                self.cleaned_data[name] = stored
        return self.cleaned_data


class WebhookForm(SecretsForm):
    forget_api_key = forms.BooleanField(label="Remove the API key", required=False)

    class Meta:
        model = Webhook
        fields = ["channel", "vendor", "secret", "enabled", "fetch_recordings", "api_key", "api_address"]
        fields += ["allowed_hosts", "allow_private"]
        widgets = {"allowed_hosts": forms.Textarea({"rows": 3})}

    def clean_allowed_hosts(self) -> str:
        hosts = self.cleaned_data["allowed_hosts"].lower().replace(",", " ").split()
        if wrong := [host for host in hosts if not HOST.fullmatch(host)]:
            raise forms.ValidationError(f"{wrong[0]} is not a host's name. Leave out https://, the port and the path.")
        return "\n".join(hosts)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("forget_api_key"):
            self.kept["api_key"] = ""
        has_key = self.kept["api_key"] or isinstance(self.kept["api_key"], UnreadableSecret)
        # Otherwise anyone who may edit this page could have the stored key sent to a server of their own.
        if "api_address" in self.changed_data and has_key and not self.cleaned_data.get("api_key"):
            self.add_error("api_key", "Enter the key again, since it will go to another address.")
        return super().clean()


class SubscriberForm(SecretsForm):
    class Meta:
        model = Subscriber
        fields = ["name", "url", "secret", "channel", "enabled"]
