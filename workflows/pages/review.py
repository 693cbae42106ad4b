"""The review queue: one unjudged fault at a time, the newest call first."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from core.accounts.access import needs, visible
from core.accounts.models import Privilege
from core.pages import refusals
from faults import review_queue
from faults.filters import FaultFilter
from faults.models import Fault
from faults.verdicts import VerdictConflictError
from workflows import reviewing
from workflows.pages.cards import card
from workflows.pages.scorecard import find_call, scorecard_context
from workflows.pages.verdicts import agreement, posted_review

ID = forms.IntegerField(required=False)


@needs(Privilege.REVIEW)
@refusals
def queue(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _judge(request)
    return render(request, "faults/review.html", _context(request, _named(request, "open")))


def _judge(request: HttpRequest) -> HttpResponse:
    """A verdict or Skip moves on, and a note alone stays. Each saves the note."""
    fault = get_object_or_404(visible(request.user, Fault), pk=ID.clean(request.POST.get("fault")))
    given = {"expected": ""} | posted_review(request)
    try:
        if given["note"] or "verdict" in given:
            reviewing.give_verdict(fault, **given, by=request.user)
    except VerdictConflictError as conflict:
        return render(
            request, "faults/review.html", _context(request, fault) | {"notice": conflict.message}, status=409
        )
    if "verdict" not in given and "skip" not in request.POST:
        return render(request, "faults/review.html", _context(request, fault))
    if notice := agreement(fault, given, request):
        messages.info(request, notice)
    query = request.GET.copy()
    query.pop("open", None)
    query["after"] = str(fault.pk)
    onward = f"{reverse('review')}?{query.urlencode()}"
    return HttpResponseClientRedirect(onward) if "HX-Request" in request.headers else redirect(onward)


def _named(request: HttpRequest, parameter: str) -> Fault | None:
    pk = ID.clean(request.GET.get(parameter))
    return visible(request.user, Fault).filter(pk=pk).first() if pk else None


def _context(request: HttpRequest, fault: Fault | None) -> dict[str, Any]:
    """Of this fault, or else of the next one."""
    reviewer: Any = request.user.pk
    chosen = FaultFilter(request.GET, visible(request.user, Fault).filter(current=True, verdict=""))
    waiting = chosen.qs
    if not (request.GET.get("code") or request.GET.get("severity")):
        waiting = waiting.exclude(severity="info")
    previous = _named(request, "after")
    context = {"form": chosen.form, "waiting": waiting.count(), "previous": previous}
    if fault is None:
        fault = review_queue.next_fault(waiting, reviewer, after=previous)
    elif not fault.verdict and not review_queue.assign(fault.pk, reviewer):
        context["notice"] = "Another reviewer has this fault open too."
    if fault is None:
        elsewhere = waiting.filter(pk__in=review_queue.with_others(reviewer).values("fault"))
        return context | {"with_others": elsewhere.count()}
    return context | scorecard_context(find_call(request, fault.call_id)) | {"card": card(fault)}
