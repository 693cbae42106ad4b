"""Brings one call's files in, unless their checksums are known."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from django.core.files import File
from django.db.models import Q

from calls import erased
from calls.details import Details
from calls.errors import ErasedError, UnreadableError
from calls.formats import HEAD_BYTES, is_recording
from calls.models import Call
from workflows.intake import ingest
from workflows.intake.importing.folder import SIDE_PAIRS, side_of
from workflows.intake.models import ImportedFile
from workflows.intake.receiving import receive_call


class LocalFile(File):
    """A file on this machine's disk, named without its folder."""

    def __init__(self, path: Path) -> None:
        super().__init__(path.open("rb"), path.name.encode(errors="replace").decode())
        self.path = path
        self.size = path.stat().st_size
        self.is_recording = is_recording(self.read(HEAD_BYTES), path.name)
        self.checksum = ingest.checksum(self)


@dataclass
class Part:
    """A transcript or a recording, with the file or the two sides that it came from."""

    files: Sequence[LocalFile]
    arrival: ingest.Arrival
    agent_channel: int | None = None


@dataclass
class Importer:
    report: Callable[[Path, str], None]  # told why a file could not be imported
    counts: Counter[str] = field(default_factory=Counter)  # of files: imported, skipped, failed

    def take(self, paths: Sequence[Path], details: Details) -> None:
        with ExitStack() as stack:
            new, known, was_erased = [], None, False
            for path in paths:
                with self._reporting(path):
                    file = stack.enter_context(LocalFile(path))
                    seen, call = _already_in(file.checksum)
                    known = known or call
                    was_erased |= seen and call is None
                    if seen:
                        self.counts["skipped"] += 1
                    else:
                        new.append(file)
            if was_erased and not known:  # a late file is part of the call that its namesake made
                self.counts["skipped"] += len(new)
                return
            parts = list(self._parts(new, details, stack))
            recordings = [part for part in parts if part.arrival.recording]
            transcripts = [part for part in parts if not part.arrival.recording]
            # The first of each kind make one call, graded once. Any others are calls of their own.
            for together in (
                [*recordings[:1], *transcripts[:1]],
                *([part] for part in recordings[1:] + transcripts[1:]),
            ):
                if together:
                    with self._reporting(*(file.path for part in together for file in part.files)):
                        self._store(together, details, known)
                known = None

    def _parts(self, files: list[LocalFile], details: Details, stack: ExitStack) -> Iterator[Part]:
        sides = {side_of(file.path): file for file in files if file.is_recording}
        for first, second in SIDE_PAIRS:
            if first in sides and second in sides:
                pair = [sides[first], sides[second]]
                files = [file for file in files if file not in pair]
                with self._reporting(*(file.path for file in pair)):
                    joined = stack.enter_context(ingest.joined(*pair))
                    yield Part(pair, ingest.read_files(joined), 0 if first == "agent" else None)
        for file in files:
            with self._reporting(file.path):
                yield Part(
                    [file], ingest.read_files(file, language=details.language, agent_channel=details.agent_channel)
                )

    def _store(self, parts: list[Part], details: Details, known: Call | None) -> None:
        arrival = parts[0].arrival
        if len(parts) > 1:
            words = parts[1].arrival
            arrival = replace(arrival, transcript=words.transcript, transcript_checksum=words.transcript_checksum)
        if parts[0].agent_channel is not None:
            details = replace(details, agent_channel=parts[0].agent_channel)
        # A late file joins the call that its namesake made, if that call still lacks its kind.
        taken = known and (known.recording_checksum if arrival.recording else known.transcript_checksum)
        try:
            call = receive_call(arrival, details, onto=None if taken else known)
        except ErasedError:
            call = None
        for file in (file for part in parts for file in part.files):
            ImportedFile.objects.get_or_create(checksum=file.checksum, defaults={"call": call})
            self.counts["imported" if call else "skipped"] += 1

    @contextmanager
    def _reporting(self, *paths: Path) -> Iterator[None]:
        try:
            yield
        except (UnreadableError, OSError) as error:
            self.counts["failed"] += len(paths)
            self.report(paths[0], getattr(error, "strerror", None) or str(error))


def _already_in(checksum: str) -> tuple[bool, Call | None]:
    if imported := ImportedFile.objects.filter(checksum=checksum).first():
        return True, imported.call
    call = Call.objects.filter(Q(recording_checksum=checksum) | Q(transcript_checksum=checksum)).first()
    if call:
        ImportedFile.objects.get_or_create(checksum=checksum, defaults={"call": call})
    return call is not None or erased.has_file(checksum), call
