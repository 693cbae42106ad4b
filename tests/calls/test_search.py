import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from calls.errors import CUT_SHORT
from calls.models import Call
from calls.search import search
from tests.scripts import agent, conversation, customer
from tests.stored import queued_call, stored_call

SAID = conversation(agent("Good morning, Harbour Gas."), customer("Refund my bill."), customer("Please do it today."))
SPELLINGS = [
    ("+14155550134", "(415) 555-0134", "415.555.0134", "1 415 555 0134", "+1 (415) 555-0134", 4155550134),
    ("+61412345678", "0412 345 678", "0061 412 345 678", "61412345678", "011 61 412 345 678", "٠٤١٢٣٤٥٦٧٨"),
    ("+44 (0)20 7946 0958", "020 7946 0958", "+442079460958"),
    ("+39 06 1234 5678", "06 12345678"),
    ("+61 4 1555 0134",),
    ("+44 415 555 0135",),
    ("+1 415 555 0135",),
    ("0212 345 678",),
]


def found(query):
    return sorted(search(Call.objects.all(), query).values_list("external_id", flat=True))


def test_every_spelling_of_a_number_finds_every_other_and_no_other_number(db):
    for group, spellings in zip("abcdefgh", SPELLINGS, strict=True):
        for letter, spelling in zip("uvwxyz", spellings, strict=False):
            queued_call(SAID, external_id=group + letter, metadata={"from": spelling})
    for group, spellings in zip("abcdefgh", SPELLINGS, strict=True):
        expected = [group + letter for letter in "uvwxyz"[: len(spellings)]]
        assert {spelling: found(str(spelling)) for spelling in spellings} == dict.fromkeys(spellings, expected)


def test_metadata_is_found_at_any_depth_and_with_words_said(db):
    metadata = {"to": "sip:+61412345678@pbx.example", "crm": [{"name": "Zoë Adams", "mail": "zoe@example.com"}]}
    stored_call(SAID, external_id="one", metadata=metadata | {"call_type": "phone_call"})
    stored_call(SAID, external_id="two")
    for query in ("zoe adams", "ZOE@example.com", "refund 0412 345 678", '"0412 345 678" refund'):
        assert found(query) == ["one"], query
    assert found("phone") == found("cancel 0412 345 678") == []


def test_a_phrase_is_said_by_one_speaker(db):
    stored_call(SAID, external_id="one", agent="Mia")
    assert found('"my bill please do"') == found('"good morn"') == found("gas refund") == ["one"]
    assert found('"harbour gas refund"') == found('"mia good"') == found('"gas ß refund"') == []


def test_a_phrase_is_found_late_in_a_long_call(db):
    turns = [side("the bill is late and " * 40) for _ in range(45) for side in (agent, customer)]
    stored_call(conversation(*turns, agent("And the zebra crossing is closed.")), external_id="long")
    assert found('"the zebra crossing is clo"') == found('"bill is late"') == ["long"]
    assert found('"crossing zebra"') == found('"late bill"') == []


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_indexes_the_calls_that_were_stored():
    executor, released = MigrationExecutor(connection), [("calls", "0002_search_index")]
    newest = executor.loader.graph.leaf_nodes()
    executor.migrate(released)
    try:
        model = executor.loader.project_state(released).apps.get_model
        old = model("calls", "Call").objects.create(external_id="old", metadata={"from_number": "+61412345678"})
        model("calls", "Call").objects.create(external_id="failed", name="0412345678-1405.wav")
        heard = SAID.to_stored() | {"notes": [f"{CUT_SHORT}. Only the first 0:09 could be read."]}
        model("calls", "Transcript").objects.create(call=old, heard=heard)
        model("calls", "TurnEdit").objects.create(call=old, index=1, heard="Refund my bill.", text="Resend my bill.")
        model("calls", "SearchText").objects.create(call=old, text="old good morning harbour gas resend my bill")
    finally:
        MigrationExecutor(connection).migrate(newest)
    assert found("0412 345 678") == ["failed", "old"]
    assert (found('"resend my bill"'), found("refund"), found('"gas resend"')) == (["old"], [], [])
    assert Call.objects.get(is_cut_short=True).external_id == "old"
