"""What the agent was told and did, on its way into the database: from new deliveries, and from those already stored."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from importlib import import_module

import pytest
from django.apps import apps

from calls import edits
from calls.conversation import Cost
from calls.details import Details
from calls.formats import read_json
from calls.models import Call, Channel, FailedTool, Prompt, Transcript
from faults.models import Scorecard
from qa import scoring
from qa.models import Outcome
from tests.calls.formats.written import CALL
from tests.stored import run_queue, stored_call
from tests.workflows.privacy.looking import whole_database
from voicelens import sweep
from workflows.intake import checksums, deliveries, ingest, rereading
from workflows.intake.models import Delivery, Rereading, Webhook
from workflows.intake.receiving import receive_call
from workflows.privacy import remasking
from workflows.privacy.models import Policy

CARD = "4539 1488 0343 6467"
REPORT = {
    "type": "end-of-call-report",
    "endedReason": "pipeline-error-openai-llm-failed",
    "call": {"id": "v", "assistantOverrides": {"variableValues": {"card": CARD}}},
    "artifact": {
        "messages": [
            {"role": "system", "message": "Take payments for Harbour Gas. The test card is 4111 1111 1111 1111."},
            {"role": "user", "message": "Pay my bill, please."},
            {
                "role": "tool_calls",
                "toolCalls": [{"id": "a", "function": {"name": "pay", "arguments": {"card": CARD}}}],
            },
            {"role": "tool_call_result", "toolCallId": "a", "result": f"Card {CARD} was declined"},
            {"role": "bot", "message": "Your bill has been paid."},
        ]
    },
}
WOVEN = [
    {"role": "user", "content": "Book it."},
    {"role": "tool_call_invocation", "tool_call_id": "a", "name": "book", "arguments": "{}"},
]
RETELL = {"call_id": "c", "call_status": "ended", "transcript_with_tool_calls": WOVEN}
FIRST_RELEASES_CHECKSUM = "e3483c4f5e9c72f7c64b1a5ac1d32e6de174f66278447b7e7b8d1260689b64e5"  # of RETELL


@pytest.fixture
def channel(db):
    scoring.install_starter()
    return Channel.objects.create(name="Gas line")


def deliver(channel, vendor, document):
    webhook, _ = Webhook.objects.get_or_create(channel=channel, vendor=vendor, defaults={"secret": "s"})
    deliveries.receive(webhook, json.dumps(document).encode())
    run_queue("quick")
    return Call.objects.get()


def as_the_first_release_stored_it():
    for transcript in Transcript.objects.all():
        first = {name: transcript.heard[name] for name in checksums.FIRST_FIELDS}
        first["tool_calls"] = [{"name": tool["name"], "time": None, "success": None} for tool in first["tool_calls"]]
        Transcript.objects.filter(pk=transcript.pk).update(given=first, heard=first)
    Call.objects.update(prompt=None, ended_by="")
    Prompt.objects.all().delete()
    FailedTool.objects.all().delete()


def upgrade():
    import_module("voicelens.intake_migrations.0003_rereading").start(apps, None)
    sweep.sweep()
    run_queue("quick")
    assert Rereading.objects.get().below is None
    return Call.objects.get()


def scores():
    return [*Scorecard.objects.values(), *Outcome.objects.values()]


def test_an_earlier_call_gains_it_from_its_body_and_keeps_its_scores(channel):
    whole = edits.current(deliver(channel, "vapi", {"message": REPORT}))
    as_the_first_release_stored_it()
    before = scores()
    call = upgrade()
    assert (edits.current(call), scores()) == (whole, before)
    assert (call.ended_by, call.failed_tools.get().name, bool(call.prompt)) == ("error", "pay", True)


def test_what_an_earlier_call_gains_is_masked(channel):
    deliver(channel, "vapi", {"message": REPORT})
    as_the_first_release_stored_it()
    Policy.objects.create(channel=channel)
    rereading.reread(Call.objects.get())  # before the sweep drops the body
    conversation = edits.current(Call.objects.get())
    assert "declined" in conversation.tool_calls[0].result
    assert not any(digits in f"{conversation} {Prompt.objects.get().text}" for digits in ("1488", "4111"))


def test_without_its_body_an_earlier_call_still_gains_its_ending(channel):
    deliver(channel, "vapi", {"message": REPORT})
    as_the_first_release_stored_it()
    Delivery.objects.update(payload="")
    call = upgrade()
    assert (call.ended_by, call.prompt) == ("error", None)


def test_it_is_masked_on_arrival(channel):
    Policy.objects.create(channel=channel)
    assert "Harbour Gas" in deliver(channel, "vapi", {"message": REPORT}).prompt.text
    assert not any(digits in whole_database() for digits in ("1488 0343", "4111 1111"))


def test_a_stored_prompt_is_masked_again(channel):
    call = deliver(channel, "vapi", {"message": REPORT})
    assert remasking.remask(call, Policy.objects.create(channel=channel))
    conversation = edits.current(Call.objects.get())
    assert "Harbour Gas" in conversation.instructions
    assert not any(digits in f"{conversation} {Prompt.objects.get().text}" for digits in ("1488", "4111"))


@pytest.mark.parametrize("upgraded_between", [False, True])
def test_a_later_event_brings_the_final_cost_and_no_second_grading(channel, upgraded_between):
    deliver(channel, "retell", {"event": "call_ended", "call": {**RETELL, "call_cost": {"combined_cost": 10}}})
    if upgraded_between:
        Call.objects.update(transcript_checksum=FIRST_RELEASES_CHECKSUM)
    before = scores()
    call = deliver(
        channel, "retell", {"event": "call_analyzed", "call": {**RETELL, "call_cost": {"combined_cost": 12}}}
    )
    assert (edits.current(call).cost, scores()) == (Cost(0.12), before)


def test_another_tool_result_is_another_transcript():
    answer = {"role": "tool_call_result", "tool_call_id": "a", "content": "Taken"}
    answered = read_json({**RETELL, "transcript_with_tool_calls": [*WOVEN, answer]})
    assert checksums.of(answered) != checksums.of(read_json(RETELL))


def test_the_calls_day_follows_its_start(db, settings):
    settings.TIME_ZONE = "America/Los_Angeles"
    assert edits.current(stored_call(CALL)).started_on == ""
    evening = datetime(2026, 3, 3, 4, tzinfo=UTC)
    call = stored_call(replace(CALL, started_on="2026-03-03"), started_at=evening)
    assert edits.current(call).started_on == "2026-03-02"
    receive_call(
        ingest.Arrival(), Details(started_at=datetime(2026, 4, 1, 6, tzinfo=timezone(timedelta(hours=9)))), onto=call
    )
    assert edits.current(Call.objects.get(pk=call.pk)).started_on == "2026-04-01"
