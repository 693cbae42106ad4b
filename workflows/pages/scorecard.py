"""The scorecard, and the actions on a call that start from it."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh, reswap, retarget

from calls import edits
from calls.access import own_calls, visible_calls
from calls.models import Call
from core.accounts.access import may, needs, needs_any
from core.accounts.models import Privilege
from core.pages import posted, refusals
from faults.detectors import fault_name
from rubrics.language import has_word_list
from rubrics.spec import FAULT_CODES
from workflows import reviewing
from workflows.api.call_serializers import TurnChangeSerializer
from workflows.api.fault_serializers import SwapRolesSerializer
from workflows.pages.cards import card, sentiment_chart
from workflows.pages.transcript import show
from workflows.privacy.erasing import erase_call

CODES = [(code, fault_name(code)) for code in FAULT_CODES]


def find_call(request: HttpRequest, pk: int) -> Call:
    related = ("channel", "transcript", "scorecard__rubric_version__rubric")
    return get_object_or_404(visible_calls(request.user).select_related(*related), pk=pk)


def scorecard_context(call: Call) -> dict[str, Any]:
    if not hasattr(call, "scorecard"):
        return {"call": call}
    faults = sorted(call.faults.prefetch_related("reviews"), key=lambda fault: (fault.severity == "info", fault.place))
    spec = call.scorecard.rubric_version.spec
    return {
        "call": call,
        "scorecard": call.scorecard,
        "shown": show(call, faults, spec.detection.word_confidence),
        "cards": [card(fault) for fault in faults if fault.current],
        "unmatched": [card(fault) for fault in faults if not fault.current],
        "deleted_faults": call.reviews.filter(fault=None),
        "codes": CODES,
        "branches": [branch.name for branch in spec.branches],
        "metadata": list(call.metadata.items()),  # a template would take a key named "items" for the method
        "has_word_list": has_word_list(call.language),
        "sentiment": sentiment_chart(call.scorecard),
    }


def regraded(request: HttpRequest, pk: int, notice: str = "", status: int = 200) -> HttpResponse:
    """The answer to an action: the part of the scorecard that it can change."""
    if "HX-Request" not in request.headers:
        if notice:
            messages.warning(request, notice)
        return redirect("call", pk)
    context = scorecard_context(find_call(request, pk)) | {"notice": notice}
    return render(request, "calls/_regraded.html", context, status=status)


@needs_any(Privilege.VIEW, Privilege.RESPOND)
def scorecard(request: HttpRequest, pk: int) -> HttpResponse:
    if not may(request.user, Privilege.VIEW):  # an agent who was sent the link
        return redirect("my-call", get_object_or_404(own_calls(request.user), pk=pk).pk)
    return render(request, "calls/scorecard.html", scorecard_context(find_call(request, pk)))


@needs(Privilege.VIEW)
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    call = get_object_or_404(visible_calls(request.user), pk=pk)
    return render(request, "calls/_progress.html", {"call": call}) if call.is_waiting else HttpResponseClientRefresh()


@needs(Privilege.REVIEW)
@refusals
def turn(request: HttpRequest, pk: int, index: int) -> HttpResponse:
    call = find_call(request, pk)
    if request.method != "POST":
        return _turn_dialog(request, call, index)
    try:
        reviewing.edit_turn(call, index, **_changed_in_dialog(request), by=request.user)
    except reviewing.TurnConflictError as conflict:
        return reswap(retarget(_turn_dialog(request, call, index, conflict.messages[0]), "#dialog"), "innerHTML")
    return regraded(request, pk)


def _changed_in_dialog(request: HttpRequest) -> dict[str, Any]:
    """What differs from what the dialog showed, so that it cannot undo what someone else saved meanwhile."""
    given = posted(TurnChangeSerializer, request)
    shown = {name: request.POST.get(f"shown_{name}") for name in ("text", "role")}
    changed = {name: value for name, value in given.items() if value != shown.get(name)}
    return changed | {"expected": shown["text"]}


def _turn_dialog(request: HttpRequest, call: Call, index: int, conflict: str = "") -> HttpResponse:
    turns = edits.current(call).turns
    if index >= len(turns):
        raise Http404
    context = {"call": call, "turn": turns[index], "heard": edits.heard(call).turns[index], "codes": CODES}
    return render(request, "calls/_turn_dialog.html", context | {"conflict": conflict}, status=409 if conflict else 200)


@require_POST
@needs(Privilege.REVIEW)
@refusals
def swap_roles(request: HttpRequest, pk: int) -> HttpResponse:
    reviewing.swap_roles(find_call(request, pk), **posted(SwapRolesSerializer, request), by=request.user)
    return regraded(request, pk)


@require_POST
@needs(Privilege.REVIEW)
@refusals
def branch(request: HttpRequest, pk: int) -> HttpResponse:
    reviewing.set_branch(find_call(request, pk), request.POST.get("branch", ""), by=request.user)
    return regraded(request, pk)


@require_POST
@needs(Privilege.UPLOAD)
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    call = find_call(request, pk)
    if not call.is_waiting:
        reviewing.retry(call, by=request.user)
    return redirect(call)


@require_POST
@needs(Privilege.ADMINISTER)
def erase(request: HttpRequest, pk: int) -> HttpResponse:
    erase_call(find_call(request, pk), by=request.user)
    messages.success(request, "The call and its files are erased.")
    return redirect("history")
