"""Words that are erased or masked leave the database's file, and not only its tables."""

from pathlib import Path

import pytest
from django.db import connection
from django.utils.module_loading import import_string
from django_q.models import Schedule

from calls.models import Call
from calls.search import search
from tests.scripts import agent, conversation, customer
from tests.stored import stored_call
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy
from workflows.privacy.remasking import remask

CARD = "4539148803436467"


def in_the_file(text):
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return text.encode() in Path(connection.settings_dict["NAME"]).read_bytes()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's autovacuum does this")
@pytest.mark.parametrize("remove", [lambda call: erase_call(call, by="ann"), lambda call: remask(call, Policy())])
def test_removed_words_leave_the_index(transactional_db, remove):
    stored_call(conversation(agent("Good morning."), customer("Hello.")))
    call = stored_call(conversation(agent("Which card?"), customer(f"It is {CARD}.")))
    assert not Schedule.objects.filter(schedule_type=Schedule.ONCE).exists()
    remove(call)
    assert in_the_file(CARD)
    import_string(Schedule.objects.get(schedule_type=Schedule.ONCE).func)()
    assert (in_the_file(CARD), search(Call.objects.all(), "morning").count()) == (False, 1)
