"""A manager, two reviewers and an agent go through a week: once in a browser, and once through the API."""

import random
import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.utils import timezone
from playwright.sync_api import expect

from core.accounts.models import AgentName
from qa.models import Cohort
from qa.team import weeks
from tests.accessibility import PHONE, check_accessible
from tests.qa.cohorts import booking
from tests.qa.judges.fake_endpoint import completion, entry, form
from tests.stored import run_queue, stored_call
from tests.workflows.feedback.people import acting_as

FORM = """Section\tQuestion\tWeight\tAnswered by\tPhrase\tApplies when
Opening\tGreeting\t1\t\tthank you for calling
\tDid the agent book a visit?\t1
\tWas the tone warm?\t2\tReviewer
Complaint\t\t\t\t\tDid the caller complain?
\tDid the agent apologise?\t5"""
TONE, BOOKED = "Was the tone warm?", "Did the agent book a visit?"


@pytest.fixture
def people(member):
    """Sam took three calls last week."""
    random.seed(1)
    found = {name: member("Reviewer", name) for name in ("mia", "rita", "rob")} | {"sam": member("Agent", "sam")}
    found["mia"].groups.add(Group.objects.get(name="Rubric author"))
    found["mia"].is_staff = True
    found["mia"].save()
    AgentName.objects.create(user=found["sam"], name="Sam Lee")
    started = timezone.localtime() + (weeks.last_week() - timezone.localdate())
    for day in range(3):
        stored_call(booking(), agent="Sam Lee", external_id=f"Visit {day + 1}", started_at=started + timedelta(day))
    return found


def let_the_judge_read(endpoint):
    """A visit was booked, and nobody complained or apologised."""

    def answer(request):
        asked = request.instructions.partition("\nQuestions:\n")[2].splitlines()
        return completion(form(*(entry("yes" if BOOKED in line else "no", (2, "you are booked")) for line in asked)))

    endpoint.answer = answer
    run_queue("quick", "judge")


def test_through_the_api(people, endpoint, mailoutbox):
    mia, rita, rob, sam = map(acting_as, people.values())

    def post(client, address, body=None):
        response = client.post(f"/api/v1/{address}", body or {})
        assert response.status_code < 300, response.text
        return response.json()

    def get(client, address, **query):
        return client.get(f"/api/v1/{address}", query).json()

    pasted = post(mia, "qa/criteria/import", {"text": FORM})
    cohort = post(mia, "qa/cohorts", {"name": "Service", **pasted["form"]})
    key = {item["name"]: item["id"] for item in (*cohort["sections"], *cohort["criteria"])}
    let_the_judge_read(endpoint)
    rule = {"name": "Weekly", "cohort_id": cohort["id"], "riskiest": 1, "at_random": 1, "reviewers": ["rita", "rob"]}
    post(mia, "qa/assignment-rules", rule)
    for reviewer in (rita, rob):
        [mine] = get(reviewer, "qa/assignments/mine")["results"]
        post(reviewer, f"qa/results/{mine['result_id']}/submit", {"answers": [{"id": key[TONE], "answer": False}]})
        assert get(reviewer, "qa/assignments/mine")["results"] == []
    assert [(row["open"], row["done_this_week"]) for row in get(mia, "qa/assignments/workload")] == [(0, 1)] * 2

    [drawn] = get(mia, "qa/assignments", pick="random")["results"]
    [evaluation] = [row for row in get(sam, "my/evaluations")["results"] if row["callId"] == drawn["call_id"]]
    dispute = post(
        sam, f"my/evaluations/{evaluation['id']}/disputes", {"key": key[TONE], "reason": "I was.", "proposed": True}
    )
    post(mia, f"disputes/{dispute['id']}/decide", {"uphold": True, "reason": "So you were."})
    post(sam, f"my/evaluations/{evaluation['id']}/acknowledge")
    post(mia, "coaching-notes", {"callId": drawn["call_id"], "time": 2, "text": "A good opening."})

    [left] = [row for row in get(mia, f"qa/cohorts/{cohort['id']}/results")["results"] if row["passed"] is None]
    session = post(mia, "qa/calibrations", {"result_id": left["id"], "reviewers": ["rita", "rob"]})
    address = f"qa/calibrations/{session['id']}"
    for reviewer, warm in ((rita, True), (rob, False)):
        said = {"Greeting": True, BOOKED: True, TONE: warm, "Complaint": False}
        post(
            reviewer,
            f"{address}/score",
            {"answers": [{"question_id": key[name], "answer": said[name]} for name in said]},
        )
    post(mia, f"{address}/settle", {"answers": [{"question_id": key[TONE], "answer": True}], "apply": True})
    agreement = {row["name"]: row["total"]["rate"]["value"] for row in get(mia, "qa/calibrations/agreement")}
    assert agreement == {"rita": 1, "rob": 0.75, "The judge": 1, "The rules": 1}

    mia.patch(f"/qa/cohorts/{cohort['id']}", {"pass_threshold": 40})
    run_queue()
    [row] = get(mia, f"qa/cohorts/{cohort['id']}/report/weekly")["agents"]
    scores = {name: (row[name]["passes"], row[name]["calls"]) for name in ("random", "picked", "all")}
    assert scores == {"random": (1, 1), "picked": (0, 1), "all": (2, 3)}
    mail = post(mia, "qa/weekly-mails", {"cohort_id": cohort["id"], "emails": "mia@example.com"})
    post(mia, f"qa/weekly-mails/{mail['id']}/send")
    run_queue()
    assert "Sam Lee: 1 of 1 passed, weighted score 100" in mailoutbox[0].body
    assert sam.get(f"/qa/cohorts/{cohort['id']}/report").status_code == 403


