from typing import Any

from django import template

from calls.models import Call
from core.accounts.access import Caller
from faults.detectors import fault_name
from qa import readings
from qa.access import not_blind
from qa.differences import Estimate
from qa.evaluation.items import FIELDS_OF
from qa.listing import worst_first
from qa.models import Item, Result
from qa.models.items import MetricKind

register = template.Library()

UNKNOWN = "–"
SHARES = (MetricKind.WER, MetricKind.TOOL_SUCCESS, MetricKind.YES_NO)
UNITS: dict[str, str] = {MetricKind.LATENCY_P50: " s", MetricKind.SCALE: " of 5"}


@register.filter
def plain(value: float | None) -> str:
    return UNKNOWN if value is None else f"{round(value, 2) + 0:.12g}"


@register.filter
def reached(score: float | None) -> str:
    """Rounded down, so that 69.96 is not shown as the threshold of 70 that it fell short of."""
    return UNKNOWN if score is None else str(int(score))


@register.filter
def in_unit_of(value: float | None, kind: str) -> str:
    if value is None:
        return UNKNOWN
    if kind in SHARES:
        return f"{round(100 * value, 1):g}%"
    return plain(value) + UNITS.get(kind, "")


@register.filter
def what_it_checks(item: Item) -> str:
    """Of a rule or a measured metric."""
    settings = {
        "phrase": " / ".join(item.phrase.splitlines()),
        "fault_code": item.get_fault_code_display(),
        "timing": item.get_timing_display(),
        "tool": item.tool,
        "target": f"target {plain(item.target)}",
        "worst": f"worst {plain(item.worst)}",
    }
    shown = ", ".join(settings[name] for name in FIELDS_OF[item.kind] if name in settings)
    return f"{item.get_kind_display()}{shown and ': '}{shown}."


@register.inclusion_tag("qa/_estimate.html")
def estimate(figure: Estimate, is_rate: bool, signed: bool = False) -> dict[str, Any]:
    def shown(value: float | None) -> str:
        if value is None:
            return ""
        points = 100 * value if is_rate else value
        return f"{points:+z.0f}".replace("-", "−") if signed else f"{points:.0f}{'%' * is_rate}"

    return {"value": shown(figure.value) or UNKNOWN, "low": shown(figure.low), "high": shown(figure.high)}


@register.simple_tag
def reading_awaited(call: Call) -> dict[str, Any] | None:
    codes, jobs = readings.waiting_for(call)
    shown = max(jobs, key=lambda job: bool(job.judge_error), default=None)
    return {"reading": shown, "names": [fault_name(code) for code in codes]} if shown else None


@register.simple_tag
def results_of(call: Call, viewer: Caller = None) -> Any:
    return worst_first(not_blind(viewer, Result.objects.filter(call=call)))
