import gzip
import json
import sqlite3
import threading
from collections import defaultdict
from contextlib import closing
from dataclasses import replace

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import connection

from benchmarks.drills import material
from benchmarks.drills.install import Install
from calls.models import Call, Channel
from core.accounts.keys import create_key
from faults.models import Fault
from qa.models import Cohort, Topic
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from voicelens.install import install_defaults
from voicelens.ops.backup import archive, tables
from workflows import reviewing

SAID = conversation(customer("Is the Windschutzscheibe covered? İyi günler 😀"), pause(14), agent("It is."))
AUDIO = bytes(range(256)) * 5000


@pytest.fixture
def call(transactional_db):
    install_defaults()
    call = stored_call(replace(SAID, instructions="Say what is covered.", knowledge=("Glass is covered.",)))
    call.metadata = {"path": "C:\\u0000", "tags": [1.5, None]}
    call.playback.save("call.ogg", ContentFile(AUDIO))
    return call


def backup(path):
    call_command("backup", path)
    return path


def contents(path):
    found = defaultdict(list)
    for name, stream, _ in archive.members(path):
        if name.startswith(archive.ROWS):
            found[name.split("/")[1]] += json.loads(gzip.decompress(stream.read()))
        elif name not in (archive.MANIFEST, archive.DIGEST):
            found[name] = stream.read()
    found.pop("django_q.schedule", None)  # its next run moves with the clock
    return found


@pytest.mark.parametrize("target", ["sqlite", "postgresql and a bucket"])
def test_an_install_moves_whole(call, member, tmp_path, request, target):
    variables = {}
    if target != "sqlite":
        variables = {"DATABASE_URL": request.getfixturevalue("postgresql").new_database()}
        variables |= request.getfixturevalue("bucket_variables")
    reviewing.give_verdict(Fault.objects.get(code="DEAD_AIR"), verdict="confirmed", by=member("Reviewer"))
    Topic.objects.create(cohort=Cohort.objects.get(), vector=b"\x00\xff")
    key, erased = create_key("kept"), stored_call(SAID).pk
    Call.objects.filter(pk=erased).delete()
    first = backup(tmp_path / "first.tar")
    assert first.stat().st_mode & 0o777 == 0o600

    with Install(tmp_path, **variables) as install:
        for command in (["restore", first], ["backup", tmp_path / "second.tar"]):
            result = install.run(*command)
            assert result.returncode == 0, result.stderr
        assert contents(tmp_path / "second.tar") == contents(first)
        assert "Say what is covered." in contents(first)["calls.prompt"][0]
        assert (tmp_path / "data" / "files" / call.playback.name).exists() == (target == "sqlite")
        install.serve("--no-workers", "--web-processes", "1")
        api = install.api(key)
        assert [found["id"] for found in api.get("/api/v1/calls?q=windschutz").json()["results"]] == [call.pk]
        assert api.post("/api/v1/calls", json=material.transcript(1)).json()["id"] == erased + 1


def test_a_backup_of_older_tables_is_migrated_on(tmp_path, postgresql):
    old = Install(tmp_path / "old")
    old.run("migrate", "auth", "0001", "--skip-checks")
    with closing(sqlite3.connect(tmp_path / "old/data/voicelens.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO auth_user (username, password, last_login, date_joined, is_superuser, is_staff, is_active, "
            "first_name, last_name, email) VALUES ('early', '', '2020-01-01', '2020-01-01', 0, 0, 1, ?, '', '')",
            ["a\0b"],
        )
    old.run("backup", tmp_path / "old.tar")
    new = Install(tmp_path / "new", DATABASE_URL=postgresql.new_database())
    script = (
        f"from django.core.management import call_command; call_command('restore', '{tmp_path / 'old.tar'}');"
        "print(ascii(User.objects.get().first_name), Call.objects.count(), Cohort.objects.count())"
    )
    result = new.run("shell", "--command", script)
    assert result.stdout.endswith("'a\\ufffdb' 0 1\n"), result.stderr


def test_the_snapshot_ignores_and_does_not_block_later_writes(call, tmp_path, monkeypatch):
    def change():
        Channel.objects.create(name="Too late")
        Call.objects.get().playback.delete()
        Call.objects.get().playback.save("silenced.ogg", ContentFile(b"silenced"))
        connection.close()

    def columns_while_another_writes(table, columns=tables.columns):
        if not writer.ident:
            writer.start()
            writer.join()
        return columns(table)

    writer = threading.Thread(target=change)
    monkeypatch.setattr(tables, "columns", columns_while_another_writes)
    found = contents(backup(tmp_path / "backup.tar"))
    assert (Channel.objects.count(), found["calls.channel"]) == (1, [])
    assert found[f"files/{call.playback.name}"] == b"silenced"


def test_refusals_change_nothing(call, tmp_path):
    good, bad = backup(tmp_path / "good.tar"), tmp_path / "bad.tar"
    data = good.read_bytes()
    middle = data.index(AUDIO) + 1000
    for damaged in (b"", b"not a tar" * 200, data[:middle], data[:middle] + b"?" + data[middle + 1 :]):
        bad.write_bytes(damaged)
        with pytest.raises(CommandError, match="damaged"):
            call_command("restore", bad)
    for manifest in ({"format": 2}, {"format": 1, "migrations": [["calls", "9999_future"]]}):
        with bad.open("wb") as file:
            writer = archive.Writer(file)
            writer.add(archive.MANIFEST, json.dumps(manifest).encode())
            writer.finish()
        with pytest.raises(CommandError, match="Upgrade VoiceLens"):
            call_command("restore", bad)
    with pytest.raises(CommandError, match="not empty"):
        call_command("restore", good)
    with pytest.raises(CommandError, match="exists already"):
        backup(good)
    assert contents(backup(tmp_path / "after.tar")) == contents(good)


def test_a_lost_file_is_reported_and_the_rest_is_kept(call, tmp_path):
    default_storage.delete(call.playback.name)
    with pytest.raises(CommandError, match=call.playback.name):
        backup(tmp_path / "backup.tar")
    assert archive.verified_manifest(tmp_path / "backup.tar")["format"] == archive.FORMAT