@pytest.mark.browser
def test_in_a_browser(live_server, transactional_db, people, endpoint, page, client, mailoutbox):
    def become(name, address):
        client.force_login(people[name])
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}
        page.context.add_cookies([cookie])
        page.goto(live_server.url + address)

    def follow(name, role="link"):
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.press("Enter")

    def sees(text, checked=False):
        expect(page.locator("main")).to_contain_text(text, timeout=30_000)
        if checked:
            check_accessible(page)

    def choose(question, answer):
        page.get_by_role("group", name=question).get_by_label(answer, exact=True).press("Space")

    become("mia", "/cohorts")
    follow("New cohort")
    page.fill("#id_name", "Service")
    page.fill("#cells", FORM)
    page.get_by_role("button", name="Add to the form").press("Enter")
    expect(page.locator("#imported")).to_contain_text("4 added", timeout=30_000)
    follow(re.compile("^Save$"), "button")
    let_the_judge_read(endpoint)
    follow("Assignments")
    follow("New rule")
    for label in ("Riskiest calls", "Calls at random"):
        page.get_by_label(label).fill("1")
    for name in ("rita", "rob"):
        page.get_by_label(name).press("Space")
    sees("New assignment rule", checked=True)
    follow("Save rule", "button")
    sees("2 calls were assigned", checked=True)
    follow("Visit")
    follow("Reassign")
    sees("To be evaluated on", checked=True)

    for name in ("rita", "rob"):
        become(name, "/assignments")
        sees("leaves this list", checked=name == "rita")
        follow("Visit")
        page.get_by_role("group", name=f"Your answer to {TONE}").get_by_role("button", name="No", exact=True).press(
            "Enter"
        )
        sees("Weighted 50 · Fail")
        page.get_by_role("button", name="Submit evaluation").press("Enter")
        sees(re.compile("Assigned to you.*Done"))
        expect(page.get_by_text("Assigned to you")).to_be_in_viewport()

    drawn = Cohort.objects.get().results.get(assignment__pick="random").call
    become("sam", "/")
    follow(f"Service: {drawn}")
    page.locator("summary", has_text=f"Dispute {TONE}").press("Enter")
    page.get_by_role("textbox", name="Why").fill("I was.")
    page.get_by_role("button", name="Send dispute").press("Enter")
    sees("Open dispute")
    become("mia", "/disputes")
    follow(TONE)
    page.get_by_label("Reason for your decision").fill("So you were.")
    page.get_by_role("button", name="Uphold").press("Enter")
    sees("went from 50 to 100")

    follow("QA cohorts")
    follow("Service")
    sees("Random sample")
    follow(re.compile("^Calls$"))
    follow(str(drawn))
    follow("Start a calibration session")
    sees("It changes no score", checked=True)
    for name in ("rita", "rob"):
        page.get_by_label(name).press("Space")
    follow("Start session", "button")
    for name, warm in (("rita", "Yes"), ("rob", "No")):
        become(name, "/assignments")
        follow(str(drawn))
        for question, answer in (("Greeting", "Pass"), (BOOKED, "Yes"), ("Does Complaint apply", "Does not apply")):
            choose(question, answer)
        expect(page.get_by_text("Did the agent apologise?")).to_be_hidden()
        if name == "rita":
            follow("Submit my answers", "button")
            sees(f"Still to answer: “{TONE}”", checked=True)
            expect(page).to_have_url(re.compile(r"/calibrations/\d+$"))
        choose(TONE, warm)
        follow("Submit my answers", "button")
    become("mia", "/calibrations")
    follow(str(drawn))
    sees("Reviewers differ", checked=True)
    choose(TONE, "Yes")
    follow("Settle", "button")
    sees(re.compile("The QA sheet is as it was.*rob 3 of 4", re.S))
    follow("Calibration")
    sees(re.compile(r"rob.*75%.*The judge.*100%", re.S), checked=True)

    page.set_viewport_size(PHONE)
    expect(page.get_by_role("link", name="Reports")).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    follow("Reports")
    sees("Random sample (1)", checked=True)
    follow("100%")
    sees("Scored on “Greeting”")
    expect(page.locator(".results tbody tr")).to_have_count(1)
    page.go_back()
    follow("Weekly report")
    sees("In the random sample, 1 of 1 passed", checked=True)
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_have_count(0)
    page.emulate_media(media="screen")
    follow("Weekly mail")
    page.get_by_label("To", exact=True).fill("mia@example.com")
    follow("Add weekly mail", "button")
    follow("Send last week's now", "button")
    run_queue()
    sees(re.compile(r"Sent \d"), checked=True)
    assert mailoutbox[0].to == ["mia@example.com"]

    become("sam", "/")
    follow(f"Service: {drawn}")
    page.get_by_role("button", name="Acknowledge").press("Enter")
    sees("at a weighted score of 100")
