"""Glewlwyd, Debian's OpenID Connect provider, on loopback with a database of its own."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.serving import free_port, wait_for

CLIENT, SECRET, PASSWORD = "voicelens", "a-secret-for-tests", "a password for tests"
CONFIGURATION = """
port={port}
bind_address="127.0.0.1"
external_url="http://127.0.0.1:{port}"
login_url="login.html"
api_prefix="api"
log_mode="console"
log_level="ERROR"
cookie_secure=0
session_key="GLEWLWYD"
admin_scope="g_admin"
profile_scope="g_profile"
user_module_path="{modules}/user"
client_module_path="{modules}/client"
user_auth_scheme_module_path="{modules}/scheme"
plugin_module_path="{modules}/plugin"
hash_algorithm="SHA512"
database={{type="sqlite3"; path="{database}";}};
"""


class Provider:
    def __init__(self, url, callback):
        self.url = url
        self.admin = self.session("admin", "password")  # as the package sets it up
        self._keep_groups()
        self._send("post", "/mod/plugin/", module="oidc", name="oidc", display_name="oidc", parameters=self._oidc())
        client = {"confidential": True, "password": SECRET, "redirect_uri": [callback], "authorization_type": ["code"]}
        methods = ["client_secret_basic", "client_secret_post"]
        self._send("post", "/client/", client_id=CLIENT, enabled=True, token_endpoint_auth_method=methods, **client)
        self.endpoints = httpx.get(f"{url}/oidc/.well-known/openid-configuration").json()

    def session(self, name, password=PASSWORD):
        browser = httpx.Client(base_url=self.url, timeout=30)
        browser.post("/auth/", json={"username": name, "password": password}).raise_for_status()
        return browser

    def add_user(self, name, groups):
        self._send("post", "/user/", password=PASSWORD, **self._user(name, groups))

    def set_groups(self, name, groups):
        self._send("put", f"/user/{name}", **self._user(name, groups))

    def approve(self, name, address):
        """Where the provider sends this user, once they have signed in there and consented."""
        with closing(self.session(name)) as browser:
            browser.put(f"/auth/grant/{CLIENT}", json={"scope": "openid"}).raise_for_status()
            return browser.get(f"{address}&g_continue").headers["Location"]

    def _user(self, name, groups):
        return {"username": name, "email": f"{name}@example.com", "scope": ["openid"], "groups": groups}

    def _send(self, method, path, **body):
        response = self.admin.request(method, path, json=body)
        assert response.is_success, response.text

    def _keep_groups(self):
        backend = self.admin.get("/mod/user/database").json()
        backend["parameters"]["data-format"]["groups"] = {"multiple": True, "read": True, "write": True}
        self._send("put", "/mod/user/database", **backend)
        self._send("put", "/mod/user/database/reset")

    def _oidc(self):
        key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
        return {
            "iss": f"{self.url}/oidc",
            "jwt-type": "rsa",
            "jwt-key-size": "256",
            "key": key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode(),
            "cert": key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo).decode(),
            "jwks-show": True,
            "access-token-duration": 3600,
            "refresh-token-duration": 3600,
            "code-duration": 600,
            "auth-type-code-enabled": True,
            "auth-type-refresh-enabled": True,
            "pkce-allowed": True,
            "pkce-mandatory": True,
            "allowed-scope": ["openid"],
            "email-claim": "mandatory",
            "claims": [{"name": "groups", "user-property": "groups", "type": "string", "mandatory": True}],
        }


@contextmanager
def glewlwyd(folder, callback):
    if not (program := shutil.which("glewlwyd")):
        pytest.skip("no glewlwyd on the PATH")
    prefix, port, database = Path(program).resolve().parents[1], free_port(), folder / "provider.sqlite3"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((prefix / "share/dbconfig-common/data/glewlwyd/install/sqlite3").read_text())
    configuration = folder / "glewlwyd.conf"
    configuration.write_text(CONFIGURATION.format(port=port, modules=prefix / "lib/glewlwyd", database=database))

    def answers():
        assert server.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/config").is_success

    with subprocess.Popen([program, f"--config-file={configuration}"]) as server:
        try:
            wait_for(answers, 60)
            provider = Provider(f"http://127.0.0.1:{port}/api", callback)
            with closing(provider.admin):
                yield provider
        finally:
            server.kill()
