from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from rubrics.models import Rubric
from workflows.authoring.new_faults import switch_on_and_backtest


@require_POST
def switch_on(request: HttpRequest, pk: int) -> HttpResponse:
    backtest = switch_on_and_backtest(get_object_or_404(Rubric, pk=pk), by=request.user)
    return redirect("admin:rubrics_backtest", pk, backtest.pk)
