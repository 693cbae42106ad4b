"""Chunked bodies, through a real gunicorn."""

import json
import os
import socket
import subprocess
import sys

import httpx
import pytest

from tests.calls.test_calls_api import SAMPLE, SLOW


@pytest.fixture
def served(tmp_path):
    """A client of the web server alone, whose limits are 1 MB each."""
    inherited = {name: os.environ[name] for name in os.environ.keys() - {"DATABASE_URL", "DJANGO_SETTINGS_MODULE"}}
    limits = {"VOICELENS_MAX_RECORDING_MB": "1", "VOICELENS_MAX_TRANSCRIPT_MB": "1"}
    environment = {**inherited, **limits, "VOICELENS_DATA": str(tmp_path)}
    key = subprocess.check_output([sys.executable, "-m", "voicelens", "apikey", "tests"], env=environment, text=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [
            sys.executable,
            "-m",
            "gunicorn",
            "voicelens.wsgi",
            "--threads=2",
            f"--bind=fd://{listener.fileno()}",
        ]
        server = subprocess.Popen(command, env=environment, pass_fds=[listener.fileno()])
        url, headers = (
            f"http://127.0.0.1:{listener.getsockname()[1]}/api/v1",
            {"Authorization": f"Bearer {key.strip()}"},
        )
        try:
            with httpx.Client(base_url=url, headers=headers, timeout=120) as client:
                yield client
        finally:
            server.terminate()
            server.wait(60)


def chunked(client, path, **content):
    whole = client.build_request("POST", path, **content)
    body = whole.read()
    pieces = (body[at : at + 5000] for at in range(0, len(body), 5000))
    response = client.post(path, content=pieces, headers={"Content-Type": whole.headers["Content-Type"]})
    assert response.request.headers["Transfer-Encoding"] == "chunked"
    return response


def test_a_chunked_body_arrives_whole_or_is_refused(served, tmp_path):
    assert chunked(served, "calls", json=SLOW | {"agent": "Ava"}).json()["agent"] == "Ava"
    assert chunked(served, "calls", files={"file": ("a.ogg", SAMPLE)}, data={"agent": "Ben"}).json()["agent"] == "Ben"
    assert [path.read_bytes() for path in tmp_path.rglob("*.ogg")] == [SAMPLE]

    assert chunked(served, "calls", json=SLOW | {"padding": " " * 1_000_000}).status_code == 413
    assert chunked(served, "calls", files={"file": ("a.json", json.dumps(SLOW) + " " * 2_000_000)}).status_code == 413
    assert served.get("calls").json()["count"] == 2
