"""Rubrics in the admin. Django lists them; the pages about one rubric are plain views."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import capfirst
from django.urls import URLPattern, path
from django.utils.html import format_html

from core.accounts.access import may, needs
from core.accounts.models import Privilege
from rubrics.differences import contents_of
from rubrics.models import Rubric
from workflows.authoring.admin import editing, history
from workflows.authoring.usage import usage_of
from workflows.authoring.views import backtests, new_faults, publishing, suggestions, trials, usage

ROUTES = (
    ("import/", editing.import_file, "import"),
    ("try/", trials.try_phrase, "try"),
    ("<int:pk>/import/", editing.import_file, "import"),
    ("<int:pk>/export/", history.export, "export"),
    ("<int:pk>/duplicate/", editing.duplicate, "duplicate"),
    ("<int:pk>/versions/", history.history, "versions"),
    ("<int:pk>/versions/<int:number>/restore/", history.restore, "restore"),
    ("<int:pk>/backtests/", backtests.latest, "backtests"),
    ("<int:pk>/backtests/<int:job>/", backtests.backtest, "backtest"),
    ("<int:pk>/new-faults/", new_faults.switch_on, "new_faults"),
    ("<int:pk>/suggestions/", suggestions.suggestions, "suggestions"),
    ("<int:pk>/usage/", usage.used_by, "usage"),
    ("<int:pk>/publish/", publishing.publish, "publish"),
    ("<int:pk>/regrade/", publishing.regrade, "regrade"),
)


@admin.register(Rubric)
class RubricAdmin(admin.ModelAdmin):
    search_fields = ["name"]
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Rubric | None = None) -> bool:
        return may(request.user, Privilege.AUTHOR)

    has_add_permission = has_view_permission = has_delete_permission = has_change_permission

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description="Used by")
        def used_by(rubric: Rubric) -> str:
            return capfirst(str(usage_of(rubric, request.user)))

        return ["name", "state", "contents", used_by, "updated_at"]

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(route, self.admin_site.admin_view(needs(Privilege.AUTHOR)(view)), name=f"rubrics_{name}")
            for route, view, name in ROUTES
        ]
        return own + super().get_urls()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rubric]:
        return super().get_queryset(request).select_related("published")

    def changeform_view(self, request: HttpRequest, object_id: str | None = None, *_: Any) -> HttpResponse:
        return editing.edit(request, self._rubric(request, object_id))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return editing.delete(request, self._rubric(request, object_id))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:rubrics_versions", self._rubric(request, object_id).pk)

    def _rubric(self, request: HttpRequest, object_id: str | None) -> Rubric:
        if not self.has_change_permission(request):
            raise PermissionDenied
        rubric = Rubric() if object_id is None else self.get_object(request, object_id)
        if rubric is None:
            raise Http404("There is no such rubric.")
        return rubric

    @admin.display(description="State")
    def state(self, rubric: Rubric) -> str:
        if rubric.published is None:
            return format_html('<span class="badge">{}</span>', "Not published")
        markup = '<span class="badge good">v{} live</span>'
        draft = ' <span class="badge warning">Unpublished changes</span>' if rubric.has_unpublished_changes else ""
        return format_html(markup + draft, rubric.published.number)

    @admin.display(description="Contents")
    def contents(self, rubric: Rubric) -> str:
        return contents_of(rubric.draft_spec)
