"""Two reviewers on one fault, and the history that keeps what both said."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone

from faults.models import Assignment, Fault, Review
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows import reviewing
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy

HTMX = {"HX-Request": "true"}


def slow_call(day=1):
    said = conversation(customer("Is it covered?"), pause(9), agent("It is."))
    return stored_call(said, started_at=datetime(2026, 3, day, tzinfo=UTC), external_id=f"day {day}")


@pytest.fixture
def fault(db):
    return slow_call().faults.get()


@pytest.fixture
def people(member):
    clients = Client(), Client()
    for client, name in zip(clients, ("ann", "bob"), strict=True):
        client.force_login(member("Reviewer", name))
    return clients


def judge(client, fault, verdict=None, note="", saw=""):
    fields = {"note": note, "expectedVerdict": saw} | ({} if verdict is None else {"verdict": verdict})
    response = client.post(f"/faults/{fault.pk}/verdict", fields, headers=HTMX)
    fault.refresh_from_db()
    return response


def history(fault):
    return [(entry.reviewed_by, entry.action, entry.note) for entry in fault.reviews.all()]


def handed(client, address="/review"):
    card = client.get(address).context.get("card")
    return card and card.fault


def test_the_second_reviewer_is_told_and_may_then_disagree(people, fault):
    ann, bob = people
    judge(ann, fault, "false_positive", "A hold")
    told = judge(bob, fault, "confirmed", "Too slow")
    assert (told.status_code, "ann marked this fault as a false positive" in told.text) == (409, True)
    assert (fault.verdict, fault.note, fault.reviewed_by) == ("false_positive", "A hold", "ann")
    page = judge(bob, fault, "confirmed", "Too slow", saw="false_positive").text
    assert history(fault) == [("ann", "false_positive", "A hold"), ("bob", "confirmed", "Too slow")]
    assert ("A hold" in page, fault.reviewed_by) == (True, "bob")


def test_neither_a_note_nor_agreement_takes_the_credit(people, fault):
    ann, bob = people
    judge(ann, fault, "confirmed", "Slow")
    given_at = fault.reviewed_at
    judge(bob, fault, note="Seen it before")
    assert "ann had just given the same verdict" in judge(bob, fault, "confirmed").text
    judge(bob, fault, "confirmed")
    assert (fault.reviewed_by, fault.reviewed_at, fault.note) == ("ann", given_at, "Seen it before")
    assert history(fault) == [
        ("ann", "confirmed", "Slow"),
        ("bob", "noted", "Seen it before"),
        ("bob", "confirmed", ""),
    ]


def test_a_repeated_request_adds_nothing_and_ones_own_change_is_no_conflict(people, fault):
    for verdict in ("confirmed", "confirmed", "false_positive", "", ""):
        assert judge(people[0], fault, verdict, "Slow").status_code == 200
    assert [action for _, action, _ in history(fault)] == ["confirmed", "false_positive", "taken_back"]


def test_the_api_gives_the_history_and_refuses_only_a_client_that_asks_for_it(api, people, fault):
    address = f"/api/v1/faults/{fault.pk}"
    judge(people[0], fault, "false_positive", "A hold")
    assert api.patch(address, {"verdict": "confirmed", "expectedVerdict": None}).status_code == 409
    assert api.patch(address, {"expectedVerdict": None}).status_code == 400
    now = api.patch(address, {"verdict": "confirmed", "note": ""}).json()
    assert (now["verdict"], now["note"]) == ("confirmed", "")
    assert [(entry["reviewedBy"], entry["note"]) for entry in now["history"]] == [
        ("ann", "A hold"),
        ("tests (API key)", ""),
    ]
    assert api.get(f"/api/v1/calls/{fault.call_id}").json()["faults"][0]["history"] == now["history"]


def test_a_removed_faults_history_stays_masked_until_the_call_is_erased(api, people, fault):
    Policy.objects.create()
    call = fault.call
    added = reviewing.add_fault(call, code="MISSED_PIVOT", turn_index=1, note="Card 4539 1488 0343 6467", by="ann")
    for _ in range(2):
        reviewing.remove_fault(added, by="bob")
    entries = api.get(f"/api/v1/reviews?call={call.pk}").json()["results"]
    assert [(entry["action"], entry["reviewedBy"], entry["faultId"]) for entry in entries] == [
        ("added", "ann", None),
        ("removed", "bob", None),
    ]
    page = people[0].get(call.get_absolute_url()).text
    assert (entries[0]["note"] in page, "4539 1488" in page) == (True, False)
    erase_call(call, by="admin")
    assert not Review.objects.exists()


def test_released_verdicts_and_notes_start_their_histories(db):
    faults = [slow_call(day).faults.get() for day in (1, 2, 3)]
    then = {"reviewed_by": "ann", "reviewed_at": datetime(2026, 4, 1, tzinfo=UTC)}
    Fault.objects.filter(pk=faults[0].pk).update(verdict="false_positive", note="A hold", **then)
    Fault.objects.filter(pk=faults[1].pk).update(note="Unsure", **then)
    migration = import_module("faults.migrations.0003_history_from_verdicts")
    for _ in range(2):
        migration.start_histories(apps, connection.schema_editor())
    assert list(map(history, faults)) == [[("ann", "false_positive", "A hold")], [("ann", "noted", "Unsure")], []]
    assert {entry.reviewed_at for entry in Review.objects.all()} == {then["reviewed_at"]}


def test_the_queue_goes_by_when_calls_began_and_hands_out_different_faults(people):
    ann, bob = people
    middle, newest, oldest = (slow_call(day).faults.get() for day in (2, 3, 1))
    assert [handed(ann), handed(bob), handed(ann)] == [newest, middle, newest]
    assert handed(ann, ann.post("/review", {"fault": newest.pk, "skip": "", "note": ""}).url) == oldest
    assert handed(bob, bob.post("/review", {"fault": middle.pk, "verdict": "confirmed"}).url) is None
    assert handed(bob) == newest


def test_a_fault_left_open_goes_to_another_reviewer_and_the_later_one_is_told(people, fault):
    ann, bob = people
    assert handed(ann) == fault
    assert "Other reviewers have the remaining fault open" in bob.get("/review").text
    Assignment.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert handed(bob) == fault
    assert "Another reviewer has this fault open" in ann.get(f"/review?open={fault.pk}").text
    bob.post("/review", {"fault": fault.pk, "verdict": "false_positive", "note": "A hold"})
    told = ann.post("/review", {"fault": fault.pk, "verdict": "confirmed", "note": ""})
    assert (told.status_code, "bob marked this fault" in told.text) == (409, True)
    assert history(fault) == [("bob", "false_positive", "A hold")]


@pytest.mark.django_db(transaction=True)
def test_reviewers_at_the_same_instant_get_different_faults_and_one_verdict_wins(member):
    clients = [Client() for _ in range(4)]
    for number, client in enumerate(clients):
        client.force_login(member("Reviewer", f"reviewer {number}"))
    faults = [slow_call(day).faults.get() for day in (1, 2, 3, 4)]

    def at_once(act, *arguments):
        def in_thread(*given):
            with closing(connection):
                return act(*given)

        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(in_thread, *arguments))

    shown = at_once(lambda client: re.search(r'name="fault" value="(\d+)"', client.get("/review").text)[1], clients)
    assert sorted(map(int, shown)) == [fault.pk for fault in faults]
    answers = at_once(judge, clients[:2], [faults[0]] * 2, ["confirmed", "false_positive"])
    assert (sorted(answer.status_code for answer in answers), len(history(faults[0]))) == ([200, 409], 1)


def test_asking_twice_for_swapped_roles_swaps_once_and_the_page_says_who(people, fault):
    for client in people:
        page = client.post(f"/calls/{fault.call_id}/swap-roles", {"swapped": "true"}, headers=HTMX).text
        assert "were swapped by <bdi>ann</bdi>" in page


def test_a_dialog_left_open_does_not_undo_a_colleagues_correction(people, fault):
    reviewing.correct_turns(fault.call, {1: "It is not."}, by="ann")
    shown = {"shown_text": "It is.", "shown_role": "agent", "text": "It is.", "role": "customer"}
    page = people[1].post(f"/calls/{fault.call_id}/turns/1", shown, headers=HTMX)
    turn = page.context["shown"].conversation.turns[1]
    assert (turn.text, turn.role) == ("It is not.", "customer")
