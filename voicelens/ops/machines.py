"""Joining an install, and showing that one is still there."""

import logging
import os
import socket
from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.core.files.storage import default_storage
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils.crypto import salted_hmac

from calls.models import Call
from core.accounts.encryption import reencrypt, secrets_warning, unreadable_secrets
from voicelens.ops.models import Heartbeat, KeyDigest

FORGOTTEN_AFTER = timedelta(hours=1)

SHARE_THE_KEY = (
    "Queued work is signed with it. Set VOICELENS_SECRET_KEY to the value that `voicelens serve` has: "
    "its own VOICELENS_SECRET_KEY, or else the file secret-key in its data folder."
)

log = logging.getLogger(__name__)


def _here() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


@transaction.atomic
def beat(processes: Mapping[str, int]) -> None:
    Heartbeat.objects.filter(seen_at__lt=Now() - FORGOTTEN_AFTER).delete()
    for lane, count in processes.items():
        Heartbeat.objects.update_or_create(machine=_here(), lane=lane, defaults={"processes": count, "seen_at": Now()})


def leave() -> None:
    Heartbeat.objects.filter(machine=_here()).delete()


def alive() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(seen_at__gte=Now() - timedelta(seconds=settings.STALLED_AFTER_SECONDS))


def check_key(*, serving: bool) -> None:
    """A machine with another key would throw away every task it took. Only a lone `serve` may bring in a new one."""
    digest = salted_hmac(__name__, "", algorithm="sha256").hexdigest()
    known = KeyDigest.objects.values_list("digest", flat=True).first()
    if known != digest:
        _accept_key(digest, replacing=bool(known), serving=serving)
    if serving:
        reencrypt()
        if warning := secrets_warning(unreadable_secrets()):
            log.warning(warning)


def _accept_key(digest: str, *, replacing: bool, serving: bool) -> None:
    if replacing and (not serving or alive().exists()):
        raise CommandError(f"This machine does not have the install's secret key. {SHARE_THE_KEY}")
    if not (serving or os.environ.get("VOICELENS_SECRET_KEY") or connection.vendor == "sqlite"):
        raise CommandError(f"The install's secret key is missing. {SHARE_THE_KEY}")
    KeyDigest.objects.update_or_create(pk=1, defaults={"digest": digest})


def check_recordings() -> None:
    """A speech worker that cannot see the recordings would fail every one of them."""
    default_storage.check()  # type: ignore[attr-defined]
    latest = Call.objects.exclude(recording="").order_by("-id").values_list("recording", flat=True)[:5]
    if latest and not any(map(default_storage.exists, latest)):
        raise CommandError(
            "This machine cannot see the install's recordings. Give it the same VOICELENS_S3_BUCKET or the same "
            "data folder as `voicelens serve`, or leave the speech lane out with --lanes."
        )
