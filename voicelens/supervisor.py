"""Running the web server and the worker clusters as one program."""

import logging
import os
import signal
import subprocess
import sys
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import psutil
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from core.jobs.lease import OWNER_VARIABLE
from core.jobs.tasks import Lane
from voicelens.ops import machines, scratch
from voicelens.ops.models import WEB
from voicelens.ops.outages import describe
from workflows import call_queue

JUDGE_NICENESS = 15  # a judge takes only the processor time that recordings and pages leave over
MOST_SPEECH_THREADS = 4
RESTART_SECONDS = 5  # between two starts of one cluster

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Part:
    lane: str
    processes: int
    arguments: list[str]
    environment: dict[str, str] = field(default_factory=dict)


def web(address: str, processes: int) -> Part:
    options = f"--workers {processes} --threads 8 --preload --timeout 120 --log-level warning --no-control-socket"
    # Longer than clients and load balancers keep an idle connection, or a request can meet one that is being closed.
    options += " --keep-alive 75"
    return Part(WEB, processes, ["-m", "gunicorn", "voicelens.wsgi", "--bind", address, *options.split()])


def workers(lanes: Iterable[Lane]) -> list[Part]:
    parts = []
    for lane in lanes:
        count = settings.WORKERS[lane]
        environment = {"Q_CLUSTER_NAME": lane.value, "VOICELENS_THREADS": _speech_threads()}
        part = Part(lane.value, count if lane is Lane.QUICK else 1, ["-m", "voicelens.ops.cluster"], environment)
        parts += [part] * (min(count, 1) if lane is Lane.QUICK else count)
    return parts


def _speech_threads() -> str:
    share = (os.cpu_count() or 1) // max(1, settings.WORKERS[Lane.SPEECH])
    return os.environ.get("VOICELENS_THREADS") or str(max(1, min(MOST_SPEECH_THREADS, share)))


def fetch_speech_model() -> bool:
    # In a process of its own, which gives the conversion's memory back.
    return subprocess.run([sys.executable, "-P", "-m", "voicelens", "fetchmodel"], check=False).returncode == 0


class _Running:
    def __init__(self, part: Part) -> None:
        self.part, self.owner, self.started = part, uuid.uuid4().hex[:12], time.monotonic()
        # A process that is stopped in mid-call cannot delete its copies of the recording, so `_stop` does.
        self.scratch = scratch.Scratch(self.owner)
        own = {OWNER_VARIABLE: self.owner, "TMPDIR": str(self.scratch.path)}
        environment = {**os.environ, **part.environment, **own}
        # -P keeps a folder named calls or qa in the working directory from standing in for ours.
        self.process = psutil.Popen([sys.executable, "-P", *part.arguments], env=environment, stdin=subprocess.DEVNULL)
        self._family: set[psutil.Process] = {self.process}
        if part.lane == Lane.JUDGE:
            self.process.nice(max(JUDGE_NICENESS, self.process.nice()))

    def family(self) -> set[psutil.Process]:
        """Ask often: a process that dies leaves its children with no link to this one."""
        with suppress(psutil.NoSuchProcess):
            self._family |= set(self.process.children(recursive=True))
        self._family = set(filter(psutil.Process.is_running, self._family))
        return self._family

    def has_ended(self) -> bool:
        self.family()
        return self.process.poll() is not None


def supervise(parts: list[Part]) -> bool:
    """Run until a signal comes, or, giving False, until the web server ends. Clusters that end are started again."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, frame: signals.append(number))
    scratch.remove_abandoned()
    running = [_Running(part) for part in parts]
    next_round = 0.0
    try:
        while not signals:
            for place, one in enumerate(running):
                if one.has_ended() and not signals:
                    if one.part.lane == WEB:
                        return False
                    running[place] = _replace(one)
            if time.monotonic() >= next_round:
                _do_round(parts)
                next_round = time.monotonic() + settings.STALLED_AFTER_SECONDS / 6
            time.sleep(1)
        return True
    finally:
        _stop(running)
        with _database():
            for one in running:
                call_queue.release_owned(one.owner)
            machines.leave()


def _replace(ended: _Running) -> _Running:
    _stop([ended])
    with _database():
        call_queue.requeue_owned(ended.owner)
    if time.monotonic() < ended.started + RESTART_SECONDS:
        return ended
    log.warning("A process of the %s lane ended, so its cluster is starting again.", ended.part.lane)
    return _Running(ended.part)


def _do_round(parts: list[Part]) -> None:
    processes: Counter[str] = Counter()
    for part in parts:
        processes[part.lane] += part.processes
    with _database():
        machines.beat(processes)
        call_queue.requeue_stalled()


@contextmanager
def _database() -> Iterator[None]:
    """What is missed while the database is away is made up for by a later round, here or on another machine."""
    try:
        yield
    except DatabaseError as error:
        log.warning(describe(error))
    finally:
        connection.close()


def _stop(running: list[_Running]) -> None:
    """A worker deep in a recording would take minutes to finish, and its call is queued again anyway."""
    family = {process for one in running for process in one.family()}
    for stop in (psutil.Process.terminate, psutil.Process.kill):
        for process in sorted(family, key=lambda process: process.pid):
            with suppress(psutil.NoSuchProcess):
                stop(process)
        family = set(psutil.wait_procs(family, timeout=2)[1])
    for one in running:
        one.scratch.remove()
