import os
import subprocess
import sys

import pytest
from django.contrib.auth.models import Group, User

from core.accounts.groups import create_first_administrator
from tests.conftest import PASSWORD


def attempt(client, name, password):
    return client.post("/login", {"username": name, "password": password}).status_code


def test_the_first_administrator_gets_a_new_password_once(db, client):
    name, password = create_first_administrator()
    assert create_first_administrator() is None
    assert attempt(client, name, password) == 302
    User.objects.all().delete()
    assert create_first_administrator()[1] != password


def test_ten_wrong_passwords_pause_that_name_alone(client, member):
    member("Reviewer"), member("Viewer")
    assert [attempt(client, "reviewer", "wrong") for _ in range(10)] == [200] * 9 + [429]
    assert attempt(client, "reviewer", PASSWORD) == 429
    assert attempt(client, "viewer", PASSWORD) == 302


@pytest.mark.parametrize(("group", "staff"), [("Reviewer", False), ("Rubric author", True)])
def test_a_new_user_reaches_the_admin_only_if_their_group_works_there(client, member, group, staff):
    client.force_login(member("Administrator"))
    fields = {
        "username": "new",
        "password1": PASSWORD,
        "password2": PASSWORD,
        "groups": Group.objects.get(name=group).pk,
    }
    client.post("/admin/auth/user/add/", fields | {"confinement-TOTAL_FORMS": 0, "confinement-INITIAL_FORMS": 0})
    assert User.objects.get(username="new").is_staff is staff


def test_pages_forbid_inline_scripts(client, db):
    policy = client.get("/login")["Content-Security-Policy"]
    assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)


def test_djangos_deployment_check_is_clean_behind_tls():
    environment = {
        **os.environ,
        "VOICELENS_URL": "https://qa.example.com",
        "DJANGO_SETTINGS_MODULE": "voicelens.settings",
    }
    command = [sys.executable, "-m", "voicelens", "check", "--deploy", "--fail-level", "WARNING"]
    checked = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stderr
