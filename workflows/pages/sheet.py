"""The QA sheet of one result. Each action answers with the sheet as it then stands, and leaves the player alone."""

import hashlib
import re
from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import reswap, retarget
from rest_framework import serializers

from calls import edits
from calls.conversation import Role
from calls.models import Call
from core.accounts.access import may, needs
from core.accounts.models import Privilege
from core.pages import View, posted, refusals
from qa import access, evaluations, judging, listing
from qa.api.result_serializers import (
    MAX_CORRECTIONS,
    TOO_MANY_CORRECTIONS,
    CommentField,
    CorrectionsSerializer,
    SeenSerializer,
)
from qa.conflicts import ConflictError, LinesChangedError
from qa.evaluation import forms
from qa.models import Result
from qa.models.evaluations import Purpose
from qa.models.results import Override
from qa.rules import mean_sentiment
from qa.sheets import Sheet
from workflows import evaluating, reviewing
from workflows.pages import transcript

NEUTRAL_SENTIMENT = 0.15

Action = Callable[[Result, dict[str, Any], object], None]


class OverrideForm(SeenSerializer):
    override = serializers.ChoiceField(Override.choices, allow_blank=True)
    reason = CommentField(required=False)


class AnswerForm(SeenSerializer):
    question = serializers.IntegerField()
    yes = serializers.BooleanField(allow_null=True, default=None)
    number = serializers.FloatField(allow_null=True, default=None)
    answer = serializers.CharField(required=False, allow_blank=True)
    save = serializers.CharField(required=False)  # type: ignore[assignment]
    comment = serializers.CharField(required=False, allow_blank=True)
    was = serializers.CharField(required=False, allow_blank=True)  # the comment that the page showed


class SubmitForm(SeenSerializer):
    comment = serializers.CharField(default="", allow_blank=True)
    version = serializers.IntegerField(default=None, allow_null=True)


class ReopenForm(SeenSerializer):
    reason = serializers.CharField(default="", allow_blank=True)


def _result(request: HttpRequest, cohort_id: int, pk: int) -> Result:
    results = listing.with_outcomes(access.visible_results(request.user)).select_related("cohort")
    results = results.prefetch_related("history")
    access.check_not_blind(request.user, pk)
    return get_object_or_404(results, cohort=cohort_id, pk=pk)


def _context(request: HttpRequest, result: Result) -> dict[str, Any]:
    call = result.call
    sentiment = mean_sentiment(call.scorecard)
    is_own, first = evaluating.is_own(result, request.user), request.POST.get("first")
    # The judge's answers, submitting and reopening start the order afresh.
    is_kept = first is not None and request.POST.get("stamp") == _stamp(result)
    reopened = None if result.evaluation_id else result.evaluations.filter(purpose=Purpose.REVIEW).last()
    return {
        "result": result,
        "cohort": result.cohort,
        "call": call,
        "shown": transcript.show(call, call.faults.all()),
        "sentiment": sentiment,
        "mood": None if sentiment is None else _mood(sentiment),
        "sheet": Sheet(result, [int(key) for key in re.findall("[0-9]{1,18}", first or "")] if is_kept else None),
        "version": result.cohort.versions.values_list("number", flat=True).last(),
        "is_own_call": is_own,
        "may_evaluate": may(request.user, Privilege.REVIEW) and not is_own,
        "answer_url": reverse("result-answer", args=[result.cohort_id, result.pk]),
        "last_comment": reopened.comment if reopened else "",
        "longest_comment": forms.MAX_COMMENT_CHARACTERS,
        "stamp": _stamp(result),
        "seen": max((review.pk for review in result.history.all()), default=0),
    }


def _mood(sentiment: float) -> str:
    return "Neutral" if abs(sentiment) < NEUTRAL_SENTIMENT else "Positive" if sentiment > 0 else "Negative"


def _stamp(result: Result) -> str:
    state = f"{result.status} {result.judge_error} {result.judged_at} {result.evaluation_id}"
    return hashlib.sha256(state.encode()).hexdigest()[:12]


def _as_it_stands(request: HttpRequest, result: Result, conflict: str = "") -> HttpResponse:
    context = _context(request, _result(request, result.cohort_id, result.pk)) | {"conflict": conflict}
    return render(request, "qa/_sheet_again.html", context, status=409 if conflict else 200)


@needs(Privilege.VIEW)
def sheet(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    if to_score := access.blind_in(request.user).filter(session__result=pk).first():
        return redirect("calibration", to_score.session_id)
    result = _result(request, cohort_id, pk)
    if evaluations.catch_up(result):
        result = _result(request, cohort_id, pk)
    among = listing.ResultFilter(request.GET, access.scope_of(request.user, cohort_id).verdicts()).qs
    newer, older = listing.neighbours(result, among)
    return render(request, "qa/sheet.html", _context(request, result) | {"newer": newer, "older": older})


@needs(Privilege.VIEW)
def news(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
    """Polled while the judge is pending. Until there is news, what the reviewer is reading is left as it is."""
    result = _result(request, cohort_id, pk)
    return HttpResponse(status=204) if request.GET.get("seen") == _stamp(result) else _as_it_stands(request, result)


def _action(form: type[serializers.Serializer]) -> Callable[[Action], View]:
    """A reviewer's change. Where a colleague's came first, the sheet is shown with that and a notice."""

    def as_view(act: Action) -> View:
        def view(request: HttpRequest, cohort_id: int, pk: int) -> HttpResponse:
            result = _result(request, cohort_id, pk)
            try:
                act(result, posted(form, request), request.user)
            except ConflictError as error:
                evaluations.catch_up(result)
                return _as_it_stands(request, result, error.message)
            return _as_it_stands(request, result)

        return require_POST(needs(Privilege.REVIEW)(refusals(view)))

    return as_view


@_action(OverrideForm)
def override(result: Result, given: dict[str, Any], by: object) -> None:
    evaluating.override(result, given["override"], reason=given.get("reason"), seen=given["seen"], by=by)


@_action(AnswerForm)
def answer(result: Result, given: dict[str, Any], by: object) -> None:
    key, seen, typed = given["question"], given["seen"], given.get("comment", "")
    comment = typed if typed.split() != given.get("was", "").split() else None
    if given.get("save") == "comment":
        if comment is not None:
            evaluating.comment_on(result, key, comment, seen=seen, by=by)
    elif "answer" in given:
        evaluating.answer(result, key, forms.parse(given["answer"]), comment=comment, seen=seen, by=by)
    else:
        value = given["number"] if given["yes"] is None else given["yes"]
        evaluating.answer(result, key, value, comment=comment, seen=seen, by=by, of_condition=True)


@_action(SubmitForm)
def submit(result: Result, given: dict[str, Any], by: object) -> None:
    evaluating.submit(result, by=by, **given)


@_action(ReopenForm)
def reopen(result: Result, given: dict[str, Any], by: object) -> None:
    evaluating.reopen(result, by=by, reason=given["reason"], seen=given["seen"])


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
