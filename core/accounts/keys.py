"""Making API keys and recognising them. Only a key's digest is stored."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from core.accounts.administrators import one_change_at_a_time
from core.accounts.audit import audit, audit_change, audited
from core.accounts.models import ApiKey, Privilege

DEFAULT_SCOPES = tuple(privilege for privilege in Privilege if privilege is not Privilege.ADMINISTER)


def _digest(secret: str) -> str:
    # A key is 256 random bits, so a slow password hash would add nothing but latency.
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(key: ApiKey) -> str:
    """Give an unsaved key its secret, which is returned this once."""
    secret = f"vl_{secrets.token_urlsafe(32)}"
    key.prefix, key.digest = secret[:9], _digest(secret)
    return secret


def check_reach(user: User | None, channels: Iterable[Any]) -> None:
    if user and list(channels):
        raise ValidationError("A key that acts as a person has that person's channels. Confine the person instead.")


def create_key(
    name: str, *, scopes: Iterable[str] = DEFAULT_SCOPES, channels: Iterable[Any] = (), user: User | None = None
) -> str:
    channels = list(channels)
    check_reach(user, channels)
    key = ApiKey(name=name, scopes=list(scopes), confined=bool(channels), user=user)
    secret = issue(key)
    key.save()
    key.channels.set(channels)
    return secret


def create_key_once(
    name: str,
    *,
    scopes: Iterable[str],
    channels: Iterable[Any] = (),
    user: User | None = None,
    submission: str = "",
    by: object,
) -> tuple[ApiKey, str]:
    """The key and its secret. A `submission` that has made a key before gets that key, and no secret."""
    submission = submission and _digest(submission)
    with transaction.atomic():
        one_change_at_a_time()
        if submission and (earlier := ApiKey.objects.filter(submission=submission).first()):
            return earlier, ""
        secret = create_key(name, scopes=scopes, channels=channels, user=user)
        key = ApiKey.objects.get(digest=_digest(secret))
        key.submission = submission
        key.save(update_fields=["submission"])
        audit_change(by, "create key", key, {})
    return key, secret


def edit_key(key: ApiKey, *, channels: Iterable[Any], by: object) -> None:
    """Saves the key's name and scopes. One whose channels were all deleted stays confined, to nothing."""
    with audited(by, "edit key", key):
        if (channels := set(channels)) != set(key.channels.all()):
            key.confined = bool(channels)
            key.channels.set(channels)
        key.save(update_fields=["name", "scopes", "confined"])


@transaction.atomic
def revoke_keys(keys: QuerySet[ApiKey], *, by: object) -> int:
    live = list(keys.filter(revoked_at=None))
    for key in live:
        ApiKey.objects.filter(pk=key.pk).update(revoked_at=timezone.now())
        audit(by, "revoke key", key, name=str(key))
    return len(live)


class KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[ApiKey | User, None] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        key = ApiKey.objects.filter(digest=_digest(secret.strip()), revoked_at=None).first()
        if key is None:
            raise AuthenticationFailed("This API key is unknown or revoked.")
        if key.user is None:
            return key, None
        if not key.user.is_active:
            raise AuthenticationFailed("The person that this API key acts as may no longer sign in.")
        vars(key.user)["through_key"] = key  # `may` holds them to its scopes
        return key.user, None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class KeyScheme(OpenApiAuthenticationExtension):
    target_class = KeyAuthentication
    name = "apiKey"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
