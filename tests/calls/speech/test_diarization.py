from itertools import pairwise

import numpy as np
import pytest

from calls.audio.decode import RATE, decode
from calls.conversation import Word
from calls.speech.activity import speech_regions
from calls.speech.diarization import Diarization, diarize
from rubrics.spec import Detection
from tests.calls.audio.spoken import SAMPLES, during, regions, sides
from tests.voices import as_samples, save

UNCERTAIN = Detection().speaker_confidence


def phrases(side, name="clean-booking"):
    return [sides(name)[side][int(start * RATE) : int(end * RATE)] for start, end in regions(name)[side]]


def in_turn(first, second, gap):
    """The phrases alternating, as sound, a word every third of a second, and the speaker of each word."""
    parts, words, speakers, clock = [], [], [], 0.0
    for at, phrase in enumerate(phrase for pair in zip(first, second, strict=False) for phrase in pair):
        edges = clock + np.linspace(0, len(phrase) / RATE, 1 + round(len(phrase) / RATE * 3))
        words += [Word("end." if end == edges[-1] else "word", start, end) for start, end in pairwise(edges)]
        speakers += [at % 2] * (len(edges) - 1)
        parts += [phrase, np.zeros(int(gap * RATE))]
        clock = edges[-1] + gap
    return np.concatenate(parts), words, speakers


def divided(sound, words):
    samples = as_samples(sound)
    return diarize(samples, speech_regions(samples), words)


def test_two_voices_are_told_apart_with_confidence():
    sound, words, speakers = in_turn(phrases(0), phrases(1), gap=0.8)
    voices = divided(sound, words)
    assert list(voices.words) == speakers
    assert voices.confidence > UNCERTAIN


def test_a_region_is_cut_where_the_voice_changes_without_a_pause():
    sound, words, speakers = in_turn(phrases(0), phrases(1), gap=0)
    voices = diarize(as_samples(sound), [(0, len(sound) / RATE)], words)
    assert np.mean(np.equal(voices.words, speakers)) > 0.95
    assert [speaker for _, _, speaker in voices.regions] == [0, 1] * min(map(len, regions()))
    assert all(before[1] == after[0] for before, after in pairwise(voices.regions))


def test_two_women_in_mu_law_are_told_apart_or_uncertain(tmp_path):
    sound, words, speakers = in_turn(phrases(0), phrases(1, "risky-promise"), gap=0.5)
    voices = divided(decode(save(tmp_path / "call.wav", sound, "pcm_mulaw", 8_000)).channels[0] / 32768, words)
    assert np.mean(np.equal(voices.words, speakers)) > 0.95 or voices.confidence < UNCERTAIN


def test_three_short_turns_are_never_a_confident_monologue():
    first, second = ([phrase[:RATE] for phrase in phrases(side)[:2]] for side in (0, 1))
    sound, words, speakers = in_turn(first, second, gap=0.4)
    voices = divided(sound[: int(4.2 * RATE)], words[:9])
    assert list(voices.words) == speakers[:9] or voices.confidence < UNCERTAIN


def test_a_lone_hello_goes_to_the_caller():
    (samples,) = decode(SAMPLES / "mono-hum.ogg").channels
    voices = diarize(samples, speech_regions(samples), [])
    assert [speaker for _, _, speaker in voices.regions[:4]] == [0, 1, 0, 1]


@pytest.mark.parametrize(("name", "side"), [("clean-booking", 1), ("slow-agent", 0), ("risky-promise", 0)])
def test_one_voice_is_not_two_with_confidence(name, side):
    assert diarize(as_samples(sides(name)[side]), regions(name)[side], []).confidence < UNCERTAIN


def test_a_loud_noise_does_not_become_a_speaker():
    sound, words, speakers = in_turn(phrases(0), phrases(1), gap=2)
    spans = speech_regions(as_samples(sound))
    bursts = [(end + 0.5, end + 1.5) for (_, end), (start, _) in pairwise(spans) if start - end > 1.6][:3]
    sound += np.random.default_rng(0).normal(0, 0.2, len(sound)) * during(bursts, len(sound))
    assert list(diarize(as_samples(sound), sorted(spans + bursts), words).words) == speakers


def test_too_little_to_judge():
    silence = np.zeros(2 * RATE, np.int16)
    assert diarize(silence, [], []) == Diarization((), (), 0)
    assert diarize(silence, [(1, 1.01)], [Word("Hi", 1, 1)]) == Diarization((0,), ((1, 1.01, 0),), 0)
    assert diarize(silence, [(0, 0.5), (0.7, 1), (1.2, 1.5), (1.7, 2)], []).confidence == 0
