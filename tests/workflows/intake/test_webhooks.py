import base64
import hmac
import io
import json
import time
from datetime import timedelta
from urllib.parse import urlencode, urlsplit

import pytest
from django.utils import timezone

from calls import limits
from calls.models import Call, Channel
from tests.calls.formats import written
from tests.stored import run_queue, stored_call
from workflows.intake import deliveries, jobs, notify, views
from workflows.intake.models import Delivery, Notice, Subscriber, Webhook

SECRET = "a shared secret"


def digest(data, secret):
    return hmac.new(secret.encode(), data, "sha256").hexdigest()


def retell_headers(body, secret=SECRET, age=0):
    now = int((time.time() - age) * 1000)
    return {"X-Retell-Signature": f"v={now},d={digest(body + str(now).encode(), secret)}"}


def elevenlabs_headers(body, secret=SECRET, age=0):
    now = int(time.time() - age)
    return {"ElevenLabs-Signature": f"t={now},v0={digest(f'{now}.'.encode() + body, secret)}"}


def vapi_hmac_headers(body, secret=SECRET, age=0):
    now = str(int(time.time() - age))
    return {"X-Timestamp": now, "X-Signature": digest(f"{now}.".encode() + body, secret)}


def vapi_secret_headers(body, secret=SECRET):
    return {"X-Vapi-Secret": secret}


def vapi_bearer_headers(body, secret=SECRET):
    return {"X-Vapi-Secret": "", "Authorization": f"Bearer {secret}"}


SIGNERS = {"retell": retell_headers, "vapi": vapi_secret_headers, "elevenlabs": elevenlabs_headers}


@pytest.fixture
def webhook(db, server):
    def make(vendor, **fields):
        own_server = {"allowed_hosts": "127.0.0.1", "allow_private": True, "api_address": server.url}
        channel, _ = Channel.objects.get_or_create(name="Gas line")
        return Webhook.objects.create(channel=channel, vendor=vendor, secret=SECRET, **own_server, **fields)

    return make


@pytest.fixture
def post(client):
    def send(hook, document, sign=None):
        body = json.dumps(document, indent=3).encode()
        headers = (sign or SIGNERS[hook.vendor])(body)
        return client.post(urlsplit(hook.address).path, body, "application/json", headers=headers)

    return send


def let_time_pass(model):
    model.objects.exclude(due_at=None).update(due_at=timezone.now())
    jobs.sweep()
    run_queue("quick")


@pytest.mark.parametrize(
    ("vendor", "sign"),
    [*SIGNERS.items(), ("vapi", vapi_bearer_headers), ("vapi", vapi_hmac_headers)],
)
def test_a_signed_event_is_answered_first_and_graded_afterwards(webhook, post, vendor, sign):
    hook, document = webhook(vendor), getattr(written, vendor)()
    assert post(hook, document, lambda body: sign(body, "another secret")).status_code == 401
    assert post(hook, document, lambda body: sign(body, "")).status_code == 401
    assert post(hook, document, lambda body: {}).status_code == 401
    assert not Delivery.objects.exists()

    assert [post(hook, document, sign).status_code for _ in range(2)] == [200, 200]
    assert not Call.objects.exists()
    run_queue()
    call = Call.objects.get()
    assert (call.status, call.channel, Delivery.objects.get(state="done").call) == ("done", hook.channel, call)


@pytest.mark.parametrize(
    ("vendor", "sign"), [("retell", retell_headers), ("elevenlabs", elevenlabs_headers), ("vapi", vapi_hmac_headers)]
)
def test_an_old_signature_or_a_changed_body_is_refused(webhook, post, vendor, sign):
    hook, document = webhook(vendor), getattr(written, vendor)()
    assert post(hook, document, lambda body: sign(json.dumps(document).encode())).status_code == 401
    assert post(hook, document, lambda body: sign(body, age=3600)).status_code == 401
    assert "minutes from this machine's time" in Webhook.objects.get().refusal


