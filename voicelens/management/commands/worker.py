import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection

from core.jobs.tasks import Lane
from voicelens import supervisor
from voicelens.install import install_lock, prepare_database
from voicelens.ops import machines
from voicelens.ops.outages import describe

PATIENCE_SECONDS, PAUSE_SECONDS = 60, 3


class Command(BaseCommand):
    help = "Run workers until Ctrl-C. Any number of machines may, given the same database, storage and secret key."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--lanes",
            nargs="+",
            default=list(Lane),
            metavar="LANE",
            help="any of quick (transcripts, webhooks, alerts), speech (recordings) and judge; all by default",
        )

    def handle(self, lanes: list[str], **options: Any) -> None:
        names = set(" ".join(lanes).lower().replace(",", " ").split())
        if unknown := names - set(Lane):
            raise CommandError(f"There is no lane “{min(unknown)}”. Choose from {', '.join(Lane)}.")
        parts = supervisor.workers(lane for lane in Lane if lane in names)
        if not parts:
            raise CommandError("That leaves no worker to run. Check --lanes and the VOICELENS_*_WORKERS settings.")
        listens = any(part.lane == Lane.SPEECH for part in parts)
        self._join(listens)
        # Unlike `serve`, it does not go on: it would fail recordings that another machine could hear.
        if listens and not supervisor.fetch_speech_model():
            raise CommandError("A speech worker needs the speech model. --lanes can leave that lane out.")
        self.stdout.write(f"Working on: {', '.join(dict.fromkeys(part.lane for part in parts))}  (Ctrl-C stops it)")
        self.stdout.flush()
        supervisor.supervise(parts)

    def _join(self, listens: bool) -> None:
        """After a power cut, this machine may be up before the database is."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                prepare_database()
                with install_lock():
                    machines.check_key(serving=False)
                if listens:
                    machines.check_recordings()
                return
            except OperationalError as error:
                if time.monotonic() > deadline:
                    raise
                self.stderr.write(f"Waiting to start. {describe(error)}")
                connection.close()
                time.sleep(PAUSE_SECONDS)
