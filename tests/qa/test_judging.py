from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from calls.models import Call
from qa import jobs, judging
from qa.models import Item, JudgeSettings, Outcome, Result
from tests.qa.cohorts import BOOKED, booking, fields, judge, make_cohort, results, scored
from tests.qa.judges.fake_endpoint import Reply, completion, entry, form, refusal
from tests.stored import run_queue
from workflows import pipeline

CLARITY = {"name": "Clarity", "kind": "scale", "question": "How clear was the agent?"}
ASKED = {"name": "Asked", "kind": "number", "question": "How many times?", "target": 1, "worst": 5}


@pytest.fixture
def cohort(api, endpoint):
    return make_cohort(api, criteria=[BOOKED])


def answer(api, result, value, at=0, among="criteria"):
    return api.put(f"{result}/answers/{api.get(result).json()[among][at]['id']}", {"answer": value})


def test_the_judge_fills_in_its_part(api, endpoint):
    result = scored(api, make_cohort(api, criteria=[BOOKED], metrics=[CLARITY, ASKED]))
    assert fields(api, result, "status", "weighted_score", "passed") == ("pending", None, None)
    judge(endpoint, "yes", 3, 2, summary="A visit was booked.", score=81)
    shown = api.get(result).json()
    assert (shown["status"], shown["score"], shown["resolved"], shown["summary"]) == (
        "done",
        81,
        True,
        "A visit was booked.",
    )
    assert (shown["judge"], shown["input_tokens"], shown["output_tokens"]) == ("endpoint (small)", 100, 20)
    assert shown["criteria"][0]["evidence"] == [{"turn_index": 2, "text": "you are booked"}]
    assert [(metric["value"], metric["score"]) for metric in shown["metrics"]] == [(3, 66.67), (2, 75)]
    assert (shown["weighted_score"], len(endpoint.requests)) == (80.56, 1)


def test_an_unsure_answer_is_left_out_and_goes_to_a_reviewer(api, endpoint, cohort):
    result = scored(api, cohort)
    judge(endpoint, "unsure")
    assert fields(api, result, "weighted_score", "needs_review") == (100, True)
    assert len(results(api, cohort, filter="needs_review")) == 1
    answer(api, result, False)
    assert fields(api, result, "weighted_score", "needs_review") == (50, False)
    answer(api, result, None)
    assert fields(api, result, "weighted_score", "needs_review") == (100, True)


def test_an_unsure_resolution_is_settled_by_an_override(api, endpoint, cohort):
    result = scored(api, cohort)
    judge(endpoint, "not_applicable", resolved="unsure")
    assert fields(api, result, "effective_resolved", "needs_review") == (None, True)
    api.patch(result, {"override": "pass"})
    assert fields(api, result, "effective_resolved", "needs_review") == (True, False)


def test_a_flipped_answer_keeps_the_judges_own_and_lapses_with_its_wording(api, endpoint, cohort):
    result = scored(api, cohort)
    judge(endpoint, "no")
    [flipped] = answer(api, result, True).json()["criteria"]
    assert (flipped["passed"], flipped["judge_answer"], flipped["reviewer_answer"]) == (True, False, True)
    assert api.get(f"{cohort}/agreement").json()[-1].items() >= {"name": "Booked", "marks": 1, "agreed": 0}.items()
    for question, passed in (("Did the agent refuse?", False), (BOOKED["question"], True)):
        api.patch(cohort, {"criteria": [BOOKED | {"question": question}]})
        run_queue()
        judge(endpoint, "no")
        assert api.get(result).json()["criteria"][0]["passed"] is passed


def test_an_answer_must_suit_its_question(api, endpoint):
    result = scored(api, make_cohort(api, criteria=[BOOKED], metrics=[CLARITY, {"name": "L", "kind": "latency_p50"}]))
    for value, at, among in (
        (3, 0, "criteria"),
        ("yes", 0, "criteria"),
        (True, 0, "metrics"),
        (6, 0, "metrics"),
        ("slow", 1, "metrics"),
    ):
        assert answer(api, result, value, at, among).status_code == 400
    assert answer(api, result, 4, among="metrics").json()["metrics"][0]["score"] == 100


def test_reviewers_answers_move_where_this_judges_yes_begins(api, cohort):
    for margin, said_yes in ((0.5, False), (1.0, False), (3.0, True), (4.0, True)):
        result = scored(api, cohort)
        answer(api, result, said_yes)
        Outcome.objects.filter(result=result.rpartition("/")[2]).update(margin=margin)
    Result.objects.update(judge="one model")
    item = Item.objects.get(name="Booked")
    assert (judging.tuned(item, "one model").threshold, judging.tuned(item, "another").threshold) == (2.0, None)


@pytest.mark.parametrize("reply", [refusal(500, "out of memory"), refusal(401, "bad key"), Reply("<html>")])
def test_a_judge_that_fails_leaves_the_result_pending_with_the_reason(api, endpoint, cohort, reply):
    result = scored(api, cohort)
    endpoint.answer = lambda request: reply
    run_queue("judge")
    status, reason, passed, review = fields(api, result, "status", "judge_error", "passed", "needs_review")
    assert (status, passed, review) == ("pending", None, False)
    assert reason and api.get(cohort).json()["progress"]["judge_error"] == reason
    asked = len(endpoint.requests)
    jobs.sweep()
    judge(endpoint, "yes")
    assert len(endpoint.requests) == asked
    api.post(f"{result}/retry")
    judge(endpoint, "yes")
    assert fields(api, result, "status", "judge_error") == ("done", None)


