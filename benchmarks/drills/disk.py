"""The data folder's disk fills up: first under an upload, then under a worker, then under SQLite."""

import io
import shutil
import wave
from contextlib import suppress
from pathlib import Path

import httpx
from django.conf import settings
from django.db import connection

from benchmarks.drills import material
from benchmarks.drills.install import Install
from benchmarks.drills.report import Report
from benchmarks.drills.servers import wait_for
from core.accounts.keys import create_key

MEGABYTE = 1024 * 1024
FULL = "The disk is full"


def run(install: Install, report: Report, disk: Path) -> None:
    install.serve("--no-workers")
    api, browser, ballast = install.api(create_key("drill")), install.browser(), disk / "ballast"
    connection.close()

    def leave(free: int) -> None:
        ballast.unlink(missing_ok=True)
        with ballast.open("wb", buffering=0) as file, suppress(OSError):
            file.write(bytes(shutil.disk_usage(disk).free - free))

    def refused(what: str, answer: httpx.Response) -> None:
        report.check(
            what,
            f"{answer.status_code}, says so: {FULL in answer.text}",
            answer.status_code == 507 and FULL in answer.text,
        )

    def ended(pk: int) -> dict:
        def outcome() -> dict | None:
            call = api.get(f"/api/v1/calls/{pk}").json()
            return call if call.get("status") in ("done", "failed") else None

        return wait_for(outcome, f"call {pk}")

    recording = api.post("/api/v1/calls", files=_silence(8 * MEGABYTE)).raise_for_status().json()["id"]
    leave(MEGABYTE)
    refused("a large upload", api.post("/api/v1/calls", files=_silence(8 * MEGABYTE)))
    leave(3 * MEGABYTE // 2)
    refused("a small upload", api.post("/api/v1/calls", files=_silence(2 * MEGABYTE)))
    report.expect("files left by them", sum(path.is_file() for path in settings.MEDIA_ROOT.rglob("*")) - 1, 0)

    worker = install.start("worker", "--lanes", "quick", "speech")
    call = ended(recording)
    report.check("a worker's call", f"{call['status']}: {call['error']}", "No space left" in call["error"])

    # SQLite reuses the room in its write-ahead log, so until that is cut off a small write needs none on the disk.
    with connection.cursor() as cursor:
        wait_for(lambda: cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0, "an empty log")
    leave(0)
    refused("a transcript, by API", api.post("/api/v1/calls", json=material.transcript(1)))
    refused("Retry, on the status page", browser.post("/status/retry"))
    for command in (["apikey", "another"], ["backup", str(disk / "backup.tar")]):
        result = install.run(*command)
        said = result.stderr.strip()
        report.check(f"voicelens {command[0]}", said, result.returncode == 1 and FULL in said and "\n" not in said)
    wait_for(
        lambda: (
            f"lane is waiting. {FULL}" in install.log.read_text() or f"supervisor: {FULL}" in install.log.read_text()
        ),
        "the log",
        60,
    )

    ballast.unlink()
    browser.post("/status/retry")
    transcript = api.post("/api/v1/calls", json=material.transcript(1)).raise_for_status().json()["id"]
    report.expect(
        "with room again, and no restart", [ended(pk)["status"] for pk in (recording, transcript)], ["done"] * 2
    )
    report.expect(
        "calls stored, and the worker's exit status",
        (api.get("/api/v1/calls").json()["count"], worker.poll()),
        (2, None),
    )
    with connection.cursor() as cursor:
        report.expect("SQLite's integrity check", cursor.execute("PRAGMA integrity_check").fetchone()[0], "ok")


def _silence(size: int) -> dict[str, tuple[str, bytes]]:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((2, 2, 48_000, 0, "NONE", ""))
        file.writeframes(bytes(size))
    return {"file": ("call.wav", data.getvalue())}
