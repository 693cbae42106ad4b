from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from core.accounts.encryption import secrets_warning
from voicelens.ops.backup.archive import BackupError
from voicelens.ops.backup.writing import write_backup
from voicelens.ops.outages import describe


class Command(BaseCommand):
    help = "Write the database, the recordings and the secret key to one new file. The install may keep running."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, file: Path, **options: Any) -> None:
        try:
            written = write_backup(file)
        except (BackupError, OSError) as error:
            raise CommandError(f"{describe(error).rstrip('.')}. No backup was written.") from None
        self.stdout.write(f"Wrote {written.rows:,} rows and {written.files:,} files to {file}.")
        if warning := secrets_warning(written.unreadable):
            self.stderr.write(f"{warning} The backup holds them, but not their key: keep that key.")
        if written.missing:
            raise CommandError(
                f"It lacks {len(written.missing):,} files that were not in storage, such as {written.missing[0]}."
            )
