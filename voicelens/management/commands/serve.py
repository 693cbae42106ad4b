import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from core.accounts.groups import create_first_administrator
from core.jobs.tasks import Lane
from voicelens import supervisor
from voicelens.install import install_lock, prepare_database
from voicelens.ops import machines

HERE_OR_ANYWHERE = ("127.0.0.1", "0.0.0.0", "::")


class Command(BaseCommand):
    help = "Set up whatever is missing, then run the web app and its workers until Ctrl-C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
        parser.add_argument("--web-processes", type=int, default=2, metavar="N")
        parser.add_argument("--no-workers", action="store_true", help="leave the work to `voicelens worker`")

    def handle(self, host: str, port: int, web_processes: int, no_workers: bool, **options: Any) -> None:
        if web_processes < 1:
            raise CommandError("--web-processes must be 1 or more.")
        self._check_free(host, port)
        prepare_database()
        with install_lock():
            machines.check_key(serving=True)
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        # Webhook addresses, links in alerts and the host name that is let in all follow this.
        url = (
            os.environ.get("VOICELENS_URL") or f"http://{f'localhost:{port}' if host in HERE_OR_ANYWHERE else address}"
        )
        os.environ["VOICELENS_URL"] = url
        parts = [supervisor.web(address, web_processes), *supervisor.workers([] if no_workers else Lane)]
        if any(part.lane == Lane.SPEECH for part in parts) and not supervisor.fetch_speech_model():
            self.stderr.write("Transcripts will be graded. Recordings will fail until the speech model can be had.")
        with install_lock():
            first = create_first_administrator()
        if first:
            name, password = first
            self.stdout.write(f"Administrator: {name}")
            if password:
                self.stdout.write(f"Password: {password}  (shown once; `voicelens changepassword {name}` sets another)")
        self.stdout.write(f"VoiceLens is starting at {url}  (Ctrl-C stops it)")
        self.stdout.flush()
        if not supervisor.supervise(parts):
            raise CommandError("The web server stopped, so VoiceLens did too.")

    def _check_free(self, host: str, port: int) -> None:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}. Choose another with --port.") from None
