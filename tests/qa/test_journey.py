"""Make a cohort, watch it score calls, overrule two results, correct a transcript and calibrate."""

import re

import pytest
from playwright.sync_api import expect

from tests.qa.cohorts import BOOKED, LATENCY, booking, fields, judge, results
from tests.stored import run_queue, stored_call

WAITS = {"Slow": 7.4, "Middling": 6.2, "Quick": 1.0}  # with the question passed, they weigh 55, 65 and 100
THURSDAY = "I'd like a check-up on Thursday"


def add_calls():
    for name, wait in WAITS.items():
        stored_call(booking(wait), agent=name)


def test_through_the_api(api, endpoint):
    add_calls()
    body = {"name": "Bookings", "criteria": [BOOKED], "metrics": [LATENCY, {"name": "WER", "kind": "wer"}]}
    made = api.post("/qa/cohorts", body).json()
    cohort = f"/qa/cohorts/{made['id']}"
    assert made["progress"].items() >= {"matching_calls": 3, "results": 0}.items()
    run_queue()
    assert api.get(cohort).json()["progress"].items() >= {"results": 3, "pending": 3}.items()
    judge(endpoint, "yes")
    quick, middling, slow = (f"/qa/results/{result['id']}" for result in results(api, cohort))
    assert [result["weighted_score"] for result in results(api, cohort)] == [100, 65, 55]

    api.patch(middling, {"override": "pass"})
    api.patch(slow, {"override": "fail"})
    corrected = api.put(f"{quick}/wer-corrections", {"corrections": [{"index": 1, "text": THURSDAY}]}).json()
    assert (corrected["wer"], corrected["weighted_score"]) == (0.25, 87.5)
    assert api.post(f"{cohort}/calibrate", {}).json().items() >= {"threshold": 65, "accuracy": 1}.items()
    assert fields(api, middling, "passed") == (True,)
    assert fields(api, f"{cohort}/overview", "pass_rate", "resolution_rate") == (2 / 3, 2 / 3)


def make_cohort_in_the_admin(page):
    page.get_by_role("link", name="QA cohorts").click()
    page.get_by_role("link", name="New cohort").click()
    page.locator("#id_name").fill("Bookings")
    for agent, matching in (("Slow", "1"), ("", "3")):
        page.locator("#id_agent").fill(agent)
        expect(page.locator("#matching")).to_have_text(matching)
    for what, kind, name in (
        ("question", "question", ""),
        ("metric", "latency_p50", "Latency"),
        ("metric", "wer", "WER"),
    ):
        page.get_by_role("button", name=f"Add {what}").click()
        row = page.locator("#items > .item").last
        row.get_by_label("Kind").select_option(kind)
        if name:
            row.get_by_label("Name").fill(name)
        else:
            expect(row.get_by_label("Fault")).to_be_hidden()
            row.get_by_label("Question").fill(BOOKED["question"])
    page.get_by_role("button", name="Save", exact=True).click()


@pytest.mark.browser
def test_in_the_browser(signed_in, endpoint):
    page = signed_in
    expect.set_options(timeout=30_000)
    add_calls()
    make_cohort_in_the_admin(page)
    expect(page.get_by_text("Scoring past calls: 0 of 3")).to_be_visible()
    run_queue()
    expect(page.get_by_text("Judged: 0 of 3")).to_be_visible()
    judge(endpoint, "yes")
    expect(page.locator(".tile", has_text="Resolution rate")).to_contain_text("100%")
    assert page.evaluate("Chart.getChart(document.querySelector('canvas')).data.datasets[0].data") == [73.3]
    page.get_by_role("button", name="Calibrate").click()
    expect(page.locator("dialog")).to_contain_text("Mark at least 2 calls as passed or failed before calibrating")
    page.get_by_role("link", name="Open the calls").click()

    page.get_by_role("link", name="Failed").click()
    page.get_by_role("row", name="Middling").get_by_text("The customer was helped.").click()
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text(re.compile(r"Weighted 65 · Fail\s+Resolved\s+Judge.s mark 90 / 100"))
    page.locator(".outcome", has_text=BOOKED["question"]).get_by_role("button", name="Turn 2").click()
    expect(page.locator(".turn.cited")).to_contain_text("you are booked for ten")
    page.keyboard.press("p")
    expect(verdict).to_contain_text(re.compile(r"Weighted 65 · Pass\s+Resolved\s+Manual"))
    page.keyboard.press("j")
    expect(verdict).to_contain_text("Slow")
    page.get_by_role("button", name="Mark as failed").click()
    expect(verdict).to_contain_text(re.compile(r"Unresolved\s+Manual"))
    page.get_by_role("button", name="No", exact=True).click()
    expect(verdict).to_contain_text("Weighted 5 · Fail")
    page.get_by_role("button", name="Take back").click()
    expect(verdict).to_contain_text("Weighted 55 · Fail")

    page.get_by_role("button", name="Correct transcript").click()
    page.locator("dialog").get_by_label("Turn 1").fill(THURSDAY)
    page.get_by_role("button", name="Save corrections").click()
    expect(page.get_by_text("WER 25%", exact=True)).to_be_visible()
    expect(verdict).to_contain_text(re.compile(r"Weighted 57 · Fail\s+Unresolved\s+Manual\s+Judge pending"))
    expect(page.locator("dialog")).to_be_hidden()
    judge(endpoint, "yes", summary="A check-up was booked.")
    expect(page.get_by_text("A check-up was booked.")).to_be_visible()

    page.get_by_role("link", name="Bookings").click()
    page.get_by_role("button", name="Calibrate").click()
    expect(page.locator("dialog")).to_contain_text(
        re.compile(r"Now\s*70 agrees with 50%.*Calibrated\s*65 agrees with 100%", re.S)
    )
    page.wait_for_selector("dialog canvas[width]")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("Pass threshold 65")).to_be_visible()
    expect(page.get_by_role("row", name="Slow")).to_be_visible()
