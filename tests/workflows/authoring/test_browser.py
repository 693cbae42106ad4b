import wave

import pytest
from django.core.files import File
from playwright.sync_api import expect

from calls.audio.playback import write_playback
from faults.models import Fault
from rubrics.spec import Branch, Phrase
from rubrics.versions import default_rubric
from tests.stored import run_queue
from tests.workflows.authoring.examples import judged, waiting_call


def with_audio(call, folder):
    with wave.open(str(folder / "call.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(256)) * 500)
    write_playback(folder / "call.wav", folder / "call.ogg")
    with (folder / "call.ogg").open("rb") as copy:
        call.playback.save("call.ogg", File(copy))


@pytest.mark.browser
def test_from_an_edit_through_a_backtest_to_publishing(signed_in, live_server, tmp_path):
    page = signed_in
    cured, lost = judged(waiting_call(8.5), "false_positive"), judged(waiting_call(9.5), "confirmed")
    with_audio(waiting_call(1, opening="Hello, this call might get recorded."), tmp_path)
    waiting_call(1, opening="Depot, good morning.")

    page.goto(f"{live_server.url}/admin/rubrics/rubric/{default_rubric().pk}/change/")
    page.locator("#id_required").get_by_role("button", name="Add required phrase").click()
    page.keyboard.insert_text("this call may be recorded")
    trial = page.get_by_role("complementary", name="Try a phrase")
    expect(trial).to_contain_text("Said on 2 of 4 calls")
    trial.get_by_role("button", name="Play").click()
    playing = "document.querySelector('audio').currentTime"
    while not page.evaluate(playing):
        expect(trial.get_by_role("button", name="Play")).to_have_attribute("aria-pressed", "true")
    trial.get_by_role("button", name="Add as a wording").click()
    expect(trial).to_contain_text("Said on 3 of 4 calls")

    page.get_by_role("button", name="Add branch").click()
    page.keyboard.insert_text("refund")
    page.locator(".branch").get_by_role("button", name="Add forbidden phrase").click()
    page.keyboard.insert_text("no refunds")
    page.get_by_label("Latency threshold").fill("12")
    page.get_by_role("button", name="Backtest").click()
    expect(page.get_by_role("alert").first).to_contain_text("must be below the dead-air threshold")
    page.get_by_label("Latency threshold").fill("10")
    page.get_by_role("button", name="Backtest").click()

    expect(page.get_by_text("0 of 4 calls")).to_be_visible()
    run_queue()
    expect(page.locator(".tile dd")).to_have_text(["1", "1", "3 of 4", "98.8 → 96.3"], timeout=15_000)
    assert Fault.objects.filter(current=True).count() == 2

    page.get_by_role("link", name="Publish…").click()
    page.get_by_label("Regrade 4 past calls").check()
    page.get_by_role("button", name="Publish version 2").click()
    expect(page.get_by_text("Version 2 is live")).to_be_visible()
    run_queue()
    expect(page.get_by_text("Regraded 4 calls")).to_be_visible(timeout=15_000)

    assert default_rubric().published.spec.branches == (Branch("refund", forbidden=(Phrase(("no refunds",)),)),)
    assert [fault.code for fault in Fault.objects.filter(current=True)] == ["COMPLIANCE_MISS"]
    assert (cured.faults.get().verdict, lost.faults.get().verdict) == ("false_positive", "confirmed")
