import hashlib
import hmac
import json
import socket
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from calls.models import Call
from faults.models import Fault
from qa import jobs
from qa.alerts import incidents, notifying
from qa.models import AlertRule, Incident, Notification
from tests.qa.cohorts import booking, hold, judge, make_cohort, scored
from tests.qa.judges.fake_endpoint import FakeEndpoint, Reply
from tests.qa.mail_server import MailServer
from tests.stored import run_queue


@pytest.fixture
def receiver():
    with FakeEndpoint() as server:
        server.answer = lambda request: Reply()
        yield server


def make_rule(api, **fields):
    response = api.post("/qa/alerts", {"name": "Failures", "figure": "qa_failure_count", "threshold": 1, **fields})
    assert response.status_code == 201, response.json()
    return f"/qa/alerts/{response.json()['id']}"


def a_minute_later(api):
    """Whether each incident is open, newest first."""
    jobs.sweep()
    run_queue()
    return [incident["cleared_at"] is None for incident in api.get("/qa/incidents").json()["results"]]


def test_it_tells_once_when_it_opens_and_once_when_an_override_clears_it(api, receiver, mailoutbox):
    cohort, _ = make_cohort(api), make_cohort(api)
    told = {"emails": "a@example.com; b@example.com", "webhook_url": receiver.url, "webhook_secret": "shh"}
    make_rule(api, name="Too\nmany", **told)
    failed = scored(api, cohort, booking(7))
    scored(api, cohort, booking(7), started_at=timezone.now() - timedelta(minutes=61))
    assert a_minute_later(api) == []
    passed = scored(api, cohort, booking(1))
    api.patch(passed, {"override": "fail"})
    assert a_minute_later(api) == a_minute_later(api) == [True]
    api.patch(passed, {"override": None})
    api.patch(failed, {"override": "pass"})
    assert a_minute_later(api) == a_minute_later(api) == [False]

    assert [mail.subject for mail in mailoutbox] == [
        f"[VoiceLens] Alert {act}: Too many" for act in ("opened", "cleared")
    ]
    assert mailoutbox[0].to == ["a@example.com", "b@example.com"]
    assert "Failed calls: 2 in the last hour, above 1." in mailoutbox[0].body
    assert [(sent.body["event"], sent.body["value"]) for sent in receiver.requests] == [
        ("alert.opened", 2),
        ("alert.cleared", 1),
    ]
    sent = receiver.requests[0]
    seconds, digest = (part.partition("=")[2] for part in sent.headers["X-VoiceLens-Signature"].split(","))
    assert digest == hmac.new(b"shh", f"{seconds}.{json.dumps(sent.body)}".encode(), hashlib.sha256).hexdigest()


def test_a_webhook_is_retried_and_cleared_never_overtakes_opened(api, receiver, reviewer):
    rule = make_rule(api, threshold=0, webhook_url=receiver.url)
    receiver.replies = [Reply(status=503)]
    scored(api, make_cohort(api), booking(7))
    assert a_minute_later(api) == [True]
    assert "The receiver answered 503. Next try" in reviewer.get("/alerts").text
    api.patch(rule, {"active": False})
    assert (a_minute_later(api), len(receiver.requests)) == ([False], 1)
    Notification.objects.update(due_at=timezone.now())
    a_minute_later(api), a_minute_later(api)
    assert [sent.body["event"] for sent in receiver.requests] == ["alert.opened", "alert.opened", "alert.cleared"]


