"""Every route, as every role and as nobody. A route that POLICY does not name fails here until it does."""

import re
from contextlib import contextmanager

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from calls.models import Channel
from core.accounts.keys import create_key
from core.accounts.models import Confinement
from qa.models import AlertRule, Assignment, CalibrationSession, Cohort, Evaluation
from rubrics.versions import default_rubric
from tests.qa.cohorts import booking
from tests.stored import run_queue, stored_call
from voicelens.install import install_defaults
from workflows.authoring.models import Backtest, Regrade

VIEWER, REVIEWER, AUTHOR, ADMINISTRATOR = ROLES = ("Viewer", "Reviewer", "Rubric author", "Administrator")
ANYONE = {None, *ROLES}
MEMBERS = set(ROLES)
REVIEWERS = {REVIEWER, ADMINISTRATOR}
AUTHORS = {AUTHOR, ADMINISTRATOR}
ADMINISTRATORS = {ADMINISTRATOR}
NO_USER = set()

# A route without its api/v1/, who may read it, and who may write to it. The first match holds.
POLICY = [
    (r"login.*|health.*|webhooks/.*|admin/login/", ANYONE, ANYONE),
    (r"|logout|password|admin/logout/", MEMBERS, MEMBERS),
    (r"metrics", NO_USER, NO_USER),  # keys only
    (r"admin/(accounts/auditentry|admin/logentry)/N/change/", ADMINISTRATORS, NO_USER),
    (r"admin/.*/(auditentry|logentry|criterion|metric|judgesettings)/(add|N/delete)/", NO_USER, NO_USER),
    (r"admin/axes/.*/add/", NO_USER, NO_USER),
    (r"admin/qa/judgesettings/.*", ADMINISTRATORS, ADMINISTRATORS),
    (r"admin/(|password_change/.*|jsi18n/|(rubrics|qa)/.*)", AUTHORS, AUTHORS),
    (r"admin/.*|status.*|calls/(N/)?erase|teams.*|users.*|guide/.*", ADMINISTRATORS, ADMINISTRATORS),
    (r"my/.*", ADMINISTRATORS, ADMINISTRATORS),  # and agents: see test_agents_on_every_route.py
    (r"disputes/N/decide|calls/N/coaching-notes|coaching-notes/N/delete", REVIEWERS, REVIEWERS),
    (r"(disputes|acknowledgements|coaching-notes)(/N)?", MEMBERS, REVIEWERS),
    (r"assignments/(change|rules.*)|qa/(assignment-rules.*|reviewers)", AUTHORS, AUTHORS),
    (r"cohorts/N/calls/N/(assign|calibration)|(qa/)?calibrations/N/(close|settle|delete)", AUTHORS, AUTHORS),
    (r"(qa/)?calibrations/N/score|reports/mails.*|qa/(weekly-mails.*|cohorts/N/report/export)", REVIEWERS, REVIEWERS),
    (r"qa/(assignments|calibrations).*", MEMBERS, AUTHORS),
    (r"assignments(/all)?|calibrations(/N)?|reports(/weekly)?", MEMBERS, MEMBERS),
    (r"rubrics.*|backtests/.*|regrades/.*|try-phrase|qa/alerts.*", AUTHORS, AUTHORS),
    (r"exports/.*|evidence|guide|calls/N/vcon|qa/cohorts/N/export", REVIEWERS, REVIEWERS),
    (r"upload|samples|review|faults/N/.*|calls/N/(turns/N|swap-roles|branch|retry|faults)", REVIEWERS, REVIEWERS),
    (r"(qa/)?cohorts/N/(calibrate|retry|calls/N/(override|answer|submit|reopen|correct|retry))", REVIEWERS, REVIEWERS),
    (r"qa/cohorts(/N(/score)?)?|qa/criteria/.*", MEMBERS, AUTHORS),
    (r"channels.*", MEMBERS, ADMINISTRATORS),
    (r"calls(/N)?|faults(/N)?|qa/results/.*", MEMBERS, REVIEWERS),
    (r"calls/N/(audio|progress|recording)|precision|agents.*|(qa/)?cohorts.*", MEMBERS, MEMBERS),
    (r"causes|prompts/N|reviews|alerts|qa/incidents|schema|docs", MEMBERS, MEMBERS),
]
OF_ONE_CALL = r"(.*/)?(calls|faults|results)/N(/.*)?"
# Django's own redirects and indexes, which only lead to a model's pages, or ask its admin.
ADMIN_PLUMBING = r"\(\?P<|autocomplete|<path:object_id>/$"
SECRET = "zanzibar"


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route)
        elif not re.search(ADMIN_PLUMBING, route):
            yield route, pattern.callback


def methods(view):
    if hasattr(view, "actions"):
        return [method for method in view.actions if method != "head"]
    if hasattr(view, "cls"):
        return [method for method in ("get", "post", "put", "patch", "delete") if hasattr(view.cls, method)]
    return ["get", "post"]


