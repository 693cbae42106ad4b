import numpy as np
import pytest
from scipy.signal import fftconvolve

from calls.audio.channels import DOUBLED, ONE_SILENT, separate
from calls.audio.decode import RATE, decode
from calls.speech.activity import speech_regions
from tests.calls.audio.spoken import during, recording, regions, sides
from tests.scripts import SHARED_DATA, needs_shared_data
from tests.voices import as_samples, save


def late(sound, seconds):
    return np.pad(sound, (int(seconds * RATE), 0))[: len(sound)]


def noise(sound, level):
    return np.random.default_rng(0).normal(0, level, len(sound))


def in_a_room(sound):
    response = noise(range(3_200), 0.04) * np.exp(-np.arange(3_200) / 600)
    response[0] = 0.7
    return fftconvolve(sound, response)[: len(sound)]


@pytest.mark.parametrize(("gain", "delay"), [(1, 0), (0.4, 0.003), (-1, 0.04)])
def test_the_same_mix_twice_is_mono_even_after_mp3(tmp_path, gain, delay):
    both = sum(sides())[: 15 * RATE]
    path = save(tmp_path / "call.mp3", np.column_stack([both, gain * late(both, delay)]), rate=8_000, bit_rate=24_000)
    found = separate(decode(path))
    assert (len(found.channels), found.notes) == (1, (DOUBLED,))


@pytest.mark.parametrize("level", [0, 0.003])
def test_a_silent_channel_is_left_out(level):
    both = sum(sides())
    found = separate(recording(noise(both, level), both))
    assert np.array_equal(found.channels, [as_samples(both)])
    assert found.notes == (ONE_SILENT,)


UNTOUCHED = {
    "two speakers": lambda agent, customer: (agent, customer),
    "one far quieter": lambda agent, customer: (agent, customer / 20),
    "both at once": lambda agent, customer: (agent, np.roll(customer, -4 * RATE)),
    "one noise on both": lambda agent, customer: (agent + noise(agent, 0.01), customer + noise(agent, 0.01)),
    "nothing at all": lambda agent, customer: (agent * 0, customer * 0),
}


@pytest.mark.parametrize("arrange", UNTOUCHED.values(), ids=UNTOUCHED)
def test_real_stereo_is_left_alone(arrange):
    found = separate(recording(*arrange(*sides())))
    assert found.notes == ()
    assert np.array_equal(found.channels, recording(*arrange(*sides())).channels)


ECHOES = {
    "a line echo": lambda agent, customer: (agent, customer + 0.3 * late(agent, 0.2)),
    "faint and late": lambda agent, customer: (agent + 0.05 * late(customer, 0.6), customer),
    "bleed both ways": lambda agent, customer: (agent + 0.2 * customer, customer + 0.2 * agent),
    "a speakerphone": lambda agent, customer: (agent, customer + 0.2 * late(in_a_room(agent), 0.12)),
}


@pytest.mark.parametrize("arrange", ECHOES.values(), ids=ECHOES)
def test_an_echo_goes_and_each_voice_stays(arrange):
    found = separate(recording(*arrange(*sides())))
    assert "echo" in found.notes[0]
    for samples, own in zip(found.channels, regions(), strict=True):
        heard, length = speech_regions(samples), len(samples)
        assert (during(heard, length) & ~during(own, length, 0.25)).sum() < 0.3 * RATE
        assert (during(own, length) & ~during(heard, length, 0.1)).sum() < 0.3 * RATE


def test_one_word_over_the_echo_survives():
    agent, customer = sides()
    start = int(regions()[1][0].start * RATE)
    word = np.zeros_like(agent)
    word[2 * RATE : 2 * RATE + 8_000] = customer[start : start + 8_000]
    found = separate(recording(agent, word + 0.3 * late(agent, 0.1)))
    assert np.corrcoef(found.channels[1], word)[0, 1] > 0.95


@needs_shared_data
def test_real_calls_have_no_echo_invented():
    for path in sorted((SHARED_DATA / "calls" / "hotato").glob("*.wav")):
        assert separate(decode(path)).notes == ()
