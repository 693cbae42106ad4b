"""Fetch a model and convert it, once. After that it loads from disk with no network."""

import hashlib
import json
import pkgutil
import re
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from calls.model_folder import model_folder
from qa.judges.base import ModelError, Progress

DESCRIPTIONS = ("config.json", "tokenizer.json")
DOWNLOAD_SHARE = 0.9  # of the progress shown; the rest is the conversion


def no_progress(stage: str, share: float) -> None:
    """The listener for callers that have none."""


@dataclass(frozen=True, slots=True)
class Weights:
    model: str  # a name on the Hugging Face hub, or a folder
    converter: str  # by name, since a converter's imports are slow and it runs once in an install's life
    may_be_sharded: bool = False

    @property
    def folder(self) -> Path:
        source = Path(self.model).expanduser()
        if not source.is_dir():
            return model_folder() / re.sub(r"[^\w.-]", "--", self.model)
        # A checkpoint that is trained further in the same folder must be converted again.
        version = [(str(file), file.stat().st_mtime_ns) for file in sorted(source.resolve().glob("*.safetensors"))]
        return model_folder() / f"{source.resolve().name}-{hashlib.sha256(repr(version).encode()).hexdigest()[:12]}"

    def is_ready(self) -> bool:
        return (self.folder / "tokenizer.json").is_file()

    def prepare(self, progress: Progress = no_progress) -> Path:
        if self.is_ready():
            return self.folder
        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.folder}.lock"):
                if not self.is_ready():  # another worker may have held the lock to do just this
                    source = self._source(progress)
                    stage = f"Converting {self.model}"
                    progress(stage, DOWNLOAD_SHARE)
                    with tqdm(desc=stage, total=1, unit="model") as bar:
                        self._install(source)
                        bar.update()
        except ModelError:
            raise
        except Exception as error:  # safetensors and the converters share no narrower base
            raise ModelError(f"The model “{self.model}” could not be prepared: {_cause(error)}.") from error
        return self.folder

    def _source(self, progress: Progress) -> Path:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import EntryNotFoundError

        if (folder := Path(self.model).expanduser()).is_dir():
            return folder
        stage, files, done = f"Downloading {self.model}", ["model.safetensors"], 0

        class ReportingBar(tqdm):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                kwargs.update(desc=stage, disable=False)
                super().__init__(*args, **kwargs)

            def display(self, *args: Any, **kwargs: Any) -> Any:
                if self.total:
                    progress(stage, DOWNLOAD_SHARE * (done + min(self.n / self.total, 1)) / len(files))
                return super().display(*args, **kwargs)

        progress(stage, 0.0)
        try:
            for name in DESCRIPTIONS:
                hf_hub_download(self.model, name)
            if self.may_be_sharded:
                with suppress(EntryNotFoundError):
                    index = Path(hf_hub_download(self.model, "model.safetensors.index.json")).read_text()
                    files = sorted(set(json.loads(index)["weight_map"].values()))
            for name in files:
                file = hf_hub_download(self.model, name, tqdm_class=ReportingBar)
                done += 1
            return Path(file).parent
        except Exception as error:  # the hub client's errors share no narrower base
            raise ModelError(
                f"The judge's model “{self.model}” could not be downloaded from Hugging Face. Check its name, the "
                f"connection and the free disk space, or copy {self.folder} from a machine that has it. "
                f"The cause: {_cause(error)}."
            ) from error

    def _install(self, source: Path) -> None:
        """Build the model beside its place and rename it in, so that an interrupted start leaves no half of one."""
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as scratch:
            built = Path(scratch) / "model"
            built.mkdir()
            pkgutil.resolve_name(self.converter)(source, built)
            for name in DESCRIPTIONS:
                if not (built / name).exists():  # CTranslate2 writes a config.json of its own
                    shutil.copyfile(source / name, built / name)
            built.rename(self.folder)


def _cause(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")


EMBEDDING = Weights(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "qa.judges.local.encoder_conversion:convert_embedding",
)
