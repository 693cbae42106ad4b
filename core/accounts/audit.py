"""The record of who did what."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.db.models import Field, Model

from core.accounts.encryption import EncryptedField
from core.accounts.models import AuditEntry

Settings = dict[str, Any]

LONGEST_VALUE = 200
UNRECORDED = ("id", "last_login", "date_joined", "is_staff")
SECRET_NAMES = ("password", "secret", "key", "token")


class _Hidden(str):
    """A value that is compared, and never written down."""


def audit(caller: object, action: str, target: Model | None = None, **detail: Any) -> None:
    """`detail` takes ids, codes and counts, never a call's words: erasing a call does not reach this log."""
    AuditEntry.objects.create(
        actor=str(caller)[:200],
        action=action,
        target=f"{target._meta.model_name} {target.pk}" if target else "",
        detail=detail,
    )


@contextmanager
def audited(caller: object, action: str, row: Model) -> Iterator[None]:
    """Records what the block changes in `row`: a user, a channel or another setting, never a call."""
    with transaction.atomic():
        before = stored_settings(row)
        yield
        audit_change(caller, action, row, before)


def audit_change(caller: object, action: str, row: Model, before: Settings) -> None:
    """`before` is from `stored_settings`, and empty for a new row. A save that changed nothing is not recorded."""
    if changes := _changes(before, stored_settings(row)):
        audit(caller, action, row, name=str(row), changes=changes)


def audit_deletion(caller: object, action: str, row: Model) -> None:
    """Call it before the row is deleted."""
    audit(caller, action, row, name=str(row), changes=_changes(stored_settings(row), {}))


def stored_settings(row: Model) -> Settings:
    """The editable fields as the database has them now, with those of the row's one-to-one parts."""
    stored = type(row)._base_manager.filter(pk=row.pk).first() if row.pk else None
    if stored is None:
        return {}
    found = _fields(stored)
    for relation in stored._meta.related_objects:
        if relation.one_to_one and (part := getattr(stored, str(relation.get_accessor_name()), None)):
            own = _fields(part, without=relation.field.name)
            found |= {f"{relation.name} {name}": value for name, value in own.items()}
    return found


def describe(detail: dict[str, Any]) -> list[str]:
    """An entry's details as lines to read."""
    changes = detail.get("changes", {})
    lines = [f"{name}: {_shown(value)}" for name, value in detail.items() if name not in ("changes", *changes)]
    for name, change in changes.items():
        lines.append(f"{name.replace('_', ' ')}: {_shown_change(change)}")
    return lines


def _fields(row: Model, without: str = "") -> Settings:
    fields = (*row._meta.concrete_fields, *row._meta.many_to_many)
    left_out = (*UNRECORDED, without)
    return {each.name: _value(row, each) for each in fields if each.editable and each.name not in left_out}


def _value(row: Model, field: Field) -> Any:
    value = getattr(row, field.name)
    if field.name == "password" and value.startswith(UNUSABLE_PASSWORD_PREFIX):
        return ""
    if field.many_to_many:
        return sorted(map(str, value.all()))
    if isinstance(field, EncryptedField) or field.name.endswith(SECRET_NAMES):
        return _Hidden(value)
    return value if isinstance(value, bool | int | float | list | None) else str(value)


def _changes(before: Settings, after: Settings) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for name in {**before, **after}:
        old, new = before.get(name), after.get(name)
        if old == new or (_is_blank(old) and _is_blank(new)):
            continue
        if isinstance(old, _Hidden) or isinstance(new, _Hidden):
            changes[name] = "changed" if old and new else "set" if new else "removed"
        else:
            sides = {"from": (before, old), "to": (after, new)}
            changes[name] = {side: _recorded(value) for side, (state, value) in sides.items() if state}
    return changes


def _is_blank(value: Any) -> bool:
    return value is False or value in (None, "", [])


def _recorded(value: Any) -> Any:
    """Of a web address only the host is kept, since the rest can hold a token."""
    if not isinstance(value, str):
        return value
    if value.lower().startswith(("http://", "https://")):
        address = urlsplit(value.replace("[", "").replace("]", ""))
        return f"{address.scheme}://{address.netloc.rpartition('@')[2]}/…"
    return value[:LONGEST_VALUE]


def _shown_change(change: Any) -> str:
    if not isinstance(change, dict):
        return str(change)
    if "to" not in change:
        return f"was {_shown(change['from'])}"
    return " → ".join(_shown(change[side]) for side in ("from", "to") if side in change)


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return "none" if value in (None, "") else str(value)
