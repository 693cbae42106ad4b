"""Taking removed words out of SQLite's full-text index, which otherwise only marks them as deleted."""

from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone
from django_q.models import Schedule

from core.jobs.tasks import Lane, task_name

DELAY = timedelta(minutes=30)  # the whole index is rewritten, so removals are collected
PAGES_A_STEP = 200  # in one transaction, which holds other writers up


def schedule_purge() -> None:
    """PostgreSQL's autovacuum does the same unasked."""
    if connection.vendor == "sqlite" and not Schedule.objects.filter(func=task_name(purge)).exists():
        once = {"schedule_type": Schedule.ONCE, "next_run": timezone.now() + DELAY, "cluster": Lane.QUICK.value}
        Schedule.objects.create(name="purge search index", func=task_name(purge), **once)


def purge() -> None:
    """Merge the index's segments into one. A negative count starts such a merge, and a positive one continues it."""
    pages = -PAGES_A_STEP
    while connection.vendor == "sqlite" and _merge(pages):
        pages = PAGES_A_STEP


@transaction.atomic
def _merge(pages: int) -> bool:
    """Whether there was anything to merge."""
    before = connection.connection.total_changes
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO calls_search(calls_search, rank) VALUES ('merge', %s)", [pages])
    return bool(connection.connection.total_changes - before > 1)
