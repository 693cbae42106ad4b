import json
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.html import format_html

from calls.access import visible_calls
from calls.errors import UnreadableError
from qa import actions, backfill, editing, membership
from qa.admin import editor
from qa.admin.confined import ConfinedAdmin
from qa.evaluation.cohort_file import FILTERS, item_as_written
from qa.evaluation.items import ItemSpec
from qa.evaluation.spreadsheet import MAX_SPREADSHEET_BYTES, read_form
from qa.models import AlertRule, Cohort
from qa.proposals.prompts import MAX_PROMPT_CHARACTERS, Proposal, propose
from qa.proposals.ready import READY

FiltersForm = modelform_factory(Cohort, fields=FILTERS)


class PromptForm(forms.Form):
    prompt = forms.CharField(max_length=MAX_PROMPT_CHARACTERS, error_messages={"required": "Paste a prompt first."})


def _to_tick(proposals: Iterable[Proposal]) -> list[tuple[str, ItemSpec, str]]:
    return [(reason, criterion, json.dumps(item_as_written(criterion))) for reason, criterion in proposals]


@admin.register(Cohort)
class CohortAdmin(ConfinedAdmin):
    form = editor.CohortForm
    change_form_template = "qa/admin/editor.html"
    list_display = ["name", "matching_calls", "sample_percent", "pass_threshold", "active"]
    search_fields = ["name"]
    actions = ["score_past_calls", "judge_again"]
    fields = ["name", "pass_threshold", "active", *FILTERS, "sample_percent", "weekly_cap", "rows", "opened"]

    @admin.display(description="Calls that match")
    def matching_calls(self, cohort: Cohort) -> str:
        return f"{membership.matching(cohort).count():,}"

    def matching_now(self, cohort: Cohort) -> str:
        """qa/matching.js fills it in."""
        return format_html('<output id="matching" data-from="{}">–</output>', reverse("admin:qa_cohort_matching"))

    def get_urls(self) -> list[Any]:
        guarded = self.admin_site.admin_view
        return [
            path("matching/", guarded(self.count_matching), name="qa_cohort_matching"),
            path("propose/", guarded(self.propose_criteria), name="qa_cohort_propose"),
            path("import/", guarded(self.import_spreadsheet), name="qa_cohort_import"),
            *super().get_urls(),
        ]

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        cohort, form = context["original"], context["adminform"].form
        if cohort and not self.has_change_permission(request, cohort):
            return redirect("cohort-versions", cohort.pk)
        own = editor.page_context(form, "" if form.is_bound else request.GET.get("restore", ""))
        own |= {"ready": _to_tick(READY.values()), "matching": self.matching_now(form.instance)}
        return super().render_change_form(request, context | own, *args, **kwargs)

    def import_spreadsheet(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        file = request.FILES.get("file")
        try:
            form = read_form(file.read(MAX_SPREADSHEET_BYTES + 1) if file else request.POST.get("text", "").encode())
        except UnreadableError as error:
            return JsonResponse({"problem": str(error)}, status=400)
        rows = [editor.as_row(spec) for spec in form.specs]
        return JsonResponse({"rows": rows, "columns": sorted(form.columns), "notes": form.notes})

    def propose_criteria(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = PromptForm(request.POST)
        proposals = _to_tick(propose(form.cleaned_data["prompt"])) if form.is_valid() else []
        context = {"proposals": proposals, "problem": " ".join(map(str, form.errors.get("prompt", ())))}
        return render(request, "qa/admin/_proposals.html", context)

    def count_matching(self, request: HttpRequest) -> HttpResponse:
        """For the filters as they are typed, before they are saved."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = FiltersForm(request.GET)
        calls = membership.matching(form.instance, visible_calls(request.user)) if form.is_valid() else None
        return HttpResponse("–" if calls is None else f"{calls.count():,}", content_type="text/plain; charset=utf-8")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name in ("since", "until"):
            options["widget"] = forms.DateInput({"type": "date"}, "%Y-%m-%d")
        field = super().formfield_for_dbfield(db_field, request, **options)
        if field and db_field.name == "metadata":
            field.widget.attrs["rows"] = 1
        if field and db_field.name == "agent_type":
            field.choices = [("", "Any"), *db_field.choices]
        return field

    def save_model(self, request: HttpRequest, cohort: Cohort, form: Any, change: bool) -> None:
        changed = [name for name in form.changed_data if name not in form.untracked] if change else ["new"]
        actions.save_settings(cohort, changed if change else None, by=request.user)
        if form.specs is not None and editing.replace_form(cohort, form.specs):
            changed.append("items")
        actions.cohort_saved(cohort, changed, by=request.user)
        for warning in editor.branch_warnings(cohort):
            self.message_user(request, warning, messages.WARNING)

    def response_post_save_add(self, request: HttpRequest, cohort: Cohort) -> HttpResponse:  # type: ignore[override]
        """On to the cohort's own page, where its past calls are being scored."""
        return redirect(cohort)

    response_post_save_change = response_post_save_add  # type: ignore[assignment]

    def view_on_site(self, cohort: Cohort) -> str:
        return cohort.get_absolute_url()

    @admin.action(description="Score past calls again", permissions=["change"])
    def score_past_calls(self, request: HttpRequest, cohorts: Any) -> None:
        for cohort in cohorts:
            backfill.start(cohort)
        self.message_user(request, "Past calls are being scored. Each cohort's page shows the progress.")

    @admin.action(description="Judge every call again", permissions=["change"])
    def judge_again(self, request: HttpRequest, cohorts: Any) -> None:
        for cohort in cohorts:
            actions.judge_again(cohort, by=request.user)
        self.message_user(request, "The judge is reading those calls again. Its earlier answers count until then.")

    def get_deleted_objects(self, cohorts: Any, request: HttpRequest) -> Any:
        """In counts: Django's own page would list every outcome of every result."""
        lines = [
            f"{cohort}: {cohort.results.count():,} results with their overrides and answers; "
            f"{cohort.results.exclude(evaluation=None).count():,} submitted evaluations with their disputes; "
            "its assignments, calibration sessions and weekly mails; "
            f"and {AlertRule.objects.filter(cohort=cohort, deleted=False).count()} alert rules. Its calls stay."
            for cohort in cohorts
        ]
        return lines, {"cohorts": len(lines)}, set(), []

    def delete_model(self, request: HttpRequest, cohort: Cohort) -> None:
        actions.delete_cohort(cohort, by=request.user)
