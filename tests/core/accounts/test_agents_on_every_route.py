"""Every route of the URL configuration, as an agent and as a team's lead. A new route is walked without being named."""

import difflib
import re
from urllib.parse import urlencode

import pytest
from django.core.files.base import ContentFile
from django.test import Client
from django.utils import timezone

from calls.models import Call
from qa.team import assignments, comparison, sessions
from rubrics.spec import Phrase, RubricSpec
from rubrics.versions import default_rubric, publish, save_draft
from tests.core.accounts.test_routes import SECRET, address, around, ask, methods, routes, shape  # noqa: F401
from tests.qa.cohorts import booking
from tests.stored import run_queue, stored_call
from tests.workflows.feedback.people import staff
from workflows import evaluating
from workflows.feedback import coaching, responding
from workflows.privacy.erasing import erase_call

OWN = "timbuktu"
PHRASE = "can I fly"
# What finds the other agent's call, under the names that searches and filters go by.
QUERY = "?" + urlencode(
    {"q": "fly", "phrase": PHRASE, "agent": f"Agent of {SECRET}", "name": f"Agent of {SECRET}"}
    | {"tab": "unacknowledged", "state": "done", "week": timezone.localdate()}
)
NOT_ABOUT_CALLS = r"health.*|schema|docs|(admin/)?logout/?"
OPEN_TO = {
    "sam": r"|login.*|password|webhooks/.*|admin/login/|my/.*|calls/N(/audio)?",
    "lena": r"admin/login/|(?!admin|status|upload|teams|users|rubrics|qa/alerts).*",
}
SHOW_THEIR_OWN = {
    "sam": ["/my/calls?q=fly", "/api/v1/my/disputes"],
    "lena": ["/calls?q=fly", "/api/v1/exports/calls", "/api/v1/exports/evidence?phrase=can+I+fly", "/disputes"],
}
VARIES = re.compile(r"\b[A-Za-z0-9]{64}\b|\d\d:\d\d(:[\d.]+)?")  # a form's token, and the time


@pytest.fixture
def people(member):
    return staff(member)


@pytest.fixture
def calls(address, people, member):  # noqa: F811
    """Somebody else's call and one of Sam's, each with a recording and all that people can say about it."""
    other = Call.objects.get()
    publish(save_draft(default_rubric(), RubricSpec(required=(Phrase((PHRASE,), "customer"),))))
    own = stored_call(booking(wait=9, asks=f"Can I fly to {OWN} on Tuesday?"), channel="Sales", agent="SAM  Lee")
    run_queue()
    reviewers = [people.rita, member("Reviewer", "rob")]
    for call, word in ((other, SECRET), (own, OWN)):
        call.playback.save("call.ogg", ContentFile(f"sound of call {call.pk}".encode()))
        result = call.results.get()
        answers = {item.pk: "not_applicable" for item in result.cohort.questions}
        key = result.cohort.criteria[0].pk
        assignments.assign(result, people.rita, by="a manager")
        session = sessions.start(result, reviewers, by="a manager")
        asked = dict.fromkeys(comparison.asked(session.version), True)
        for reviewer in reviewers:
            sessions.score(session, asked, dict.fromkeys(asked, word), by=reviewer)
        sessions.settle(session, {}, {}, by="a manager")
        evaluation = evaluating.submit(result, by=people.rita, answers=answers | {key: False}, comment=word)
        responding.acknowledge(evaluation, comment=word, by=call.agent)
        responding.dispute(evaluation, key, reason=word, by=call.agent)
        coaching.add_note(call, word, time=1, by=people.rita)
    return other, own


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def answer(client, method, url):
    status, body = ask(client, method, url + "&format=csv" * ("exports/evidence?" in url))  # a ZIP file has its time
    return status, VARIES.sub("", body)


def walk(client, own, other):
    """The answers of every route that admits the person: about the other call, about their own, and to queries."""
    answers, admitted = {}, set()
    for route, view in {(shape(route), view): (route, view) for route, view in routes()}.values():
        if re.fullmatch(NOT_ABOUT_CALLS, shape(route)):
            continue
        for method in ["get"] if route.startswith("admin/") else methods(view):
            status, body = first = answer(client, method, other(route))
            if status in (401, 403, 405):
                continue
            admitted.add(shape(route))
            if status != 404 or SECRET in body.lower():
                answers[method, other(route)] = first
            if method == "get" and own(route) != other(route):
                answers[method, own(route)] = answer(client, method, own(route))
            elif method == "get" and status != 404:
                queried = answer(client, method, own(route) + QUERY)
                if queried != first:  # else the route takes no such query
                    answers[method, own(route) + QUERY] = queried
    return answers, admitted


@pytest.mark.parametrize("who", ["sam", "lena"])
def test_nothing_on_any_route_shows_that_another_agents_call_exists(calls, people, who, monkeypatch):
    """No word, no sound and no figure: every answer is the same once that call is erased."""
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)  # which is slow
    other, own = calls
    client = signed_in(getattr(people, who))
    beside, admitted = walk(client, around(own), around(other))
    erase_call(other, by="a test")

    differing = {
        asked: [status, *difflib.unified_diff(alone[1].splitlines(), body.splitlines(), n=0)]
        for asked, (status, body) in beside.items()
        if (alone := answer(client, *asked)) != (status, body) or status >= 500
    }

    assert not differing
    assert beside["get", f"/calls/{own.pk}/audio"] == (200, f"sound of call {own.pk}")
    assert len(beside) > {"sam": 10, "lena": 80}[who]
    for url in SHOW_THEIR_OWN[who]:
        assert re.search(rf"{OWN}|calls/{own.pk}\b", answer(client, "get", url)[1]), url
    assert not [route for route in admitted if not re.fullmatch(OPEN_TO[who], route)]
