"""The greedy decoder against CTranslate2's, which reads the same weights; and the choice of device."""

import logging

import ctranslate2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.speech.alignment import dynamic_time_warping
from calls.speech.beam import BeamDecoder
from calls.speech.decoding import EncodedWindow
from calls.speech.graph import Graph
from calls.speech.greedy import _Hypothesis
from calls.speech.settings import SpeechSetupError
from calls.speech.weights import prepare
from calls.speech.whisper import load
from tests.voices import CUSTOMER, RATE, say, seconds

LINES = [
    "We open at nine on weekdays.",
    "I would like to return a ladder that I bought last week.",
    "Can you book that for me?",
]


@pytest.fixture(scope="module")
def whisper():
    return load(prepare("openai/whisper-base"))


@pytest.fixture(scope="module")
def windows(whisper):
    sounds = [say(line, CUSTOMER) for line in LINES]
    return whisper.encode([np.pad(sound, (0, 5 * RATE)) for sound in sounds]), [seconds(sound) for sound in sounds]


@pytest.mark.model
def test_both_decoders_agree_on_words_times_and_language(whisper, windows, monkeypatch):
    def heard():
        words = [word for window in whisper.read(*windows, "en", 1) for word in window]
        return words, whisper.languages(windows[0][1], 1)

    ours, our_languages = heard()
    monkeypatch.setattr(whisper, "decoder", lambda size: BeamDecoder(whisper.model, size))
    theirs, their_languages = heard()
    assert len(ours) == len(" ".join(LINES).split())
    assert [word.text.strip(".,") for word in ours] == [word.text.strip(".,") for word in theirs]
    assert [word.start for word in ours] == pytest.approx([word.start for word in theirs], abs=0.15)
    assert np.mean([abs(one.confidence - other.confidence) for one, other in zip(ours, theirs, strict=True)]) < 0.05
    assert our_languages == pytest.approx(their_languages, abs=0.02)


@pytest.mark.model
def test_a_window_reads_the_same_alone_as_in_a_batch(whisper, windows):
    alone = [whisper.read([states], [length], "en", 1)[0] for states, length in zip(*windows, strict=True)]
    for one, batched in zip(alone, whisper.read(*windows, "en", 1), strict=True):
        assert [word.text for word in one] == [word.text for word in batched]
        assert [word.start for word in one] == pytest.approx([word.start for word in batched], abs=0.1)


PHRASE = [10, 30, 50, 70, 90]
READINGS = {
    "the same sound again": ([*PHRASE, 195], PHRASE, 6),
    "a real repeat": ([*PHRASE, 95], [place + 100 for place in PHRASE], 11),
    "speech still to come": ([*PHRASE, 95], PHRASE, 11),
}


@pytest.mark.parametrize(("first", "second", "kept"), READINGS.values(), ids=READINGS)
def test_a_loop_is_the_same_words_from_the_same_sound_after_the_end(first, second, kept):
    line = _Hypothesis(EncodedWindow(np.zeros(0), spoken=200, most_tokens=50))
    for token, place in [*enumerate(first), *enumerate(second)]:
        line.attention.append(np.eye(200)[None, place])
        line.add(token, 1.0)
    assert line.cut_loop() is (kept < 11)
    assert len(line.tokens) == kept


def warped_slowly(costs):
    totals = np.full(np.add(costs.shape, 1), np.inf)
    totals[0, 0] = 0
    for row, column in np.ndindex(costs.shape):
        before = totals[row, column], totals[row, column + 1], totals[row + 1, column]
        totals[row + 1, column + 1] = costs[row, column] + min(before)
    places, row, column = {}, *costs.shape
    while row:
        places[row] = column - 1
        row, column = min([(row - 1, column - 1), (row - 1, column), (row, column - 1)], key=totals.__getitem__)
    return [places[row] for row in sorted(places)]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 8), st.integers(1, 20), st.integers(0, 1000))
def test_time_warping_agrees_with_the_textbook(rows, columns, seed):
    costs = np.random.default_rng(seed).normal(size=(rows, columns))
    assert dynamic_time_warping(costs) == warped_slowly(costs)


MATRIX = np.float32([[0.5, -2, 1], [0.25, 0.125, 0]])
STORED = {
    "float32": {"w": MATRIX},
    "float16": {"w": MATRIX.astype("f2")},
    "bfloat16": {"w": (MATRIX.view("u4") >> 16).astype("u2")},
    "int16": {"w": (MATRIX * 512).astype("i2"), "w_scale": np.array(512, "f4")},
    "int8": {"w": np.int8([[16, -64, 32], [64, 32, 0]]), "w_scale": np.float32([32, 256])},
}


@pytest.mark.parametrize("weights", STORED.values(), ids=STORED)
def test_weights_of_any_precision_become_int8(weights):
    matrix, steps = Graph(weights).int8_matrix("w")
    assert (matrix.dtype, steps.dtype) == (np.int8, np.float32)
    assert matrix * steps[:, None] == pytest.approx(MATRIX, abs=0.01)


@pytest.fixture
def unusable_gpu(monkeypatch):
    """CTranslate2 counts a GPU, and then really fails to run on it."""
    if ctranslate2.get_cuda_device_count():
        pytest.skip("This machine has a GPU.")
    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)


@pytest.mark.model
def test_auto_leaves_an_unusable_gpu_for_the_cpu_and_says_so(unusable_gpu, monkeypatch, caplog):
    monkeypatch.setenv("VOICELENS_DEVICE", "auto")
    with caplog.at_level(logging.INFO, "calls.speech"):
        assert not load.__wrapped__(prepare("openai/whisper-base")).on_gpu
    assert "The CPU is used instead" in caplog.text
    assert "runs on cpu in int8" in caplog.text


@pytest.mark.model
def test_cuda_that_was_asked_for_is_never_swapped_for_the_cpu(unusable_gpu, monkeypatch):
    monkeypatch.setenv("VOICELENS_DEVICE", "cuda")
    with pytest.raises(SpeechSetupError, match="on cuda"):
        load.__wrapped__(prepare("openai/whisper-base"))
