import json
from datetime import timedelta

import pytest
from django.utils import timezone

from calls.conversation import EndedBy, PlatformError, ToolCall
from calls.models import Channel
from calls.prompt_diff import diff
from core.accounts.models import Confinement
from faults.models import Fault
from tests.conftest import PASSWORD
from tests.qa.cohorts import confined_api, hold, make_cohort
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call

OLD = "You are Ava.\nA cleaning costs $80.\nNever give medical advice."
NEW = "You are Ava.\nA cleaning costs $90.\nNever give medical advice.\nBe brief."
FALSE_BOOKING = "fault:FALSE_CONFIRMATION:book_appointment"
SLOT_TAKEN = "tool:book_appointment:error%3A slot taken"
GREETED = {"name": "Greeted", "kind": "phrase_said", "phrase": "welcome to Lakeside"}


def booking(result="ok", **fields):
    tool = ToolCall("book_appointment", arguments={}, result=result, after_turn=1)
    return conversation(
        agent("Lakeside Dental, how can I help?"),
        customer("Please book me a cleaning."),
        agent("You're all booked."),
        customer("Thank you, goodbye."),
        agent("Goodbye."),
        tool_calls=(tool,),
        **fields,
    )


def false_booking(**fields):
    return booking("Error: slot taken", **fields)


def silences():
    asked = [customer("Is it covered?"), pause(15), agent("Yes."), customer("And my wife?"), pause(15)]
    return conversation(*asked, agent("She is too."))


def store(said, days_ago=0, **details):
    return stored_call(said, started_at=timezone.now() - timedelta(days=days_ago), **details)


def report(api, **query):
    response = api.get("/api/v1/causes", query)
    assert response.status_code == 200, response.json()
    return response.json()


def counts(api, **query):
    return {row["key"]: row["calls"] for row in report(api, **query)["results"]}


def found(api, **query):
    response = api.get("/api/v1/calls", query)
    assert response.status_code == 200, response.json()
    return {call["id"] for call in response.json()["results"]}


def exported(api, what, query):
    body = b"".join(api.get(f"/api/v1/exports/{what}?{query}&format=jsonl").streaming_content)
    return [json.loads(line) for line in body.splitlines()]


def test_causes_are_ranked_by_calls_and_each_count_is_that_of_its_link_and_export(api, reviewer):
    make_cohort(api, criteria=[GREETED, {"name": "No dead air", "kind": "fault_absent", "fault_code": "DEAD_AIR"}])
    for days_ago in (0, 1, 2, 6, 7, 14):
        store(false_booking(), days_ago)
    store(booking(), 8)
    store(silences())
    store(booking(ended_by=EndedBy.ERROR, errors=(PlatformError("socket closed"),)), disconnection_reason="error_llm")

    rows = report(api)["results"]
    assert [row["calls"] for row in rows] == sorted((row["calls"] for row in rows), reverse=True)
    assert [(row["name"], row["calls"]) for row in rows if row["kind"] == "criterion"] == [("Failed “Greeted”", 6)]
    by_key = {row["key"]: row for row in rows}
    wanted = {FALSE_BOOKING: 4, SLOT_TAKEN: 4, "fault:DEAD_AIR:": 1, "ending:error:error_llm": 1}
    assert {key: by_key[key]["calls"] for key in wanted} == wanted
    false = by_key[FALSE_BOOKING]
    assert (false["previousCalls"], false["change"]) == (1, pytest.approx(4 / 6 - 1 / 2))
    assert not false["beyondChance"]
    for row in rows:
        assert reviewer.get(row["url"]).context["page"].paginator.count == row["calls"]
        behind = {call["id"] for call in api.get(row["callsUrl"]).json()["results"]}
        assert len(behind) == len(exported(api, "calls", row["url"].split("?")[1])) == row["calls"]
        assert len({example["callId"] for example in row["examples"]} & behind) == min(3, row["calls"])
    assert {row["code"] for row in exported(api, "faults", false["url"].split("?")[1])} == {"FALSE_CONFIRMATION"}

    def proof(key):
        return [item["text"] for item in by_key[key]["examples"][0]["evidence"]]

    assert proof(SLOT_TAKEN) == ["Error: slot taken", "You're all booked."]
    assert "slot taken" in proof(FALSE_BOOKING)[-1]
    assert proof("ending:error:error_llm")[-1] == "socket closed"


