"""Long sequences in Chromium: a scrolled page, a slow line, a colleague at work, a lapsed sign-in."""

import time

import pytest
from django.contrib.sessions.models import Session

from faults.models import Fault, Review
from qa.models import Result
from tests.conftest import PASSWORD
from tests.qa.cohorts import booking, make_cohort
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows import reviewing
from workflows.privacy.models import Policy

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect

PARTS = ("windscreen", "mirror", "tyre", "bumper", "radio", "roof", "bonnet", "seat")
ANSWERS = ("Yes, fully.", "Only if cracked.", "No.", "Up to a limit.", "Never.", "Always.", "In part.", "Of course.")


def slow_call(faults=8):
    script = []
    for part, answer in zip(PARTS[:faults], ANSWERS, strict=False):
        script += [customer(f"What about the {part}?"), pause(9), agent(answer)]
    call = stored_call(conversation(*script))
    assert call.faults.count() == faults
    return call, list(call.faults.order_by("id"))


class SlowLine:
    """The server acts at once on each POST, and its answers are held back until they are let through, latest first."""

    def __init__(self, page):
        self.page, self.held = page, []
        self.is_on = False
        page.route("**/*", self.hold)
        while not self.is_on:  # Chromium takes a moment to apply a route to a page that is open
            page.evaluate("fetch('/health').then(answer => answer.text())")

    def hold(self, route):
        self.is_on = True
        if route.request.method == "POST":
            self.held.append((route, route.fetch()))
        else:
            route.continue_()

    def let_through(self, answers):
        for _ in range(answers):
            deadline = time.monotonic() + 20
            while not self.held:
                assert time.monotonic() < deadline, "the page sent no such request"
                self.page.wait_for_timeout(20)
            route, response = self.held.pop()
            route.fulfill(response=response)
        self.page.unroute("**/*")


def sign_in_again(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.get_by_role("link", name="Call History").wait_for()


def test_a_scorecard_keeps_its_place_its_typed_text_and_the_right_score(signed_in, live_server):
    page, (call, faults) = signed_in, slow_call()
    page.goto(live_server.url + call.get_absolute_url())
    score = page.locator(".ring text")
    note, confirm, dismiss = (
        [page.locator(f"#{name}-{fault.pk}") for fault in faults] for name in ("note", "confirm", "dismiss")
    )

    note[2].fill("Ask the team")
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(300)
    dismiss[3].scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    dismiss[3].dblclick(delay=150)
    expect(score).to_have_text("65")
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") == place > 0
    expect(note[2]).to_have_value("Ask the team")
    assert [entry.action for entry in Review.objects.all()] == ["false_positive"]

    line = SlowLine(page)
    for button in (dismiss[4], confirm[5], dismiss[5]):
        button.click()
    note[6].press_sequentially("Typed while")
    line.let_through(3)
    expect(score).to_have_text("75")
    page.keyboard.type(" waiting")
    page.keyboard.press("Enter")
    expect(page.locator(f"#fault-{faults[6].pk} .history")).to_contain_text("Typed while waiting")
    expect(note[6]).to_have_value("")

    reviewing.give_verdict(faults[2], verdict="false_positive", note="A hold", by="rita")
    confirm[2].click()
    expect(page.locator(".toasts")).to_contain_text("rita marked this fault as a false positive")
    expect(score).to_have_text("80")
    expect(note[2]).to_have_value("Ask the team")
    confirm[2].click()
    expect(page.locator(f"#fault-{faults[2].pk} .history li")).to_contain_text(["A hold", "Ask the team"])
    expect(page.locator(".toasts")).to_be_empty()

    page.get_by_label("Edit turn 1", exact=True).click()
    dialog = page.locator("dialog")
    dialog.get_by_label("What was said").fill("Yes, wholly.")
    dialog.locator("[name=code]").select_option("MISSED_PIVOT")
    dialog.get_by_role("button", name="Add fault").dblclick()
    expect(dialog).to_contain_text("Your other change here is not saved yet")
    expect(score).to_have_text("70")
    reviewing.correct_turns(call, {1: "Yes, truly."}, by="rita")
    dialog.get_by_role("button", name="Save and regrade").click()
    expect(dialog).to_contain_text("changed to “Yes, truly.”")
    dialog.get_by_role("button", name="Save and regrade").click()
    expect(page.locator("#turn-1")).to_contain_text("Yes, wholly.")
    expect(dialog).to_be_hidden()

    page.get_by_role("button", name="Swap roles").dblclick(delay=200)
    expect(page.get_by_text("were swapped by administrator")).to_be_visible()
    page.get_by_role("link", name="Call History").click()
    reviewing.swap_roles(call, by="rita")
    page.go_back()
    expect(score).to_have_text("70")

    page.get_by_role("link", name="Call History").click()
    page.context.set_offline(True)
    page.get_by_label("Search").fill("gearbox")
    expect(page.locator("#found")).to_contain_text("could not be loaded")
    expect(page.locator("#found table")).to_have_count(0)
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("No call matches")).to_be_visible()


