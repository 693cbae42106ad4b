import pytest

from qa.evaluation.items import ItemSpec
from qa.models import Evaluation, Item
from qa.team.differences import JUDGE, REVIEWER, RULES, tally
from tests.qa.cohorts import BOOKED, judge, make_cohort, results, scored
from tests.qa.test_pages import words
from tests.workflows.feedback.people import acting_as
from workflows.privacy.models import Policy

POLITE = {"name": "Polite", "question": "Was the agent polite?"}


class Session:
    def __init__(self, api, endpoint, member):
        self.cohort = make_cohort(api, criteria=[BOOKED, POLITE])
        self.result = scored(api, self.cohort)
        judge(endpoint, "yes", "unsure")
        self.users = {name: member("Reviewer", name) for name in ("rita", "rob")}
        self.rita, self.rob = map(acting_as, self.users.values())
        self.keys = [row["id"] for row in api.get(self.result).json()["criteria"]]
        self.start = {"result_id": int(self.result.split("/")[-1]), "reviewers": ["rita", "rob"]}
        self.address = f"/qa/calibrations/{api.post('/qa/calibrations', self.start).json()['id']}"

    def post(self, client, action, *values, comment="", **more):
        given = zip(self.keys, values, strict=False)
        answers = [{"question_id": key, "answer": value, "comment": comment} for key, value in given]
        return client.post(f"{self.address}/{action}", {"answers": answers, **more})


@pytest.fixture
def session(api, endpoint, member):
    return Session(api, endpoint, member)


def test_nobody_sees_an_answer_until_all_have_scored(api, session, client):
    Policy.objects.create(mask_cards=True)
    before = api.get(session.result).json()
    client.force_login(session.users["rob"])
    assert session.post(session.rita, "score", False, True, comment="zanzibar 4111 1111 1111 1111").status_code == 200

    assert session.rob.get(session.result).status_code == 403
    assert results(session.rob, session.cohort) == []
    assert client.get(f"{session.cohort[3:]}/calls/{before['id']}").url == session.address[3:]
    for page in (session.address[3:], "/calls", f"/calls/{before['call_id']}", f"{session.cohort[3:]}/calls"):
        assert not {"Weighted", "zanzibar"} & set(words(client.get(page)).split()), page
    for reader in (api, session.rita, session.rob):
        assert [row["answers"] for row in reader.get(session.address).json()["questions"]] == [[], []]
    assert "zanzibar" not in api.get(session.result).text
    assert session.post(session.rita, "score", True, True).status_code == 409
    assert session.post(api, "score", True, True).status_code == 403
    assert session.post(api, "settle", True, True).status_code == 400
    assert "Still to answer: “Polite”" in session.post(session.rob, "score", True).json()["detail"]

    booked, polite = session.post(session.rob, "score", True, True).json()["questions"]
    assert [(said["name"], said["answer"]) for said in booked["answers"]] == [
        ("rita", False),
        ("rob", True),
        ("The judge", True),
    ]
    assert (booked["reviewers_differ"], polite["differ"]) == (True, False)
    assert "zanzibar" in booked["answers"][0]["comment"] and "4111" not in booked["answers"][0]["comment"]
    assert session.rob.get(session.result).json() == before


def test_settling_counts_everyones_agreement_on_the_version_that_they_scored(api, session, member):
    assert api.post("/qa/calibrations", session.start).status_code == 409
    session.post(session.rita, "score", False, True)
    Item.objects.filter(name="Polite").update(question="Was the agent rude?")
    session.post(session.rob, "score", True, True)
    assert "Still to answer: “Booked”" in session.post(api, "settle").json()["detail"]

    def agreement():
        rows = api.get("/qa/calibrations/agreement").json()
        return [(row["name"], *(row["total"][name] for name in ("agreed", "compared", "left_open"))) for row in rows]

    session.post(api, "settle", True)
    assert agreement() == [("rita", 1, 2, 0), ("rob", 2, 2, 0), ("The judge", 1, 1, 1)]
    assert session.post(acting_as(member("Administrator")), "settle", False, seen=0).status_code == 409
    assert session.post(api, "settle", False, apply=True).json().get("state") == "settled"
    assert agreement() == [("rita", 2, 2, 0), ("rob", 1, 2, 0), ("The judge", 0, 1, 1)]
    assert [row["reviewer_answer"] for row in api.get(session.result).json()["criteria"]] == [False, None]
    api.delete(session.address)
    assert (agreement(), Evaluation.objects.count()) == ([], 0)


