"""Stored secrets through a change of key, an upgrade and a restore."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from benchmarks.drills.install import Install
from calls.models import Channel
from core.accounts.encryption import PREFIX, UNREADABLE
from qa.models import AlertRule, JudgeSettings
from tests.scripts import conversation, customer
from tests.stored import run_queue, stored_call
from voicelens.ops import machines
from workflows.intake.models import Notice, Subscriber, Webhook

LONGEST = "hush-ü" * 83
COLUMNS = [(Webhook, "secret"), (Webhook, "api_key"), (Subscriber, "secret")]
COLUMNS += [(JudgeSettings, "api_key"), (AlertRule, "webhook_secret")]


@pytest.fixture
def hook(db):
    Subscriber.objects.create(name="CRM", url="http://crm.invalid", secret="hush")
    JudgeSettings.objects.create(pk=1, api_key="hush")
    AlertRule.objects.create(name="Failures", figure="qa_failure_count", threshold=1, webhook_secret="hush")
    channel = Channel.objects.create(name="Sales")
    return Webhook.objects.create(channel=channel, vendor="vapi", secret="hush", api_key=LONGEST)


def read():
    return [getattr(model.objects.get(), name) for model, name in COLUMNS]


def deliver(client, hook, secret):
    headers = {"X-Vapi-Secret": secret}
    return client.post(hook.address, {"message": {"type": "hang"}}, "application/json", headers=headers).status_code


def test_the_database_holds_no_secret_in_clear(hook):
    assert read() == ["hush", LONGEST, "hush", "hush", "hush"]
    for model, name in COLUMNS:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {name} FROM {model._meta.db_table}")
            [(stored,)] = cursor.fetchall()
        assert (stored.startswith(PREFIX), "hush" in stored) == (True, False)


def test_a_lost_key_is_told_of_and_loses_nothing(hook, client, member, settings, caplog):
    before, first_key = read(), settings.SECRET_KEY
    settings.SECRET_KEY, settings.OLD_SECRET_KEYS = "another key", []
    machines.check_key(serving=True)
    client.force_login(member("Administrator"))
    for told in (caplog.text, client.get("/status").text):
        assert f"incoming webhook {hook.pk} (secret)" in told
    for page in (f"/admin/intake/webhook/{hook.pk}/change/", "/admin/qa/judgesettings/"):
        assert UNREADABLE in client.get(page).text
    assert [deliver(client, hook, secret) for secret in ("", "hush")] == [503, 503]
    stored_call(conversation(customer("Hello.")))
    run_queue()
    assert Notice.objects.get().problem == UNREADABLE

    for model, _ in COLUMNS:
        model.objects.get().save()
    saved = client.post(
        f"/admin/intake/webhook/{hook.pk}/change/", {"channel": hook.channel_id, "secret": "hush", "enabled": "on"}
    )
    assert (saved.status_code, deliver(client, hook, "hush")) == (302, 200)

    settings.OLD_SECRET_KEYS = [first_key]
    machines.check_key(serving=True)
    settings.OLD_SECRET_KEYS = []
    assert read() == before
    assert "cannot be read" not in client.get("/status").text


def test_secrets_stored_in_clear_survive_an_upgrade_and_a_restore_under_any_key(tmp_path):
    def run(install, *command):
        result = install.run(*command)
        assert result.returncode == 0, result.stderr
        return result

    def secrets_of(install):
        script = "print(Subscriber.objects.get().secret, JudgeSettings.objects.get().api_key)"
        return run(install, "shell", "--no-startup", "--command", script).stdout.split()[-2:]

    old = Install(tmp_path / "old")
    for app in ("intake", "qa"):
        run(old, "migrate", app, "0001", "--skip-checks")
    with closing(sqlite3.connect(tmp_path / "old/data/voicelens.sqlite3")) as database, database:
        database.execute("INSERT INTO intake_subscriber (name, url, secret, enabled) VALUES ('a', '', 'hush-1', 1)")
        database.execute(
            "INSERT INTO qa_judgesettings (id, url, model, api_key, timeout, context_tokens, stage, progress) "
            "VALUES (1, '', '', 'hush-2', 9, 2000, '', 0)"
        )
    run(old, "backup", tmp_path / "clear.tar")

    upgraded = Install(tmp_path / "upgraded")
    run(upgraded, "restore", tmp_path / "clear.tar")
    assert secrets_of(upgraded) == ["hush-1", "hush-2"]
    assert not any(b"hush" in file.read_bytes() for file in (tmp_path / "upgraded/data").glob("voicelens.sqlite3*"))
    run(upgraded, "backup", tmp_path / "encrypted.tar")

    rekeyed = Install(tmp_path / "rekeyed", VOICELENS_SECRET_KEY="another key")
    run(rekeyed, "restore", tmp_path / "encrypted.tar")
    (tmp_path / "rekeyed/data/secret-key").unlink()
    assert secrets_of(rekeyed) == ["hush-1", "hush-2"]
    assert "cannot be read" in run(Install(tmp_path / "rekeyed"), "backup", tmp_path / "keyless.tar").stderr
