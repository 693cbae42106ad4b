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
from qa.access import visible_cohorts
from qa.figures.agents import rated
from qa.figures.chosen import IN_SAMPLE, RANDOM
from qa.figures.headline import Headline, headlines, results_of
from workflows.call_filters import CallFilter
from workflows.pages.history import as_rows

PAGE_SIZE = 100


@needs(Privilege.VIEW)
def overview(request: HttpRequest) -> HttpResponse:
    chosen = CallFilter(request.GET, visible_calls(request.user))
    rows = agents.by_spelling_and_type(chosen.qs)
    kinds = [(kind.label, agents.together([row for row in rows if row.agent_type == kind])) for kind in AgentType]
    named_rows = rated(agents.by_name(rows), chosen.qs, chosen.form.cleaned_data.get("cohort"))
    page = Paginator(named_rows, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": chosen.form, "page": page, "kinds": kinds, "cohorts": visible_cohorts(request.user)}
    context["any_random"] = any(row.random.calls for row in named_rows)
    return render(request, "faults/agents.html", context)


@needs(Privilege.VIEW)
def detail(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("name", "").replace("\0", "").strip()
    chosen = CallFilter(request.GET, named(visible_calls(request.user), "agent", name))
    calls = chosen.qs
    trend = agents.score_over_time(calls)
    scores = Series("Average health score", [None if score is None else round(score, 1) for _, score in trend])
    cohorts = list(visible_cohorts(request.user))
    results = results_of(calls, chosen.form.cleaned_data.get("cohort"))
    found, drawn = (headlines(each, "cohort") for each in (results, results.filter(IN_SAMPLE[RANDOM])))
    context = {
        "form": chosen.form,
        "name": name,
        "cohorts": cohorts,
        "random": sum(drawn.values(), Headline()),
        "headline": sum(found.values(), Headline()),
        "by_cohort": [
            (cohort, found[cohort.pk,], drawn.get((cohort.pk,))) for cohort in cohorts if (cohort.pk,) in found
        ],
        "standing": agents.together(agents.standings(calls)),
        "trend": Chart("Average health score over time", [f"{day.day} {day:%b %Y}" for day, _ in trend], [scores]),
        "commonest": agents.commonest_faults(calls),
        "calls": as_rows(agents.worst_calls(calls), request.user),
    }
    return render(request, "faults/agent.html", context)
