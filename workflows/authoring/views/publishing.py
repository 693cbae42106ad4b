from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from calls.access import visible_calls
from core.pages import posted, refusals
from rubrics.differences import differences
from rubrics.models import Rubric
from workflows.authoring import actions
from workflows.authoring.models import Job
from workflows.authoring.serializers import PublishSerializer
from workflows.authoring.stored_calls import graded_by
from workflows.authoring.usage import check_may_change, usage_of
from workflows.authoring.views.backtests import progress
from workflows.authoring.views.pages import page


@refusals
def publish(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    check_may_change(rubric, request.user)
    if request.method == "POST" and request.POST.get("draft_seen") == rubric.draft_stamp:
        version, _ = actions.publish(rubric, **posted(PublishSerializer, request), by=request.user)
        return _published(request, rubric, version.number)
    if request.method == "POST":
        messages.warning(request, "Nothing was published: the draft was changed elsewhere. This is how it stands now.")
    finished = actions.visible_jobs(request.user, rubric.backtests.filter(status=Job.Status.DONE))
    backtest = next((run for run in finished if run.is_of_current_draft), None)
    return page(
        request,
        "publish",
        rubric,
        changes=differences(rubric.live_spec, rubric.draft_spec),
        backtest=backtest,
        figures=backtest and backtest.tally.as_json(),
        calls=graded_by(rubric, visible_calls(request.user)).count(),
    )


def _published(request: HttpRequest, rubric: Rubric, number: int) -> HttpResponse:
    if usage := usage_of(rubric, request.user):
        messages.success(request, f"Version {number} is live. It is used by {usage}.")
        return redirect("admin:rubrics_versions", rubric.pk)
    unused = "No channel uses this rubric yet, so it grades only calls whose upload names it."
    messages.warning(request, f"Version {number} is published. {unused}")
    return redirect("admin:rubrics_usage", rubric.pk)


def regrade(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    if request.method == "POST":
        try:
            actions.start_regrade(rubric, by=request.user)
        except ValidationError as error:
            messages.error(request, error.message)
    elif "HX-Request" in request.headers and (job := actions.visible_jobs(request.user, rubric.regrades.all()).first()):
        return progress(request, job)
    return redirect("admin:rubrics_versions", pk)
