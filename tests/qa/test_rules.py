import pytest

from calls.conversation import EndedBy, ToolCall
from faults.models import Fault
from qa.models import Cohort
from qa.scoring import install_starter
from tests.qa.cohorts import LATENCY, booking, fields, hold, make_cohort, scored
from tests.scripts import agent, conversation, customer, pause

TOOLS = (ToolCall("find_slot", 5.0, True), ToolCall("book", 6.0, False), ToolCall("log", 7.0))
NO_DEAD_AIR = {"kind": "fault_absent", "fault_code": "DEAD_AIR"}
BOOKS = {"kind": "tool_called", "tool": "book", "must_succeed": True}
REFUSED, WORKED = ToolCall("book", success=True, result={"error": "slot taken"}), ToolCall("book", result="Booked")
CRITERIA = {
    "no such fault": (NO_DEAD_AIR, booking(), "pass"),
    "the fault": (NO_DEAD_AIR, booking(14), "fail"),
    "an announced hold": (NO_DEAD_AIR, hold(20), "pass"),
    "a hold past its limit": (NO_DEAD_AIR, hold(61), "fail"),
    "a detector that could not run": (NO_DEAD_AIR, booking(timed=False), "not_applicable"),
    "health at the limit": ({"kind": "health_score", "target": 95}, booking(9), "pass"),
    "health under it": ({"kind": "health_score", "target": 96}, booking(9), "fail"),
    "timing at the limit": ({"kind": "timing", "timing": "latencyMax", "target": 3}, booking(3), "pass"),
    "timing over it": ({"kind": "timing", "timing": "latencyMax", "target": 3}, booking(3.1), "fail"),
    "a hold over the limit": (
        {"kind": "timing", "timing": "holdTime", "target": 9},
        conversation(customer("Is it in?"), agent("One moment."), pause(10), agent("It is.")),
        "fail",
    ),
    "no times": ({"kind": "timing", "timing": "latencyMax", "target": 3}, booking(timed=False), "not_applicable"),
    "another wording": ({"kind": "phrase_said", "phrase": "all set\nyou're booked for 10"}, booking(), "pass"),
    "the wrong speaker": ({"kind": "phrase_said", "phrase": "on Tuesday"}, booking(), "fail"),
    "a tool": ({"kind": "tool_called", "tool": "Book"}, booking(tool_calls=TOOLS), "pass"),
    "another tool": ({"kind": "tool_called", "tool": "refund"}, booking(tool_calls=TOOLS), "fail"),
    "a tool flagged as failed": (BOOKS, booking(tool_calls=TOOLS), "fail"),
    "a refusal in its result": (BOOKS, booking(tool_calls=(REFUSED,)), "fail"),
    "a retry that worked": (BOOKS, booking(tool_calls=(REFUSED, WORKED)), "pass"),
    "no word of how it went": (BOOKS, booking(tool_calls=(ToolCall("book"),)), "not_applicable"),
    "no tool was called": (BOOKS, booking(tool_calls_known=True), "fail"),
    "tools are not reported": (BOOKS, booking(), "not_applicable"),
    "but they must be": (BOOKS | {"fail_if_unreported": True}, booking(), "fail"),
    "a phrase to avoid": ({"kind": "phrase_absent", "phrase": "certainly"}, booking(), "fail"),
    "said by the other side": ({"kind": "phrase_absent", "phrase": "on Tuesday"}, booking(), "pass"),
    "a warning": ({"kind": "no_danger"}, booking(14), "pass"),
    "a danger": ({"kind": "no_danger"}, booking(26), "fail"),
}
METRICS = {
    "at the target": ("latency_p50", booking(2), (2, 100, "pass")),
    "half way": ("latency_p50", booking(5), (5, 50, "fail")),
    "past the worst": ("latency_p50", booking(11), (11, 0, "fail")),
    "no times": ("latency_p50", booking(timed=False), (None, None, "not_applicable")),
    "interruptions": ("interruptions", booking(), (0, 100, "pass")),
    "tools": ("tool_success", booking(tool_calls=TOOLS), (0.5, 50, "fail")),
    "tools by their results": ("tool_success", booking(tool_calls=(REFUSED, WORKED)), (0.5, 50, "fail")),
    "no tools": ("tool_success", booking(), (None, None, "not_applicable")),
    "uncorrected": ("wer", booking(), (None, None, "not_applicable")),
    "no sentiment in German": ("sentiment", booking(language="de"), (None, None, "not_applicable")),
}