def test_mail_that_cannot_be_sent_is_given_up_in_the_end_with_the_reason(api, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = not_listening.getsockname()
        make_rule(api, direction="below", emails="a@example.com")
        for _ in range(10):
            Notification.objects.exclude(due_at=None).update(due_at=timezone.now())
            a_minute_later(api)
    told = Notification.objects.get()
    assert (told.attempts, told.due_at, told.sent_at) == (len(notifying.RETRY_MINUTES) + 1, None, None)
    assert "mail server" in told.problem


@pytest.fixture
def mail_server(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        yield server


def test_a_mail_is_not_called_sent_while_an_address_is_refused(api, reviewer, mail_server):
    mail_server.refuses = {"gone@example.com": 550}
    make_rule(api, direction="below", emails="a@example.com, gone@example.com")
    a_minute_later(api)
    page = reviewer.get("/alerts").text
    assert "refused gone@example.com (550). The other addresses have it." in page and "sent at" not in page
    [told] = api.get("/qa/incidents").json()["results"][0]["notifications"]
    assert (told["sent_at"], told["due_at"], told["refused"]) == (None, None, ["gone@example.com"])
    assert mail_server.delivered == [("[VoiceLens] Alert opened: Failures", ["a@example.com"])]


def test_only_those_who_lack_a_mail_are_tried_again(api, mail_server):
    a, b = "a@example.com", "b@example.com"
    make_rule(api, direction="below", emails=f"{a}, {b}")
    for mail_server.refuses in ({a: 450, b: 550}, {b: 450}, {b: 450}, {}):
        assert not Notification.objects.exclude(sent_at=None).exists()
        Notification.objects.exclude(due_at=None).update(due_at=timezone.now())
        a_minute_later(api)
    assert [addresses for _, addresses in mail_server.delivered] == [[a], [b]]
    assert Notification.objects.get().sent_at


def test_one_full_mailbox_does_not_keep_cleared_from_the_others(api, mail_server):
    mail_server.refuses = {"full@example.com": 452}
    rule = make_rule(api, direction="below", emails="a@example.com, full@example.com")
    a_minute_later(api)
    api.patch(rule, {"active": False})
    a_minute_later(api), a_minute_later(api)
    assert [subject.split()[2] for subject, _ in mail_server.delivered] == ["opened:", "cleared:"]


@pytest.mark.parametrize("deleted", ["alertrule", "cohort"])
@pytest.mark.parametrize("through", ["API", "admin", "admin's list"])
def test_deleting_a_rule_tells_that_its_incident_is_cleared(api, client, member, receiver, deleted, through):
    cohort = make_cohort(api)
    rule = make_rule(api, direction="below", webhook_url=receiver.url, cohort_id=api.get(cohort).json()["id"])
    assert a_minute_later(api) == [True]
    receiver.replies = [Reply(status=503)]
    address = cohort if deleted == "cohort" else rule
    pk = address.rpartition("/")[2]
    client.force_login(member("Rubric author"))
    if through == "API":
        api.delete(address)
    elif through == "admin":
        client.post(f"/admin/qa/{deleted}/{pk}/delete/", {"post": "yes"})
    else:
        client.post(f"/admin/qa/{deleted}/", {"action": "delete_selected", "_selected_action": pk, "post": "yes"})
    assert (a_minute_later(api), api.get(rule).status_code) == ([], 404)
    assert "0 alert rules" in client.get("/admin/qa/alertrule/").text and "No alert rules" in client.get("/alerts").text
    Notification.objects.exclude(due_at=None).update(due_at=timezone.now())
    a_minute_later(api)
    assert [sent.body["event"] for sent in receiver.requests] == ["alert.opened", "alert.cleared", "alert.cleared"]
    assert (receiver.requests[-1].body["message"], AlertRule.objects.exists()) == ("The rule was deleted.", False)


def test_a_rate_without_calls_neither_opens_nor_clears(api, endpoint):
    cohort = make_cohort(api)
    make_rule(api, figure="resolution_rate", direction="below", threshold=0.5, cohort_id=api.get(cohort).json()["id"])
    scored(api, cohort)
    assert a_minute_later(api) == []
    judge(endpoint, resolved="no")
    assert a_minute_later(api) == [True]
    Call.objects.update(started_at=timezone.now() - timedelta(hours=2))
    assert a_minute_later(api) == [True]
    scored(api, cohort)
    judge(endpoint, resolved="yes")
    assert a_minute_later(api) == [False]


def test_against_the_window_before_and_without_false_positives(api):
    cohort = make_cohort(api)
    make_rule(api, figure="average_health_score", direction="below", against="previous_window", threshold=4)
    make_rule(api, figure="average_health_score", direction="below", against="previous_window", threshold=5)
    make_rule(api, figure="fault_count", fault_code="AGENT_LATENCY", threshold=0)
    scored(api, cohort, booking(1), started_at=timezone.now() - timedelta(minutes=90))
    scored(api, cohort, booking(9))
    assert a_minute_later(api) == [True, True]
    assert Incident.objects.earliest("id").reason.endswith("95 in the last hour, against 100 in the window before.")
    api.patch(f"/api/v1/faults/{Fault.objects.get(code='AGENT_LATENCY').pk}", {"verdict": "false_positive"})
    assert a_minute_later(api) == [False, False]


def test_an_announced_hold_is_no_dead_air_to_wake_anyone_for(api):
    cohort = make_cohort(api)
    make_rule(api, figure="fault_count", fault_code="DEAD_AIR", threshold=0)
    scored(api, cohort, hold(20))
    assert a_minute_later(api) == []
    scored(api, cohort, hold(61))
    assert a_minute_later(api) == [True]


@pytest.mark.django_db(transaction=True)
def test_workers_that_check_and_send_together_tell_once(api, receiver):
    make_rule(api, direction="below", webhook_url=receiver.url)

    def work(_):
        incidents.check_rules()
        notifying.send(Notification.objects.get().pk)
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert (Incident.objects.count(), len(receiver.requests)) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_a_worker_that_waited_for_a_rival_does_not_take_its_message(api, receiver):
    make_rule(api, direction="below", webhook_url=receiver.url)
    incidents.check_rules()
    pk = Notification.objects.get().pk

    def take():
        with closing(connection):
            return notifying.OUTBOX.take(pk)

    with ThreadPoolExecutor(1) as rival:
        with transaction.atomic():
            assert notifying.OUTBOX.take(pk)
            second = rival.submit(take)
            wait([second], timeout=0.5)  # until it has read the message as due, and waits for the row
        assert second.result() is None


@pytest.mark.parametrize(
    "bad",
    [
        {"figure": "fault_count"},
        {"figure": "resolution_rate", "threshold": 80},
        {"emails": "nobody"},
        {"webhook_url": "example.com"},
        {"window_minutes": 0},
        {"cohort_id": 999_999},
    ],
)
def test_a_bad_rule_is_refused(api, bad):
    assert api.patch(make_rule(api), bad).status_code == 400
