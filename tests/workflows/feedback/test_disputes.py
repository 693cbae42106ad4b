"""Acknowledging and disputing, as a program does it with keys that act as people."""

import pytest

from core.accounts.models import AgentName
from qa.models import Item
from qa.team import sessions
from tests.workflows.feedback.people import acting_as, keys, result_of, submit
from tests.workflows.privacy.looking import whole_database
from workflows import evaluating
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy
from workflows.privacy.remasking import remask

CARD = "4539 1488 0343 6467"


@pytest.fixture
def evaluation(people):
    return submit(result_of(), people.rita)


def mine(evaluation):
    return f"/api/v1/my/evaluations/{evaluation.pk}"


def dispute(people, evaluation, **fields):
    body = {"key": keys()["Identity"], "reason": "I asked for her name.", **fields}
    return acting_as(people.sam).post(f"{mine(evaluation)}/disputes", body)


def decide(by, made, uphold=True, **fields):
    body = {"uphold": uphold, "reason": "I listened again.", **fields}
    return acting_as(by).post(f"/api/v1/disputes/{made.json()['id']}/decide", body)


def test_an_agent_sees_an_evaluation_only_while_it_is_submitted(people, client):
    result, sam = result_of(), acting_as(people.sam)
    client.force_login(people.sam)

    def seen():
        page = client.get(f"/my/calls/{result.call_id}").text + client.get("/my/calls").text
        listed = sam.get(f"/api/v1/my/calls/{result.call_id}").json()["evaluations"]
        return (
            "Forgot to ask" in page,
            "Weighted" in page,
            len(listed),
            sam.get("/api/v1/my/evaluations").json()["count"],
        )

    evaluating.answer(result, keys()["Identity"], False, by=people.rita, comment="Forgot to ask")
    assert seen() == (False, False, 0, 0)
    evaluation = submit(result, people.rita)
    assert seen() == (True, True, 1, 1)
    evaluating.reopen(result, by=people.rita)
    assert seen() == (False, False, 0, 0)
    assert sam.get(mine(evaluation)).status_code == 404
    assert sam.get("/api/v1/my/calls?maxScore=0").json()["count"] == 1  # no filter tells of scores


def test_an_upheld_dispute_rescores_by_the_evaluations_own_version_and_keeps_its_history(people, evaluation):
    made = dispute(people, evaluation)
    assert (made.status_code, made.json()["proposed"]) == (201, True)
    assert acting_as(people.sam).get(mine(evaluation)).json()["weightedScore"] == 50
    Item.objects.filter(name="Greeting").update(weight=9)

    decided = decide(people.lena, made).json()

    story = [decided[name] for name in ("by", "disputed", "state", "closedBy", "decided", "scoreBefore", "scoreAfter")]
    assert story == ["sam", False, "upheld", "lena", True, 50, 100]
    now = acting_as(people.sam).get(mine(evaluation)).json()
    assert (now["passed"], now["answers"][1]["disputes"]) == (True, [decided])
    assert evaluation.result.history.last().by == "lena"


def test_neither_the_reviewer_nor_the_agent_decides(people, evaluation, member):
    second = member("Reviewer", "rob")
    evaluating.answer(evaluation.result, keys()["Identity"], "not_applicable", by=second)
    made = dispute(people, evaluation, proposed=True)
    people.sam.groups.set([*people.sam.groups.all(), *second.groups.all()])
    refusals = [decide(user, made) for user in (people.rita, second, people.sam)]
    assert [(each.status_code, each.json()["detail"].split(",")[0]) for each in refusals] == [
        (403, "You submitted this evaluation"),
        (403, "You answered this question"),
        (403, "This is your own call"),
    ]


def test_a_rejection_is_final_and_a_withdrawal_is_not(people, evaluation, member):
    first = dispute(people, evaluation)
    assert dispute(people, evaluation).status_code == 409
    acting_as(people.sam).post(f"/api/v1/my/disputes/{first.json()['id']}/withdraw")
    assert "sam has already withdrawn" in decide(people.lena, first).json()["detail"]
    second = dispute(people, evaluation)
    assert decide(people.lena, second, uphold=False).json()["scoreAfter"] == 50
    assert decide(member("Reviewer", "rob"), second).status_code == 409
    assert "final" in dispute(people, evaluation).json()["detail"]


def test_reopening_does_not_end_a_dispute(people, evaluation):
    made = dispute(people, evaluation)
    evaluating.reopen(evaluation.result, by=people.rita)
    assert "reopened" in decide(people.lena, made).json()["detail"]
    again = submit(evaluation.result, people.rita)
    assert decide(people.lena, made).json()["scoreAfter"] == 100
    assert acting_as(people.sam).get(mine(again)).json()["weightedScore"] == 100


