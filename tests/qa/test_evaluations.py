"""Sections, a reviewer's answers and comments, submitting, and versions of the form, through the API."""

import csv
import io
import json
from importlib import import_module

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from calls.models import Call
from core.accounts.models import AgentName
from faults.models import Scorecard
from qa import evaluations
from qa.causes import CRITERIA
from qa.evaluation.explanations import beyond
from qa.models import Answer, Evaluation, FormVersion, Item, Result, Review
from tests.qa.cohorts import BOOKED, LATENCY, booking, fields, judge, make_cohort, results, scored
from tests.qa.test_reviewing import WER, correct
from tests.stored import run_queue
from workflows import evaluating
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy
from workflows.privacy.remasking import remask

GREETED = {"name": "Greeted", "kind": "phrase_said", "phrase": "thank you for calling"}
UPSOLD = {"name": "Upsold", "kind": "phrase_said", "phrase": "premium plan"}
WARM = {"name": "Warm", "question": "Was the tone warm?", "manual": True}
CARD = "4111 1111 1111 1111"


def key(name):
    return Item.objects.get(name=name).pk


def put(api, result, name, **body):
    return api.put(f"{result}/answers/{key(name)}", body)


def statuses(api, result):
    shown = api.get(result).json()
    return {each["name"]: each["status"] for each in shown["sections"] + shown["criteria"] + shown["metrics"]}


def verdict(api, result):
    return fields(api, result, "weighted_score", "passed")


def test_a_section_counts_only_on_its_branch_unless_a_reviewer_says_otherwise(api):
    sales = UPSOLD | {"section": "Sales", "must_pass": True}
    cohort = make_cohort(api, sections=[{"name": "Sales", "branch": "sales"}], criteria=[GREETED, sales], metrics=[])
    claim, sale = scored(api, cohort), scored(api, cohort)
    for result, branch in ((claim, "Claims"), (sale, "Sales")):
        Scorecard.objects.filter(call=api.get(result).json()["call_id"]).update(branch=branch)
    api.post(f"{cohort}/score", {})
    run_queue()
    assert (verdict(api, claim), verdict(api, sale)) == ((100, True), (50, False))
    assert statuses(api, claim) == {"Sales": "not_applicable", "Greeted": "pass", "Upsold": "not_applicable"}
    rates = {row["name"]: row["calls"] for row in api.get(f"{cohort}/overview").json()["criteria"]}
    assert rates == {"Greeted": 2, "Upsold": 1}
    assert "does not apply" in put(api, claim, "Upsold", answer=True).text
    put(api, claim, "Sales", answer=True)
    assert verdict(api, claim) == (50, False)
    put(api, claim, "Sales", answer=None)
    assert verdict(api, claim) == (100, True)


@pytest.mark.parametrize(
    ("applies", "status", "passed"),
    [("yes", "fail", False), ("no", "not_applicable", True), ("unsure", "unsure", None)],
)
def test_a_sections_condition_is_asked_once_for_all_its_questions(api, endpoint, applies, status, passed):
    inside = [each | {"section": "Sales", "must_pass": True} for each in (UPSOLD, BOOKED)]
    cohort = make_cohort(api, sections=[{"name": "Sales", "applies_when": "Was it a sale?"}], criteria=inside)
    result = scored(api, cohort)
    assert verdict(api, result)[1] is None
    judge(endpoint, applies, "no")
    assert endpoint.requests[-1].instructions.count("Was it a sale?") == 1
    assert (statuses(api, result)["Upsold"], statuses(api, result)["Booked"]) == (status, status)
    assert verdict(api, result)[1] is passed
    assert api.post(f"{result}/submit", {"answers": [{"id": key("Sales"), "answer": True}]}).status_code == 200
    assert verdict(api, result) == (33.33, False)


