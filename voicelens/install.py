"""Bringing a database to where this version needs it. Safe to run at every start."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections, transaction
from django_q.models import Schedule
from filelock import FileLock

from core import time_zone
from core.accounts.groups import install_groups
from core.accounts.models import Install
from qa import scoring
from rubrics import starters
from rubrics.versions import default_rubric
from voicelens.sweep import schedule_sweep


@contextmanager
def install_lock() -> Iterator[None]:
    """Lets one process at a time set the install up, among all the machines that share its database."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "install.lock"):
            yield
        return
    # On a connection of its own: closing that gives the lock back, whatever state the work left the other in.
    with closing(connections.create_connection("default")) as holder, holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtext('voicelens install'))")
        yield


def prepare_database() -> None:
    with install_lock():
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        install_defaults()
    time_zone.activate()


@transaction.atomic
def install_defaults() -> None:
    # Starters go only into a new install, so that one which was deleted stays deleted.
    if not Schedule.objects.filter(name="sweep").exists():
        default_rubric()
        starters.install()
        scoring.install_starter()
        Install.objects.update_or_create(pk=1, defaults={"guide_is_open": True})
    install_groups()
    schedule_sweep()
