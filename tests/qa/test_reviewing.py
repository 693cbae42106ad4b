"""Overrides and corrections."""

import pytest

from calls.models import Call, TurnEdit
from core.accounts.models import AuditEntry
from qa.models import Asking, Outcome, Result
from tests.qa.cohorts import BOOKED, LATENCY, booking, fields, judge, make_cohort, results, scored
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue

WER = {"name": "WER", "kind": "wer"}
THURSDAY = {"index": 1, "text": "I would like a visit on Thursday"}
VERDICT = ("resolved", "passed", "score", "override", "effective_resolved", "effective_passed")


def correct(api, result, *corrections):
    return api.put(f"{result}/wer-corrections", {"corrections": corrections})


def test_an_override_changes_the_effective_verdict_everywhere_and_nothing_else(api, endpoint):
    cohort = make_cohort(api)
    result = scored(api, cohort)
    judge(endpoint)

    def everywhere():
        counts = [len(results(api, cohort, filter=name)) for name in ("all", "resolved", "unresolved", "failed")]
        overview = api.get(f"{cohort}/overview").json()
        return counts, overview["pass_rate"], overview["resolution_rate"], overview["trend"][0]["resolution_rate"]

    shown = api.patch(result, {"override": "fail"}).json()
    assert [shown[name] for name in VERDICT] == [True, True, 90, "fail", False, False]
    assert everywhere() == ([1, 0, 1, 1], 0, 0, 0)
    assert shown["overridden_by"] == AuditEntry.objects.get(action="override").actor == "tests (API key)"
    assert [(row["marks"], row["agreed"]) for row in api.get(f"{cohort}/agreement").json()] == [(1, 0), (1, 0)]
    api.patch(f"/api/v1{result}", {"override": None})
    assert fields(api, result, *VERDICT) == (True, True, 90, None, True, True)
    assert everywhere() == ([1, 1, 0, 0], 1, 1, 1)


@pytest.mark.parametrize("body", [{"override": "passed"}, {"override": True}, {"override": ""}, {}, []])
def test_a_bad_override(api, body):
    result = scored(api, make_cohort(api))
    api.patch(result, {"override": "pass"})
    assert api.patch(result, body).status_code == 400
    assert fields(api, result, "override") == ("pass",)


def test_a_correction_rescores_at_once_in_every_cohort_and_is_judged_again(api, endpoint):
    cohort, other = (make_cohort(api, criteria=[BOOKED], metrics=[WER]) for _ in range(2))
    result = scored(api, cohort, booking(asks="I would like a fizzy dontoosday"))
    judge(endpoint, "yes")
    api.patch(result, {"override": "fail"})
    assert fields(api, result, "wer", "weighted_score") == (None, 100)

    shown = correct(api, result, THURSDAY).json()
    assert (shown["wer"], shown["weighted_score"], shown["status"]) == (0.2727, 78.41, "pending")
    assert (shown["override"], results(api, other)[0]["wer"]) == ("fail", 0.2727)
    said = shown["transcript_object"][1]
    assert (said["role"], said["content"], said["heard"]) == (
        "user",
        THURSDAY["text"],
        "I would like a fizzy dontoosday",
    )

    judge(endpoint, "no")
    assert THURSDAY["text"] in str(endpoint.requests[-1].message)
    assert fields(api, result, "status", "weighted_score", "override") == ("done", 28.41, "fail")


def test_corrections_merge_by_index_and_only_changed_lines_are_saved(api):
    result = scored(api, make_cohort(api))
    assert correct(api, result, {"index": 3, "text": " Thank you  very much"}).json()["wer"] is None
    assert not TurnEdit.objects.exists()
    correct(api, result, THURSDAY)
    assert correct(api, result, {"index": 3, "text": "Thank you so much"}).json()["wer"] == 0.1818
    assert correct(api, result, {"index": 1, "text": "I would like a visit on Tuesday"}).json()["wer"] == 0.0909


def test_the_same_digits_in_words_are_no_error(api):
    result = scored(api, make_cohort(api), booking(asks="My number is 555-0142."))
    assert correct(api, result, {"index": 1, "text": "my number is five five five oh one four two"}).json()["wer"] == 0


@pytest.mark.parametrize(
    "bad", [{"index": 0}, {"index": 4}, {"index": -1}, {"index": 1}, {"index": "x"}, {"index": True}, {"text": None}]
)
def test_one_bad_correction_refuses_them_all(api, bad):
    result = scored(api, make_cohort(api))
    before = api.get(result).json()
    assert correct(api, result, THURSDAY, {"index": 3, "text": "Fine", **bad}).status_code == 400
    assert api.get(result).json() == before


def test_500_corrections_work_from_the_api_and_the_page_and_501_do_not(api, reviewer):
    said = conversation(agent("Hello, what can I do?"), *(customer(f"Item {number}") for number in range(501)))
    result = scored(api, make_cohort(api, metrics=[LATENCY]), said)
    page = f"{Result.objects.get().get_absolute_url()}/correct"
    for count, status in ((501, 400), (500, 200)):
        lines = range(1, count + 1)
        response = correct(api, result, *({"index": at, "text": f"Part {at}"} for at in lines))
        assert (response.status_code, "Up to 500 corrections" in response.text) == (status, status == 400)
        typed = {"index": [*lines], "was": [f"Part {at}" for at in lines], "text": [f"Piece {at}" for at in lines]}
        assert reviewer.post(page, typed).status_code == status
        assert (
            TurnEdit.objects.filter(text__startswith="Piece").count()
            == TurnEdit.objects.count()
            == (status == 200) * 500
        )


def test_marks_survive_analysing_the_call_again_and_go_when_it_is_erased(api, endpoint):
    result = scored(api, make_cohort(api, criteria=[BOOKED]), booking(asks="Can I come on Tuesday?"))
    api.patch(result, {"override": "pass"})
    api.put(f"{result}/answers/{api.get(result).json()['criteria'][0]['id']}", {"answer": False})
    correct(api, result, {"index": 1, "text": "Can I come on Thursday?"})
    call = f"/api/v1/calls/{Call.objects.get().pk}"
    assert api.post(f"{call}/retry").status_code < 300
    run_queue()
    judge(endpoint, "yes")
    assert fields(api, result, "override", "weighted_score", "wer") == ("pass", 50, 0.1111)
    assert Asking.objects.get().text == "Can I come on Thursday?"
    api.delete(call)
    assert not any(model.objects.exists() for model in (Result, Outcome, Asking))
