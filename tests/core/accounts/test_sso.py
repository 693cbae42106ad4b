"""Single sign-on against a small provider on loopback, which signs its tokens as a real one does."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from django.contrib.auth.models import Group, User

from core.accounts.groups import install_groups
from core.accounts.models import AuditEntry, Identity

KEY = rsa.generate_private_key(65537, 2048)


class Provider(BaseHTTPRequestHandler):
    def do_GET(self):
        public = jwt.algorithms.RSAAlgorithm.to_jwk(KEY.public_key(), as_dict=True) | {"kid": "one", "alg": "RS256"}
        self.answer({"keys": [public]} if self.path == "/keys" else {"sub": self.server.claims["sub"]})

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        token = jwt.encode(self.server.claims, KEY, "RS256", headers={"kid": "one"})
        self.answer({"id_token": token, "access_token": "token"})

    def answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def sign_in(db, client, settings):
    install_groups()
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}"
        settings.AUTHENTICATION_BACKENDS = [*settings.AUTHENTICATION_BACKENDS, "core.accounts.sso.Backend"]
        settings.OIDC_RP_CLIENT_ID, settings.OIDC_RP_CLIENT_SECRET = "voicelens", "secret"
        settings.OIDC_OP_AUTHORIZATION_ENDPOINT, settings.OIDC_OP_TOKEN_ENDPOINT = f"{url}/authorize", f"{url}/token"
        settings.OIDC_OP_USER_ENDPOINT, settings.OIDC_OP_JWKS_ENDPOINT = f"{url}/userinfo", f"{url}/keys"
        settings.OIDC_GROUPS = {"qa": "Reviewer", "it": "Administrator"}

        def sign_in(**claims):
            client.logout()
            asked = dict(parse_qsl(urlsplit(client.get("/login/sso")["Location"]).query))
            server.claims = {
                "sub": "42",
                "aud": "voicelens",
                "exp": time.time() + 60,
                "nonce": asked["nonce"],
                **claims,
            }
            return client.get("/login/sso/callback", {"code": "code", "state": asked["state"]}, follow=True)

        yield sign_in
        server.shutdown()


def test_the_providers_groups_decide_at_every_sign_in(sign_in):
    assert sign_in(preferred_username="rita", groups=["it"]).request["PATH_INFO"] == "/causes"
    assert User.objects.get().is_staff
    sign_in(preferred_username="renamed", groups=["qa", "other"])
    assert list(User.objects.values_list("username", "is_staff", "groups__name")) == [("rita", False, "Reviewer")]


def test_a_matching_name_or_email_takes_over_no_account(sign_in):
    local = User.objects.create_superuser("admin", "admin@example.com")
    user = sign_in(preferred_username="admin", email="admin@example.com", groups=["qa"]).context["user"]
    assert (user.is_authenticated, user == local, user.is_superuser) == (True, False, False)


@pytest.mark.parametrize("claims", [{"groups": ["Administrator"]}, {"groups": ["qa"], "aud": "another-client"}])
def test_an_unmapped_group_or_anothers_token_is_refused(sign_in, claims):
    assert "did not let you in" in sign_in(**claims).text
    assert not User.objects.exists()


def test_deactivating_a_user_ends_their_session(sign_in, client):
    sign_in(groups=["qa"])
    User.objects.update(is_active=False)
    assert client.get("/calls").status_code == 302


def test_it_is_absent_until_configured(client, db):
    assert client.get("/login/sso").status_code == 404


GOOGLE = "https://accounts.google.com"


def groups():
    return sorted(User.objects.values_list("groups__name", flat=True))


@pytest.mark.parametrize(
    ("claims", "admitted"),
    [
        ({"iss": GOOGLE, "hd": "Example.com", "email_verified": True}, True),
        ({"iss": "accounts.google.com", "hd": "example.com"}, True),
        ({"iss": GOOGLE, "email": "a@gmail.com", "email_verified": True}, False),
        ({"iss": GOOGLE, "email": "left@example.com", "email_verified": True}, False),
        ({"iss": GOOGLE, "hd": "other.example", "email": "a@example.com", "email_verified": True}, False),
        ({"iss": GOOGLE, "hd": "example.com", "email_verified": False}, False),
        ({"email": "a@EXAMPLE.com", "email_verified": "true"}, True),
        ({"email": "a@example.com", "email_verified": "false"}, False),
        ({"email": "a@example.com"}, False),
        ({"email": "a@notexample.com", "email_verified": True}, False),
        ({"email": "example.com", "email_verified": True}, False),
    ],
)
def test_only_allowed_domains_get_in(sign_in, settings, claims, admitted):
    settings.OIDC_GROUPS, settings.OIDC_DOMAINS = {"*": "Viewer"}, ["example.com"]
    settings.OIDC_ISSUER = GOOGLE if "iss" in claims else ""
    assert sign_in(**claims).context["user"].is_authenticated is admitted


@pytest.mark.parametrize(
    ("configured", "named", "admitted"),
    [
        ("https://id.example/realm/", {"iss": "https://id.example/realm"}, True),
        ("https://id.example/realm", {"iss": "https://id.example/other"}, False),
        ("https://id.example/realm", {}, False),
        ("", {"iss": "http://127.0.0.1/realm"}, True),
        ("", {"iss": "https://id.example"}, False),
    ],
)
def test_the_issuer_is_checked(sign_in, settings, configured, named, admitted):
    settings.OIDC_ISSUER = configured
    assert sign_in(groups=["qa"], **named).context["user"].is_authenticated is admitted


@pytest.mark.parametrize(
    ("claim", "ahead", "admitted"), [("iat", 2, True), ("nbf", 60, True), ("iat", 900, False), ("exp", -900, False)]
)
def test_the_providers_clock_may_be_a_little_off(sign_in, claim, ahead, admitted):
    page = sign_in(groups=["qa"], **{claim: time.time() + ahead})
    assert ("did not let you in" in page.text) is not admitted


def test_a_provider_that_answers_nonsense_is_no_crash(sign_in, monkeypatch):
    monkeypatch.setattr(Provider, "answer", lambda self, body: self.send_error(502))
    assert "did not let you in" in sign_in(groups=["qa"]).text


@pytest.mark.parametrize("recorded", [True, False], ids=["linked now", "linked before given groups were recorded"])
def test_a_group_given_by_hand_stays(sign_in, recorded):
    sign_in(groups=["it"])
    User.objects.get().groups.add(Group.objects.get(name="Rubric author"))
    if not recorded:
        Identity.objects.update(given_groups=None)
    sign_in(groups=["qa"])
    assert groups() == ["Reviewer", "Rubric author"]
    assert AuditEntry.objects.last().detail["changes"]["groups"]["to"] == groups()
    User.objects.get().groups.add(Group.objects.get(name="Administrator"))
    for theirs in (["qa"], ["qa", "it"], ["qa"]):
        sign_in(groups=theirs)
        assert groups() == ["Administrator", "Reviewer", "Rubric author"]


def test_status_warns_while_any_google_account_gets_in(sign_in, client, settings):
    sign_in(groups=["it"])
    settings.OIDC_GROUPS, settings.OIDC_OP_AUTHORIZATION_ENDPOINT = {"*": "Viewer"}, f"{GOOGLE}/o/oauth2/v2/auth"
    assert "any Google account" in client.get("/status").text
    settings.OIDC_DOMAINS = ["example.com"]
    assert "any Google account" not in client.get("/status").text
