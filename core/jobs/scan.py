"""A pass over many rows, newest first, in short steps: new calls never wait for it, and a crash loses one step.

The pass has a row of its own, whose cursor holds the id that it has come down to.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet

from core.jobs.lease import Lease, Row

BATCH = 50  # rows in memory at once

log = logging.getLogger(__name__)


class NotYetError(Exception):
    """Ends the step before this row, so that a later step comes back to it."""


@dataclass
class Step:
    cursor: int
    done: int = 0
    skipped: int = 0  # of those, the rows that raised an error
    is_last: bool = False


def newest_first(rows: QuerySet[Row], before: int | None = None, batch: int = BATCH) -> Iterator[Row]:
    """In batches, with no database cursor open between them, so that the caller may write as it goes."""
    rows = rows.order_by("-pk")
    while found := list((rows if before is None else rows.filter(pk__lt=before))[:batch]):
        yield from found
        before = found[-1].pk


def take_step(rows: Iterable[Row], cursor: int, work: Callable[[Row], object], seconds: float) -> Step:
    """Work on the rows below the cursor for so long. One that fails does not keep the older ones waiting."""
    step, until = Step(cursor), time.monotonic() + seconds
    for row in rows:
        try:
            work(row)
        except NotYetError:
            return step
        except (OperationalError, InterfaceError):
            raise  # not the row's fault: the step is tried again
        except Exception:
            log.exception("%s %s was skipped.", type(row).__name__, row.pk)
            step.skipped += 1
        step.cursor, step.done = row.pk, step.done + 1
        if time.monotonic() > until:
            return step
    step.is_last = True
    return step


@dataclass(frozen=True, kw_only=True)
class Scan:
    """The columns in which one table records its passes. A pass without a lease is woken by every sweep."""

    cursor: str
    lease: Lease | None = None

    def save(self, running: QuerySet[Row], job: Row, **progress: Any) -> bool:
        """False if another worker took the same step first, or the pass is no longer among `running`."""
        unmoved = running.filter(pk=job.pk, **{self.cursor: getattr(job, self.cursor)})
        return bool(unmoved.update(**progress, **(self.lease.renewal() if self.lease else {})))

    def stalled(self, running: QuerySet[Row]) -> Iterator[Row]:
        """The passes whose next step was lost with its worker. Each is given to one caller, which queues it again."""
        if self.lease is None:
            yield from running
            return
        for job in self.lease.expired(running):
            if self.lease.expired(running).filter(pk=job.pk).update(**self.lease.renewal()):
                yield job
