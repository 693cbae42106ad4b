"""The status page and the metrics, which show the same figures."""

from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from calls import leases
from calls.models import Call, Channel
from core.accounts.keys import create_key
from core.accounts.models import AuditEntry, Confinement
from core.jobs.tasks import Lane
from qa import scoring
from qa.models import Result
from tests.scripts import agent, conversation, customer
from tests.stored import queued_call, run_queue, stored_call
from voicelens.ops import machines
from voicelens.ops.models import Heartbeat
from workflows import call_queue

SAID = conversation(agent("Hello, how can I help?"), customer("When do you open?"), agent("At nine."))


@pytest.fixture
def administrator(client, member):
    client.force_login(member("Administrator"))
    return client


def failed_call(reason="It could not be read.", **details):
    call = queued_call(SAID, **details)
    leases.fail(leases.claim_next(Lane.QUICK), reason)
    return call


def statuses():
    return list(Call.objects.order_by("id").values_list("status", flat=True))


def scrape(api):
    answer = api.get("/metrics", headers={"Accept": "text/plain;version=0.0.4"})
    samples = [sample for family in text_string_to_metric_families(answer.text) for sample in family.samples]
    return {" ".join([one.name.removeprefix("voicelens_"), *one.labels.values()]): one.value for one in samples}


def test_metrics_count_each_lane(api):
    scoring.install_starter()
    stored_call(SAID)
    failed_call()
    queued_call(SAID)
    leases.claim_next(Lane.QUICK)
    oldest, _ = queued_call(SAID), queued_call(SAID)
    Call.objects.filter(pk=oldest.pk).update(heartbeat_at=timezone.now() - timedelta(minutes=10))
    machines.beat({"quick": 2})
    Heartbeat.objects.create(
        machine="gone:1", lane="speech", processes=1, seen_at=timezone.now() - timedelta(minutes=5)
    )
    figures = scrape(api)
    assert [figures[f"queue_depth {lane}"] for lane in Lane] == [2, 0, 1]
    assert [figures[f"workers {lane}"] for lane in Lane] == [2, 0, 0]
    assert (figures["queue_running quick"], figures["calls_graded"], figures["failures call"]) == (1, 1, 1)
    assert figures["queue_oldest_seconds quick"] == pytest.approx(600, abs=60)
    assert figures["heartbeat_age_seconds speech gone:1"] == pytest.approx(300, abs=60)


def test_a_retried_call_waits_from_the_retry(api):
    call = failed_call()
    Call.objects.update(received_at=timezone.now() - timedelta(days=9), heartbeat_at=timezone.now() - timedelta(days=9))
    call_queue.queue_call(call)
    assert scrape(api)["queue_oldest_seconds quick"] < 60


def test_metrics_need_a_key_for_every_channel(client, db):
    confined = create_key("sales", channels=[Channel.objects.create(name="Sales")])
    keys = ("", confined, create_key("dialler", scopes=["upload"]), create_key("prometheus", scopes=["view"]))
    answers = [client.get("/metrics", headers={"Authorization": f"Bearer {key}"}) for key in keys]
    assert [answer.status_code for answer in answers] == [401, 403, 403, 200]


def test_the_page_shows_failures_and_a_lane_without_workers(administrator):
    failed_call("It is <b>not</b> audio.")
    queued_call(SAID)
    page = administrator.get("/status").text
    assert "It is &lt;b&gt;not&lt;/b&gt; audio." in page
    assert "worker --lanes quick" in page
    machines.beat({"quick": 1})
    assert "worker --lanes quick" not in administrator.get("/status").text


def test_retry_one_then_all(administrator):
    done, first, *_ = stored_call(SAID), failed_call(), failed_call(), failed_call()
    for call in (done, first):
        administrator.post(f"/status/retry/{call.pk}")
    assert statuses() == ["done", "queued", "failed", "failed"]
    assert "2 calls queued again" in administrator.post("/status/retry", follow=True).text
    run_queue()
    assert statuses() == ["done"] * 4
    assert [entry.detail for entry in AuditEntry.objects.filter(action="retry").order_by("id")] == [
        {"call": first.pk},
        {"calls": 2},
    ]


def test_retry_the_judge(administrator):
    scoring.install_starter()
    stored_call(SAID)
    Result.objects.update(judge_error="The server is away.", judge_due_at=timezone.now() + timedelta(hours=6))
    assert "The server is away." in administrator.get("/status").text
    administrator.post("/status/retry-judge")
    assert Result.objects.filter(judge_error="", judge_due_at__lte=timezone.now()).exists()


def test_it_says_when_the_judge_is_falling_behind(administrator):
    scoring.install_starter()
    stored_call(SAID), stored_call(SAID)
    Heartbeat.objects.create(machine="here", lane=Lane.JUDGE, processes=1, seen_at=timezone.now())
    assert "falling behind" not in administrator.get("/status").text

    first, second = Result.objects.values_list("pk", flat=True)
    Result.objects.filter(pk=first).update(judge_due_at=timezone.now() - timedelta(hours=2))
    Result.objects.filter(pk=second).update(judge_due_at=None, judged_at=timezone.now())
    shown = administrator.get("/status").text
    assert "falling behind: 1 waiting, the oldest for 2\xa0hours, and 1 judged in the last hour" in shown


def test_a_confined_administrator_retries_only_their_own(client, member):
    user, sales = member("Administrator"), Channel.objects.create(name="Sales")
    Confinement.objects.create(user=user).channels.add(sales)
    failed_call("Ours.", channel="Sales"), failed_call("Theirs.")
    client.force_login(user)
    assert "Theirs." not in client.get("/status").text
    client.post("/status/retry")
    assert statuses() == ["queued", "failed"]


def test_a_reviewer_is_refused(reviewer):
    assert [reviewer.get("/status").status_code, reviewer.post("/status/retry").status_code] == [403, 403]
