"""Criteria and metrics: each on a page of its own where a question can be tried."""

import json
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.html import format_html

from calls.access import visible_calls
from calls.models import Call
from qa import actions, trials
from qa.admin.confined import ConfinedAdmin
from qa.admin.forms import ChangesOnlyForm
from qa.evaluation.items import FIELDS_OF, MAX_ITEMS, QUESTION_KINDS, RANGES
from qa.judges import MAX_QUESTION_CHARACTERS
from qa.models import Criterion, Item, JudgeSettings, Metric
from qa.models.items import CriterionKind, MetricKind
from qa.trials import MAX_TRIED_CALLS, TRIED_CALLS

CRITERION_FIELDS = [
    *(("name", "kind"), "question", "fault_code", "timing", "target", "phrase", "speaker"),
    *("tool", "must_succeed", "fail_if_unreported", "applies_when", "voicemail"),
]
METRIC_FIELDS = [("name", "kind"), "question", ("target", "worst"), "weight"]


class ItemForm(ChangesOnlyForm):
    class Media:
        js = ["qa/items.js"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if kind := self.fields.get("kind"):
            kinds = MetricKind if self._meta.model is Metric else CriterionKind
            kind.choices = [("", "Choose one"), *kinds.choices]  # type: ignore[attr-defined]
            kind.widget.attrs |= {"data-fields": json.dumps(FIELDS_OF), "data-ranges": json.dumps(RANGES)}
            self.fields["question"].widget.attrs["class"] = "vLargeTextField"
        if condition := self.fields.get("applies_when"):
            condition.widget.attrs["class"] = "vLargeTextField"
        if worst := self.fields.get("worst"):
            self.fields["target"].help_text = "Passes and scores 100, here or better."
            worst.help_text = "Scores 0."
        if phrase := self.fields.get("phrase"):
            phrase.widget.attrs["rows"] = 2


class ItemPages:
    """What the inline and the page of a criterion or a metric share."""

    form = ItemForm
    readonly_fields: Any = ["try_it"]
    model: Any

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        fields = METRIC_FIELDS if self.model is Metric else [*CRITERION_FIELDS, ("weight", "must_pass")]
        return [*fields, "try_it"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        kinds = MetricKind if self.model is Metric else CriterionKind
        return super().get_queryset(request).filter(kind__in=kinds.values)  # type: ignore[misc]

    @admin.display(description="Try it")
    def try_it(self, item: Item) -> str:
        if not (item.pk and item.is_question):
            return "Save the question, then try it on a few calls." if not item.pk else ""
        address = reverse(f"admin:qa_{self.model._meta.model_name}_try", args=[item.pk])
        return format_html('<a href="{}">Try this question on a few calls</a>', address)


class CriterionInline(ItemPages, admin.StackedInline):  # type: ignore[misc]
    """Released with 0.1.0, and kept for admin classes that others built on it."""

    model: type[Item] = Criterion
    extra = 0
    max_num = MAX_ITEMS


class MetricInline(CriterionInline):
    model = Metric


class TrialForm(forms.Form):
    question = forms.CharField(max_length=MAX_QUESTION_CHARACTERS, widget=forms.TextInput({"class": "vLargeTextField"}))
    calls = forms.CharField(
        required=False,
        help_text=f"Up to {MAX_TRIED_CALLS} call ids. Leave empty for the cohort's {TRIED_CALLS} newest calls.",
    )

    def __init__(self, request: HttpRequest, item: Item, wording: str) -> None:
        super().__init__(request.POST or None, initial={"question": wording})
        self.item, self.visible = item, visible_calls(request.user)

    def clean_question(self) -> str:
        if not any(map(str.isalnum, self.cleaned_data["question"])):
            raise forms.ValidationError("The question is empty.")
        return self.cleaned_data["question"]

    def clean_calls(self) -> list[Call]:
        return trials.chosen_calls(self.item, self.cleaned_data["calls"], self.visible)


@admin.register(Criterion, Metric)
class ItemAdmin(ItemPages, ConfinedAdmin):  # type: ignore[misc]
    channel_path = "cohort__channel"
    list_display = ["name", "cohort", "kind", "weight"]
    list_select_related = ["cohort"]
    search_fields = ["name", "question"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        """They are added and deleted in their cohort's form."""
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, item: Item, form: Any, change: bool) -> None:
        item.save()
        actions.cohort_saved(item.cohort, ["items"] if form.has_changed() else [], by=request.user)

    def get_urls(self) -> list[Any]:
        view = self.admin_site.admin_view(self.try_question)
        return [path("<int:pk>/try/", view, name=f"qa_{self.opts.model_name}_try"), *super().get_urls()]

    def try_question(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        item = get_object_or_404(self.get_queryset(request), pk=pk, kind__in=QUESTION_KINDS)
        tried = list(item.trials.filter(call__in=visible_calls(request.user)).select_related("call").order_by("id"))
        form = TrialForm(request, item, tried[0].question if tried else item.question)
        if form.is_valid() and "keep" in request.POST:
            actions.reword(item, form.cleaned_data["question"], by=request.user)
            messages.success(request, "The wording is saved. The cohort's calls are judged by it from now on.")
            return redirect("admin:qa_cohort_change", item.cohort_id)
        if form.is_valid():
            actions.begin_trial(item, form.cleaned_data["question"], form.cleaned_data["calls"])
            if not form.cleaned_data["calls"]:
                messages.warning(request, "No call matches this cohort yet. Give the ids of some others.")
            return redirect(request.path)
        context = {"title": f"Try “{item}”", "opts": self.opts, "item": item, "form": form, "tried": tried}
        context |= {"waiting": not all(trial.finished for trial in tried), "judge": JudgeSettings.load()}
        return render(request, "qa/admin/try.html", self.admin_site.each_context(request) | context)
