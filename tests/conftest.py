import os
import shutil

import pytest
from django.contrib.auth.models import Group, User
from rest_framework.test import APIClient

from core.accounts.groups import install_groups
from core.accounts.keys import create_key
from core.accounts.models import Privilege

PASSWORD = "a password for tests"
# The default judge's code with a model a twentieth of its size, here and in every process that a test starts.
os.environ["VOICELENS_JUDGE_MODEL"] = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def member(db):
    """Makes a user of a group: Viewer, Reviewer, Rubric author or Administrator."""
    install_groups()

    def make(group, name=None):
        staff = group in ("Rubric author", "Administrator")
        user = User.objects.create_user(name or group.lower().replace(" ", "-"), password=PASSWORD, is_staff=staff)
        user.groups.add(Group.objects.get(name=group))
        return user

    return make


@pytest.fixture
def reviewer(client, member):
    """A client signed in as a reviewer."""
    client.force_login(member("Reviewer"))
    return client


@pytest.fixture
def api(db):
    """A client with an API key that may do everything."""
    return APIClient(headers={"Authorization": f"Bearer {create_key('tests', scopes=Privilege.values)}"})


@pytest.fixture
def page():
    """A Chromium page. A script error or a breach of the content security policy fails the test."""
    from playwright.sync_api import sync_playwright

    found = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not found:
        pytest.skip("no Chromium on the PATH or in CHROMIUM")
    problems = []
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright keeps an event loop running in this thread
        browser = playwright.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])
        page = browser.new_page(viewport={"width": 1366, "height": 850})
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        yield page
        browser.close()
    assert not problems


@pytest.fixture
def signed_in(live_server, transactional_db, member, page):
    """The page, signed in as an administrator on a server that shares the test's database."""
    sign_in(page, live_server.url, member("Administrator").username)
    return page


def sign_in(page, url, name, password=PASSWORD):
    page.goto(f"{url}/login?next=/calls")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.wait_for_url("**/calls")
