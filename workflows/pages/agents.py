from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calls.access import visible_calls
from calls.models import AgentType
from calls.selection import named
from core.accounts.access import needs
from core.accounts.models import Privilege
from core.charts import Chart, Series
from faults import agents
from faults.call_filters import CallFilter
from workflows.pages.history import as_rows

PAGE_SIZE = 100


@needs(Privilege.VIEW)
def overview(request: HttpRequest) -> HttpResponse:
    chosen = CallFilter(request.GET, visible_calls(request.user))
    rows = agents.by_spelling_and_type(chosen.qs)
    kinds = [(kind.label, agents.together([row for row in rows if row.agent_type == kind])) for kind in AgentType]
    page = Paginator(agents.by_name(rows), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "faults/agents.html", {"form": chosen.form, "page": page, "kinds": kinds})


@needs(Privilege.VIEW)
def detail(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("name", "").replace("\0", "").strip()
    chosen = CallFilter(request.GET, named(visible_calls(request.user), "agent", name))
    calls = chosen.qs
    trend = agents.score_over_time(calls)
    scores = Series("Average score", [None if score is None else round(score, 1) for _, score in trend])
    context = {
        "form": chosen.form,
        "name": name,
        "standing": agents.together(agents.standings(calls)),
        "trend": Chart("Average health score over time", [f"{day.day} {day:%b %Y}" for day, _ in trend], [scores]),
        "commonest": agents.commonest_faults(calls),
        "calls": as_rows(agents.worst_calls(calls)),
    }
    return render(request, "faults/agent.html", context)
