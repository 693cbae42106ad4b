"""An endpoint judge's reading of a call for faults: when one is due, and what it found. workflows/ regrades with it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from calls.conversation import Conversation
from calls.models import Call
from faults.detectors import sentiment_drop
from faults.findings import Evidence, Finding, Severity
from faults.grading import with_rubric_sources
from faults.models import Scorecard
from qa import feelings
from qa.judges.digests import reading_digest
from qa.judges.fault_finding import codes_to_read
from qa.judging import LEASE, due_now
from qa.models import FeelingReading, JudgeSettings, Reading
from rubrics.spec import RubricSpec

NOT_DUE = {"judge_due_at": None, "judge_claim": "", "judge_attempts": 0, "judge_error": ""}


def due() -> QuerySet[Reading]:
    return LEASE.expired(Reading.objects.all())


def stored_findings(reading: Reading | None) -> tuple[Finding, ...]:
    return tuple(_finding(item) for item in reading.findings) if reading else ()


def findings_for(call: Call, conversation: Conversation, rubric: RubricSpec) -> tuple[Finding, ...]:
    """None of them once the call is no longer the one that was read."""
    reading = Reading.objects.filter(call=call).exclude(findings=[]).first()
    is_current = reading and reading.digest == reading_digest(with_rubric_sources(conversation, rubric))
    return stored_findings(reading) if is_current else ()


def call_graded(call: Call, conversation: Conversation) -> bool:
    """Runs in the transaction that stores a scorecard. True if the judge has a new reading to make."""
    reading, has_endpoint = Reading.objects.filter(call=call).first(), bool(JudgeSettings.load().url)
    if reading is None and not has_endpoint:
        return False
    scorecard = Scorecard.objects.select_related("rubric_version").get(pk=call.pk)
    rubric = scorecard.rubric_version.spec
    conversation = with_rubric_sources(conversation, rubric)
    codes, digest = codes_to_read(conversation, rubric), reading_digest(conversation)
    is_current = reading is not None and reading.digest == digest
    if reading and is_current and set(codes) <= set(reading.codes):
        if reading.judge_due_at and codes != reading.codes:  # some were switched off while it waited
            Reading.objects.filter(call=call).update(codes=codes, **(due_now() if codes else NOT_DUE))
        return False
    asked = codes if has_endpoint else []
    changes = {"digest": digest, "codes": asked, **(due_now() if asked else NOT_DUE)}
    Reading.objects.update_or_create(call=call, defaults=changes if is_current else changes | {"findings": []})
    return bool(asked)


def finish(held: QuerySet[Reading], findings: Sequence[Finding]) -> None:
    held.update(findings=[asdict(finding) for finding in findings], **NOT_DUE)


def drop_waiting() -> None:
    """For an install that has gone back to the built-in judge. What was found stays."""
    Reading.objects.filter(judge_due_at__isnull=False).update(codes=[], **NOT_DUE)


def waiting_for(call: Call) -> tuple[list[str], list[Reading | FeelingReading]]:
    """The codes that are still being checked, and the jobs that check them."""
    reading = Reading.objects.filter(call=call, judge_due_at__isnull=False).defer("findings").first()
    feeling = feelings.waiting_for(call)
    codes = [*([sentiment_drop.CODE] if feeling else []), *(reading.codes if reading else [])]
    return codes, [job for job in (reading, feeling) if job]


def others_are_due(call: Call) -> bool:
    return Reading.objects.filter(judge_due_at__lte=timezone.now()).exclude(call=call).exists()


def _finding(stored: dict[str, Any]) -> Finding:
    evidence = tuple(Evidence(**item) for item in stored["evidence"])
    return replace(Finding(**stored), severity=Severity(stored["severity"]), evidence=evidence)
