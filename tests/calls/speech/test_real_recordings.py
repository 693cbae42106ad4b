"""Real voices and real hold music, from the public data where it is at hand."""

import numpy as np
import pytest

from benchmarks.speech import scoring
from benchmarks.speech.references import read_references
from calls.audio.decode import RATE, decode
from calls.speech.transcription import transcribe
from faults.grading import grade
from rubrics.spec import RubricSpec
from tests.scripts import SHARED_DATA, needs_shared_data
from tests.voices import save

pytestmark = [pytest.mark.model, needs_shared_data]

CALLS = SHARED_DATA / "calls"
PAUSE = 14


@pytest.fixture(scope="module")
def bank_call():
    return read_references(CALLS / "harper-valley")[0]


@pytest.fixture(scope="module")
def with_a_pause(bank_call, tmp_path_factory):
    """The call with a pause spliced in before the agent's first answer, and the gap that this makes."""
    question, answer = next(
        pair
        for pair in zip(bank_call.turns, bank_call.turns[1:], strict=False)
        if [turn.role for turn in pair] == ["customer", "agent"]
    )
    audio = np.column_stack(decode(bank_call.path).channels) / 32768
    cut = round((question.end + answer.start) / 2 * RATE)
    path = tmp_path_factory.mktemp("spliced") / "call.flac"
    save(path, np.concatenate([audio[:cut], np.zeros((PAUSE * RATE, 2)), audio[cut:]]))
    return transcribe(path, preset="balanced"), answer.start - question.end + PAUSE


def test_a_spliced_pause_is_measured(with_a_pause):
    heard, gap = with_a_pause
    findings = grade(heard.conversation, RubricSpec()).findings
    assert [found.value for found in findings if found.code == "DEAD_AIR"] == [pytest.approx(gap, abs=0.3)]


def test_a_bank_call_has_its_words_and_roles(with_a_pause, bank_call):
    heard, _ = with_a_pause
    errors, words = scoring.word_errors(bank_call.turns, heard.conversation.turns, "en")
    assert errors / words < 0.1
    assert heard.agent_channel == bank_call.agent_channel


@pytest.mark.parametrize("language", ["ar", "de", "es", "it", "nl"])
def test_a_language_is_detected_as_itself(language, tmp_path):
    [samples] = decode(CALLS / "ibm-watson" / f"{language}-1.wav").channels
    save(tmp_path / "opening.wav", samples[: 12 * RATE] / 32768)
    conversation = transcribe(tmp_path / "opening.wav", preset="fast").conversation
    assert conversation.language == language
    assert sum(len(turn.words) for turn in conversation.turns) >= 8


def test_hold_music_is_not_speech():
    conversation = transcribe(CALLS / "asterisk" / "hold-music.flac", preset="fast").conversation
    assert (conversation.turns, conversation.voicings) == ((), ())
