from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from calls.access import visible_calls
from calls.versions import prompt_change
from core.accounts.access import needs
from core.accounts.models import Privilege
from workflows.causes import Period, Report, ReportFilter
from workflows.pages.history import filter_choices

PAGE_SIZE = 12
PRESETS = {"Today": 1, "7 days": 7, "30 days": 30}


@needs(Privilege.VIEW)
def causes(request: HttpRequest) -> HttpResponse:
    calls = visible_calls(request.user)
    chosen = ReportFilter(request.GET, calls)
    context = {
        "form": chosen.form,
        "any_calls": calls.exists(),
        "presets": {name: Period.ending(timezone.localdate(), days) for name, days in PRESETS.items()},
        **filter_choices(request.user),
    }
    if not chosen.is_valid():
        return render(request, "causes/causes.html", context, status=400)
    report = Report(chosen, request.user)
    page = Paginator(list(report.hits), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(
        request, "causes/causes.html", context | {"report": report, "page": page, "rows": report.ranked(list(page))}
    )


@needs(Privilege.VIEW)
def prompt(request: HttpRequest, version: str) -> HttpResponse:
    change = prompt_change(version, visible_calls(request.user), request.GET.get("agent"))
    if change is None:
        raise Http404
    return render(request, "causes/prompt.html", {"change": change, "use": change.use})
