from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from core.accounts.access import needs, visible
from core.accounts.models import Privilege
from core.pages import posted, refusals
from faults.detectors import fault_label, traits
from faults.models import Fault
from faults.verdicts import VerdictConflictError, dismissed_as
from workflows import reviewing
from workflows.api.fault_serializers import MissedFaultSerializer, VerdictSerializer
from workflows.pages.scorecard import find_call, regraded


def posted_review(request: HttpRequest) -> dict[str, Any]:
    """A page's note box is for a new note, so an empty one leaves the last note alone."""
    given = posted(VerdictSerializer, request)
    return given | {"note": given.get("note") or None}


def agreement(fault: Fault, given: dict[str, Any], request: HttpRequest) -> str:
    """What to tell a reviewer who gave the verdict that someone else had just given."""
    if given.get("verdict") and given.get("expected") != fault.verdict and fault.reviewed_by != str(request.user):
        label = fault_label(fault.code)
        return f"{fault.reviewed_by} had just given the same verdict on {label}. Yours is in its history too."
    return ""


@require_POST
@needs(Privilege.REVIEW)
@refusals
def verdict(request: HttpRequest, pk: int) -> HttpResponse:
    fault, given = get_object_or_404(visible(request.user, Fault), pk=pk), posted_review(request)
    try:
        reviewing.give_verdict(fault, **given, by=request.user)
    except VerdictConflictError as conflict:
        return regraded(request, fault.call_id, f"{fault_label(fault.code)}: {conflict.message}", status=409)
    return regraded(request, fault.call_id, agreement(fault, given, request))


@require_POST
@needs(Privilege.REVIEW)
@refusals
def add(request: HttpRequest, pk: int) -> HttpResponse:
    call = find_call(request, pk)
    listed = set(call.faults.values_list("pk", flat=True))
    fault = reviewing.add_fault(call, **posted(MissedFaultSerializer, request), by=request.user)
    return regraded(request, pk, _notice_of_added(fault, was_listed=fault.pk in listed))


def _notice_of_added(fault: Fault, *, was_listed: bool) -> str:
    if was_listed:
        notice = f"{fault_label(fault.code)} was already listed. It is confirmed, and counts once."
        names_a_phrase = fault.subject and traits(fault.code).phrases
        return f"{notice} If you mean a phrase other than “{fault.subject}”, name it." if names_a_phrase else notice
    if dismissed := dismissed_as(fault):
        return f"{dismissed.reviewed_by} marked this as a false positive. That verdict stays, and yours counts."
    return ""


@require_POST
@needs(Privilege.REVIEW)
@refusals
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    fault = get_object_or_404(visible(request.user, Fault), pk=pk)
    reviewing.remove_fault(fault, by=request.user)
    return regraded(request, fault.call_id)
