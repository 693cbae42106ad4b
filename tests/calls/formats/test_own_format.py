import re
from datetime import UTC, datetime

import pytest

from calls.conversation import Role, ToolCall
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats import is_recording, read_json, read_transcript
from calls.limits import MAX_TURNS
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec

HELLO = {"role": "agent", "text": "Hello."}


def test_details_and_tool_calls_are_kept():
    read = read_json(
        {
            "turns": [HELLO],
            "language": "de-CH",
            "startedAt": "2025-03-31T09:00:00Z",
            "agent": "Mia",
            "agentType": "AI",
            "agentVersion": 7,
            "externalId": "c-1",
            "metadata": {"queue": "gas"},
            "toolCalls": [{"name": "find_bill", "time": 2, "success": False}],
        }
    )
    assert read.details == Details(
        datetime(2025, 3, 31, 9, tzinfo=UTC), "de", "Mia", "ai", "7", external_id="c-1", metadata={"queue": "gas"}
    )
    assert read.conversation.tool_calls == (ToolCall("find_bill", 2, False),)


def test_a_bare_list_keeps_every_turn_even_an_empty_one():
    call = read_json([HELLO, {"role": "user", "text": ""}, {"role": "Caller", "text": "Hi."}]).conversation
    assert [turn.role for turn in call.turns] == [Role.AGENT, Role.CUSTOMER, Role.CUSTOMER]


def test_entries_out_of_order_are_sorted_and_give_no_negative_latency():
    call = read_json(
        [
            {"role": "agent", "text": "It is.", "start": 4, "end": 5},
            {"role": "customer", "text": "Is it covered?", "start": 1, "end": 3},
        ]
    ).conversation
    assert [(turn.index, turn.text) for turn in call.turns] == [(0, "Is it covered?"), (1, "It is.")]
    assert grade(call, RubricSpec()).metrics.latency_p50 == 1


def test_words_that_an_interrupted_agent_never_spoke_are_not_said():
    text = "Welcome to the gas company. " * 5 + "This call may be recorded."
    turns = [
        {"role": "agent", "text": text, "start": 0, "end": 1, "interrupted": True},
        {"role": "customer", "text": "I want to pay my bill.", "start": 1, "end": 3},
    ]
    rubric = RubricSpec(required=(Phrase(("this call may be recorded",)),))
    assert "COMPLIANCE_MISS" in {finding.code for finding in grade(read_json(turns).conversation, rubric).findings}


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ({"role": "narrator", "text": "Hi"}, 'turns[1].role must be "agent" or "customer", not \'narrator\''),
        ({"text": "Hi"}, "turns[1].role is missing"),
        ({"role": "agent"}, "turns[1].text is missing"),
        ({"role": "agent", "text": 5}, "turns[1].text must be text"),
        ({**HELLO, "start": -1}, "turns[1].start must be a number of seconds"),
        ({**HELLO, "end": float("nan")}, "turns[1].end must be a number of seconds"),
        ({**HELLO, "start": 1743411600}, "turns[1].start must be seconds from the start of the call"),
        ({**HELLO, "start": 3, "end": 2}, "turns[1] has its end (2 s) before its start (3 s)"),
        ({**HELLO, "words": [{"text": "Hi", "confidence": 98}]}, "turns[1].words[0].confidence must be"),
        ("Hi", "turns[1] must be an object"),
    ],
)
def test_an_error_names_the_turn_and_the_field(turn, message):
    with pytest.raises(UnreadableError, match=re.escape(message)):
        read_json({"turns": [HELLO, turn]})


REFUSED = {
    "empty": (b"", "empty"),
    "blank": (b" \n\n", "empty"),
    "cut short": (b'{"turns": [', "Not valid JSON"),
    "deep": (b"[" * 100_000, "nested too deeply"),
    "deep metadata": (b'{"turns": [], "metadata": ' + b'{"a":' * 50 + b"1" + b"}" * 51, "metadata is nested"),
    "other JSON": (b'{"invoice": 7}', "no transcript format"),
    "prose": (b"Shopping list\nNote: buy milk\n", "neither a recording nor"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither a recording nor"),
    "too many turns": (b'{"turns": [' + b"0," * MAX_TURNS + b"0]}", "VOICELENS_MAX_TURNS"),
}


@pytest.mark.parametrize(("data", "message"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(data, message):
    with pytest.raises(UnreadableError, match=message):
        read_transcript(data)


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("calls.limits.MAX_TRANSCRIPT_BYTES", 10)
    with pytest.raises(UnreadableError, match="VOICELENS_MAX_TRANSCRIPT_MB"):
        read_transcript(b"Agent: Hello there")


def test_characters_that_no_database_stores_are_dropped():
    read = read_transcript(rb'{"turns": [{"role": "agent", "text": "H\u0000i\ud800"}], "metadata": {"a": "\u0000b"}}')
    assert (read.conversation.turns[0].text, read.details.metadata) == ("Hi", {"a": "b"})


@pytest.mark.parametrize(
    ("head", "name", "expected"),
    [
        (b"RIFF\x24\x00\x00\x00WAVEfmt ", "call.json", True),
        (b"\xff\xfb\x90\x00", "", True),
        (b"\x00\x00\x00\x1cftypM4A ", "", True),
        (b"\xd8\x20\xa2\x01\x02", "call.GSM", True),
        (b'{"turns": []}', "call.wav", False),
        (b"\x89PNG\r\n\x1a\n\x00", "call.png", False),
    ],
)
def test_a_recording_is_known_by_its_content(head, name, expected):
    assert is_recording(head, name) is expected
