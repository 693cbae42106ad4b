"""Deciding disputes, and leaving coaching notes."""

from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from calls.access import visible_calls
from core.accounts.access import may, needs, visible
from core.accounts.models import Privilege
from core.pages import posted, refusals
from qa import evaluations
from qa.access import visible_results
from qa.conflicts import ConflictError
from qa.evaluation import forms
from workflows.feedback import access, coaching, responding, shown
from workflows.feedback.api.serializers import DecisionForm, NoteForm
from workflows.feedback.models import CoachingNote, Dispute, State
from workflows.pages.transcript import show

PAGE_SIZE = 50
TABS = {"open": "Open", "closed": "Closed", "unacknowledged": "Not acknowledged"}


@needs(Privilege.VIEW)
def disputes(request: HttpRequest) -> HttpResponse:
    tab = asked if (asked := request.GET.get("tab")) in TABS else "open"
    rows: Any = access.visible_disputes(request.user)
    if tab == "open":
        rows = rows.filter(status=State.OPEN).order_by("id")
    elif tab == "closed":
        rows = rows.exclude(status=State.OPEN).order_by("-closed_at")
    else:
        rows = (
            access.unacknowledged(request.user).select_related("call", "cohort", "evaluation").order_by("evaluation_id")
        )
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "feedback/disputes.html", {"page": page, "tab": tab, "tabs": TABS})


def _find(request: HttpRequest, pk: int) -> Dispute:
    return get_object_or_404(access.visible_disputes(request.user), pk=pk)


def _case(request: HttpRequest, dispute: Dispute) -> dict[str, Any]:
    result = visible_results(request.user).get(pk=dispute.result_id)
    answer = result.evaluation and result.evaluation.answers.filter(key=dispute.key).first()
    lacking = evaluations.unanswered_in(result.evaluation, dispute.key) if answer else []
    may_review = may(request.user, Privilege.REVIEW)
    return {
        "dispute": dispute,
        "call": dispute.call,
        "result": result,
        "row": answer and shown.Row(answer, [], may_dispute=False),
        "earlier": result.disputes.filter(key=dispute.key, pk__lt=dispute.pk),
        "others": shown.other_answers(dispute.item, dispute.disputed),
        "lacking": [(each, shown.other_answers(each.item, None)) for each in lacking],
        "proposed": forms.posted(dispute.proposed),
        "refusal": responding.why_not_theirs_to_decide(dispute, request.user) if may_review else "A reviewer decides.",
        "next": access.visible_disputes(request.user).filter(status=State.OPEN).exclude(pk=dispute.pk).first(),
    }


@needs(Privilege.VIEW)
def dispute(request: HttpRequest, pk: int) -> HttpResponse:
    found = _find(request, pk)
    return render(request, "feedback/dispute.html", _case(request, found) | {"shown": show(found.call)})


@require_POST
@needs(Privilege.REVIEW)
@refusals
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    found, conflict = _find(request, pk), ""
    if "uphold" not in request.POST:  # which a form's field would read as a rejection
        raise ValidationError("Choose Uphold or Reject.")
    try:
        responding.decide(found, **posted(DecisionForm, request), by=request.user)
    except (ConflictError, PermissionDenied) as error:
        conflict = error.args[0]
    context = _case(request, _find(request, pk)) | {"conflict": conflict}
    return render(request, "feedback/_case.html", context, status=409 if conflict else 200)


@require_POST
@needs(Privilege.REVIEW)
@refusals
def add_note(request: HttpRequest, pk: int) -> HttpResponse:
    call = get_object_or_404(visible_calls(request.user), pk=pk)
    coaching.add_note(call, **posted(NoteForm, request), by=request.user)
    return render(request, "feedback/_coaching.html", {"call": call, "shown": show(call)})


@require_POST
@needs(Privilege.REVIEW)
def delete_note(request: HttpRequest, pk: int) -> HttpResponse:
    note = get_object_or_404(visible(request.user, CoachingNote), pk=pk)
    coaching.delete_note(note, by=request.user)
    return render(request, "feedback/_coaching.html", {"call": note.call, "shown": show(note.call)})