def test_sections_are_renamed_with_their_questions_and_must_exist(api):
    cohort = make_cohort(api, sections=[{"name": "Open"}], criteria=[GREETED | {"section": "Open"}])
    renamed = api.patch(cohort, {"sections": [{"id": key("Open"), "name": "Opening"}]}).json()
    assert (renamed["criteria"][0]["section"], renamed["version"]) == ("Opening", 2)
    assert api.put(cohort, renamed).json()["version"] == 2
    copy = api.generic("POST", "/qa/cohorts", api.get(f"{cohort}/file").content, "application/yaml").json()
    assert (copy["sections"][0]["name"], copy["criteria"][0]["section"]) == ("Opening", "Opening")
    assert "not among the sections" in api.patch(cohort, {"criteria": [GREETED | {"section": "Close"}]}).text
    assert "Two sections" in api.patch(cohort, {"sections": [{"name": "A"}, {"name": "A"}]}).text
    assert "left to a reviewer" in api.patch(cohort, {"criteria": [GREETED | {"manual": True}]}).text
    assert api.patch(cohort, {"sections": []}).json()["criteria"][0]["section"] == ""


def test_the_judge_is_not_asked_a_reviewers_question_and_no_pass_is_shown_without_it(api, endpoint):
    cohort = make_cohort(api, criteria=[WARM])
    result = scored(api, cohort)
    judge(endpoint)
    assert "warm" not in endpoint.requests[-1].instructions
    assert (statuses(api, result)["Warm"], verdict(api, result)) == ("unanswered", (100, None))
    refused = api.post(f"{result}/submit", {"answers": [{"id": key("Latency"), "answer": False}]})
    assert (refused.status_code, "Still to answer: “Warm”" in refused.text) == (400, True)
    assert (verdict(api, result), Review.objects.count()) == ((100, None), 0)
    put(api, result, "Warm", answer="not_applicable")
    assert verdict(api, result) == (100, True)
    put(api, result, "Warm", answer=None)
    api.patch(cohort, {"criteria": [WARM | {"manual": False}]})
    run_queue()
    judge(endpoint, "no")
    assert verdict(api, result) == (50, False)


def test_a_reviewer_answers_over_a_rule_until_it_checks_something_else(api):
    cohort = make_cohort(api, criteria=[UPSOLD])
    result = scored(api, cohort, booking(5))
    assert verdict(api, result) == (25, False)
    [shown] = put(api, result, "Upsold", answer=True, comment="Said as “top plan”").json()["criteria"]
    assert (shown["status"], shown["reviewer_answer"], shown["comment"]) == ("pass", "pass", "Said as “top plan”")
    assert put(api, result, "Latency", answer=3.5).json()["weighted_score"] == 87.5
    assert put(api, result, "Latency", answer="not_applicable").json()["weighted_score"] == 100
    assert put(api, result, "Latency", answer=None).json()["metrics"][0]["value"] == 5
    assert [put(api, result, "Upsold", answer=bad).status_code for bad in (3, "maybe", [])] == [400] * 3
    api.patch(cohort, {"criteria": [UPSOLD | {"weight": 3}]})
    run_queue()
    assert verdict(api, result) == (87.5, True)
    assert evaluations.automatic_answers(Result.objects.get()) == {key("Upsold"): False, key("Latency"): 5}
    api.patch(cohort, {"criteria": [UPSOLD | {"phrase": "gold plan"}]})
    run_queue()
    assert statuses(api, result)["Upsold"] == "fail"


@pytest.mark.parametrize("name", ["reason", "override_reason", "note"])
def test_an_override_keeps_its_reason(api, name):
    cohort = make_cohort(api)
    result = scored(api, cohort)
    assert api.patch(result, {"override": "fail", name: "Rude"}).json()["override_reason"] == "Rude"
    assert api.patch(result, {"override": "fail"}).json()["override_reason"] == "Rude"
    [row] = csv.DictReader(io.StringIO(api.get(f"{cohort}/export").getvalue().decode("utf-8-sig")))
    assert row["override_reason"] == "Rude"
    shown = api.patch(result, {"override": "pass"}).json()
    assert (shown["override_reason"], [entry["comment"] for entry in shown["history"]]) == ("", ["Rude", ""])


