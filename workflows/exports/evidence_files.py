"""The evidence for a phrase as records, and as a ZIP file with its clips that is written while it is sent."""

import io
import logging
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import StreamingHttpResponse
from django.utils import timezone

from calls.audio import clips
from calls.errors import UnreadableError
from core.downloads import csv_lines
from rubrics.spec import Phrase
from workflows.exports.evidence import Proof, Status
from workflows.exports.records import about_call

MOST_CLIPS = 10_000  # calls in one ZIP file
COLUMNS = (
    *("callId", "externalId", "name", "startedAt", "channel", "agent", "agentVersion", "phrase", "status", "said"),
    *("words", "closest", "speaker", "time", "dueWithin", "rubric", "rubricVersion", "branch", "corrected"),
    *("verdict", "reviewedBy", "note", "url"),
)

log = logging.getLogger(__name__)


def record(proof: Proof, phrase: Phrase) -> dict[str, Any]:
    call, fault = proof.call, proof.fault
    scorecard = getattr(call, "scorecard", None)
    edited = any(edit.index == proof.turn_index and (edit.text is not None or edit.moved) for edit in call.edits.all())
    return {
        "callId": call.pk,
        "name": call.name,
        **about_call(call),
        "phrase": phrase.say[0],
        "status": proof.status.value,
        "said": proof.said,
        "words": proof.words,
        "closest": proof.closest,
        "speaker": proof.speaker or None,
        "time": None if proof.time is None else round(proof.time, 2),
        "dueWithin": proof.due,
        "rubric": scorecard and scorecard.rubric_version.rubric.name,
        "rubricVersion": scorecard and scorecard.rubric_version.number,
        "branch": (scorecard and scorecard.branch) or None,
        "corrected": edited and proof.turn_index is not None,
        "verdict": (fault and fault.verdict) or None,
        "reviewedBy": fault.reviewed_by if fault and fault.verdict else None,
        "note": proof.note,
    }


def archive(proofs: Iterable[Proof], phrase: Phrase, about: Mapping[str, Any]) -> StreamingHttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="evidence.zip"', "Cache-Control": "private, no-store"}
    return StreamingHttpResponse(filter(None, _zipped(proofs, phrase, about)), "application/zip", headers=headers)


class _Outgoing(io.RawIOBase):
    """Holds what was written until it is taken. It cannot seek, so ZipFile never goes back to mend a header."""

    def __init__(self) -> None:
        self._held = bytearray()

    def write(self, data: Any) -> int:
        self._held += data
        return len(data)

    def take(self) -> bytes:
        taken, self._held = bytes(self._held), bytearray()
        return taken


def _zipped(proofs: Iterable[Proof], phrase: Phrase, about: Mapping[str, Any]) -> Iterator[bytes]:
    outgoing, counts = _Outgoing(), Counter[Status]()
    with ZipFile(outgoing, "w") as file, tempfile.TemporaryFile() as table:

        def with_clip(proof: Proof) -> dict[str, Any]:
            counts[proof.status] += 1
            name = f"clips/call-{proof.call.pk}{clips.SUFFIX}"
            try:
                if sound := _clip(proof):
                    file.writestr(name, sound)
            except (UnreadableError, OSError) as error:
                log.warning("No clip of call %s: %s", proof.call.pk, error)
                sound, proof = (
                    b"",
                    replace(proof, note=f"{proof.note} No clip could be cut from its recording.".strip()),
                )
            return record(proof, phrase) | {"clip": name if sound else None}

        for line in csv_lines((*COLUMNS, "clip"), map(with_clip, proofs)):
            table.write(line.encode())
            yield outgoing.take()
        table.seek(0)
        file.writestr("evidence.csv", table.read(), ZIP_DEFLATED)
        file.writestr("summary.txt", _summary(phrase, about, counts))
    yield outgoing.take()


def _clip(proof: Proof) -> bytes:
    if proof.span is None:
        return b""
    with proof.call.playback.open("rb") as playback:
        return clips.clip(playback, *proof.span)


def _summary(phrase: Phrase, about: Mapping[str, Any], counts: Counter[Status]) -> str:
    facts = {
        "Required phrase": phrase.say[0],
        **about,
        "Exported at": f"{timezone.localtime():%Y-%m-%d %H:%M}",
        "Time zone": timezone.get_current_timezone_name(),
        "Calls": counts.total(),
        **{status.label: counts[status] for status in Status},
    }
    lines = [f"{name}: {' '.join(str(value).split())}" for name, value in facts.items()]
    lines += ["", "evidence.csv has a row for each call. Its `time` is in seconds from the call's start."]
    lines += ["What is masked in a call is masked in its words here, and silent in its clip.", ""]
    return "\r\n".join(lines)
