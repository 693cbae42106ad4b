"""Checkpoints as fine-tuning and distilling leave them, made from whisper-tiny."""

import json
import shutil

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from calls.speech.checkpoint import read_tokenizer
from calls.speech.settings import SpeechSetupError
from calls.speech.weights import _download, prepare
from calls.speech.whisper import load
from tests.voices import RATE, say, seconds

pytestmark = pytest.mark.model

TINY = "openai/whisper-tiny"
TEACHERS_HEADS = {"alignment_heads": [[2, 2], [25, 6]]}


@pytest.fixture(scope="module")
def original():
    return _download(TINY)


@pytest.fixture
def checkpoint(original, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path / "models"))
    (folder := tmp_path / "tuned").mkdir()
    for file in original.iterdir():
        (folder / file.name).symlink_to(file.resolve())
    return folder


def rewrite(folder, files):
    """A file given as None is removed."""
    for name, content in files.items():
        (folder / name).unlink(missing_ok=True)
        if content is not None:
            (folder / name).write_text(json.dumps(content))


def test_bfloat16_with_a_slow_tokenizer_and_a_teachers_heads_converts_and_is_heard(checkpoint):
    weights = load_file(checkpoint / "model.safetensors")
    weights["proj_out.weight"] = weights.pop("model.decoder.embed_tokens.weight")
    rewrite(checkpoint, dict.fromkeys(["model.safetensors", "tokenizer.json", "preprocessor_config.json"]))
    rewrite(checkpoint, {"generation_config.json": TEACHERS_HEADS})
    save_file({name: one.astype(ml_dtypes.bfloat16) for name, one in weights.items()}, checkpoint / "model.safetensors")
    whisper, sound = load.__wrapped__(prepare(str(checkpoint))), say("Thank you for calling.")
    encoded = whisper.encode([np.pad(sound, (0, 8 * RATE))])
    for beam_size in (1, 2):
        [words] = whisper.read(encoded, [seconds(sound)], "en", beam_size)
        assert [word.text.lower().strip(".!") for word in words[:4]] == ["thank", "you", "for", "calling"]
        assert words[0].start < words[3].start < seconds(sound)
        assert whisper.languages(encoded[0], beam_size)["en"] > 0.5


def test_a_tokenizer_built_from_its_parts_is_the_same(original, checkpoint):
    rewrite(checkpoint, {"tokenizer.json": None})
    built, whole, text = read_tokenizer(checkpoint), read_tokenizer(original), " Señor, it's $12.50 مرحبا"
    assert built.get_vocab() == whole.get_vocab()
    assert built.encode(text).ids == whole.encode(text, add_special_tokens=False).ids
    assert built.decode(built.encode(text).ids) == text


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"tokenizer.json": None, "vocab.json": None}, "Copy tokenizer.json"),
        ({"config.json": {"model_type": "wav2vec2"}}, "a wav2vec2 model, not Whisper"),
        ({"config.json": {"model_type": "whisper"}}, "lack 'encoder_layers'"),
        ({"model.safetensors": None, "pytorch_model.bin": ""}, "pytorch_model.bin is not read"),
        ({"model.safetensors": None, "adapter_config.json": {}, "adapter_model.safetensors": ""}, "an adapter"),
    ],
)
def test_what_cannot_be_converted_is_refused_with_the_reason(checkpoint, files, reason):
    rewrite(checkpoint, files)
    with pytest.raises(SpeechSetupError, match=reason):
        prepare(str(checkpoint))


def test_a_model_converted_elsewhere_with_a_teachers_heads_is_refused(tmp_path):
    model = shutil.copytree(prepare(TINY), tmp_path / "tiny")
    rewrite(model, {"config.json": json.loads((model / "config.json").read_text()) | TEACHERS_HEADS})
    with pytest.raises(SpeechSetupError, match="alignment_heads"):
        load(model)
