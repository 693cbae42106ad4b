"""Fetch a speech model and convert it, once. After that it loads from disk with no network."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from tqdm import tqdm

from calls.model_folder import model_folder
from calls.speech.settings import SpeechSetupError, chosen_model

Progress = Callable[[str, float], None]

STAGE = "Preparing the speech model"
DESCRIPTIONS = ["*config.json", "tokenizer.json", "vocabulary.*", "vocab.json", "merges.txt", "added_tokens.json"]
WEIGHTS = ["model.bin", "model.safetensors", "model-*.safetensors"]


def no_progress(stage: str, share: float) -> None:
    """The listener for callers that have none."""


def prepare(model: str = "", progress: Progress = no_progress) -> Path:
    """The folder that CTranslate2 loads for a hub name or a local folder; the install's model unless one is named."""
    model = chosen_model(model)
    folder = Path(model).expanduser()
    if _is_converted(folder):
        return folder
    target = model_folder() / _stored_name(model, folder)
    if _is_converted(target):
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not _is_converted(target):  # another worker may have held the lock to do just this
                progress(STAGE, 0.0)
                _install(folder if folder.is_dir() else _download(model), target)
                progress(STAGE, 1.0)
    except Exception as error:  # the hub client, safetensors and the tokenizer share no narrower base
        raise SpeechSetupError(
            f"The speech model “{model}” could not be prepared: {_first_line(error)} Set VOICELENS_SPEECH_MODEL to a "
            "Whisper model on the Hugging Face hub, or to a folder that holds one as safetensors or for CTranslate2."
        ) from error
    return target


def _is_converted(folder: Path) -> bool:
    return (folder / "model.bin").is_file()


def _stored_name(model: str, folder: Path) -> str:
    if not folder.is_dir():
        return re.sub(r"[^\w.-]", "--", model)
    # A checkpoint that is trained further in the same folder must be converted again.
    version = [(str(file), file.stat().st_mtime_ns) for file in sorted(folder.resolve().glob("*.safetensors"))]
    return f"{folder.resolve().name}-{hashlib.sha256(repr(version).encode()).hexdigest()[:12]}"


def _download(model: str) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    if model.startswith((".", "~")) or Path(model).is_absolute():
        raise FileNotFoundError("There is no such folder.")
    # File by file, since a mirror's `snapshot_download` may name a newer commit than the one whose files it holds.
    names = [name for name in list_repo_files(model) if any(map(Path(name).match, DESCRIPTIONS + WEIGHTS))]
    if not (files := [hf_hub_download(model, name) for name in names if "/" not in name]):
        raise FileNotFoundError("It holds no Whisper model.")
    return Path(files[0]).parent


def _install(source: Path, target: Path) -> None:
    """Build the model beside its place and rename it in, so that an interrupted start leaves no half of one."""
    from calls.speech.conversion import convert

    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        built = Path(scratch) / "model"
        if _is_converted(source):
            shutil.copytree(source, built)
        elif any(source.glob("*.safetensors")):
            built.mkdir()
            with tqdm(desc="Converting the speech model", total=3, unit="step") as bar:
                convert(source, built, bar.update)
        else:
            raise FileNotFoundError("It has neither model.safetensors nor model.bin; pytorch_model.bin is not read.")
        built.rename(target)


def _first_line(error: Exception) -> str:
    return f"{(str(error).strip() or type(error).__name__).splitlines()[0].rstrip('.')}."