def test_an_acknowledgement_is_of_the_evaluation_as_it_was_read(people, evaluation, client):
    sam = acting_as(people.sam)
    client.force_login(people.lena)
    read = {"seen": sam.get(mine(evaluation)).json()["seen"]}
    assert "SAM  Lee" in client.get("/disputes?tab=unacknowledged").text
    assert len({sam.post(f"{mine(evaluation)}/acknowledge", read).json()["id"] for _ in range(2)}) == 1
    assert sam.get("/api/v1/my/evaluations?acknowledged=true").json()["count"] == 1
    assert "SAM  Lee" not in client.get("/disputes?tab=unacknowledged").text

    evaluating.answer(evaluation.result, keys()["Greeting"], False, by=people.rita)

    assert sam.get(mine(evaluation)).json()["acknowledged"] is False
    assert sam.post(f"{mine(evaluation)}/acknowledge", read).status_code == 409
    assert acting_as(people.lena).get("/api/v1/acknowledgements").json()["results"][0]["weightedScore"] == 50


def test_bad_disputes_are_refused_and_leave_nothing(people, evaluation):
    bad = [{"reason": " "}, {"reason": "x" * 2001}, {"key": 10**9}, {"resaon": "typo"}]
    bad += [{"proposed": value} for value in (False, 3, "maybe", [], "nan", 10**400)]
    assert [dispute(people, evaluation, **fields).status_code for fields in bad] == [400] * len(bad)
    assert not evaluation.disputes.exists()


def test_a_key_is_held_to_its_scopes_and_ends_with_its_person(people, evaluation, api):
    assert acting_as(people.sam, scopes=["view"]).get(mine(evaluation)).status_code == 403
    assert acting_as(people.sam).get("/api/v1/calls").status_code == 403
    assert api.post(f"{mine(evaluation)}/acknowledge", {}).status_code == 404  # a key that is nobody
    people.sam.is_active = False
    people.sam.save()
    assert acting_as(people.sam).get(mine(evaluation)).status_code == 401


def test_a_lead_who_takes_calls_does_not_review_their_own(people):
    AgentName.objects.create(user=people.lena, name="Lena")
    people.lena.teams_led.get().members.add(people.lena)
    call, lena = result_of(agent="Lena").call_id, acting_as(people.lena)
    assert [lena.get(f"/api/v1/{where}/{call}").status_code for where in ("calls", "my/calls")] == [404, 200]


@pytest.mark.parametrize("policy_first", [True, False])
def test_what_people_write_is_masked_and_erased_with_the_call(people, evaluation, policy_first):
    call, words = evaluation.result.call, f"Her card number is {CARD}, she said"
    policy = Policy.objects.create() if policy_first else None
    acting_as(people.sam).post(f"{mine(evaluation)}/acknowledge", {"comment": words})
    decide(people.lena, dispute(people, evaluation, reason=words), reason=words)
    acting_as(people.lena).post("/api/v1/coaching-notes", {"callId": call.pk, "time": 1, "text": words})
    if not policy:
        assert remask(call, Policy.objects.create())
    stored = whole_database()
    assert CARD not in stored
    assert stored.count("she said") >= 4
    erase_call(call, by="a test")
    assert "she said" not in whole_database()


def test_a_dispute_tells_no_answer_to_someone_who_has_yet_to_score_it_for_calibration(people, evaluation, member):
    made, lena = dispute(people, evaluation), acting_as(people.lena)
    acting_as(people.sam).post(f"{mine(evaluation)}/acknowledge", {})
    session = sessions.start(evaluation.result, [people.lena, member("Reviewer", "rob")], by="a manager")
    assert [lena.get(f"/api/v1/{rows}").json()["count"] for rows in ("disputes", "acknowledgements")] == [0, 0]
    assert decide(people.lena, made).status_code == 404
    sessions.score(session, dict.fromkeys(keys().values(), True), {}, by=people.lena)
    assert decide(people.lena, made).status_code == 200


def test_upholding_that_a_section_applies_takes_the_answers_that_it_lacks(people, client):
    cohort = Item.objects.get(name="Greeting").cohort
    section = cohort.items.create(name="Complaint", kind="section", applies_when="Did they complain?", manual=True)
    logged = cohort.items.create(
        name="Logged", kind="question", question="Was it logged?", manual=True, section="Complaint", weight=2
    )
    answers = {keys()["Greeting"]: True, keys()["Identity"]: False, section.pk: False}
    made = dispute(people, evaluating.submit(result_of(), by=people.rita, answers=answers), key=section.pk)
    assert "also answer “Logged”" in decide(people.lena, made).text
    assert decide(people.lena, made, answers={"x": True}).status_code == 400

    client.force_login(people.lena)
    address = f"/disputes/{made.json()['id']}"
    assert f'name="answers.{logged.pk}"' in client.get(address).text
    page = client.post(f"{address}/decide", {"uphold": "true", "reason": "They did.", f"answers.{logged.pk}": "true"})
    assert "went from 50 to 75" in page.text
