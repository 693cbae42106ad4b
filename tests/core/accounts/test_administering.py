"""Users, groups and keys in the admin: what is refused, and what the audit log says."""

import re

import pytest
from django.contrib.auth.models import Group, Permission, User

from calls.models import Channel
from core.accounts.audit import describe
from core.accounts.keys import create_key
from core.accounts.models import ApiKey, AuditEntry, Confinement
from tests.conftest import PASSWORD
from workflows.intake.models import Subscriber
from workflows.privacy.models import Policy

NOBODY_LEFT = "nobody who can manage users"


@pytest.fixture
def administrator(client, member):
    client.force_login(user := member("Administrator"))
    return user


def edit(client, user, **changes):
    fields = {"username": user.username, "is_active": "on", "groups": list(user.groups.values_list("pk", flat=True))}
    fields |= {"confinement-TOTAL_FORMS": 1, "confinement-INITIAL_FORMS": 0}
    return client.post(f"/admin/auth/user/{user.pk}/change/", fields | changes, follow=True)


def said():
    entry = AuditEntry.objects.last()
    return [entry.action, *describe(entry.detail)]


def test_the_last_administrator_cannot_be_removed_in_any_way(client, administrator):
    group, sales = Group.objects.get(name="Administrator"), Channel.objects.create(name="Sales")
    in_bulk = {"action": "delete_selected", "post": "yes"}
    answers = [
        edit(client, administrator, groups=[], email="typed@example.com"),
        edit(client, administrator, is_active=[]),
        edit(client, administrator, **{"confinement-0-channels": sales.pk}),
        client.post(f"/admin/auth/user/{administrator.pk}/delete/", {"post": "yes"}, follow=True),
        client.post("/admin/auth/user/", in_bulk | {"_selected_action": administrator.pk}, follow=True),
        client.post(f"/admin/auth/group/{group.pk}/change/", {"name": group.name}, follow=True),
        client.post(f"/admin/auth/group/{group.pk}/delete/", {"post": "yes"}, follow=True),
        client.post("/admin/auth/group/", in_bulk | {"_selected_action": group.pk}, follow=True),
    ]
    assert [(NOBODY_LEFT in page.text, "uccessfully" in page.text) for page in answers] == [(True, False)] * 8
    assert "typed@example.com" in answers[0].text
    assert (client.get("/admin/auth/user/").status_code, AuditEntry.objects.count()) == (200, 0)


def test_one_of_two_administrators_may_step_down(client, member, administrator):
    member("Administrator", "second")
    edit(client, administrator, groups=[Group.objects.get(name="Viewer").pk])
    assert said() == ["edit user", "name: administrator", "groups: Administrator → Viewer"]
    assert client.get("/admin/").status_code == 302


def test_the_audit_log_follows_a_user_to_their_deletion(client, member, administrator):
    rita, sales = member("Reviewer", "rita"), Channel.objects.create(name="Sales")
    edit(client, rita)
    assert not AuditEntry.objects.exists()
    edit(client, rita, **{"confinement-0-channels": sales.pk})
    assert said() == ["edit user", "name: rita", "confinement channels: none → Sales"]
    client.post(f"/admin/auth/user/{rita.pk}/password/", dict.fromkeys(("password1", "password2"), PASSWORD + "!"))
    assert said() == ["edit user", "name: rita", "password: changed"]
    client.post(f"/admin/auth/user/{rita.pk}/delete/", {"post": "yes"})
    assert {"delete user", "name: rita", "groups: was Reviewer"} <= set(said())
    log = client.get("/admin/accounts/auditentry/?q=rita").text
    assert ("groups: was Reviewer" in log, "md5$" in str(list(AuditEntry.objects.values()))) == (True, False)


def test_a_groups_new_permission_is_audited_and_opens_the_admin(client, member, administrator):
    viewer = member("Viewer")
    group, added = viewer.groups.get(), Permission.objects.get(codename="view_channel")
    permissions = [added.pk, *group.permissions.values_list("pk", flat=True)]
    client.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Viewer", "permissions": permissions})
    assert (said()[0], "Can view channel" in said()[2]) == ("edit group", True)
    assert User.objects.get(pk=viewer.pk).is_staff


