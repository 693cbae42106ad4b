from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from django_q.models import OrmQ

from calls.models import Channel
from qa import backfill, jobs, scoring
from qa.models import Cohort
from tests.qa.cohorts import BOOKED, LATENCY, booking, fields, make_cohort, results, scored
from tests.scripts import conversation
from tests.stored import run_queue, stored_call


def taken(api, cohort):
    return {result["call_id"] for result in results(api, cohort)}


def test_the_starter_scores_every_call_as_its_scorecard_is_made(api):
    scoring.install_starter()
    stored_call(booking(3.5))
    [cohort] = api.get("/api/v1/qa/cohorts").json()["results"]
    [result] = results(api, f"/qa/cohorts/{cohort['id']}")
    latency = result["metrics"][0]
    assert (cohort["metrics"][0]["target"], latency["value"], latency["score"], latency["passed"]) == (
        2,
        3.5,
        75,
        False,
    )
    assert (result["weighted_score"], result["passed"]) == (93.75, True)
    assert (result["status"], result["score"], result["needs_review"]) == ("pending", None, False)


FILTERS = [
    {"channel": "Sales"},
    {"agent": "ava"},
    {"agent_type": "ai"},
    {"since": "2026-03-02"},
    {"since": "2026-03-02", "until": "2026-03-02"},
    {"min_duration": 60},
    {"min_duration": 60, "max_duration": 60},
    {"disconnection_reason": "user_hangup"},
    {"metadata": {"contains": "spring", "tier": 2, "vip": True}},
]


def test_each_filter_holds_for_past_calls_and_new_ones(api):
    Channel.objects.create(name="Sales")

    def add_pair():
        stored_call(booking(), started_at=datetime(2026, 3, 1, 12, 59, tzinfo=UTC), metadata={"contains": "spring"})
        return stored_call(
            booking(duration=60.0),
            started_at=datetime(2026, 3, 1, 13, tzinfo=UTC),  # midnight in Sydney
            metadata={"contains": "spring", "tier": 2, "vip": True, "other": 1},
            **{"channel": "Sales", "agent": "Ava", "agent_type": "ai", "disconnection_reason": "user_hangup"},
        ).pk

    past = add_pair()
    cohorts = [make_cohort(api, **chosen) for chosen in FILTERS]
    new = add_pair()
    for chosen, cohort in zip(FILTERS, cohorts, strict=True):
        assert taken(api, cohort) == {past, new}, chosen
        assert api.get(cohort).json()["progress"]["matching_calls"] == 2


def test_a_call_with_no_score_has_no_result(api):
    cohort = make_cohort(api)
    stored_call(conversation(unscored_reason="The call never connected."))
    assert results(api, cohort) == []


def test_a_sample_is_stable_and_grows_with_its_share(api):
    for _ in range(24):
        stored_call(booking())
    cohort = make_cohort(api, sample_percent=30)
    first = taken(api, cohort)
    api.patch(cohort, {"sample_percent": 70})
    run_queue()
    assert set() < first < taken(api, cohort) and len(taken(api, cohort)) < 24
    api.patch(cohort, {"sample_percent": 30})
    run_queue()
    assert taken(api, cohort) == first


def test_the_cap_counts_each_week_by_itself(api):
    cohort = make_cohort(api, weekly_cap=2)
    starts = [datetime(2026, 3, *moment) for moment in ((2, 0, 0), (4, 9, 0), (8, 23, 59), (9, 0, 0))]
    calls = [stored_call(booking(), started_at=start).pk for start in starts]
    assert taken(api, cohort) == {calls[0], calls[1], calls[3]}


def test_past_calls_are_scored_with_progress_and_survive_a_lost_task(api, monkeypatch):
    monkeypatch.setattr(backfill, "STEP_SECONDS", 0)
    for _ in range(5):
        stored_call(booking())
    made = api.post("/qa/cohorts", {"name": "Late", "metrics": [LATENCY]}).json()
    cohort = f"/qa/cohorts/{made['id']}"
    assert (made["progress"]["scoring_past_calls"], made["progress"]["past_calls_done"]) == (True, 0)
    backfill.step(made["id"], 1)
    assert api.get(cohort).json()["progress"]["past_calls_done"] == 1
    OrmQ.objects.all().delete()
    Cohort.objects.update(scan_moved_at=timezone.now() - timedelta(minutes=3))
    jobs.sweep()
    run_queue()
    progress = api.get(cohort).json()["progress"]
    assert (progress["scoring_past_calls"], progress["past_calls_done"], progress["results"]) == (False, 5, 5)


def test_narrowing_a_cohort_drops_results_but_none_that_was_reviewed(api):
    cohort = make_cohort(api)
    marked, plain = scored(api, cohort), scored(api, cohort)
    api.patch(marked, {"override": "fail"})
    api.patch(cohort, {"agent": "Somebody else"})
    run_queue()
    assert (api.get(marked).status_code, api.get(plain).status_code) == (200, 404)


def test_a_paused_cohort_catches_up_when_it_resumes(api):
    cohort = make_cohort(api, active=False)
    call = stored_call(booking())
    assert taken(api, cohort) == set()
    api.patch(cohort, {"active": True})
    run_queue()
    assert taken(api, cohort) == {call.pk}


def test_nested_lists_update_by_id_or_name_and_delete_the_rest(api):
    cohort = make_cohort(api, criteria=[BOOKED, {"name": "Spare", "kind": "health_score", "target": 50}])
    result = scored(api, cohort, booking(5))
    before = api.get(cohort).json()
    changed = {"criteria": [BOOKED | {"weight": 3}], "metrics": [{"id": before["metrics"][0]["id"], "target": 5}]}
    after = api.patch(cohort, changed).json()
    run_queue()
    assert [(item["id"], item["weight"]) for item in after["criteria"]] == [(before["criteria"][0]["id"], 3)]
    assert fields(api, result, "weighted_score") == (100,)
    assert api.put(cohort, after).json()["metrics"] == after["metrics"]


REFUSED = [
    ({"pass_threshold": 101}, "pass_threshold"),
    ({"channel": "Nowhere"}, "no channel named"),
    ({"filters": {"agent": "Ava"}}, "no such field"),
    ({"criteria": [BOOKED | {"mustpass": True}]}, "no such field"),
    ({"since": "2026-02-02", "until": "2026-02-01"}, "before the first"),
    ({"metadata": {"a": {"b": 1}}}, "one line of text"),
    ({"criteria": [{"name": "Empty", "question": "??"}]}, "needs this"),
    ({"criteria": [{"name": "Code", "kind": "fault_absent", "fault_code": "NOPE"}]}, '{"0":{"fault_code"'),
    ({"criteria": [BOOKED] * 51}, "no more than 50"),
    ({"metrics": [LATENCY | {"target": 8}]}, "must differ"),
    ({"metrics": [LATENCY | {"target": 9}]}, "above the target"),
    ({"metrics": [{"name": "Count", "kind": "number", "question": "How many?"}]}, "target"),
]


@pytest.mark.parametrize(("change", "message"), REFUSED)
def test_a_bad_cohort_is_refused_whole(api, change, message):
    cohort = make_cohort(api)
    before = api.get(cohort).json()
    response = api.patch(cohort, {"name": "Renamed", **change})
    assert (response.status_code, message in response.text) == (400, True), response.text
    assert api.get(cohort).json() == before
