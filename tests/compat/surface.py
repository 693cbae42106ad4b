"""All that a program can rely on, as this checkout has it. It runs in a process of its own, on a data folder.

It reads an API key, a session cookie and API paths as JSON, upgrades the install, and prints what it then finds.
"""

import argparse
import json
import os
import re
import sys
from importlib import import_module
from pathlib import Path

import django

COMMANDS = ("serve", "worker", "import", "backtest", "apikey", "backup", "restore", "fetchmodel")
OFFLINE_COMMANDS = ("analyze", "ask")


def routes(patterns, prefix=""):
    for entry in patterns:
        if hasattr(entry, "url_patterns"):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


def flags():
    from django.core.management import get_commands, load_command_class

    parsers = {name: load_command_class(get_commands()[name], name).create_parser("", name) for name in COMMANDS}
    for name in OFFLINE_COMMANDS:
        parsers[name] = argparse.ArgumentParser()
        import_module(f"voicelens.commands.{name}").add_arguments(parsers[name])
    for name, parser in parsers.items():
        yield from (f"{name} {flag}" for action in parser._actions for flag in action.option_strings or [action.dest])


def api_fields():
    """Each operation's parameters and the fields of its bodies, whatever their schemas are called."""
    from drf_spectacular.generators import SchemaGenerator

    document = SchemaGenerator().get_schema(public=True)

    def fields(schema, path):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        for part in (*schema.get("allOf", ()), *schema.get("oneOf", ()), *filter(None, [schema.get("items")])):
            yield from fields(part, path)
        yield from (f"{path}={value}" for value in schema.get("enum", ()))
        for name, inner in schema.get("properties", {}).items():
            yield f"{path}.{name}"
            yield from fields(inner, f"{path}.{name}")

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            yield f"{method} {path}"
            yield from (f"{method} {path}?{parameter['name']}" for parameter in operation.get("parameters", ()))
            for name, body in {"body": operation.get("requestBody", {}), **operation["responses"]}.items():
                for content in body.get("content", {}).values():
                    yield from fields(content.get("schema", {}), f"{method} {path} {name}")


def variables():
    root = Path(import_module("voicelens").__file__).parents[1]
    for package in ("voicelens", "workflows", "qa", "faults", "calls", "rubrics", "core"):
        for path in (root / package).rglob("*.py"):
            yield from re.findall(r'"(VOICELENS_[A-Z0-9_]+|DATABASE_URL|EMAIL_URL)"', path.read_text())


def surface():
    from django.contrib.auth.models import Group, Permission
    from django.db import connection
    from django.urls import get_resolver

    granted = Group.objects.values_list("name", "permissions__content_type__app_label", "permissions__codename")
    found = {
        "routes": routes(get_resolver().url_patterns),
        "flags": flags(),
        "api": api_fields(),
        "variables": variables(),
        "tables": connection.introspection.table_names(),
        "permissions": map(".".join, Permission.objects.values_list("content_type__app_label", "codename")),
        "groups": map(" ".join, granted),
    }
    return {kind: sorted(set(names)) for kind, names in found.items()}


def run_tasks():
    """What waits in the quick lane, and the stored schedule, each by the name that it was stored under."""
    from django.utils.module_loading import import_string
    from django_q.models import OrmQ, Schedule

    for name in Schedule.objects.values_list("func", flat=True):
        import_string(name)
    for row in OrmQ.objects.all():
        import_string(row.task["func"])
    while row := OrmQ.objects.filter(key="quick").order_by("id").first():
        row.delete()
        import_string(row.task["func"])(*row.task["args"])


def answers(key, paths):
    from django.test import Client

    client = Client(headers={"Authorization": f"Bearer {key}", "Host": "localhost"})
    return {path: client.get(path).json() for path in paths}


def signed_in_as(cookie):
    from django.test import Client

    client = Client(headers={"Host": "localhost"})
    client.cookies["sessionid"] = cookie
    return str(client.get("/calls").wsgi_request.user)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "voicelens.settings"
    django.setup()
    from django.utils.module_loading import import_string

    from voicelens.install import prepare_database

    asked = json.load(sys.stdin)
    prepare_database()
    import_string("voicelens.sweep.sweep")()
    run_tasks()
    shown = {"surface": surface(), "answers": answers(asked["key"], asked["paths"])}
    print(json.dumps(shown | {"signed_in_as": signed_in_as(asked["cookie"])}))
