"""When a result has a verdict, and which results count."""

from datetime import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django_q.models import OrmQ

from calls.models import Call, Channel
from qa import jobs, scoring
from qa.models import Asking, Cohort, Topic
from tests.qa.cohorts import BOOKED, LATENCY, booking, confined_api, fields, judge, make_cohort, results, scored
from tests.qa.judges.fake_endpoint import refusal
from tests.qa.test_alerts import a_minute_later, make_rule
from tests.qa.test_judging import answer
from tests.qa.test_pages import sheet_of, words
from tests.stored import run_queue, stored_call
from workflows import pipeline
from workflows.privacy.erasing import erase_audio

MUST = BOOKED | {"must_pass": True}
NOTICE = {"name": "Notice", "kind": "phrase_said", "phrase": "may be recorded", "must_pass": True, "weight": 0}


def test_a_must_pass_question_without_an_answer_gives_no_verdict(api, reviewer, endpoint):
    cohort = make_cohort(api, criteria=[MUST], pass_threshold=40)
    result = scored(api, cohort)
    for _ in ("pending", "unsure"):
        assert fields(api, result, "weighted_score", "passed", "effective_passed") == (100, None, None)
        assert fields(api, f"{cohort}/overview", "calls_scored", "pass_rate") == (1, None)
        assert reviewer.get("/cohorts").context["rows"][0].pass_rate is None
        assert "Weighted 100 · No verdict yet" in words(reviewer.get(sheet_of(api, result)))
        judge(endpoint, "unsure")
    assert [answer(api, result, value).json()["passed"] for value in (True, False, None)] == [True, False, None]


def test_a_must_pass_question_that_does_not_apply_holds_nothing_up(api, endpoint):
    result = scored(api, make_cohort(api, criteria=[MUST]))
    judge(endpoint, "not_applicable")
    assert fields(api, result, "passed") == (True,)


@pytest.mark.parametrize(("criterion", "passed"), [(BOOKED, [True, None, None, False]), (MUST, [None] * 3 + [False])])
def test_a_verdict_is_given_once_no_answer_can_change_it(api, criterion, passed):
    cohort = make_cohort(api, criteria=[criterion])
    result, found = scored(api, cohort, booking(5)), []  # 50 now; 25 after a no, and 75 after a yes
    for threshold in (25, 26, 75, 76):
        api.patch(cohort, {"pass_threshold": threshold})
        found += fields(api, result, "passed")
    assert found == passed


def test_a_judge_that_is_down_fails_no_call_and_wakes_nobody(api, endpoint, mailoutbox):
    cohort = make_cohort(api, criteria=[BOOKED])
    make_rule(api, threshold=0, emails="a@example.com")
    result = scored(api, cohort, booking(5))
    endpoint.answer = lambda request: refusal(503, "away")
    run_queue("judge")
    assert (a_minute_later(api), mailoutbox, results(api, cohort, filter="failed")) == ([], [], [])
    api.post(f"{result}/retry")
    judge(endpoint, "no")
    assert a_minute_later(api) == [True]


@pytest.mark.parametrize("criteria", [[NOTICE], [NOTICE, MUST]], ids=["alone", "beside a pending question"])
def test_a_failed_must_pass_is_a_fail_without_any_weighted_score(api, reviewer, criteria):
    cohort = make_cohort(api, criteria=criteria, metrics=[])
    result = scored(api, cohort)
    assert fields(api, result, "weighted_score", "passed") == (None, False)
    assert "Fail Must-pass failed" in words(reviewer.get(sheet_of(api, result)))
    assert fields(api, f"{cohort}/overview", "pass_rate") == (0,)


def test_erasing_the_audio_leaves_a_tool_that_was_never_called_failed(api):
    tool = {"name": "Books", "kind": "tool_called", "tool": "book", "must_pass": True}
    result = scored(api, make_cohort(api, criteria=[tool]), booking(tool_calls_known=True))
    Call.objects.update(recording="gone.wav", recording_checksum="0" * 64)
    erase_audio(Call.objects.get(), by="retention policy")
    pipeline.regrade(Call.objects.get())
    assert fields(api, result, "passed") == (False,)


