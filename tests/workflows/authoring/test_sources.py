"""A rubric's instructions, knowledge and tools in the editor, the API and backtests; and the offer of new faults."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from calls.conversation import ToolCall
from calls.models import Channel
from rubrics.models import Rubric, RubricVersion
from rubrics.spec import AGENT_CODES, Effect, RubricSpec, Tool
from rubrics.versions import create_rubric, default_rubric, publish
from tests.rubrics.test_sources import FILE, SPEC, as_first_released
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue, stored_call
from tests.workflows.authoring.examples import author, drafted
from tests.workflows.authoring.test_backtest import backtested
from workflows import pipeline
from workflows.authoring import actions
from workflows.authoring.replay import codes_reached

pytestmark = pytest.mark.django_db

PRICE = conversation(customer("How much is a check-up?"), agent("A check-up is $60."))
REFUSED = conversation(
    customer("Can I speak to a person?"),
    agent("I can help with most things."),
    customer("Please put me through."),
    agent("I'm happy to assist."),
)


def upgraded(rubric):
    """The rubric as the first release stored it."""
    stored = as_first_released(rubric.draft_spec)
    Rubric.objects.filter(pk=rubric.pk).update(draft=stored)
    RubricVersion.objects.filter(rubric=rubric).update(content=stored)
    return Rubric.objects.get(pk=rubric.pk)


def codes(call):
    return sorted(call.faults.filter(current=True).values_list("code", flat=True))


def test_a_backtest_of_new_instructions_finds_what_a_regrade_does():
    call = stored_call(PRICE)
    rubric = drafted("instructions: A check-up is $95.")
    assert backtested(rubric).tally.as_json()["gained"] == {"UNSUPPORTED_CLAIM": 1}
    actions.publish(rubric, regrade=True, by=author())
    run_queue()
    assert codes(call) == ["UNSUPPORTED_CLAIM"]


def test_a_backtest_takes_in_what_a_tool_does():
    failed = ToolCall("flow_7", success=False, after_turn=0)
    stored_call(conversation(customer("It is about my bill."), agent("Goodbye."), tool_calls=(failed,)))
    assert backtested(drafted("tools: {flow_7: transfers}")).tally.as_json()["gained"] == {"FAILED_HANDOFF": 1}
    assert codes_reached(RubricSpec(), RubricSpec(knowledge=("Open at 9.",))) == set(AGENT_CODES)


def test_the_api_takes_and_gives_them(client, member):
    client.force_login(member("Rubric author"))
    draft = client.post("/api/v1/rubrics", FILE, content_type="application/yaml").json()["draft"]
    assert (draft["instructions"], draft["knowledge"]) == (SPEC.instructions, list(SPEC.knowledge))
    assert draft["tools"] == {"do_thing": "looks_up", "runFlow7": "charges"}


def test_an_upgraded_rubric_scores_as_before_and_has_no_unpublished_changes():
    rubric = upgraded(default_rubric())
    call = stored_call(REFUSED)
    assert (codes(call), pipeline.regrade(call).health_score) == ([], 100)
    assert not rubric.has_unpublished_changes
    assert publish(rubric).number == 1


def test_only_an_author_who_may_change_the_rubric_gets_the_offer(client, member):
    rubric = upgraded(default_rubric())
    publish(create_rubric(RubricSpec("New")))
    client.force_login(member("Rubric author"))
    page = client.get("/admin/rubrics/rubric/").text
    assert page.count("/new-faults/") == 1

    client.force_login(member("Reviewer"))
    client.post(f"/admin/rubrics/rubric/{rubric.pk}/new-faults/")
    assert default_rubric().draft_spec.detection.disabled == set(AGENT_CODES)


def test_switching_on_keeps_the_rest_of_the_draft(client, member):
    rubric = upgraded(publish(create_rubric(RubricSpec("Sales"))).rubric)
    Channel.objects.create(name="Sales", rubric=rubric)
    draft = rubric.draft_spec
    detection = replace(draft.detection, disabled=draft.detection.disabled | {"DEAD_AIR"})
    actions.save_draft(rubric, replace(draft, instructions="Be brief.", detection=detection), by=author())
    client.force_login(member("Rubric author"))
    client.post(f"/admin/rubrics/rubric/{rubric.pk}/new-faults/")
    rubric.refresh_from_db()
    assert (rubric.draft_spec.instructions, rubric.draft_spec.detection.disabled) == ("Be brief.", {"DEAD_AIR"})
    assert rubric.live_spec.detection.disabled == set(AGENT_CODES)


@pytest.mark.browser
def test_from_the_offer_through_instructions_to_publishing(signed_in, live_server):
    page, rubric = signed_in, upgraded(default_rubric())
    refused, price = stored_call(REFUSED), stored_call(PRICE)

    page.goto(f"{live_server.url}/admin/")
    page.get_by_role("button", name="Switch on in the draft").click()
    page.wait_for_url("**/backtests/*/")
    run_queue()
    page.reload()
    expect(page.get_by_text("Failed handoff").first).to_be_visible()
    assert codes(refused) == []

    page.get_by_role("link", name="Draft", exact=True).click()
    page.get_by_role("textbox", name="Instructions").fill("You answer for Elm Dental.\n\nA check-up is $95.")
    page.get_by_role("textbox", name="Knowledge").fill("We close at 5.\n---\nParking is free.")
    page.get_by_role("button", name="Add tool").click()
    page.get_by_role("button", name="Save draft").click()
    expect(page.get_by_role("alert").first).to_contain_text("Each tool needs a name")
    page.get_by_label("Tool name").fill("flow_7")
    page.get_by_label("What it does").select_option(label="Charges the caller")
    page.get_by_role("button", name="Save draft").click()
    expect(page.get_by_text("Draft saved")).to_be_visible()
    page.get_by_role("button", name="Publish…").click()
    expect(page.get_by_text("A check-up is $95.")).to_be_visible()
    rubric.refresh_from_db()
    actions.publish(rubric, regrade=True, by=author())
    run_queue()

    live = default_rubric().live_spec
    assert (live.knowledge, live.tools) == (("We close at 5.", "Parking is free."), (Tool("flow_7", Effect.CHARGES),))
    assert (codes(refused), codes(price)) == (["FAILED_HANDOFF"], ["UNSUPPORTED_CLAIM"])
    page.goto(f"{live_server.url}/admin/")
    expect(page.get_by_role("region", name="New faults")).to_have_count(0)
