from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calls.access import visible_calls, visible_channels
from calls.models import Call, FailedTool, Prompt
from calls.selection import agent_names
from calls.versions import RECENT_CALLS, recent_versions
from core.accounts.access import Caller, needs, visible
from core.accounts.models import Privilege
from faults.causes import titles
from faults.models import COUNTED, Fault
from qa.listing import verdicts
from workflows.call_filters import CallFilter

PAGE_SIZE = 50
MOST_FOUND = 2000  # counting every call with a common word would read every transcript


def as_rows(calls: Iterable[Call], viewer: Caller = None) -> list[Call]:
    """Calls with all that calls/_table.html shows, in a fixed number of queries."""
    rows = list(calls)
    costly = Fault.objects.filter(COUNTED).exclude(severity="info").only("call", "code", "severity")
    badges = Prefetch("faults", costly.order_by("severity", "code"), to_attr="costly_faults")
    results = verdicts(viewer)
    prefetch_related_objects(
        rows, "channel", "scorecard", badges, results, Prefetch("prompt", Prompt.objects.only("digest"))
    )
    return rows


def filter_choices(caller: Caller) -> dict[str, Any]:
    """What calls/_whose.html offers."""
    calls = visible_calls(caller)
    return {
        "channels": visible_channels(caller),
        "agents": agent_names(calls),
        "versions": recent_versions(calls),
    }


def _recent_failed_tools(caller: Caller) -> list[str]:
    return sorted(set(visible(caller, FailedTool).order_by("-id").values_list("name", flat=True)[:RECENT_CALLS]))


@needs(Privilege.VIEW)
def history(request: HttpRequest) -> HttpResponse:
    calls = visible_calls(request.user)
    chosen = CallFilter(request.GET, calls.order_by("-started_at", "-id"))
    found = chosen.qs if chosen.is_valid() else calls.none().order_by("id")
    searching = bool(request.GET.get("q", "").strip())
    page = Paginator(found[:MOST_FOUND] if searching else found, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = as_rows(page, request.user)
    cause = chosen.form.cleaned_data.get("cause")
    context = {
        "form": chosen.form,
        "page": page,
        "calls": rows,
        "maybe_more": searching and page.paginator.count == MOST_FOUND,
        "any_waiting": any(call.is_waiting for call in rows),
        "any_calls": bool(rows) or calls.exists(),
        **filter_choices(request.user),
        "failed_tools": _recent_failed_tools(request.user),
        # Named only once a call is found, since a criterion may be of a cohort that the user may not see.
        "cause": titles([cause])[cause] if cause and rows else None,
        "languages": calls.exclude(language="").order_by("language").values_list("language", flat=True).distinct(),
    }
    return render(request, "calls/history.html", context)
