"""A real `voicelens serve`, with its web server and workers, on a data folder of its own."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx

from benchmarks.drills.servers import free_ports


@dataclass
class Served:
    url: str
    api: httpx.Client
    process: subprocess.Popen
    output: str

    @property
    def password(self):
        return self.output.split("Password: ")[1].split()[0]


def free_port():
    return free_ports(1)[0]


def wait_for(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.2)
    return result


@contextmanager
def serve(folder, *arguments, **variables):
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    }
    environment = {**inherited, "VOICELENS_DATA": str(folder / "data"), **variables}
    command, port, log = [sys.executable, "-m", "voicelens"], free_port(), folder / "serve.log"
    url = f"http://127.0.0.1:{port}"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port), "--web-processes", "1", *arguments],
            env=environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/health").is_success

    try:
        wait_for(answers, 600)
        key = subprocess.check_output([*command, "apikey", "tests"], env=environment, text=True).strip()
        with httpx.Client(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=60) as api:
            yield Served(url, api, process, log.read_text())
    finally:
        process.send_signal(signal.SIGINT)
        process.wait(60)
        print(log.read_text())
