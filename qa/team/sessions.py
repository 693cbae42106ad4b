"""Actions on calibration sessions. A refusal is a ValidationError. workflows/team/calibrating.py masks comments."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from core.accounts.access import Caller, visible
from core.accounts.audit import audit
from qa import evaluations, reviews, versions
from qa.conflicts import ConflictError
from qa.evaluation.forms import NOT_APPLICABLE, Value
from qa.models import CalibrationSession, Evaluation, FormVersion, Participant, Result
from qa.team import differences, weeks
from qa.team.assignments import check_due
from qa.team.differences import JUDGE, NAMES, REVIEWER, RULES, Answers, is_asked
from qa.team.reviewers import check_can_evaluate, check_is_scored

FEWEST_REVIEWERS, MOST_REVIEWERS = 2, 30


def visible_sessions(caller: Caller) -> QuerySet[Any]:
    rows = visible(caller, CalibrationSession, "result__channel")
    return rows.select_related("result__call", "result__cohort", "settled").prefetch_related("participants")


def own_to_score(caller: Caller) -> QuerySet[Any]:
    if not isinstance(caller, User):
        return CalibrationSession.objects.none()
    waiting = Participant.objects.still_to_score().filter(user=caller)
    return visible_sessions(caller).filter(pk__in=waiting.values("session")).order_by("due", "id")


def automatic_of(session: CalibrationSession) -> dict[int, Value]:
    return {int(key): value for key, value in session.automatic.items()}


def values_of(evaluation: Evaluation) -> dict[int, Value | None]:
    return {answer.key: answer.value for answer in evaluation.answers.all()}


@transaction.atomic
def start(result: Result, reviewers: Sequence[User], due: date | None = None, *, by: object) -> CalibrationSession:
    result, reviewers = reviews.locked(result), list(dict.fromkeys(reviewers))
    if result.calibration_sessions.filter(settled=None).exists():
        raise ConflictError("This call already has a calibration session that is not settled.")
    if not FEWEST_REVIEWERS <= len(reviewers) <= MOST_REVIEWERS:
        raise ValidationError(f"Choose from {FEWEST_REVIEWERS} to {MOST_REVIEWERS} reviewers.")
    check_is_scored(result)
    due = due or timezone.localdate() + weeks.WEEK
    check_due(due)
    for user in reviewers:
        check_can_evaluate(user, result)
    version = versions.current(result.cohort)
    if not any(map(is_asked, version.questions.values())):
        raise ValidationError("Everything on this form is measured, so reviewers have nothing to answer.")
    session = CalibrationSession(result=result, version=version, due=due, created_by=str(by))
    _note_automatic(session)
    session.save()
    Participant.objects.bulk_create(Participant(session=session, user=user, name=str(user)) for user in reviewers)
    audit(by, "start calibration session", session, call=result.call_id, reviewers=sorted(map(str, reviewers)))
    return session


@transaction.atomic
def score(session: CalibrationSession, answers: Answers, comments: Mapping[int, str], *, by: object) -> None:
    """One participant's answers, which are final. The last one's reveal everyone's."""
    session = _locked(session)
    participant = session.participants.filter(user=by).first() if isinstance(by, User) else None
    if participant is None:
        raise PermissionDenied("Only the reviewers of this session score in it.")
    if participant.evaluation_id:
        raise ConflictError("You have already submitted your answers, and they cannot be changed.")
    if session.revealed_at:
        raise ConflictError("Your answers were not saved: scoring has been closed, and the others' answers are shown.")
    participant.evaluation = _record(session, answers, comments, by)
    participant.save(update_fields=["evaluation"])
    audit(by, "score for calibration", session, call=session.result.call_id)
    if not session.participants.filter(evaluation=None, user__is_active=True).exists():
        _reveal(session)


@transaction.atomic
def close(session: CalibrationSession, *, by: object) -> None:
    """Show the answers without waiting for those who have not scored."""
    session = _locked(session)
    if session.revealed_at:
        return
    if not session.participants.exclude(evaluation=None).exists():
        raise ValidationError("Nobody has scored yet. Delete the session if it is not wanted.")
    _reveal(session)
    audit(by, "close calibration session", session, call=session.result.call_id)


