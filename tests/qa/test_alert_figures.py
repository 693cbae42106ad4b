"""Each figure that a rule can watch, the calls that its link lists, and the messages for Slack and Teams."""

import json
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.utils import timezone

from calls.conversation import EndedBy, ToolCall
from qa.models import AlertRule
from tests.qa.cohorts import booking, make_cohort
from tests.qa.test_alerts import a_minute_later, make_rule, receiver  # noqa: F401
from tests.stored import stored_call

BAD = booking(14, tool_calls=(ToolCall("book", result={"error": "full"}),) * 2, ended_by=EndedBy.ERROR)
GOOD = booking(1, tool_calls=(ToolCall("book", result="Booked"),), ended_by=EndedBy.CUSTOMER)
NAME = "<!channel> <https://example.com|pay> [pay](https://example.com) & <at>Al</at>"
RULES = {
    "pass_rate": ({"direction": "below", "threshold": 0.8}, "Pass rate: 50% in the last hour, below 80%."),
    "tool_error_count": ({}, "Calls with a tool error: 1 in the last hour, above 0."),
    "error_ending_count": ({}, "Calls ended by an error: 1 in the last hour, above 0."),
    "latency_p50": ({"threshold": 3}, "Median latency: 7.5 s in the last hour, above 3 s."),
    "qa_failure_count": ({}, "Failed calls: 1 in the last hour, above 0."),
    "fault_count": ({"fault_code": "DEAD_AIR"}, "(DEAD_AIR) faults: 1 in the last hour, above 0."),
    "average_health_score": ({"direction": "below", "threshold": 100}, "in the last hour, below 100."),
}


@pytest.mark.parametrize("figure", RULES)
def test_an_incident_links_to_the_calls_behind_its_figure(api, reviewer, mailoutbox, figure):
    settings, reason = RULES[figure]
    make_cohort(api)
    stored_call(GOOD)
    stored_call(BAD, started_at=timezone.now() - timedelta(minutes=61))
    rule = make_rule(api, **{"figure": figure, "threshold": 0, "emails": "a@example.com", **settings})
    assert a_minute_later(api) == []
    bad = stored_call(BAD)
    assert a_minute_later(api) == [True]
    stored_call(BAD)
    api.patch(rule, {"window_minutes": 600})

    [incident] = api.get("/qa/incidents").json()["results"]
    assert incident["reason"].endswith(reason) and incident["calls_url"] in mailoutbox[0].body
    link = urlsplit(incident["calls_url"])
    assert [call["id"] for call in api.get(f"/api/v1/calls?{link.query}").json()["results"]] == [bad.pk]
    assert link.query.replace("&", "&amp;") in reviewer.get("/alerts").text
    assert list(reviewer.get(f"{link.path}?{link.query}").context["page"]) == [bad]


def test_slack_and_teams_get_the_name_as_text_and_a_link_to_the_calls(api, receiver):  # noqa: F811
    addresses = {f"{medium}_url": f"{receiver.url}/{medium}/token" for medium in ("slack", "teams", "webhook")}
    rule = make_rule(api, name=NAME, figure="error_ending_count", threshold=0, **addresses)
    stored_call(BAD)
    a_minute_later(api)
    api.delete(rule)
    a_minute_later(api)
    assert len(receiver.requests) == 6
    slack, teams, webhook = (
        next(sent.body for sent in receiver.requests if medium in sent.path) for medium in ("slack", "teams", "webhook")
    )
    assert webhook["url"].endswith("/alerts") and "endedBy=error" in webhook["calls_url"]

    title, _, links = (block["text"] for block in slack["blocks"])
    assert title["type"] == "plain_text" and "&lt;!channel&gt;" in title["text"]
    assert "example.com" not in slack["text"] + links["text"] and "<!" not in json.dumps(slack)
    assert f"<{webhook['calls_url'].replace('&', '&amp;')}|See the calls>" in links["text"]

    [attachment] = teams["attachments"]
    card = attachment["content"]
    assert (teams["type"], attachment["contentType"]) == ("message", "application/vnd.microsoft.card.adaptive")
    assert {run["type"] for block in card["body"] for run in block["inlines"]} == {"TextRun"}
    assert card["body"][0]["inlines"][0]["text"].endswith(NAME)
    assert card["actions"][0] == {"type": "Action.OpenUrl", "title": "See the calls", "url": webhook["calls_url"]}


def test_a_chats_address_is_kept_secret_until_it_is_removed(api, admin_client):
    address = "https://hooks.example.com/services/token123"
    rule = make_rule(api, slack_url=address)
    shown = api.put(rule, api.get(rule).json())
    assert shown.json()["media"] == ["slack"]
    form = f"/admin/qa/alertrule/{shown.json()['id']}/change/"
    with connection.cursor() as cursor:
        cursor.execute("SELECT slack_url FROM qa_alertrule")
        assert "token123" not in cursor.fetchone()[0] + shown.text + admin_client.get(form).text

    typed = {name: value for name, value in shown.json().items() if value is not None}
    assert admin_client.post(form, typed | {"slack_url": ""}).status_code == 302
    assert AlertRule.objects.get().slack_url == address
    admin_client.post(form, typed | {"slack_url": "", "remove_slack_url": "on"})
    assert api.get(rule).json()["media"] == []
    assert api.patch(rule, {"figure": "pass_rate", "threshold": 80}).status_code == 400