def test_a_marked_call_outside_a_narrowed_cohort_is_kept_and_counts_nowhere(api, reviewer):
    cohort = make_cohort(api)
    for rule in ({}, {"cohort_id": api.get(cohort).json()["id"]}):
        make_rule(api, threshold=0, window_minutes=90 * 24 * 60, **rule)
    now = datetime.now()
    old = scored(api, cohort, booking(8, asks="Can I park there?"), started_at=now.fromordinal(now.toordinal() - 9))
    api.patch(old, {"override": "fail"})
    api.patch(scored(api, cohort), {"override": "pass"})

    def everywhere():
        run_queue()
        overview = api.get(f"{cohort}/overview").json()
        return (
            overview["pass_rate"],
            api.post(f"{cohort}/calibrate", {"apply": False}).status_code,
            any(a_minute_later(api)),
            Asking.objects.filter(text__contains="park").count(),
            {
                overview["calls_scored"],
                overview["metrics"][0]["calls"],
                len(overview["trend"]),
                len(results(api, cohort)),
                api.get("/qa/cohorts").json()["results"][0]["progress"]["results"],
                api.get(f"{cohort}/agreement").json()[0]["marks"],
                reviewer.get("/cohorts").context["rows"][0].calls,
            },
        )

    assert everywhere() == (0.5, 200, True, 1, {2})
    api.patch(cohort, {"since": str(now.date().fromordinal(now.toordinal() - 3))})
    assert everywhere() == (1, 400, False, 0, {1})
    assert fields(api, old, "override", "excluded") == ("fail", True)
    assert "no longer belongs to the cohort" in words(reviewer.get(sheet_of(api, old)))
    api.patch(cohort, {"since": None})
    assert everywhere() == (0.5, 200, True, 1, {2})


def test_a_call_whose_agent_changes_moves_between_cohorts(api):
    cohorts = [make_cohort(api, agent=name) for name in ("Ava", "Max")]
    call = stored_call(booking(), agent="Ava")
    Call.objects.update(agent="Max")
    scoring.call_changed(Call.objects.get(pk=call.pk))
    assert [len(results(api, cohort)) for cohort in cohorts] == [0, 1]


def test_a_top_question_has_its_commonest_wording(api, reviewer):
    cohort = make_cohort(api)
    for asks in ("Till when are you there?", "When do you open?", "when do you open?"):
        scored(api, cohort, booking(asks=asks))
    topic = Topic.objects.create(cohort=Cohort.objects.get(), vector=b"")
    Asking.objects.update(topic=topic)
    [top] = api.get(f"{cohort}/overview").json()["top_questions"]
    assert (top["question"].lower(), top["count"]) == ("when do you open?", 3)
    assert top["question"] in reviewer.get(f"{cohort.removeprefix('/qa')}/calls", {"question": topic.pk}).text


@pytest.mark.parametrize("confined", [False, True])
def test_cohorts_are_listed_in_a_fixed_number_of_queries(api, reviewer, confined):
    Channel.objects.create(name="Sales")
    for name, channel in (("Ava", "Sales"), ("AVA", None), ("Max", "Sales")):
        stored_call(booking(), agent=name, channel=channel)
    caller, counts = confined_api("Sales") if confined else api, []
    caller.get("/qa/cohorts")
    for _ in range(2):
        make_cohort(api, criteria=[BOOKED], agent="ava")
        make_cohort(api, channel="Sales")
        api.post("/qa/cohorts", {"name": "Still scoring", "metrics": [LATENCY]})
        with CaptureQueriesContext(connection) as queries:
            listed = caller.get("/qa/cohorts").json()["results"]
            reviewer.get("/cohorts")
        counts.append(len(queries))
        assert listed == [caller.get(f"/qa/cohorts/{cohort['id']}").json() for cohort in listed]
    assert (counts[0], listed[0]["progress"]["matching_calls"]) == (counts[1], 1 if confined else 2)


def test_without_a_judges_worker_one_task_waits_for_all_the_calls(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED])
    for _ in range(3):
        stored_call(booking())
        jobs.sweep()
    assert OrmQ.objects.filter(key="judge").count() == 2  # one for the results, and one for the readings
    judge(endpoint, "yes")
    assert [result["status"] for result in results(api, cohort)] == ["done"] * 3
