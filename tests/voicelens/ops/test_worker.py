import os
import tempfile
from datetime import timedelta

import httpx
import psutil
import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from django_q.models import OrmQ

from benchmarks.drills import material
from benchmarks.drills.install import Install, task_runners
from benchmarks.drills.servers import wait_for
from calls import leases
from calls.models import Call
from core.jobs.lease import OWNER_VARIABLE
from core.jobs.tasks import Lane
from tests.scripts import agent, conversation
from tests.stored import queued_call
from voicelens import supervisor
from voicelens.ops import machines, scratch
from workflows import call_queue


def test_workers_outlast_a_kill_and_a_database_crash(postgresql, tmp_path):
    variables = {"DATABASE_URL": postgresql.new_database(), "VOICELENS_QUICK_WORKERS": "1"}
    with Install(tmp_path, **variables, VOICELENS_SECRET_KEY="shared") as install:
        # Both find the database empty, and they have no folder in common.
        worker = install.start("worker", "--lanes", "quick", VOICELENS_DATA=str(tmp_path / "second"))
        install.serve("--no-workers", "--web-processes", "1")
        api = install.api(install.run("apikey", "tests").stdout.strip())

        def grade_one():
            pk = api.post("/api/v1/calls", json=material.transcript(1)).json()["id"]
            wait_for(lambda: api.get(f"/api/v1/calls/{pk}").json()["status"] == "done", "a scorecard", 120)

        grade_one()
        task_runners(worker, "quick")[0].kill()  # idle, so it holds the lock of its cluster's queue
        grade_one()

        postgresql.crash()
        try:
            assert api.get("/api/v1/calls").json() == {
                "detail": "The database is not available. Try again in a moment."
            }
            assert [httpx.get(f"{install.url}/health{path}").status_code for path in ("", "/ready")] == [200, 503]
            stranger = install.start("worker", VOICELENS_SECRET_KEY="", VOICELENS_DATA=str(tmp_path / "third"))
            wait_for(lambda: "Waiting to start" in install.log.read_text(), "a new worker to wait", 120)
        finally:
            postgresql.start()
        grade_one()

        assert (stranger.wait(120), "Set VOICELENS_SECRET_KEY" in install.log.read_text()) == (1, True)

        family = worker.children(recursive=True)
        worker.kill()
        wait_for(lambda: all(map(has_ended, family)), "the orphans to end", 60)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_only_a_lone_server_brings_in_a_new_key(db, settings):
    machines.check_key(serving=True)
    machines.beat({"web": 1})
    settings.SECRET_KEY = "another"
    with pytest.raises(CommandError, match="secret key"):
        machines.check_key(serving=True)
    machines.leave()
    with pytest.raises(CommandError, match="secret key"):
        machines.check_key(serving=False)
    machines.check_key(serving=True)
    machines.check_key(serving=False)


def test_a_speech_worker_must_see_the_recordings(db):
    machines.check_recordings()
    Call.objects.create(recording="calls/on-another-machine.wav")
    with pytest.raises(CommandError, match="cannot see"):
        machines.check_recordings()


def test_an_unknown_lane_is_named():
    with pytest.raises(CommandError, match="no lane “audio”"):
        call_command("worker", "--lanes", "Quick,audio")


@pytest.mark.parametrize(("cores", "workers", "threads"), [(2, 1, "2"), (2, 3, "1"), (8, 4, "2"), (64, 2, "4")])
def test_speech_workers_share_the_cores(settings, monkeypatch, cores, workers, threads):
    monkeypatch.delenv("VOICELENS_THREADS")
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    settings.WORKERS = {"speech": workers}
    assert [part.environment["VOICELENS_THREADS"] for part in supervisor.workers([Lane.SPEECH])] == [threads] * workers


def test_a_dead_workers_call_is_tried_three_times(db, monkeypatch):
    monkeypatch.setenv(OWNER_VARIABLE, "dead")
    queued_call(conversation(agent("Hello.")))
    tries = 0
    while leases.claim_next(Lane.QUICK):
        call_queue.requeue_owned("dead")
        tries += 1
    assert (tries, Call.objects.get().status) == (3, "failed")


def test_a_waiting_call_always_has_one_free_task(db):
    queued_call(conversation(agent("Hello.")))
    OrmQ.objects.update(lock=timezone.now() + timedelta(hours=1))
    call_queue.requeue_stalled()
    call_queue.requeue_stalled()
    assert OrmQ.objects.filter(lock__lte=timezone.now()).count() == 1


def test_copies_that_a_crash_left_are_removed_and_those_in_use_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    in_use, abandoned, other = scratch.Scratch("alive"), tmp_path / f"{scratch.PREFIX}dead", tmp_path / "other"
    for folder in (abandoned, other):
        folder.mkdir()
        (folder / "call.wav").touch()
    scratch.remove_abandoned()
    assert set(tmp_path.iterdir()) == {in_use.path, other}
    in_use.remove()
    assert list(tmp_path.iterdir()) == [other]
