"""A call that is sent again: after it was erased, with new details, or scrubbed."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.utils import timezone

from calls.details import Details
from calls.formats import read_json
from calls.models import Call
from qa.models import Cohort
from tests.calls.formats import written
from tests.stored import run_queue
from tests.workflows.intake.test_webhooks import (
    audio_event,
    post,  # noqa: F401
    webhook,  # noqa: F401
)
from workflows.intake.importing.importer import Importer
from workflows.intake.models import Delivery
from workflows.privacy import retention
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy

# ruff: noqa: F811


def everything_stored():
    return repr([list(model._base_manager.values()) for model in apps.get_models()])


def imported(*paths, **details):
    importer = Importer(lambda path, problem: pytest.fail(problem))
    importer.take(paths, Details(**details))
    return dict(importer.counts)


@pytest.mark.parametrize("by_retention", [False, True])
@pytest.mark.parametrize("vendor", ["retell", "vapi", "elevenlabs"])
def test_an_erased_call_stays_gone_on_every_road(webhook, post, api, tmp_path, vendor, by_retention):
    hook, document = webhook(vendor), getattr(written, vendor)()
    post(hook, document)
    run_queue()
    call = Call.objects.get()
    if by_retention:
        Policy.objects.create(keep_text_days=1)
        Call.objects.update(started_at=timezone.now() - timedelta(days=2))
        retention.sweep()
    else:
        api.delete(f"/api/v1/calls/{call.pk}")

    assert post(hook, document).status_code == post(webhook(vendor), document).status_code == 200
    assert api.post("/api/v1/calls?channel=Gas line", document).status_code == 410
    (tmp_path / "call.json").write_text(json.dumps(document))
    assert imported(tmp_path / "call.json", channel="Gas line") == {"skipped": 1}
    run_queue()
    assert not Call.objects.exists()
    assert call.external_id not in everything_stored()
    assert api.post("/api/v1/calls", document).status_code == 201  # in another channel, the id is another call's


def test_events_that_wait_or_come_later_go_with_the_call(webhook, post, tone):
    retell, elevenlabs = webhook("retell"), webhook("elevenlabs")
    post(retell, written.retell("call_started"))
    post(retell, written.retell("call_ended"))
    post(elevenlabs, written.elevenlabs())
    run_queue()
    post(retell, written.retell("call_analyzed"))
    for call in Call.objects.all():
        erase_call(call, by="ana")
    assert not Delivery.objects.exists()
    post(elevenlabs, audio_event(tone()))
    run_queue()
    assert not Call.objects.exists()
    assert list(Delivery.objects.values_list("state", "external_id", "payload")) == [("ignored", "", "")]


def test_an_erased_upload_and_its_late_recording_are_not_imported(api, tmp_path, tone):
    (tmp_path / "a.txt").write_text(written.plain_text())
    (tmp_path / "a.wav").write_bytes(tone())
    with (tmp_path / "a.txt").open("rb") as file:
        api.delete(api.post("/api/v1/calls", {"file": file}, format="multipart")["Location"])
    assert imported(tmp_path / "a.txt", tmp_path / "a.wav") == {"skipped": 2}


def test_a_repeat_with_new_details_is_followed_by_search_faults_and_results(api):
    everyone, bens = Cohort.objects.create(name="All"), Cohort.objects.create(name="Ben's", agent="ben")
    body = written.own() | {"externalId": "one"}
    api.post("/api/v1/calls?agent=Zelda&startedAt=2026-03-01T10:00Z", body)
    run_queue()
    assert api.post("/api/v1/calls?agent=Ben&startedAt=2026-04-01T10:00Z", body).json()["status"] == "done"

    call = Call.objects.get()
    counts = [api.get("/api/v1/calls", {"q": query}).json()["count"] for query in ("zelda", "ben bill")]
    assert (counts, call.started_at.month) == ([0, 1], 4)
    assert set(call.faults.values_list("started_at", flat=True)) == {call.started_at}
    assert everyone.results.get().started == bens.results.get().started == call.started_at.timestamp()

    api.post("/api/v1/calls?language=de", body)
    run_queue()
    assert Call.objects.get().language == "de"


def said(text):
    return [{"role": "agent", "content": "Who is calling?"}, {"role": "user", "content": text}]


PLAIN = {
    "transcript": "User: Zoltan here.",
    "transcript_object": said("Zoltan here."),
    "transcript_with_tool_calls": said("Zoltan here."),
    "metadata": {"name": "Zoltan"},
    "retell_llm_dynamic_variables": {"first": "Zoltan"},
    "call_analysis": {"call_summary": "Zoltan called."},
}
SCRUBBED = {
    "scrubbed_transcript_with_tool_calls": said("[name] here."),
    "scrubbed_metadata": {"name": "[name]"},
    "scrubbed_retell_llm_dynamic_variables": {"first": "[name]"},
    "scrubbed_call_analysis": {"call_summary": "[name] called.", "call_successful": True},
}


def test_scrubbed_fields_win_where_both_come():
    transcript = read_json(written.retell(**PLAIN, **SCRUBBED))
    assert "Zoltan" not in repr(transcript)
    assert transcript.details.metadata == {"call_successful": True, "first": "[name]", "name": "[name]"}


@pytest.mark.parametrize("order", [1, -1])
def test_the_scrubbed_event_wins_in_either_order(
    webhook, post, server, tone, order, django_capture_on_commit_callbacks
):
    server.routes = {"/plain": (200, {}, tone(440)), "/scrubbed": (200, {}, tone(550))}
    plain = PLAIN | {"recording_multi_channel_url": f"{server.url}/plain"}
    both = plain | SCRUBBED | {"scrubbed_recording_url": f"{server.url}/scrubbed"}
    hook, files = webhook("retell"), []
    for document in [written.retell("call_ended", **plain), written.retell(**both)][::order]:
        post(hook, document)
        with django_capture_on_commit_callbacks(execute=True):
            run_queue("quick")
        files.append(Call.objects.get().recording.name)
    assert Call.objects.get().recording.read() == tone(550)
    assert {name for name in files if default_storage.exists(name)} == {files[-1]}
    assert "zoltan" not in everything_stored().lower()
