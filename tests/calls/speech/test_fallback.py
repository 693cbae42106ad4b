"""Models that CTranslate2 runs and the ONNX decoder cannot, made from whisper-tiny."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from calls.speech import conversion
from calls.speech.beam import BeamDecoder
from calls.speech.greedy import GreedyDecoder
from calls.speech.settings import SpeechSetupError
from calls.speech.transcription import transcribe
from calls.speech.weights import DESCRIPTIONS, WEIGHTS, prepare
from calls.speech.whisper import load
from tests.checkpoints import checkpoint_folder
from tests.voices import save, track

pytestmark = pytest.mark.model

TINY = "openai/whisper-tiny"
FALLING_BACK = "faster-whisper's decoder is used instead"


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(prepare(TINY), tmp_path / "tiny")


def in_another_file_version(model, monkeypatch):
    with (model / "model.bin").open("r+b") as file:
        file.write((5).to_bytes(4, "little"))


def with_scaled_embeddings(model, monkeypatch):
    """The same network to CTranslate2. The ONNX graphs would run it without the scale."""
    read_spec = conversion._read_spec

    def scaled(checkpoint, config):
        spec = read_spec(checkpoint, config)
        spec.decoder.scale_embeddings = True
        spec.decoder.embeddings.weight = spec.decoder.embeddings.weight / config["d_model"] ** 0.5
        return spec

    monkeypatch.setattr(conversion, "_read_spec", scaled)
    checkpoint = checkpoint_folder(TINY, DESCRIPTIONS + WEIGHTS)
    conversion.convert(Path(checkpoint), model, lambda: None)


def with_an_operator_missing(model, monkeypatch):
    monkeypatch.setattr("calls.speech.greedy_graphs.TIMES_TRANSPOSED", "com.microsoft.Withdrawn<alpha={}>")


def with_a_private_name_missing(model, monkeypatch):
    monkeypatch.delitem(sys.modules, "calls.speech.greedy")
    with monkeypatch.context() as patch:
        whisper = load(model)
        patch.delattr("faster_whisper.tokenizer._LANGUAGE_CODES")
        whisper.decoder(1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (in_another_file_version, "has the format (5,"),
        (with_scaled_embeddings, "scale_embeddings"),
        (with_an_operator_missing, "Withdrawn"),
        (with_a_private_name_missing, "_LANGUAGE_CODES"),
    ],
)
def test_faster_whisper_decodes_instead_and_the_log_says_why_once(model, tmp_path, monkeypatch, caplog, change, cause):
    change(model, monkeypatch)
    path = save(tmp_path / "call.wav", track([(2, "Thank you for calling. How can I help you today?")]))
    conversation = transcribe(path, model=str(model), preset="fast").conversation
    words = {word.text.lower().strip(".,?!"): word for turn in conversation.turns for word in turn.words}
    assert conversation.language == "en"
    assert 2 < words["calling"].start < words["help"].start < conversation.duration
    assert isinstance(load(model).decoder(1), BeamDecoder)
    assert (caplog.text.count(FALLING_BACK), cause in caplog.text) == (1, True)


def test_an_ordinary_model_keeps_the_onnx_decoder(model, caplog):
    assert isinstance(load(model).decoder(1), GreedyDecoder)
    assert FALLING_BACK not in caplog.text


def test_a_model_that_neither_decoder_can_time_is_refused(model):
    config = json.loads((model / "config.json").read_text())
    del config["alignment_heads"]
    (model / "config.json").write_text(json.dumps(config))
    with pytest.raises(SpeechSetupError, match="alignment_heads"):
        load(model)
