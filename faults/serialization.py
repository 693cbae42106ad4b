"""The JSON that the command line and the API give for a scorecard. Scripts rely on these names."""

from typing import Any

from calls.conversation import Conversation, Turn
from calls.metrics import Metrics
from calls.parts.waits import all_parts
from calls.serialization import agent_data_json, parts_json
from faults.detectors import traits
from faults.findings import Evidence, Finding
from faults.grading import Grade
from rubrics.language import has_word_list


def scorecard_json(conversation: Conversation, grade: Grade) -> dict[str, Any]:
    last_end = max((turn.end for turn in conversation.turns if turn.end is not None), default=None)
    return {
        "language": conversation.language,
        "gradedAs": conversation.language if has_word_list(conversation.language) else "en",
        "duration": last_end if conversation.duration is None else conversation.duration,
        "branch": grade.branch,
        "branchReason": grade.branch_reason,
        "healthScore": grade.health_score,
        "unscoredReason": grade.unscored_reason or None,
        "turns": [turn_json(turn) for turn in conversation.turns],
        "parts": parts_json(all_parts(conversation, grade.hold_phrases)),
        "metrics": metrics_json(grade.metrics),
        "faults": [finding_json(finding) for finding in grade.findings],
        "notEvaluated": [{"code": item.code, "reason": item.reason} for item in grade.not_evaluated],
        "sentiment": [
            {"turnIndex": point.turn_index, "time": point.time, "value": point.value} for point in grade.sentiment
        ],
        "notes": list(conversation.notes),
        **agent_data_json(conversation),
    }


def turn_json(turn: Turn) -> dict[str, Any]:
    shape: dict[str, Any] = {
        "index": turn.index,
        "role": str(turn.role),
        "start": turn.start,
        "end": turn.end,
        "text": turn.text,
    }
    if turn.words:
        shape["words"] = [
            {"text": word.text, "start": word.start, "end": word.end, "confidence": word.confidence}
            for word in turn.words
        ]
    if turn.interrupted:
        shape["interrupted"] = True
    if turn.speaker:
        shape["speaker"] = turn.speaker
    return shape


def metrics_json(metrics: Metrics) -> dict[str, Any]:
    return {
        "latencyP50": metrics.latency_p50,
        "latencyP90": metrics.latency_p90,
        "latencyP95": metrics.latency_p95,
        "latencyMax": metrics.latency_max,
        "agentTalkTime": metrics.agent_talk_time,
        "customerTalkTime": metrics.customer_talk_time,
        "silenceTime": metrics.silence_time,
        "interruptions": metrics.interruptions,
        "agentInterruptions": metrics.agent_interruptions,
        "customerInterruptions": metrics.customer_interruptions,
        "transfers": metrics.transfers,
        "pickUpTime": metrics.pick_up_time,
        "queueTime": metrics.queue_time,
        "holdTime": metrics.hold_time,
    }


def finding_json(finding: Finding) -> dict[str, Any]:
    shape: dict[str, Any] = {
        "code": finding.code,
        "severity": str(finding.severity),
        "time": finding.time,
        "message": finding.message,
        "turnIndices": list(finding.turn_indices),
        "evidence": [_evidence_json(item) for item in finding.evidence],
        "value": finding.value,
    }
    if field := traits(finding.code).subject_field:
        shape[field] = finding.subject
    if finding.closest:
        shape["closest"] = _evidence_json(finding.closest)
    return shape


def _evidence_json(evidence: Evidence) -> dict[str, Any]:
    shape = {"turnIndex": evidence.turn_index, "start": evidence.start, "end": evidence.end, "text": evidence.text}
    return shape | {"source": evidence.source, "toolIndex": evidence.tool_index} if evidence.source else shape
