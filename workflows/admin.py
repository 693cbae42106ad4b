from typing import Any

from django.contrib import admin
from django.db.models import QuerySet

from calls.models import Channel
from core.accounts.access import visible
from core.accounts.admin_audit import AuditedAdmin
from workflows.privacy.admin import PolicyInline


@admin.register(Channel)
class ChannelAdmin(AuditedAdmin):
    audit_noun = "channel"
    list_display = ["name", "rubric", "language", "agent_channel", "agent_type"]
    search_fields = ["name"]
    inlines = [PolicyInline]

    def get_queryset(self, request: Any) -> QuerySet[Channel]:
        return visible(request.user, super().get_queryset(request), "pk")
