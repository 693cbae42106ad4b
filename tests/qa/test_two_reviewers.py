"""Two people at the same result, or at the same cohort."""

import re

import pytest
from django.test import Client
from playwright.sync_api import expect

from qa.models import Cohort, Item
from tests.conftest import PASSWORD
from tests.qa.cohorts import BOOKED, booking, fields, make_cohort, scored
from tests.qa.test_pages import in_order, sheet_of, words
from tests.qa.test_reviewing import correct
from tests.stored import run_queue


@pytest.fixture
def pair(member):
    clients = Client(), Client()
    for client, name in zip(clients, ("ann", "bob"), strict=True):
        client.force_login(member("Reviewer", name))
    return clients


def history(api, result):
    return [(entry["by"], entry["value"]) for entry in api.get(result).json()["history"]]


def test_the_second_reviewer_is_told_and_both_marks_are_kept(api, pair):
    result = scored(api, make_cohort(api, criteria=[BOOKED]))
    (ann, bob), sheet, question = pair, sheet_of(api, result), Item.objects.get(name="Booked").pk
    for verdict in ("pass", "fail", "fail"):  # her own quick changes of mind are no conflict
        assert ann.post(f"{sheet}/override", {"override": verdict, "seen": 0}).status_code == 200
    assert bob.post(f"{sheet}/answer", {"question": question, "yes": "true", "seen": 0}).status_code == 200
    for verdict in ("", "pass"):
        told = bob.post(f"{sheet}/override", {"override": verdict, "seen": 0})
        assert (told.status_code, "not saved: ann marked the call as failed" in told.text) == (409, True)
    assert "not saved: bob answered yes" in ann.post(f"{sheet}/answer", {"question": question, "seen": 0}).text
    assert fields(api, result, "override", "overridden_by", "weighted_score") == ("fail", "ann", 100)

    shown = words(bob.post(f"{sheet}/override", {"override": "pass", "seen": told.context["seen"]}))
    assert in_order(shown, "Review history", "bob marked the call as passed", "bob answered yes", "ann marked")
    assert history(api, result) == [("ann", "pass"), ("ann", "fail"), ("bob", True), ("bob", "pass")]


def test_the_api_checks_only_when_it_is_asked_to_and_the_history_outlives_its_question(api, pair):
    cohort = make_cohort(api, criteria=[BOOKED])
    result, question = scored(api, cohort), Item.objects.get(name="Booked").pk
    pair[0].post(f"{sheet_of(api, result)}/override", {"override": "fail"})
    pair[0].post(f"{sheet_of(api, result)}/answer", {"question": question, "yes": "false"})
    for send, address, body in (
        (api.patch, result, {"override": None}),
        (api.put, f"{result}/answers/{question}", {"answer": True}),
    ):
        assert [send(address, body | seen).status_code for seen in ({"seen": 0}, {})] == [409, 200]
    api.patch(cohort, {"criteria": []})
    run_queue()
    assert [value for _, value in history(api, result)] == ["fail", False, None, True]
    assert api.get(result).json()["history"][-1]["question"] == BOOKED["question"]


def test_a_correction_of_a_line_that_has_changed_refuses_them_all(api):
    result = scored(api, make_cohort(api), booking(asks="On Tuesday"))
    first, other = {"index": 1, "text": "On Monday", "was": "On Tuesday"}, {"index": 3, "text": "Thanks"}
    assert [correct(api, result, first).status_code for _ in range(2)] == [200, 200]
    before = api.get(result).json()
    assert correct(api, result, first | {"text": "On Friday"}, other).status_code == 409
    assert api.get(result).json() == before


def test_only_the_threshold_that_was_shown_is_applied(api, reviewer):
    cohort = make_cohort(api)
    marked = [scored(api, cohort, booking(wait)) for wait in (5, 7, 5.75)]
    api.patch(marked[0], {"override": "pass"})
    api.patch(marked[1], {"override": "fail"})
    dialog = f"{cohort.removeprefix('/qa')}/calibrate"
    assert 'name="expected_threshold" value="50"' in reviewer.get(dialog).text
    api.patch(marked[2], {"override": "pass"})
    told = reviewer.post(dialog, {"expected_threshold": 50})
    assert (told.status_code, "is now 37, not 50" in told.text, 'value="37"' in told.text) == (409, True, True)
    assert api.post(f"{cohort}/calibrate", {"expected_threshold": 50}).status_code == 409
    assert fields(api, cohort, "pass_threshold", "last_calibration") == (70, None)
    reviewer.post(dialog, {"expected_threshold": 37})
    assert fields(api, cohort, "pass_threshold") == (37,)


