import pytest
from django.contrib.auth.models import Permission

from calls.models import Call, Channel
from core.accounts.models import AuditEntry, Confinement
from tests.calls.formats import written
from tests.stored import run_queue
from workflows.intake.models import Delivery, Webhook


@pytest.fixture
def hook(db):
    channel = Channel.objects.create(name="Gas line")
    hook = Webhook.objects.create(channel=channel, vendor="retell", secret="hush-1", api_key="hush-2")
    payload = written.saved(written.retell()).decode()
    hook.deliveries.create(event="call_analyzed", external_id="call_1", payload=payload, state="failed", due_at=None)
    return hook


@pytest.fixture
def administrator(client, member):
    user = member("Administrator")
    client.force_login(user)
    return user


def page_of(hook):
    return f"/admin/intake/webhook/{hook.pk}/change/"


def test_the_page_shows_the_address_and_deliveries_and_no_secret(client, administrator, hook):
    page = client.get(page_of(hook)).text
    assert (hook.address in page, "call_analyzed" in page, "hush" in page) == (True, True, False)


def test_an_empty_secret_keeps_the_stored_one(client, administrator, hook):
    assert client.post(page_of(hook), {"channel": hook.channel_id, "api_key": "hush-3"}).status_code == 302
    assert list(Webhook.objects.values_list("secret", "api_key")) == [("hush-1", "hush-3")]
    assert "hush" not in str(list(AuditEntry.objects.values()))
    client.post(page_of(hook), {"channel": hook.channel_id, "forget_api_key": "on"})
    assert Webhook.objects.get().api_key == ""


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"api_address": "https://example.com"}, "Enter the key again"), ({"allowed_hosts": "https://a.b/"}, "Leave out")],
)
def test_settings_that_are_refused(client, administrator, hook, fields, message):
    assert message in client.post(page_of(hook), {"channel": hook.channel_id, **fields}).text


def test_a_new_webhook_needs_a_secret(client, administrator, hook):
    fields = {"channel": hook.channel_id, "vendor": "vapi"}
    assert "required" in client.post("/admin/intake/webhook/add/", fields).context["adminform"].form.errors["secret"][0]
    added = client.post("/admin/intake/webhook/add/", {**fields, "secret": "x"})
    assert added.url == page_of(Webhook.objects.get(vendor="vapi"))


def test_replay_makes_the_call(client, administrator, hook):
    client.post(f"/admin/intake/webhook/{hook.pk}/replay/", {"delivery": Delivery.objects.get().pk})
    run_queue()
    assert Delivery.objects.get(state="done").call == Call.objects.get(status="done")


def test_neither_a_view_permission_nor_another_channels_administrator_gets_in(client, member, administrator, hook):
    replay = (f"/admin/intake/webhook/{hook.pk}/replay/", {"delivery": Delivery.objects.get().pk})
    Confinement.objects.create(user=administrator)
    assert (client.get(page_of(hook)).status_code, client.post(*replay).status_code) == (302, 404)
    author = member("Rubric author")
    author.user_permissions.add(Permission.objects.get(codename="view_webhook"))
    client.force_login(author)
    assert (client.get(page_of(hook)).status_code, client.post(*replay).status_code) == (403, 403)


def test_refused_signatures_are_counted_until_cleared(client, administrator, hook):
    for _ in range(3):
        assert (
            client.post(hook.address, "{}", "application/json", headers={"X-Retell-Signature": "v=1,d=0"}).status_code
            == 401
        )
    assert '<span class="badge danger">3</span>' in client.get("/admin/intake/webhook/").text
    assert "refused 3 requests" in client.get("/status").text
    client.post("/admin/intake/webhook/", {"action": "clear_refused", "_selected_action": hook.pk})
    assert "webhooks refused" not in client.get("/status").text
