"""What reviewers say about faults. Each act is added to the fault's history, and rescores the call."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from calls import edits
from calls.models import Call
from faults.detectors import DETECTORS, traits
from faults.findings import Finding, Severity, quote
from faults.identity import describes
from faults.models import Action, Fault, Review, Scorecard, Verdict
from faults.scorecards import fault_fields, rescore

RELIABILITY_CODES = tuple(code for code in DETECTORS if traits(code).fixed_severity is Severity.INFO)
DONE = {
    "confirmed": "confirmed this fault",
    "false_positive": "marked this fault as a false positive",
    "taken_back": "took back the verdict on this fault",
}


class VerdictConflictError(ValidationError):
    """Another reviewer changed the verdict after this one read it."""


@transaction.atomic
def give_verdict(fault: Fault, *, verdict: str | None, note: str | None, by: str, expected: str | None = None) -> None:
    """An empty verdict takes one back. None leaves the verdict, or the note, as it is.

    `expected` is the verdict that the reviewer saw. If someone else has changed it since, nothing is saved.
    """
    scorecard = _locked_scorecard(fault.call_id)
    try:
        fault.refresh_from_db()
    except Fault.DoesNotExist:
        raise ValidationError("The call was regraded, and this fault is gone.") from None
    if fault.added and verdict not in (None, Verdict.CONFIRMED):
        raise ValidationError("A reviewer added this fault. Remove it instead.")
    if verdict is not None and expected is not None and fault.verdict not in (expected, verdict):
        _refuse_if_changed_by_another(fault, by)
    _record(fault, verdict, note, by)
    rescore(scorecard)


def _refuse_if_changed_by_another(fault: Fault, by: str) -> None:
    last = fault.reviews.filter(action__in=DONE).last()
    if last and last.reviewed_by != by:
        raise VerdictConflictError(
            f"{last.reviewed_by} {DONE[last.action]} while you had it open, so nothing was saved. "
            "Give your verdict again to replace theirs."
        )


def _record(fault: Fault, verdict: str | None, note: str | None, by: str) -> None:
    """A verdict stays credited to whoever gave it: neither a note nor a second reviewer's agreement takes that."""
    changed = verdict not in (None, fault.verdict)
    agreed = bool(verdict) and not changed and not _has_given(fault, by)
    noted = note not in (None, fault.note)
    if not (changed or agreed or noted):
        return
    action = Action(verdict or Action.TAKEN_BACK) if changed or agreed else Action.NOTED
    entry = _add_to_history(fault, action, (noted and note) or "", by)
    if changed or not fault.verdict:
        fault.reviewed_by, fault.reviewed_at = by, entry.reviewed_at
    fault.verdict = fault.verdict if verdict is None else verdict
    fault.note = fault.note if note is None else note
    fault.save(update_fields=["verdict", "note", "reviewed_by", "reviewed_at"])


def _has_given(fault: Fault, by: str) -> bool:
    """Whether the verdict that stands is already this reviewer's, given first or agreed with since."""
    agreed = fault.reviews.filter(action=fault.verdict, reviewed_by=by, reviewed_at__gte=fault.reviewed_at)
    return fault.reviewed_by == by or agreed.exists()


def _add_to_history(fault: Fault, action: Action, note: str, by: str) -> Review:
    return fault.reviews.create(call_id=fault.call_id, code=fault.code, action=action, note=note, reviewed_by=by)


@transaction.atomic
def add_missed(
    call: Call, *, code: str, turn_index: int | None, severity: str, note: str, by: str, phrase: str = ""
) -> Fault:
    """A fault that the call already has is confirmed and returned, so that it costs its points once."""
    scorecard = _locked_scorecard(call.pk)
    finding = _missed_finding(call, code, turn_index, severity, phrase)
    if fault := _already_listed(call, finding, note):
        _record(fault, Verdict.CONFIRMED, note or None, by)
        return fault
    fault = Fault.objects.create(
        call=call,
        verdict=Verdict.CONFIRMED,
        note=note,
        reviewed_by=by,
        reviewed_at=timezone.now(),
        started_at=call.started_at,
        rubric_version_id=scorecard.rubric_version_id,
        **fault_fields(finding),
    )
    _add_to_history(fault, Action.ADDED, note, by)
    rescore(scorecard)
    return fault


def _missed_finding(call: Call, code: str, turn_index: int | None, severity: str, phrase: str) -> Finding:
    turns = edits.current(call).turns
    if turn_index is None and not traits(code).is_omission:
        raise ValidationError("Name the turn where it happened.")
    if turn_index is not None and not 0 <= turn_index < len(turns):
        raise ValidationError(f"This call has no turn {turn_index}.")
    if phrase and not traits(code).phrases:
        raise ValidationError("Only COMPLIANCE_MISS and FORBIDDEN_PHRASE name a phrase. Put those words in the note.")
    evidence = () if turn_index is None else (quote(turns[turn_index]),)
    time = evidence[0].start if evidence else None
    message = f"Added by a reviewer: “{phrase}”." if phrase else "Added by a reviewer."
    chosen = traits(code).fixed_severity or Severity(severity or Severity.WARNING)
    return Finding(code, chosen, message, evidence, time, subject=phrase, added=True)


def _already_listed(call: Call, missed: Finding, note: str) -> Fault | None:
    listed = list(Fault.objects.filter(call=call, code=missed.code, current=True).order_by("id"))
    if traits(missed.code).phrases == "required" and not missed.subject:
        return _unnamed_miss(listed, missed, note)
    same = [fault for fault in listed if describes(missed, fault.finding)]
    if same and not any(fault.counts for fault in same):
        raise ValidationError(
            f"This fault was already raised, and {same[0].reviewed_by} marked it as a false positive. "
            "Confirm it to make it count."
        )
    return next((fault for fault in same if fault.counts), None)


def _unnamed_miss(listed: list[Fault], missed: Finding, note: str) -> Fault | None:
    """Without its phrase, nothing tells a missed required phrase from one that a detector has raised."""
    for fault in listed:
        if fault.added and (fault.subject, fault.finding.turn_indices, fault.note) == ("", missed.turn_indices, note):
            return fault
    if named := [fault.subject for fault in listed if fault.counts and fault.subject]:
        raise ValidationError(
            f"This call already has a COMPLIANCE_MISS for “{named[0]}”. If you mean another phrase, name it."
        )
    return None


@transaction.atomic
def remove_added(fault: Fault, *, by: str = "") -> None:
    """Its history stays with the call."""
    scorecard = _locked_scorecard(fault.call_id)
    if not fault.added:
        raise ValidationError("A detector raised this fault. Mark it as a false positive instead.")
    if stored := Fault.objects.filter(pk=fault.pk).first():
        _add_to_history(stored, Action.REMOVED, "", by)
        stored.delete()
        rescore(scorecard)


def _locked_scorecard(call_id: int) -> Scorecard:
    """Takes the lock that a regrade takes, so that neither overwrites the other's score."""
    Call.objects.select_for_update().filter(pk=call_id).first()
    scorecard = Scorecard.objects.filter(pk=call_id).first()
    if scorecard is None:
        raise ValidationError("This call has no scorecard yet.")
    return scorecard
