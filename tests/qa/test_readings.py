"""An endpoint judge's faults, and false confirmations, on stored calls."""

from dataclasses import replace

import pytest
from django.utils import timezone

from calls.models import Call, Channel
from core.accounts.models import Confinement
from qa import judging
from qa.models import JudgeSettings, Reading, Result
from tests.qa.cohorts import fields, judge, make_cohort, results
from tests.qa.judges.fake_endpoint import fault, faults, refusal
from tests.qa.judges.test_fault_finding import CALL, DOGS
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue, stored_call
from workflows import pipeline, reviewing
from workflows.authoring.replay import Replay
from workflows.privacy import remasking
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy

CLEAN = replace(CALL, turns=CALL.turns[:2], tool_calls=())


def scorecard(api, call):
    shown = api.get(f"/api/v1/calls/{call.pk}").json()
    return [fault["code"] for fault in shown["faults"]], bool(shown["stillChecking"])


def read(endpoint, *found):
    endpoint.read_faults = lambda request: faults(*found)
    run_queue("judge")


def test_a_call_in_no_cohort_is_read_once_and_keeps_its_faults_through_regrades(api, endpoint):
    call = stored_call(CLEAN)
    assert scorecard(api, call) == ([], True)
    read(endpoint, DOGS)
    assert scorecard(api, call) == (["UNSUPPORTED_CLAIM"], False)
    assert pipeline.regrade(call).health_score == 85
    run_queue("judge")
    assert len(endpoint.fault_requests) == 1

    call.scorecard.grader = "an earlier one"
    call.scorecard.save(update_fields=["grader"])
    call = Call.objects.get()
    spec = call.scorecard.rubric_version.spec
    assert not Replay(spec).outcome(call).differs
    off = replace(spec, detection=replace(spec.detection, disabled=frozenset({"UNSUPPORTED_CLAIM"})))
    assert Replay(off).outcome(call).after == 100


def test_a_correction_makes_the_reading_fall_away_and_a_verdict_outlives_that(api, endpoint):
    call = stored_call(CLEAN)
    read(endpoint, DOGS)
    reviewing.give_verdict(call.faults.get(), verdict="confirmed", by="Ann")
    reviewing.correct_turns(call, {0: "A check-up on Thursday. Can I bring my dog?"}, by="Ann")
    assert (scorecard(api, call), Reading.objects.get().findings) == (([], True), [])
    read(endpoint, DOGS)
    assert call.faults.get(current=True).verdict == "confirmed"


def test_a_reading_of_words_that_were_corrected_meanwhile_is_not_stored(api, endpoint, monkeypatch):
    call = stored_call(CLEAN)
    regrade = pipeline.change_and_regrade

    def overtaken(call, change):
        monkeypatch.undo()
        reviewing.correct_turns(call, {1: "Oh, do bring Rex to the door."}, by="Ann")
        endpoint.read_faults = lambda request: faults()
        regrade(call, change)

    monkeypatch.setattr(pipeline, "change_and_regrade", overtaken)
    read(endpoint, DOGS)
    assert (scorecard(api, call), len(endpoint.fault_requests)) == (([], False), 2)


def test_a_failing_endpoint_is_tried_again_and_finds_nothing(api, endpoint):
    call = stored_call(CLEAN)
    endpoint.read_faults = lambda request: refusal(500, "out of memory")
    run_queue("judge")
    assert (scorecard(api, call), "out of memory" in Reading.objects.get().judge_error) == (([], True), True)
    Reading.objects.update(judge_due_at=timezone.now())
    pipeline.resume_readings()
    read(endpoint, DOGS)
    assert scorecard(api, call) == (["UNSUPPORTED_CLAIM"], False)


def test_a_failed_reading_is_on_the_status_page_and_is_retried_from_there(api, endpoint, client, member):
    call, user = stored_call(CLEAN), member("Administrator")
    client.force_login(user)
    assert client.get("/status").context["queues"][-1].waiting == 1
    endpoint.read_faults = lambda request: refusal(500, "out of memory")
    run_queue("judge")

    Confinement.objects.create(user=user).channels.add(Channel.objects.create(name="Sales"))
    assert "out of memory" not in client.get("/status").text
    client.post("/status/retry-judge")
    assert Reading.objects.get().judge_error

    Confinement.objects.all().delete()
    page = client.get("/status").text
    assert ("could not check 1 call for faults" in page, "out of memory" in page) == (True, True)
    client.post("/status/retry-judge")
    read(endpoint, DOGS)
    assert scorecard(api, call) == (["UNSUPPORTED_CLAIM"], False)