def test_reloading_the_new_keys_page_makes_no_second_key(client, administrator):
    def form():
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)"', client.get(url).text)[1]
        return {"csrfmiddlewaretoken": token, "name": "BI", "scopes": "view"}

    url = "/admin/accounts/apikey/add/"
    fields = form()
    first, again = (client.post(url, fields).text for _ in range(2))
    assert ('value="vl_' in first, 'value="vl_' in again, "no second one" in again) == (True, False, True)
    assert (ApiKey.objects.count(), AuditEntry.objects.count()) == (1, 1)
    assert 'value="vl_' in client.post(url, form()).text


def test_the_audit_log_follows_a_key_to_its_deletion(client, administrator):
    create_key("BI", scopes=["view"], channels=[Channel.objects.create(name="Sales")])
    key = ApiKey.objects.get()
    client.post(f"/admin/accounts/apikey/{key.pk}/change/", {"name": "BI", "scopes": ["view", "export"]})
    assert set(said()) == {"edit key", "name: BI (API key)", "scopes: view → view, export", "channels: Sales → none"}
    assert not ApiKey.objects.get().confined
    client.post("/admin/accounts/apikey/", {"action": "delete_selected", "post": "yes", "_selected_action": key.pk})
    assert said()[:2] == ["delete key", "name: was BI"]


def test_the_audit_log_holds_no_secret(client, administrator):
    fields = {"name": "CRM", "url": "https://me:hush@crm.example.com/hush?token=hush", "secret": "hush"}
    client.post("/admin/intake/subscriber/add/", fields)
    assert {"url: https://crm.example.com/…", "secret: set"} <= set(said())
    client.post(f"/admin/intake/subscriber/{Subscriber.objects.get().pk}/delete/", {"post": "yes"})
    client.post(
        "/admin/qa/judgesettings/", {"url": "http://judge/v1", "api_key": "hush", "timeout": 9, "context_tokens": 2000}
    )
    assert {"choose judge", "api key: set", "timeout: 9"} <= set(said())
    assert (AuditEntry.objects.count(), "hush" in str(list(AuditEntry.objects.values()))) == (3, False)


def test_a_confined_administrator_cannot_reach_what_spans_every_channel(client, administrator):
    Confinement.objects.create(user=administrator).channels.add(Channel.objects.create(name="Sales"))
    pages = ["auth/user", f"auth/user/{administrator.pk}/change", f"auth/user/{administrator.pk}/password"]
    pages += ["auth/group", "accounts/apikey/add", "accounts/auditentry", "admin/logentry", "axes/accesslog"]
    pages += ["qa/judgesettings", "calls/channel/add"]
    assert {client.generic(method, f"/admin/{page}/").status_code for page in pages for method in ("GET", "POST")} == {
        403
    }
    assert [client.get(url).status_code for url in ("/status", "/admin/intake/webhook/")] == [200, 200]


def test_a_confined_administrator_changes_only_their_own_channels_and_policies(client, administrator):
    sales, claims = (Channel.objects.create(name=name) for name in ("Sales", "Claims"))
    policies = [Policy.objects.create(channel=channel) for channel in (claims, None)]
    Confinement.objects.create(user=administrator).channels.add(sales)
    pages = [f"calls/channel/{claims.pk}", *(f"privacy/policy/{policy.pk}" for policy in policies)]
    assert [client.get(f"/admin/{page}/change/").status_code for page in pages] == [302] * 3
    policies[1].delete()
    client.post("/admin/privacy/policy/add/", {"mask_cards": "on"})
    assert not Policy.objects.filter(channel=None).exists()
    assert client.post("/api/v1/channels", {"name": "New"}, "application/json").status_code == 403
    assert client.patch(f"/api/v1/channels/{sales.pk}", {"language": "de"}, "application/json").status_code == 200
    assert said() == ["edit channel", "name: Sales", "language: none → de"]
