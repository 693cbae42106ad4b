"""500 calls, each delivered more than once, to three worker machines that are killed while PostgreSQL crashes."""

import hmac
import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import psutil
from django.core.files.storage import default_storage
from django.db import connection
from django.db.models import Count, F

from benchmarks.drills import material
from benchmarks.drills.install import Install, kill, task_runners
from benchmarks.drills.report import Report
from benchmarks.drills.servers import HOST, PostgreSQL, wait_for
from calls import edits
from calls.models import Call, Channel, Status
from core.accounts.keys import create_key
from core.jobs.outbox import State
from faults.grading import grade
from faults.models import Fault
from qa.models import AlertRule, Incident, Notification, Result
from voicelens.ops import orphan_files
from voicelens.ops.models import Heartbeat, PossibleOrphan
from workflows.intake.models import Delivery, Notice, Subscriber, Webhook

CALLS, MACHINES = 500, 3
RECORDING_EVERY, WEBHOOK_EVERY = 20, 5
CLIP_SECONDS = 12
FAILURES = [
    "speech",
    "any",
    "quick",
    "database",
    "machine",
    "speech",
    "any",
    "machine",
    "database",
    "quick",
    "speech",
] * 2
SECONDS_BETWEEN_FAILURES = 4
CHANNEL, SECRET = "Drill", "a secret for drills"


def run(install: Install, report: Report, database: PostgreSQL) -> None:
    with _receiver() as (address, received):
        channel = Channel.objects.create(name=CHANNEL, language="en")
        webhook = Webhook.objects.create(channel=channel, vendor="retell", secret=SECRET)
        # A notice is written with each grading, so the notices count the gradings.
        Subscriber.objects.create(name="Drill", url=address, secret=SECRET)
        watched = {"figure": "fault_count", "fault_code": "DEAD_AIR", "threshold": 5}
        AlertRule.objects.create(name="Dead air", webhook_url=address, **watched)
        install.serve("--no-workers")
        saboteur = Saboteur(install, database)
        wait_for(lambda: Heartbeat.objects.filter(lane="speech").count() == MACHINES, "the workers")
        sender = Sender(install.api(create_key("drill")), webhook)
        _send_through_failures(sender, saboteur)
        connection.close()
        report.note("requests sent, of which refused or cut off", f"{sender.sent}, {sender.answers['failed']}")
        report.note("failures", dict(Counter(FAILURES)))
        last_failure = time.monotonic()
        wait_for(_settled, "every call to end", 15 * 60)
        report.note("seconds from then until every call had ended", round(time.monotonic() - last_failure))
        report.expect("answers of 500", sender.answers[500], 0)
        _check_calls(report)
        _check_alert(report, received)
        report.expect("worker commands that ended by themselves", saboteur.ended_alone(), 0)


def _send_through_failures(sender: "Sender", saboteur: "Saboteur") -> None:
    """Each batch goes out twice at once, and again after the next failure."""
    batches = [range(first, CALLS, len(FAILURES)) for first in range(len(FAILURES))]
    with ThreadPoolExecutor(4) as pool:
        for failure, batch, earlier in zip(FAILURES, batches, [range(0), *batches], strict=False):
            sending = pool.map(sender.deliver, [*sorted([*batch, *batch]), *earlier])
            saboteur.strike(failure)
            time.sleep(SECONDS_BETWEEN_FAILURES)
            list(sending)


class Sender:
    def __init__(self, api: httpx.Client, webhook: Webhook) -> None:
        self.api, self.webhook = api, webhook
        self.clips = [material.clip(number, CLIP_SECONDS) for number in range(len(material.SAMPLES))]
        self._outcomes: list[int] = []

    @property
    def sent(self) -> int:
        return len(self._outcomes)

    @property
    def answers(self) -> Counter[int | str]:
        return Counter([*self._outcomes, *("failed" for status in self._outcomes if status not in (200, 201))])

    def deliver(self, number: int) -> None:
        """Until it is accepted, as a platform does."""

        def accepted() -> bool:
            status = 0
            with suppress(httpx.TransportError):
                status = self._post(number).status_code
            self._outcomes.append(status)
            return status in (200, 201)

        wait_for(accepted, f"call {number} to be accepted", 180)

    def _post(self, number: int) -> httpx.Response:
        details = {"externalId": f"call-{number}", "channel": CHANNEL}
        if number % RECORDING_EVERY == 1:
            clip = self.clips[number % len(self.clips)]
            return self.api.post("/api/v1/calls", data=details, files={"file": ("call.ogg", clip)})
        if number % WEBHOOK_EVERY:
            return self.api.post("/api/v1/calls", json=material.transcript(number) | details)
        body, stamp = json.dumps(material.retell_event(number, details["externalId"])), int(time.time() * 1000)
        digest = hmac.new(SECRET.encode(), f"{body}{stamp}".encode(), "sha256").hexdigest()
        headers = {"X-Retell-Signature": f"v={stamp},d={digest}"}
        return self.api.post(f"/webhooks/retell/{self.webhook.token}", content=body, headers=headers)


