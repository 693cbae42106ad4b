"""Once a minute: pick up whatever a crash dropped, and do the work that falls due by the clock."""

import logging

from django.utils.module_loading import import_string
from django_q.models import Schedule

from core.jobs.tasks import Lane

SWEEPS = (
    "workflows.call_queue.requeue_stalled",
    "workflows.intake.jobs.sweep",
    "workflows.authoring.jobs.sweep",
    "qa.jobs.sweep",
    "workflows.privacy.retention.sweep",
    "workflows.privacy.remasking.sweep",
    "voicelens.ops.orphan_files.sweep",
    "voicelens.ops.statistics.refresh",
)

log = logging.getLogger(__name__)


def sweep() -> None:
    for name in SWEEPS:
        try:
            import_string(name)()
        except Exception:
            log.exception("%s failed; the other sweeps go on.", name)


def schedule_sweep() -> None:
    every_minute = {"schedule_type": Schedule.MINUTES, "minutes": 1, "repeats": -1, "cluster": Lane.QUICK.value}
    Schedule.objects.update_or_create(name="sweep", defaults={"func": "voicelens.sweep.sweep", **every_minute})
