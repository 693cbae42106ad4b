"""A fault that a reviewer adds costs its points once, and hides no other."""

import pytest
from django.urls import reverse

from calls.models import Call
from faults.models import Fault, Scorecard
from rubrics.spec import Detection, Phrase, RubricSpec
from tests.faults.test_verdicts import SCRIPT, use
from tests.scripts import agent, conversation
from tests.stored import stored_call
from workflows import pipeline, reviewing
from workflows.authoring.replay import Replay

NOTICE, IDENTITY = Phrase(("this call may be recorded",)), Phrase(("your date of birth",))
LENIENT = Detection(latency_seconds=11)


@pytest.fixture
def add(api):
    return lambda call, code, **more: api.post(f"/api/v1/calls/{call.pk}/faults", {"code": code, **more})


def graded_with(spec):
    use(spec)
    return stored_call(conversation(*SCRIPT))


def score(call):
    return Scorecard.objects.get(pk=call.pk).health_score


def regraded_with(call, spec):
    """The score after a real regrade, which a backtest must have foretold."""
    foretold = Replay(spec).outcome(Call.objects.get(pk=call.pk)).after
    use(spec)
    assert pipeline.regrade(call).health_score == foretold
    return foretold


@pytest.mark.parametrize(
    ("phrase", "required", "expected"),
    [
        ("", (NOTICE,), 70),
        ("Date of birth", (NOTICE,), 70),
        ("Date of birth", (IDENTITY,), 85),
        ("Date of birth", (NOTICE, IDENTITY), 70),
    ],
)
def test_an_added_miss_stands_only_for_its_own_phrase(add, phrase, required, expected):
    call = graded_with(RubricSpec(detection=LENIENT))
    add(call, "COMPLIANCE_MISS", phrase=phrase)
    assert regraded_with(call, RubricSpec(detection=LENIENT, required=required)) == expected
    assert call.faults.filter(subject=NOTICE.say[0], current=True).exists() == (NOTICE in required)


def test_an_added_forbidden_phrase_hides_no_other_in_its_turn(add):
    call = graded_with(RubricSpec(detection=LENIENT))
    add(call, "FORBIDDEN_PHRASE", turnIndex=1, phrase="no risk")
    assert regraded_with(call, RubricSpec(detection=LENIENT, forbidden=(Phrase(("I guarantee",)),))) == 70


def test_adding_a_fault_that_was_raised_confirms_it(add):
    call = graded_with(RubricSpec(required=(NOTICE,)))
    assert score(call) == 75
    for code, more in (("AGENT_LATENCY", {"turnIndex": 1}), ("COMPLIANCE_MISS", {"phrase": "May be recorded."})):
        fault = add(call, code, note="Mine", **more).json()
        assert (fault["added"], fault["verdict"], fault["note"], score(call)) == (False, "confirmed", "Mine", 75)
    unnamed = add(call, "COMPLIANCE_MISS")
    assert (unnamed.status_code, unnamed.json()["id"], score(call)) == (201, fault["id"], 75)
    assert add(call, "COMPLIANCE_MISS", phrase="date of birth").json()["added"]
    assert score(call) == 60


def test_adding_a_dismissed_fault_keeps_the_verdict_and_counts_once(add, reviewer):
    call = graded_with(RubricSpec())
    raised = call.faults.earliest("id")
    reviewing.give_verdict(raised, verdict="false_positive", by="ann")
    fields = {"code": "AGENT_LATENCY", "turnIndex": 1}
    page = reviewer.post(reverse("add-fault", args=[call.pk]), fields, headers={"HX-Request": "true"})
    assert "ann marked this as a false positive" in page.text
    again = add(call, "AGENT_LATENCY", turnIndex=1)
    raised.refresh_from_db()
    assert (again.status_code, again.json()["added"], raised.verdict, score(call)) == (201, True, "false_positive", 90)
    reviewing.give_verdict(raised, verdict="confirmed", by="ann")
    assert (score(call), regraded_with(call, RubricSpec(name="Renamed"))) == (90, 90)


@pytest.mark.parametrize("more", [{"code": "MISSED_PIVOT", "turnIndex": 2}, {"code": "COMPLIANCE_MISS", "note": "ID"}])
def test_adding_twice_adds_once(add, more):
    call = graded_with(RubricSpec())
    first, second = (add(call, **more).json() for _ in range(2))
    assert (second, len(first["history"])) == (first, 1)


def test_a_judged_fault_that_comes_back_beside_an_added_one_counts_once(add):
    call = graded_with(RubricSpec())
    reviewing.give_verdict(call.faults.earliest("id"), verdict="confirmed", by="ann")
    assert regraded_with(call, RubricSpec(detection=LENIENT)) == 100
    add(call, "AGENT_LATENCY", turnIndex=1)
    assert regraded_with(call, RubricSpec()) == 90


def test_an_added_fault_stands_for_its_finding_when_the_turns_are_numbered_anew(add):
    use(RubricSpec(detection=LENIENT))
    turns = conversation(*SCRIPT).turns
    call = stored_call(conversation(*turns), external_id="one")
    add(call, "AGENT_LATENCY", turnIndex=0)
    stored_call(conversation(agent("Hello.", start=0.0, end=0.4), *turns), external_id="one")
    assert regraded_with(call, RubricSpec()) == 90


def test_a_fault_stored_twice_counts_once_after_a_regrade(db):
    call = graded_with(RubricSpec())
    twin = call.faults.earliest("id")
    twin.pk, twin.added, twin.verdict = None, True, "confirmed"
    twin.save()
    assert regraded_with(call, RubricSpec(name="Renamed")) == 90


def test_precision_tells_of_a_verdict_whose_fault_a_correction_removed(api, reviewer):
    call = graded_with(RubricSpec(forbidden=(Phrase(("I guarantee",)),)))
    reviewing.give_verdict(Fault.objects.get(code="FORBIDDEN_PHRASE"), verdict="false_positive", by="ann")
    reviewing.correct_turns(call, {1: "I can't guarantee it."}, by="ann")
    rows = {row["code"]: row for row in api.get("/api/v1/precision").json()["results"]}
    assert rows["FORBIDDEN_PHRASE"]["noLongerRaised"] == {"confirmed": 0, "falsePositives": 1}
    assert "<div>1 false positive</div>" in reviewer.get("/precision").text
