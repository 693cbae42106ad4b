"""Who may change a rubric, and choosing what it grades."""

import pytest
from django.test import Client

from calls.models import Channel
from core.accounts.models import AuditEntry, Confinement, Privilege
from rubrics.files import read_rubric
from rubrics.models import Rubric
from rubrics.versions import create_rubric, default_rubric, publish
from tests.stored import run_queue
from tests.workflows.authoring.examples import drafted, waiting_call
from tests.workflows.authoring.test_admin import RubricFields
from tests.workflows.authoring.test_api import keyed
from voicelens.install import install_defaults

ADMIN = "/admin/rubrics/rubric"


@pytest.fixture
def sales(db):
    return Channel.objects.create(name="Sales")


@pytest.fixture
def claims(db):
    return Channel.objects.create(name="Claims")


@pytest.fixture
def author(member):
    def signed_in(*channels):
        user, client = member("Rubric author", f"author of {channels}"), Client()
        if channels:
            Confinement.objects.create(user=user).channels.set(channels)
        client.force_login(user)
        return client

    return signed_in


def published(name, *channels):
    rubric = create_rubric(read_rubric(b"{}", name))
    publish(rubric)
    rubric.channel_set.set(channels)
    return rubric


def stored():
    return list(Rubric.objects.values()), list(Channel.objects.values())


def changes_by_page(client, rubric):
    url = f"{ADMIN}/{rubric.pk}"
    fields = RubricFields(client.get(f"{url}/change/").text).values
    yield client.post(f"{url}/change/", fields | {"latency_seconds": "3", "then": "backtest"})
    yield client.post(f"{url}/import/", {"text": "required: [hello]"})
    yield client.post(f"{url}/versions/1/restore/")
    yield client.post(f"{url}/suggestions/", {"setting": "latency_seconds", "value": "4"})
    yield client.post(f"{url}/publish/", {"draft_seen": Rubric.objects.get(pk=rubric.pk).draft_stamp})
    yield client.post(f"{url}/regrade/")


def changes_by_api(api, rubric):
    url = f"/api/v1/rubrics/{rubric.pk}"
    yield api.put(url, {"required": ["hello"]})
    yield api.post(f"{url}/versions/1/restore")
    yield api.post(f"{url}/suggestions", {"setting": "latency_seconds", "value": "4"})
    yield api.post(f"{url}/publish", {"regrade": True})
    yield api.post(f"{url}/regrade")


@pytest.mark.parametrize("whose", ["default", "other", "shared", "named by an upload", "unused"])
def test_a_confined_author_cannot_change_a_rubric_that_is_not_theirs_alone(author, sales, claims, whose):
    channels = {"other": [claims], "shared": [sales, claims], "named by an upload": [sales]}.get(whose, [])
    rubric = default_rubric() if whose == "default" else published("Theirs", *channels)
    if whose == "named by an upload":
        waiting_call(1, rubric="Theirs")
    drafted("detection: {latency_seconds: 5}", rubric)
    client, api = author(sales), keyed([Privilege.VIEW, Privilege.AUTHOR], [sales])
    before = stored()
    answers = [*changes_by_page(client, rubric), *changes_by_api(api, rubric)]
    answers += [client.post(f"{ADMIN}/{rubric.pk}/delete/"), api.delete(f"/api/v1/rubrics/{rubric.pk}")]
    assert [answer.status_code for answer in answers] == [403] * 13
    assert (stored(), rubric.regrades.count()) == (before, 0)
    assert "so you cannot change it" in client.get(f"{ADMIN}/{rubric.pk}/change/").text
    assert api.get(f"/api/v1/rubrics/{rubric.pk}").json()["mayChange"] is False


def test_a_confined_author_changes_their_own_channels_rubric(author, sales):
    rubric = published("Ours", sales)
    assert [answer.status_code for answer in changes_by_page(author(sales), rubric)] == [302] * 6
    by_api = changes_by_api(keyed([Privilege.AUTHOR], [sales]), rubric)
    assert [answer.status_code for answer in by_api] == [200, 200, 200, 200, 202]
    assert Rubric.objects.get(pk=rubric.pk).published.spec.detection.latency_seconds == 4


def test_a_confined_author_duplicates_a_starter_and_grades_their_channel_with_it(author, sales, claims):
    install_defaults()
    ours, theirs = author(sales), author(claims)
    ours.post(f"{ADMIN}/{Rubric.objects.get(name='Insurance').pk}/duplicate/")
    copy = Rubric.objects.get(name="Insurance copy")
    url = f"{ADMIN}/{copy.pk}"
    assert theirs.post(f"{url}/delete/").status_code == 403
    assert "Publish this rubric before" in ours.post(f"{url}/usage/", {"channels": sales.pk}, follow=True).text

    page = ours.post(f"{url}/publish/", {"draft_seen": copy.draft_stamp}, follow=True).text
    assert ("No channel uses this rubric yet" in page, "Sales</bdi>" in page, "Claims" in page) == (True, True, False)
    for client, fields in (
        (ours, {"channels": claims.pk}),
        (ours, {"make_default": 1}),
        (theirs, {"channels": claims.pk}),
    ):
        assert client.post(f"{url}/usage/", fields).status_code == 403

    assert "is used by Sales" in ours.post(f"{url}/usage/", {"channels": sales.pk}, follow=True).text
    graded = [waiting_call(1, channel=name).scorecard.rubric_version.rubric.name for name in ("Sales", "Claims")]
    assert graded == ["Insurance copy", "Default"]
    assert AuditEntry.objects.last().detail["changes"] == {"rubric": {"from": None, "to": "Insurance copy"}}


def test_an_old_page_undoes_no_other_choice(author, sales, claims):
    rubric, client = published("Ours", sales), author()
    rubric.channel_set.add(claims)  # after the page was opened
    client.post(f"{ADMIN}/{rubric.pk}/usage/", {"ticked_before": sales.pk})
    assert list(rubric.channel_set.all()) == [claims]


def test_choosing_channels_and_the_default_through_the_api(api, sales, claims):
    old, rubric = waiting_call(9), published("New")
    url, confined = f"/api/v1/rubrics/{rubric.pk}/usage", keyed([Privilege.AUTHOR], [sales])
    assert api.put(url, {"channels": ["Sales", claims.pk]}).json()["channels"] == ["Claims", "Sales"]
    assert confined.put(url, {"channels": []}).json()["channels"] == []
    assert list(rubric.channel_set.all()) == [claims]

    before = stored()
    refused = [confined.put(url, body) for body in ({"channels": ["Sales", "Claims"]}, {"isDefault": True})]
    refused += [api.put(url, body) for body in ({"channels": ["Nowhere"]}, {"channels": [""]}, {"channels": "Sales"})]
    refused += [api.put(f"/api/v1/rubrics/{default_rubric().pk}/usage", {"isDefault": False})]
    assert ([answer.status_code for answer in refused], stored()) == ([403, 403, 400, 400, 400, 400], before)

    assert api.put(url, {"isDefault": True}).json()["isDefault"]
    install_defaults()
    run_queue()
    old.refresh_from_db()
    assert [call.scorecard.rubric_version.rubric.name for call in (old, waiting_call(1))] == ["Default", "New"]


def test_the_audit_log_says_what_was_published_without_its_phrases(api):
    rubric = drafted("{required: [zanzibar], detection: {latency_seconds: 5}}")
    api.post(f"/api/v1/rubrics/{rubric.pk}/publish")
    changes = AuditEntry.objects.get(action="publish").detail["changes"]
    assert list(changes.values()) == ["1 added", {"from": "8 s", "to": "5 s"}]
