import json
from dataclasses import replace
from datetime import date

import pytest

from calls import edits, prompt_templates, transcripts
from calls.conversation import Conversation, EndedBy, Role, ToolCall, Turn
from calls.models import Knowledge, Prompt, Transcript
from calls.tool_errors import error_kind
from tests.stored import run_queue, stored_call
from workflows.call_queue import queue_call
from workflows.privacy.erasing import erase_call

TURNS = (Turn(Role.AGENT, "Elm Dental, how can I help?"), Turn(Role.CUSTOMER, "Book me in, please."))
PROMPT = "You answer for Elm Dental. You are speaking with {}. A check-up is ${}. We close at 5 on weekdays."


def told(name="Ana", price=95, **more):
    return Conversation(TURNS, instructions=PROMPT.format(name, price), variables={"name": name}, **more)


def test_a_prompt_and_knowledge_are_stored_once_and_read_back_whole(db):
    conversations = [told(name, knowledge=("Parking is free.",)) for name in ("Ana", "Bo", "Cyrus Vane")]
    calls = [stored_call(conversation) for conversation in conversations]
    assert [edits.current(call) for call in calls] == conversations
    assert [prompt.text for prompt in Prompt.objects.all()] == [PROMPT.format("{{name}}", 95)]
    assert Knowledge.objects.count() == 1
    documents = json.dumps(list(Transcript.objects.values_list("given", "heard")))
    assert "check-up" not in documents
    assert "Parking" not in documents


def test_a_change_of_wording_is_a_new_version(db):
    assert stored_call(told(price=95)).prompt != stored_call(told(price=105)).prompt


def test_a_second_analysis_keeps_the_prompt(db):
    call = stored_call(told())
    queue_call(call)
    run_queue()
    assert transcripts.read(Transcript.objects.get().heard) == told()


def test_they_go_with_their_last_call(db):
    first, second = (stored_call(told(name, knowledge=("Parking is free.",))) for name in ("Ana", "Ben"))
    erase_call(first, by="test")
    assert (Prompt.objects.count(), Knowledge.objects.count()) == (1, 1)
    erase_call(second, by="test")
    assert (Prompt.objects.count(), Knowledge.objects.count()) == (0, 0)


def test_a_call_sent_again_with_another_prompt_leaves_none_behind(db):
    stored_call(told(price=95), external_id="a")
    stored_call(told(price=105), external_id="a")
    assert "$105" in Prompt.objects.get().text


def test_reading_many_calls_asks_for_their_prompt_once(db, django_assert_max_num_queries):
    for name in ("Ana", "Ben", "Cyd"):
        stored_call(told(name, price=7))
    documents = list(Transcript.objects.values_list("heard", flat=True))
    with django_assert_max_num_queries(1):
        assert all("$7" in transcripts.read(document).instructions for document in documents)


def test_the_ending_and_failed_tools_are_stored_for_lists(db):
    failing = ToolCall("book", success=True, result={"error": "Slot 14:00 is taken"})
    tools = (failing, replace(failing, result={"error": "Slot 15:30 is taken"}), ToolCall("find", result="ok"))
    call = stored_call(Conversation(TURNS, tool_calls=tools, ended_by=EndedBy.ERROR))
    assert call.ended_by == "error"
    assert list(call.failed_tools.values_list("name", "error", "times")) == [("book", "slot … is taken", 2)]


@pytest.mark.parametrize(
    ("arguments", "result", "kind"),
    [
        ({"name": "Ana Diaz"}, "Error: no patient named Ana Diaz. Try again.", "error: no patient named …"),
        (None, "HTTP 503 from https://example.com/a", "http 503 from …"),
        (None, {"error": "[PHONE_B] is invalid"}, "… is invalid"),
        (None, None, ""),
    ],
)
def test_an_error_loses_what_belongs_to_one_call(arguments, result, kind):
    assert error_kind(ToolCall("book", None, False, arguments, result)) == kind


@pytest.mark.parametrize(
    ("instructions", "template"),
    [
        ("It is Monday, March 2, 2026 at 2:49 PM UTC. Be brief.", "It is {{date}}. Be brief."),
        ("Time: 2026-03-02T14:49:07.123Z\nBe brief.", "Time: {{date}}\nBe brief."),
        ("Heute ist Montag, 2. März 2026. Sei knapp.", "Heute ist {{date}}. Sei knapp."),
        ("Today is Monday. We shut on 25 December 2026.", "Today is {{date}}. We shut on 25 December 2026."),
        ("The caller's name is Ana Diaz, on [PHONE_B].", "The caller's name is {{name}}, on {{phone}}."),
        ("Greet {{ unfilled }} and {braces}.", "Greet {{ unfilled }} and {braces}."),
    ],
)
def test_what_is_filled_in_for_one_call_is_no_part_of_a_version(instructions, template):
    found, fills = prompt_templates.split(instructions, {}, date(2026, 3, 2))
    assert (found, prompt_templates.filled(found, fills)) == (template, instructions)


def test_a_sentence_added_beside_a_variable_is_a_new_version():
    assert prompt_templates.fills_for("Greet {{name}}.", "Greet Ana. Offer a discount.", {"Ana"}) is None
