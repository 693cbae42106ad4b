"""One recording's worker is killed whenever it takes that recording, as the kernel does when memory runs out."""

import time

from benchmarks.drills import material
from benchmarks.drills.install import Install, task_runners
from benchmarks.drills.report import Report
from benchmarks.drills.servers import wait_for
from calls.models import Call, Status
from core.accounts.keys import create_key


def run(install: Install, report: Report) -> None:
    server = install.serve("--web-processes", "1", VOICELENS_JUDGE_WORKERS="0")
    api, began = install.api(create_key("drill")), time.monotonic()

    def upload(name: str, seconds: float) -> int:
        files = {"file": (name, material.clip(0, seconds))}
        return api.post("/api/v1/calls", data={"language": "en"}, files=files).raise_for_status().json()["id"]

    def ended(pk: int) -> str:
        call = Call.objects.get(pk=pk)
        return "" if call.is_waiting else call.status

    poison, behind, claims = upload("poison.ogg", 30), upload("behind.ogg", 8), set()

    def kill_its_worker() -> str:
        call = Call.objects.get(pk=poison)
        if call.status == Status.PROCESSING and call.claim not in claims:
            claims.add(call.claim)
            task_runners(server, "speech")[0].kill()
        return ended(poison)

    report.expect("the recording", wait_for(kill_its_worker, "the recording to end"), Status.FAILED)
    report.note("seconds until then", round(time.monotonic() - began))
    report.expect("workers killed", len(claims), 3)
    browser, reason = install.browser(), Call.objects.get(pk=poison).error
    report.check("shown on the status page", reason, "Set aside" in reason and reason in browser.get("/status").text)
    report.expect("the recording behind it", wait_for(lambda: ended(behind), "the next call"), Status.DONE)
    browser.post(f"/status/retry/{poison}")
    report.expect("after Retry, left in peace", wait_for(lambda: ended(poison), "the retry"), Status.DONE)
