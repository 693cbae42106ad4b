"""Calls that were stored unmasked, masked afterwards."""

import re
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from django.apps import apps

from calls import edits
from calls.models import Call, Channel
from core.accounts.models import AuditEntry
from faults.models import Scorecard
from qa import scoring
from qa.models import Outcome, Result
from tests.scripts import agent, conversation, customer, pause
from tests.stored import queued_call, run_queue, stored_call
from tests.voices import RATE, save
from tests.workflows.privacy.looking import loudest, whole_database
from voicelens import sweep
from workflows import reviewing
from workflows.privacy import remasking
from workflows.privacy.models import Policy

NEXT = agent("Thank you. Now could you please read me the next four digits?")
IN_GROUPS = conversation(
    *(agent("Read me the first four digits"), customer("4539"), NEXT, customer("1488"), pause(9)),
    *(NEXT, customer("0343"), NEXT, customer("6467"), agent("Thank you, that has gone through without any trouble.")),
)


@pytest.fixture(autouse=True)
def channel(db):
    scoring.install_starter()
    return Channel.objects.create(name="Payments")


def upgrade():
    Policy.objects.create(channel=Channel.objects.get(name="Payments"))
    import_module("workflows.privacy.migrations.0003_remask_stored_calls").start(apps, None)


def a_minute_passes():
    sweep.sweep()
    run_queue("quick")


def scores():
    scorecards = Scorecard.objects.values_list("health_score", "rubric_version", "graded_at")
    return [*scorecards, *Result.objects.values_list("weighted_score"), *Outcome.objects.values_list("passed")]


def test_everything_that_held_the_number_loses_it_and_no_score_moves(api):
    call = stored_call(IN_GROUPS, channel="Payments", metadata={"card": "4539148803436467"})
    reviewing.correct_turns(call, {5: "It is 0343"}, by="rita")
    reviewing.give_verdict(
        call.faults.get(code="AGENT_LATENCY"), verdict="confirmed", note="Just after 1488", by="rita"
    )
    Result.objects.update(summary="Paid with 4539-1488-0343-6467.")
    Outcome.objects.update(explanation="She said 0343.", evidence=[{"turn_index": 1, "text": "539"}])
    before = scores()
    upgrade()
    a_minute_passes()
    # A row's id, a digest or a UUID may hold any four digits by chance.
    stored = re.sub(r'(?<=": )\d{1,6}\b|[0-9a-f]{32,}|[0-9a-f]{8}-[0-9a-f-]{27}', "", whole_database())
    assert re.findall(r'.{0,60}(?:"539|4539|[ "](?:1488|0343|6467)).{0,20}', stored) == []
    assert scores() == before
    assert [turn.text for turn in edits.current(Call.objects.get()).turns[1::2]] == ["[CARD_A]"] * 2 + [
        "It is [CARD_A]",
        "[CARD_A]",
    ]
    assert call.faults.values_list("verdict", "note").get(code="AGENT_LATENCY") == ("confirmed", "Just after [CARD_A]")
    assert [api.get("/api/v1/calls", {"q": word}).json()["count"] for word in ("1488", "trouble")] == [0, 1]
    assert Policy.objects.get().remask_from is None


def test_a_card_that_was_half_masked_keeps_its_placeholder():
    said = conversation(agent("Yes?"), customer("[CARD_B]"), NEXT, customer("0343"), NEXT, customer("6467"))
    stored_call(said, channel="Payments")
    upgrade()
    a_minute_passes()
    assert [turn.text for turn in edits.current(Call.objects.get()).turns[1::2]] == ["[CARD_B]"] * 3


def with_recording(path):
    call = stored_call(IN_GROUPS, channel="Payments")
    for file in (call.recording, call.playback):
        with path.open("rb") as stream:
            file.save("a.wav", stream)
    return call


def test_the_audio_is_silenced(tmp_path, django_capture_on_commit_callbacks):
    old = with_recording(save(tmp_path / "a.wav", 0.2 * np.sin(np.arange(int(IN_GROUPS.duration * RATE)) / 9)))
    upgrade()
    with django_capture_on_commit_callbacks(execute=True):
        a_minute_passes()
    call, group, thanks = Call.objects.get(), IN_GROUPS.turns[3], IN_GROUPS.turns[-1]
    for file in (call.recording, call.playback):
        assert loudest(file, group.start, group.end) < 100 < loudest(file, thanks.start, thanks.end)
    assert not any(Path(file.path).exists() for file in (old.recording, old.playback))


def test_a_lost_recording_is_reported_and_the_words_are_masked(tmp_path):
    Path(with_recording(save(tmp_path / "a.wav", np.zeros(RATE))).recording.path).unlink()
    upgrade()
    a_minute_passes()
    assert edits.current(Call.objects.get()).turns[1].text == "[CARD_A]"
    assert AuditEntry.objects.filter(action="masking failed").count() == 1


def test_it_waits_for_a_call_in_analysis_goes_on_from_there_and_leaves_other_channels():
    card = {"card": "4539148803436467"}
    first, busy, _ = (stored_call(IN_GROUPS, channel="Payments", metadata=card) for _ in range(3))
    other = stored_call(IN_GROUPS, metadata=card)
    failed = queued_call(IN_GROUPS, channel="Payments", metadata=card)
    Call.objects.filter(pk=failed.pk).update(status="failed")
    Call.objects.filter(pk=busy.pk).update(status="processing")
    upgrade()
    remasking.work()
    assert set(Call.objects.filter(metadata=card)) == {first, busy, other}
    Call.objects.filter(pk=busy.pk).update(status="done")
    remasking.work()
    assert set(Call.objects.filter(metadata=card)) == {other}
    assert "4539" not in str(Call.objects.get(pk=failed.pk).transcript.given)
