"""Storing a grade without losing what reviewers said about the last one."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils import timezone

from calls.models import Call
from calls.unscored import ONE_SIDED
from faults.findings import Finding, Severity
from faults.grading import Grade
from faults.health import scored
from faults.identity import match
from faults.models import COUNTED, Fault, Scorecard
from faults.revision import GRADER
from faults.serialization import metrics_json
from rubrics.models import RubricVersion


@transaction.atomic
def store_grade(call: Call, grade: Grade, version: RubricVersion) -> Scorecard:
    scorecard, _ = Scorecard.objects.update_or_create(
        call=call,
        defaults={
            "rubric_version": version,
            "graded_at": timezone.now(),
            "grader": GRADER,
            "unscored_reason": grade.unscored_reason,
            "branch": grade.branch or "",
            "branch_reason": grade.branch_reason,
            "metrics": metrics_json(grade.metrics),
            "not_evaluated": [{"code": item.code, "reason": item.reason} for item in grade.not_evaluated],
            "sentiment": [
                {"turnIndex": point.turn_index, "time": point.time, "value": point.value} for point in grade.sentiment
            ],
        },
    )
    _store_faults(call, grade.findings, version)
    return rescore(scorecard)


def fault_fields(finding: Finding) -> dict[str, Any]:
    return asdict(finding) | {"evidence": [asdict(item) for item in finding.evidence]}


def _store_faults(call: Call, findings: Sequence[Finding], version: RubricVersion) -> None:
    stored = list(Fault.objects.filter(call=call).order_by("id"))
    matched = match([fault.finding for fault in stored], findings)
    place = {"started_at": call.started_at, "rubric_version": version}
    new = []
    for position, finding in enumerate(findings):
        if position not in matched:
            new.append(Fault(call=call, **place, **fault_fields(finding)))
        elif not (fault := stored[matched[position]]).added:  # else the reviewer's own stands for it: it counts once
            Fault.objects.filter(pk=fault.pk).update(current=True, **place, **fault_fields(finding))
    found = {stored[position].pk for position in matched.values()}
    if gone := [fault.pk for fault in stored if fault.pk not in found and not fault.added]:
        Fault.objects.filter(pk__in=gone, verdict="", note="").delete()
        Fault.objects.filter(pk__in=gone).update(current=False)
    Fault.objects.bulk_create(new)
    if moved := [fault.pk for fault in stored if fault.started_at != call.started_at]:
        Fault.objects.filter(pk__in=moved).update(started_at=call.started_at)


def rescore(scorecard: Scorecard) -> Scorecard:
    counted = Fault.objects.filter(COUNTED, call_id=scorecard.pk).values_list("severity", flat=True)
    severities = [Severity(severity) for severity in counted]
    scorecard.health_score, scorecard.unscored_reason = scored(severities, *reasons_not_to_score(scorecard))
    scorecard.danger_count = severities.count(Severity.DANGER)
    scorecard.warning_count = severities.count(Severity.WARNING)
    scorecard.save(update_fields=["health_score", "unscored_reason", "danger_count", "warning_count"])
    return scorecard


def reasons_not_to_score(scorecard: Scorecard) -> tuple[str, str]:
    """Why the call has no score whatever its faults, and why it has no clean one."""
    given = (scorecard.unscored_reason, *(item["reason"] for item in scorecard.not_evaluated))
    one_sided = next((reason for reason in given if reason in ONE_SIDED.values()), "")
    return ("" if one_sided else scorecard.unscored_reason), one_sided


def hold_phrases(call: Call) -> Sequence[str]:
    """Those of the rubric that graded the call."""
    return call.scorecard.rubric_version.spec.detection.hold_phrases if hasattr(call, "scorecard") else ()
