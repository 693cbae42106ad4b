"""ElevenLabs signs the time, a dot and the body. The transcript and the audio are separate deliveries."""

from urllib.parse import quote

from calls.formats import read_json
from calls.formats.node import Node, parse_json
from workflows.intake.fetching import Link
from workflows.intake.models import Webhook
from workflows.intake.vendors.base import Contents, Event, Request, check_age, check_match, header_parts, hex_signature

HOSTS = ("*.elevenlabs.io",)
API = "https://api.elevenlabs.io"
TRANSCRIPT, AUDIO, FAILURE = "post_call_transcription", "post_call_audio", "call_initiation_failure"


def verify(request: Request, webhook: Webhook) -> None:
    parts = header_parts(request.headers.get("ElevenLabs-Signature", ""))
    stamp = parts.get("t", "")
    check_match(parts.get("v0", ""), hex_signature(webhook.secret, f"{stamp}.".encode() + request.body))
    check_age(stamp, 30 * 60)


def identify(payload: str) -> Event:
    document = Node(parse_json(payload))
    name = document["type"].text()
    return Event(name, document["data.conversation_id"].label(), name in (TRANSCRIPT, AUDIO, FAILURE))


def read(payload: str, webhook: Webhook) -> Contents:
    document = Node(parse_json(payload))
    name, data = document["type"].text(), document["data"]
    if name == AUDIO:
        return Contents(recording=data["full_audio"].base64() or data["full_audio"].refuse("a recording in base64"))
    links = []
    if name == TRANSCRIPT and webhook.api_key and data["has_audio"].flag() is not False:
        path = f"/v1/convai/conversations/{quote(data['conversation_id'].label(), safe='')}/audio"
        links.append(Link((webhook.api_address or API).rstrip("/") + path, {"xi-api-key": webhook.api_key}))
    return Contents(transcript=read_json(document.value), links=links)
