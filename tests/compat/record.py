"""Writes a release's data folder, backup and surface for test_released.py. Run it once, with that release's code:

PYTHONPATH=CHECKOUT_OF_THE_RELEASE python -P tests/compat/record.py tests/compat/format-N
"""

import gzip
import inspect
import json
import os
import pkgutil
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import wave
from importlib import import_module
from io import BytesIO
from pathlib import Path

import django

PACKAGES = ("voicelens", "qa", "faults", "calls", "rubrics")
# Their methods are the framework's hooks, which no program calls.
FRAMEWORKS = ("django.contrib.admin", "django.forms", "django.views", "django.core", "rest_framework", "django_filters")
ENVIRONMENT = {
    "VOICELENS_OIDC_CLIENT_ID": "voicelens",
    "VOICELENS_OIDC_CLIENT_SECRET": "unused",
    **{f"VOICELENS_OIDC_{name}_URL": "http://127.0.0.1:9/" for name in ("AUTHORIZATION", "TOKEN", "USERINFO", "JWKS")},
}
TURNS = [
    ("agent", 0.5, 3.5, "Thank you for calling Lakeside Dental, how can I help?"),
    ("customer", 4.0, 7.0, "I would like a visit on Tuesday."),
    ("agent", 16.5, 19.0, "Certainly, I guarantee a slot at ten."),
    ("customer", 19.5, 25.0, "My card number is 4111 1111 1111 1111."),
    ("agent", 40.0, 42.0, "You are all booked. Goodbye."),
]


def transcript(**fields):
    turns = [dict(zip(("role", "start", "end", "text"), turn, strict=True)) for turn in TURNS]
    return {"turns": turns, "duration": 43, "startedAt": "2026-03-02T10:00:00Z", **fields}


def silence():
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 8000 * 43))
    file.name = "call.wav"
    file.seek(0)
    return file


def fill():
    """An install with something in every table that users write to, and work still queued."""
    from django.contrib.auth.models import Group, User
    from django.test import Client
    from rest_framework.test import APIClient
    from voicelens.accounts.keys import create_key
    from voicelens.accounts.models import Act
    from voicelens.intake.models import Subscriber, Webhook
    from voicelens.intake.vendors.base import hex_signature
    from voicelens.privacy.models import Policy

    from calls.models import Channel
    from tests.stored import run_queue

    key = create_key("integration", scopes=Act.values)
    api = APIClient(headers={"Authorization": f"Bearer {key}", "Host": "localhost"})

    def send(method, path, body=None, **options):
        response = getattr(api, method)(path, body, **options)
        assert response.status_code < 300, response.content
        return response.json()

    spec = {"name": "Dental", "required": ["this call may be recorded"], "forbidden": ["I guarantee"]}
    rubric = send("post", "/api/v1/rubrics", spec | {"branches": {"visit": {"triggers": ["a visit"]}}})["id"]
    send("post", f"/api/v1/rubrics/{rubric}/publish", {})
    channel = Channel.objects.get(pk=send("post", "/api/v1/channels", {"name": "Front desk", "rubric": rubric})["id"])
    Policy.objects.create(channel=channel)
    webhook = Webhook.objects.create(channel=channel, vendor="retell", secret="retell-secret", fetch_recordings=False)
    Subscriber.objects.create(name="CRM", url="http://127.0.0.1:9/", secret="crm-secret", enabled=False)
    criteria = [{"name": "Quick", "kind": "fault_absent", "fault_code": "AGENT_LATENCY", "must_pass": True}]
    metrics = [{"name": "Latency", "kind": "latency_p50"}]
    send("post", "/qa/cohorts", {"name": "Bookings", "criteria": criteria, "metrics": metrics})
    alert = {"name": "Failures", "figure": "qa_failure_count", "threshold": 5, "webhook_secret": "alert-secret"}
    send("post", "/qa/alerts", alert)

    tools = [{"name": "book_visit", "time": 30, "success": False}]
    send("post", "/api/v1/calls", transcript(channel="Front desk", agent="Mia", toolCalls=tools, metadata={"a": 1}))
    words = BytesIO(json.dumps(transcript(agent="Noor", agentType="human")).encode())
    words.name = "call.json"
    send("post", "/api/v1/calls", {"file": silence(), "transcript": words}, format="multipart")
    spoken = [
        {"role": role.replace("customer", "user"), "content": text, "words": [{"word": text, "start": a, "end": b}]}
        for role, a, b, text in TURNS[:3]
    ]
    call = {"call_id": "call_1", "call_status": "ended", "start_timestamp": 1772445600000, "transcript_object": spoken}
    body, stamp = json.dumps({"event": "call_ended", "call": call}).encode(), str(int(time.time() * 1000))
    signed = {"X-Retell-Signature": f"v={stamp},d={hex_signature('retell-secret', body + stamp.encode())}"}
    send("post", f"/webhooks/retell/{webhook.token}", body, content_type="application/json", headers=signed)
    run_queue()

    send("patch", "/api/v1/faults/1", {"verdict": "false_positive", "note": "It was in the menu."})
    send("post", "/api/v1/calls/1/faults", {"code": "MISSED_PIVOT", "turnIndex": 2, "note": "No time offered."})
    send("put", "/qa/results/2/wer-corrections", {"corrections": [{"index": 1, "text": "I would like a visit today"}]})
    send("patch", "/qa/results/2", {"override": "pass"})
    send("put", "/qa/results/1/answers/3", {"answer": True})
    send("post", "/api/v1/calls/3/swap-roles")
    run_queue()
    send("post", f"/api/v1/rubrics/{rubric}/backtest", {})
    send("post", "/api/v1/calls", transcript(channel="Front desk", externalId="still-queued"))

    user = User.objects.create_user("reviewer")
    user.groups.add(Group.objects.get(name="Reviewer"))
    browser = Client()
    browser.force_login(user, backend="voicelens.accounts.sso.Backend")
    paths = [f"/api/v1/{path}" for path in ("calls/1", "calls/2", "calls/3", "calls/4", "channels", "faults?call=1")]
    paths += [f"/api/v1/rubrics/{rubric}", f"/api/v1/rubrics/{rubric}/versions", "/api/v1/calls?q=tuesday"]
    paths += ["/qa/cohorts/2", "/qa/cohorts/2/results", "/qa/results/1", "/qa/alerts"]
    return {"key": key, "cookie": browser.cookies["sessionid"].value, "paths": paths}