def test_closing_early_leaves_out_whoever_has_not_scored(api, session):
    assert api.post(f"{session.address}/close").status_code == 400
    session.post(session.rita, "score", False, True)
    assert api.post(f"{session.address}/close").json()["state"] == "comparing"
    assert session.post(session.rob, "score", True, True).status_code == 409
    assert session.rob.get("/qa/calibrations/mine").json()["count"] == 0
    assert [row["name"] for row in session.post(api, "settle").json()["agreement"]] == ["rita", "The judge"]


def test_a_section_is_one_answer_and_measurements_are_none():
    specs = {
        1: ItemSpec("Sales", "section", applies_when="Was it a sale?"),
        2: ItemSpec("Price", "question", question="Was the price given?", section="Sales"),
        3: ItemSpec("Greeting", "phrase_said", phrase="hello"),
        4: ItemSpec("Latency", "latency_p50"),
    }
    sale, no_sale = {1: True, 2: True, 3: True, 4: True}, {1: False, 2: True, 3: True, 4: True}
    for kind, given, settled, expected in (
        (REVIEWER, sale, sale, (3, 3)),
        (REVIEWER, no_sale, sale, (1, 2)),
        (REVIEWER, no_sale, no_sale, (2, 2)),
        (JUDGE, sale, no_sale, (0, 1)),
        (RULES, sale, no_sale, (1, 1)),
    ):
        found = tally(kind, "", specs, given, settled)
        assert (found.agreed, found.compared) == expected


def test_settled_answers_go_on_a_submitted_sheet_by_its_own_version(api, member):
    section = {"name": "Complaint", "applies_when": "Did they complain?", "manual": True}
    logged = {"name": "Logged", "question": "Was it logged?", "manual": True, "section": "Complaint"}
    cohort = make_cohort(api, sections=[section], criteria=[POLITE | {"manual": True}, logged], metrics=[])
    result, keys = scored(api, cohort), dict(Item.objects.values_list("name", "pk"))
    answers = [{"id": keys["Polite"], "answer": True}, {"id": keys["Complaint"], "answer": False}]
    submitted = api.post(f"{result}/submit", {"answers": answers}).json()
    rude = POLITE | {"question": "Was the agent rude?", "manual": True}
    api.patch(cohort, {"criteria": [rude, logged, BOOKED | {"manual": True}]})
    rita, _ = member("Reviewer", "rita"), member("Reviewer", "rob")
    made = api.post("/qa/calibrations", {"result_id": submitted["id"], "reviewers": ["rita", "rob"]}).json()
    said = [{"question_id": row["id"], "answer": row["name"] == "Complaint"} for row in made["questions"]]
    acting_as(rita).post(f"/qa/calibrations/{made['id']}/score", {"answers": said})
    api.post(f"/qa/calibrations/{made['id']}/close")
    assert api.post(f"/qa/calibrations/{made['id']}/settle", {"apply": True}).status_code == 200
    assert {row["name"]: row["status"] for row in api.get(result).json()["criteria"]} == {
        "Polite": "pass",
        "Logged": "fail",
    }


def test_why_calls_fail_does_not_quote_the_result_to_whoever_has_yet_to_score_it(api, session, client):
    api.put(f"{session.result}/answers/{session.keys[0]}", {"answer": False})
    session.post(session.rita, "score", True, True)
    client.force_login(session.users["rob"])
    assert "answered no" in session.rita.get("/api/v1/causes").text
    assert "answered no" not in session.rob.get("/api/v1/causes").text + client.get("/causes").text
