"""A PostgreSQL and an S3-compatible server of one's own, on loopback, gone again afterwards."""

import json
import os
import random
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import boto3
import httpx
import psycopg

HOST = "127.0.0.1"


def free_ports(count: int) -> list[int]:
    """From below the range of outgoing connections, one of which could take a port before its server starts."""
    candidates = random.SystemRandom().sample(range(20_000, 32_768), 500)
    return list(islice(filter(_is_free, candidates), count))


def _is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def wait_for(condition: Callable[[], Any], what: str, seconds: float = 300) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.25)
    return result


def answers(url: str) -> bool:
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False


def postgresql_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class PostgreSQL:
    def __init__(self, programs: Path, folder: Path, options: str) -> None:
        self.programs, self.folder, self.options = programs, folder, options
        self.port, self.password = free_ports(1)[0], secrets.token_hex(12)
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)
        (folder / "password").write_text(self.password)
        access = ("--username=voicelens", "--pwfile=password", "--auth=scram-sha-256")
        self._run("initdb", *access, "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")

    def _run(self, program: str, *arguments: str, check: bool = True) -> None:
        command = [str(self.programs / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=check)

    def start(self) -> None:
        options = f"-h {HOST} -p {self.port} -k '' {self.options}"
        self._run("pg_ctl", "start", "--log=log", "--timeout=120", f"--options={options}")

    def crash(self) -> None:
        """No checkpoint and no goodbye to its clients: the next start recovers from the log."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=immediate", check=False)

    def new_database(self) -> str:
        """Its DATABASE_URL."""
        server, name = f"postgres://voicelens:{self.password}@{HOST}:{self.port}", f"calls_{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def postgresql(*, durable: bool = True) -> Iterator[PostgreSQL]:
    programs = postgresql_programs()
    if programs is None:
        raise SystemExit("This needs PostgreSQL's server programs: install the package postgresql.")
    with tempfile.TemporaryDirectory(prefix="voicelens-postgresql-") as folder:
        server = PostgreSQL(programs, Path(folder), "" if durable else "-c fsync=off -c synchronous_commit=off")
        try:
            server.start()
            yield server
        finally:
            server.crash()


@contextmanager
def seaweedfs() -> Iterator[dict[str, str]]:
    """The variables that give VoiceLens a new bucket there."""
    access_key, secret_key = secrets.token_hex(8), secrets.token_hex(16)
    credentials = [{"accessKey": access_key, "secretKey": secret_key}]
    identities = [{"name": "voicelens", "credentials": credentials, "actions": ["Admin", "Read", "Write", "List"]}]
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    endpoint = f"http://{HOST}:{ports['s3.port']}"
    with tempfile.TemporaryDirectory(prefix="voicelens-s3-") as folder:
        Path(folder, "s3.json").write_text(json.dumps({"identities": identities}))
        options = [
            *(f"-dir={folder}", f"-ip={HOST}", f"-ip.bind={HOST}", "-master.telemetry=false"),
            *("-master.volumeSizeLimitMB=64", "-volume.max=16", "-volume.minFreeSpace=64MiB"),
            *("-s3", "-s3.config=s3.json", "-s3.port.iceberg=0"),
            *(f"-{name}.localSocket={folder}/{name}.sock" for name in ("filer", "s3")),
            *(f"-{name}={port}" for name, port in ports.items()),
        ]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(["weed", "server", *options], cwd=folder, stdout=quiet, stderr=quiet) as server:
            try:
                wait_for(lambda: answers(f"{endpoint}/status"), "seaweedfs", 120)
                keys = {"aws_access_key_id": access_key, "aws_secret_access_key": secret_key}
                boto3.client("s3", "us-east-1", endpoint_url=endpoint, **keys).create_bucket(Bucket="calls")
                yield {
                    "VOICELENS_S3_BUCKET": "calls",
                    "VOICELENS_S3_ENDPOINT": endpoint,
                    "VOICELENS_S3_ACCESS_KEY": access_key,
                    "VOICELENS_S3_SECRET_KEY": secret_key,
                }
            finally:
                server.kill()


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "tmpfs", folder], check=False).returncode:
        raise SystemExit("This mounts a small disk. Run it under `unshare --mount --map-root-user`.")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
