"""What reviewers say about faults. Each action is added to the fault's history, and rescores the call."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from calls import edits
from calls.models import Call
from faults.detectors import DETECTORS, traits
from faults.findings import Finding, Severity, quote
from faults.identity import describes, same_phrase
from faults.models import COUNTED, Action, Fault, Review, Scorecard, Verdict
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
    was_counted = fault.counts
    _record(fault, verdict, note, by)
    if fault.counts and not was_counted and _is_added_again(fault):
        fault.current = False  # as a regrade would leave it: the reviewer's own stands for it, and it counts once
        fault.save(update_fields=["current"])
    rescore(scorecard)


def _is_added_again(fault: Fault) -> bool:
    added = Fault.objects.filter(call=fault.call_id, code=fault.code, added=True)
    return any(describes(other.finding, fault.finding) for other in added)


def dismissed_as(added: Fault) -> Fault | None:
    """The same fault as a detector raised it, if a reviewer marked that as a false positive."""
    dismissed = Fault.objects.filter(call=added.call_id, code=added.code, current=True, verdict=Verdict.FALSE_POSITIVE)
    return next((fault for fault in dismissed if describes(added.finding, fault.finding)), None)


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
    """A fault that the call already has is confirmed and returned, so that it costs its points once.

    One that was marked as a false positive keeps that verdict and costs nothing, and the new one is added beside it.
    """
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
        raise ValidationError("Only a required or a forbidden phrase is named here. Put those words in the note.")
    evidence = () if turn_index is None else (quote(turns[turn_index]),)
    time = evidence[0].start if evidence else None
    message = f"Added by a reviewer: “{phrase}”." if phrase else "Added by a reviewer."
    chosen = traits(code).fixed_severity or Severity(severity or Severity.WARNING)
    return Finding(code, chosen, message, evidence, time, subject=phrase, added=True)


def _already_listed(call: Call, missed: Finding, note: str) -> Fault | None:
    listed = list(Fault.objects.filter(COUNTED, call=call, code=missed.code).order_by("id"))
    if traits(missed.code).phrases == "required" and not missed.subject:
        return _unnamed_miss(listed, missed, note)
    return next((fault for fault in listed if describes(missed, fault.finding)), None)


def _unnamed_miss(listed: list[Fault], missed: Finding, note: str) -> Fault | None:
    """Without its phrase, a missed required phrase is taken for one that is listed: one the note names, if any."""
    for fault in listed:
        if fault.added and (fault.subject, fault.finding.turn_indices, fault.note) == ("", missed.turn_indices, note):
            return fault
    named = [fault for fault in listed if fault.subject]
    return next((fault for fault in named if same_phrase(note, fault.subject)), named[0] if named else None)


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
