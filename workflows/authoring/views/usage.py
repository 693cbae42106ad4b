from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from calls.access import visible_channels
from calls.models import Channel
from core.accounts.access import confined_to
from rubrics.models import Rubric
from rubrics.versions import default_rubric
from workflows.authoring import usage
from workflows.authoring.views.pages import page


def used_by(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    if request.method == "POST":
        try:
            _save(request, rubric)
        except ValidationError as error:
            messages.error(request, error.message)
        else:
            messages.success(request, f"Saved. This rubric is used by {usage.usage_of(rubric, request.user)}.")
        return redirect("admin:rubrics_usage", pk)
    return page(
        request,
        "usage",
        rubric,
        tab="usage",
        channels=visible_channels(request.user).select_related("rubric"),
        default=default_rubric(),
        confined=confined_to(request.user) is not None,
    )


def _save(request: HttpRequest, rubric: Rubric) -> None:
    if "make_default" in request.POST:
        usage.make_default(rubric, by=request.user)
        return
    # Only the boxes that the author changed, so that an old page undoes nobody else's choice.
    ticked, before = _channels(request, "channels"), _channels(request, "ticked_before")
    usage.choose_channels(rubric, add=ticked - before, remove=before - ticked, by=request.user)


def _channels(request: HttpRequest, field: str) -> set[Channel]:
    return set(Channel.objects.filter(pk__in=[int(pk[:18]) for pk in request.POST.getlist(field) if pk.isdecimal()]))
