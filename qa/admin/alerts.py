from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from qa import actions
from qa.admin.confined import ConfinedAdmin
from qa.alerts.watched import describe
from qa.models import AlertRule


@admin.register(AlertRule)
class AlertRuleAdmin(ConfinedAdmin):
    list_display = ["name", "watches", "cohort", "channel", "active"]
    fieldsets = [
        (None, {"fields": ["name", "active"]}),
        ("What to watch", {"fields": ["figure", "fault_code", "cohort", "channel", "window_minutes"]}),
        ("When to open an incident", {"fields": ["direction", "against", "threshold"]}),
        ("Whom to tell", {"fields": ["emails", "webhook_url", "webhook_secret"]}),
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
        lines = [f"{rule}, with its incidents. One that is open is cleared, and that is told." for rule in rules]
        return lines, {"alert rules": len(lines)}, set(), []
