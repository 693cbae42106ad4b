import pytest

from calls.models import Channel
from core.accounts.models import Confinement
from qa import jobs
from qa.models import Asking, Cohort, Result, Topic
from tests.qa.cohorts import BOOKED, booking, confined_api, judge, make_cohort, results, scored

TABS = ("", "/calls", "/compare", "/progress", "/calibrate")


@pytest.fixture
def two_channels(api, endpoint):
    """A cohort of both, in which every figure of Claims, and every word, differs from those of Sales."""
    Channel.objects.bulk_create([Channel(name="Sales"), Channel(name="Claims")])
    cohort = make_cohort(api, criteria=[BOOKED])
    hidden = [scored(api, cohort, booking(7, "Is my secret safe?"), channel="Claims", agent="Secret") for _ in range(2)]
    judge(endpoint, "no", resolved="no", score=10, summary="A secret.")
    for result in hidden:
        api.patch(result, {"override": "fail"})
        api.put(f"{result}/answers/{api.get(result).json()['criteria'][0]['id']}", {"answer": True})
    scored(api, cohort, booking(1, "Is my money safe?"), channel="Sales", agent="Ava")
    judge(endpoint, "yes")
    Asking.objects.update(topic=Topic.objects.create(cohort=Cohort.objects.get(), vector=b""))
    api.post(f"{cohort}/calibrate")
    return cohort, hidden[0]


def test_a_confined_key_counts_only_its_own_calls(two_channels):
    cohort, hidden = two_channels
    api = confined_api("Sales")
    shown = api.get(f"{cohort}/overview").json()
    assert (shown["calls_scored"], shown["average_score"], shown["pass_rate"], shown["trend"][0]["calls"]) == (
        1,
        90,
        1,
        1,
    )
    assert (shown["criteria"][0]["calls"], shown["metrics"][0]["average_value"]) == (1, 1)
    assert [(row["question"], row["count"]) for row in shown["top_questions"]] == [("Is my money safe?", 1)]
    own = api.get(cohort).json()
    assert (own["progress"]["matching_calls"], own["progress"]["results"], own["last_calibration"]) == (1, 1, None)
    assert (len(results(api, cohort)), [row["marks"] for row in api.get(f"{cohort}/agreement").json()]) == (1, [0, 0])
    assert {row["b_calls"] for row in api.get(f"{cohort}/compare?a_agent=Ava&b_agent=Secret").json()} == {0}
    assert b"secret" not in b"".join(api.get(f"{cohort}/export").streaming_content).lower()
    assert api.post(f"{cohort}/calibrate", {"apply": False}).status_code == 400
    tries = [
        api.get(hidden),
        api.patch(hidden, {"override": None}),
        api.put(f"{hidden}/wer-corrections", {"corrections": []}),
    ]
    assert [response.status_code for response in tries] == [404] * 3


def test_a_confined_key_changes_nothing_that_other_channels_share(api, two_channels):
    cohort, _ = two_channels
    theirs = make_cohort(api, channel="Claims")
    rule = {"name": "Any", "figure": "qa_failure_count", "threshold": 0}
    api.post("/qa/alerts", rule)
    jobs.sweep()
    confined = confined_api("Sales")
    tries = [
        confined.patch(cohort, {"channel": "Sales"}),
        confined.delete(cohort),
        confined.post(f"{cohort}/calibrate"),
        confined.post("/qa/cohorts", {"name": "All"}),
        confined.post("/qa/alerts", rule),
    ]
    assert [response.status_code for response in tries] == [403] * 5
    assert confined.get(theirs).status_code == 404
    assert [client.get("/qa/incidents").json()["count"] for client in (api, confined)] == [1, 0]
    assert len(results(confined, make_cohort(confined, channel="Sales"))) == 1


def test_a_confined_person_sees_nothing_of_other_channels_on_any_page(client, member, two_channels):
    user, cohort = member("Administrator"), Cohort.objects.get()
    client.force_login(user)
    pages = [f"{cohort.get_absolute_url()}{tab}" for tab in TABS]
    assert sum("secret" in client.get(page).text.lower() for page in pages) == 3
    Confinement.objects.create(user=user).channels.add(Channel.objects.get(name="Sales"))
    assert not any("secret" in client.get(page).text.lower() for page in pages)
    assert client.get(Result.objects.earliest("id").get_absolute_url()).status_code == 404
    assert client.get("/admin/qa/cohort/").context["cl"].result_count == 0
    assert client.get(f"/admin/qa/criterion/{cohort.criteria[0].pk}/try/").status_code == 404
    assert client.get("/admin/qa/judgesettings/").status_code == 403


def test_a_viewer_only_looks(client, member, two_channels):
    cohort, result = two_channels
    sheet = Result.objects.earliest("id").get_absolute_url()
    assert (client.get(sheet).status_code, client.get(result).status_code) == (302, 401)
    client.force_login(member("Viewer"))
    assert "Mark as passed" not in client.get(sheet).text
    acts = [f"{sheet}/{act}" for act in ("override", "answer", "correct", "retry")] + [
        f"{cohort}/calibrate",
        "/qa/cohorts",
    ]
    assert {client.post(act).status_code for act in acts} == {403}
    assert {client.get(address).status_code for address in (f"{cohort}/export", "/qa/alerts")} == {403}
