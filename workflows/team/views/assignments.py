"""A reviewer's own list, everyone's, and the rules."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import date, pluralize
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from core.accounts.access import may, needs
from core.accounts.models import Privilege
from qa.access import visible_results
from qa.models import Assignment, AssignmentRule
from qa.team import assignments, sessions, weeks
from qa.team.drawing import Draw
from workflows.team.filters import STATES, AssignmentFilter
from workflows.team.views.forms import AssignForm, ChangeForm, RuleForm, form_page, refusal_in, sent

PAGE_SIZE = 50


@needs(Privilege.VIEW)
def mine(request: HttpRequest) -> HttpResponse:
    if not may(request.user, Privilege.REVIEW):
        return redirect("all-assignments")
    context = {
        "tab": "mine",
        "page": Paginator(assignments.own_open(request.user), PAGE_SIZE).get_page(request.GET.get("page")),
        "sessions": sessions.own_to_score(request.user),
        "late": assignments.visible_assignments(request.user).that_are("late").count(),  # type: ignore[attr-defined]
    }
    return render(request, "team/mine.html", context)


@needs(Privilege.VIEW)
def everyones(request: HttpRequest) -> HttpResponse:
    given = {"state": "open"} | request.GET.dict()
    chosen = AssignmentFilter(given, assignments.visible_assignments(request.user))
    rows = chosen.qs if given["state"] in ("open", "late") else chosen.qs.reverse()
    context = {
        "tab": "all",
        "form": chosen.form,
        "states": STATES,
        "workloads": assignments.workloads(request.user),
        "page": Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page")),
        "change": ChangeForm(),
    }
    return render(request, "team/everyones.html", context, status=200 if chosen.is_valid() else 400)


@require_POST
@needs(Privilege.AUTHOR)
def change(request: HttpRequest) -> HttpResponse:
    """The ticked assignments, all or none."""
    ids = [pk for pk in request.POST.getlist("assignment")[:PAGE_SIZE] if pk.isdecimal() and len(pk) < 18]
    ticked = list(assignments.visible_assignments(request.user).filter(pk__in=ids).order_by("result__call"))
    try:
        messages.success(request, f"{len(ticked)} assignment{pluralize(ticked)} {_change(request, ticked)}.")
    except ValidationError as error:
        messages.error(request, f"Nothing was changed. {' '.join(error.messages)}")
    return redirect(f"{reverse('all-assignments')}?{request.GET.urlencode()}")


@transaction.atomic
def _change(request: HttpRequest, ticked: list[Assignment]) -> str:
    form, is_cancel = ChangeForm(request.POST), "cancel" in request.POST
    if not ticked:
        raise ValidationError("Select the assignments to change.")
    if not (is_cancel or (form.is_valid() and any(form.cleaned_data.values()))):
        raise ValidationError("Choose a reviewer, or a new due date.")
    for assignment in ticked:
        try:
            if is_cancel:
                assignments.cancel(assignment, by=request.user)
            else:
                assignments.assign(assignment.result, **form.cleaned_data, by=request.user)
        except ValidationError as error:
            raise ValidationError([f"{assignment.result.call}:", *error.messages]) from None
    return "cancelled" if is_cancel else "changed"


@needs(Privilege.AUTHOR)
def assign(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result = get_object_or_404(visible_results(request.user), cohort=cohort_id, pk=pk)
    now = Assignment.objects.filter(result=result, cancelled=False).values("reviewer", "due").first()
    form = AssignForm(sent(request), initial=now or {"due": weeks.first_after(timezone.localdate(), "friday")})
    if form.is_valid():
        with refusal_in(form):
            assignments.assign(result, **form.cleaned_data, by=request.user)
            return redirect(result)
    return form_page(request, "team/assign.html", form, result=result)


@needs(Privilege.AUTHOR)
def rules(request: HttpRequest) -> HttpResponse:
    found = assignments.visible_rules(request.user).prefetch_related("reviewers")
    return render(request, "team/rules.html", {"tab": "rules", "rules": found, "since": weeks.last_week()})


@needs(Privilege.AUTHOR)
def rule(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    stored = AssignmentRule(name="Weekly reviews") if pk is None else _rule(request, pk)
    form = RuleForm(request.user, sent(request), instance=stored)
    if form.is_valid():
        with refusal_in(form):
            draw = assignments.save_rule(stored, form.cleaned_data, by=request.user)
            messages.success(request, f"The rule is saved. {_told(draw) if draw else 'It is paused.'}")
            return redirect("all-assignments" if draw and draw.assigned else "assignment-rules")
    return form_page(request, "team/rule.html", form, tab="rules", rule=stored)


@require_POST
@needs(Privilege.AUTHOR)
def draw_now(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        since = forms.DateField(required=False).clean(request.POST.get("since"))
        messages.success(request, _told(assignments.draw_now(_rule(request, pk), since, by=request.user)))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    return redirect("assignment-rules")


@require_POST
@needs(Privilege.AUTHOR)
def delete_rule(request: HttpRequest, pk: int) -> HttpResponse:
    assignments.delete_rule(_rule(request, pk), by=request.user)
    messages.success(request, "The rule is deleted. The calls that it assigned stay with their reviewers.")
    return redirect("assignment-rules")


def _rule(request: HttpRequest, pk: int) -> AssignmentRule:
    return get_object_or_404(assignments.visible_rules(request.user), pk=pk)


def _told(draw: Draw) -> str:
    if draw.is_waiting:
        return "The cohort is still scoring past calls. They are assigned once it has."
    if draw.assigned:
        stranded = f" None of its reviewers may evaluate {draw.without_reviewer} of them." * bool(draw.without_reviewer)
        return f"{draw.assigned} call{pluralize(draw.assigned, ' was,s were')} assigned.{stranded}"
    if draw.this_week:
        return f"It has already assigned {draw.this_week} this week, and no agent has more to add."
    return (
        f"Nothing was assigned: no scored call of the cohort since {date(draw.since, 'j M')} is waiting for a reviewer."
    )
