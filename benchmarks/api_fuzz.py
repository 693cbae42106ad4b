"""Schemathesis against a scratch install's own OpenAPI schema: `python -m benchmarks.api_fuzz [--postgresql]`.

No request may get a 500, and no answer may stray from the schema. No worker runs, so an address that the fuzzer makes
up is stored but never called.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import django

from benchmarks.drills import servers
from benchmarks.drills.install import Install

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CALLS = 6
MOST_SECONDS = 20 * 60
# With ids that exist, requests get past the 404 and into the code.
FIRST_ROWS = '[parameters]\n"path.id" = 1\n"path.number" = 1\n"path.question_id" = 1\n'
ROUNDS = (
    (FIRST_ROWS, ("--exclude-method", "DELETE")),
    ("", ("--include-path-regex", "[{]", "--phases", "coverage")),
    (FIRST_ROWS, ("--include-method", "DELETE")),
)


def set_the_scene(install: Install) -> str:
    """Stores a few graded calls, an alert and a backtest, and returns a key that may do everything."""
    from benchmarks.drills import material
    from calls.models import Channel
    from core.accounts.keys import create_key
    from core.accounts.models import Privilege
    from core.jobs.tasks import Lane
    from qa.models import AlertRule
    from workflows.call_queue import work

    key = create_key("fuzzer", scopes=Privilege.values)
    Channel.objects.create(name="Sales")
    AlertRule.objects.create(name="Failures", figure="qa_failure_count", threshold=1)
    with install.api(key) as api:
        for number in range(CALLS):
            api.post("/api/v1/calls", json=material.transcript(number)).raise_for_status()
        work(Lane.QUICK)
        api.post("/api/v1/calls/1/faults", json={"code": "REPETITION", "turnIndex": 0}).raise_for_status()
        api.post("/api/v1/rubrics/1/backtest").raise_for_status()
    return key


def fuzz(install: Install, key: str, config: str, *arguments: str) -> int:
    (install.folder / "schemathesis.toml").write_text(config)
    command = [
        *(str(SCHEMATHESIS), "run", f"{install.url}/api/v1/schema", "--header", f"Authorization: Bearer {key}"),
        *("--checks", "not_a_server_error,response_schema_conformance", "--seed", "1", "--max-redirects", "0"),
        *("--phases", "coverage,fuzzing", "--suppress-health-check", "all", "--warnings", "off", "--no-color"),
    ]
    return subprocess.run([*command, *arguments], cwd=install.folder, timeout=MOST_SECONDS).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", default="25", help="random requests an operation, beside the boundary values")
    parser.add_argument("--postgresql", action="store_true", help="start a scratch server, in place of SQLite")
    options = parser.parse_args()
    with ExitStack() as stack:
        variables = {"VOICELENS_API_RATE": "100000/second"}
        if options.postgresql:
            variables["DATABASE_URL"] = stack.enter_context(servers.postgresql(durable=False)).new_database()
        install = stack.enter_context(Install(Path(stack.enter_context(tempfile.TemporaryDirectory())), **variables))
        os.environ.clear()
        os.environ.update(install.environment, DJANGO_SETTINGS_MODULE="voicelens.settings")
        django.setup()
        install.serve("--no-workers", "--web-processes", "1")
        key = set_the_scene(install)
        failed = [fuzz(install, key, config, "--max-examples", options.examples, *rest) for config, rest in ROUNDS]
        if any(failed):
            print(install.log.read_text())
    sys.exit(any(failed))


if __name__ == "__main__":
    main()
