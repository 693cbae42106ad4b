import json

from calls.conversation import Conversation, Transfer
from calls.formats import read_transcript
from calls.metrics import measure
from faults.grading import grade
from faults.serialization import turn_json
from rubrics.spec import RubricSpec
from tests.scripts import agent, conversation, customer


def two_greetings(first, second, **fields):
    return conversation(
        agent("Good morning, my name is Priya. How can I help?", speaker=first),
        customer("I was charged twice for my broadband last month.", start=5, end=40),
        agent("Hello, my name is Tom. How can I help?", speaker=second),
        **fields,
    )


def codes(call):
    return [finding.code for finding in grade(call, RubricSpec()).findings]


def test_a_second_agent_is_a_transfer_and_may_greet():
    assert (codes(two_greetings("1", "2")), measure(two_greetings("1", "2")).transfers) == ([], 1)
    assert (codes(two_greetings("1", "1")), measure(two_greetings("1", "1")).transfers) == (["CONTEXT_LOSS"], 0)


def test_a_reported_transfer_and_its_new_voice_are_one():
    assert measure(two_greetings("1", "2", transfers=(Transfer(success=False), Transfer(success=True)))).transfers == 1


def test_a_speaker_is_stored_and_served_only_where_there_is_one():
    call = two_greetings("1", "2")
    assert Conversation.from_stored(call.to_stored()) == call
    assert ["speaker" in turn for turn in call.to_stored()["turns"]] == [True, False, True]
    assert [turn_json(turn).get("speaker") for turn in call.turns] == ["1", None, "2"]


def test_a_transcripts_own_labels_are_numbered_where_a_side_has_several():
    text = b"""Agent Priya: Good morning, how can I help you today?
Customer: I was charged twice for my broadband last month.
Supervisor: Hello, what seems to be the problem with the bill?"""
    call = read_transcript(text).conversation
    assert ([turn.speaker for turn in call.turns], measure(call).transfers) == (["1", "", "2"], 1)
    again = read_transcript(json.dumps({"turns": [turn_json(turn) for turn in call.turns]}).encode()).conversation
    assert again.turns == call.turns
