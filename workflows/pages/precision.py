from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from core.accounts.access import needs, visible
from core.accounts.models import Privilege
from faults.detectors import DETECTORS, fault_name
from faults.filters import PrecisionFilter
from faults.models import Fault
from faults.precision import Precision, noisiest_rubrics, precision
from rubrics.models import Rubric
from rubrics.versions import default_rubric
from workflows.pages.cards import explanation

SPARK_WIDTH, SPARK_HEIGHT = 110, 26


@needs(Privilege.VIEW)
def dashboard(request: HttpRequest) -> HttpResponse:
    chosen = PrecisionFilter(request.GET, visible(request.user, Fault))
    rubrics = list(Rubric.objects.all())
    usual = next((rubric.pk for rubric in rubrics if rubric.name == request.GET.get("rubric")), default_rubric().pk)
    noisiest = noisiest_rubrics(chosen.qs)
    rows = [_row(row, noisiest.get(row.code, usual)) for row in precision(chosen.qs)]
    return render(request, "faults/precision.html", {"form": chosen.form, "rubrics": rubrics, "rows": rows})


def _row(figures: Precision, rubric_id: int) -> dict[str, Any]:
    step = SPARK_WIDTH / max(1, len(figures.trend) - 1)
    points = [
        (round(number * step), round((1 - period.rate) * SPARK_HEIGHT), period)
        for number, period in enumerate(figures.trend)
        if period.rate is not None
    ]
    field = next(iter(DETECTORS[figures.code].SETTINGS), "disabled")
    setting = f"{reverse('admin:rubrics_rubric_change', args=[rubric_id])}#id_{field}"
    return {
        "figures": figures,
        "name": fault_name(figures.code),
        "explanation": explanation(figures.code),
        "points": points,
        "setting": setting,
    }
