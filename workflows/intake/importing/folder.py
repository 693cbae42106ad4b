"""Which files of a folder belong to one call, and when a file that is being written can be taken."""

import os
import re
import stat
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

NOT_A_CALL = re.compile(r"^[.~]|\.(tmp|temp|part|partial|filepart|crdownload|lock)$|^(thumbs\.db|desktop\.ini)$", re.I)
SIDE = re.compile(r"(?P<call>.+)[-_.](?P<side>agent|customer|out|in)", re.IGNORECASE)
SIDE_PAIRS = (("agent", "customer"), ("out", "in"))
UNCLOSED_PATIENCE = 30  # times the usual wait

Look = tuple[int, int]  # a file's size and time of change


def scan(folder: Path, leave_out: Iterable[Path]) -> dict[Path, Look]:
    skipped, files = set(leave_out), {}
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and Path(root, name) not in skipped]
        for path in (Path(root, name) for name in names if not NOT_A_CALL.search(name)):
            with suppress(FileNotFoundError):
                info = path.stat()
                if stat.S_ISREG(info.st_mode) and path not in skipped:
                    files[path] = (info.st_size, info.st_mtime_ns)
    return files


def side_of(path: Path) -> str:
    match = SIDE.fullmatch(path.stem)
    return match["side"].lower() if match else ""


def group(files: Iterable[Path]) -> list[list[Path]]:
    """Files that differ only in their suffix are one call, and so are two sides such as `x-out` and `x-in`."""
    paths = sorted(files)
    sides = defaultdict(set)
    for path in paths:
        sides[_without_side(path)].add(side_of(path))
    calls = defaultdict(list)
    for path in paths:
        paired = any(side_of(path) in pair and sides[_without_side(path)] >= set(pair) for pair in SIDE_PAIRS)
        calls[_without_side(path) if paired else path.with_suffix("")].append(path)
    return list(calls.values())


def _without_side(path: Path) -> Path:
    match = SIDE.fullmatch(path.stem)
    return path.parent / (match["call"] if match else path.stem)


class Watch:
    """Goes by what it sees change, since a copied file can carry an old date while it is still growing."""

    def __init__(self, settle_seconds: float) -> None:
        self.settle_seconds = settle_seconds
        self.seen: dict[Path, tuple[Look, float]] = {}
        self.taken: dict[Path, Look] = {}

    def ready(self, files: dict[Path, Look], now: float) -> Iterator[list[Path]]:
        """The calls that have a new or changed file, once all their files are at rest."""
        self.seen = {
            path: self.seen[path] if path in self.seen and self.seen[path][0] == look else (look, now)
            for path, look in files.items()
        }
        self.taken = {path: look for path, look in self.taken.items() if files.get(path) == look}
        for paths in group(files) if len(self.taken) < len(files) else ():
            if any(path not in self.taken for path in paths) and all(self._at_rest(path, now) for path in paths):
                self.taken |= {path: files[path] for path in paths}
                yield paths

    def _at_rest(self, path: Path, now: float) -> bool:
        (size, _), since = self.seen[path]
        if now - since < self.settle_seconds:
            return False
        return now - since >= UNCLOSED_PATIENCE * self.settle_seconds or not _looks_unclosed(path, size)


def _looks_unclosed(path: Path, size: int) -> bool:
    """A recorder writes a WAV's true length only when it closes the file, and may write nothing during a hold."""
    try:
        with path.open("rb") as file:
            head = file.read(8)
    except OSError:
        return True
    return not head or (head[:4] == b"RIFF" and abs(int.from_bytes(head[4:], "little") + 8 - size) > 1)
