import pytest
from playwright.sync_api import expect
from rest_framework.test import APIClient

from calls.models import Call, Channel
from core.accounts.keys import create_key
from core.accounts.models import ApiKey, AuditEntry, Privilege
from tests.scripts import agent, conversation, customer
from tests.stored import queued_call, stored_call
from workflows.privacy.models import Policy

SAID = conversation(agent("How can I help?"), customer("My bill is too high."))
NUMBER = "(415) 555-0134"


@pytest.fixture
def calls(db):
    for name in ("Sales", "Support"):
        Channel.objects.create(name=name)
    sister = conversation(agent("Who else can we ring?"), customer("My sister, on 415 555 0134."))
    return [
        stored_call(SAID, external_id="in", channel="Sales", metadata={"from_number": "+14155550134"}),
        stored_call(SAID, external_id="other", channel="Sales", metadata={"from_number": "+14155550135"}),
        stored_call(sister, external_id="mention", channel="Sales", agent="Maximiliana Featherstonehaugh " * 6),
        queued_call(SAID, external_id="out", channel="Support", metadata={"to_number": "415-555-0134"}),
    ]


def left():
    return sorted(Call.objects.values_list("external_id", flat=True))


def test_a_confined_key_finds_and_erases_only_its_own_channels_calls(calls):
    api = APIClient(headers={"Authorization": f"Bearer {create_key('sales', scopes=Privilege.values)}"})
    ApiKey.objects.update(confined=True)
    ApiKey.objects.get().channels.add(calls[0].channel)
    shown = api.get("/api/v1/calls/erase", {"caller": NUMBER}).json()["results"]
    assert {row["externalId"]: row["matchedOn"] for row in shown} == {"in": "from_number", "mention": ""}
    assert api.get("/api/v1/calls/erase").json()["results"] == []

    ids = {"ids": [calls[0].pk, calls[3].pk]}
    assert [api.post("/api/v1/calls/erase", ids).json()["erased"] for _ in range(2)] == [[calls[0].pk], []]
    assert left() == ["mention", "other", "out"]
    assert AuditEntry.objects.get(action="erase caller").detail == {"calls": [calls[0].pk]}
    for bad in ({}, {"ids": []}, {"ids": [10**30]}, {"ids": list(range(1, 502))}):
        assert api.post("/api/v1/calls/erase", bad).status_code == 400


@pytest.mark.browser
def test_an_administrator_erases_exactly_the_calls_that_were_shown(signed_in, live_server, calls):
    page = signed_in
    page.goto(f"{live_server.url}/calls")
    page.get_by_label("Search").fill(NUMBER)
    expect(page.locator("#found tbody tr")).to_have_count(3)
    assert page.get_by_role("columnheader", name="Agent").bounding_box()["width"] < 350
    page.get_by_role("link", name="Erase a caller's calls").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    queued_call(SAID, external_id="since", metadata={"from_number": "+14155550134"})
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase the ticked calls").click()
    expect(page.get_by_text("2 calls erased for good.")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Erase since")).to_be_visible()
    assert left() == ["mention", "other", "since"]


def test_a_caller_whose_number_and_address_are_masked_is_still_found(api):
    Policy.objects.create(mask_phone_numbers=True, mask_email_addresses=True)
    call = stored_call(SAID, metadata={"from_number": "+14155550134", "mail": "zoe@example.com"})
    assert "0134" not in call.searchtext.text
    for caller, key in ((NUMBER, "from_number"), ("Zoe@example.com", "mail")):
        [shown] = api.get("/api/v1/calls/erase", {"caller": caller}).json()["results"]
        assert shown["matchedOn"] == key
