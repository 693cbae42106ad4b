import csv
import io
from dataclasses import replace

import pytest

from calls.conversation import Part, PartKind, Role
from tests.accessibility import check_accessible
from tests.calls.test_parts import whole_call
from tests.scripts import agent
from tests.stored import stored_call


@pytest.fixture
def call(db):
    said = whole_call("en")
    end = said.turns[-1].end
    more = (
        agent("I will transfer you to repairs.", start=end + 1, end=end + 3),
        agent("Repairs, this is Ana.", start=end + 15, end=end + 17),
    )
    heard = (
        Part(PartKind.KEYPAD, 5.9, 6.1, Role.CUSTOMER, "1"),
        Part(PartKind.MUSIC, 20, 55, Role.AGENT),
        Part(PartKind.RINGING, end + 4, end + 14, Role.AGENT),
    )
    return stored_call(replace(said, turns=said.turns + more, parts=heard, duration=end + 18))


def test_the_api_and_the_export_have_the_waits(call, api):
    card = api.get(f"/api/v1/calls/{call.pk}").json()
    kinds = "menu keypad menu queue announcement music hold announcement hold ringing transfer"
    assert [part["kind"] for part in card["parts"]] == kinds.split()
    [row] = csv.DictReader(io.StringIO(api.get("/api/v1/exports/calls?format=csv").getvalue().decode("utf-8-sig")))
    exported = [float(row[name]) for name in ("queueTime", "holdTime", "transferCount")]
    assert exported == [card["metrics"][name] for name in ("queueTime", "holdTime", "transfers")] == [45.05, 55.5, 1]


@pytest.mark.browser
def test_the_waveform_and_the_transcript_name_the_parts(signed_in, live_server, call):
    page = signed_in
    page.goto(live_server.url + call.get_absolute_url())
    speakers = [text.split("\n")[0] for text in page.locator(".who").all_inner_texts()]
    assert speakers[:5] + speakers[-1:] == ["Menu", "Menu", "Customer", "Recorded", "Agent 1", "Agent 2"]
    page.locator(".wave .parts .music").click()
    assert page.locator(".player .time").inner_text() == "0:19"
    check_accessible(page)