def test_a_submitted_evaluation_keeps_its_version_whatever_changes(api, endpoint):
    cohort = make_cohort(api, criteria=[GREETED, UPSOLD, BOOKED], metrics=[WER])
    submitted, other = scored(api, cohort), scored(api, cohort)
    judge(endpoint, "yes")
    before = api.post(f"{submitted}/submit", {"comment": "Offer the plan", "version": 1}).json()
    assert (before["weighted_score"], before["passed"], before["evaluation"]["version"]) == (66.67, False, 1)
    assert api.post(f"{submitted}/submit", {}).status_code == 409
    upsold = key("Upsold")

    reworded = BOOKED | {"question": "Was a visit booked?"}
    api.patch(cohort, {"pass_threshold": 60, "criteria": [GREETED | {"weight": 9}, reworded, WARM]})
    assert api.post(f"{other}/submit", {"version": 1}).status_code == 409
    run_queue()
    correct(api, submitted, {"index": 1, "text": "Something else entirely"})
    judge(endpoint, "no")
    after = api.get(submitted).json()
    for name in ("weighted_score", "passed", "evaluation", "criteria", "metrics"):
        assert after[name] == before[name]
    assert verdict(api, other) == (90, True)
    overview = api.get(f"{cohort}/overview").json()
    assert (overview["pass_rate"], [row["pass_rate"] for row in overview["criteria"]]) == (0.5, [1, 0.5, None])
    assert [each["id"] for each in results(api, cohort, filter="submitted")] == [after["id"]]
    versions = api.get(f"{cohort}/versions").json()["results"]
    assert [(each["number"], each["criteria"][0]["weight"]) for each in versions] == [(2, 9), (1, 1)]

    changed = api.put(f"{submitted}/answers/{upsold}", {"answer": "pass", "comment": "Offered by mail"}).json()
    assert (changed["weighted_score"], changed["evaluation"]["passed"]) == (100, True)
    assert changed["history"][-1].items() >= {"question_id": upsold, "comment": "Offered by mail"}.items()
    assert api.put(f"{submitted}/answers/{upsold}", {"answer": None}).json()["weighted_score"] == 66.67
    assert put(api, submitted, "Warm", answer=True).status_code == 400

    reopened = api.post(f"{submitted}/reopen", {"reason": "New form"}).json()
    assert (reopened["evaluation"], statuses(api, submitted)["Warm"]) == (None, "unanswered")
    again = api.post(f"{submitted}/submit", {"answers": [{"id": key("Warm"), "answer": True, "comment": "Very"}]})
    assert (again.json()["evaluation"]["version"], again.json()["criteria"][2]["comment"]) == (2, "Very")
    assert (Evaluation.objects.count(), Evaluation.objects.standing().count()) == (2, 1)
    assert api.delete(cohort).status_code == 204 and not Answer.objects.exists()


def test_submitting_before_past_calls_are_scored_again_uses_the_new_form(api):
    cohort = make_cohort(api, criteria=[GREETED], metrics=[])
    result = scored(api, cohort)
    api.patch(cohort, {"criteria": [GREETED, UPSOLD]})
    shown = api.post(f"{result}/submit", {}).json()
    assert (shown["weighted_score"], shown["evaluation"]["version"]) == (50, 2)


def test_a_colleagues_unseen_answer_or_submission_stops_a_change(api, member):
    result = scored(api, make_cohort(api, criteria=[UPSOLD]))
    ann = member("Reviewer", "ann")
    evaluating.comment_on(Result.objects.get(), key("Upsold"), "Hers", by=ann)
    assert put(api, result, "Upsold", answer=True, comment="Mine", seen=0).status_code == 409
    assert api.post(f"{result}/submit", {"seen": 0}).status_code == 409
    seen = Review.objects.last().pk
    evaluating.submit(Result.objects.get(), by=ann)
    assert put(api, result, "Upsold", answer=True, seen=seen).status_code == 409
    assert verdict(api, result) == (50, False)
    AgentName.objects.create(user=ann, name="Ann")
    Call.objects.update(agent="Ann")
    with pytest.raises(PermissionDenied):
        evaluating.reopen(Result.objects.get(), by=User.objects.get(pk=ann.pk))


def test_answers_for_calibration_are_scored_and_change_nothing(api):
    result = scored(api, make_cohort(api, criteria=[WARM], metrics=[LATENCY]))
    before, stored = api.get(result).json(), Result.objects.get()
    with pytest.raises(ValidationError, match="Latency"):
        evaluations.record(stored, {key("Warm"): False}, by="ann")
    made = evaluations.record(stored, {key("Warm"): False, key("Latency"): True}, by="ann")
    assert (made.weighted_score, made.passed, api.get(result).json()) == (50, False, before)


