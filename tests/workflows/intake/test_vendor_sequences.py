"""All that each platform sends for one call, over HTTP, to a channel that masks card numbers.

Retell's and Twilio's own SDKs sign. ElevenLabs' can only check a signature, so it checks ours; Vapi's does neither.
"""

import json
from base64 import b64encode
from pathlib import Path

import httpx
import numpy as np
import pytest
from django.conf import settings as django_settings

from calls import edits
from calls.audio.decode import RATE, decode
from calls.errors import UnreadableError
from calls.files import local_path
from calls.models import Call, Channel
from tests.stored import run_queue
from tests.voices import in_turn, save, seconds, stereo
from tests.workflows.intake.test_webhooks import SECRET, elevenlabs_headers, vapi_hmac_headers
from tests.workflows.privacy.looking import whole_database
from workflows.intake.models import Delivery, Webhook
from workflows.intake.vendors import twilio
from workflows.privacy.models import Policy

pytestmark = pytest.mark.model

CARD = "four five three nine, one four eight eight, zero three four three, six four six seven."
SCRIPT = [("agent", "Could I have your card number, please?"), ("customer", CARD), ("agent", "Thank you.")]
BEGAN = 1_743_411_600


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    """The recording in two formats, and each turn's role, text, start and end."""
    sides, folder = in_turn(*SCRIPT), tmp_path_factory.mktemp("spoken")
    spans = sorted((start, start + seconds(audio)) for side in sides for start, audio in side)
    audio = stereo(*sides)[:, ::-1].copy()  # the caller first
    return {
        "wav": save(folder / "call.wav", audio).read_bytes(),
        "mp3": save(folder / "call.mp3", audio.sum(axis=1)).read_bytes(),
        "turns": [(*said, *span) for said, span in zip(SCRIPT, spans, strict=True)],
    }


@pytest.fixture
def platform(live_server, transactional_db, server, settings, tmp_path):
    """Makes a webhook, and gives what posts to it. Each event is worked on before the next comes."""
    settings.SITE_URL, settings.MEDIA_ROOT = live_server.url, tmp_path
    channel = Policy.objects.create(channel=Channel.objects.create(name="Payments")).channel

    def connect(vendor, sign, **fields):
        own_server = {"allowed_hosts": "127.0.0.1", "allow_private": True, "api_address": server.url}
        address = Webhook.objects.create(channel=channel, vendor=vendor, secret=SECRET, **own_server, **fields).address

        def send(event):
            sent = {"data": event} if vendor == "twilio" else {"content": json.dumps(event, ensure_ascii=False)}
            for secret, status in (("another secret", 401), (SECRET, 200)):
                headers = sign(address, *sent.values(), secret)
                assert client.post(address, **sent, headers=headers).status_code == status
            run_queue()
            assert_no_card_in_the_database()

        return send

    with httpx.Client(trust_env=False, verify=False) as client:  # plain HTTP, so no certificates need loading
        yield connect


def assert_no_card_in_the_database():
    stored = whole_database()
    assert not [piece for piece in ("one four eight eight", "1488 0343", "14880343") if piece in stored]


def assert_one_masked_call(spoken, external_id):
    call = Call.objects.get()
    turns = edits.current(call).turns
    assert (call.status, call.external_id, call.started_at.timestamp()) == ("done", external_id, BEGAN)
    assert [turn.text.strip(".") for turn in turns if turn.role == "customer"] == ["[CARD_A]"]
    assert turns[0].start == pytest.approx(spoken["turns"][0][2], abs=0.4)
    assert set(Delivery.objects.values_list("state", "payload")) <= {("done", ""), ("ignored", "")}
    kept = {path for path in Path(django_settings.MEDIA_ROOT).rglob("*") if path.is_file()}
    assert kept == {Path(call.recording.path), Path(call.playback.path)}
    for file in (call.recording, call.playback):
        with local_path(file) as path:
            loudness = np.abs(np.array(decode(path).channels)).max(axis=0)
        question, card = (loudness[int(start * RATE) : int(end * RATE)].max() for *_, start, end in spoken["turns"][:2])
        assert (question > 3000, card < 300) == (True, True)


def test_retell(platform, server, spoken):
    from retell.lib.webhook_auth import symmetric

    def words(text, start, end):
        edges = np.linspace(start, end, len(text.split()) + 1)
        return [{"word": word, "start": edges[at], "end": edges[at + 1]} for at, word in enumerate(text.split())]

    send = platform("retell", lambda _, body, key: {"X-Retell-Signature": symmetric["sign"](body, key)})
    server.routes = {"/both.wav?Signature=s": (200, {}, spoken["wav"])}
    turns = [
        {"role": "agent" if role == "agent" else "user", "content": text, "words": words(text, start, end)}
        for role, text, start, end in spoken["turns"]
    ]
    started = {"call_id": "call_1", "agent_name": "Zoë", "call_status": "ongoing", "start_timestamp": BEGAN * 1000}
    ended = started | {"call_status": "ended", "disconnection_reason": "user_hangup", "transcript_object": turns}
    ended |= {"recording_url": f"{server.url}/mixed.wav"}
    ended |= {"recording_multi_channel_url": f"{server.url}/both.wav?Signature=s"}
    send({"event": "call_started", "call": started})
    send({"event": "transcript_updated", "call": started | {"transcript_object": turns[:2]}})
    assert not Call.objects.exists()
    send({"event": "call_ended", "call": ended})
    send({"event": "call_analyzed", "call": ended | {"call_analysis": {"call_successful": True, "call_summary": CARD}}})
    send({"event": "call_ended", "call": ended})  # tried again
    assert_one_masked_call(spoken, "call_1")
    assert (Call.objects.get().metadata["call_successful"], len(server.seen)) == (True, 1)


