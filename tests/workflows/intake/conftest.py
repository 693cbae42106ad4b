import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from tests.voices import RATE, save


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Whatever a test gets wrong, it looks up and connects to nothing but this machine."""
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        name = host.decode() if isinstance(host, bytes) else host
        if name not in ("127.0.0.1", "localhost"):
            pytest.fail(f"{name} was looked up")
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def server():
    """`routes` maps a path to (status, headers, body), the body bytes or an iterable of them; `seen` holds requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            listener.seen.append(self)
            status, headers, body = listener.routes.get(self.path, (404, {}, b""))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            with suppress(OSError):
                for chunk in [body] if isinstance(body, bytes) else body:
                    self.wfile.write(chunk)

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.routes, listener.seen, listener.url = {}, [], f"http://127.0.0.1:{listener.server_port}"
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener
        listener.shutdown()


@pytest.fixture
def tone(tmp_path_factory):
    """Makes the bytes of a one-second WAV, different for each pitch."""

    def make(pitch=440):
        path = tmp_path_factory.mktemp("tone") / "tone.wav"
        save(path, 0.2 * np.sin(np.arange(RATE) * 2 * np.pi * pitch / RATE))
        return path.read_bytes()

    return make
