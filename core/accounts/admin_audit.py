"""The base of an admin whose saves and deletions belong in the audit log."""

from typing import Any

from django.contrib import admin
from django.db.models import Model

from core.accounts.audit import audit_change, audit_deletion, stored_settings


class AuditedAdmin(admin.ModelAdmin):
    """Writes "create NOUN", "edit NOUN" and "delete NOUN", each with what changed."""

    audit_noun: str

    def save_model(self, request: Any, row: Model, form: Any, change: bool) -> None:
        form.settings_before = stored_settings(row)
        super().save_model(request, row, form, change)

    def save_parts(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        """Extend this for whatever else a save changes, so that the entry includes it."""
        super().save_related(request, form, formsets, change)

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        self.save_parts(request, form, formsets, change)
        action = f"{'edit' if change else 'create'} {self.audit_noun}"
        audit_change(request.user, action, form.instance, form.settings_before)

    def log_deletions(self, request: Any, rows: Any) -> Any:
        for row in rows:
            audit_deletion(request.user, f"delete {self.audit_noun}", row)
        return super().log_deletions(request, rows)