def test_dismissed_faults_holds_unscored_calls_and_normal_endings_are_no_causes(api):
    for fault in store(silences()).faults.all():
        assert api.patch(f"/api/v1/faults/{fault.pk}", {"verdict": "false_positive"}).status_code == 200
    assert store(hold(20)).faults.filter(code="DEAD_AIR").exists()
    store(false_booking(unscored_reason="voicemail", ended_by=EndedBy.ERROR))
    for who in (EndedBy.CUSTOMER, EndedBy.AGENT, EndedBy.TRANSFER):
        store(booking(ended_by=who), disconnection_reason="hangup")
    shown = report(api)
    assert (shown["results"], shown["worstCalls"], shown["totals"]["scored"]) == ([], [], 5)
    assert not found(api, cause=SLOT_TAKEN)

    store(booking(ended_by=EndedBy.AGENT), disconnection_reason="max_duration_reached")
    assert [row["name"] for row in report(api)["results"]] == ["Ended by the time limit"]


def test_a_confirmed_fault_is_the_first_example_and_a_danger_the_worst_call(api):
    confirmed = store(false_booking(), 3)
    for _ in range(3):
        newest = store(false_booking())
    slow = store(silences())
    Fault.objects.filter(call=confirmed).update(verdict="confirmed")
    shown = report(api)
    assert shown["results"][0]["examples"][0]["callId"] == confirmed.pk
    assert [shown["worstCalls"][at]["callId"] for at in (0, -1)] == [newest.pk, slow.pk]


def test_a_confined_user_sees_only_their_channels_causes_and_prompts(api, client, member):
    north, _ = (Channel.objects.create(name=name) for name in ("North", "South"))
    make_cohort(api, name="Secret", channel="South", criteria=[GREETED])
    store(false_booking(instructions=OLD), 2, channel="South", agent="Ava")
    store(booking(instructions=NEW), channel="North", agent="Ava")
    store(silences(), channel="North")
    everything = report(api)
    new, old = (use["version"] for use in everything["prompts"])

    confined = confined_api("North")
    assert counts(confined) == counts(api, channel="North") == {"fault:DEAD_AIR:": 1}
    assert confined.get(f"/api/v1/prompts/{old}").status_code == 404
    assert confined.get(f"/api/v1/prompts/{new}").json()["diff"] == []
    user = member("Viewer")
    Confinement.objects.create(user=user).channels.add(north)
    client.force_login(user)
    [criterion] = [row["url"] for row in everything["results"] if row["kind"] == "criterion"]
    for address in ("/causes", "/calls", criterion):
        text = client.get(address).text
        assert not [word for word in ("book_appointment", "Secret", old) if word in text]


def test_a_changed_prompt_is_a_version_with_a_diff_that_can_be_compared(api, reviewer):
    cohort = make_cohort(api)
    for _ in range(8):
        store(booking(instructions=OLD), 3, agent="Ava")
    for _ in range(8):
        store(false_booking(instructions=NEW), 1, agent="Ava")
    new, old = report(api)["prompts"]
    assert (new["previousVersion"], old["previousVersion"], new["calls"]) == (old["version"], "", 8)
    assert (counts(api, version=old["version"]), counts(api, version=new["version"])[FALSE_BOOKING]) == ({}, 8)
    assert "The prompt of <bdi>Ava</bdi> changed" in reviewer.get("/causes").text
    since = timezone.localdate() - timedelta(1)
    assert [row["beyondChance"] for row in report(api, since=since)["results"]] == [True, True]
    lines = api.get(f"/api/v1/prompts/{new['version']}").json()["diff"]
    assert [(line["change"], line["text"]) for line in lines if line["change"] != "same"] == [
        ("removed", "A cleaning costs $80."),
        ("added", "A cleaning costs $90."),
        ("added", "Be brief."),
    ]

    rows = api.get(f"{cohort}/compare/causes", {"a_version": old["version"], "b_version": new["version"]}).json()
    assert {(row["key"], row["a_calls"], row["b_calls"], row["verdict"]) for row in rows} == {
        (FALSE_BOOKING, 0, 8, "worse"),
        (SLOT_TAKEN, 0, 8, "worse"),
    }
    page = reviewer.get(f"{cohort.removeprefix('/qa')}/compare")
    assert [side.version for side in page.context["form"].cleaned_data.values()] == [old["version"], new["version"]]
    assert "False confirmation" in page.text


