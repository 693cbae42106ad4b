from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from qa import actions
from qa.admin.confined import ConfinedAdmin
from qa.alerts.chat import FORMATS
from qa.alerts.watched import describe
from qa.models import AlertRule
from qa.models.alerts import ADDRESS_FIELDS


class AlertRuleForm(forms.ModelForm):
    """Whoever has a chat's address can post to it, so a saved one is never shown."""

    remove_slack_url = forms.BooleanField(label="Stop posting to Slack", required=False)
    remove_teams_url = forms.BooleanField(label="Stop posting to Teams", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for medium in FORMATS:
            name = ADDRESS_FIELDS[medium]
            if name not in self.fields:
                continue
            self.initial[name] = ""
            self.fields[name].widget.attrs["autocomplete"] = "off"
            if medium in self.instance.media:
                self.fields[name].widget.attrs["placeholder"] = "Saved. Leave empty to keep it."
            else:
                self.fields[f"remove_{name}"].widget = forms.HiddenInput()

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in map(ADDRESS_FIELDS.__getitem__, FORMATS):
            if self.cleaned_data.get(name) == "" and not self.cleaned_data.get(f"remove_{name}"):
                self.cleaned_data[name] = getattr(self.instance, name)
        return self.cleaned_data


@admin.register(AlertRule)
class AlertRuleAdmin(ConfinedAdmin):
    form = AlertRuleForm
    list_display = ["name", "watches", "cohort", "channel", "active"]
    fieldsets = [
        (None, {"fields": ["name", "active"]}),
        ("What to watch", {"fields": ["figure", "fault_code", "cohort", "channel", "window_minutes"]}),
        ("When to open an incident", {"fields": ["direction", "against", "threshold"]}),
        (
            "Whom to notify",
            {
                "fields": [
                    "emails",
                    "slack_url",
                    "remove_slack_url",
                    "teams_url",
                    "remove_teams_url",
                    "webhook_url",
                    "webhook_secret",
                ]
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(deleted=False)

    @admin.display
    def watches(self, rule: AlertRule) -> str:
        return describe(rule)

    def save_model(self, request: HttpRequest, rule: AlertRule, form: Any, change: bool) -> None:
        actions.save_rule(rule, {}, by=request.user)

    def response_post_save_add(self, request: HttpRequest, rule: AlertRule) -> HttpResponse:  # type: ignore[override]
        return redirect("incidents")

    response_post_save_change = response_post_save_add  # type: ignore[assignment]

    def delete_model(self, request: HttpRequest, rule: AlertRule) -> None:
        actions.delete_rule(rule, by=request.user)

    def get_deleted_objects(self, rules: Any, request: HttpRequest) -> Any:
        lines = [
            f"{rule}, with its incidents. One that is open is cleared, and its recipients are notified."
            for rule in rules
        ]
        return lines, {"alert rules": len(lines)}, set(), []
