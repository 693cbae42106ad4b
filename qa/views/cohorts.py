"""The list of cohorts, and a cohort's tabs."""

import json
from dataclasses import astuple
from datetime import date, datetime
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dateformat import format as format_date
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event
from rest_framework import serializers

from calls.selection import agent_names
from core.accounts.access import confined_to, confined_to_agents, needs
from core.accounts.models import Privilege
from core.charts import Chart, Series
from core.pages import posted, refusals
from core.periods import zone_named
from qa import access, actions, judging, listing
from qa.calibration import THRESHOLDS, Calibration
from qa.conflicts import ConflictError
from qa.figures.agreement import agreement
from qa.figures.chosen import SAMPLE_OF, SAMPLES, Chosen
from qa.figures.comparison import Side, compare, compare_causes, likely_pair, sides
from qa.figures.headline import headlines
from qa.figures.overview import Day, overview, wordings
from qa.figures.progress import Progress
from qa.figures.scope import Scope
from qa.figures.totals import totals

PAGE_SIZE = 50
MAX_EVEN_DAYS = 3660  # a longer trend is one call with a mistyped year


@needs(Privilege.VIEW)
def cohort_list(request: HttpRequest) -> HttpResponse:
    rows = totals(access.visible_cohorts(request.user), confined_to(request.user), confined_to_agents(request.user))
    return render(request, "qa/cohorts.html", {"rows": rows})


