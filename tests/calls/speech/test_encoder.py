"""The merging encoder against CTranslate2's, which reads the same weights."""

import numpy as np
import pytest

from calls.speech.encoder import merge
from calls.speech.weights import prepare
from calls.speech.whisper import load
from tests.voices import RATE, say, seconds

LINE = "I would like to change the address on my order from last week."


def test_like_neighbours_become_their_weighted_mean_and_the_silence_is_left_alone():
    states = np.float32([[9, 0], [0, 4], [0, 8], [-9, -9], [1, 1], [1, 1]])
    merged = merge(states, np.array([1, 1, 3, 1, 50, 50]), among=4, share=0.25)
    assert merged.states.tolist() == [[9, 0], [0, 7], [-9, -9], [1, 1], [1, 1]]
    assert merged.sizes.tolist() == [1, 4, 1, 50, 50]


@pytest.mark.model
def test_a_fraction_of_the_states_give_the_words_and_times_of_a_full_window():
    whisper, sound = load(prepare("openai/whisper-base")), say(LINE)
    [full] = whisper.encode([np.pad(sound, (0, 30 * RATE - len(sound)))])
    [merged] = whisper.encode_merged([np.pad(sound, (0, RATE // 2))], (0.25, 0.3))
    assert merged.sizes.sum() == len(full) > 8 * len(merged.states)
    theirs, ours = whisper.read([full, merged], [seconds(sound)] * 2, "en", 1)
    assert " ".join(word.text for word in ours) == " ".join(word.text for word in theirs) == LINE
    assert [word.end for word in ours[:-1]] == pytest.approx([word.end for word in theirs[:-1]], abs=0.15)
