"""Making a backup of a running install."""

import gzip
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import FileField
from django.utils import timezone

from core.accounts.encryption import decrypt, stored_secrets
from voicelens.ops.backup import archive, tables
from voicelens.ops.backup.archive import BackupError, Writer
from voicelens.ops.backup.tables import Table

MEMBER_BYTES = 2 * 1024 * 1024


@dataclass
class Written:
    rows: int = 0
    files: int = 0
    missing: list[str] = field(default_factory=list)  # files that a row names and the storage does not have
    unreadable: list[str] = field(default_factory=list)  # secrets that the backup's key does not open


def write_backup(path: Path) -> Written:
    if path.exists():
        raise BackupError(f"{path} exists already. Name a new file.")
    if not path.parent.is_dir():
        raise BackupError(f"There is no folder {path.parent}.")
    # Made with mode 600, and given its name only once it is whole.
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as target:
            written = _write(Writer(target))
            target.flush()
            os.fsync(handle)
        Path(partial).rename(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    return written


def _write(writer: Writer) -> Written:
    written = Written()
    with tempfile.TemporaryFile("w+") as named_files:
        with _snapshot():
            found = _write_manifest(writer)
            writer.add(archive.SECRET_KEY, str(settings.SECRET_KEY).encode())
            for secret in stored_secrets(found.values()):
                if not decrypt(secret.stored, [settings.SECRET_KEY]):
                    written.unreadable.append(str(secret))
            for label, table in found.items():
                written.rows += _write_rows(writer, label, table)
                _list_files(named_files, label, table)
        # Copied after the snapshot has ended, since the database keeps every old row for as long as one lasts.
        named_files.seek(0)
        for label, column, pk, name in map(json.loads, named_files):
            # Masking or a retry may have replaced the file meanwhile, and erasing may have removed it.
            now = found[label]._base_manager.filter(pk=pk).values_list(column, flat=True)
            if _copy(writer, name, name) or any(_copy(writer, other, name) for other in now if other):
                written.files += 1
            elif any(now):
                written.missing.append(name)
    writer.finish()
    return written


@contextmanager
def _snapshot() -> Iterator[None]:
    """One unchanging view that holds no writer up. On SQLite, `atomic` would take the write lock."""
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write_manifest(writer: Writer) -> dict[str, Table]:
    migrations = sorted(MigrationRecorder(connection).applied_migrations())
    if not migrations:
        raise BackupError("There is no install here to back up. Check VOICELENS_DATA and DATABASE_URL.")
    found = tables.tables_after(migrations)
    manifest = {
        "format": archive.FORMAT,
        "release": version("voicelens"),
        "made_at": timezone.now().isoformat(),
        "migrations": migrations,
        "tables": {
            label: {"columns": tables.columns(table), "last_id": tables.last_id(table)}
            for label, table in found.items()
        },
    }
    writer.add(archive.MANIFEST, json.dumps(manifest).encode())
    return found


def _write_rows(writer: Writer, label: str, table: Table) -> int:
    count = 0
    for batch in _batches(map(tables.encode, tables.read_rows(table, tables.columns(table)))):
        writer.add(f"{archive.ROWS}{label}/{count}.gz", gzip.compress(f"[{','.join(batch)}]".encode(), 3))
        count += len(batch)
    return count


def _batches(rows: Iterator[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(row)
        if size >= MEMBER_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _list_files(listing: IO[str], label: str, table: Table) -> None:
    for column in (one.attname for one in table._meta.local_concrete_fields if isinstance(one, FileField)):
        rows = tables.read_rows(table, [table._meta.pk.attname, column])
        listing.writelines(f"{tables.encode((label, column, pk, name))}\n" for pk, name in rows if name)


def _copy(writer: Writer, source: str, name: str) -> bool:
    try:
        file = default_storage.open(source)
    except FileNotFoundError:
        return False
    with file:
        writer.add_stream(f"{archive.FILES}{name}", file, _size(file))
    return True


def _size(file: IO[bytes]) -> int:
    """From the open file, which outlives an erasure of its name."""
    file.seek(0, os.SEEK_END)
    size = file.tell()
    file.seek(0)
    return size
