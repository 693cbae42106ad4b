"""Brings one call's files in, unless their checksums are known."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Any

from django.core.files import File
from django.db.models import Q
from django.utils import timezone

from calls import erased
from calls.details import Details
from calls.errors import ErasedError, SeveralCallsError, UnreadableError
from calls.formats import HEAD_BYTES, is_recording
from calls.formats.dates import DateOrderError, start_from_name
from calls.models import Call
from workflows.intake import bundles, ingest
from workflows.intake.importing.folder import SIDE_PAIRS, side_of
from workflows.intake.importing.sheet import Sheet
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
    bundled: Counter[str] = field(default_factory=Counter)  # the same, of the calls in files that hold several
    dated: Counter[str] = field(default_factory=Counter)  # of calls with no date given: by name, unsure, on arrival
    sheet: Sheet = field(default_factory=Sheet)  # for the calls inside a file
    day_first: bool | None = None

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
                given: dict[str, Any] = {"language": details.language, "agent_channel": details.agent_channel}
                try:
                    yield Part([file], ingest.read_files(file, **given, day_first=self.day_first))
                except SeveralCallsError:
                    self._take_bundle(file, replace(details, external_id=""))

    def _take_bundle(self, file: LocalFile, details: Details) -> None:
        """The file itself is not remembered, so one that has grown gives only its new calls."""
        outcomes = set()
        with bundles.opened(file, file.name or "") as bundle:
            for call in bundle:
                try:
                    outcome = self._take_bundled(call, details)
                except UnreadableError as error:
                    self.report(Path(f"{file.path}#{call.label}"), str(error))
                    outcome = "failed"
                self.bundled[outcome] += 1
                outcomes.add(outcome)
        self.counts[next((one for one in ("failed", "imported") if one in outcomes), "skipped")] += 1

    def _take_bundled(self, call: bundles.BundledCall, details: Details) -> str:
        row = self.sheet.details(*map(PurePosixPath, call.files)) if call.files else self.sheet.of_call(call.name)
        details = Details(agent_channel=call.agent_channel).over(row.over(details))
        checksums = [*map(_checksum, call.recordings), *filter(None, [call.checksum])]
        found = [_already_in(checksum) for checksum in checksums]
        known = next((stored for _, stored in found if stored), None)
        if found and (all(seen for seen, _ in found) or (any(seen for seen, _ in found) and not known)):
            return "skipped"
        with ingest.read_bundled(call, details, self.day_first) as arrival:
            stored = self._receive(arrival, details, known, call.name if call.files else "")
        for checksum in checksums:
            ImportedFile.objects.get_or_create(checksum=checksum, defaults={"call": stored})
        return "imported" if stored else "skipped"

    def _receive(self, arrival: ingest.Arrival, details: Details, known: Call | None, name: str) -> Call | None:
        """None for a call that was erased. `name` is that of a file which holds this call alone."""
        start: datetime | None = None
        how = "given" if known or arrival.details(details).started_at else "on arrival"
        if how != "given":
            time_of_day = arrival.transcript.time_of_day if arrival.transcript else None
            try:
                start = start_from_name(name, self.day_first, time_of_day)
            except DateOrderError:
                how = "unsure"
        extra = {"started_at": start.replace(tzinfo=start.tzinfo or timezone.get_current_timezone())} if start else {}
        try:
            call = receive_call(arrival, details, onto=known, **extra)
        except ErasedError:
            return None
        self.dated["by name" if start and call.started_at == extra["started_at"] else how] += 1
        return call

    def _store(self, parts: list[Part], details: Details, known: Call | None) -> None:
        arrival = parts[0].arrival
        if len(parts) > 1:
            words = parts[1].arrival
            arrival = replace(arrival, transcript=words.transcript, transcript_checksum=words.transcript_checksum)
        if parts[0].agent_channel is not None:
            details = replace(details, agent_channel=parts[0].agent_channel)
        # A late file joins the call that its namesake made, if that call still lacks its kind.
        taken = known and (known.recording_checksum if arrival.recording else known.transcript_checksum)
        call = self._receive(arrival, details, None if taken else known, parts[0].files[0].path.name)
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


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _already_in(checksum: str) -> tuple[bool, Call | None]:
    if imported := ImportedFile.objects.filter(checksum=checksum).first():
        return True, imported.call
    call = Call.objects.filter(Q(recording_checksum=checksum) | Q(transcript_checksum=checksum)).first()
    if call:
        ImportedFile.objects.get_or_create(checksum=checksum, defaults={"call": call})
    return call is not None or erased.has_file(checksum), call
