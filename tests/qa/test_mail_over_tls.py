"""Mail through aiosmtpd, set up by EMAIL_URL as an operator would, with a server that insists on TLS and a password."""

import ssl
from contextlib import ExitStack
from email import message_from_bytes, policy

import environ
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from qa import jobs
from qa.models import Notification
from tests.serving import free_port
from tests.stored import run_queue

AUTHORITY = trustme.CA()


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"


def check_password(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"qa@example.com", b"p@ss/word"), handled=False)


@pytest.fixture
def alert_by_mail(api, settings, monkeypatch, tmp_path):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def alert_by_mail(scheme, password="p%40ss%2Fword", certified="127.0.0.1"):
        context, inbox, port = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Inbox(), free_port()
        AUTHORITY.issue_cert(certified).configure_cert(context)
        starttls = {"tls_context": context, "require_starttls": True, "auth_required": True}
        secured = {"ssl_context": context, "auth_require_tls": False} if scheme == "smtp+ssl" else starttls
        server = Controller(inbox, "127.0.0.1", port, authenticator=check_password, **secured)
        server.start()
        stack.callback(server.stop)
        url = f"{scheme}://qa%40example.com:{password}@127.0.0.1:{port}"
        for name, value in environ.Env.email_url_config(url).items():
            setattr(settings, name, value)
        rule = {"name": "Zu wenig Anrufe für heute", "figure": "qa_failure_count", "threshold": 1, "direction": "below"}
        assert api.post("/qa/alerts", rule | {"emails": "lead@example.com"}).status_code == 201
        jobs.sweep()
        run_queue()
        return inbox, Notification.objects.get()

    with ExitStack() as stack:
        yield alert_by_mail


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_an_alert_arrives(alert_by_mail, scheme):
    [(addresses, mail)], told = alert_by_mail(scheme)
    assert addresses == ["lead@example.com"]
    assert mail["Subject"].strip() == "[VoiceLens] Alert opened: Zu wenig Anrufe für heute"
    assert told.sent_at


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [({"password": "mistyped"}, "user name or password"), ({"certified": "mail.example.com"}, "certificate")],
)
def test_nothing_is_sent_with_a_wrong_password_or_to_a_server_of_another_name(alert_by_mail, mistake, reason):
    inbox, told = alert_by_mail("smtp+tls", **mistake)
    assert (inbox, told.sent_at) == ([], None)
    assert reason in told.problem
