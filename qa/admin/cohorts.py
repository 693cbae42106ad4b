import json
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import flatten
from django.core.exceptions import PermissionDenied
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.html import format_html

from calls.access import visible_calls
from qa import actions, backfill, membership
from qa.admin.confined import ConfinedAdmin
from qa.admin.forms import ChangesOnlyForm
from qa.admin.items import CriterionInline, MetricInline
from qa.evaluation.cohort_file import item_as_written
from qa.evaluation.items import ItemSpec
from qa.models import AlertRule, Cohort
from qa.proposals.prompts import MAX_PROMPT_CHARACTERS, Proposal, propose
from qa.proposals.ready import READY

FILTERS: list[Any] = [
    *("channel", "agent", "agent_type", ("since", "until"), ("min_duration", "max_duration")),
    *("disconnection_reason", "metadata"),
]
FiltersForm = modelform_factory(Cohort, fields=flatten(FILTERS))


class PromptForm(forms.Form):
    prompt = forms.CharField(max_length=MAX_PROMPT_CHARACTERS, error_messages={"required": "Paste a prompt first."})


def _to_tick(proposals: Iterable[Proposal]) -> list[tuple[str, ItemSpec, str]]:
    return [(reason, criterion, json.dumps(item_as_written(criterion))) for reason, criterion in proposals]


@admin.register(Cohort)
class CohortAdmin(ConfinedAdmin):
    form = ChangesOnlyForm
    change_form_template = "qa/admin/cohort_form.html"
    list_display = ["name", "matching_calls", "sample_percent", "pass_threshold", "active"]
    search_fields = ["name"]
    readonly_fields = ["matching_now"]
    actions = ["score_past_calls", "judge_again"]
    inlines = [CriterionInline, MetricInline]
    fieldsets = [
        (None, {"fields": ["name", "pass_threshold", "active"]}),
        (
            "Which calls",
            {"fields": [*FILTERS, "matching_now"], "description": "Leave a filter empty to take any call."},
        ),
        ("Sampling", {"fields": ["sample_percent", "weekly_cap"]}),
    ]

    class Media:
        js = ["qa/matching.js", "qa/proposals.js"]

    @admin.display(description="Calls that match")
    def matching_calls(self, cohort: Cohort) -> str:
        return f"{membership.matching(cohort).count():,}"

    @admin.display(description="Calls that match")
    def matching_now(self, cohort: Cohort) -> str:
        return format_html('<output id="matching" data-from="{}"></output>', reverse("admin:qa_cohort_matching"))

    def get_urls(self) -> list[Any]:
        guarded = self.admin_site.admin_view
        return [
            path("matching/", guarded(self.count_matching), name="qa_cohort_matching"),
            path("propose/", guarded(self.propose_criteria), name="qa_cohort_propose"),
            *super().get_urls(),
        ]

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().render_change_form(request, context | {"ready": _to_tick(READY.values())}, *args, **kwargs)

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
        field = super().formfield_for_dbfield(db_field, request, **options)
        if field and db_field.name == "metadata":
            field.widget.attrs["rows"] = 1
        return field

    def save_model(self, request: HttpRequest, cohort: Cohort, form: Any, change: bool) -> None:
        actions.save_settings(cohort, form.changed_data if change else None, by=request.user)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        changed = [*form.changed_data] if change else ["new"]
        items = ["items"] if any(formset.has_changed() for formset in formsets) else []
        actions.cohort_saved(form.instance, changed + items, by=request.user)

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
            f"{cohort}: {cohort.results.count():,} results with their overrides and answers, "
            f"and {AlertRule.objects.filter(cohort=cohort, deleted=False).count()} alert rules. Its calls stay."
            for cohort in cohorts
        ]
        return lines, {"cohorts": len(lines)}, set(), []

    def delete_model(self, request: HttpRequest, cohort: Cohort) -> None:
        actions.delete_cohort(cohort, by=request.user)
