"""Calls and faults as flat records, the same in CSV and JSON Lines. The outgoing webhook sends a call's summary."""

from typing import Any

from django.conf import settings
from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from calls import transcripts
from calls.models import Call
from calls.serialization import agent_data_json
from faults.counting import stands_for_code
from faults.models import COUNTED, Fault

METRICS = ("latencyP50", "latencyP95", "agentTalkTime", "customerTalkTime", "silenceTime", "interruptions")
# These stand last, so that older columns keep their places. `transfers` is the list of those that a platform reports.
WAITS = {"pickUpTime": "pickUpTime", "queueTime": "queueTime", "holdTime": "holdTime", "transferCount": "transfers"}
SUMMARY_COLUMNS = (
    *("id", "externalId", "name", "url", "startedAt", "channel", "agent", "agentType", "agentVersion", "language"),
    *("duration", "disconnectionReason", "platformLatency", "status", "healthScore", "unscoredReason", "rubric"),
    *("rubricVersion", "branch", "faultCodes", "notEvaluated", *METRICS, "metadata", "endedBy"),
)
CALL_COLUMNS = (
    *SUMMARY_COLUMNS,
    *("toolCalls", "toolCallsKnown", "transfers", "errors", "latencies", "cost", "costUnit", "instructions"),
    *("knowledge", "variables", *WAITS, "qaCohort", "qaPassed", "qaWeightedScore"),
)
FAULT_COLUMNS = (
    *("id", "code", "severity", "time", "message", "turnIndices", "verdict", "callId", "externalId", "url"),
    *("startedAt", "channel", "agent", "agentVersion", "evidence", "note", "reviewedBy"),
)


def with_faults(calls: QuerySet[Call]) -> QuerySet[Any]:
    counted = Prefetch("faults", Fault.objects.filter(COUNTED).order_by("time", "id"), to_attr="counted_faults")
    calls = calls.select_related("channel", "scorecard__rubric_version__rubric", "transcript")
    return calls.defer("scorecard__sentiment", "transcript__given", "transcript__peaks").prefetch_related(counted)


def call_record(call: Any) -> dict[str, Any]:
    """Of a call that came through `with_faults`: its summary, and what the agent was told and did."""
    record = dict.fromkeys(CALL_COLUMNS) | call_summary(call)
    if hasattr(call, "transcript") and (heard := call.transcript.heard):
        conversation = transcripts.read({**heard, "turns": ()})
        cost = conversation.cost
        record |= agent_data_json(conversation) | {"cost": cost and cost.amount, "costUnit": cost and cost.unit}
    for worst in getattr(call, "verdicts", [])[:1]:
        record.update(qaCohort=worst.cohort_name, qaPassed=worst.effective_passed, qaWeightedScore=worst.weighted_score)
    return record


def call_summary(call: Any) -> dict[str, Any]:
    record = dict.fromkeys((*SUMMARY_COLUMNS, *WAITS)) | about_call(call)
    record |= {
        "id": call.pk,
        "name": call.name,
        "agentType": call.agent_type,
        "language": call.language,
        "duration": call.duration,
        "disconnectionReason": call.disconnection_reason,
        "endedBy": call.ended_by or None,
        "platformLatency": call.platform_latency,
        "status": call.status,
        "metadata": call.metadata,
    }
    if scorecard := getattr(call, "scorecard", None):
        record |= {name: scorecard.metrics.get(name) for name in METRICS}
        record |= {column: scorecard.metrics.get(name) for column, name in WAITS.items()}
        record |= {
            "healthScore": scorecard.health_score,
            "unscoredReason": scorecard.unscored_reason,
            "rubric": scorecard.rubric_version.rubric.name,
            "rubricVersion": scorecard.rubric_version.number,
            "branch": scorecard.branch or None,
            "faultCodes": [fault.code for fault in call.counted_faults if stands_for_code(fault.code, fault.severity)],
            "notEvaluated": [item["code"] for item in scorecard.not_evaluated],
        }
    return record


def fault_summary(fault: Fault) -> dict[str, Any]:
    return {
        "id": fault.pk,
        "code": fault.code,
        "severity": fault.severity,
        "time": fault.time,
        "message": fault.message,
        "turnIndices": list(fault.finding.turn_indices),
        "verdict": fault.verdict or None,
    }


def fault_record(fault: Fault) -> dict[str, Any]:
    return {
        **fault_summary(fault),
        "callId": fault.call_id,
        **about_call(fault.call),
        "evidence": [item["text"] for item in fault.evidence],
        "note": fault.note,
        "reviewedBy": fault.reviewed_by,
    }


def about_call(call: Call) -> dict[str, Any]:
    return {
        "externalId": call.external_id,
        "url": settings.SITE_URL + call.get_absolute_url(),
        "startedAt": timezone.localtime(call.started_at).isoformat(timespec="seconds"),
        "channel": call.channel.name if call.channel else None,
        "agent": call.agent,
        "agentVersion": call.agent_version,
    }
