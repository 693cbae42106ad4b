"""A second model over the first one's doubtful clips."""

import pytest

from calls.conversation import Word
from calls.speech import settings
from calls.speech.second_pass import combined, is_doubtful
from calls.speech.transcription import transcribe
from calls.speech.windows import Clip
from tests.voices import save, track

ONE, TWO, BOTH, OTHER_SIDE = Clip(0, 0, 1, True), Clip(0, 1.5, 2, True), Clip(0, 0, 2, True), Clip(1, 0, 1, True)


def said(text, confidence):
    return [Word(word, 0, 1, confidence) for word in text.split()]


def test_unsure_clips_numbers_spellings_and_gaps_are_read_again():
    readings = [said("Hello", 0.99), said("Hello", 0.6), said("Room 12", 0.99), said("A-N-N", 0.99), []]
    assert [is_doubtful(ONE, words) for words in readings] == [False, True, True, True, True]


def test_the_surer_reading_wins_and_replaces_the_clips_that_it_joined():
    first = {ONE: said("805", 0.7), TWO: said("55", 0.7), OTHER_SIDE: said("Yes", 0.7)}
    number = said("805-555", 0.9)
    assert combined(first, {BOTH: number}) == {BOTH: number, OTHER_SIDE: first[OTHER_SIDE]}
    for worse in (said("805-555", 0.5), said("Oh", 0.99), []):
        assert combined(first, {BOTH: worse}) == first


def test_accurate_searches_a_beam_only_with_a_chosen_model():
    turbo = settings.PRESETS["accurate"].model
    assert [settings.chosen_reading(model, "accurate").beam_size for model in (turbo, "ours")] == [1, 5]
    assert settings.chosen_reading("ours", "balanced").beam_size == 1


@pytest.mark.parametrize(("named", "used"), [("", ""), ("None", ""), ("ours", ""), ("better", "better")])
def test_a_second_model_is_used_where_it_is_named_and_differs(monkeypatch, named, used):
    monkeypatch.setenv("VOICELENS_SPEECH_SECOND_MODEL", named)
    assert settings.chosen_second_model("ours") == used


@pytest.mark.model
def test_a_second_model_rereads_a_number_and_progress_moves_forward(tmp_path, monkeypatch):
    path, shares = save(tmp_path / "call.wav", track([(1, "Your order number is four seven one nine.")])), []

    def heard(**options):
        [turn] = transcribe(path, model="openai/whisper-tiny", language="en", **options).conversation.turns
        return turn

    alone = heard()
    monkeypatch.setenv("VOICELENS_SPEECH_SECOND_MODEL", "openai/whisper-small")
    again = heard(progress=lambda stage, share: shares.append(share))
    assert "".join(filter(str.isdigit, again.text)) == "4719"
    assert again.words != alone.words
    assert shares == sorted(shares)
