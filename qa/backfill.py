"""Scoring a cohort's past calls, newest first, a moment's work at a time. The cohort's row says how far it has come."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, QuerySet
from django.utils import timezone

from calls.models import Call
from core.jobs.lease import Lease
from core.jobs.scan import Scan, newest_first, take_step
from core.jobs.tasks import enqueue
from qa import judging, membership, scoring
from qa.models import Cohort, Result
from qa.rules import Graded

STEP_SECONDS = 1  # then a waiting transcript has its turn
SCAN = Scan(cursor="scan_below", lease=Lease(renewed_at="scan_moved_at", length=timedelta(minutes=2)))


@transaction.atomic
def start(cohort: Cohort) -> None:
    """Begin again from the newest call. A pass that is under way stops, as its number is no longer the cohort's."""
    newest = Call.objects.aggregate(id=Max("id"))["id"]
    state = {"scan_run": F("scan_run") + 1, "scan_below": newest and newest + 1, "scan_moved_at": timezone.now()}
    Cohort.objects.filter(pk=cohort.pk).update(**state)
    cohort.refresh_from_db(fields=list(state))
    if newest:
        enqueue(step, cohort.pk, cohort.scan_run)


def step(cohort_id: int, run: int) -> None:
    this_run = Cohort.objects.filter(pk=cohort_id, scan_run=run, scan_below__isnull=False)
    cohort = this_run.first()
    if cohort is None or cohort.scan_below is None:
        return
    calls = newest_first(_concerned(cohort).only("pk"), cohort.scan_below)
    taken = take_step(calls, cohort.scan_below, lambda call: _score(call.pk, this_run), STEP_SECONDS)
    with transaction.atomic():
        if SCAN.save(this_run, cohort, scan_below=None if taken.is_last else taken.cursor) and not taken.is_last:
            enqueue(step, cohort_id, run)


def _concerned(cohort: Cohort) -> QuerySet[Call]:
    scored = Exists(Result.objects.filter(cohort=cohort, call=OuterRef("pk")))
    return Call.objects.filter(scored | Exists(membership.matching(cohort).filter(pk=OuterRef("pk"))))


@transaction.atomic
def _score(call_id: int, this_run: QuerySet[Cohort]) -> None:
    call = Call.objects.select_for_update().filter(pk=call_id).first()
    cohort = this_run.first()
    if call is None or cohort is None:
        return
    result = cohort.results.filter(call=call).first()
    if result and not membership.belongs(call, cohort) and not _is_worked_on(result):
        result.delete()
    elif scoring.score(Graded(call), cohort, result):
        judging.wake()


def _is_worked_on(result: Result) -> bool:
    return result.history.exists() or result.evaluations.exists() or result.calibration_sessions.exists()


def resume_stalled() -> None:
    for cohort in SCAN.stalled(Cohort.objects.filter(scan_below__isnull=False)):
        enqueue(step, cohort.pk, cohort.scan_run)
