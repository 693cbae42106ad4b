"""An agent's page, its links, the API and the exports count the same calls."""

import html
import json
import re

import pytest

from calls.models import Call, Channel
from calls.selection import Selection
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call

SILENT = conversation(customer("Is my order on its way?"), pause(15), agent("It left this morning."))
ON_HOLD = conversation(
    customer("Is my order on its way?"), agent("Please hold while I check."), pause(15), agent("It left this morning.")
)


def listed(client, query):
    return client.get(f"/calls?{query}").context["page"].paginator.count


def dead_air_link(client, name):
    page = client.get("/agents/detail", {"name": name})
    [query] = re.findall(r'href="/calls\?([^"]*DEAD_AIR[^"]*)"', page.text)
    return dict(page.context["commonest"])["DEAD_AIR"], html.unescape(query)


def exported(api, what, query):
    return [
        json.loads(line) for line in api.get(f"/api/v1/exports/{what}?format=jsonl&{query}").getvalue().splitlines()
    ]


def test_announced_holds_are_no_dead_air_anywhere(reviewer, api):
    for said in [SILENT] * 3 + [ON_HOLD] * 2:
        stored_call(said, agent="Mia")
    stored_call(conversation(customer("Hello?"), pause(15), agent("Yes.")))
    count, query = dead_air_link(reviewer, "Mia")
    assert count == listed(reviewer, query) == len(exported(api, "calls", query)) == 3
    assert len(exported(api, "faults", query)) == 3
    assert sum("DEAD_AIR" in row["faultCodes"] for row in exported(api, "calls", "agent=Mia")) == 3
    assert listed(reviewer, f"{query}&severity=info") == len(exported(api, "faults", f"{query}&severity=info")) == 2
    count, query = dead_air_link(reviewer, "")
    assert count == listed(reviewer, query) == len(exported(api, "calls", query)) == 1


@pytest.mark.parametrize("names", [("Mia", "mia", "MIA"), ("Özlem Işık", "özlem  ışık", "ÖZLEM IŞIK")])
def test_one_name_is_one_agent_in_any_case_and_of_any_type(reviewer, api, names):
    usual, lower, upper = names
    Channel.objects.create(name="Übersee")
    for name, kind in ((usual, "ai"), (usual, ""), (lower, "human"), (f"{usual} B", "ai")):
        stored_call(SILENT, agent=name, agent_type=kind, channel="übersee")
    overview = reviewer.get("/agents").context
    assert [(row.agent, row.calls) for row in overview["page"]] == [(usual, 3), (f"{usual} B", 1)]
    assert [standing.calls for _, standing in overview["kinds"]] == [2, 1]
    assert dead_air_link(reviewer, upper)[0] == 3
    assert api.get("/api/v1/calls", {"agent": upper, "channel": "ÜBERSEE"}).json()["count"] == 3
    assert Selection(agent=upper).of(Call.objects.all()).count() == 3
