import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from core.accounts.encryption import secrets_warning, unreadable_secrets
from voicelens.ops.backup.archive import BackupError
from voicelens.ops.backup.restoring import restore_backup
from voicelens.ops.outages import describe


class Command(BaseCommand):
    help = "Read a backup into an empty install, whichever database and storage either of them has."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, file: Path, **options: Any) -> None:
        try:
            secret_key = restore_backup(file)
        except (BackupError, OSError) as error:
            raise CommandError(f"{describe(error).rstrip('.')}. Nothing was restored.") from None
        self.stdout.write(f"Restored {file}. Start it with `voicelens serve`.")
        if warning := secrets_warning(unreadable_secrets()):
            self.stderr.write(warning)
        if os.environ.get("VOICELENS_SECRET_KEY", "") not in ("", secret_key):
            key_file = settings.DATA_DIR / "secret-key"
            self.stdout.write(f"VOICELENS_SECRET_KEY stays in use. The backup's own key is in {key_file}.")
