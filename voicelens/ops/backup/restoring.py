"""Reading a backup into an empty install: migrate to where it was made, load it, then migrate on."""

import gzip
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import DataError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from core.accounts.encryption import reencrypt
from voicelens.install import install_lock, prepare_database
from voicelens.ops.backup import archive, tables
from voicelens.ops.backup.archive import BackupError
from voicelens.ops.backup.tables import Migration, Table
from voicelens.settings.environment import env

MADE_BY_MIGRATE = {"contenttypes.contenttype", "auth.permission"}


def restore_backup(path: Path) -> str:
    """Returns the backup's secret key, which is now the data folder's too."""
    manifest = archive.verified_manifest(path)
    migrations = {(app, name) for app, name in manifest["migrations"]}
    found = tables.tables_after(migrations)
    default_storage.check()  # type: ignore[attr-defined]
    with install_lock():
        _check_empty(migrations)
        _migrate_to(migrations)
        secret_key = _load(path, manifest["tables"], found)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    _adopt(secret_key)
    prepare_database()
    reencrypt()
    return secret_key


def _adopt(secret_key: str) -> None:
    """Go on with the keys that the next start will have, since migrations encrypt with them."""
    settings.SECRET_KEY = env.str("VOICELENS_SECRET_KEY", "") or secret_key
    settings.OLD_SECRET_KEYS = [*settings.OLD_SECRET_KEYS, secret_key]


def _check_empty(migrations: set[Migration]) -> None:
    """Tables with no rows will do, so a restore that was interrupted can be run again."""
    applied = set(MigrationRecorder(connection).applied_migrations())
    present = tables.tables_after(applied)
    in_use = any(table._base_manager.exists() for label, table in present.items() if label not in MADE_BY_MIGRATE)
    if in_use or not applied <= migrations:
        raise BackupError(
            "This install is not empty. Restore into a new data folder (VOICELENS_DATA) or a new database "
            "(DATABASE_URL), before the first `voicelens serve` there."
        )


def _migrate_to(migrations: set[Migration]) -> None:
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate(None, [step for step in plan if (step[0].app_label, step[0].name) in migrations])


@transaction.atomic
def _load(path: Path, described: dict[str, Any], found: dict[str, Table]) -> str:
    """Foreign keys are checked at the commit, so the tables may come in any order."""
    for table in found.values():
        tables.clear(table)
    for name, stream, size in archive.members(path):
        if name == archive.SECRET_KEY:
            secret_key = stream.read().decode()
        elif name.startswith(archive.ROWS):
            label = name.split("/")[1]
            try:
                tables.insert_rows(found[label], described[label]["columns"], gzip.decompress(stream.read()).decode())
            except DataError as error:
                raise BackupError(f"This database cannot hold a row of {label}: {error}") from None
        elif name.startswith(archive.FILES):
            _store(name.removeprefix(archive.FILES), stream, size)
    for label, table in found.items():
        if last := described[label]["last_id"]:
            tables.set_last_id(table, last)
    key_file = settings.DATA_DIR / "secret-key"
    key_file.touch(mode=0o600)
    key_file.write_text(secret_key)
    return secret_key


def _store(name: str, stream: IO[bytes], size: int) -> None:
    # Stored names are random, so a file of this name is this file, or the start of it that an interruption left.
    if default_storage.exists(name):
        if default_storage.size(name) == size:
            return
        default_storage.delete(name)
    default_storage.save(name, File(stream, name))
