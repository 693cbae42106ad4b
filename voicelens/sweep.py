"""Once a minute: pick up whatever a crash dropped, and do the work that falls due by the clock."""

import logging

from django_q.models import Schedule

from core.jobs.tasks import Lane, task_name
from qa import jobs as qa_jobs
from qa.team import drawing
from voicelens.ops import orphan_files, statistics
from workflows import call_queue, pipeline
from workflows.authoring import jobs as authoring_jobs
from workflows.intake import jobs as intake_jobs
from workflows.privacy import remasking, retention
from workflows.team import mailing

SWEEPS = (
    call_queue.requeue_stalled,
    intake_jobs.sweep,
    authoring_jobs.sweep,
    pipeline.resume_readings,
    qa_jobs.sweep,
    drawing.sweep,
    mailing.sweep,
    retention.sweep,
    remasking.sweep,
    orphan_files.sweep,
    statistics.refresh,
)

log = logging.getLogger(__name__)


def sweep() -> None:
    for one in SWEEPS:
        try:
            one()
        except Exception:
            log.exception("%s failed; the other sweeps go on.", task_name(one))


def schedule_sweep() -> None:
    every_minute = {"schedule_type": Schedule.MINUTES, "minutes": 1, "repeats": -1, "cluster": Lane.QUICK.value}
    Schedule.objects.update_or_create(name="sweep", defaults={"func": task_name(sweep), **every_minute})
