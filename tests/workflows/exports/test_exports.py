import csv
import io
import json
from dataclasses import replace

import pytest
from django.utils import timezone

from calls.formats import read_json, read_transcript
from calls.models import Channel
from core import downloads
from core.accounts.models import AuditEntry, Confinement
from tests.calls.formats.written import BEGAN, CALL
from tests.scripts import agent, conversation, customer
from tests.stored import queued_call, stored_call


@pytest.fixture
def calls(db):
    clean = conversation(agent("How can I help?"), customer("Never mind, goodbye."))
    return stored_call(CALL, agent="Mia", started_at=BEGAN), stored_call(clean, agent="=1+1", external_id="007")


def rows(response):
    return list(csv.DictReader(io.StringIO(b"".join(response.streaming_content).decode("utf-8-sig"))))


def test_cells_stay_text_in_a_spreadsheet(api, calls):
    clean, faulty = rows(api.get("/api/v1/exports/calls"))
    assert (clean["agent"], clean["externalId"], clean["healthScore"]) == ("'=1+1", "'007", "100")
    assert (faulty["faultCodes"], faulty["healthScore"]) == ("AGENT_LATENCY | DEAD_AIR", "90")
    assert AuditEntry.objects.filter(action="export").count() == 1


def test_json_lines_hold_every_call_once_with_its_values_untouched(api, calls, monkeypatch):
    monkeypatch.setattr(downloads, "ROWS_A_QUERY", 2)
    queued_call(CALL, agent="Tom")
    lines = b"".join(api.get("/api/v1/exports/calls?format=jsonl").streaming_content).splitlines()
    found = [(record["agent"], record["healthScore"]) for record in map(json.loads, lines)]
    assert found == [("Tom", None), ("=1+1", 100), ("Mia", 90)]


def test_call_historys_filters_apply(reviewer, calls):
    assert [row["agent"] for row in rows(reviewer.get("/api/v1/exports/calls?maxScore=95&format=csv"))] == ["Mia"]
    [fault] = rows(reviewer.get("/api/v1/exports/faults?fault=DEAD_AIR"))
    assert (fault["code"], fault["callId"], fault["turnIndices"]) == ("DEAD_AIR", str(calls[0].pk), "3 | 4")
    for query in ("since=soon", "format=xlsx"):
        assert reviewer.get(f"/api/v1/exports/faults?{query}").status_code == 400


def test_exports_need_the_permission_and_keep_to_the_users_channels(client, member, calls):
    vcon = f"/api/v1/calls/{calls[0].pk}/vcon"
    client.force_login(member("Viewer"))
    assert {client.get(url).status_code for url in ("/api/v1/exports/calls", "/api/v1/exports/faults", vcon)} == {403}
    confined = member("Reviewer")
    Confinement.objects.create(user=confined).channels.add(Channel.objects.create(name="Other"))
    client.force_login(confined)
    assert rows(client.get("/api/v1/exports/calls")) == rows(client.get("/api/v1/exports/faults")) == []
    assert client.get(vcon).status_code == 404


def test_a_vcon_reads_back_as_the_same_call_with_or_without_our_analysis(api, calls):
    document = api.get(f"/api/v1/calls/{calls[0].pk}/vcon").json()
    read = read_transcript(json.dumps(document).encode())
    assert (read.format, read.details.agent, read.details.started_at) == ("vCon", "Mia", BEGAN)
    assert read.conversation == replace(CALL, started_on=timezone.localdate(BEGAN).isoformat())
    assert read_transcript(json.dumps({**document, "analysis": []}).encode()).conversation.turns == CALL.turns
    assert document["extensions"] == ["CC"]
    assert [analysis["dialog"] for analysis in document["analysis"]] == [list(range(len(document["dialog"])))] * 2


AGENT_DATA = {
    "toolCalls": [
        {"name": "book", "time": None, "success": False, "arguments": {"day": 3}, "result": "Taken", "afterTurn": 0}
    ],
    "transfers": [{"destination": "desk", "success": True, "time": 4.0, "afterTurn": 0}],
    "endedBy": "transfer",
    "errors": [{"message": "The voice timed out", "time": None}],
    "latencies": [{"stage": "model", "p50": 0.4, "p95": None}],
    "cost": {"amount": 0.14, "unit": "USD"},
    "instructions": "You are speaking with Ana. Be brief.",
    "knowledge": ["We close at 5."],
    "variables": {"name": "Ana"},
}


def test_what_the_agent_was_told_and_did_is_in_every_export(api):
    sent = {"turns": [{"role": "customer", "text": "Book me in."}], **AGENT_DATA}
    call = stored_call(read_json(sent).conversation)
    assert api.get(f"/api/v1/calls/{call.pk}").json().items() >= AGENT_DATA.items()
    record = json.loads(b"".join(api.get("/api/v1/exports/calls?format=jsonl").streaming_content))
    assert record.items() >= {**AGENT_DATA, "cost": 0.14, "costUnit": "USD"}.items()
    [row] = rows(api.get("/api/v1/exports/calls"))
    assert (json.loads(row["toolCalls"]), row["endedBy"]) == (AGENT_DATA["toolCalls"], "transfer")
    read = read_json(api.get(f"/api/v1/calls/{call.pk}/vcon").json()).conversation
    assert replace(read, started_on="") == read_json(sent).conversation


def test_a_vcon_says_when_no_tool_was_called(api):
    call = stored_call(replace(CALL, tool_calls_known=True))
    assert read_json(api.get(f"/api/v1/calls/{call.pk}/vcon").json()).conversation.tool_calls_known


def test_a_call_that_is_not_graded_yet_has_no_vcon(api):
    assert api.get(f"/api/v1/calls/{queued_call(CALL).pk}/vcon").status_code == 400
