"""Whatever valid call they are given, the detectors that read tool data finish and quote only what is there."""

import random

import pytest

from calls.conversation import Conversation, Role, ToolCall, Turn
from faults.findings import Rules
from faults.grading import run_detectors
from tests.faults.detectors.test_agent_faults import CODES, cases

ODD_WORDS = ["0", "00", "24:60", "99:99", "2026-02-30", "0000-00-00", "9999-12-31", "31/13/2026", "29/2", "1e400", "²"]
ODD_WORDS += [
    "9" * 400,
    "$",
    "$0",
    "-5",
    "0%",
    "999999999999 years",
    "[CARD_A]",
    "[",
    "°",
    "§",
    "#",
    "٣٫٥",
    "1.2.3",
    "@",
]
ODD_DATA = [None, "", 0, -1, 10**400, 1e308, 0.001, True, False, [], {}, [[]], "{", {"": ""}, "a@b", "Thursday"]
KEYS = [
    "date",
    "day",
    "time",
    "amount",
    "fee",
    "charged",
    "name",
    "phone",
    "dob",
    "order_id",
    "status",
    "guests",
    "days",
]
TOOLS = ["book", "cancel_order", "get_order", "pay", "refund", "send_sms", "update_plan", "x", "_", "transfer_call"]


def odd_call(chance, language, lines):
    def text():
        words = chance.choice(lines).split()
        for _ in range(chance.randrange(3)):
            words.insert(chance.randrange(len(words) + 1), chance.choice(ODD_WORDS + chance.choice(lines).split()))
        return " ".join(words[: chance.choice([0, 2, 99, 99, 99, 99])])

    def data(depth=2):
        if depth and chance.random() < 0.7:
            return {chance.choice(KEYS): data(depth - chance.choice([1, 2, 2])) for _ in range(3)} if depth > 0 else 1
        return chance.choice([*ODD_DATA, *ODD_WORDS, 45, "14:30", "2026-03-05", "48213", text()])

    turns = tuple(
        Turn(chance.choice(list(Role)), text(), chance.choice([None, at])) for at in range(chance.randrange(9))
    )
    places = [None, *range(-1, len(turns))]
    tools = (
        ToolCall(chance.choice(TOOLS), chance.choice([None, 2.0]), None, data(), data(), chance.choice(places))
        for _ in range(chance.randrange(4))
    )
    return Conversation(
        turns,
        language,
        tool_calls=tuple(tools),
        tool_calls_known=True,
        instructions=chance.choice(["", f"{text()}\n{text()}"]),
        started_on=chance.choice(["", "2026-03-02", "2999-12-31"]),
        variables=chance.choice([{}, {"account": data()}]),
    )


@pytest.mark.parametrize("language", ["en", "de", "es", "it", "tr", "ar"])
def test_an_odd_call_is_graded(language, calls=150):
    scripts = (case.values[1] for case in cases() if case.values[0] == language)
    lines = [line[3:] for script in scripts for line in script.splitlines() if line[0] != "T"]
    chance, quoted = random.Random(language), 0
    for _ in range(calls):
        conversation = odd_call(chance, language, lines)
        findings, _ = run_detectors(conversation, Rules(), "", CODES)
        for item in (item for finding in findings for item in finding.evidence if item.turn_index is not None):
            assert item.text.split()[0] in conversation.turns[item.turn_index].text
            quoted += 1
    assert quoted
