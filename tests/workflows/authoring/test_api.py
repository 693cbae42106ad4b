import pytest
from rest_framework.test import APIClient

from calls.models import Channel
from core.accounts.keys import create_key
from core.accounts.models import AuditEntry, Privilege
from rubrics.files import read_rubric
from rubrics.models import Rubric
from rubrics.versions import default_rubric
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue, stored_call
from tests.workflows.authoring.examples import drafted, judged, waiting_call
from tests.workflows.authoring.test_files import FILE, REFUSED, SPEC

pytestmark = pytest.mark.django_db


def imported(api, text=FILE):
    return api.post("/api/v1/rubrics", text, content_type="application/yaml")


def keyed(scopes, channels=()):
    return APIClient(headers={"Authorization": f"Bearer {create_key('other', scopes=scopes, channels=channels)}"})


def test_a_rubric_is_imported_as_a_draft_and_exported_unchanged(api):
    made = imported(api).json()
    assert (made["publishedVersion"], made["hasUnpublishedChanges"]) == (None, True)
    export = api.get(f"/api/v1/rubrics/{made['id']}/export", headers={"Accept": "application/yaml"})
    assert read_rubric(export.content) == SPEC
    assert api.put(f"/api/v1/rubrics/{made['id']}", made["draft"]).json() == made
    assert api.post(f"/api/v1/rubrics/{made['id']}/duplicate").json()["name"] == "Travel desk copy"
    assert "already exists" in imported(api, "name: TRAVEL DESK").json()["detail"]
    assert "needs a name" in imported(api, "forbidden: [no]").json()["detail"]


@pytest.mark.parametrize("case", ["compliance off", "latency at dead air", "both", "empty phrase", "unknown key"])
def test_nonsense_is_refused_as_in_a_file(api, case):
    text, reason = REFUSED[case]
    refused = api.put(f"/api/v1/rubrics/{default_rubric().pk}", text, content_type="application/yaml")
    assert refused.status_code == 400
    assert reason in refused.json()["detail"]
    assert refused.json()["problems"][0]["key"]
    assert not default_rubric().has_unpublished_changes


def test_versions_are_published_compared_and_restored(api):
    url = f"/api/v1/rubrics/{default_rubric().pk}"
    first = waiting_call(6)
    api.put(url, {"detection": {"latency_seconds": 5}})
    during = waiting_call(6)
    published = api.post(f"{url}/publish", {"note": "Stricter"}).json()
    assert (published["version"]["number"], published["regrade"]) == (2, None)
    assert api.post(f"{url}/publish", {}).json()["version"]["number"] == 2
    graded = [(call.scorecard.rubric_version.number, call.faults.count()) for call in (first, during, waiting_call(6))]
    assert graded == [(1, 0), (1, 0), (2, 1)]
    assert AuditEntry.objects.filter(action="publish").count() == 1

    changes = api.get(f"{url}/compare?before=1&after=2").json()["changes"]
    assert changes == [{"place": "Latency threshold", "before": "8 s", "after": "5 s"}]
    restored = api.post(f"{url}/versions/1/restore").json()
    assert (restored["draft"]["detection"]["latency_seconds"], restored["publishedVersion"]) == (8, 2)
    assert api.get(f"{url}/compare").json()["changes"] == [{**changes[0], "before": "5 s", "after": "8 s"}]
    api.post(f"{url}/publish", {})
    listed = api.get(f"{url}/versions").json()["results"]
    assert [(each["number"], each["rubric"]["detection"]["latency_seconds"]) for each in listed] == [
        (3, 8),
        (2, 5),
        (1, 8),
    ]
    assert {api.get(f"{url}/compare?before={bad}").status_code for bad in ("9", "x", "9" * 30)} == {404}


def test_a_published_version_cannot_be_saved_again():
    with pytest.raises(ValueError, match="never changes"):
        default_rubric().published.save()


