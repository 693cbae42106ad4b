"""Vapi sends the credential that the user attached: a bearer token, a secret, or an HMAC with Vapi's defaults."""

from urllib.parse import quote

from calls.formats import read_json
from calls.formats.node import Node, parse_json
from calls.formats.readers.vapi import REPORT
from workflows.intake.fetching import Link
from workflows.intake.models import Webhook
from workflows.intake.vendors.base import Contents, Event, Request, check_age, check_match, hex_signature

HOSTS = ("*.vapi.ai", "*.r2.cloudflarestorage.com")
API = "https://api.vapi.ai"
STEREO = ("presignedStereoUrl", "recording.stereoUrl", "stereoRecordingUrl")
MONO = ("presignedMonoUrl", "recording.mono.combinedUrl", "recordingUrl")


def verify(request: Request, webhook: Webhook) -> None:
    headers = request.headers
    if signature := headers.get("X-Signature", "").removeprefix("sha256="):
        stamp = headers.get("X-Timestamp", "")
        check_match(signature, hex_signature(webhook.secret, (f"{stamp}.".encode() if stamp else b"") + request.body))
        if stamp:
            check_age(stamp, 30 * 60)
    else:
        given = headers.get("X-Vapi-Secret") or headers.get("Authorization", "")
        check_match(given.removeprefix("Bearer "), webhook.secret)


def identify(payload: str) -> Event:
    message = Node(parse_json(payload))["message"]
    return Event(message["type"].text(), message["call.id"].label(), message["type"].text() == REPORT)


def read(payload: str, webhook: Webhook) -> Contents:
    document = Node(parse_json(payload))
    report = document["message"]
    stereo, mono = (
        [Link(url) for key in keys if (url := (report["artifact"][key] or report[key]).text())]
        for keys in (STEREO, MONO)
    )
    if webhook.api_key and (stereo or mono):  # links expire, while the API gives a fresh one
        call = f"{(webhook.api_address or API).rstrip('/')}/call/{quote(report['call.id'].label(), safe='')}"
        stereo.insert(1, Link(f"{call}/stereo-recording", {"Authorization": f"Bearer {webhook.api_key}"}))
    return Contents(transcript=read_json(document.value), links=[*stereo, *mono])
