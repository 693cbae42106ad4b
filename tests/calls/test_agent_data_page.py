from importlib.resources import files

from playwright.sync_api import expect

from calls import edits
from calls.formats import read_transcript
from calls.models import Call
from tests.stored import run_queue, stored_call
from workflows.samples import load_samples

SAMPLE = read_transcript((files("calls") / "samples" / "false-confirmation.json").read_bytes()).conversation


def test_a_fault_opens_the_tool_call_that_it_cites(signed_in, live_server):
    page = signed_in
    page.goto(live_server.url + stored_call(SAMPLE).get_absolute_url())
    expect(page.locator("#turn-3 + #tool-1")).to_contain_text("Failed")
    result = page.locator("#tool-1").get_by_text("no longer available")
    expect(result).to_be_hidden()
    page.locator(".fault", has_text="FALSE_CONFIRMATION").locator(".open").click()
    expect(result).to_be_visible()
    page.locator("#instructions summary").click()
    with page.expect_response("**/verdict*"):
        page.get_by_role("button", name="Confirm", exact=True).click()
    expect(page.locator("#graded.htmx-settling, .htmx-request")).to_have_count(0)
    expect(result).to_be_visible()
    expect(page.get_by_text("Confirm an appointment only")).to_be_visible()


def test_the_sample_keeps_its_tool_calls_in_place_when_paired_with_its_recording(db):
    load_samples()
    Call.objects.exclude(external_id="sample:false-confirmation.ogg").delete()
    run_queue()
    call = Call.objects.get()
    conversation = edits.current(call)
    assert all(turn.end for turn in conversation.turns)
    assert (conversation.tool_calls, conversation.instructions) == (SAMPLE.tool_calls, SAMPLE.instructions)
    assert [fault.code for fault in call.faults.all()] == ["FALSE_CONFIRMATION"]
