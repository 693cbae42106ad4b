import numpy as np
import pytest
from django.core.files import File

from calls import formats
from calls.details import Details
from calls.models import Call
from tests.calls.speech import noises
from tests.scripts import agent, conversation, customer, pause
from tests.stored import run_queue
from tests.voices import RATE, save
from tests.workflows.privacy.looking import loudest
from workflows.intake import ingest
from workflows.intake.receiving import receive_call
from workflows.privacy.models import Policy
from workflows.privacy.tones import HIGH_HZ, LOW_HZ, keypad_tones


def pressed(seconds, level=0.1, off=1.0):
    """Each of the sixteen keys, one a second from the first on."""
    sound = np.random.default_rng(0).normal(0, level / 30, 18 * RATE)
    time = np.arange(int(seconds * RATE)) / RATE
    for second, key in enumerate(((low, high) for low in LOW_HZ for high in HIGH_HZ), 1):
        sound[second * RATE :][: len(time)] += level * sum(np.sin(2 * np.pi * pitch * off * time) for pitch in key)
    return sound


@pytest.mark.parametrize(("seconds", "level", "off"), [(0.04, 0.2, 1), (0.1, 0.005, 1.015), (0.5, 0.1, 0.985)])
def test_every_key_is_found_from_its_start_to_its_end(tmp_path, seconds, level, off):
    spans = keypad_tones(save(tmp_path / "keys.wav", pressed(seconds, level, off)))
    assert len(spans) == 16
    for second, (start, end) in enumerate(spans, 1):
        assert second - 0.15 < start < second < second + seconds < end < second + seconds + 0.15


@pytest.mark.parametrize("noise", [noises.silence, noises.hiss, noises.ringing, noises.tune])
def test_other_sounds_are_no_keys(tmp_path, noise):
    assert keypad_tones(save(tmp_path / "noise.wav", noise(8))) == []


@pytest.mark.parametrize("chosen", [True, False])
def test_tones_are_silenced_in_the_recording_and_its_playback(payments, tmp_path, chosen):
    Policy.objects.update(mask_keypad=chosen)
    said = conversation(agent("Go ahead."), pause(15), customer("Done."), duration=18)
    with save(tmp_path / "keys.wav", pressed(0.2)).open("rb") as stream:
        transcript = formats.Transcript(said, Details(), "voicelens")
        arrival = ingest.Arrival("keys.wav", File(stream, "keys.wav"), transcript, "checksum")
        receive_call(arrival, Details(channel="Payments"))
    run_queue()
    call = Call.objects.get()
    assert call.status == "done", call.error
    assert [loudest(file, 5, 5.2) < 100 for file in (call.recording, call.playback)] == [chosen, chosen]
    assert loudest(call.recording, 5.5, 5.7) > 100
