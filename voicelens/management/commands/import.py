import time
from argparse import ArgumentParser
from pathlib import Path, PurePosixPath
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import close_old_connections
from tqdm import tqdm

from calls.details import Details
from calls.errors import UnreadableError
from calls.fields import call_fields
from calls.formats.dates import dates_in_name, day_comes_first
from core.accounts.audit import audit
from voicelens.install import prepare_database
from workflows.intake.importing.folder import Look, Watch, group, scan
from workflows.intake.importing.importer import Importer
from workflows.intake.importing.sheet import Sheet, read_sheet

UNREADABLE = 2
DATED = {
    "by name": "Calls dated from the file's name: {}.",
    "unsure": "Calls dated by their import, since the date in the name could be day or month first (--date-order): {}.",
    "on arrival": "Calls dated by their import, since nothing gives their date: {}.",
}


class Command(BaseCommand):
    help = "Queue a folder's recordings and transcripts for grading. Files that are already in are skipped."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("folder", type=Path, metavar="FOLDER")
        add(
            "--metadata", type=Path, metavar="FILE", help="CSV or Excel, a row a file: file, agent, start time, channel"
        )
        add("--date-order", choices=("dmy", "mdy"), help="how to read 03/04/2025, where the files do not show it")
        add("--channel", default="", metavar="NAME", help="for files whose row names none")
        add("--watch", action="store_true", help="keep importing files as they appear, until interrupted")
        add(
            "--settle", type=float, default=10, metavar="SECONDS", help="how long a watched file must rest (default 10)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        self.options, self.folder = options, options["folder"].resolve()
        if not self.folder.is_dir():
            raise CommandError(f"{options['folder']} is not a folder.", returncode=UNREADABLE)
        prepare_database()
        self.defaults = Details(channel=options["channel"])
        self.day_first = {"dmy": True, "mdy": False}.get(options["date_order"])
        self.importer = Importer(self.report, day_first=self.day_first)
        try:
            call_fields(self.defaults)
            self.sheet = self.read_metadata()
        except UnreadableError as error:
            raise CommandError(str(error), returncode=UNREADABLE) from None
        try:
            if options["watch"]:
                self.watch(max(options["settle"], 0.1))
            else:
                self.import_all()
        except KeyboardInterrupt:
            if not options["watch"]:
                raise CommandError("Stopped. The same command goes on from here.", returncode=130) from None
        finally:
            self.sum_up()
        if failed := not options["watch"] and self.importer.counts["failed"]:
            raise CommandError(f"{failed} of the files could not be imported.", returncode=UNREADABLE)

    def import_all(self) -> None:
        files = self.files()
        if self.day_first is None:
            self.importer.day_first = day_comes_first(date for path in files for date in dates_in_name(path.name))
        for paths in tqdm(group(files), unit="call", file=self.stderr._out, mininterval=1):
            self.take(paths)
        if lines := self.sheet.unused_lines():
            listed = ", ".join(map(str, lines[:20])) + (" and more" if len(lines) > 20 else "")
            self.stderr.write(f"These lines of {self.options['metadata']} name no file in the folder: {listed}.")

    def watch(self, settle_seconds: float) -> None:
        self.stdout.write(f"Watching {self.folder}. Ctrl-C stops.")
        watch = Watch(settle_seconds)
        while True:
            for at, paths in enumerate(watch.ready(self.files(), time.monotonic())):
                if at == 0:
                    self.reread_metadata()
                before = self.importer.counts["imported"]
                self.take(paths)
                if self.importer.counts["imported"] > before:
                    self.stdout.write(f"Queued {self.shown(paths[0])}")
                    self.stdout.flush()
            time.sleep(settle_seconds / 2)
            close_old_connections()

    def files(self) -> dict[Path, Look]:
        sheet = self.options["metadata"]
        return scan(self.folder, [settings.DATA_DIR, *([sheet.resolve()] if sheet else [])])

    def take(self, paths: list[Path]) -> None:
        names = [PurePosixPath(path.relative_to(self.folder)) for path in paths]
        self.importer.sheet = self.sheet
        self.importer.take(paths, self.sheet.details(*names).over(self.defaults))

    def read_metadata(self) -> Sheet:
        path = self.options["metadata"]
        try:
            return read_sheet(path, self.folder, self.day_first) if path else Sheet()
        except UnreadableError as error:
            raise UnreadableError(f"{path}: {error}") from None

    def reread_metadata(self) -> None:
        """A phone system adds rows as it adds files."""
        try:
            self.sheet = self.read_metadata()
        except UnreadableError as error:
            self.stderr.write(f"{error} Its earlier rows stay in use.")

    def report(self, path: Path, problem: str) -> None:
        tqdm.write(f"{self.shown(path)}: {problem}", file=self.stderr._out)

    def shown(self, path: Path) -> str:
        return "".join(letter if letter.isprintable() else "?" for letter in str(path.relative_to(self.folder)))

    def sum_up(self) -> None:
        counts = self.importer.counts
        audit("command line", "import", files=dict(counts))
        self.stdout.write(
            f"Files: {counts['imported']} imported, {counts['skipped']} skipped, {counts['failed']} failed."
        )
        if bundled := self.importer.bundled:
            outcomes = ", ".join(f"{bundled[outcome]} {outcome}" for outcome in ("imported", "skipped", "failed"))
            self.stdout.write(f"Calls in files that hold several: {outcomes}.")
        for how, line in DATED.items():
            if self.importer.dated[how]:
                self.stdout.write(line.format(self.importer.dated[how]))
        if counts["imported"] or bundled["imported"]:
            self.stdout.write("The calls are graded while `voicelens serve` or `voicelens worker` runs.")