def render_tab(
    request: HttpRequest, scope: Scope, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    mine = access.owns(request.user, scope.cohort.channel)
    frame = {"cohort": scope.cohort, "progress": Progress(scope), "tab": name, "mine": mine}
    return render(request, f"qa/{name}.html", frame | context, status=status)


@needs(Privilege.VIEW)
@refusals
def overview_tab(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    zone, given = zone_named(request.GET.get("tz", "")), listing.ChosenFilter(request.GET)
    context = _choices(request, scope, given)
    if not given.is_valid():
        return render_tab(request, scope, "overview", context, 400)
    narrowed = scope.narrowed(Chosen.given(given.form.cleaned_data, zone))
    figures = overview(narrowed, zone)
    reviewed = headlines(narrowed.results().filter(evaluation__isnull=False), SAMPLE_OF)
    context["reviewed"] = [(name, label, reviewed[name,]) for name, label in SAMPLES.items() if (name,) in reviewed]
    context |= {"overview": figures, "agreements": [row for row in agreement(narrowed) if row.marks]}
    return render_tab(request, scope, "overview", context | _trends(figures.trend))


def _choices(request: HttpRequest, scope: Scope, given: listing.ChosenFilter) -> dict[str, Any]:
    """What qa/_chosen.html takes, and the choice as a query that follows the viewer from tab to tab."""
    own = listing.ChosenFilter.declared_filters
    return {
        "form": given.form,
        "samples": SAMPLES,
        "agents": agent_names(scope.calls()),
        "narrowed": urlencode({name: value for name in own if (value := request.GET.get(name))}),
        "kept": [
            (name, value)
            for name, value in request.GET.items()
            if name not in ("since", "until", "agent", "sample", "page")
        ],
    }


def _trends(days: list[Day]) -> dict[str, Chart]:
    spelling = "j M" if len({day.date.year for day in days}) == 1 else "j M Y"
    days = _without_gaps(days)
    labels = [format_date(day.date, spelling) for day in days]

    def series(label: str, figure: str, scale: int = 1, colour: str = "accent") -> Series:
        values = (getattr(day, figure) for day in days)
        return Series(label, [None if value is None else round(scale * value, 1) for value in values], colour)

    weighted = [series("Weighted score", "average_weighted_score"), series("Pass rate, %", "pass_rate", 100, "good")]
    marks = [series("Average score", "average_score"), series("Resolution rate, %", "resolution_rate", 100, "customer")]
    return {
        "weighted_trend": Chart("Daily average weighted score and pass rate", labels, weighted),
        "trend": Chart("Daily average score and resolution rate", labels, marks),
    }


def _without_gaps(days: list[Day]) -> list[Day]:
    """A day with no calls keeps its place on the axis, so that a month's pause does not look like a night's."""
    if not days or (days[-1].date - days[0].date).days > MAX_EVEN_DAYS:
        return days
    known = {day.date: day for day in days}
    dates = map(date.fromordinal, range(days[0].date.toordinal(), days[-1].date.toordinal() + 1))
    return [known.get(each) or Day(each, 0, None, None) for each in dates]


@needs(Privilege.VIEW)
def calls_tab(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    chosen = listing.ResultFilter(request.GET, access.not_blind(request.user, scope.verdicts()))
    page = Paginator(listing.newest_first(chosen.qs).prefetch_related("call"), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    topic = chosen.form.cleaned_data.get("question")
    item = chosen.form.cleaned_data.get("item")
    context = {
        **_choices(request, scope, chosen),
        "page": page,
        "item": item and scope.cohort.items.filter(pk=item).first(),
        "selections": {name: label for name, (label, _) in listing.SELECTIONS.items()},
        "selected": chosen.form.cleaned_data.get("filter") or "all",
        "asked": topic and wordings(scope, [topic]).get(topic),
    }
    return render_tab(request, scope, "calls", context, 200 if chosen.is_valid() else 400)


class SidesForm(forms.Form):
    a = forms.TypedChoiceField(label="A", coerce=lambda chosen: Side(*json.loads(chosen)))
    b = forms.TypedChoiceField(label="B", coerce=lambda chosen: Side(*json.loads(chosen)))


@needs(Privilege.VIEW)
def compare_tab(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    found = sides(scope)
    choices = [(json.dumps(astuple(side)), f"{side} ({calls:,})") for side, calls in found]
    likely = {name: json.dumps(astuple(side)) for name, side in zip("ab", likely_pair(found), strict=False)}
    form = SidesForm(likely | request.GET.dict())
    for field in form.fields.values():
        field.choices = choices  # type: ignore[attr-defined]
    rows = compare(scope, **form.cleaned_data) if form.is_valid() else []
    causes = compare_causes(scope, **form.cleaned_data) if form.is_valid() else []
    context = {"form": form, "rows": rows, "causes": causes, "comparable": len(choices) > 1}
    return render_tab(request, scope, "compare", context)


@needs(Privilege.VIEW)
def progress_strip(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    now = Progress(scope)
    response = render(request, "qa/_progress.html", {"cohort": scope.cohort, "progress": now})
    stage_ended = not now.scoring_past_calls and ("scanning" in request.GET or not now.pending)
    return trigger_client_event(response, "scored") if stage_ended else response


@require_POST
@needs(Privilege.REVIEW)
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    judging.retry_now(scope.results())
    return redirect(scope.cohort)


class ApplyForm(serializers.Serializer):
    expected_threshold = serializers.IntegerField(default=None)


@require_http_methods(["GET", "POST"])
@needs(Privilege.REVIEW)
@refusals
def calibrate(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    if request.method == "GET":
        return _preview(request, scope)
    expected = posted(ApplyForm, request)["expected_threshold"]
    try:
        fit = actions.calibrate(scope, apply=True, expected=expected, by=request.user)
    except ConflictError as error:
        return _preview(request, scope, error.message)
    except ValidationError:
        return _preview(request, scope)
    messages.success(request, f"The pass threshold is now {fit.threshold}, and every result follows it.")
    return HttpResponseClientRefresh()


def _preview(request: HttpRequest, scope: Scope, conflict: str = "") -> HttpResponse:
    try:
        fit = actions.calibrate(scope, apply=False, by=request.user)
    except ValidationError as error:
        return render(request, "qa/_calibrate.html", {"cohort": scope.cohort, "problem": error.message}, status=422)
    mine = access.owns(request.user, scope.cohort.channel)
    last = mine and scope.cohort.last_calibration
    context = {"cohort": scope.cohort, "fit": fit, "plot": _plot(fit), "mine": mine, "conflict": conflict}
    context["calibrated_at"] = last and datetime.fromisoformat(last["timestamp"])
    return render(request, "qa/_calibrate.html", context, status=409 if conflict else 200)


def _plot(fit: Calibration) -> Chart:
    agreed = [round(100 * accuracy, 1) for accuracy in fit.curve]

    def point(label: str, at: int, colour: str) -> Series:
        return Series(label, [agreed[at] if threshold == at else None for threshold in THRESHOLDS], colour)

    series = [point("Calibrated", fit.threshold, "good"), point("Now", fit.previous_threshold, "danger")]
    series.append(Series("Agreement, %", agreed, stepped=True))
    return Chart("Agreement with your marks at each threshold", [str(threshold) for threshold in THRESHOLDS], series)
