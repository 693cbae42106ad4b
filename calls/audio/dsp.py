"""librosa, ready for use. Take it from here, and only where a recording is analysed: it is slow and large to load.

numba compiles parts of librosa as they are imported, and refuses to unless it has a folder to cache them in.
"""

import atexit
import logging
import os
import shutil
import tempfile
from pathlib import Path

import librosa  # its submodules, and numba with them, load on first use
from filelock import FileLock

from calls.model_folder import model_folder

__all__ = ["librosa"]

logger = logging.getLogger(__name__)


def _cache_folder() -> Path:
    """Beside the models, since an install may be read-only. So may they, once they have been fetched."""
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or model_folder() / "numba")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        logger.warning("%s cannot be written, so librosa is compiled at every start. Set NUMBA_CACHE_DIR.", folder)
        folder = Path(tempfile.mkdtemp(prefix="voicelens-numba-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _load() -> None:
    folder = _cache_folder()
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
    with FileLock(folder / "compiling.lock"):  # numba does not lock its cache against workers that start together
        _ = librosa.stft, librosa.yin, librosa.feature.mfcc


_load()
