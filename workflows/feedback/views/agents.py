"""An agent's pages."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from calls.access import own_calls
from calls.models import Call
from core.accounts.access import needs
from core.accounts.models import Privilege
from core.pages import posted, refusals
from qa.conflicts import ConflictError
from qa.models import Evaluation
from qa.models.evaluations import Purpose
from workflows.feedback import coaching, own, responding, shown
from workflows.feedback.api.serializers import AcknowledgeForm, DisputeForm
from workflows.pages.transcript import show

PAGE_SIZE = 50
LATEST = 5


@needs(Privilege.RESPOND)
def calls(request: Any) -> HttpResponse:
    chosen = own.OwnCallFilter(request.GET, own_calls(request.user))
    waiting, unread = own.own_results(request.user).filter(acknowledged=False), own.unread_notes(request.user)
    found = (
        chosen.qs.filter(results__evaluation__isnull=False).distinct() if request.GET.get("evaluated") else chosen.qs
    )
    page = Paginator(own.with_feedback(found).order_by("-started_at", "-id"), PAGE_SIZE)
    context = {
        "form": chosen.form,
        "has_names": request.user.agent_names.exists(),
        "page": page.get_page(request.GET.get("page")),
        "waiting": Paginator(waiting.order_by("-evaluation_id"), LATEST).page(1),
        "unread": Paginator(unread.select_related("call").order_by("-id"), LATEST).page(1),
        "disputes": own.own_disputes(request.user).order_by("-id")[:LATEST],
    }
    return render(request, "feedback/my_calls.html", context, status=200 if chosen.is_valid() else 400)


@needs(Privilege.RESPOND)
def call(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(own_calls(request.user).prefetch_related("coachingnotes"), pk=pk)
    context = _evaluations(request, found) | {"shown": show(found) if hasattr(found, "scorecard") else None}
    coaching.mark_read(found)
    return render(request, "feedback/my_call.html", context | {"notes": found.coachingnotes.all()})


def _evaluations(request: HttpRequest, call: Call) -> dict[str, Any]:
    sheets = [shown.sheet(result) for result in own.own_results(request.user).filter(call=call).order_by("pk")]
    listed = [dispute.pk for sheet in sheets for row in sheet.rows for dispute in row.disputes]
    return {"call": call, "sheets": sheets, "disputes": own.with_subjects(call.disputes.exclude(pk__in=listed))}


def _answered(request: HttpRequest, call: Call, action: Callable[[], object]) -> HttpResponse:
    """The call's evaluations as they are after the action, or with why it came too late."""
    conflict = ""
    try:
        action()
    except ConflictError as error:
        conflict = error.message
    context = _evaluations(request, call) | {"conflict": conflict}
    return render(request, "feedback/_my_evaluations.html", context, status=409 if conflict else 200)


def _evaluation(request: HttpRequest, pk: int) -> Evaluation:
    once_submitted = Evaluation.objects.filter(purpose=Purpose.REVIEW, result__call__in=own_calls(request.user))
    return get_object_or_404(once_submitted, pk=pk)


@require_POST
@needs(Privilege.RESPOND)
@refusals
def acknowledge(request: HttpRequest, pk: int) -> HttpResponse:
    found, given = _evaluation(request, pk), posted(AcknowledgeForm, request)
    return _answered(request, found.result.call, lambda: responding.acknowledge(found, **given, by=request.user))


@require_POST
@needs(Privilege.RESPOND)
@refusals
def dispute(request: HttpRequest, pk: int) -> HttpResponse:
    found, given = _evaluation(request, pk), posted(DisputeForm, request)
    return _answered(request, found.result.call, lambda: responding.dispute(found, **given, by=request.user))


@require_POST
@needs(Privilege.RESPOND)
@refusals
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(own.own_disputes(request.user), pk=pk)
    return _answered(request, found.call, lambda: responding.withdraw(found, by=request.user))
