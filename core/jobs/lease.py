"""Which worker has which row.

A worker takes a row with one conditional update, and writes only through `Claim.held`. So two never work on one row
for long, and one that was given up for dead and comes back changes nothing.
"""

import logging
import os
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models import F, Model, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

Row = TypeVar("Row", bound=Model)

OWNER_VARIABLE = "VOICELENS_WORKER_ID"  # set by the supervisor, which can then free the rows of a worker that ended
HEARTBEATS_A_LEASE = 6

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Claim(Generic[Row]):
    row: Row  # as it was just before it was taken
    held: QuerySet[Row]  # the row, for as long as this worker has it


@dataclass(frozen=True, kw_only=True)
class Lease:
    """The columns in which one table records who has a row. It has either `renewed_at` or `expires_at`."""

    renewed_at: str = ""
    expires_at: str = ""  # for a row that falls due again by itself when its lease ends
    token: str = ""  # needed for a heartbeat. Without one, the time of taking tells one claim from the next
    attempts: str = ""
    length: timedelta | None = None  # VOICELENS_STALLED_AFTER_SECONDS unless given

    def take(self, waiting: QuerySet[Row], **changes: Any) -> Claim[Row] | None:
        """The first of `waiting` that no other worker takes first. `changes` are written together with the claim."""
        while (row := waiting.first()) is not None:
            renewal = self.renewal()
            mark = {self.token: f"{os.environ.get(OWNER_VARIABLE, '')}:{uuid.uuid4().hex[:16]}"} if self.token else {}
            counted = {self.attempts: F(self.attempts) + 1} if self.attempts else {}
            own = waiting.model._default_manager.filter(pk=row.pk)
            with transaction.atomic(savepoint=False):
                # An update with a join is a subquery, which PostgreSQL does not check again after waiting for a rival.
                list(own.select_for_update(no_key=True).order_by().values_list("pk"))
                taken = waiting.filter(pk=row.pk).update(**renewal, **mark, **counted, **changes)
            if taken:
                return Claim(row, own.filter(**(mark or renewal)))
        return None

    def renewal(self) -> dict[str, Any]:
        if self.expires_at:
            return {self.expires_at: timezone.now() + self._length}
        return {self.renewed_at: Now() if self.token else timezone.now()}  # machines' clocks may differ

    def expired(self, rows: QuerySet[Row]) -> QuerySet[Row]:
        if self.expires_at:
            return rows.filter(**{f"{self.expires_at}__isnull": False, f"{self.expires_at}__lte": timezone.now()})
        return rows.filter(**{f"{self.renewed_at}__lt": Now() - self._length})

    def owned_by(self, owner: str, rows: QuerySet[Row]) -> QuerySet[Row]:
        return rows.filter(**{f"{self.token}__startswith": f"{owner}:"})

    @contextmanager
    def heartbeat(self, held: QuerySet[Row]) -> Iterator[None]:
        """Renews the lease for as long as the block runs and this process lives."""
        finished = threading.Event()

        def beat() -> None:
            while not finished.wait(self._length.total_seconds() / HEARTBEATS_A_LEASE):
                try:
                    held.update(**self.renewal())
                except DatabaseError:
                    log.warning("A heartbeat was missed: the database did not answer.")
                finally:
                    connection.close()

        threading.Thread(target=beat, daemon=True).start()
        try:
            yield
        finally:
            finished.set()

    @property
    def _length(self) -> timedelta:
        return self.length or timedelta(seconds=settings.STALLED_AFTER_SECONDS)


def retry_delay(retry_minutes: Sequence[float], attempts: int) -> timedelta | None:
    """The wait after so many attempts have failed. None once the retries are used up."""
    return timedelta(minutes=retry_minutes[attempts - 1]) if attempts <= len(retry_minutes) else None
