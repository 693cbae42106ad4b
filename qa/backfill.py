"""Scoring a cohort's past calls, newest first, a moment's work at a time. The cohort's row says how far it has come."""

import logging
import time
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, QuerySet
from django.utils import timezone

from calls.models import Call
from core.jobs.tasks import enqueue
from qa import membership, scoring
from qa.models import Cohort, Result
from qa.rules import Graded

BATCH = 100
STEP_SECONDS = 1  # then a waiting transcript has its turn
STALLED_AFTER = timedelta(minutes=2)

log = logging.getLogger(__name__)


@transaction.atomic
def start(cohort: Cohort) -> None:
    """Begin again from the newest call. A pass that is under way stops, as its number is no longer the cohort's."""
    newest = Call.objects.aggregate(id=Max("id"))["id"]
    state = {"scan_run": F("scan_run") + 1, "scan_below": newest and newest + 1, "scan_moved_at": timezone.now()}
    Cohort.objects.filter(pk=cohort.pk).update(**state)
    cohort.refresh_from_db(fields=list(state))
    if newest:
        enqueue("qa.backfill.step", cohort.pk, cohort.scan_run)


def step(cohort_id: int, run: int) -> None:
    this_run = Cohort.objects.filter(pk=cohort_id, scan_run=run, scan_below__isnull=False)
    cohort = this_run.first()
    if cohort is None:
        return
    until = time.monotonic() + STEP_SECONDS
    waiting = _concerned(cohort).filter(pk__lt=cohort.scan_below).order_by("-pk").values_list("pk", flat=True)
    reached, for_the_judge = None, False
    for reached in waiting[:BATCH]:
        for_the_judge |= _score(reached, this_run)
        if time.monotonic() > until:
            break
    with transaction.atomic():
        if for_the_judge:
            scoring.wake_judge()
        # Of two workers on the same step, one moves the mark and goes on.
        moved = this_run.filter(scan_below=cohort.scan_below).update(scan_below=reached, scan_moved_at=timezone.now())
        if moved and reached:
            enqueue("qa.backfill.step", cohort_id, run)


def _concerned(cohort: Cohort) -> QuerySet[Call]:
    scored = Exists(Result.objects.filter(cohort=cohort, call=OuterRef("pk")))
    return Call.objects.filter(scored | Exists(membership.matching(cohort).filter(pk=OuterRef("pk"))))


def _score(call_id: int, this_run: QuerySet[Cohort]) -> bool:
    try:
        with transaction.atomic():
            call = Call.objects.select_for_update().filter(pk=call_id).first()
            cohort = this_run.first()
            if call is None or cohort is None:
                return False
            result = cohort.results.filter(call=call).first()
            if result and not membership.belongs(call, cohort) and not result.history.exists():
                result.delete()
                return False
            return scoring.score(Graded(call), cohort, result)
    except Exception:  # one call must not keep all the older ones from being scored
        log.exception("Call %s could not be scored for a cohort.", call_id)
        return False


def resume_stalled() -> None:
    now = timezone.now()
    for cohort in Cohort.objects.filter(scan_below__isnull=False, scan_moved_at__lt=now - STALLED_AFTER):
        Cohort.objects.filter(pk=cohort.pk).update(scan_moved_at=now)
        enqueue("qa.backfill.step", cohort.pk, cohort.scan_run)
