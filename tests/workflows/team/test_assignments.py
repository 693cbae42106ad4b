import random
from collections import Counter
from statistics import mean

import pytest

from calls.models import Channel
from core.accounts.models import AgentName, Confinement, Team
from qa.models import Assignment, Cohort, Result
from qa.team import drawing
from tests.qa.test_pages import words
from tests.workflows.feedback.people import acting_as, make_form
from tests.workflows.team.made import add_results, mark_submitted, set_clock


@pytest.fixture
def cohort(db, monkeypatch):
    set_clock(monkeypatch, 0)
    random.seed(1)
    make_form()
    return Cohort.objects.get()


@pytest.fixture
def pair(member):
    return member("Reviewer", "rita"), member("Reviewer", "rob")


def make_rule(api, cohort, **fields):
    rule = {"name": "Weekly", "cohort_id": cohort.pk, "reviewers": ["rita", "rob"], **fields}
    response = api.post("/qa/assignment-rules", rule)
    assert response.status_code == 201, response.json()
    return f"/qa/assignment-rules/{response.json()['id']}"


def assigned(api, **query):
    return api.get("/qa/assignments", query).json()["results"]


def test_five_calls_an_agent_a_week_shared_evenly_and_due_on_friday(api, cohort, pair, monkeypatch):
    add_results(cohort, "Ava", range(10, 60, 5))
    add_results(cohort, "AVA ", range(60, 100, 5))
    add_results(cohort, "Ben", [90, 95])
    add_results(cohort, "Ben", [0], day=-8)
    rule = make_rule(api, cohort)
    rows = assigned(api)
    picks = Counter((row["agent"].strip().lower(), row["pick"]) for row in rows)
    assert picks == {("ava", "random"): 3, ("ava", "riskiest"): 2, ("ben", "random"): 2}
    assert sorted(Counter(row["reviewer"] for row in rows).values()) == [3, 4]
    assert {row["due"] for row in rows} == {"2026-05-15"}
    not_drawn = Result.objects.filter(call__agent__istartswith="ava", drawn=None).order_by("weighted_score")
    assert {row["result_id"] for row in assigned(api, pick="riskiest")} == {each.pk for each in not_drawn[:2]}

    api.delete(f"/qa/assignments/{rows[0]['id']}")
    assert api.post(f"{rule}/draw").json()["assigned"] == 0
    add_results(cohort, "Ben", [80] * 9, day=0)
    for day, hour, total in ((0, 23, 7), (1, 5, 7), (1, 6, 10), (6, 9, 10), (7, 5, 10), (7, 6, 15), (7, 7, 15)):
        set_clock(monkeypatch, day, hour)
        drawing.sweep()
        assert Assignment.objects.count() == total, (day, hour)
    assert len(assigned(api, state="late")) == 9


def test_the_random_sample_is_as_good_as_all_calls_however_many_bad_ones_are_picked(api, cohort, pair):
    scores = [0, 0, 100, 100, 100, 100]
    picked_by_hand = [add_results(cohort, f"Agent {number}", scores)[0] for number in range(60)]
    mark_submitted(picked_by_hand)
    make_rule(api, cohort, riskiest=1, at_random=2)
    mark_submitted(list(Result.objects.filter(assignment__isnull=False)))
    everyone = api.get(f"/qa/cohorts/{cohort.pk}/report").json()["everyone"]
    sample = everyone["random"]["weighted_score"]
    assert sample["low"] < mean(scores) < sample["high"]
    assert everyone["picked"]["weighted_score"]["value"] < 40 and everyone["random"]["calls"] > 120
    agents = api.get("/api/v1/agents", {"page_size": 60}).json()["results"]
    assert sum(row["randomSampleCalls"] for row in agents) == everyone["random"]["calls"]


