"""Every route of the URL configuration, as an agent and as a team's lead. A new route is walked without being named."""

import difflib
import re

import pytest
from django.core.files.base import ContentFile
from django.test import Client

from calls.models import Call
from core.accounts.models import AgentName, Team
from tests.core.accounts.test_routes import SECRET, address, around, ask, methods, routes, shape  # noqa: F401
from tests.qa.cohorts import booking
from tests.stored import run_queue, stored_call
from workflows.privacy.erasing import erase_call

OWN = "timbuktu"
# Words that both calls have, and the other agent's name, under the names that searches and filters go by.
QUERIES = ["", "?q=fly&phrase=can+i+fly&speaker=customer", f"?agent=Agent+of+{SECRET}&name=Agent+of+{SECRET}"]
NOT_ABOUT_CALLS = r"health.*|schema|(admin/)?logout/?"
OPEN_TO_AGENTS = r"|login.*|logout|password|health.*|webhooks/.*|admin/log(in|out)/|my/.*|calls/N(/audio)?"
VARIES = re.compile(r"\b[A-Za-z0-9]{64}\b|\d\d:\d\d(:[\d.]+)?")  # a form's token, and the time


@pytest.fixture
def calls(address):  # noqa: F811
    """Somebody else's call, and one of Sam's."""
    other = Call.objects.get()
    own = stored_call(booking(wait=9, asks=f"Can I fly to {OWN} on Tuesday?"), channel="Sales", agent="SAM  Lee")
    run_queue()
    for call in (other, own):
        call.playback.save("call.ogg", ContentFile(f"sound of call {call.pk}".encode()))
    return other, own


@pytest.fixture
def people(member):
    sam, lead = member("Agent", "sam"), member("Team lead", "lena")
    AgentName.objects.create(user=sam, name="Sam Lee")
    team = Team.objects.create(name="Blue")
    team.leads.add(lead)
    team.members.add(sam)
    return {"agent": sam, "lead": lead}


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def walk(client, fills):
    """What every route answers. One that refuses the person outright is asked once."""
    answers = {}
    for route, view in routes():
        if re.fullmatch(NOT_ABOUT_CALLS, shape(route)):
            continue
        for method in methods(view):
            urls = [fill(route) + query for fill in fills for query in (QUERIES if method == "get" else [""])]
            for url in dict.fromkeys(urls):
                status, body = ask(client, method, url)
                answers[method, url] = status, VARIES.sub("", body)
                if (status in (401, 403, 405) and url == urls[0] and "<" not in route) or route.startswith("admin/"):
                    break
    return answers


@pytest.mark.parametrize("who", ["agent", "lead"])
def test_nothing_on_any_route_shows_that_another_agents_call_exists(calls, people, who):
    """No word, no sound and no figure: every answer is the same once that call is erased."""
    other, own = calls
    client, fills = signed_in(people[who]), [around(own), around(other)]
    beside = walk(client, fills)
    erase_call(other, by="a test")
    alone = walk(client, fills)

    assert not [(asked, status) for asked, (status, _) in beside.items() if status >= 500]
    differing = {
        asked: [status, *difflib.unified_diff(alone[asked][1].splitlines(), body.splitlines(), n=0)]
        for asked, (status, body) in beside.items()
        if (status, body) != alone[asked]
    }
    assert not differing
    assert len(beside) > 400
    assert beside["get", f"/calls/{own.pk}/audio"] == (200, f"sound of call {own.pk}")
    assert any(OWN in body for _, body in beside.values()) or who == "agent"


def test_an_agent_reaches_only_their_own_pages(calls, people):
    client, fill = signed_in(people["agent"]), around(calls[1])
    reached = [
        (method, route)
        for route, view in routes()
        for method in methods(view)
        if not re.fullmatch(OPEN_TO_AGENTS, shape(route)) and ask(client, method, fill(route))[0] not in (401, 403, 405)
    ]
    assert reached == []
