"""Any app's tables, as some set of migrations left them, in a form that is the same for both databases."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import AutoField, Field, JSONField, Model
from django.utils.duration import duration_iso_string

from core.accounts.encryption import EncryptedField, as_stored
from voicelens.ops.backup.archive import BackupError

Migration = tuple[str, str]
Table = type[Model]

# Signed-in browsers and running processes do not move, and the sweep queues again whatever the rows say is due.
PASSING = {
    "sessions.session",
    "django_q.ormq",
    "django_q.task",
    "ops.heartbeat",
    "ops.possiblestray",
    "ops.possibleorphan",
}
ROWS_A_QUERY = 200
# A JSON escape for NUL, unless its backslash is itself escaped.
NUL = re.compile(r"(?<!\\)((?:\\\\)*)\\u0000")


def tables_after(migrations: Iterable[Migration]) -> dict[str, Table]:
    """By label. They are built from the migrations, so today's models have no say in an old backup's shape."""
    loader, migrations = MigrationLoader(None), list(migrations)
    if unknown := [".".join(migration) for migration in migrations if migration not in loader.graph.nodes]:
        raise BackupError(f"This release does not know the migration {unknown[0]}. Upgrade VoiceLens first.")
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True) if migrations else []
    found = {model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy}
    return {label: model for label, model in found.items() if label not in PASSING}


def columns(table: Table) -> list[str]:
    return [field.attname for field in table._meta.local_concrete_fields if not field.generated]


def read_rows(table: Table, names: list[str]) -> Iterator[tuple[Any, ...]]:
    fields = {field.attname: field for field in table._meta.local_concrete_fields}
    rows = rest = table._base_manager.order_by("pk").values_list("pk", *(as_stored(fields[name]) for name in names))
    while batch := list(rest[:ROWS_A_QUERY]):
        yield from (row[1:] for row in batch)
        rest = rows.filter(pk__gt=batch[-1][0])


def encode(row: tuple[Any, ...]) -> str:
    return json.dumps(row, default=_as_text, separators=(",", ":"))


def _as_text(value: Any) -> str:
    """What the field's `to_python` reads back. Django's own encoder would drop microseconds."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    return value.isoformat() if isinstance(value, date | time) else str(value)


def insert_rows(table: Table, names: list[str], encoded: str) -> None:
    """In plain SQL, so that no default, `auto_now` or signal touches a value."""
    if connection.vendor == "postgresql":
        encoded = NUL.sub(r"\1\\ufffd", encoded)  # SQLite's text can hold one, and PostgreSQL's cannot
    by_name = {field.attname: field for field in table._meta.local_concrete_fields}
    fields, quote = [by_name[name] for name in names], connection.ops.quote_name
    places = ", ".join(quote(str(field.column)) for field in fields)
    sql = f"INSERT INTO {quote(table._meta.db_table)} ({places}) VALUES ({', '.join(['%s'] * len(fields))})"
    with connection.cursor() as cursor:
        cursor.executemany(sql, [list(map(_prepared, fields, row)) for row in json.loads(encoded)])


def _prepared(field: Field, value: Any) -> Any:
    if isinstance(field, EncryptedField):
        return value
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)  # JSON's null, not SQL's
    return field.get_db_prep_save(None if value is None else field.to_python(value), connection)


def clear(table: Table) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(table._meta.db_table)}")


def last_id(table: Table) -> int | None:
    """The last one given out, though its row be erased: the audit log and old links must not find another there."""
    if not isinstance(table._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", _key_column(table))
        given = cursor.fetchone()[0] or 0
    # A row that was saved with an id of its own leaves PostgreSQL's counter behind.
    return max(given, table._base_manager.order_by("pk").values_list("pk", flat=True).last() or 0)


def set_last_id(table: Table, last: int) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table._meta.db_table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table._meta.db_table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_key_column(table), last])


def _key_column(table: Table) -> list[str]:
    return [connection.ops.quote_name(table._meta.db_table), str(table._meta.pk.column)]
