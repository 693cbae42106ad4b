"""Each webhook's page shows its recent deliveries, with a button that replays one."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.utils.timesince import timesince
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from calls.access import visible_channels
from core.accounts.access import confined_to, visible
from core.accounts.admin_audit import AuditedAdmin
from workflows.intake import webhooks
from workflows.intake.forms import SecretsForm, SubscriberForm, WebhookForm
from workflows.intake.models import Subscriber, Webhook

RECENT = 25


class WithDeliveries(AuditedAdmin):
    audit_noun = "webhook"
    change_form_template = "intake/change_form.html"
    actions = ["replay_failed"]

    def deliveries(self, webhook: Any) -> QuerySet[Any]:
        return webhooks.deliveries_of(webhook)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return visible(request.user, super().get_queryset(request), "channel")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Django's read-only page would print the secrets.
        return self.has_change_permission(request, obj)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        required = not db_field.blank or confined_to(request.user) is not None
        return db_field.formfield(queryset=visible_channels(request.user), required=required)

    @method_decorator(sensitive_post_parameters(*SecretsForm.SECRETS))
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if webhook := context["original"]:
            context["deliveries"] = self.deliveries(webhook).order_by("-created_at")[:RECENT]
            context["replay_url"] = reverse(f"admin:intake_{self.opts.model_name}_replay", args=[webhook.pk])
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: str | None = None) -> HttpResponse:
        messages.success(request, f"{obj} was added.")
        return self._page_of(obj)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.replay))
        return [path("<int:pk>/replay/", view, name=f"intake_{self.opts.model_name}_replay"), *super().get_urls()]

    def replay(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        webhook = get_object_or_404(self.get_queryset(request), pk=pk)
        chosen = request.POST.get("delivery", "")
        delivery = get_object_or_404(self.deliveries(webhook), pk=int(chosen[:18]) if chosen.isdecimal() else 0)
        webhooks.replay(delivery, by=request.user)
        messages.success(request, "The delivery is queued again.")
        return self._page_of(webhook)

    @admin.action(description="Replay all failed deliveries", permissions=["change"])
    def replay_failed(self, request: HttpRequest, chosen: QuerySet[Any]) -> None:
        for webhook in chosen:
            messages.success(request, f"{webhook}: {webhooks.replay_failed(webhook, by=request.user)} queued again.")

    @admin.display(description="failed deliveries")
    def failed(self, webhook: Any) -> int:
        return webhooks.failed_deliveries(webhook).count()

    def _page_of(self, webhook: Any) -> HttpResponse:
        return redirect(f"admin:intake_{self.opts.model_name}_change", webhook.pk)


@admin.register(Webhook)
class WebhookAdmin(WithDeliveries):
    form = WebhookForm
    list_display = ["__str__", "enabled", "refused", "failed", "address"]
    actions = ["replay_failed", "clear_refused"]
    readonly_fields = ["address_to_paste", "last_refused"]

    @admin.display(description="refused requests")
    def refused(self, webhook: Webhook) -> str:
        if not webhook.refused_count:
            return "0"
        markup = '<span class="badge danger">{}</span> The last was {}'
        return format_html(markup, f"{webhook.refused_count:,}", self.last_refused(webhook))

    @admin.action(description="Clear the count of refused requests", permissions=["change"])
    def clear_refused(self, request: HttpRequest, chosen: QuerySet[Webhook]) -> None:
        webhooks.clear_refusals(chosen, by=request.user)
        messages.success(request, "The count starts again from 0.")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fetching = ["fetch_recordings", "api_key", *(["forget_api_key"] if obj and obj.api_key else [])]
        return [
            (None, {"fields": [*(self.readonly_fields if obj else []), "channel", "vendor", "secret", "enabled"]}),
            ("Recordings", {"fields": [*fetching, "api_address", "allowed_hosts", "allow_private"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*self.readonly_fields, *(["vendor"] if obj else [])]

    @admin.display(description="Address to paste")
    def address_to_paste(self, webhook: Webhook) -> str:
        return format_html("<code>{}</code>", webhook.address)

    @admin.display(description="Last refused request")
    def last_refused(self, webhook: Webhook) -> str:
        if not webhook.refused_at:
            return "None"
        return f"{timesince(webhook.refused_at)} ago. {webhook.refusal}"


@admin.register(Subscriber)
class SubscriberAdmin(WithDeliveries):
    form = SubscriberForm
    list_display = ["name", "channel", "enabled", "failed"]
