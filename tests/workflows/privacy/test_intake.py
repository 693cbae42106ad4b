"""Every road in, under a policy."""

import json
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from calls import edits
from calls.models import Call, Channel
from tests.calls.formats import written
from tests.stored import run_queue
from tests.workflows.intake.test_webhooks import SECRET, retell_headers
from tests.workflows.privacy.looking import whole_database
from workflows.intake.models import Webhook
from workflows.privacy import masking
from workflows.privacy.models import Policy

CARD = "4539148803436467"
TURNS = [{"role": "agent", "text": "Which card?"}, {"role": "customer", "text": f"It is {CARD}."}]


def assert_shown_masked(api, reviewer):
    call = Call.objects.get()
    shown = [reviewer.get(call.get_absolute_url()), api.get(f"/api/v1/calls/{call.pk}")]
    shown += [api.get(f"/api/v1/calls/{call.pk}/vcon"), api.get("/api/v1/exports/calls")]
    for response in shown:
        text = response.getvalue().decode()
        assert (response.status_code, CARD in text, "[CARD_A]" in text) == (200, False, True)
    assert api.get(f"/api/v1/calls?q={CARD}").json()["count"] == 0
    assert CARD not in whole_database()


def post(api, name="call.json", **details):
    file = SimpleUploadedFile(name, json.dumps({"turns": TURNS}).encode())
    details = {key: value if isinstance(value, str) else json.dumps(value) for key, value in details.items()}
    response = api.post("/api/v1/calls", {"file": file, "channel": "Payments", **details}, format="multipart")
    assert response.status_code < 300, response.content


@pytest.mark.parametrize("order", [1, -1])
def test_retells_two_events(payments, api, reviewer, order):
    hook = Webhook.objects.create(channel=payments.channel, vendor="retell", secret=SECRET, fetch_recordings=False)
    for event in ("call_ended", "call_analyzed")[::order]:
        body = json.dumps(written.retell(event, retell_llm_dynamic_variables={"card": CARD, event: int(CARD)})).encode()
        reviewer.post(urlsplit(hook.address).path, body, "application/json", headers=retell_headers(body))
        run_queue()
        assert_shown_masked(api, reviewer)
    assert Call.objects.get().metadata["call_analyzed"] == "[CARD_A]"


def test_a_post_is_masked_while_it_waits_and_when_it_is_repeated(payments, api, reviewer):
    details = {"externalId": "a", "metadata": {"paid": [{"with": CARD}], CARD: "ok"}}
    post(api, f"pay_{CARD}.json", **details)
    assert Call.objects.get().status == "queued"
    assert CARD not in whole_database()
    run_queue()
    post(api, **details)
    assert_shown_masked(api, reviewer)
    call = Call.objects.get()
    assert (call.name, call.metadata) == ("pay_[CARD_A].json", {"paid": [{"with": "[CARD_A]"}], "[CARD_A]": "ok"})
    assert edits.current(call).turns[1].text == "It is [CARD_A]."


def test_a_masked_caller_can_still_be_found(payments, api):
    Policy.objects.update(mask_phone_numbers=True, mask_email_addresses=True)
    post(api, externalId="a", metadata={"from_number": "+14155550123", "contact": "Jo.Smith@example.com"})
    post(api, "20250314_4155550123.json", externalId="b")
    post(api, externalId="c", metadata={"from_number": "+14155550199"})
    run_queue()
    assert "5550123" not in whole_database()
    assert "smith" not in whole_database().lower()
    queries = ("+14155550123", "(415) 555-0123", "jo.smith@example.com", "+14155550100")
    assert [api.get("/api/v1/calls", {"q": query}).json()["count"] for query in queries] == [2, 2, 1, 0]


def test_the_newer_kinds_are_off_until_they_are_chosen(payments, api):
    metadata = {"from_number": "+14155550123", "email": "jo@example.com", "dob": "1985-03-03", "dtmf": "1"}
    post(api, "4155550123.json", metadata=metadata)
    run_queue()
    assert Call.objects.values_list("name", "metadata").get() == ("4155550123.json", metadata)


def test_details_lose_what_only_the_transcript_shows_to_be_secret(payments, api):
    turns = [{"role": "agent", "text": "And the security code?"}, {"role": "customer", "text": "73719"}]
    api.post("/api/v1/calls", {"turns": turns, "channel": "Payments", "metadata": {"entry": "73719"}}, format="json")
    assert Call.objects.get().metadata == {"entry": "[CODE_A]"}


def test_details_are_masked_outside_the_write_transaction(transactional_db, api, monkeypatch):
    Channel.objects.create(name="Payments")
    post(api, externalId="older than the policy", metadata={"card": CARD})
    Policy.objects.create()
    locked, mask_details = [], masking.mask_details
    monkeypatch.setattr(
        masking, "mask_details", lambda *given: (locked.append(connection.in_atomic_block), mask_details(*given))
    )
    post(api, externalId="new", metadata={"card": CARD})
    run_queue()
    assert (set(locked), CARD in whole_database()) == ({False}, False)