def test_nothing_waits_for_the_built_in_judge(api, endpoint):
    first = stored_call(CLEAN)
    JudgeSettings.objects.update(url="")
    run_queue("judge")
    assert scorecard(api, first) == scorecard(api, stored_call(replace(CLEAN, instructions=""))) == ([], False)
    assert endpoint.fault_requests == []


def test_a_reading_is_masked_and_erased_with_its_call(endpoint):
    said = conversation(customer("Who can I ask?"), agent("Try ann.lee@example.com."), instructions="Be kind.")
    call = stored_call(said)
    read(
        endpoint, fault("UNSUPPORTED_CLAIM", (1, "ann.lee@example.com"), explanation="ann.lee@example.com is made up.")
    )
    assert "ann.lee" in str(Reading.objects.get().findings)
    assert remasking.remask(call, Policy.objects.create(mask_email_addresses=True))
    assert "ann.lee" not in str(Reading.objects.get().findings)
    erase_call(call, by="Ann")
    assert not Reading.objects.exists()


def test_masking_a_stored_call_keeps_the_judges_work_and_asks_nothing_again(api, endpoint):
    make_cohort(api)
    call = stored_call(replace(CLEAN, turns=(*CLEAN.turns, customer("Write to ann.lee@example.com."))))
    read(endpoint, DOGS)
    assert remasking.remask(call, Policy.objects.create(mask_email_addresses=True))
    pipeline.regrade(call)
    assert scorecard(api, call) == (["UNSUPPORTED_CLAIM"], False)
    assert Result.objects.get().status == "done"


def test_an_answer_on_its_way_is_not_stored_once_its_call_is_masked(api, endpoint):
    make_cohort(api)
    call = stored_call(replace(CLEAN, turns=(*CLEAN.turns, customer("Write to ann.lee@example.com."))))
    claim = judging.LEASE.take(judging.due())
    assert remasking.remask(call, Policy.objects.create(mask_email_addresses=True))
    assert (claim.held.exists(), judging.due().count()) == (False, 1)


@pytest.fixture
def result_of(api, endpoint):
    cohort = make_cohort(api)
    return lambda call: f"/qa/results/{results(api, cohort, call_id=call.pk)[0]['id']}"


def test_resolved_comes_back_when_a_false_confirmation_is_dismissed(api, endpoint, result_of):
    call = stored_call(CALL)
    judge(endpoint, summary="A visit was booked.")
    resolved, score, summary = fields(api, result_of(call), "resolved", "score", "summary")
    assert (resolved, score, summary[:13]) == (False, 40, "Not resolved.")

    reviewing.give_verdict(call.faults.get(), verdict="false_positive", by="Ann")
    run_queue("judge")
    assert fields(api, result_of(call), "resolved", "score", "summary") == (True, 90, "A visit was booked.")

    reviewing.give_verdict(call.faults.get(), verdict="confirmed", by="Ann")
    assert fields(api, result_of(call), "resolved", "score") == (False, 40)


def test_a_false_confirmation_that_only_the_model_sees_undoes_resolved(api, endpoint, result_of):
    said = replace(CALL, turns=(*CALL.turns[:2], agent("The chair has your name on it.")))
    endpoint.read_faults = lambda request: faults(fault("FALSE_CONFIRMATION", (2, "your name"), source="slot taken"))
    call = stored_call(said)
    assert not call.faults.exists()
    judge(endpoint)
    assert fields(api, result_of(call), "status", "resolved") == ("done", False)


def test_the_scorecard_says_what_is_still_being_checked(endpoint, signed_in, page, live_server):
    call = stored_call(CLEAN)
    page.clock.install()
    page.goto(live_server.url + call.get_absolute_url())
    assert "Unsupported claim" in page.locator("#still-checking").inner_text()
    read(endpoint, DOGS)
    page.clock.fast_forward(5000)
    page.get_by_role("link", name="Show the latest scorecard").click()
    page.get_by_text("According to the judge").wait_for()
    assert page.locator("#still-checking").count() == 0
