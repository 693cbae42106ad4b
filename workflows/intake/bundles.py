"""The calls in a file that holds several: a ZIP, a table, JSON Lines or a JSON list. No database is needed."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from calls import limits
from calls.errors import UnreadableError
from calls.formats import HEAD_BYTES, Transcript, is_recording
from calls.formats.archives import is_archive, unpacked
from calls.formats.draft import Entry
from calls.formats.entries import check_size, find_entries
from calls.formats.reading import read_entry
from workflows.intake.importing.folder import SIDE_PAIRS, group, scan, side_of

LONGEST_LABEL = 100


@dataclass(frozen=True)
class BundledCall:
    """Not yet read, so that a bad one is refused alone."""

    label: str  # where it is: a file of the ZIP, an id, a line's number
    name: str
    files: tuple[str, ...] = ()  # in the ZIP, where they hold this call alone
    recordings: tuple[Path, ...] = ()  # one, or two mono sides
    agent_channel: int | None = None  # of two sides, where their names say
    entry: Entry | None = None
    checksum: str = ""  # of the transcript
    error: str = ""

    def transcript(self, language: str, agent_channel: int | None, day_first: bool | None = None) -> Transcript | None:
        """Raises UnreadableError."""
        if self.error:
            raise UnreadableError(self.error)
        return read_entry(self.entry, language, agent_channel, day_first) if self.entry else None


@dataclass(frozen=True)
class Bundle:
    """A ZIP's transcripts are opened one at a time."""

    name: str
    folder: Path | None = None
    entries: tuple[Entry, ...] = ()

    def __iter__(self) -> Iterator[BundledCall]:
        seen: Counter[str] = Counter()
        for call in _in_folder(self.folder) if self.folder else _in_file(self.name, "", self.entries):
            if repeats := call.checksum and seen[call.checksum]:  # two calls can have the same words
                yield replace(call, checksum=_digest(f"{call.checksum} {repeats}".encode()))
            else:
                yield call
            seen[call.checksum] += 1


@contextmanager
def opened(file: IO[bytes], name: str) -> Iterator[Bundle]:
    """Raises UnreadableError."""
    if is_archive(file):
        with unpacked(file) as folder:
            if not _files(folder):
                raise UnreadableError("The ZIP holds no files.")
            yield Bundle(name, folder)
    else:
        file.seek(0)
        yield Bundle(name, entries=tuple(find_entries(file.read(limits.MAX_TRANSCRIPT_BYTES + 1), name)))


def _files(folder: Path) -> list[Path]:
    return list(scan(folder, [folder / "__MACOSX"]))


def _in_file(name: str, place: str, entries: tuple[Entry, ...]) -> Iterator[BundledCall]:
    for number, entry in enumerate(entries, 1):
        label = _printable(entry.label)[:LONGEST_LABEL] or str(number)
        label_in_bundle = f"{place}#{label}" if place else label
        yield BundledCall(label_in_bundle, f"{name}#{label}", entry=entry, checksum=_digest(entry.content))


def _in_folder(folder: Path) -> Iterator[BundledCall]:
    """Files named alike are one call, as in an import: the first recording with the first transcript."""
    for paths in group(_files(folder)):
        recordings = [path for path in paths if _is_recording(path)]
        sounds, words = list(_sounds(recordings, folder)), []
        for path in (path for path in paths if path not in recordings):
            place = str(path.relative_to(folder))
            try:
                entries, checksum = _entries(path)
            except UnreadableError as error:
                yield BundledCall(place, path.name, error=str(error))
                continue
            if len(entries) > 1:
                yield from _in_file(path.name, place, entries)
            else:
                words.append(BundledCall(place, path.name, (place,), entry=entries[0], checksum=checksum))
        if sounds and words:
            sound, said = sounds.pop(0), words.pop(0)
            yield replace(sound, files=sound.files + said.files, entry=said.entry, checksum=said.checksum)
        yield from (*sounds, *words)


def _sounds(recordings: list[Path], folder: Path) -> Iterator[BundledCall]:
    def call(*paths: Path, agent_channel: int | None = None) -> BundledCall:
        places = tuple(str(path.relative_to(folder)) for path in paths)
        return BundledCall(places[0], paths[0].name, places, paths, agent_channel)

    sides = {side_of(path): path for path in recordings}
    for first, second in SIDE_PAIRS:
        if first in sides and second in sides:
            recordings = [path for path in recordings if path not in (sides[first], sides[second])]
            yield call(sides[first], sides[second], agent_channel=0 if first == "agent" else None)
    yield from map(call, recordings)


def _entries(path: Path) -> tuple[tuple[Entry, ...], str]:
    with path.open("rb") as file:
        if is_archive(file):
            raise UnreadableError("A ZIP inside a ZIP is not opened. Give it by itself.")
    check_size(path.stat().st_size)
    data = path.read_bytes()
    return tuple(find_entries(data, path.name)), _digest(data)


def _is_recording(path: Path) -> bool:
    with path.open("rb") as file:
        return is_recording(file.read(HEAD_BYTES), path.name)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
