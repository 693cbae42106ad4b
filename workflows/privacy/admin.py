from typing import Any

from django.contrib import admin
from django.db.models import QuerySet

from calls.access import visible_channels
from core.accounts.access import confined_to, visible
from core.accounts.admin_audit import AuditedAdmin
from workflows.privacy import remasking, retention
from workflows.privacy.forms import PERIODS, PolicyForm
from workflows.privacy.models import MASK_FIELDS, Policy

FIELDS = (*MASK_FIELDS.values(), "mask_stored_calls", *PERIODS, "confirm_deletion")


@admin.register(Policy)
class PolicyAdmin(AuditedAdmin):
    audit_noun = "privacy policy"
    form = PolicyForm
    fields = ["channel", *FIELDS]
    list_display = ["__str__", "masks", *PERIODS, "stored_calls_left_to_mask"]

    def masks(self, policy: Policy) -> str:
        chosen = {MASK_FIELDS[kind] for kind in policy.masked_kinds}
        names = (field.verbose_name for field in Policy._meta.fields if field.name in chosen)
        return ", ".join(str(name).removeprefix("mask ") for name in names) or "nothing"

    def stored_calls_left_to_mask(self, policy: Policy) -> int:
        return remasking.calls_left(policy).count()

    def get_queryset(self, request: Any) -> QuerySet[Policy]:
        return visible(request.user, super().get_queryset(request), "channel")

    def get_readonly_fields(self, request: Any, obj: Policy | None = None) -> list[str]:
        """Moving a policy would change, unasked, how long two sets of calls are kept."""
        return ["channel"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        own = {"queryset": visible_channels(request.user), "required": confined_to(request.user) is not None}
        return super().formfield_for_foreignkey(db_field, request, **kwargs | own)

    def get_deleted_objects(self, objs: Any, request: Any) -> Any:
        listed, *rest = super().get_deleted_objects(objs, request)
        return [*listed, *retention.warnings_without(objs)], *rest


class PolicyInline(admin.StackedInline):
    model = Policy
    form = PolicyForm
    fields = FIELDS
    extra = 0
    can_delete = False  # the policy's own page does, and says first what will go with it
    show_change_link = True
