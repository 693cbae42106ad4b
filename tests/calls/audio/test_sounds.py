import numpy as np
import pytest

from calls.audio.decode import Recording
from calls.audio.sounds import find_sounds
from calls.conversation import Role
from calls.pairing import pair
from faults.grading import grade
from rubrics.spec import RubricSpec
from tests.calls.speech import noises
from tests.calls.speech.noises import silence, tones
from tests.scripts import SHARED_DATA, agent, conversation, customer, needs_shared_data


def found(*channels, turns=()):
    recording = Recording(tuple((sound * 32767).astype(np.int16) for sound in channels))
    return find_sounds(recording, turns, [None] if len(channels) == 1 else [Role.AGENT, Role.CUSTOMER])


def cadence(pitches, *seconds, times=3):
    return np.concatenate([silence(one) if at % 2 else tones(pitches, one) for at, one in enumerate(seconds)] * times)


RINGS = {
    "North America": ((440, 480), 2, 4),
    "Europe": ((425,), 1, 4),
    "Britain": ((400, 450), 0.4, 0.2, 0.4, 2),
    "Turkey": ((450,), 2, 4),
}


@pytest.mark.parametrize("network", RINGS)
def test_ringing_is_one_part_from_the_first_ring_to_the_last(network):
    sound = cadence(*RINGS[network])
    [part] = found(sound + noises.hiss(len(sound) / 16_000) / 10)
    assert (part.kind, part.start) == ("ringing", 0)
    assert part.end == pytest.approx(len(sound) / 16_000 - RINGS[network][-1], abs=0.2)


@pytest.mark.parametrize(
    "sound",
    [
        silence(8),
        noises.hiss(8),
        tones((100, 200, 300), 8),
        tones((425,), 8),
        cadence((425,), 0.5, 0.5, times=8),
        cadence((440,), 0.5, 5, times=1),
    ],
    ids=["silence", "hiss", "hum", "dial tone", "busy", "beep"],
)
def test_other_sounds_are_no_part(sound):
    assert found(sound) == ()


def test_keys_are_read_on_the_side_that_pressed_them():
    [part] = found(silence(14), noises.keypad(14))
    assert (part.kind, part.role, part.keys) == ("keypad", Role.CUSTOMER, "123456789*0#")


def test_music_is_found_between_turns_but_not_where_it_plays_under_the_whole_call():
    turns = [
        (agent, customer)[at % 2]("Words.", start=start, end=start + 1) for at, start in enumerate((0, 2, 4, 6, 8, 19))
    ]
    on_hold = np.concatenate([silence(10), noises.tune(8), silence(2)])
    [part] = found(on_hold, turns=turns)
    assert (part.kind, round(part.start), round(part.end)) == ("music", 10, 18)
    assert found(noises.tune(20), turns=turns) == ()


@needs_shared_data
def test_keys_in_a_recording_that_comes_with_its_transcript():
    said = conversation(
        agent("Lakeside Water, how can I help you?", start=0.6, end=2.9),
        customer("I want to know my balance.", start=3.5, end=5.2),
        agent("Your account number, then the pound key.", start=5.8, end=10),
        agent("Thank you, your balance is forty dollars.", start=25.7, end=28.3),
        customer("Okay, thanks.", start=28.8, end=30.1),
    )
    heard = pair(said, SHARED_DATA / "awkward" / "audio" / "keypad.flac").conversation
    assert [part.keys for part in heard.parts] == ["730418265902#"]
    assert (grade(said, RubricSpec()).health_score, grade(heard, RubricSpec()).health_score) == (95, 100)
