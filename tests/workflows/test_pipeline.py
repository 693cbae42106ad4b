"""Grading happens outside the write transaction, with the call's own rubric version and the reviewer's roles."""

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from calls import edits
from calls.models import Call
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec
from rubrics.versions import default_rubric, publish, save_draft
from tests.scripts import agent, conversation, customer
from tests.stored import queued_call, run_queue, stored_call
from workflows import grading, pipeline

LINES = ("Good morning, how can I help?", "Is the windscreen covered?", "I guarantee it.", "Lovely, thank you.")
STRICT = RubricSpec(forbidden=(Phrase(("I guarantee",)),))


def said(roles="acac", lines=LINES):
    return conversation(*({"a": agent, "c": customer}[role](line) for role, line in zip(roles, lines, strict=True)))


def use(spec):
    publish(save_draft(default_rubric(), spec))


def roles(call):
    return "".join(turn.role[0] for turn in edits.current(Call.objects.get(pk=call.pk)).turns)


def correct(call, index, text):
    return pipeline.change_and_regrade(call, lambda locked: edits.correct_turns(locked, {index: text}, by="ana"))


@pytest.fixture
def while_grading(monkeypatch):
    """Takes acts, and does one of them during each grading."""
    acts = []

    def watched(*arguments):
        if acts:
            acts.pop(0)()
        return grade(*arguments)

    monkeypatch.setattr(grading, "grade", watched)
    return lambda *more: acts.extend(more)


def test_no_transaction_is_open_while_a_call_is_graded(transactional_db, while_grading):
    inside = []
    while_grading(*[lambda: inside.append(connection.in_atomic_block)] * 9)
    call = stored_call(said())
    correct(call, 1, "Is the window covered?")
    pipeline.regrade(call)
    assert inside == [False, False, False]


def test_a_change_made_during_grading_is_graded_too(db, while_grading):
    use(STRICT)
    call = stored_call(said())
    while_grading(lambda: correct(call, 2, "I hope so."))
    assert correct(call, 1, "Is the window covered?").health_score == 100
    assert [edit.index for edit in call.edits.order_by("index")] == [1, 2]


def test_a_change_whose_grading_fails_is_not_stored(db, while_grading):
    call = stored_call(said())
    while_grading(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        correct(call, 1, "Is the window covered?")
    assert not call.edits.exists()


def test_a_call_erased_during_grading_stays_erased(db, while_grading):
    call = stored_call(said())
    while_grading(*[Call.objects.all().delete] * 2)
    with pytest.raises(ValidationError, match="erased"):
        correct(call, 1, "Is the window covered?")
    queued_call(said())
    run_queue()
    assert not Call.objects.exists()


def test_a_transcript_resent_during_grading_wins(db, while_grading):
    use(STRICT)
    while_grading(lambda: queued_call(said(lines=(*LINES[:2], "I hope so.", LINES[3])), external_id="one"))
    assert stored_call(said(), external_id="one").scorecard.health_score == 100


def test_only_an_authors_regrade_takes_todays_rubric(api):
    call = stored_call(said(), external_id="one")
    use(STRICT)
    assert correct(call, 1, "Is the window covered?").health_score == 100
    api.post(f"/api/v1/calls/{call.pk}/retry")
    run_queue()
    assert api.get(f"/api/v1/calls/{call.pk}").json()["rubricVersion"] == 1
    assert stored_call(said(lines=(*LINES[:3], "Thanks.")), external_id="one").scorecard.health_score == 100
    assert pipeline.regrade(call).health_score == 85


@pytest.mark.parametrize(
    ("sent", "swap", "moves"), [("caca", True, []), ("accc", False, [2]), ("cacc", True, [3]), ("cccc", False, [0, 2])]
)
def test_roles_that_a_reviewer_mended_stay_right_whatever_is_resent(db, sent, swap, moves):
    call = stored_call(said(sent), external_id="one")
    if swap:
        pipeline.change_and_regrade(call, edits.swap_roles)
    for index in moves:
        edits.move_turn(call, index, by="ana")
    assert roles(call) == "acac"
    assert roles(stored_call(said(sent), external_id="one")) == "acac"
    resent = stored_call(said("acac"), external_id="one")
    assert (roles(resent), resent.roles_swapped) == ("acac", False)