class Saboteur:
    def __init__(self, install: Install, database: PostgreSQL) -> None:
        self.install, self.database, self.chance = install, database, random.Random(1)
        self.workers = [self._start(machine) for machine in range(MACHINES)]
        self._replaced_dead = 0

    def ended_alone(self) -> int:
        return self._replaced_dead + sum(worker.poll() is not None for worker in self.workers)

    def _start(self, machine: int) -> psutil.Popen:
        # With a bucket, the machines share no folder.
        own = {"VOICELENS_DATA": str(self.install.folder / f"machine-{machine}")}
        apart = own if "VOICELENS_S3_BUCKET" in self.install.environment else {}
        return self.install.start("worker", "--lanes", "quick", "speech", VOICELENS_QUICK_WORKERS="1", **apart)

    def strike(self, failure: str) -> None:
        """In the middle of a call, if one is being worked on within a few seconds."""
        busy = Call.objects.filter(status=Status.PROCESSING, lane="quick" if failure == "quick" else "speech")
        deadline = time.monotonic() + 5
        while time.monotonic() < deadline and not busy.exists():
            time.sleep(0.02)
        machine = self.chance.randrange(MACHINES)
        if failure == "database":
            self.database.crash()
            connection.close()
            time.sleep(3)
            self.database.start()
        elif failure == "machine":
            self._replaced_dead += self.workers[machine].poll() is not None
            kill(self.workers[machine])
            self.workers[machine] = self._start(machine)
        elif failure == "any":
            kill(self.chance.choice(wait_for(self._clustered, "a cluster")))
        else:
            for victim in wait_for(
                lambda: [one for each in self.workers for one in task_runners(each, failure)], failure
            ):
                with suppress(psutil.NoSuchProcess):
                    victim.kill()

    def _clustered(self) -> list[psutil.Process]:
        found = []
        for process in (one for worker in self.workers for one in worker.children(recursive=True)):
            with suppress(psutil.Error):
                found += [process] if "Q_CLUSTER_NAME" in process.environ() else []
        return found


@contextmanager
def _receiver() -> Iterator[tuple[str, list[dict]]]:
    received: list[dict] = []

    class Handler(BaseHTTPRequestHandler):
        log_message: Callable[..., None] = staticmethod(lambda *_: None)

        def do_POST(self) -> None:
            with suppress(OSError, ValueError):  # its sender was killed
                received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.send_response(204)
                self.end_headers()

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/", received
        server.shutdown()


def _settled() -> bool:
    time.sleep(1)
    unfinished = Delivery.objects.filter(state=State.WAITING).exists()
    unfinished = unfinished or Call.objects.filter(status__in=(Status.QUEUED, Status.PROCESSING)).exists()
    return not unfinished and Notification.objects.filter(sent_at__isnull=False).exists()


def _check_calls(report: Report) -> None:
    done, failed = Call.objects.filter(status=Status.DONE), Call.objects.filter(status=Status.FAILED)
    stored = sorted(Call.objects.values_list("external_id", flat=True))
    report.check("calls stored, each once", len(stored), stored == sorted(f"call-{n}" for n in range(CALLS)))
    report.note("graded", f"{done.count()}, of which {done.exclude(recording='').count()} recordings")
    # These failures can set a call aside, but nothing else may fail one.
    unexplained = failed.exclude(error__startswith="Set aside")
    report.check("visibly failed", dict(Counter(failed.values_list("error", flat=True))) or 0, not unexplained)
    again = done.filter(attempts__gt=1).count()
    report.check("graded after an interrupted try", again, again > 0)
    once = dict.fromkeys(done.values_list("pk", flat=True), 1)
    for what, model in (("gradings", Notice), ("cohort results", Result)):
        counts = dict(model.objects.values_list("call").annotate(Count("pk")))
        report.check(f"{what}, one a graded call", sum(counts.values()), counts == once)
    wrong = [call.pk for call in done if not _has_its_faults(call)]
    report.expect(f"calls whose faults ({Fault.objects.count()} in all) differ from a fresh grading", wrong, [])
    names = [name for pair in Call.objects.values_list("recording", "playback") for name in pair if name]
    report.expect("files missing", sum(not default_storage.exists(name) for name in names), 0)
    report.note("files that the failures left without a call", len(set(_stored("")) - set(names)))
    PossibleOrphan.objects.update(noted_at=F("noted_at") - orphan_files.SETTLED_AFTER)
    orphan_files.sweep()
    report.expect("files lost or left over, once those are due", sorted(set(_stored("")) ^ set(names)), [])


def _stored(folder: str) -> Iterator[str]:
    folders, files = default_storage.listdir(folder)
    yield from (f"{folder}{name}" for name in files)
    for name in folders:
        yield from _stored(f"{folder}{name}/")


def _has_its_faults(call: Call) -> bool:
    fresh = grade(edits.current(call), call.scorecard.rubric_version.spec).findings
    return Counter(call.faults.values_list("code", "time")) == Counter((one.code, one.time) for one in fresh)


def _check_alert(report: Report, received: list[dict]) -> None:
    report.expect("incidents", Incident.objects.count(), 1)
    report.expect("alert messages", Notification.objects.count(), 1)
    # A worker killed between sending and noting it must send again, so a receiver goes by the message's id.
    ids = [message["id"] for message in received if message["event"].startswith("alert.")]
    report.check("alerts received, and distinct ids", f"{len(ids)}, {len(set(ids))}", len(set(ids)) == 1)
