"""Audio that a crash left in storage with no call, where neither erasure nor retention would find it.

Only names that this install noted are ever removed, so another's files in the same bucket are safe.
"""

import logging
from datetime import timedelta
from typing import IO, Any

from django.core.files.storage import Storage, default_storage
from django.db.models import Q
from django.utils import timezone

from calls.models import Call
from voicelens.ops.models import PossibleOrphan

SETTLED_AFTER = timedelta(hours=6)  # far longer than from the start of a copy to the commit that names it
MOST_A_SWEEP = 400

log = logging.getLogger(__name__)


class TrackingStorage(Storage):
    def save(self, name: str | None, content: IO[Any], max_length: int | None = None) -> str:
        PossibleOrphan.objects.create(name=name or content.name)
        return super().save(name, content, max_length)

    def delete(self, name: str) -> None:
        try:
            super().delete(name)
        except OSError as error:
            log.warning("%s could not be deleted, and will be tried again: %s", name, error)
            PossibleOrphan.objects.create(name=name)


def sweep() -> None:
    settled = PossibleOrphan.objects.filter(noted_at__lt=timezone.now() - SETTLED_AFTER)
    noted = dict(settled.order_by("noted_at").values_list("pk", "name")[:MOST_A_SWEEP])
    names = set(noted.values())
    owners = Call.objects.filter(Q(recording__in=names) | Q(playback__in=names))
    for name in names.difference(*owners.values_list("recording", "playback")):
        default_storage.delete(name)
    PossibleOrphan.objects.filter(pk__in=noted).delete()
