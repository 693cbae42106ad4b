"""The editor, the Form tab and the sheet."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from qa.evaluation.changes import merge
from qa.evaluation.items import ItemSpec
from qa.models import Cohort, Evaluation
from tests.accessibility import check_accessible
from tests.qa.cohorts import booking, judge, make_cohort, scored
from tests.qa.test_evaluations import GREETED, UPSOLD, WARM, key
from tests.qa.test_pages import sheet_of
from tests.stored import run_queue, stored_call

PASTED = """Section\tQuestion\tWeight\tMust pass\tAnswered by\tPhrase\tApplies when
Opening\tGreeting\t2\t\t\tthank you for calling
\tRecording notice\t2\tyes\t\tthis call is recorded
\tDid the agent book a visit?\t4
\tWas the tone warm?\t2\t\tReviewer
Complaint\t\t\t\t\t\tDid the caller complain?
\tDid the agent apologise?\t5"""


def test_two_authors_changes_are_merged_and_a_clash_is_named():
    a, b, c, part = ItemSpec("A"), ItemSpec("B"), ItemSpec("C"), ItemSpec("Part", "section")
    opened = {1: a, 2: part, 3: replace(b, section="Part")}
    stored = {1: replace(a, weight=2), 2: part, 3: opened[3], 4: replace(c, section="Part")}
    merged = merge(opened, stored, {1: replace(a, must_pass=True), 2: replace(part, name="End"), 3: b})
    assert [(spec.name, spec.section) for spec in merged.specs.values()][2:] == [("B", "End"), ("C", "End")]
    assert (merged.specs[1].weight, merged.specs[1].must_pass, merged.conflicts) == (2, True, [])
    assert merge(opened, stored, opened | {1: replace(a, weight=3)}).conflicts == [
        "The weight of “A” was changed to 2."
    ]
    assert merge(opened, stored, {2: part, 3: b}).conflicts == ["“A” was changed."]
    assert list(merge(opened, {1: a, 2: part}, opened).specs) == [1, 2]


def test_the_editor_keeps_a_wrong_row_and_restores_a_version(api, client, member):
    cohort = make_cohort(api, criteria=[UPSOLD], metrics=[])
    client.force_login(member("Rubric author"))
    pk, upsold = Cohort.objects.get().pk, key("Upsold")
    page = f"/admin/qa/cohort/{pk}/change/"

    def save(rows, opened=1):
        own = {"name": "Bookings", "pass_threshold": 70, "sample_percent": 100, "active": "on"}
        return client.post(page, own | {"opened": opened, "rows": json.dumps(rows)}, follow=True)

    [row] = save([UPSOLD | {"id": upsold, "weight": "lots"}]).context["editor"]["rows"]
    assert (row["weight"], row["errors"]) == ("lots", {"weight": ["Weight", "Enter a number."]})
    assert "could not be read" in save({"a": 1}).text
    assert "needs correcting" in save([{"kind": [], "id": {}}]).text
    saved = save([{"kind": "section", "name": "Sales", "branch": "Sails"}, UPSOLD | {"id": upsold, "weight": "3"}])
    assert "No published rubric has the branch “Sails”" in saved.text
    assert "weight from 1 to 3; section from nothing to “Sales”" in client.get(f"/cohorts/{pk}/versions").text
    save(client.get(page, {"restore": 1}).context["editor"]["rows"], opened=2)
    newest, _, first = api.get(f"{cohort}/versions").json()["results"]
    assert (newest["criteria"], newest["sections"]) == (first["criteria"], [])


def test_the_sheet_leads_with_what_failed_or_is_open_and_holds_still_while_it_is_answered(api, reviewer):
    sheet = sheet_of(api, scored(api, make_cohort(api, criteria=[GREETED, WARM, UPSOLD], metrics=[])))

    def order(response):
        return re.findall(r'<h3 id="name-\d+" dir="auto">(\w+)', response.text)

    assert order(reviewer.get(sheet)) == ["Upsold", "Warm", "Greeted"]
    kept = {"first": f"{key('Upsold')} {key('Warm')}", "stamp": reviewer.get(sheet).context["stamp"]}
    answered = reviewer.post(f"{sheet}/answer", {"question": key("Upsold"), "answer": "true", "comment": "<b>", **kept})
    assert order(answered) == ["Upsold", "Warm", "Greeted"] and "<b>" not in answered.text
    assert "answered pass on" in answered.text and "the rule said fail" in answered.text
    assert order(reviewer.get(sheet)) == ["Warm", "Greeted", "Upsold"]
    assert "able to fail but not to pass" in reviewer.get(sheet.partition("/calls")[0]).text


def test_a_sheet_has_the_new_form_before_past_calls_are_scored_again(api, reviewer):
    cohort = make_cohort(api, criteria=[GREETED])
    sheet = sheet_of(api, scored(api, cohort))
    api.patch(cohort, {"criteria": [GREETED, WARM]})
    assert WARM["question"] in reviewer.get(sheet).text


@pytest.mark.browser
def test_a_form_is_pasted_answered_submitted_and_changed(signed_in, live_server, endpoint):
    page = signed_in
    expect.set_options(timeout=30_000)
    stored_call(booking())
    page.goto(f"{live_server.url}/admin/qa/cohort/add/")
    page.fill("#id_name", "Bookings")
    page.fill("#cells", PASTED)
    page.get_by_role("button", name="Add to the form").click()
    expect(page.locator("#imported")).to_contain_text("5 added")
    check_accessible(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Pass threshold 70")).to_be_visible()
    run_queue()
    judge(endpoint, "yes", "no", "no")
    cohort = Cohort.objects.get()
    page.goto(live_server.url + cohort.results.get().get_absolute_url())
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Weighted 75 · Fail")
    expect(page.locator("#first h3")).to_have_text(["Recording notice", "Was the tone warm?"])
    page.get_by_role("button", name="Submit evaluation").click()
    expect(page.locator(".toasts")).to_contain_text("Still to answer: “Was the tone warm?”")

    notice, tone = page.locator("#first .outcome").all()
    notice.get_by_role("button", name="Pass", exact=True).press("Enter")
    expect(verdict).to_contain_text("Weighted 100 · Pass")
    expect(notice.get_by_role("button", name="Pass", exact=True)).to_be_focused()
    tone.get_by_role("button", name="No", exact=True).click()
    expect(verdict).to_contain_text("Weighted 80 · Pass")
    tone.get_by_text("Comment", exact=True).click()
    tone.get_by_role("textbox").fill("Flat throughout")
    check_accessible(page)
    page.get_by_role("button", name="Submit evaluation").click()
    expect(verdict).to_contain_text("Submitted")
    assert Evaluation.objects.get().answers.exclude(comment="").get().comment == "Flat throughout"

    sheet = page.url
    page.goto(f"{live_server.url}/admin/qa/cohort/{cohort.pk}/change/")
    page.get_by_text("Paste or import a spreadsheet").click()
    page.fill("#cells", "Question\tWeight\nwas the tone warm?\t20")
    page.get_by_role("button", name="Add to the form").click()
    expect(page.locator("#imported")).to_contain_text("0 added, 1 updated")
    page.get_by_role("group", name="Complaint", exact=True).get_by_role("button", name="Move up").click()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Form", exact=True).click()
    expect(page.get_by_text("weight from 2 to 20")).to_be_visible()
    check_accessible(page)
    assert [item.section for item in cohort.questions] == ["Complaint", *["Opening"] * 4]
    run_queue()
    page.goto(sheet)
    expect(verdict).to_contain_text("Weighted 80 · Pass")
    expect(page.locator("#submit")).to_contain_text("version 1 of the form, which is now at version 2")