@pytest.mark.parametrize(("criterion", "said", "status"), CRITERIA.values(), ids=CRITERIA)
def test_a_rule(api, criterion, said, status):
    result = api.get(scored(api, make_cohort(api, criteria=[{"name": "Rule", **criterion}], metrics=[]), said)).json()
    expected = {"pass": (100, True), "fail": (0, False), "not_applicable": (None, None)}[status]
    assert (result["criteria"][0]["status"], result["weighted_score"], result["passed"]) == (status, *expected)
    assert result["criteria"][0]["explanation"]


@pytest.mark.parametrize(("kind", "said", "expected"), METRICS.values(), ids=METRICS)
def test_a_measured_metric(api, kind, said, expected):
    [metric] = api.get(scored(api, make_cohort(api, metrics=[{"name": "M", "kind": kind}]), said)).json()["metrics"]
    assert (metric["value"], metric["score"], metric["status"]) == expected


def test_a_rule_that_fails_cites_the_turns_to_blame(api):
    criteria = [
        {"name": "Healthy", "kind": "health_score", "target": 100},
        {"name": "Quick", "kind": "timing", "timing": "latencyMax", "target": 3},
    ]
    cohort = make_cohort(api, criteria=criteria)
    for wait, cited in ((9, [[1, 2], [2], [2]]), (1, [[], [], []])):
        result = api.get(scored(api, cohort, booking(wait))).json()
        outcomes = result["criteria"] + result["metrics"]
        assert [[quote["turn_index"] for quote in outcome["evidence"]] for outcome in outcomes] == cited


def test_an_angry_caller_fails_on_sentiment(api):
    cohort = make_cohort(api, metrics=[{"name": "Mood", "kind": "sentiment"}])
    angry = booking(asks="This is terrible, I am furious, what useless and awful service")
    calm, cross = (api.get(scored(api, cohort, said)).json()["metrics"][0] for said in (booking(), angry))
    assert (calm["passed"], cross["passed"]) == (True, False)


def test_weights_and_the_threshold_itself(api):
    cohort = make_cohort(
        api, criteria=[{"name": "Quiet", "weight": 2, **NO_DEAD_AIR}], metrics=[LATENCY | {"weight": 3}]
    )
    assert fields(api, scored(api, cohort, booking(5)), "weighted_score", "passed") == (70, True)


def test_a_must_pass_criterion_fails_the_call_until_its_fault_is_dismissed(api):
    must = {"name": "Quiet", "must_pass": True, **NO_DEAD_AIR}
    result = scored(api, make_cohort(api, criteria=[must], metrics=[], pass_threshold=0), booking(14))
    assert fields(api, result, "passed") == (False,)
    assert [quote["turn_index"] for quote in api.get(result).json()["criteria"][0]["evidence"]] == [1, 2]
    api.patch(f"/api/v1/faults/{Fault.objects.get(code='DEAD_AIR').pk}", {"verdict": "false_positive"})
    assert fields(api, result, "passed") == (True,)


def test_the_starter_cohort_fails_a_call_with_a_danger_until_that_is_dismissed(api):
    install_starter()
    result = scored(api, f"/qa/cohorts/{Cohort.objects.get().pk}", booking(ended_by=EndedBy.ERROR))
    assert fields(api, result, "passed") == (False,)
    for fault in Fault.objects.filter(severity="danger"):
        api.patch(f"/api/v1/faults/{fault.pk}", {"verdict": "false_positive"})
    assert fields(api, result, "passed") == (True,)
