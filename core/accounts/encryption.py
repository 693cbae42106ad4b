"""Secrets that VoiceLens must read back, such as a vendor's API key, encrypted with the install's secret key."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.apps import apps
from django.conf import settings
from django.db import migrations, models
from django.db.models.functions import Cast
from django.utils.crypto import salted_hmac

PREFIX = "fernet:"
UNREADABLE = "The secret was encrypted with another secret key, so it cannot be read. Enter it again."


class UnreadableSecret(str):
    """Stands for a secret that none of our keys opens. It reads as empty, and saving it keeps what was stored."""

    stored: str


def _cipher(key: str | bytes) -> Fernet:
    # The salt is part of the stored format.
    derived = salted_hmac("voicelens stored secrets", "", secret=key, algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(derived))


def encrypt(secret: str) -> str:
    if isinstance(secret, UnreadableSecret):
        return secret.stored
    return secret and PREFIX + _cipher(settings.SECRET_KEY).encrypt(secret.encode()).decode()


def decrypt(stored: str, keys: Iterable[str | bytes] = ()) -> str:
    """With `keys`, or else with the secret key and the old ones."""
    if not stored.startswith(PREFIX):
        return stored
    for key in keys or (settings.SECRET_KEY, *settings.OLD_SECRET_KEYS):
        try:
            return _cipher(key).decrypt(stored.removeprefix(PREFIX).encode()).decode()
        except InvalidToken:
            continue
    unreadable = UnreadableSecret()
    unreadable.stored = stored
    return unreadable


class EncryptedField(models.CharField):
    """`max_length` limits the secret itself. A query can only tell whether it is empty."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> str | None:
        return None if value is None else decrypt(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else encrypt(super().get_prep_value(value))


def as_stored(field: models.Field) -> Any:
    """For `values_list`: the column as the database holds it."""
    return Cast(field.attname, models.TextField()) if isinstance(field, EncryptedField) else field.attname


@dataclass(frozen=True)
class StoredSecret:
    model: type[models.Model]
    field: EncryptedField
    pk: int
    stored: str

    def __str__(self) -> str:
        return f"{self.model._meta.verbose_name} {self.pk} ({self.field.verbose_name})"

    def replace(self, value: Any) -> None:
        """Unless someone has entered a new one meanwhile."""
        rows = self.model._base_manager.alias(stored=as_stored(self.field))
        rows.filter(pk=self.pk, stored=self.stored).update(**{self.field.name: value})


def stored_secrets(tables: Iterable[type[models.Model]]) -> Iterator[StoredSecret]:
    for model in tables:
        for field in model._meta.local_fields:
            if isinstance(field, EncryptedField):
                rows = list(model._base_manager.values_list("pk", as_stored(field)))
                yield from (StoredSecret(model, field, pk, stored) for pk, stored in rows if stored)


def unreadable_secrets(tables: Iterable[type[models.Model]] | None = None) -> list[StoredSecret]:
    found = stored_secrets(apps.get_models() if tables is None else tables)
    return [secret for secret in found if isinstance(decrypt(secret.stored), UnreadableSecret)]


def secrets_warning(unreadable: Iterable[object]) -> str:
    """What to tell an operator of these secrets. Empty if there are none."""
    names = ", ".join(map(str, unreadable))
    return names and (
        f"These secrets were encrypted with another secret key and cannot be read: {names}. Enter them again, or "
        "set VOICELENS_OLD_SECRET_KEYS to that key and restart the server."
    )


def reencrypt() -> None:
    """Moves every secret that only an old key opens to the current key."""
    for secret in stored_secrets(apps.get_models()):
        if not decrypt(secret.stored, [settings.SECRET_KEY]) and (plain := decrypt(secret.stored)):
            secret.replace(plain)


def encrypt_stored(*labels: str) -> migrations.RunPython:
    """For a migration, after the fields of these models have become encrypted ones."""

    def forwards(registry: Any, schema_editor: Any) -> None:
        for secret in stored_secrets(map(registry.get_model, labels)):
            secret.replace(decrypt(secret.stored))

    def backwards(registry: Any, schema_editor: Any) -> None:
        for secret in stored_secrets(map(registry.get_model, labels)):
            secret.replace(models.Value(decrypt(secret.stored) or secret.stored, models.TextField()))
        schema_editor.connection.check_constraints()  # PostgreSQL alters no table that has checks pending

    return migrations.RunPython(forwards, backwards)
