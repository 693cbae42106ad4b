"""The forms of the team's pages. The actions check what they mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from core.accounts.access import Caller, visible
from qa.models import AssignmentRule, Cohort, WeeklyMail
from qa.team.reviewers import reviewers

DAY = forms.DateInput({"type": "date"}, "%Y-%m-%d")


@contextmanager
def refusal_in(form: forms.BaseForm) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        form.add_error(None, error.messages)


def form_page(request: HttpRequest, template: str, form: forms.BaseForm, **context: Any) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


def sent(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


class ReviewersField(forms.ModelMultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self) -> None:
        super().__init__(None, error_messages={"required": "Choose the reviewers."})


class WithReviewers(forms.BaseForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for name in self.fields.keys() & {"reviewer", "reviewers"}:
            self.fields[name].queryset = reviewers()  # type: ignore[attr-defined]


class RuleForm(WithReviewers, forms.ModelForm):
    reviewers = ReviewersField()

    class Meta:
        model = AssignmentRule
        fields = ["name", "cohort", "team", "riskiest", "at_random", "due_day", "reviewers", "active"]

    def __init__(self, caller: Caller, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        cohort: Any = self.fields["cohort"]
        team: Any = self.fields["team"]
        cohort.queryset, cohort.empty_label = visible(caller, Cohort, "channel"), None
        team.empty_label, team.help_text = "Every agent", ""
        self.initial["cohort"] = self.initial.get("cohort") or cohort.queryset.last()


class AssignForm(WithReviewers, forms.Form):
    reviewer: Any = forms.ModelChoiceField(None, empty_label="Choose a reviewer")
    due = forms.DateField(widget=DAY)


class ChangeForm(WithReviewers, forms.Form):
    reviewer: Any = forms.ModelChoiceField(None, required=False, empty_label="The same", label="Give to")
    due = forms.DateField(required=False, widget=DAY, label="New due date")


class SessionForm(WithReviewers, forms.Form):
    reviewers = ReviewersField()
    due = forms.DateField(widget=DAY)


class MailForm(forms.ModelForm):
    class Meta:
        model = WeeklyMail
        fields = ["emails", "day"]
