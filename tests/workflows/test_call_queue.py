from datetime import timedelta

import pytest
from django.utils import timezone

from calls import leases
from calls.models import Call, Transcript
from core.jobs.lease import OWNER_VARIABLE
from core.jobs.tasks import Lane
from faults.models import Fault, Scorecard
from tests.scripts import agent, conversation, customer, pause
from tests.stored import queued_call, run_queue
from workflows import call_queue, pipeline

SLOW = conversation(customer("Is it covered?"), pause(9), agent("It is."))

pytestmark = pytest.mark.django_db


def worker_dies():
    Call.objects.update(heartbeat_at=timezone.now() - timedelta(hours=1))
    call_queue.requeue_stalled()


def test_a_call_is_claimed_once():
    call = queued_call(SLOW)
    assert leases.claim_next(Lane.SPEECH) is None
    assert leases.claim_next(Lane.QUICK) == call
    assert leases.claim_next(Lane.QUICK) is None


def test_a_living_worker_keeps_its_call():
    queued_call(SLOW)
    claimed = leases.claim_next(Lane.QUICK)
    call_queue.requeue_stalled()
    assert leases.held(claimed).exists()


def test_a_worker_given_up_for_dead_writes_nothing():
    queued_call(SLOW)
    lost = leases.claim_next(Lane.QUICK)
    worker_dies()
    pipeline.process(lost)
    assert not Scorecard.objects.exists()
    run_queue()
    assert (Call.objects.get().status, Fault.objects.count()) == ("done", 1)


def test_a_call_that_kills_three_workers_is_set_aside_and_can_be_retried(api):
    call = queued_call(SLOW)
    for _ in range(3):
        assert leases.claim_next(Lane.QUICK)
        worker_dies()
    failed = api.get(f"/api/v1/calls/{call.pk}").json()
    assert (failed["status"], "3 times" in failed["error"]) == ("failed", True)
    assert api.post(f"/api/v1/calls/{call.pk}/retry").json()["status"] == "queued"
    run_queue()
    assert api.get(f"/api/v1/calls/{call.pk}").json()["healthScore"] == 95


def test_stopping_on_purpose_costs_no_attempt(monkeypatch):
    monkeypatch.setenv(OWNER_VARIABLE, "here")
    queued_call(SLOW)
    leases.claim_next(Lane.QUICK)
    call_queue.release_owned("elsewhere")
    assert Call.objects.get().status == "processing"
    call_queue.release_owned("here")
    assert Call.objects.values_list("status", "attempts").get() == ("queued", 0)


def test_a_failure_is_recorded_and_the_call_behind_it_goes_on():
    broken, sound = queued_call(SLOW), queued_call(SLOW)
    Transcript.objects.filter(call=broken).update(given={"turns": 7})
    run_queue()
    assert dict(Call.objects.values_list("pk", "status")) == {broken.pk: "failed", sound.pk: "done"}
