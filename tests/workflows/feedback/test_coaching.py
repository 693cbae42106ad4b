from calls.conversation import Conversation, Role, Turn
from tests.workflows.feedback.people import acting_as, result_of

NOTES = "/api/v1/coaching-notes"


def test_a_note_reaches_the_agent_once_and_shows_that_it_was_opened(people):
    call, lena = result_of().call_id, acting_as(people.lena)
    for _ in range(2):
        made = lena.post(NOTES, {"callId": call, "time": "0:03", "text": "Slow down here."}).json()
    assert (made["time"], made["by"], made["readAt"]) == (3, "lena", None)
    [note] = acting_as(people.sam).get(f"/api/v1/my/calls/{call}").json()["coachingNotes"]
    assert note["text"] == "Slow down here."
    assert lena.get(f"{NOTES}/{note['id']}").json()["readAt"]


def test_a_moment_must_be_in_the_call(people):
    untimed = Conversation((Turn(Role.AGENT, "Hello, how can I help?"), Turn(Role.CUSTOMER, "My bill.", index=1)))
    timed, bare, lena = result_of().call_id, result_of(untimed).call_id, acting_as(people.lena)

    def status(call, **moment):
        return lena.post(NOTES, {"callId": call, "text": "Well put.", **moment}).status_code

    wrong = [{}, {"time": 9999}, {"time": -1}, {"time": "nan"}, {"time": "1:75"}, {"turnIndex": 99}]
    assert [status(timed, **moment) for moment in wrong] == [400] * len(wrong)
    assert (status(bare, time=0), status(bare, turnIndex=1), status(timed, time=0)) == (400, 201, 201)
    assert status(result_of(agent="Somebody else").call_id, time=1) == 404


def test_only_its_author_or_an_administrator_deletes_a_note(people, api):
    lena, call = acting_as(people.lena), result_of().call_id
    first, second = (lena.post(NOTES, {"callId": call, "time": at, "text": "Good."}).json()["id"] for at in (1, 2))
    tries = [(acting_as(people.rita), first), (lena, first), (api, second)]
    assert [client.delete(f"{NOTES}/{pk}").status_code for client, pk in tries] == [403, 204, 204]
