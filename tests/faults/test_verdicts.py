from dataclasses import replace

import pytest

from calls.models import Call
from faults.models import Fault
from rubrics.spec import Detection, Phrase, RubricSpec
from rubrics.versions import default_rubric, publish, save_draft
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows import pipeline

SCRIPT = (
    customer("Is the windscreen covered?"),
    pause(9),
    agent("I guarantee it."),
    customer("And the mirrors?"),
    pause(10),
    agent("Those are too."),
)
RUBRIC = RubricSpec(forbidden=(Phrase(("I guarantee",)),))


def use(spec):
    publish(save_draft(default_rubric(), spec))


@pytest.fixture
def call(db):
    use(RUBRIC)
    return stored_call(conversation(*SCRIPT), external_id="one")


@pytest.fixture
def read(api, call):
    return lambda: api.get(f"/api/v1/calls/{call.pk}").json()


def judge(api, fault, verdict, **more):
    response = api.patch(f"/api/v1/faults/{fault['id']}", {"verdict": verdict, **more})
    assert response.status_code == 200
    return response.json()


def verdicts(faults):
    return [(fault["code"], fault["verdict"]) for fault in faults]


def test_a_false_positive_leaves_score_counts_and_filter_at_once(api, read):
    before = read()
    assert (before["healthScore"], before["dangerCount"], before["warningCount"]) == (75, 1, 2)
    judged = judge(api, before["faults"][1], "false_positive", note="Quoting the caller")
    assert (judged["cost"], judged["note"], judged["reviewedBy"]) == (0, "Quoting the caller", "tests (API key)")
    assert (read()["healthScore"], read()["dangerCount"]) == (90, 0)
    assert api.get("/api/v1/calls?fault=FORBIDDEN_PHRASE").json()["count"] == 0
    assert judge(api, judged, None)["note"] == "Quoting the caller"
    assert read()["healthScore"] == 75


def test_an_unknown_verdict_is_refused(api, read):
    assert api.patch(f"/api/v1/faults/{read()['faults'][0]['id']}", {"verdict": "maybe"}).status_code == 400


def test_verdicts_follow_their_faults_when_the_call_is_heard_differently(api, read):
    first, _, last = read()["faults"]
    judge(api, first, "confirmed")
    judge(api, last, "false_positive")
    turns = [replace(turn, start=turn.start + 0.2, end=turn.end + 0.1) for turn in conversation(*SCRIPT).turns]
    stored_call(conversation(agent("Hello.", start=0.0, end=0.4), *turns), external_id="one")
    after = read()
    assert verdicts(after["faults"]) == [
        ("AGENT_LATENCY", "confirmed"),
        ("FORBIDDEN_PHRASE", None),
        ("AGENT_LATENCY", "false_positive"),
    ]
    assert (after["faults"][2]["id"], after["faults"][2]["turnIndices"], after["healthScore"]) == (
        last["id"],
        [3, 4],
        80,
    )


def test_a_verdict_that_matches_nothing_is_kept_and_comes_back(api, call, read):
    judge(api, read()["faults"][0], "confirmed")
    use(replace(RUBRIC, detection=Detection(latency_seconds=11)))
    pipeline.regrade(call)
    assert (verdicts(read()["unmatchedFaults"]), read()["healthScore"]) == ([("AGENT_LATENCY", "confirmed")], 85)
    use(RUBRIC)
    pipeline.regrade(call)
    assert (read()["unmatchedFaults"], read()["faults"][0]["verdict"]) == ([], "confirmed")


def test_a_missed_fault_counts_survives_a_regrade_and_can_be_removed(api, call, read):
    added = api.post(f"/api/v1/calls/{call.pk}/faults", {"code": "MISSED_PIVOT", "turnIndex": 2}).json()
    pipeline.regrade(call)
    assert (added["added"], added["turnIndices"], read()["healthScore"]) == (True, [2], 70)
    assert api.delete(f"/api/v1/faults/{read()['faults'][0]['id']}").status_code == 400
    assert api.delete(f"/api/v1/faults/{added['id']}").status_code == 204
    assert read()["healthScore"] == 75


@pytest.mark.parametrize("code", ["AGENT_LATENCY", "FORBIDDEN_PHRASE"])
def test_a_missed_fault_that_a_detector_later_finds_counts_once(api, code):
    use(RubricSpec(detection=Detection(latency_seconds=9.5)))
    call = stored_call(conversation(*SCRIPT))
    api.post(f"/api/v1/calls/{call.pk}/faults", {"code": code, "turnIndex": 1})
    use(RUBRIC)
    assert pipeline.regrade(call).health_score == 75


@pytest.mark.parametrize(
    "body", [{"code": "REPETITION"}, {"code": "REPETITION", "turnIndex": 4}, {"code": "RUDE", "turnIndex": 0}]
)
def test_a_missed_fault_needs_a_code_and_a_turn(api, call, body):
    assert api.post(f"/api/v1/calls/{call.pk}/faults", body).status_code == 400
    assert not Fault.objects.filter(added=True).exists()


def test_a_mended_line_regrades_and_keeps_what_was_heard(api, call):
    mended = api.patch(f"/api/v1/calls/{call.pk}/turns/1", {"text": "I can't guarantee it."}).json()
    assert (mended["healthScore"], mended["edits"][0]["heard"]) == (90, "I guarantee it.")
    assert api.get("/api/v1/calls?q=can't").json()["count"] == 1
    assert api.patch(f"/api/v1/calls/{call.pk}/turns/9", {"text": "No."}).status_code == 400


def test_a_turn_given_to_the_other_speaker_regrades(api, call):
    moved = api.patch(f"/api/v1/calls/{call.pk}/turns/1", {"role": "customer"}).json()
    assert (moved["turns"][1]["role"], moved["dangerCount"]) == ("customer", 0)
    assert api.patch(f"/api/v1/calls/{call.pk}/turns/1", {"role": "agent"}).json()["healthScore"] == 75


def test_swapping_roles_regrades_and_twice_is_as_before(api, call):
    swapped = api.post(f"/api/v1/calls/{call.pk}/swap-roles").json()
    assert (swapped["turns"][0]["role"], swapped["healthScore"]) == ("agent", 100)
    assert api.post(f"/api/v1/calls/{call.pk}/swap-roles").json()["healthScore"] == 75


def test_a_correction_finds_its_turn_again_or_is_shown_as_lost(api, call, read):
    api.patch(f"/api/v1/calls/{call.pk}/turns/2", {"text": "And the wipers?"})
    turns = conversation(*SCRIPT).turns
    stored_call(conversation(agent("Hello.", start=0.0, end=0.4), *turns), external_id="one")
    assert read()["turns"][3]["text"] == "And the wipers?"
    stored_call(conversation(*turns[:2]), external_id="one")
    assert [(edit["turnIndex"], edit["text"]) for edit in read()["edits"]] == [(None, "And the wipers?")]
    assert Call.objects.count() == 1
