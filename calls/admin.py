from typing import Any

from django.contrib import admin
from django.db.models import QuerySet

from calls.models import Channel
from voicelens.accounts.access import visible
from voicelens.accounts.admin_audit import AuditedAdmin
from voicelens.privacy.admin import PolicyInline


@admin.register(Channel)
class ChannelAdmin(AuditedAdmin):
    audit_noun = "channel"
    list_display = ["name", "rubric", "language", "agent_channel", "agent_type"]
    search_fields = ["name"]
    inlines = [PolicyInline]

    def get_queryset(self, request: Any) -> QuerySet[Channel]:
        return visible(request.user, super().get_queryset(request), "pk")
