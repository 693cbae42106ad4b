"""Criteria that apply to some calls only: those with a condition, and those for voicemails."""

import pytest

from calls.formats.draft import NEVER_CONNECTED, VOICEMAIL
from tests.qa.cohorts import BOOKED, LATENCY, booking, fields, judge, make_cohort, results, scored
from tests.qa.judges.fake_endpoint import completion, entry, form
from tests.qa.test_judging import answer
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue, stored_call

WHEN = {"applies_when": "Did the caller ask for a visit?", "must_pass": True}
REFERENCE = {"name": "Reference", "kind": "phrase_said", "phrase": "your reference is", **WHEN}
DISCREET = {
    "name": "Discreet",
    "question": "Did the agent avoid private details?",
    "voicemail": True,
    "must_pass": True,
}


def voicemail(**details):
    greeting = customer("Hi, you've reached Dana. Please leave a message after the tone.")
    return conversation(greeting, agent("Your biopsy showed cancer."), **details)


def verdict(api, result):
    shown = api.get(result).json()
    return shown["criteria"][0]["status"], shown["passed"], shown["needs_review"]


@pytest.mark.parametrize(
    ("criterion", "answers", "expected"),
    [
        (BOOKED | WHEN, ["yes", "yes"], ("pass", True, False)),
        (BOOKED | WHEN, ["yes", "no"], ("fail", False, False)),
        (BOOKED | WHEN, ["no", "no"], ("not_applicable", True, False)),
        (BOOKED | WHEN, ["unsure", "no"], ("unsure", None, True)),
        (BOOKED | WHEN, ["unsure", "yes"], ("pass", True, False)),
        (REFERENCE, ["yes"], ("fail", False, False)),
        (REFERENCE, ["no"], ("not_applicable", True, False)),
        (REFERENCE, ["unsure"], ("unsure", None, True)),
    ],
)
def test_a_criterion_counts_only_where_its_condition_holds(api, endpoint, criterion, answers, expected):
    cohort = make_cohort(api, criteria=[criterion])
    result = scored(api, cohort)
    assert verdict(api, result) == ("pending", None, False)
    judge(endpoint, *answers)
    assert verdict(api, result) == expected
    api.post(f"{cohort}/score", {})
    run_queue()
    assert verdict(api, result) == expected


def test_a_reviewer_says_whether_a_rule_applies_and_a_new_condition_is_asked_again(api, endpoint):
    cohort = make_cohort(api, criteria=[REFERENCE])
    result = scored(api, cohort)
    judge(endpoint, "unsure")
    answer(api, result, False)
    assert verdict(api, result) == ("not_applicable", True, False)
    answer(api, result, True)
    assert verdict(api, result) == ("fail", False, False)
    api.patch(cohort, {"criteria": [REFERENCE | {"applies_when": "Was a claim made?"}]})
    run_queue()
    assert verdict(api, result) == ("pending", None, False)


@pytest.mark.parametrize("said", [voicemail(), voicemail(unscored_reason=VOICEMAIL)], ids=["by its words", "flagged"])
def test_a_voicemail_meets_only_the_criteria_for_voicemails(api, endpoint, said):
    past = stored_call(said)
    stored_call(conversation(agent("Hello?"), unscored_reason=NEVER_CONNECTED))
    others, cohort = make_cohort(api), make_cohort(api, criteria=[DISCREET, BOOKED], metrics=[LATENCY])
    endpoint.answer = lambda request: completion(form(entry("no", (1, "biopsy showed cancer"))))
    run_queue("judge")
    [result] = results(api, cohort)
    assert results(api, others) == []
    assert (result["call_id"], result["passed"], result["needs_review"]) == (past.pk, False, False)
    assert (result["score"], result["resolved"]) == (None, None)
    assert [each["status"] for each in result["criteria"] + result["metrics"]] == ["fail", *["not_applicable"] * 2]

    talked = scored(api, cohort, booking())
    judge(endpoint, "yes")
    assert verdict(api, talked) == ("not_applicable", True, False)
    assert "private details" not in endpoint.requests[-1].instructions
    assert fields(api, f"{cohort}/overview", "resolution_rate", "average_score") == (1, 90)

    api.patch(cohort, {"criteria": [BOOKED]})
    run_queue()
    assert len(results(api, cohort)) == 1
