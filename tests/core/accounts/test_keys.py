import re

import pytest
from django.core import serializers
from django.core.management import CommandError, call_command
from rest_framework.test import APIClient

from calls.models import Channel
from core.accounts.keys import create_key
from core.accounts.models import ApiKey
from tests.scripts import conversation, customer
from tests.stored import stored_call

TRANSCRIPT = {"turns": [{"role": "agent", "text": "Hello."}]}

pytestmark = pytest.mark.django_db


def holding(secret):
    return APIClient(headers={"Authorization": f"Bearer {secret}"})


def test_a_key_made_in_the_admin_is_shown_once_scoped_and_revocable(client, member):
    client.force_login(member("Administrator"))
    secret = re.search(
        r'value="(vl_[^"]+)"', client.post("/admin/accounts/apikey/add/", {"name": "BI", "scopes": "view"}).text
    )[1]
    key = ApiKey.objects.get()
    assert (
        secret not in serializers.serialize("json", [key]) + client.get(f"/admin/accounts/apikey/{key.pk}/change/").text
    )
    assert holding(secret).get("/api/v1/calls").status_code == 200
    assert holding(secret).post("/api/v1/calls", TRANSCRIPT).status_code == 403
    client.post("/admin/accounts/apikey/", {"action": "revoke", "_selected_action": key.pk})
    assert holding(secret).get("/api/v1/calls").status_code == 401


def test_a_confined_key_reads_and_adds_only_in_its_channels():
    sales = Channel.objects.create(name="Sales")
    ours, other = (stored_call(conversation(customer("Hello.")), channel=name) for name in ("Sales", ""))
    api = holding(create_key("sales", channels=[sales]))
    assert [call["id"] for call in api.get("/api/v1/calls").json()["results"]] == [ours.pk]
    assert api.get(f"/api/v1/calls/{other.pk}").status_code == 404
    assert api.post("/api/v1/calls", TRANSCRIPT).status_code == 403
    assert api.post("/api/v1/calls", TRANSCRIPT | {"channel": "Sales"}).status_code == 201


def test_deleting_a_keys_only_channel_opens_no_other():
    stored_call(conversation(customer("Hello.")))
    api = holding(create_key("old", channels=[Channel.objects.create(name="Old")]))
    Channel.objects.all().delete()
    assert api.get("/api/v1/calls").json()["count"] == 0


def test_requests_past_the_rate_are_refused(api, settings):
    from django.core.cache import cache

    cache.clear()
    settings.API_RATE = "2/minute"
    assert [api.get("/api/v1/channels").status_code for _ in range(3)] == [200, 200, 429]


def test_a_key_needs_a_name():
    with pytest.raises(CommandError, match="Give the key a name"):
        call_command("apikey", " ")
    assert not ApiKey.objects.exists()
