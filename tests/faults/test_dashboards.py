from datetime import datetime

import pytest

from calls.conversation import Conversation
from calls.models import Call
from faults import agents
from faults.intervals import wilson
from faults.models import Fault
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows import reviewing


def call_waiting(seconds, day, **details):
    said = conversation(customer("Is it covered?"), pause(seconds), agent("It is."))
    return stored_call(said, started_at=datetime.fromisoformat(f"2026-04-{day:02}T23:30"), **details)


@pytest.fixture
def calls(db):
    made = [call_waiting(9, day, agent="Ava", agent_type="ai") for day in (4, 4, 5, 6)]
    made += [call_waiting(wait, 6, agent="Ben", agent_type="human") for wait in (1, 30)]
    stored_call(Conversation(), agent="Ben", agent_type="human")
    for call, verdict in zip(made, ["confirmed", "false_positive", "confirmed"], strict=False):
        reviewing.give_verdict(call.faults.get(), verdict=verdict, by="rita")
    reviewing.add_fault(made[4], code="AGENT_LATENCY", turn_index=1, by="rita")
    return made


def latency_row(api, query=""):
    return next(
        row for row in api.get(f"/api/v1/precision?{query}").json()["results"] if row["code"] == "AGENT_LATENCY"
    )


def test_wilson_interval():
    assert wilson(1, 10) == pytest.approx((0.0179, 0.4042), abs=1e-4)
    assert wilson(0, 0) is None


def test_precision_counts_verdicts_and_misses_apart(api, calls):
    row = latency_row(api)
    assert [row[name] for name in ("raised", "judged", "confirmed", "falsePositives", "misses")] == [4, 3, 2, 1, 1]
    assert row["falsePositiveRate"] == pytest.approx(1 / 3)
    # Sydney's clocks went back on 5 April.
    trend = [(period["firstDay"], period["falsePositiveRate"]) for period in row["trend"]]
    assert trend == [("2026-04-04", 0.5), ("2026-04-05", 0), ("2026-04-06", None)]


def test_precision_by_period_and_rubric(api, calls):
    assert latency_row(api, "since=2026-04-05")["judged"] == 1
    assert latency_row(api, "rubric=Default")["judged"] == 3
    assert latency_row(api, "rubric=Other")["judged"] == 0


def test_agents_are_averaged_over_scored_calls_only(api, calls):
    rows = [(row["agent"], row["calls"], row["averageScore"]) for row in api.get("/api/v1/agents").json()["results"]]
    assert rows == [("Ava", 4, 96.25), ("Ben", 2, 90)]


def test_an_agents_trend_faults_and_worst_calls(calls):
    avas = Call.objects.filter(agent="Ava")
    assert [score for _, score in agents.score_over_time(avas)] == [97.5, 95, 95]
    assert agents.commonest_faults(avas) == [("AGENT_LATENCY", 3)]
    assert list(agents.worst_calls(Call.objects.filter(agent="Ben"))) == [calls[5], calls[4]]


def test_the_dashboard_links_to_the_setting_that_quiets_a_code(client, member, calls):
    client.force_login(member("Rubric author"))
    link = next(
        row["setting"] for row in client.get("/precision").context["rows"] if row["figures"].code == "AGENT_LATENCY"
    )
    address, field = link.split("#")
    assert field == "id_latency_seconds"
    assert f'id="{field}"' in client.get(address).text


def test_the_review_queue_walks_through_unjudged_faults(reviewer, calls):
    first = reviewer.get("/review").context["card"].fault
    assert first.code == "DEAD_AIR"
    onward = reviewer.post("/review", {"fault": first.pk, "verdict": "confirmed", "note": "Long"}, follow=True)
    second = onward.context["card"].fault
    assert (second.call, onward.context["waiting"], Fault.objects.get(pk=first.pk).note) == (calls[3], 1, "Long")
    assert "That was the last one" in reviewer.get(f"/review?after={second.pk}").text