def test_bodies_that_hold_no_call(webhook, post, monkeypatch):
    hook = webhook("retell")
    assert post(hook, written.retell("transcript_updated")).status_code == 200
    assert list(Delivery.objects.values_list("state", "payload")) == [("ignored", "")]
    assert [post(hook, document).status_code for document in ([1], {"event": "call_ended"})] == [400, 400]
    monkeypatch.setattr(limits, "MAX_TRANSCRIPT_BYTES", 100)
    assert post(hook, written.retell()).status_code == 413
    assert post(webhook("retell", enabled=False), {}).status_code == 404


@pytest.mark.parametrize("order", [1, -1])
def test_events_in_either_order_make_one_call_with_the_fuller_story(webhook, post, order):
    hook = webhook("retell")
    for document in [written.retell("call_ended"), written.retell(call_analysis={"in_voicemail": True})][::order]:
        post(hook, document)
        run_queue()
    assert Call.objects.get().scorecard.unscored_reason == "A machine answered the call."


def test_a_recording_that_is_late_is_tried_again_and_fetched_once(webhook, post, server, tone):
    hook, link = webhook("retell"), f"{server.url}/a.wav?signature=abc"
    post(hook, written.retell("call_ended", recording_url=link))
    run_queue("quick")
    assert (Call.objects.get().status, Delivery.objects.get().state) == ("done", "waiting")
    assert Delivery.objects.get().problem == "The recording was not fetched. 127.0.0.1 answered 404."

    server.routes = {"/a.wav?signature=abc": (200, {}, tone())}
    let_time_pass(Delivery)
    post(hook, written.retell(recording_url=link))
    run_queue("quick")
    assert (Call.objects.get().recording.read(), len(server.seen)) == (tone(), 2)
    assert set(Delivery.objects.values_list("state", flat=True)) == {"done"}


def test_a_link_that_gives_no_audio_fails_and_keeps_the_transcript(webhook, post, server):
    server.routes = {"/a": (200, {}, b"Agent: Please sign in.")}
    post(webhook("retell"), written.retell(recording_url=f"{server.url}/a"))
    run_queue()
    assert (Delivery.objects.get().state, Call.objects.get().status) == ("failed", "done")


def test_vapi_falls_back_from_an_expired_link_to_its_api(webhook, post, server, tone):
    server.routes = {
        "/expired": (403, {}, b""),
        "/call/vapi-1/stereo-recording": (302, {"Location": "/fresh"}, b""),
        "/fresh": (200, {}, tone()),
    }
    post(webhook("vapi", api_key="key"), written.vapi(presignedStereoUrl=f"{server.url}/expired"))
    run_queue("quick")
    assert Call.objects.get().recording.read() == tone()
    assert [seen.headers["Authorization"] for seen in server.seen] == [None, "Bearer key", None]


def audio_event(audio):
    return {
        "type": "post_call_audio",
        "data": {"conversation_id": "conv_1", "full_audio": base64.b64encode(audio).decode()},
    }


@pytest.mark.parametrize("order", [1, -1])
def test_elevenlabs_audio_and_transcript_meet_in_either_order(webhook, post, tone, order):
    hook = webhook("elevenlabs")
    for document in [written.elevenlabs(), audio_event(tone())][::order]:
        post(hook, document)
        run_queue("quick")
    call = Call.objects.get()
    assert (call.recording.read(), call.transcript.format) == (tone(), "ElevenLabs")
    assert Delivery.objects.get(event="post_call_audio").payload == ""


