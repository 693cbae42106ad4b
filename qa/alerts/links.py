"""Where in Call History the calls behind a rule's figure are."""

from datetime import datetime, timedelta
from math import ceil
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from qa.models import AlertRule, Incident
from qa.models.alerts import Against, Direction, Figure

_COUNTED_CALLS: dict[str, dict[str, str]] = {
    Figure.QA_FAILURE_COUNT: {"result": "failed"},
    Figure.TOOL_ERROR_COUNT: {"toolFailed": "true"},
    Figure.ERROR_ENDING_COUNT: {"endedBy": "error"},
}


def calls_path(incident: Incident) -> str:
    """The calls that opened it. For one from before these were kept, the rule as it is now stands in."""
    query = incident.calls_query or calls_query(incident.rule, incident.opened_at, incident.value)
    return f"{reverse('history')}?{query}"


def calls_query(rule: AlertRule, end: datetime, value: float) -> str:
    filters = {
        **_narrowed(rule, value),
        "cohort": rule.cohort_id,
        "channel": rule.channel_id,
        "startedAfter": (end - timedelta(minutes=rule.window_minutes)).isoformat(),
        "startedBefore": end.isoformat(),
    }
    return urlencode({name: wanted for name, wanted in filters.items() if wanted is not None})


def _narrowed(rule: AlertRule, value: float) -> dict[str, Any]:
    """For a count, the calls that it counts. For a rate or an average that got worse, those that pull it that way."""
    if rule.figure == Figure.FAULT_COUNT:
        return {"fault": rule.fault_code}
    fixed = rule.against == Against.VALUE
    pulling: dict[tuple[str, str], dict[str, Any]] = {
        (Figure.PASS_RATE, Direction.BELOW): {"result": "failed"},
        (Figure.RESOLUTION_RATE, Direction.BELOW): {"result": "unresolved"},
        (Figure.AVERAGE_HEALTH_SCORE, Direction.BELOW): {"maxScore": ceil(rule.threshold) - 1 if fixed else int(value)},
        (Figure.LATENCY_P50, Direction.ABOVE): {"minLatency": rule.threshold if fixed else value},
    }
    return _COUNTED_CALLS.get(rule.figure) or pulling.get((rule.figure, rule.direction), {})
