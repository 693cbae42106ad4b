import io
import itertools
import socket
import ssl
import time
from datetime import datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec

from calls import limits
from workflows.intake import fetching
from workflows.intake.fetching import FetchError, Guard, Link, fetch

OWN_NETWORK = Guard(["127.0.0.1"], allow_private=True)


def fetched(url, guard=OWN_NETWORK, **credentials):
    target = io.BytesIO()
    fetch([Link(url, credentials)], guard, target)
    return target.getvalue()


def test_credentials_and_cookies_stay_behind_at_a_redirect(server):
    server.routes = {"/a": (302, {"Location": "/b", "Set-Cookie": "s=1"}, b""), "/b": (200, {}, b"audio")}
    assert fetched(f"{server.url}/a", Authorization="Bearer key") == b"audio"
    assert [(seen.headers["Authorization"], seen.headers["Cookie"]) for seen in server.seen] == [
        ("Bearer key", None),
        (None, None),
    ]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_private_address_is_refused_even_under_an_allowed_name(server, host):
    with pytest.raises(FetchError, match="private address"):
        fetched(f"https://{host}:{server.server_port}/a", Guard([host]))
    assert not server.seen


def test_plain_http_is_refused_unless_private_addresses_are_allowed(server):
    with pytest.raises(FetchError, match="not an HTTPS address"):
        fetched(f"{server.url}/a", Guard(["127.0.0.1"]))


def test_a_redirect_is_held_to_the_allowed_hosts(server):
    server.routes = {"/a": (302, {"Location": f"http://localhost:{server.server_port}/b?signature=abc"}, b"")}
    with pytest.raises(FetchError, match=r"^localhost is not among") as refusal:
        fetched(f"{server.url}/a")
    assert (len(server.seen), refusal.value.passing) == (1, False)


def test_a_name_is_looked_up_once_and_the_checked_address_is_the_one_used(server, monkeypatch):
    asked, look_up = [], socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *a, **k: asked.append(host) or look_up(host, *a, **k))
    server.routes = {"/a": (200, {}, b"audio")}
    fetched(f"http://localhost:{server.server_port}/a", Guard(["localhost"], allow_private=True))
    assert asked == [b"localhost", "127.0.0.1"]
    assert server.seen[0].headers["Host"] == f"localhost:{server.server_port}"


@pytest.mark.parametrize(
    ("address", "by_default", "when_private_is_allowed"),
    [
        ("93.184.216.34", True, True),
        ("10.1.2.3", False, True),
        ("100.64.0.1", False, True),
        ("::1", False, True),
        ("::ffff:10.1.2.3", False, True),
        ("2002:a01:203::", False, True),
        ("169.254.1.1", False, False),
        ("0.0.0.0", False, False),
    ],
)
def test_how_addresses_are_judged(address, by_default, when_private_is_allowed):
    assert Guard([]).allows_address(address) is by_default
    assert Guard([], allow_private=True).allows_address(address) is when_private_is_allowed


def test_a_wildcard_stands_for_whole_labels():
    hosts = ["a.example.com", "A.b.Example.com.", "notexample.com", "a.example.com.example.net"]
    assert list(map(Guard(["*.example.com"]).allows_host, hosts)) == [True, True, False, False]


@pytest.mark.parametrize("answer", [(200, {"Content-Length": "5000"}, b""), (200, {}, itertools.repeat(b"x" * 100))])
def test_a_recording_over_the_limit_is_refused_whether_or_not_it_says_so(server, monkeypatch, answer):
    monkeypatch.setattr(limits, "MAX_RECORDING_BYTES", 1000)
    server.routes = {"/a": answer}
    with pytest.raises(FetchError, match="larger than the limit"):
        fetched(f"{server.url}/a")


def test_a_server_that_drips_is_hung_up_on(server, monkeypatch):
    monkeypatch.setattr(fetching, "MOST_SECONDS", 0.2)
    server.routes = {"/a": (200, {}, (time.sleep(0.02) or b"x" for _ in itertools.count()))}
    with pytest.raises(FetchError, match="took longer"):
        fetched(f"{server.url}/a")


def certificate_for(name):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now()
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - timedelta(2), now + timedelta(2))
    signed = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False).sign(key, hashes.SHA256())
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    return signed.public_bytes(pem.Encoding.PEM) + private


def test_the_certificate_must_fit_the_links_name_although_an_address_is_dialled(server, tmp_path, monkeypatch):
    path = tmp_path / "server.pem"
    path.write_bytes(certificate_for("localhost"))
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    server.get_request = lambda: (context.wrap_socket(server.socket.accept()[0], server_side=True), ("", 0))
    server.routes = {"/a": (200, {"Content-Length": "5"}, b"audio")}
    guard = Guard(["localhost", "127.0.0.1"], allow_private=True)
    assert fetched(f"https://localhost:{server.server_port}/a", guard) == b"audio"
    with pytest.raises(FetchError, match="ConnectError"):
        fetched(f"https://127.0.0.1:{server.server_port}/a", guard)


def test_a_loop_of_redirects_ends(server):
    server.routes = {"/a": (302, {"Location": "/a"}, b"")}
    with pytest.raises(FetchError, match="redirects more than"):
        fetched(f"{server.url}/a")
