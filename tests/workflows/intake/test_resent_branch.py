from rubrics.spec import Branch, RubricSpec
from tests.faults.test_verdicts import use
from tests.stored import run_queue

TURNS = [{"role": "agent", "text": "Good morning."}, {"role": "customer", "text": "Hello there."}]


def test_a_resent_branch_is_one_of_the_calls_own_rubric_version(api):
    def post(**details):
        answer = api.post("/api/v1/calls", {"turns": TURNS, "externalId": "old", **details}, format="json")
        run_queue()
        return answer

    use(RubricSpec(branches=(Branch("Billing"),)))
    address = f"/api/v1/calls/{post().json()['id']}"
    use(RubricSpec(branches=(Branch("Sales"),)))
    assert "Its branches are: Billing." in post(branch="Sales").text
    assert post(branch="billing").status_code < 300
    assert (api.get(address).json()["status"], api.get(address).json()["branch"]) == ("done", "Billing")
    assert post(branch="Sales", externalId="new").status_code < 300