def test_a_diff_marks_words_and_skips_what_is_far_from_a_change():
    rules = [f"Rule {number} holds on every call." for number in range(30)]
    changed = [*rules[:15], "Rule 15 holds on no call.", *rules[16:]]
    for joint in ("\n", " "):
        lines = diff(joint.join(rules), joint.join(changed))
        assert " ".join(line.change for line in lines) == "skipped same same removed added same same skipped"
        assert [text for line in lines for text, differs in line.parts if differs] == ["every", "no"]


def test_history_filters_by_version_ending_failed_tool_metadata_and_result(api):
    make_cohort(api, criteria=[{"name": "Healthy", "kind": "health_score", "target": 90, "must_pass": True}])
    bad = store(false_booking(ended_by=EndedBy.CUSTOMER), agent_version="2", metadata={"site": 7, "contains": "a=b"}).pk
    good = store(booking(ended_by=EndedBy.AGENT), 1, agent_version="21", metadata={"site": "7", "vip": True}).pk
    hour_ago = (timezone.now() - timedelta(hours=1)).isoformat()
    for name, value, calls in [
        ("version", "2", {bad}),
        ("endedBy", "agent", {good}),
        ("failedTool", "Book_Appointment", {bad}),
        ("failedTool", "*", {bad}),
        ("failedTool", "send_sms", set()),
        ("toolFailed", "false", {good}),
        ("metadata", "site=7", {bad, good}),
        ("metadata", "vip=true", {good}),
        ("metadata", "contains = a=b", {bad}),
        ("metadata", 'it\'s "odd".key=1', set()),
        ("result", "failed", {bad}),
        ("cohort", 999, set()),
        ("startedAfter", hour_ago, {bad}),
        ("startedBefore", hour_ago, {good}),
        ("minLatency", 0.1, {bad, good}),
        ("minLatency", 10, set()),
    ]:
        assert found(api, **{name: value}) == calls, (name, value)


def test_bad_filters_are_refused_with_a_reason(api, reviewer):
    store(booking())
    for query in ("since=2026-02-01&until=2026-01-01", "since=soon", "cause=fault", "cause=criterion:x", "metadata=x"):
        assert api.get(f"/api/v1/causes?{query}").status_code == 400
        page = reviewer.get(f"/causes?{query}")
        assert (page.status_code, 'class="notice danger"' in page.text) == (400, True)
    assert report(api, since="1970-01-01", until="2200-01-01")["totals"]["scored"] == 1
    assert reviewer.get("/prompts/prompt-0000000").status_code == 404


def test_an_empty_install_and_an_empty_week_say_where_to_go(client, member):
    client.force_login(member("Administrator"))
    assert "Load sample calls" in client.get("/", follow=True).text
    day = timezone.localdate(store(false_booking(), 40).started_at)
    assert f"since={day - timedelta(6)}&amp;until={day}" in client.get("/causes").text


def test_from_signing_in_to_a_causes_proof_and_calls_by_keyboard_on_a_phone(
    live_server, transactional_db, member, page
):
    store(booking(instructions=OLD), 2, agent="Ava")
    store(silences())
    for _ in range(2):
        store(false_booking(instructions=NEW, ended_by=EndedBy.CUSTOMER), agent="Ava")
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(f"{live_server.url}/login")
    page.get_by_label("Username").fill(member("Viewer").username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("**/causes")

    def fits():
        return page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    assert fits()
    page.locator("summary", has_text="book_appointment failed").press("Enter")
    assert page.locator(".cause").nth(1).get_by_text("Error: slot taken", exact=True).first.is_visible()
    page.get_by_role("link", name="2 calls with False confirmation").press("Enter")
    page.wait_for_url("**/calls?*")
    assert fits()
    row = page.locator("tbody tr").first.inner_text()
    assert all(words in row for words in ("False confirmation", "FALSE_CONFIRMATION", "Customer hung up"))
    with page.expect_response("**agent=Ava*") as narrowed:
        page.get_by_label("Agent", exact=True).fill("Ava")
    assert "cause=fault" in narrowed.value.url

    page.goto(f"{live_server.url}/causes")
    page.get_by_role("link", name="What changed").press("Enter")
    page.wait_for_url("**/prompts/*")
    assert page.locator("mark").all_inner_texts() == ["80", "90"]
    assert fits()
