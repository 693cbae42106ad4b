"""What was stored with a release opens, and what was written against it runs. record.py made the files."""

import gzip
import hashlib
import json
import os
import subprocess
import sys
import tarfile
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.urls import reverse

from core import old_names
from rubrics.spec import AGENT_CODES
from tests.compat.record import parameters

FOLDER = Path(__file__).with_name("format-1")  # commit 270afd7
RELEASED = json.loads(gzip.decompress((FOLDER / "released.json.gz").read_bytes()))
# Sentences for people, and figures of work that the upgrade sets going.
FREE_TO_CHANGE = {"message", "explanation", "reason", "branchReason", "progress"}


def upgraded(folder, *before):
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    environment = {**inherited, **RELEASED["environment"], "VOICELENS_DATA": str(folder / "data")}
    environment["DJANGO_SETTINGS_MODULE"] = "voicelens.settings"
    for arguments in (*before, ["-m", "tests.compat.surface"]):
        done = subprocess.run(
            [sys.executable, *arguments], input=json.dumps(RELEASED), env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def from_data_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(FOLDER / "data.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    return upgraded(folder)


def differences(old, new, path=""):
    """Where `new` lacks or contradicts something of `old`. It may have more fields."""
    if path.endswith("detection.disabled"):  # codes that are newer than the release are off in its rubrics
        old = [*old, *AGENT_CODES]
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old:
            if name not in new:
                yield f"{path}.{name} is gone"
            elif name not in FREE_TO_CHANGE:
                yield from differences(old[name], new[name], f"{path}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{at}]")
    elif old != new:
        yield f"{path} was {old!r} and is {new!r}"


def test_a_data_folder_opens_with_its_calls_verdicts_and_queued_work(from_data_folder):
    assert list(differences(RELEASED["answers"], from_data_folder["answers"])) == []


def test_a_backup_restores(tmp_path):
    (tmp_path / "backup.tar").write_bytes(gzip.decompress((FOLDER / "backup.tar.gz").read_bytes()))
    restored = upgraded(tmp_path, ["-m", "voicelens", "restore", str(tmp_path / "backup.tar")])
    assert list(differences(RELEASED["answers"], restored["answers"])) == []
    assert len([path for path in (tmp_path / "data" / "files").rglob("*") if path.is_file()]) == 2


def test_whoever_was_signed_in_through_the_provider_still_is(from_data_folder):
    assert from_data_folder["signed_in_as"] == "reviewer"


@pytest.mark.parametrize("kind", RELEASED["surface"])
def test_nothing_is_gone(from_data_folder, kind):
    gone = set(RELEASED["surface"][kind]) - set(from_data_folder["surface"][kind])
    assert sorted(name for name in gone if "<app_label>" not in name) == []  # that pattern lists the admin's apps


def takes(function, old):
    """Whether each old argument has its place and, by its own name or through the table, its keyword."""
    new = parameters(function)
    by_function = old_names.ARGUMENTS.get(function.__module__, {})
    name = function.__qualname__
    renamed = by_function.get(name) or by_function.get(f"{name}.__init__") or by_function.get(f"{name}.__new__", {})
    wanted = [one.replace(one.strip("*"), renamed.get(one.strip("*"), one.strip("*"))) for one in old]
    positional = [one for one in wanted if not one.startswith("*")]
    return new[: len(positional)] == positional and {one.strip("*") for one in wanted} <= {
        one.strip("*") for one in new
    }


def broken_names():
    for module, names in RELEASED["names"].items():
        for name, old in (names or {"__name__": []}).items():
            try:
                found = reduce(getattr, name.split("."), import_module(module))
            except (ImportError, AttributeError):
                yield f"{module}.{name} is gone"
                continue
            if old and not takes(found, old):
                yield f"{module}.{name} took {old} and takes {parameters(found)}"


def test_every_function_and_class_imports_from_where_it_did_and_takes_its_arguments():
    reverse("history")  # loads the apps' modules in the order that a running install does
    assert not "\n".join(broken_names())


def test_a_program_without_django_uses_old_paths_and_keywords():
    program = """
from calls import sayings
from calls.conversation import Conversation, Role, Turn
from calls.metrics import measure
from faults.shapes import metrics_json

said = Conversation((Turn(Role.CUSTOMER, "Hello there", 0, 1), Turn(Role.AGENT, "Good day", 3, 4)))
print(metrics_json(measure(call=said))["latencyP50"], sayings.find_sayings(call=said, wordings=["good day"])[0].time)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["2", "3"]


def test_no_released_migration_is_edited():
    root = Path(__file__).parents[2]
    for line in (FOLDER / "migrations.sha256").read_text().splitlines():
        digest, path = line.split()
        assert hashlib.sha256((root / path).read_bytes()).hexdigest() == digest, path


def test_a_renamed_field_is_given_and_read_by_its_old_name():
    from qa.judges.weighing import Signs

    signs = Signs(**dict.fromkeys(RELEASED["names"]["qa.judges.weighing"]["Signs"], 0.0) | {"prejudice": 0.5})
    assert signs.prejudice == 0.5
