"""The QA sheet of one result. Each action answers with the sheet as it then stands, and leaves the player alone."""

import hashlib
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import reswap, retarget
from rest_framework import serializers

from calls import edits
from calls.conversation import Role
from calls.models import Call
from core.accounts.access import needs
from core.accounts.models import Privilege
from core.pages import posted, refusals
from qa import access, actions, judging, listing
from qa.api.result_serializers import MAX_CORRECTIONS, TOO_MANY_CORRECTIONS, CorrectionsSerializer, SeenSerializer
from qa.conflicts import ConflictError, LinesChangedError
from qa.judges import SCALE
from qa.models import Result
from qa.models.results import Override
from qa.rules import mean_sentiment
from workflows import reviewing
from workflows.pages import transcript

NEUTRAL_SENTIMENT = 0.15


class OverrideForm(SeenSerializer):
    override = serializers.ChoiceField(Override.choices, allow_blank=True)


class AnswerForm(SeenSerializer):
    question = serializers.IntegerField()
    yes = serializers.BooleanField(allow_null=True, default=None)
    number = serializers.FloatField(allow_null=True, default=None)


def _result(request: HttpRequest, cohort_id: int, pk: int) -> Result:
    results = listing.with_outcomes(access.visible_results(request.user)).select_related("cohort")
    results = results.prefetch_related("history")
    access.check_not_blind(request.user, pk)
    return get_object_or_404(results, cohort=cohort_id, pk=pk)


def _context(result: Result) -> dict[str, Any]:
    call = result.call
    sentiment = mean_sentiment(call.scorecard)
    return {
        "result": result,
        "cohort": result.cohort,
        "call": call,
        "shown": transcript.show(call, call.faults.all()),
        "sentiment": sentiment,
        "mood": None if sentiment is None else _mood(sentiment),
        "scale": SCALE,
        "stamp": _stamp(result),
        "seen": max((review.pk for review in result.history.all()), default=0),
    }


def _mood(sentiment: float) -> str:
    return "Neutral" if abs(sentiment) < NEUTRAL_SENTIMENT else "Positive" if sentiment > 0 else "Negative"


def _stamp(result: Result) -> str:
    return hashlib.sha256(f"{result.status} {result.judge_error} {result.judged_at}".encode()).hexdigest()[:12]


def _as_it_stands(request: HttpRequest, result: Result, conflict: str = "") -> HttpResponse:
    context = _context(_result(request, result.cohort_id, result.pk)) | {"conflict": conflict}
    return render(request, "qa/_sheet_again.html", context, status=409 if conflict else 200)


@needs(Privilege.VIEW)
def sheet(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    if to_score := access.blind_in(request.user).filter(session__result=pk).first():
        return redirect("calibration", to_score.session_id)
    result = _result(request, cohort_id, pk)
    among = listing.ResultFilter(request.GET, access.scope_of(request.user, cohort_id).verdicts()).qs
    newer, older = listing.neighbours(result, among)
    return render(request, "qa/sheet.html", _context(result) | {"newer": newer, "older": older})


@needs(Privilege.VIEW)
def news(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    """Polled while the judge is pending. Until there is news, what the reviewer is reading is left as it is."""
    result = _result(request, cohort_id, pk)
    return HttpResponse(status=204) if request.GET.get("seen") == _stamp(result) else _as_it_stands(request, result)


@require_POST
@needs(Privilege.REVIEW)
@refusals
def override(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result, given = _result(request, cohort_id, pk), posted(OverrideForm, request)
    try:
        actions.override(result, given["override"], seen=given["seen"], by=request.user)
    except ConflictError as error:
        return _as_it_stands(request, result, error.message)
    return _as_it_stands(request, result)


@require_POST
@needs(Privilege.REVIEW)
@refusals
def answer(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result, given = _result(request, cohort_id, pk), posted(AnswerForm, request)
    value = given["number"] if given["yes"] is None else given["yes"]
    try:
        actions.answer(result, given["question"], value, seen=given["seen"], by=request.user)
    except ConflictError as error:
        return _as_it_stands(request, result, error.message)
    return _as_it_stands(request, result)


@require_POST
@needs(Privilege.REVIEW)
def retry(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result = _result(request, cohort_id, pk)
    judging.retry_now(Result.objects.filter(pk=result.pk))
    return _as_it_stands(request, result)


@require_http_methods(["GET", "POST"])
@needs(Privilege.REVIEW)
@refusals
def correct(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    result = _result(request, cohort_id, pk)
    if request.method == "GET":
        return render(request, "qa/_correct.html", {"result": result, "lines": _lines(result.call, {}, [])})
    given = _typed_over(request)
    try:
        reviewing.correct_result(result, given["corrections"], was=given["was"], by=request.user)
    except LinesChangedError as error:
        result = _result(request, cohort_id, pk)
        lines = _lines(result.call, given["corrections"], error.indices)
        context = {"result": result, "lines": lines, "conflict": error.message}
        return reswap(retarget(render(request, "qa/_correct.html", context, status=409), "#dialog"), "innerHTML")
    return _as_it_stands(request, result)


def _lines(call: Call, typed: dict[int, str], in_conflict: list[int]) -> list[dict[str, Any]]:
    heard = edits.heard(call).turns
    editors = {edit.index: edit.edited_by for edit in call.edits.all()}
    return [
        {
            "turn": turn,
            "heard": heard[turn.index].text,
            "text": typed.get(turn.index, turn.text),
            "in_conflict": turn.index in in_conflict,
            "editor": editors.get(turn.index),
        }
        for turn in edits.current(call).turns_of(Role.CUSTOMER)
    ]


def _typed_over(request: HttpRequest) -> dict[str, dict[int, str]]:
    """The lines that differ from what the dialog showed, so that it cannot undo what someone else saved meanwhile."""
    lines = zip(*(request.POST.getlist(name) for name in ("index", "was", "text")), strict=False)
    changed = [{"index": index, "text": text, "was": was} for index, was, text in lines if text.split() != was.split()]
    if len(changed) > MAX_CORRECTIONS:
        raise ValidationError(TOO_MANY_CORRECTIONS)
    form = CorrectionsSerializer(data={"corrections": changed})
    if not form.is_valid():
        raise ValidationError("Nothing was saved: a line is too long, or is not one of this call's.")
    return form.validated_data
