from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest
from django.core.files import File
from django.core.files.base import ContentFile
from django.utils import timezone

from calls import edits
from calls.audio.decode import decode
from calls.details import Details
from calls.files import local_path
from calls.models import Call, Channel
from tests.scripts import agent, conversation, customer, pause
from tests.stored import run_queue, stored_call
from tests.voices import in_turn, save, stereo
from tests.workflows.privacy.looking import whole_database
from workflows import reviewing
from workflows.intake import ingest
from workflows.intake.models import Delivery, Webhook
from workflows.privacy import masking, retention
from workflows.privacy.models import Policy

CARD = "4539 1488 0343 6467"
PAYING = conversation(agent("Which card, Zebedee?"), customer(f"It is {CARD}."), pause(9), agent("Thank you."))


def test_a_masked_number_is_nowhere_in_the_database(api, payments):
    call = stored_call(PAYING, channel="Payments", metadata={"cvv": 7391, "note": [f"paid by {CARD}"], "order": 77})
    webhook = Webhook.objects.create(channel=payments.channel, vendor="retell", secret="s")
    Delivery.objects.create(webhook=webhook, call=call, state="done", payload=CARD)
    retention.sweep()
    reviewing.give_verdict(call.faults.get(), verdict="confirmed", note=f"After {CARD}", by="rita")
    reviewing.correct_turns(call, {2: f"Thank you, {CARD}."}, by="rita")
    assert "0343 6467" not in whole_database()
    assert call.metadata == {"cvv": "[CODE_A]", "note": ["paid by [CARD_A]"], "order": 77}
    assert call.faults.get().evidence[0]["text"] == "It is [CARD_A]."
    assert api.get("/api/v1/calls?q=6467").json()["count"] == 0


def test_a_channels_own_policy_outranks_the_one_for_the_rest(payments):
    Policy.objects.filter(pk=payments.pk).update(mask_cards=False)
    Channel.objects.create(name="Sales")
    assert CARD in edits.current(stored_call(PAYING)).turns[1].text
    Policy.objects.create()
    kept = [
        CARD in edits.current(stored_call(PAYING, channel=name)).turns[1].text for name in ("Payments", "Sales", "")
    ]
    assert kept == [True, False, False]


@pytest.mark.model
def test_a_spoken_card_is_silenced_in_the_stored_audio(
    payments, tmp_path, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setenv("VOICELENS_SPEECH_MODEL", "openai/whisper-base")
    digits = "four five three nine, one four eight eight, zero three four three, six four six seven."
    lines = in_turn(("agent", "Could I have your card number, please?"), ("customer", digits), ("agent", "Thank you."))
    with save(tmp_path / "pay.wav", stereo(*lines)).open("rb") as stream:
        call = ingest.accept(ingest.read_files(File(stream, "pay.wav")), Details(channel="Payments", agent_channel=0))
    original = Path(call.recording.path)
    with django_capture_on_commit_callbacks(execute=True):
        run_queue()
    call = Call.objects.get()
    first = edits.current(call)
    assert " ".join(turn.text for turn in first.turns if turn.role == "customer").strip(".") == "[CARD_A]"
    assert not original.exists()
    with local_path(call.recording) as path:
        asking, answering = decode(path).channels
    assert (np.abs(asking).max() > 3000, np.abs(answering).max() < 300) == (True, True)
    start, spoken = lines[1][0]
    with local_path(call.playback) as path:
        played = decode(path).channels[0]
    assert np.abs(played[int(start * 16000) :][: len(spoken)]).max() < 300

    reviewing.retry(call, by="rita")
    run_queue()
    assert edits.current(Call.objects.get()) == first


def aged(days, **details):
    call = stored_call(PAYING, started_at=timezone.now() - timedelta(days=days), **details)
    for file in (call.recording, call.playback):
        file.save("a.ogg", ContentFile(b"audio"))
    return call


def test_retention_takes_the_audio_first_and_then_the_call(payments, django_capture_on_commit_callbacks):
    Policy.objects.update(keep_audio_days=30, keep_text_days=90)
    calls = [aged(days, channel="Payments") for days in (29, 31, 91)] + [aged(500)]
    with django_capture_on_commit_callbacks(execute=True):
        retention.sweep()
    assert [Path(call.playback.path).exists() for call in calls] == [True, False, False, True]
    assert [Call.objects.filter(pk=call.pk).exists() for call in calls] == [True, True, False, True]
    reviewing.retry(Call.objects.get(pk=calls[1].pk), by="rita")
    run_queue()
    assert Call.objects.get(pk=calls[1].pk).status == "done"


def test_erasing_leaves_neither_words_nor_files(api, payments, django_capture_on_commit_callbacks):
    call = aged(1)
    reviewing.give_verdict(call.faults.get(), verdict="confirmed", note="Zebedee waited", by="rita")
    with django_capture_on_commit_callbacks(execute=True):
        assert api.delete(f"/api/v1/calls/{call.pk}").status_code == 204
    assert "zebedee" not in whole_database().lower()
    assert not any(Path(file.path).exists() for file in (call.recording, call.playback))


def test_digits_typed_over_a_placeholder_stay_masked(payments):
    turns = [line for group in CARD.split() for line in (agent("Mm-hm."), customer(group))]
    call = stored_call(conversation(*turns), channel="Payments")
    reviewing.correct_turns(call, {1: "It is 4539", 2: "Yes, 2 to go."}, by="rita")
    said = [turn.text for turn in edits.current(Call.objects.get()).turns]
    assert said[1:4] == ["It is [CARD_A]", "Yes, 2 to go.", "[CARD_A]"]


def test_a_note_keeps_its_lines_and_loses_a_code_named_a_sentence_earlier(payments):
    call = stored_call(PAYING, channel="Payments")
    assert masking.masked_note(call, f"Paid with\n{CARD}") == "Paid with\n[CARD_A]"
    assert masking.masked_note(call, "She gave her security code. It was 737.").endswith("It was [CODE_A].")
