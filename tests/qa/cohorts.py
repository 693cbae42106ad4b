"""Cohorts and results for tests, made through the API."""

from rest_framework.test import APIClient

from calls.models import Channel
from core.accounts.keys import create_key
from core.accounts.models import ApiKey, Privilege
from tests.qa.judges.fake_endpoint import completion, entry, form
from tests.scripts import agent, conversation, customer, pause
from tests.stored import run_queue, stored_call

LATENCY = {"name": "Latency", "kind": "latency_p50"}
BOOKED = {"name": "Booked", "question": "Did the agent book an appointment?"}


def booking(wait=1.0, asks="I would like a visit on Tuesday", **fields):
    """The agent answers once, after `wait`: with LATENCY alone, 2 s weighs 100, 5 s weighs 50 and 8 s weighs 0."""
    return conversation(
        agent("Thank you for calling Lakeside Dental, how can I help?"),
        customer(asks),
        pause(wait),
        agent("Certainly, you are booked for ten."),
        customer("Thank you very much"),
        **fields,
    )


def hold(seconds):
    return conversation(customer("Is it covered?"), agent("One moment please."), pause(seconds), agent("Yes, it is."))


def make_cohort(api, **fields):
    response = api.post("/qa/cohorts", {"name": "Bookings", "metrics": [LATENCY], **fields})
    assert response.status_code == 201, response.json()
    run_queue()
    return f"/qa/cohorts/{response.json()['id']}"


def results(api, cohort, **query):
    response = api.get(f"{cohort}/results", query)
    assert response.status_code == 200, response.json()
    return response.json()["results"]


def scored(api, cohort, said=None, **details):
    """Adds a call, and gives the address of its result."""
    [result] = results(api, cohort, call_id=stored_call(said or booking(), **details).pk)
    return f"/qa/results/{result['id']}"


def judge(endpoint, *answers, **overall):
    """Run the judge's lane, with these answers to the cohort's questions."""
    entries = [entry(answer, (2, "you are booked")) for answer in answers]
    endpoint.answer = lambda request: completion(form(*entries, **overall))
    run_queue("judge")


def fields(api, address, *names):
    shown = api.get(address).json()
    return tuple(shown[name] for name in names)


def confined_api(channel):
    client = APIClient(headers={"Authorization": f"Bearer {create_key('confined', scopes=Privilege.values)}"})
    key = ApiKey.objects.get(name="confined")
    key.confined = True
    key.save()
    key.channels.add(Channel.objects.get(name=channel))
    return client
