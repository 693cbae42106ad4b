from concurrent.futures import ThreadPoolExecutor

import pytest

from calls.speech import settings
from calls.speech.settings import SpeechSetupError
from calls.speech.weights import DESCRIPTIONS, WEIGHTS, prepare
from calls.speech.whisper import load
from tests.checkpoints import checkpoint_folder

BASE = "openai/whisper-base"


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.mark.model
def test_workers_that_start_together_convert_a_checkpoint_once(models):
    checkpoint = checkpoint_folder(BASE, DESCRIPTIONS + WEIGHTS)
    shares = []
    with ThreadPoolExecutor(2) as workers:
        [folder] = set(workers.map(lambda _: prepare(checkpoint, lambda stage, share: shares.append(share)), range(2)))
    assert shares == [0, 1]
    assert folder.parent == models
    assert load(folder).model.is_multilingual


@pytest.mark.model
def test_a_converted_model_needs_no_hub(monkeypatch):
    folder = prepare(BASE)
    monkeypatch.delattr("calls.speech.weights._download")
    assert prepare(BASE) == folder
    assert prepare(str(folder)) == folder


@pytest.mark.model
def test_a_model_that_the_hub_has_ready_for_ctranslate2_is_kept_as_it_is(monkeypatch, tmp_path):
    ready = prepare(BASE)
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda name: [file.name for file in ready.iterdir()])
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda name, file: str(ready / file))
    assert (prepare("acme/whisper-ct2") / "model.bin").read_bytes() == (ready / "model.bin").read_bytes()


def test_a_damaged_checkpoint_is_named_and_leaves_nothing_behind(models, tmp_path):
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "model.safetensors").write_bytes(b"half a download")
    with pytest.raises(SpeechSetupError, match=f"{tmp_path.name}.*VOICELENS_SPEECH_MODEL"):
        prepare(str(tmp_path))
    assert not [path for path in models.iterdir() if path.is_dir()]


def test_a_folder_that_is_not_there_is_named(models, tmp_path):
    with pytest.raises(SpeechSetupError, match="no such folder"):
        prepare(str(tmp_path / "missing"))


def test_a_damaged_converted_model_is_named(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"")
    with pytest.raises(SpeechSetupError, match="could not be loaded"):
        load(prepare(str(tmp_path)))


def test_the_most_particular_choice_of_model_wins(monkeypatch):
    monkeypatch.delenv("VOICELENS_SPEECH_MODEL", raising=False)
    monkeypatch.setenv("VOICELENS_SPEECH_PRESET", "Fast")
    assert settings.chosen_model() == BASE
    assert settings.chosen_model(preset="balanced") == "openai/whisper-small"
    monkeypatch.setenv("VOICELENS_SPEECH_MODEL", "the install's")
    monkeypatch.setenv("VOICELENS_SPEECH_MODEL_AR", "for Arabic")
    assert [settings.chosen_model(language=code) for code in ("en", "ar")] == ["the install's", "for Arabic"]
    assert settings.chosen_model("asked for", language="ar") == "asked for"


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SPEECH_PRESET", "turbo", settings.chosen_preset),
        ("DEVICE", "tpu", settings.chosen_device),
        ("THREADS", "0", settings.chosen_threads),
        ("THREADS", "many", settings.chosen_threads),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, read):
    monkeypatch.setenv(f"VOICELENS_{name}", value)
    with pytest.raises(SpeechSetupError, match=value):
        read()
