"""Calibration sessions: starting one, scoring blind, comparing and settling."""

from collections.abc import Callable, Mapping
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from core.accounts.access import needs
from core.accounts.models import Privilege
from qa.access import visible_results
from qa.conflicts import ConflictError
from qa.evaluation import forms
from qa.evaluation.forms import Value
from qa.models import CalibrationSession
from qa.team import comparison, sessions, weeks
from workflows.pages import transcript
from workflows.team import calibrating
from workflows.team.views.forms import SessionForm, form_page, refusal_in, sent

PAGE_SIZE = 25
WEEKS_SHOWN = 8

Typed = tuple[dict[int, Value | None], dict[int, str]]  # answers and comments


@needs(Privilege.VIEW)
def session_list(request: HttpRequest) -> HttpResponse:
    found = sessions.visible_sessions(request.user)
    records = comparison.agreement_over_time(found)
    mondays = sorted({monday for record in records for monday in record.weeks})[-WEEKS_SHOWN:]
    context = {
        "page": Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
        "mondays": mondays,
        "records": [(record, [record.weeks.get(monday) for monday in mondays]) for record in records],
        "to_score": set(sessions.own_to_score(request.user).values_list("pk", flat=True)),
    }
    return render(request, "team/calibrations.html", context)


@needs(Privilege.AUTHOR)
def start(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result = get_object_or_404(visible_results(request.user), cohort=cohort_id, pk=pk)
    if unsettled := result.calibration_sessions.filter(settled=None).first():
        messages.info(request, "This call already has a calibration session.")
        return redirect(unsettled)
    form = SessionForm(sent(request), initial={"due": timezone.localdate() + weeks.WEEK})
    if form.is_valid():
        with refusal_in(form):
            return redirect(sessions.start(result, **form.cleaned_data, by=request.user))
    return form_page(request, "team/start_calibration.html", form, result=result)


@needs(Privilege.VIEW)
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    return _page(request, _session(request, pk))


@require_POST
@needs(Privilege.REVIEW)
def score(request: HttpRequest, pk: int) -> HttpResponse:
    session = _session(request, pk)
    typed = _typed(request, session)
    return _act(request, session, lambda: calibrating.score(session, *typed, by=request.user), typed)


@require_POST
@needs(Privilege.AUTHOR)
def settle(request: HttpRequest, pk: int) -> HttpResponse:
    session, seen = _session(request, pk), request.POST.get("seen", "")
    typed = _typed(request, session)
    options: Any = {"apply": "apply" in request.POST, "seen": int(seen[:18]) if seen.isdecimal() else None}

    def act() -> None:
        calibrating.settle(session, *typed, by=request.user, **options)
        after = "They are on the QA sheet too." if options["apply"] else "The QA sheet is as it was."
        messages.success(request, f"The answers are settled. {after}")

    return _act(request, session, act, typed)


@require_POST
@needs(Privilege.AUTHOR)
def close(request: HttpRequest, pk: int) -> HttpResponse:
    session = _session(request, pk)
    return _act(request, session, lambda: sessions.close(session, by=request.user))


@require_POST
@needs(Privilege.AUTHOR)
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    sessions.delete(_session(request, pk), by=request.user)
    messages.success(request, "The calibration session is deleted.")
    return redirect("calibrations")


def _session(request: HttpRequest, pk: int) -> CalibrationSession:
    return get_object_or_404(sessions.visible_sessions(request.user), pk=pk)


def _typed(request: HttpRequest, session: CalibrationSession) -> Typed:
    keys, given = comparison.asked(session.version), request.POST
    answers = {key: forms.parse(given.get(f"answer-{key}") or given.get(f"number-{key}", "")) for key in keys}
    return answers, {key: given.get(f"comment-{key}", "") for key in keys}


def _act(
    request: HttpRequest, session: CalibrationSession, action: Callable[[], None], typed: Typed | None = None
) -> HttpResponse:
    try:
        action()
    except ValidationError as error:
        status = 409 if isinstance(error, ConflictError) else 422
        return _page(request, _session(request, session.pk), typed, " ".join(error.messages), status)
    return redirect(session)


def _page(
    request: HttpRequest, session: CalibrationSession, typed: Typed | None = None, problem: str = "", status: int = 200
) -> HttpResponse:
    call = session.result.call
    context: dict[str, Any] = {"session": session, "call": call, "shown": transcript.show(call), "problem": problem}
    if sessions.own_to_score(request.user).filter(pk=session.pk).exists():
        context["groups"] = _groups(session, _fields(session, *(typed or ({}, {}))))
        return render(request, "team/score.html", context, status=status)
    if rows := comparison.compare(session):
        reasons = {row.key: row.settled.comment for row in rows if row.settled}
        fields = _fields(session, *(typed or (sessions.proposed(session), reasons)))
        context["differing"] = [(row, fields[row.key]) for row in rows if row.differ]
        context["agreeing"] = [(row, fields[row.key]) for row in rows if not row.differ]
    context["participants"] = session.participants.select_related("evaluation")
    return render(request, "team/calibration.html", context, status=status)


def _fields(
    session: CalibrationSession, answers: Mapping[int, Value | None], comments: Mapping[int, str]
) -> dict[int, dict[str, Any]]:
    """What team/_answer_field.html takes."""
    return {
        key: {
            "key": key,
            "item": item,
            "choices": [(forms.posted(value), label) for value, label in forms.choices(item)],
            "value": forms.posted(answers.get(key)),
            "comment": comments.get(key, ""),
        }
        for key, item in comparison.asked(session.version).items()
    }


def _groups(session: CalibrationSession, fields: Mapping[int, dict[str, Any]]) -> list[dict[str, Any]]:
    specs = session.version.specs
    return [
        {
            "name": specs[section].name if section else "",
            "condition": section and fields.get(section),
            "questions": [fields[key] for key in keys if key in fields],
        }
        for section, keys in forms.grouped(specs)
        if fields.keys() & {section, *keys}
    ]
