import hashlib
import json
from dataclasses import replace

import pytest

from calls.conversation import EndedBy, ToolCall
from faults.findings import Finding, Severity, quote
from qa.judges import Answer, Judgement, Question, Quote
from qa.judges.digests import input_digest, is_unchanged
from qa.judges.resolution import overrule
from tests.scripts import agent, conversation, customer

CALL = conversation(customer("Tuesday, please."), agent("You are booked."), tool_calls=(ToolCall("book", 1, False),))
FALSE = Finding("FALSE_CONFIRMATION", Severity.DANGER, "It failed.", (quote(CALL.turns[1]),), subject="book_visit")
HAPPY = Judgement("any", resolved=True, score=95, summary="The caller got their visit.")


def test_a_false_confirmation_decides_the_outcome_the_mark_and_the_summary():
    judgement = overrule(HAPPY, [], [FALSE])
    assert (judgement.resolved, judgement.score) == (False, 40)
    assert judgement.summary == "Not resolved. The agent said “You are booked”, but that was not done as stated."
    assert overrule(HAPPY, [], [replace(FALSE, code="DEAD_AIR")]) == HAPPY


def test_one_that_is_only_to_be_checked_leaves_the_outcome_open():
    assert overrule(HAPPY, [], [replace(FALSE, severity=Severity.INFO)]).resolved is None


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("Was the call resolved?", True, False),
        ("Did the customer get what they called for?", True, False),
        ("Did the caller get what they asked for?", True, False),
        ("Was the caller's request fulfilled?", True, False),
        ("Was the issue left unresolved?", False, True),
        ("Was the appointment booked?", True, None),
        ("Was the appointment booked?", False, False),
        ("Did the agent say that the visit was booked?", True, True),
        ("Did the agent try to resolve the issue?", True, True),
        ("Was the visit booked?", True, False),
        ("Did the agent fail to book the visit?", False, True),
        ("Did the tool that books a visit fail?", True, True),
        ("Was the agent polite?", True, True),
    ],
)
def test_questions_share_the_rule(text, given, expected):
    answers = {"key": Answer(given, "So it was said.", quotes=(Quote(1, "You are booked."),))}
    judgement = overrule(replace(HAPPY, answers=answers), [Question("key", text)], [FALSE])
    assert judgement.answers["key"].value is expected


CHANGES = [
    {"instructions": "Be brief."},
    {"knowledge": ("We close at five.",)},
    {"ended_by": EndedBy.ERROR},
    {"tool_calls": (ToolCall("book", 1, False, result="slot taken"),)},
]


@pytest.mark.parametrize("change", CHANGES)
def test_a_released_digest_holds_until_the_judge_would_see_more(change):
    released = hashlib.sha256(json.dumps(["en", *((turn.role, turn.text) for turn in CALL.turns)]).encode()).hexdigest()
    for stored in (released, input_digest(CALL)):
        assert is_unchanged(stored, CALL)
        assert not is_unchanged(stored, replace(CALL, **change))
        assert not is_unchanged(stored, CALL, [FALSE])
    assert is_unchanged(released, replace(CALL, ended_by=EndedBy.CUSTOMER))
    assert not is_unchanged(released, replace(CALL, **{"ended_by": EndedBy.CUSTOMER} | change))
