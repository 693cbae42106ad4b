"""Retell signs the body followed by the time, with the API key."""

import json

from calls.formats import read_json
from calls.formats.node import Node, parse_json
from calls.formats.retell_scrubbing import TRANSCRIPT, without_unscrubbed
from workflows.intake.fetching import Link
from workflows.intake.models import Webhook
from workflows.intake.vendors.base import Contents, Event, Request, check_age, check_match, header_parts, hex_signature

HOSTS = ("*.retellai.com", "dxc03zgurdly9.cloudfront.net", "retellai.s3.us-west-2.amazonaws.com")
RECORDINGS = ("recording_multi_channel_url", "recording_url")


def verify(request: Request, webhook: Webhook) -> None:
    parts = header_parts(request.headers.get("X-Retell-Signature", ""))
    stamp = parts.get("v", "")
    check_match(parts.get("d", ""), hex_signature(webhook.secret, request.body + stamp.encode()))
    check_age(stamp, 5 * 60)


def identify(payload: str) -> Event:
    document = Node(parse_json(payload))
    name = document["event"].text()
    external_id, call = document["call.call_id"].label(), document["call"].value
    kept = without_unscrubbed(call)
    kept_payload = "" if kept == call else json.dumps({**document.value, "call": kept})
    return Event(name, external_id, name in ("call_ended", "call_analyzed"), kept_payload)


def read(payload: str, webhook: Webhook) -> Contents:
    document = Node(parse_json(payload))
    call = document["call"]
    scrubbed = [Link(url) for key in RECORDINGS if (url := call[f"scrubbed_{key}"].text())]
    return Contents(
        transcript=read_json(document.value),
        links=scrubbed or [Link(url) for key in RECORDINGS if (url := call[key].text())],
        is_scrubbed=bool(call[TRANSCRIPT]),
        links_are_scrubbed=bool(scrubbed),
        outranked_by="call_analyzed" if document["event"].text() == "call_ended" else "",
    )
