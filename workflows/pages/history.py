from collections.abc import Iterable

from django.core.paginator import Paginator
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calls.access import visible_calls, visible_channels
from calls.models import Call
from core.accounts.access import needs
from core.accounts.models import Privilege
from faults.call_filters import CallFilter
from faults.models import COUNTED, Fault

PAGE_SIZE = 50
MOST_FOUND = 2000  # counting every call with a common word would read every transcript


def as_rows(calls: Iterable[Call]) -> list[Call]:
    """Calls with all that calls/_table.html shows, in a fixed number of queries."""
    rows = list(calls)
    costly = Fault.objects.filter(COUNTED).exclude(severity="info").only("call", "code", "severity")
    badges = Prefetch("faults", costly.order_by("severity", "code"), to_attr="costly_faults")
    prefetch_related_objects(rows, "channel", "scorecard", badges)
    return rows


@needs(Privilege.VIEW)
def history(request: HttpRequest) -> HttpResponse:
    calls = visible_calls(request.user)
    chosen = CallFilter(request.GET, calls.order_by("-started_at", "-id"))
    found = chosen.qs if chosen.is_valid() else calls.none().order_by("id")
    searching = bool(request.GET.get("q", "").strip())
    page = Paginator(found[:MOST_FOUND] if searching else found, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = as_rows(page)
    context = {
        "form": chosen.form,
        "page": page,
        "calls": rows,
        "maybe_more": searching and page.paginator.count == MOST_FOUND,
        "any_waiting": any(call.is_waiting for call in rows),
        "any_calls": bool(rows) or calls.exists(),
        "channels": visible_channels(request.user),
        "agents": calls.exclude(agent="").order_by("agent").values_list("agent", flat=True).distinct()[:500],
        "languages": calls.exclude(language="").order_by("language").values_list("language", flat=True).distinct(),
    }
    return render(request, "calls/history.html", context)
