from itertools import pairwise

import numpy as np
import pytest

from calls.audio.decode import RATE, decode
from calls.conversation import Word
from calls.speech.activity import speech_regions
from calls.speech.diarization import Diarization, diarize
from rubrics.spec import Detection
from tests.calls.audio.spoken import SAMPLES, during, regions, sides
from tests.voices import MAN, OTHER_WOMAN, WOMAN, as_samples, save, say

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


def spoken(*lines):
    """Each line is a voice and a sentence. Words are spread evenly over it; each line's first word is returned too."""
    parts, words, firsts, clock = [], [], [], 0.0
    for voice, text in lines:
        sound = say(text, voice)
        edges = clock + np.linspace(0, len(sound) / RATE, len(text.split()) + 1)
        firsts.append(len(words))
        words += [Word(word, *span) for word, span in zip(text.split(), pairwise(edges), strict=True)]
        parts += [sound, np.zeros(int(0.8 * RATE))]
        clock = edges[-1] + 0.8
    voices = divided(np.concatenate(parts), words)
    return [voices.words[first] for first in firsts], voices


BILL = (
    (WOMAN, "Thank you for calling the water company. How can I help you today?"),
    (MAN, "My last bill is twice the usual amount, and I would like to know why."),
    (WOMAN, "I am sorry to hear that. I will transfer you to our billing team."),
    (MAN, "That would be good, because I need to pay it before the end of the week."),
)


@pytest.mark.model
def test_a_second_agent_after_a_transfer_is_an_agent_and_a_new_person():
    sides, voices = spoken(
        *BILL,
        (OTHER_WOMAN, "Billing here. Can I have the number on the top of the letter?"),
        (MAN, "Yes, my account number is five eight three one."),
        (OTHER_WOMAN, "That one was only an estimate, so I will send a new one tomorrow."),
    )
    assert sides == [0, 1, 0, 1, 0, 1, 0]
    agents = [person for (_, _, side), person in zip(voices.regions, voices.people, strict=True) if side == 0]
    assert (agents[0], agents[-1], agents) == (0, 1, sorted(agents))


@pytest.mark.model
def test_an_opening_notice_is_the_agents_even_in_the_callers_voice():
    sides, voices = spoken((MAN, "This call may be recorded for training."), *BILL)
    assert (sides, voices.people) == ([0, 0, 1, 0, 1], ())


@pytest.mark.model
def test_a_caller_who_asks_about_recording_keeps_the_question():
    sides, _ = spoken((MAN, "Will this call be recorded?"), *BILL)
    assert sides == [0, 1, 0, 1, 0]
