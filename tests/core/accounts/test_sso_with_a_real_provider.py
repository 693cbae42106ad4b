import pytest
from django.contrib.auth.models import User

from core.accounts.groups import install_groups
from tests.core.accounts.glewlwyd import CLIENT, SECRET, glewlwyd


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    with glewlwyd(tmp_path_factory.mktemp("provider"), "http://testserver/login/sso/callback") as provider:
        yield provider


@pytest.fixture
def callback_for(db, client, settings, provider):
    """Set up as the manual says, from the provider's discovery document."""
    install_groups()
    found = provider.endpoints
    settings.AUTHENTICATION_BACKENDS = [*settings.AUTHENTICATION_BACKENDS, "core.accounts.sso.Backend"]
    settings.OIDC_RP_CLIENT_ID, settings.OIDC_RP_CLIENT_SECRET, settings.OIDC_ISSUER = CLIENT, SECRET, found["issuer"]
    settings.OIDC_OP_AUTHORIZATION_ENDPOINT = found["authorization_endpoint"]
    settings.OIDC_OP_TOKEN_ENDPOINT, settings.OIDC_OP_JWKS_ENDPOINT = found["token_endpoint"], found["jwks_uri"]
    settings.OIDC_OP_USER_ENDPOINT = found["userinfo_endpoint"]
    settings.OIDC_GROUPS = {"qa": "Reviewer", "it": "Administrator"}

    def callback_for(name):
        client.logout()
        return provider.approve(name, client.get("/login/sso")["Location"])

    return callback_for


def test_a_user_signs_in_and_follows_their_groups_at_the_provider(provider, client, callback_for):
    provider.add_user("first", ["qa", "canteen"])
    client.get(callback_for("first"))
    assert client.get("/calls").status_code == 200
    assert list(User.objects.values_list("email", "groups__name")) == [("first@example.com", "Reviewer")]

    provider.set_groups("first", ["it"])
    client.get(callback_for("first"))
    assert list(User.objects.values_list("is_staff", "groups__name")) == [(True, "Administrator")]

    provider.set_groups("first", ["canteen"])
    assert "did not let you in" in client.get(callback_for("first"), follow=True).text
    assert client.get("/calls").status_code == 302


def test_a_wrong_client_secret_lets_nobody_in(provider, client, callback_for, settings):
    provider.add_user("second", ["qa"])
    settings.OIDC_RP_CLIENT_SECRET = "mistyped"
    assert "did not let you in" in client.get(callback_for("second"), follow=True).text
    assert not User.objects.exists()
