"""A sign-in that ends while a page is open."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from tests.conftest import PASSWORD

PAGE = "/calls?q=a+b&agent=Mia"
FROM_PAGE = {"Referer": f"http://testserver{PAGE}"}
FROM_HTMX = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{PAGE}"}


def sign_in(client, login="/login"):
    form = client.get(login).context
    fields = {"username": "administrator", "password": PASSWORD, "next": form["next"]}
    return client.post(login, fields | {"csrfmiddlewaretoken": str(form["csrf_token"])})["Location"]


@pytest.fixture
def browser(member):
    member("Administrator")
    client = Client(enforce_csrf_checks=True)
    sign_in(client)
    return client


@pytest.mark.parametrize("lost", ["the session", "every cookie"])
@pytest.mark.parametrize("url", ["/status/retry", "/admin/auth/user/add/", "/admin/rubrics/rubric/1/duplicate/"])
@pytest.mark.parametrize("headers", [FROM_PAGE, FROM_HTMX], ids=["form", "htmx"])
def test_signing_in_again_leads_back_to_the_page(browser, lost, url, headers):
    token = browser.cookies["csrftoken"].value
    Session.objects.all().delete() if lost == "the session" else browser.cookies.clear()
    answer = browser.post(url, {"csrfmiddlewaretoken": token}, headers=headers)
    login = answer["HX-Redirect" if "HX-Request" in headers else "Location"]
    assert "was not saved" in browser.get(login).text
    assert sign_in(browser, login) == PAGE


def test_a_poll_leads_back_to_its_page_and_a_link_to_itself(browser):
    browser.logout()
    assert sign_in(browser, browser.get("/calls/1/progress", headers=FROM_HTMX)["HX-Redirect"]) == PAGE
    browser.logout()
    assert (
        sign_in(browser, browser.get("/admin/auth/user/?q=a", headers=FROM_PAGE)["Location"]) == "/admin/auth/user/?q=a"
    )


@pytest.mark.parametrize(
    "referer", ["https://elsewhere.example/calls", "http://testserver//elsewhere.example", "http://["]
)
def test_only_our_own_pages_are_led_back_to(browser, referer):
    browser.logout()
    assert sign_in(browser, browser.post("/status/retry", headers={"Referer": referer})["Location"]) == "/"


def test_a_page_from_before_the_last_sign_in_says_so(browser):
    old = {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value}
    sign_in(browser)
    for url in ("/status/retry", "/login"):
        page = browser.post(url, old, headers=FROM_PAGE)
        assert (page.status_code, page.context["back"], "Nothing was saved" in page.text) == (403, PAGE, True)
    assert browser.post("/status/retry", old, headers=FROM_HTMX).text.startswith("That was not saved")