def test_from_a_suggestion_through_a_backtest_to_a_regrade(api):
    calls = [judged(waiting_call(seconds), "false_positive") for seconds in (8.2, 8.5, 8.8)]
    url = f"/api/v1/rubrics/{default_rubric().pk}"
    (suggestion,) = api.get(f"{url}/suggestions").json()["suggestions"]
    assert api.post(f"{url}/suggestions", suggestion).json()["draft"]["detection"]["latency_seconds"] == 9

    started = api.post(f"{url}/backtest")
    assert (started.status_code, started.json()["status"], started.json()["total"]) == (202, "running", 3)
    run_queue()
    backtest = f"/api/v1/backtests/{started.json()['id']}"
    assert api.get(backtest).json()["result"]["falsePositivesCured"] == 3
    (fault,) = api.get(f"{backtest}/calls").json()["results"][0]["faults"]
    assert (fault["change"], fault["code"], fault["verdict"]) == ("lost", "AGENT_LATENCY", "false_positive")

    regrade = api.post(f"{url}/publish", {"regrade": True}).json()["regrade"]
    run_queue()
    assert api.get(f"/api/v1/regrades/{regrade['id']}").json().items() >= {"status": "done", "done": 3}.items()
    assert [call.faults.values_list("current", "verdict").get() for call in calls] == [(False, "false_positive")] * 3


def test_a_phrase_is_tried_on_stored_calls(api):
    waiting_call(1)
    near = [waiting_call(1, opening=f"Hello. {this} call might get recorded.") for this in ("This", "this")]
    waiting_call(1, opening="Depot, good morning.")
    stored_call(conversation(agent("Hello."), customer("Just so you know, this call may be recorded.")))
    trial = api.get("/api/v1/try-phrase?say=this call may be recorded").json()
    assert (trial["searched"], trial["complete"], trial["matched"], trial["nearlyMatched"]) == (5, True, 1, 3)
    misses = {(each["text"], each["role"]): each for each in trial["nearMisses"]}
    assert misses.keys() == {("this call might get recorded", "agent"), ("this call may be recorded", "customer")}
    examples = misses["this call might get recorded", "agent"]["examples"]
    assert {example["callId"] for example in examples} == {call.pk for call in near}

    assert api.get("/api/v1/try-phrase?say=this call may be recorded&say=might get recorded").json()["matched"] == 3
    assert api.get("/api/v1/try-phrase?say=hello&calls=2").json()["complete"] is False
    assert api.get("/api/v1/try-phrase?say=hello&language=de").json()["searched"] == 0
    assert api.get("/api/v1/try-phrase?say=...").status_code == 400


def test_only_an_unused_rubric_can_be_deleted(api):
    url = f"/api/v1/rubrics/{imported(api).json()['id']}"
    assert "Publish" in api.post(f"{url}/regrade").json()["detail"]
    api.post(f"{url}/publish", {})
    call = waiting_call(1, rubric="Travel desk")
    assert api.delete(url).status_code == 400
    assert api.delete(f"/api/v1/rubrics/{default_rubric().pk}").status_code == 400
    call.delete()
    assert api.delete(url).status_code == 204
    assert list(Rubric.objects.all()) == [default_rubric()]


def test_a_key_without_the_author_scope_is_refused():
    other, url = keyed([Privilege.VIEW, Privilege.REVIEW]), f"/api/v1/rubrics/{default_rubric().pk}"
    answers = [other.put(url, {}), other.post(f"{url}/publish"), other.get("/api/v1/try-phrase?say=hello")]
    assert {answer.status_code for answer in answers} == {403}


def test_a_confined_author_reaches_only_their_own_channel(api):
    sales, _ = (Channel.objects.create(name=name) for name in ("Sales", "Claims"))
    own, other = waiting_call(6, channel="Sales"), waiting_call(6, channel="Claims")
    confined = keyed([Privilege.VIEW, Privilege.AUTHOR], [sales])
    url = f"/api/v1/rubrics/{drafted('detection: {latency_seconds: 5}').pk}"
    whole, part = (client.post(f"{url}/backtest", {"allCalls": True}).json()["id"] for client in (api, confined))
    run_queue()
    assert confined.get(f"/api/v1/backtests/{whole}").status_code == 404
    assert api.get(f"/api/v1/backtests/{whole}").json()["result"]["calls"] == 2
    assert confined.get(f"/api/v1/backtests/{part}").json()["result"]["calls"] == 1
    assert confined.get("/api/v1/try-phrase?say=recorded").json()["searched"] == 1
    url = f"/api/v1/rubrics/{confined.post(f'{url}/duplicate').json()['id']}"
    confined.post(f"{url}/publish")
    confined.put(f"{url}/usage", {"channels": ["Sales"]})
    confined.post(f"{url}/regrade")
    run_queue()
    assert (own.faults.count(), other.faults.count()) == (1, 0)