def test_twilio_signs_the_outside_address_and_may_have_only_one_channel(webhook, client, server, tone, settings):
    settings.SITE_URL = "https://calls.example.com"
    hook = webhook("twilio")
    server.routes = {"/RE1.wav?RequestedChannels=2": (400, {}, b""), "/RE1.wav?RequestedChannels=1": (200, {}, tone())}
    form = {"RecordingUrl": f"{server.url}/RE1", "RecordingSid": "RE1", "RecordingStatus": "completed", "ErrorCode": ""}
    form |= {"AccountSid": "AC1", "CallSid": "CA1", "RecordingStartTime": "Mon, 31 Mar 2025 09:00:00 +0000"}
    signed = f"{hook.address}?line=2" + "".join(name + form[name] for name in sorted(form))
    headers = {"X-Twilio-Signature": base64.b64encode(hmac.digest(SECRET.encode(), signed.encode(), "sha1")).decode()}

    def status(query):
        kind = "application/x-www-form-urlencoded"
        return client.post(urlsplit(hook.address).path + query, urlencode(form), kind, headers=headers).status_code

    assert (status("?line=3"), status("?line=2")) == (401, 200)
    run_queue("quick")
    call = Call.objects.get(external_id="RE1")
    assert (call.recording.read(), call.started_at, call.metadata) == (tone(), written.BEGAN, {"call_sid": "CA1"})
    assert server.seen[-1].headers["Authorization"] == "Basic " + base64.b64encode(f"AC1:{SECRET}".encode()).decode()


def test_a_delivery_whose_worker_died_is_taken_up_again_and_old_ones_are_forgotten(webhook, post):
    post(webhook("retell"), written.retell())
    deliveries.INBOX.take(Delivery.objects.get().pk)
    run_queue()
    assert not Call.objects.exists()
    let_time_pass(Delivery)
    Delivery.objects.update(created_at=timezone.now() - timedelta(days=31))
    jobs.sweep()
    assert (Call.objects.get().status, Delivery.objects.count()) == ("done", 0)


def test_a_graded_call_is_told_with_a_signature_until_the_receiver_takes_it(db, server):
    Subscriber.objects.create(name="CRM", url=f"{server.url}/hook", secret=SECRET)
    Subscriber.objects.create(name="Other", url=server.url, secret=SECRET, channel=Channel.objects.create(name="Other"))
    call = stored_call(written.CALL, external_id="c-1")
    assert Notice.objects.get().problem == "The receiver answered 404."
    server.routes = {"/hook": (204, {}, b"")}
    let_time_pass(Notice)
    let_time_pass(Notice)

    first, second = server.seen
    stamp, signature = (part.split("=")[1] for part in second.headers["X-VoiceLens-Signature"].split(","))
    assert signature == digest(f"{stamp}.".encode() + second.body, SECRET)
    message = json.loads(second.body)
    assert (message["event"], message["id"]) == ("call.graded", json.loads(first.body)["id"])
    assert (message["call"]["id"], message["call"]["healthScore"]) == (call.pk, 90)
    assert [fault["code"] for fault in message["call"]["faults"]] == ["AGENT_LATENCY", "DEAD_AIR"]


def test_a_receiver_that_never_answers_is_given_up_on(db, server):
    Subscriber.objects.create(name="CRM", url=server.url, secret=SECRET)
    stored_call(written.CALL)
    for _ in range(10):
        let_time_pass(Notice)
    assert (Notice.objects.get().state, len(server.seen)) == ("failed", len(notify.RETRY_MINUTES) + 1)


def test_a_slow_failure_puts_off_the_receivers_other_notices(db, server, monkeypatch):
    monkeypatch.setattr(notify, "SLOW", timedelta(0))
    call = stored_call(written.CALL)
    Subscriber.objects.create(name="CRM", url=server.url, secret=SECRET)
    for _ in range(3):
        notify.call_graded(call)
    run_queue()
    assert (len(server.seen), Notice.objects.filter(state="waiting").count()) == (1, 3)


def test_a_chunked_body_is_read_whole(webhook, rf):
    hook, body = webhook("elevenlabs"), json.dumps(written.elevenlabs()).encode()
    request = rf.post("/", headers=elevenlabs_headers(body))
    request.META |= {"CONTENT_LENGTH": "", "wsgi.input": io.BytesIO(body), "wsgi.input_terminated": True}
    assert views.incoming(request, hook.vendor, hook.token).status_code == 200
    assert Delivery.objects.get().payload == body.decode()
