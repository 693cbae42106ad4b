import re
from html import unescape

import pytest

from calls.models import Channel
from core.accounts.models import Confinement
from qa.models import Cohort, Drawn, MailDelivery
from tests.qa.mail_server import MailServer
from tests.qa.test_pages import words
from tests.stored import run_queue
from tests.workflows.feedback.people import acting_as, make_form
from tests.workflows.team.made import add_results, mark_submitted, set_clock
from workflows.team import mailing

NAME = "<b>Ben & Co</b>"


@pytest.fixture
def cohort(db, monkeypatch):
    set_clock(monkeypatch, 0)
    make_form()
    cohort = Cohort.objects.get()
    add_results(cohort, "Ava", [100] * 18 + [0], channel=Channel.objects.create(name="Sales"))
    add_results(cohort, "AVA", [100])
    add_results(cohort, NAME, [100] * 5 + [0] * 15)
    add_results(cohort, "", [100, 0])
    add_results(cohort, "Ava", [50, 100], day=-8)
    return cohort


def test_every_cell_has_its_interval_and_opens_exactly_its_calls(api, cohort, reviewer):
    week = {"since": "2026-05-04", "until": "2026-05-10"}
    table = api.get(f"/qa/cohorts/{cohort.pk}/report", week).json()
    cells = {row["agent"]: row["questions"][0] for row in table["agents"]}
    shown = {agent: (cell["passes"], cell["calls"], cell["below_others"]) for agent, cell in cells.items()}
    assert (table["sample"], shown) == ("all", {"": (1, 2, False), NAME: (5, 20, True), "Ava": (19, 20, False)})
    assert cells["Ava"]["pass_rate"] == pytest.approx({"value": 0.95, "low": 0.7639, "high": 0.9911}, abs=1e-4)
    page = reviewer.get("/reports", week).text
    links = re.findall(rf'href="([^"]+item={cells["Ava"]["question_id"]})"', page)
    assert [reviewer.get(unescape(link)).context["page"].paginator.count for link in links] == [42, 2, 20, 20]
    assert NAME not in page
    assert "Show 25 Apr to 8 May 2026" in words(reviewer.get("/reports", {"since": "2027-01-01"}))
    assert table["agents"][0]["all"]["weighted_score"] == {"value": 50, "low": 0, "high": 100}
    assert f'"Ava","Greeting",{cells["Ava"]["question_id"]},"all","2026-05-04","2026-05-10",20,19,0.95' in (
        api.get(f"/qa/cohorts/{cohort.pk}/report/export", week).getvalue().decode()
    )


def test_a_question_counts_only_where_it_has_an_answer(api, cohort):
    def everyone():
        cells = api.get(f"/qa/cohorts/{cohort.pk}/report").json()["everyone"]["questions"]
        return [(cell["passes"], cell["calls"]) for cell in cells]

    cohort.questions[0].outcomes.filter(result__call__agent="").update(passed=None)
    assert everyone() == [(25, 42), (26, 44)]
    cohort.items.create(name="Not yet scored", kind="no_danger")
    assert sorted(everyone()) == [(0, 0), (25, 42), (26, 44)]


def test_once_there_is_a_random_sample_the_table_counts_that(api, cohort):
    good, bad = (cohort.results.filter(call__agent="Ava", weighted_score=score).first() for score in (100, 0))
    mark_submitted([good, bad])
    Drawn.objects.create(result=good)
    for asked, expected in (("", ("random", 1, 1)), ("picked", ("picked", 0, 1)), ("all", ("all", 20, 22))):
        table = api.get(f"/qa/cohorts/{cohort.pk}/report", {"sample": asked, "agent": "ava"}).json()
        cell = table["agents"][0]["questions"][0]
        assert (table["sample"], cell["passes"], cell["calls"]) == expected
    assert api.get(f"/qa/cohorts/{cohort.pk}/report").json()["sample"] == "all"  # two of three agents have none


def test_the_mail_goes_once_a_week_with_what_its_owner_may_see(cohort, member, mailoutbox, monkeypatch, client):
    rita = member("Reviewer", "rita")
    client.force_login(rita)
    assert "None has been sent" in words(
        client.post("/reports/mails", {"emails": "a@example.com", "day": "tuesday"}, follow=True)
    )

    def sweep(day, hour):
        set_clock(monkeypatch, day, hour)
        mailing.sweep()
        run_queue()
        return len(mailoutbox)

    assert [sweep(0, 10), sweep(1, 5), sweep(1, 6), sweep(1, 7), sweep(7, 9)] == [0, 0, 1, 1, 1]
    [mail] = mailoutbox
    html = mail.alternatives[0].content
    assert mail.subject == "[VoiceLens] Weekly report: Service, 4 May to 10 May 2026"
    for part in (mail.body, unescape(html)):
        assert "60% passed (50% the week before)" in part and "Failed “Greeting”" in part and NAME in part
    assert NAME not in html and "76–99" in html

    Confinement.objects.create(user=rita).channels.set(Channel.objects.all())
    add_results(cohort, NAME, [0], day=1)
    assert sweep(8, 6) == 2 and "No call of this week was scored" in mailoutbox[1].body
    rita.groups.clear()
    assert sweep(15, 6) == 2 and "may no longer export" in MailDelivery.objects.get().problem


def test_an_address_that_is_put_off_is_tried_again_alone(api, cohort, member, settings, monkeypatch):
    addresses = ["a@example.com", "b@example.com", "c@example.com"]
    mail = {"cohort_id": cohort.pk, "emails": "; ".join(addresses)}
    assert "not an email address" in api.post("/qa/weekly-mails", mail | {"emails": "nobody"}).text
    address = f"/qa/weekly-mails/{api.post('/qa/weekly-mails', mail).json()['id']}"
    assert api.post("/qa/weekly-mails", mail).status_code == 400
    assert acting_as(member("Reviewer")).get(address).status_code == 404
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        server.refuses = {addresses[1]: 451, addresses[2]: 550}
        api.post(f"{address}/send")
        run_queue()
        server.refuses = {}
        set_clock(monkeypatch, 0, 10)
        mailing.sweep()
        run_queue()
    assert [to for _, to in server.delivered] == [addresses[:1], addresses[1:2]]
    assert [row["problem"] for row in api.get(address).json()["deliveries"]] == [
        "",
        "",
        "The mail server refused it (550).",
    ]


def test_a_pass_rate_that_waits_for_reviewers_says_so(cohort, member, client):
    client.force_login(member("Reviewer"))
    assert "too low" not in words(client.get("/reports/weekly"))
    waiting = add_results(cohort, "Ava", [100]) + add_results(cohort, "Ava", [100], day=-8)
    cohort.results.filter(pk__in=[each.pk for each in waiting]).update(must_pass_open=True)
    weekly = words(client.get("/reports/weekly"))
    assert "(50% of 2 the week before). That may be too low" in weekly
    assert "Week of 27 Apr 4 May Pass rate 50% 1 of 2 60% 25 of 42" in weekly
    assert "may be too low" in words(client.get("/reports"))
    assert "44 with a verdict" in words(client.get("/cohorts"))


@pytest.mark.parametrize(("due", "day"), [([], "monday"), (["tuesday", "friday"], "saturday"), (["monday"], "sunday")])
def test_the_mail_is_offered_for_a_day_after_the_reviews_are_due(db, due, day):
    cohort = Cohort.objects.create(name="Service")
    for each in due:
        cohort.assignment_rules.create(name=each, due_day=each)
    assert mailing.likely_day(cohort) == day
