from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from calls.access import visible_channels
from core.accounts.access import confined_to, visible
from qa.access import visible_cohorts


class ConfinedAdmin(admin.ModelAdmin):
    """Someone who is confined to channels sees and makes only rows that are limited to one of those."""

    channel_path = "channel"

    class Media:
        css = {"all": ["qa/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return visible(request.user, super().get_queryset(request), self.channel_path)

    def delete_queryset(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        for row in rows:
            self.delete_model(request, row)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.is_relation:  # a filter: a plain list, without Django's buttons that edit and delete the choice
            return self.formfield_for_foreignkey(db_field, request, empty_label="Any", **options)
        return super().formfield_for_dbfield(db_field, request, **options)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name == "channel":
            options["queryset"] = visible_channels(request.user)
            if confined_to(request.user) is not None:
                options |= {"required": True, "empty_label": "Choose one"}
        elif db_field.name == "cohort":
            options["queryset"] = visible_cohorts(request.user)
        return super().formfield_for_foreignkey(db_field, request, **options)