@transaction.atomic
def settle(
    session: CalibrationSession, answers: Answers, comments: Mapping[int, str], *, by: object, seen: int | None = None
) -> CalibrationSession:
    """What `answers` leaves out is as it was settled before, or else what every reviewer said.

    `seen` is the id of the settled evaluation that `by` was shown, or 0.
    """
    session = _locked(session)
    if not session.revealed_at:
        raise ValidationError("Some reviewers have yet to score. Wait for them, or close scoring first.")
    earlier, specs = session.settled, session.version.specs
    if earlier and seen not in (None, earlier.pk) and earlier.by != str(by):
        raise ConflictError(f"Nothing was saved: {earlier.by} settled this session after you opened it.")
    scored = {each.name: values_of(each.evaluation) for each in session.participants.all() if each.evaluation}
    kept = {answer.key: answer.comment for answer in earlier.answers.exclude(comment="")} if earlier else {}
    session.settled = _record(session, {**proposed(session), **answers}, {**kept, **comments}, by)
    right = values_of(session.settled)
    tallies = [differences.tally(REVIEWER, name, specs, given, right) for name, given in scored.items()]
    tallies += [differences.tally(kind, NAMES[kind], specs, automatic_of(session), right) for kind in (JUDGE, RULES)]
    session.agreement = [asdict(each) for each in tallies if each.compared or each.left_open]
    session.save(update_fields=["settled", "agreement"])
    if earlier:
        earlier.delete()
    audit(by, "settle calibration session", session, call=session.result.call_id)
    return session


def proposed(session: CalibrationSession) -> dict[int, Value | None]:
    specs = session.version.specs
    given = [session.settled] if session.settled else [each.evaluation for each in session.participants.all()]
    sets = [differences.in_open_sections(specs, values_of(each)) for each in given if each]
    return {key: differences.common([each.get(key) for each in sets]) for key in specs if is_asked(specs[key])}


@transaction.atomic
def delete(session: CalibrationSession, *, by: object) -> None:
    session = _locked(session)
    given = [session.settled_id, *session.participants.values_list("evaluation", flat=True)]
    audit(by, "delete calibration session", session, call=session.result.call_id)
    session.delete()
    Evaluation.objects.filter(pk__in=[pk for pk in given if pk]).delete()


def unchanged_keys(session: CalibrationSession, version: FormVersion | None = None) -> set[int]:
    """Those that ask in that version, or else today, what they asked in the session's."""
    specs = session.version.specs
    other = version.specs if version else {item.pk: item.spec for item in session.result.cohort.items.all()}
    return {key for key in specs.keys() & other.keys() if specs[key].identity == other[key].identity}


def _locked(session: CalibrationSession) -> CalibrationSession:
    reviews.locked(session.result)
    found = CalibrationSession.objects.filter(pk=session.pk).first()
    if found is None:
        raise ValidationError("This calibration session has been deleted.")
    return found


def _record(session: CalibrationSession, answers: Answers, comments: Mapping[int, str], by: object) -> Evaluation:
    specs, automatic = session.version.specs, automatic_of(session)
    if unknown := [key for key in (*answers, *comments) if key not in specs or not is_asked(specs[key])]:
        raise ValidationError(f"This session has no question {unknown[0]}.")
    measured = {
        key: automatic.get(key, NOT_APPLICABLE)
        for key, item in specs.items()
        if not (is_asked(item) or item.is_section)
    }
    return evaluations.record(
        session.result, {**measured, **answers}, by=by, version=session.version, comments=comments
    )


def _reveal(session: CalibrationSession) -> None:
    _note_automatic(session)  # the judge may not have finished when the session began
    session.revealed_at = timezone.now()
    session.save(update_fields=["automatic", "revealed_at"])


def _note_automatic(session: CalibrationSession) -> None:
    """Measurements stay as they first were, so that every reviewer's score is made with the same."""
    specs, keys = session.version.specs, unchanged_keys(session)
    now = evaluations.automatic_answers(session.result)
    fresh = {str(key): now[key] for key in keys & now.keys() if not session.pk or is_asked(specs[key])}
    session.automatic = session.automatic | fresh