def shape(route):
    return re.sub(r"<.*?>", "N", route).removeprefix("api/v1/")


def allowed(route, view, method):
    _, readers, writers = next(rule for rule in POLICY if re.fullmatch(rule[0], shape(route)))
    if method == "delete" and shape(route) == "calls/N":
        return ADMINISTRATORS
    is_page = not hasattr(view, "cls") and writers is not NO_USER  # a page has one rule for every method
    return readers if method == "get" or is_page else writers


@pytest.fixture
def address(db):
    """Fills a route in with things that exist, around one call of the channel Sales."""
    install_defaults()
    Channel.objects.create(name="Sales")
    said = booking(wait=9, asks=f"Can I fly to {SECRET} on Tuesday?")
    call = stored_call(said, channel="Sales", agent=f"Agent of {SECRET}", external_id=SECRET)
    run_queue()
    return around(call)


def around(call):
    rubric, cohort = default_rubric(), Cohort.objects.get()
    ids = {
        "cohorts/N/calls": cohort.results.get(call=call).pk,
        "cohorts": cohort.pk,
        "results": cohort.results.get(call=call).pk,
        "answers": cohort.items.first().pk,
        "calls": call.pk,
        "turns": 0,
        "faults": call.faults.get().pk,
        "channels": call.channel_id,
        "rubrics": rubric.pk,
        "rubric": rubric.pk,
        "backtests": Backtest.objects.create(rubric=rubric, draft=rubric.published.content, status="done").pk,
        "regrades": Regrade.objects.create(rubric=rubric, status="done").pk,
        "alerts": AlertRule.objects.get_or_create(name="Failures", figure="qa_failure_count", threshold=1)[0].pk,
    }
    made_later = {
        "evaluations": Evaluation.objects.filter(result__call=call, purpose="review"),
        "assignments": Assignment.objects.filter(result__call=call),
        "calibrations": CalibrationSession.objects.filter(result__call=call),
        "disputes": call.disputes,
        "acknowledgements": call.acknowledgements,
        "coaching-notes": call.coachingnotes,
    }
    ids |= {name: row.pk for name, rows in made_later.items() if (row := rows.first())}

    def fill(route):
        def value(slot):
            before = shape(route[: slot.start() - 1])
            return str(next((pk for name, pk in ids.items() if before.endswith(name)), 1))

        return "/" + re.sub(r"<.*?>", value, route)

    return fill


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ask(client, method, url):
    """The status, with the way to a login page as 401, and the body."""
    cookies = client.cookies.copy()
    with undone():
        response = client.generic(method.upper(), url, "{}", content_type="application/json")
        body = response.getvalue().decode(errors="replace")
    client.cookies.update(cookies)
    if url.endswith(("/history/", "/change/")) and response.get("Location") == "/admin/":
        return 405, body  # no such object, which the admin says before it asks who is asking
    sent_to_login = re.match(r"(/admin)?/login/?\?next=", response.get("Location", ""))
    return 401 if sent_to_login else response.status_code, body


@pytest.mark.parametrize("role", [None, *ROLES])
def test_every_route_admits_exactly_whom_it_should(address, member, role):
    client = Client()
    if role:
        client.force_login(member(role))
    wrong, walked = [], 0
    for route, view in routes():
        for method in methods(view):
            status, _ = ask(client, method, address(route))
            may = role in allowed(route, view, method)
            broke = status >= 500 and not route.startswith("health")
            if broke or (status != 405 and (status not in (401, 403)) != may):
                wrong.append((method, route, status))
            walked += 1
    assert not wrong, "\n".join(map(str, wrong))
    assert walked > 400


def test_a_key_without_scopes_reaches_nothing(address):
    client = Client(headers={"Authorization": f"Bearer {create_key('bare', scopes=[])}"})
    open_to_it = [
        (method, route)
        for route, view in routes()
        for method in methods(view)
        if None not in allowed(route, view, method) and ask(client, method, address(route))[0] not in (401, 403)
    ]
    assert open_to_it == []


@pytest.mark.parametrize("role", [REVIEWER, AUTHOR])
def test_someone_confined_to_another_channel_meets_nothing_of_a_call(address, member, role):
    user = member(role)
    client = Client()
    client.force_login(user)

    def telling():
        found = []
        for route, view in routes():
            for method in methods(view):
                status, body = ask(client, method, address(route) + "?phrase=can+i+fly&speaker=customer")
                reached = re.fullmatch(OF_ONE_CALL, shape(route)) and status not in (401, 403, 404, 405)
                if SECRET in body.lower() or reached:
                    found.append((method, route))
        return found

    assert len(telling()) > 15
    Confinement.objects.create(user=user).channels.add(Channel.objects.create(name="Support"))
    assert telling() == []
