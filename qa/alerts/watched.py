"""The figures that a rule can watch."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median
from typing import Any

from django.db.models import Avg, Count, Exists, OuterRef, Q, QuerySet

from calls.models import Call, Ending, FailedTool
from faults.counting import counted_as
from faults.detectors import fault_label
from faults.models import Fault
from qa.models import AlertRule, Result
from qa.models.alerts import RATES, Against, Direction, Figure


@dataclass(frozen=True, slots=True)
class Observation:
    value: float | None
    breached: bool
    reason: str


def observe(rule: AlertRule, now: datetime) -> Observation | None:
    """None where a window has no calls to take a rate or an average of: that is neither good news nor bad."""
    window = timedelta(minutes=rule.window_minutes)
    value = measure(rule, now - window, now)
    before = measure(rule, now - 2 * window, now - window) if rule.against == Against.PREVIOUS_WINDOW else 0
    if value is None or before is None:
        return None
    sign = 1 if rule.direction == Direction.ABOVE else -1
    limit = before + sign * rule.threshold if rule.against == Against.PREVIOUS_WINDOW else rule.threshold
    breached = round(sign * (value - limit), 9) > 0
    reason = f"{label(rule)}: {shown(rule, value)} in the last {_span(rule).removeprefix('1 ')}"
    if rule.against == Against.PREVIOUS_WINDOW:
        return Observation(value, breached, f"{reason}, against {shown(rule, before)} in the window before.")
    return Observation(value, breached, f"{reason}, {'' if breached else 'not '}{rule.direction} {shown(rule, limit)}.")


def measure(rule: AlertRule, start: datetime, end: datetime) -> float | None:
    calls = Call.objects.filter(started_at__gt=start, started_at__lte=end)
    calls = calls.filter(channel=rule.channel_id) if rule.channel_id else calls
    results = Result.objects.with_verdicts().filter(call__in=calls, excluded=False)
    if rule.cohort_id:
        results = results.filter(cohort=rule.cohort_id)
        calls = calls.filter(results__cohort=rule.cohort_id, results__excluded=False)
    figures: dict[str, Callable[[], float | None]] = {
        Figure.QA_FAILURE_COUNT: lambda: results.filter(effective_passed=False).values("call").distinct().count(),
        Figure.PASS_RATE: lambda: _rate(results, "effective_passed"),
        Figure.RESOLUTION_RATE: lambda: _rate(results, "effective_resolved"),
        Figure.AVERAGE_HEALTH_SCORE: lambda: calls.aggregate(mean=Avg("scorecard__health_score"))["mean"],
        Figure.FAULT_COUNT: lambda: Fault.objects.filter(counted_as(rule.fault_code), call__in=calls).count(),
        Figure.TOOL_ERROR_COUNT: lambda: calls.filter(Exists(FailedTool.objects.filter(call=OuterRef("pk")))).count(),
        Figure.ERROR_ENDING_COUNT: lambda: calls.filter(ended_by=Ending.ERROR).count(),
        Figure.LATENCY_P50: lambda: _median_latency(calls),
    }
    return figures[rule.figure]()


def _rate(results: QuerySet[Any], verdict: str) -> float | None:
    found = results.aggregate(yes=Count("pk", filter=Q(**{verdict: True})), known=Count(verdict))
    return found["yes"] / found["known"] if found["known"] else None


def _median_latency(calls: QuerySet[Call]) -> float | None:
    """Of the scored calls' own medians."""
    each = calls.filter(scorecard__health_score__isnull=False).values_list("scorecard__metrics__latencyP50", flat=True)
    timed = [seconds for seconds in each if seconds is not None]
    return median(timed) if timed else None


def describe(rule: AlertRule) -> str:
    limit = shown(rule, rule.threshold)
    if rule.against == Against.PREVIOUS_WINDOW:
        gap = limit.replace("%", " points")
        return f"{label(rule)} in {_span(rule)}: more than {gap} {rule.direction} the window before"
    return f"{label(rule)} in {_span(rule)}: {rule.direction} {limit}"


def label(rule: AlertRule) -> str:
    return f"{fault_label(rule.fault_code)} faults" if rule.figure == Figure.FAULT_COUNT else rule.get_figure_display()


def shown(rule: AlertRule, value: float) -> str:
    if rule.figure == Figure.LATENCY_P50:
        return f"{round(value, 2):.10g} s"
    return f"{round(100 * value, 1):g}%" if rule.figure in RATES else f"{round(value, 1):.10g}"


def _span(rule: AlertRule) -> str:
    units = ((1440, "day"), (60, "hour"), (1, "minute"))
    count, unit = next((rule.window_minutes // size, unit) for size, unit in units if rule.window_minutes % size == 0)
    return f"{count} {unit}{'s' * (count != 1)}"