def test_a_long_pause_that_the_server_asks_for_is_kept(api, endpoint, cohort):
    scored(api, cohort)
    endpoint.replies = [refusal(429, "slow down", **{"Retry-After": "900"})]
    run_queue("judge")
    assert Result.objects.get().judge_due_at > timezone.now() + timedelta(seconds=880)


def test_the_sweep_takes_over_from_a_dead_worker_but_not_for_ever(api, endpoint, cohort):
    once, often = scored(api, cohort), scored(api, cohort)
    Result.objects.update(judge_claim="dead", judge_attempts=1, judge_due_at=timezone.now() + timedelta(minutes=1))
    judge(endpoint, "yes")
    assert not endpoint.requests
    Result.objects.update(judge_due_at=timezone.now())
    Result.objects.filter(pk=often.rpartition("/")[2]).update(judge_attempts=3)
    jobs.sweep()
    judge(endpoint, "yes")
    assert fields(api, once, "status") == ("done",)
    assert "worker stopped" in api.get(often).json()["judge_error"]


def test_judging_again_keeps_what_reviewers_said(api, endpoint, cohort):
    result = scored(api, cohort)
    judge(endpoint, "yes", score=90)
    api.patch(result, {"override": "pass"})
    for rejudge, score in ((False, 90), (True, 40)):
        assert api.post(f"{cohort}/score", {"rejudge": rejudge}).status_code == 202
        run_queue()
        judge(endpoint, "no", score=40)
        assert fields(api, result, "status", "score", "override") == ("done", score, "pass")


def test_a_regrade_of_the_same_words_does_not_ask_again(api, endpoint, cohort):
    result = scored(api, cohort)
    judge(endpoint, "yes")
    pipeline.regrade(Call.objects.get())
    api.patch(cohort, {"criteria": [BOOKED | {"weight": 2}]})
    run_queue("quick", "judge")
    assert (len(endpoint.requests), *fields(api, result, "status")) == (1, "done")


@pytest.mark.django_db(transaction=True)
def test_an_answer_about_words_that_were_corrected_meanwhile_is_dropped(api, endpoint, cohort):
    result = scored(api, cohort, booking(asks="Cancel my visit"))
    seen = []

    def correct_while_judging(request):
        stale = "Cancel" in str(request.message)
        seen.append(fields(api, result, "score"))
        if stale:
            api.put(f"{result}/wer-corrections", {"corrections": [{"index": 1, "text": "Confirm my visit"}]})
        connection.close()
        return completion(form(entry("yes", (2, "booked")), score=10 if stale else 90))

    endpoint.answer = correct_while_judging
    run_queue("judge")
    assert (seen, fields(api, result, "score", "status")) == ([(None,), (None,)], (90, "done"))


def test_a_model_that_cannot_be_had_is_a_reason_too(api, endpoint, cohort, tmp_path, monkeypatch):
    JudgeSettings.objects.update(url="")
    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", str(tmp_path))
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path / "models"))
    result = scored(api, cohort)
    run_queue("judge")
    status, reason = fields(api, result, "status", "judge_error")
    assert (status, "could not be prepared" in reason) == ("pending", True)


@pytest.mark.model
def test_a_change_of_built_in_judge_changes_no_stored_score_and_brings_no_threshold(api, monkeypatch):
    cohort = make_cohort(api, criteria=[BOOKED])
    result, standard = scored(api, cohort), JudgeSettings.load().judge().name
    run_queue("judge")
    assert fields(api, result, "status", "judge") == ("done", "built-in (SmolLM2-135M-Instruct)")
    for _ in range(3):
        scored(api, cohort)
    Result.objects.update(judge=standard)
    item = Item.objects.get(name="Booked")
    marked = {"reviewed_at": timezone.now(), "reviewer_answer": 0, "reviewed_wording": item.wording}
    item.outcomes.update(margin=2, **marked)
    before = fields(api, result, "judge", "score", "resolved", "summary")

    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", "google/flan-t5-base")
    api.post(f"{cohort}/score", {})
    run_queue()
    assert not judging.due().filter(judged_at__isnull=False).exists()
    assert fields(api, result, "judge", "score", "resolved", "summary") == before
    small = JudgeSettings.load().judge().name
    assert (judging.tuned(item, standard).threshold, judging.tuned(item, small).threshold) == (3, None)


@pytest.mark.model
def test_the_built_in_judge_is_the_default(api, monkeypatch):
    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", "google/flan-t5-base")
    result = scored(api, make_cohort(api, criteria=[BOOKED]))
    run_queue("judge")
    shown = api.get(result).json()
    assert (shown["status"], "flan-t5-base" in shown["judge"]) == ("done", True)
    assert shown["summary"] and shown["criteria"][0]["explanation"]
    assert Outcome.objects.get(item__name="Booked").margin is not None