@pytest.mark.parametrize("policy_first", [True, False])
def test_comments_are_masked_and_erased_with_their_call(api, policy_first):
    result = scored(api, make_cohort(api, criteria=[GREETED]), booking(asks=f"My card is {CARD}"))
    policy = Policy(mask_cards=True)
    if policy_first:
        policy.save()
    said = f"Read out the card {CARD}"
    api.patch(result, {"override": "fail", "reason": said})
    api.post(f"{result}/submit", {"comment": said, "answers": [{"id": key("Greeted"), "comment": said}]})
    put(api, result, "Latency", answer=False, comment=said)
    if not policy_first:
        policy.save()
        remask(Call.objects.get(), policy)
    for address in (result, f"{result}/reopen"):
        shown = (api.post(address, {}) if "reopen" in address else api.get(address)).json()
        del shown["transcript_object"]
        assert "Read out the card" in json.dumps(shown) and "4111" not in json.dumps(shown)
    api.post(f"{result}/submit", {})
    erase_call(Call.objects.get(), by="tests")
    assert not (Evaluation.objects.exists() or Answer.objects.exists() or Review.objects.exists())


def test_upgrading_makes_version_1_and_changes_no_score(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED, UPSOLD | {"weight": 2}])
    result = scored(api, cohort, booking(5))
    judge(endpoint, "no")
    before = put(api, result, "Booked", answer=True).json()
    FormVersion.objects.all().delete()
    Item.objects.update(position=0)
    Review.objects.update(key=None)
    name = "0009_first_form_versions"
    apps = MigrationLoader(connection).project_state(("qa", name)).apps
    import_module(f"qa.migrations.{name}").make_versions(apps, None)
    assert api.get(result).json() == before
    submitted = api.post(f"{result}/submit", {}).json()
    assert (submitted["evaluation"]["version"], submitted["weighted_score"]) == (1, before["weighted_score"])


@pytest.mark.parametrize(
    ("question", "explanation", "left"),
    [
        ("Did the agent greet the caller?", "The agent greeted the caller.", ""),
        ("Did the agent give a price?", "The agent gave a price.", ""),
        ("Did the agent verify the caller's identity?", "The agent verified the caller's identity.", ""),
        ("Was the agent polite?", "The agent was not polite.", ""),
        ("Did the agent give a price?", "The agent gave a price of $40.", "The agent gave a price of $40."),
        ("Was the agent polite?", "The agent was rude.", "The agent was rude."),
        ("Was the agent polite?", "The agent was polite. She thanked him twice.", "She thanked him twice."),
        (
            "Did the agent apologise?",
            "The call does not show that the agent apologised. The nearest turn is cited.",
            "Nothing in the call shows this. The nearest turn is cited.",
        ),
    ],
)
def test_an_explanation_does_not_say_the_question_back(question, explanation, left):
    assert beyond(question, explanation) == left


def test_the_export_keeps_a_removed_question_that_an_evaluation_was_scored_on(api):
    cohort = make_cohort(api, criteria=[GREETED, UPSOLD], metrics=[])
    api.post(f"{scored(api, cohort)}/submit", {})
    scored(api, cohort)
    api.patch(cohort, {"criteria": [GREETED]})
    run_queue()
    rows = csv.DictReader(io.StringIO(api.get(f"{cohort}/export").getvalue().decode("utf-8-sig")))
    assert {row["weighted_score"]: row["status: Upsold"] for row in rows} == {"50.0": "fail", "100.0": ""}


def test_a_rule_that_a_reviewer_failed_is_not_explained_by_the_rule(api):
    put(api, scored(api, make_cohort(api, criteria=[GREETED], metrics=[])), "Greeted", answer="fail")
    [example] = CRITERIA.examples(CRITERIA.rows()).values()
    assert "failed this" in example.message and not example.evidence


def test_the_judges_agreement_takes_an_agent(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED])
    result = scored(api, cohort, agent="Ava")
    judge(endpoint, "yes")
    put(api, result, "Booked", answer=False)
    rows = {name: api.get(f"{cohort}/agreement", {"agent": name}).json() for name in ("Ava", "Ben")}
    assert {name: sum(row["marks"] for row in rows[name]) for name in rows} == {"Ava": 1, "Ben": 0}