def test_typed_text_outlives_skip_and_a_lapsed_sign_in_but_reaches_nobody_else(signed_in, live_server, member):
    page, (call, (third, second, first)) = signed_in, slow_call(3)
    page.goto(f"{live_server.url}/review")
    page.keyboard.press("n")
    page.keyboard.type("Listen again")
    page.keyboard.press("Enter")
    expect(page.locator(".history")).to_contain_text("Listen again")
    page.locator(f"#note-{first.pk}").fill("Still unsure")
    page.get_by_role("button", name="Skip").dblclick()
    expect(page.locator(f"#note-{second.pk}")).to_have_value("")
    assert [entry.note for entry in first.reviews.all()] == ["Listen again", "Still unsure"]

    page.locator(f"#note-{second.pk}").fill("Waited 120 seconds")
    Session.objects.all().delete()
    page.get_by_role("button", name="Confirm").click()
    sign_in_again(page, "administrator")
    expect(page.locator(f"#note-{second.pk}")).to_have_value("Waited 120 seconds")
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator(f"#note-{third.pk}")).to_be_visible()
    page.go_back()
    expect(page.locator(".history")).to_contain_text("Confirmed by administrator")
    expect(page.locator(f"#note-{second.pk}")).to_have_value("")

    Policy.objects.create(mask_cards=True)
    page.goto(live_server.url + call.get_absolute_url())
    page.get_by_label("Edit turn 0").click()
    page.get_by_label("What was said").fill("My card is 4539 1488 0343 6467, sorry")
    Session.objects.all().delete()
    page.get_by_role("button", name="Save and regrade").click()
    page.get_by_label("Username").wait_for()
    assert "4539" not in page.evaluate("JSON.stringify(sessionStorage)")
    sign_in_again(page, "administrator")
    expect(page.get_by_label("What was said")).to_have_value("My card is [not kept], sorry")

    Session.objects.all().delete()
    page.get_by_role("button", name="Save and regrade").click()
    sign_in_again(page, member("Reviewer").username)
    page.get_by_label("Edit turn 0").click()
    expect(page.get_by_label("What was said")).to_have_value("What about the windscreen?")
    page.keyboard.press("Escape")
    page.locator(f"#note-{third.pk}").fill("Private thought")
    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Username").wait_for()
    assert "Private" not in page.evaluate("JSON.stringify(sessionStorage)")
    assert Fault.objects.get(pk=third.pk).note == ""


def test_a_qa_sheet_keeps_the_last_mark_and_typed_corrections(signed_in, live_server, api):
    page, call = signed_in, stored_call(booking())
    make_cohort(api)
    page.goto(live_server.url + Result.objects.get().get_absolute_url())
    line = SlowLine(page)
    page.keyboard.press("p")
    page.keyboard.press("f")
    line.let_through(2)
    expect(page.locator("#fail")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Open call").click()
    page.go_back()
    expect(page.locator("#fail")).to_have_attribute("aria-pressed", "true")

    page.locator("#correct").click()
    page.locator("#line-1").fill("I would like a visit on Thursday")
    Session.objects.all().delete()
    page.get_by_role("button", name="Save corrections").click()
    sign_in_again(page, "administrator")
    expect(page.locator("#line-1")).to_have_value("I would like a visit on Thursday")
    page.get_by_role("button", name="Save corrections").click()
    expect(page.locator("dialog")).to_be_hidden()
    assert call.edits.get().text == "I would like a visit on Thursday"
