"""Twilio's recording status callback: a form that names a recording, signed together with the address."""

import hmac
import re
from base64 import b64encode
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import parse_qsl, urlsplit

from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.draft import filled
from calls.formats.node import storable
from workflows.intake.fetching import Link
from workflows.intake.models import Webhook
from workflows.intake.vendors.base import Contents, Event, NotAuthenticError, Request, check_match

HOSTS = ("*.twilio.com", "*.twiliocdn.com", "s3-external-1.amazonaws.com")
LONGEST_FORM = 100_000
IN_A_BUCKET = re.compile(r"https?://[^/]+\.amazonaws\.com/(?!com\.twilio\.)", re.IGNORECASE)
EXTERNAL_STORAGE = (
    "This recording is in a bucket of your own (Twilio's external storage), which VoiceLens cannot fetch from. "
    "Copy the bucket to a folder, and use `voicelens import`."
)


def verify(request: Request, webhook: Webhook) -> None:
    if len(request.body) > LONGEST_FORM:
        raise NotAuthenticError("It was too long for a Twilio callback.")
    fields = sorted(set(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True)))
    signed = "".join(name + value for name, value in fields)
    urls = [spelling for url in request.urls for spelling in _with_and_without_port(url)]
    digests = (hmac.digest(webhook.secret.encode(), (url + signed).encode(), "sha1") for url in urls)
    check_match(request.headers.get("X-Twilio-Signature", ""), *(b64encode(digest).decode() for digest in digests))


def _with_and_without_port(url: str) -> list[str]:
    """Twilio signs either, depending on the product."""
    parts = urlsplit(url)
    host = parts.netloc.removesuffix(f":{parts.port}")
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return [url.replace(parts.netloc, netloc, 1) for netloc in (host, f"{host}:{port}")]


def identify(payload: str) -> Event:
    form = _form(payload)
    status = form.get("RecordingStatus", "")
    return Event(f"recording {status}" if status else "", form.get("RecordingSid", ""), status == "completed")


def read(payload: str, webhook: Webhook) -> Contents:
    form = _form(payload)
    if not (url := form.get("RecordingUrl", "").removesuffix(".wav").removesuffix(".mp3")):
        raise UnreadableError("The callback has no RecordingUrl.")
    if IN_A_BUCKET.match(url):  # where the auth token is of no use, and must not go
        raise UnreadableError(EXTERNAL_STORAGE)
    login = b64encode(f"{form.get('AccountSid', '')}:{webhook.secret}".encode()).decode()
    return Contents(
        links=[Link(f"{url}.wav?RequestedChannels={count}", {"Authorization": f"Basic {login}"}) for count in (2, 1)],
        details=Details(
            started_at=_moment(form.get("RecordingStartTime", "")), metadata=filled(call_sid=form.get("CallSid"))
        ),
    )


def _form(payload: str) -> dict[str, str]:
    return {name: storable(value) for name, value in parse_qsl(payload)}


def _moment(text: str) -> datetime | None:
    for parse in (parsedate_to_datetime, datetime.fromisoformat):
        with suppress(ValueError):
            moment = parse(text)
            return moment.replace(tzinfo=moment.tzinfo or UTC)
    return None
