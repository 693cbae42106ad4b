"""10,000 calls and a large recording move by backup from SQLite and a folder to PostgreSQL and a bucket."""

import hashlib
import os
import random
import time

from django.core.files.base import ContentFile

from benchmarks import synthetic
from benchmarks.drills.install import Install
from benchmarks.drills.report import Report
from calls.models import Call
from core.accounts.keys import create_key

CALLS = 10_000
RECORDING_BYTES = 250 * 1024 * 1024
ASKED = ("calls?page_size=500", "calls?q=windscreen", "faults?page_size=500", "calls/1", f"calls/{CALLS}", "precision")


def run(install: Install, report: Report, variables: dict[str, str]) -> None:
    synthetic.fill(CALLS)
    key, archive = create_key("drill"), str(install.folder / "backup.tar")
    with Install(install.folder / "moved", **variables) as moved:
        _measure(report, install, "apikey", "a baseline")
        _add_recording()
        _measure(report, install, "backup", archive)
        _measure(report, moved, "restore", archive)
        before, after = _answers(install, key), _answers(moved, key)
    report.expect("answers that differ", [path for path in before if before[path] != after[path]], [])


def _add_recording() -> None:
    block = random.Random(1).randbytes(1024 * 1024)
    Call.objects.get(pk=1).playback.save("large.ogg", ContentFile(block * (RECORDING_BYTES // len(block))))


def _measure(report: Report, install: Install, *command: str) -> None:
    began, process, peak = time.monotonic(), install.start(*command), 0
    while os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    used = process.cpu_times()
    figures = f"{time.monotonic() - began:.0f} s, {used.user + used.system:.0f} CPU s, {peak / 2**20:.0f} MB"
    report.check(f"voicelens {command[0]}", figures, process.wait() == 0)


def _answers(install: Install, key: str) -> dict[str, object]:
    install.serve("--no-workers", "--web-processes", "1")
    api = install.api(key)
    answers = {path: api.get(f"/api/v1/{path}").raise_for_status().json() for path in ASKED}
    for answer in answers.values():
        answer.pop("next", None)  # it names the server
    with api.stream("GET", "/api/v1/calls/1/recording") as recording:
        digest = hashlib.sha256()
        for block in recording.raise_for_status().iter_bytes():
            digest.update(block)
    return {**answers, "recording": digest.hexdigest()}