def test_vapi(platform, server, spoken):
    send = platform("vapi", lambda _, body, key: vapi_hmac_headers(body.encode(), key), api_key="private")
    server.routes = {
        "/expired.wav": (403, {}, b""),
        "/call/v-1/stereo-recording": (302, {"Location": "/fresh.wav"}, b""),
        "/fresh.wav": (200, {}, spoken["wav"]),
    }
    messages = [
        {"role": "bot" if role == "agent" else "user", "message": text, "secondsFromStart": start}
        | {"time": (BEGAN + start) * 1000, "endTime": (BEGAN + end) * 1000}
        for role, text, start, end in spoken["turns"]
    ]
    artifact = {"messages": messages, "transcript": f"User: {CARD}", "presignedStereoUrl": f"{server.url}/expired.wav"}
    report = {"type": "end-of-call-report", "startedAt": "2025-03-31T09:00:00.000Z", "artifact": artifact}
    for message in (
        {"type": "status-update", "status": "in-progress"},
        {"type": "speech-update", "status": "started", "role": "user"},
        {"type": "transcript", "role": "user", "transcriptType": "final", "transcript": CARD},
        {"type": "conversation-update", "messages": messages},
        {"type": "status-update", "status": "ended", "endedReason": "customer-ended-call", "artifact": artifact},
        *[report | {"endedReason": "customer-ended-call"}] * 2,
    ):
        send({"message": message | {"call": {"id": "v-1", "status": "queued"}}})
    assert_one_masked_call(spoken, "v-1")
    assert [seen.headers["Authorization"] for seen in server.seen] == [None, "Bearer private", None]


@pytest.mark.parametrize("audio", ["first", "last", "by the API"])
def test_elevenlabs(platform, server, spoken, audio, monkeypatch):
    from elevenlabs.webhooks_custom import WebhooksClient

    def sign(_, body, key):
        headers = elevenlabs_headers(body.encode(), key)
        WebhooksClient(client_wrapper=None).construct_event(body, headers["ElevenLabs-Signature"], key)
        return headers

    monkeypatch.setenv("VOICELENS_SPEECH_MODEL", "openai/whisper-base")
    send = platform("elevenlabs", sign, api_key="key" if audio == "by the API" else "")
    server.routes = {"/v1/convai/conversations/conv_1/audio": (200, {}, spoken["mp3"])}
    turns = [
        {"role": "agent" if role == "agent" else "user", "message": text, "time_in_call_secs": int(start)}
        for role, text, start, _ in spoken["turns"]
    ]
    words = {"status": "done", "transcript": turns, "metadata": {"start_time_unix_secs": BEGAN}}
    events = [
        ("post_call_transcription", words),
        ("post_call_audio", {"full_audio": b64encode(spoken["mp3"]).decode()}),
    ]
    for kind, data in {"first": events[::-1], "last": events, "by the API": events[:1]}[audio]:
        send({"type": kind, "event_timestamp": BEGAN + 60, "data": {"conversation_id": "conv_1", **data}})
    assert_one_masked_call(spoken, "conv_1")
    assert [seen.headers["xi-api-key"] for seen in server.seen] == ["key"] * (audio == "by the API")


def twilio_headers(address, form, token):
    from twilio.request_validator import RequestValidator

    return {"X-Twilio-Signature": RequestValidator(token).compute_signature(address, form)}


def test_twilio(platform, server, spoken, monkeypatch):
    monkeypatch.setenv("VOICELENS_SPEECH_MODEL", "openai/whisper-base")
    send, path = platform("twilio", twilio_headers), "/2010-04-01/Accounts/AC1/Recordings/RE1"
    server.routes = {f"{path}.wav?RequestedChannels=2": (307, {"Location": "/media"}, b"")}
    server.routes["/media"] = (200, {}, spoken["wav"])
    form = {"AccountSid": "AC1", "CallSid": "CA1", "RecordingSid": "RE1", "RecordingUrl": server.url + path}
    form |= {"RecordingChannels": "2", "RecordingStartTime": "Mon, 31 Mar 2025 09:00:00 +0000", "ErrorCode": "0"}
    for status in ("in-progress", "completed", "completed"):
        send(form | {"RecordingStatus": status})
    send(form | {"RecordingSid": "RE2", "RecordingStatus": "absent"})
    assert_one_masked_call(spoken, "RE1")
    login = "Basic " + b64encode(f"AC1:{SECRET}".encode()).decode()
    assert [seen.headers["Authorization"] for seen in server.seen] == [login, None]


def test_twilios_external_storage_is_explained_and_gives_no_link_to_fetch():
    with pytest.raises(UnreadableError, match="external storage"):
        twilio.read("RecordingUrl=https://example-bucket.s3.amazonaws.com/AC1/RE1", Webhook(secret=SECRET))
