from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django_htmx.http import HttpResponseClientRefresh

from core.accounts.access import visible
from rubrics.differences import differences
from rubrics.models import Rubric
from workflows.authoring import actions
from workflows.authoring.models import Backtest, Job
from workflows.authoring.tally import Tally
from workflows.authoring.views.pages import page

CALLS_A_PAGE = 25


def latest(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    if request.method == "POST":
        started = actions.start_backtest(rubric, all_calls="all_calls" in request.POST, by=request.user)
        return redirect("admin:rubrics_backtest", pk, started.pk)
    newest = actions.visible_jobs(request.user, rubric.backtests.all()).first()
    if newest is None:
        return page(request, "backtest", rubric, tab="backtest")
    return redirect("admin:rubrics_backtest", pk, newest.pk)


def progress(request: HttpRequest, job: Job) -> HttpResponse:
    """The answer to a page's poll."""
    return page(request, "_progress", job.rubric, job=job) if job.is_running else HttpResponseClientRefresh()


def backtest(request: HttpRequest, pk: int, job: int) -> HttpResponse:
    run = get_object_or_404(actions.visible_jobs(request.user, Backtest.objects.all()), rubric=pk, pk=job)
    if "HX-Request" in request.headers:
        return progress(request, run)
    changed_calls = visible(request.user, run.changed_calls.select_related("call"))
    return page(
        request,
        "backtest",
        run.rubric,
        tab="backtest",
        backtest=run,
        figures=run.tally.as_json(),
        bands=_bands(run.tally),
        changes=differences(run.rubric.live_spec, run.spec),
        page=Paginator(changed_calls, CALLS_A_PAGE).get_page(request.GET.get("page")),
    )


def _bands(tally: Tally) -> list[dict[str, object]]:
    bands = tally.by_band()
    most = max(max(before, after) for _, before, after in bands)
    return [{"label": label, "before": before, "after": after, "most": most or 1} for label, before, after in bands]