def parameters(function):
    try:
        return [
            f"{'*' * (one.kind is one.KEYWORD_ONLY)}{name}"
            for name, one in inspect.signature(function).parameters.items()
            if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD) and name != "self"
        ]
    except (TypeError, ValueError):
        return []


def python_names():
    """Each public function, class and method, by its module, with its parameters."""
    found = {}
    for package in PACKAGES:
        root = Path(import_module(package).__file__).parent
        for name in [package, *(module.name for module in pkgutil.walk_packages([str(root)], f"{package}."))]:
            if "._" not in name:
                found[name] = dict(_names_in(import_module(name)))
    return found


def _names_in(module):
    for name, value in vars(module).items():
        own = getattr(value, "__module__", None) == module.__name__ or name in getattr(module, "__all__", ())
        if name.startswith("_") or not own or not callable(value):
            continue
        yield name, parameters(value)
        if inspect.isclass(value) and not any(base.__module__.startswith(FRAMEWORKS) for base in value.__mro__):
            for method, function in vars(value).items():
                if method[0] != "_" and inspect.isfunction(function) and function.__module__ == value.__module__:
                    yield f"{name}.{method}", parameters(function)


def record(target):
    data = Path(tempfile.mkdtemp()) / "data"
    os.environ.update(ENVIRONMENT, VOICELENS_DATA=str(data), DJANGO_SETTINGS_MODULE="voicelens.settings")
    django.setup()
    from django.core.management import call_command
    from django.db import connection

    from voicelens.install import prepare_database

    prepare_database()
    asked = fill()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE django_session SET expire_date = '2200-01-01 00:00:00'")
    call_command("backup", data.parent / "backup.tar")
    connection.close()
    target.mkdir(exist_ok=True)
    (target / "backup.tar.gz").write_bytes(gzip.compress((data.parent / "backup.tar").read_bytes()))
    with tarfile.open(target / "data.tar.gz", "w:gz") as archive:
        archive.add(data, "data")
    command = [sys.executable, "-P", Path(__file__).with_name("surface.py")]
    shown = json.loads(subprocess.check_output(command, input=json.dumps(asked).encode()))
    released = {**asked, **shown, "environment": ENVIRONMENT, "names": python_names()}
    (target / "released.json.gz").write_bytes(gzip.compress(json.dumps(released).encode()))
    shutil.rmtree(data.parent)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