def test_nobody_is_given_their_own_call_or_one_that_they_may_not_see(api, cohort, pair):
    rita, rob = pair
    sales, claims = (Channel.objects.create(name=name) for name in ("Sales", "Claims"))
    AgentName.objects.create(user=rita, name="Rita")
    Confinement.objects.create(user=rob).channels.add(sales)
    for agent, channel in (("Rita", sales), ("Ben", claims), ("rita", claims), ("Elsewhere", sales)):
        add_results(cohort, agent, [50], channel=channel)
    make_rule(api, cohort, team_id=Team.objects.create(name="Blue", other_agents="Rita\nBen").pk)
    rows = {row["agent"]: row for row in assigned(api)}
    assert {agent: row["reviewer"] for agent, row in rows.items()} == {"Rita": "rob", "Ben": "rita", "rita": None}
    refused = api.patch(f"/qa/assignments/{rows['Ben']['id']}", {"reviewer": "rob"})
    assert (refused.status_code, "cannot evaluate" in refused.text) == (400, True)
    assert [row["agent"] for row in assigned(acting_as(rob))] == ["Rita"]


def test_a_manager_sees_what_is_late_and_hands_it_on_all_or_none(api, cohort, pair, member, client, monkeypatch):
    first, second = add_results(cohort, "Ava", [50, 60])
    ids = [
        api.post("/qa/assignments", {"result_id": each.pk, "reviewer": "rita"}).json()["id"] for each in (first, second)
    ]
    set_clock(monkeypatch, 4, 23)
    assert assigned(api, state="late") == []
    set_clock(monkeypatch, 5, 0)
    client.force_login(member("Administrator"))
    assert "rita 2 late 2 0" in words(client.get("/assignments/all"))
    mark_submitted([second])
    change = {"assignment": ids, "reviewer": pair[1].pk}
    assert "Nothing was changed" in words(client.post("/assignments/change", change, follow=True))
    assert "1 assignment changed" in words(
        client.post("/assignments/change", change | {"assignment": ids[0]}, follow=True)
    )
    shown = [
        (row["reviewer"], row["late"], row["done_this_week"]) for row in api.get("/qa/assignments/workload").json()
    ]
    assert shown == [("rob", 1, 0), ("rita", 0, 1)]


def test_older_calls_are_assigned_on_request(api, cohort, pair):
    add_results(cohort, "Ava", [50] * 6, day=-40)
    draw = f"{make_rule(api, cohort)}/draw"
    assert [api.post(draw, given).json()["assigned"] for given in ({}, {"since": "0001-01-01"})] == [0, 5]


def test_a_bad_rule_is_refused_with_its_cause(api, cohort, pair, member):
    member("Viewer")
    make_rule(api, cohort)
    for change, cause in (
        ({"name": "Weekly"}, "already has a rule"),
        ({"riskiest": 0, "at_random": 0}, "at least one call"),
        ({"reviewers": ["viewer"]}, "No reviewer has"),
        ({"reviewers": []}, "empty"),
        ({"due_day": "payday"}, "not a valid choice"),
        ({"cohort_id": 10**30}, "does not exist"),
        ({"random": 3}, "no such field"),
    ):
        refused = api.post(
            "/qa/assignment-rules", {"name": "New", "cohort_id": cohort.pk, "reviewers": ["rob"]} | change
        )
        assert (refused.status_code, cause in refused.text) == (400, True), refused.text


def test_a_rule_waits_until_the_cohort_has_scored_the_calls_to_draw_from(api, cohort, pair):
    older, newer = add_results(cohort, "Ava", [0, 100])
    Cohort.objects.update(scan_below=newer.call_id)
    rule = make_rule(api, cohort, riskiest=1, at_random=0)
    drawing.sweep()
    assert assigned(api) == [] and "still scoring" in api.post(f"{rule}/draw").text
    Cohort.objects.update(scan_below=older.call_id)
    drawing.sweep()
    assert [row["result_id"] for row in assigned(api)] == [older.pk]


def test_a_rule_that_is_moved_to_another_cohort_draws_from_it_at_once(api, cohort, pair):
    other = Cohort.objects.create(name="Sales")
    for each in (cohort, other):
        add_results(each, "Ava", [100])
    api.patch(make_rule(api, cohort, riskiest=1, at_random=0), {"cohort_id": other.pk})
    assert [row["cohort_id"] for row in assigned(api)] == [cohort.pk, other.pk]