@pytest.mark.browser
def test_a_cohorts_form_keeps_what_was_saved_while_it_was_open(api, signed_in, live_server):
    page, said = signed_in, {"name": "Said", "kind": "phrase_said", "phrase": "booked\nall set"}
    cohort = make_cohort(api, criteria=[BOOKED, said], since="2020-01-02", metadata={})
    for wait, mark in ((5, "pass"), (7, "fail")):
        api.patch(scored(api, cohort, booking(wait)), {"override": mark})
    form = f"{live_server.url}/admin/qa/cohort/{Cohort.objects.get().pk}/change/"
    save = page.get_by_role("button", name="Save", exact=True)
    page.goto(form)
    calibrated = api.post(f"{cohort}/calibrate").json()["threshold"]
    api.patch(cohort, {"active": False, "criteria": [BOOKED | {"question": "Was a visit booked?"}, said]})
    page.locator("#id_name").fill("Renamed")
    page.get_by_role("group", name="Booked").get_by_label("Weight").fill("2")
    page.get_by_role("group", name="Said").get_by_label("Wordings").fill("booked\nsee you")
    save.click()
    expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
    shown = api.get(cohort).json()
    assert (shown["pass_threshold"], shown["active"], shown["since"]) == (calibrated, False, "2020-01-02")
    assert calibrated != 70
    assert (shown["criteria"][0]["question"], shown["criteria"][0]["weight"]) == ("Was a visit booked?", 2)

    page.goto(form)
    api.patch(cohort, {"pass_threshold": 37, "active": True})
    page.locator("#id_pass_threshold").fill("80")
    save.click()
    expect(page.get_by_text("This was changed to “37” after you opened the form")).to_be_visible()
    save.click()
    expect(page.get_by_text("Pass threshold 80")).to_be_visible()
    assert fields(api, cohort, "active") == (True,)


@pytest.mark.browser
def test_the_sheet_loses_nothing_to_a_colleague_to_back_or_to_a_lapsed_sign_in(api, signed_in, live_server):
    page = signed_in
    expect.set_options(timeout=30_000)
    result = scored(api, make_cohort(api, criteria=[BOOKED]), booking(asks="On Tuesday"))
    page.goto(live_server.url + sheet_of(api, result))
    verdict, dialog = page.locator("#verdict"), page.locator("#dialog")
    api.patch(result, {"override": "fail"})
    page.get_by_role("button", name="Mark as passed").click()
    expect(page.get_by_text("not saved: tests (API key) marked the call as failed")).to_be_visible()
    expect(verdict).to_contain_text("Weighted 100 · Fail")
    page.get_by_role("button", name="Mark as passed").click()
    expect(verdict).to_contain_text("Weighted 100 · Pass")
    page.get_by_role("link", name="Open call").click()
    page.wait_for_url(re.compile(r"\d/calls/\d+$"))
    page.go_back()
    expect(verdict).to_contain_text(re.compile(r"Weighted 100 · Pass.*Manual", re.S))

    page.get_by_role("button", name="Correct transcript").click()
    dialog.get_by_label("Turn 1").fill("On Friday")
    dialog.get_by_label("Turn 3").fill("Thanks a lot")
    correct(api, result, {"index": 1, "text": "On Monday"})
    page.get_by_role("button", name="Save corrections").click()
    expect(dialog).to_contain_text("tests (API key) changed this to “On Monday”")

    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Save corrections").click()
    page.get_by_label("Username").fill("administrator")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    expect(dialog.get_by_label("Turn 1")).to_have_value("On Friday")
    page.get_by_role("button", name="Save corrections").click()
    expect(dialog).to_be_hidden()
    assert [turn["content"] for turn in api.get(result).json()["transcript_object"][1::2]] == [
        "On Friday",
        "Thanks a lot",
    ]
