"""The evidence that a required phrase was said."""

import csv
import io
import json
from zipfile import ZipFile

import numpy as np
import pytest
from django.core.files import File

from calls.audio.decode import RATE, decode
from calls.audio.playback import write_playback
from calls.conversation import Conversation, Role, Turn
from calls.models import Call, Channel
from rubrics.spec import Branch, Phrase, RubricSpec
from rubrics.versions import create_rubric, publish, save_draft
from tests.stored import stored_call
from tests.voices import RATE as VOICE_RATE
from tests.voices import save
from workflows import reviewing
from workflows.exports import evidence_files
from workflows.privacy.erasing import erase_audio
from workflows.privacy.models import Policy
from workflows.privacy.remasking import remask

NOTICE = "This call is recorded for training"
FEE = "A cancellation fee applies"
EXPORT = "/api/v1/exports/evidence"


@pytest.fixture
def rubric(db):
    cancelling = Branch("Cancelling", ("cancel my plan",), (Phrase((FEE,)),))
    required = (Phrase((NOTICE, "We record our calls"), within_seconds=10),)
    rubric = create_rubric(RubricSpec("Sales", required, branches=(cancelling,)))
    publish(rubric)
    Channel.objects.create(name="Sales", rubric=rubric)
    return rubric


def call_with(name, words, at=2.0, answer="I have a question about my last bill.", **details):
    turns = (
        Turn(Role.AGENT, words, start=at, end=at + 3, index=0),
        Turn(Role.CUSTOMER, answer, start=at + 3.5, end=at + 7, index=1),
        Turn(Role.AGENT, "Of course, let me look at that for you.", start=at + 8, end=at + 10, index=2),
    )
    return stored_call(Conversation(turns), channel="Sales", external_id=name, **details)


def exported(api, phrase=NOTICE, **filters):
    response = api.get(EXPORT, {"phrase": phrase, "format": "jsonl", **filters})
    return {row["externalId"]: row for row in map(json.loads, response.getvalue().splitlines())}


def test_each_call_says_whether_when_and_by_which_version(api, rubric):
    call_with("said", f"Hello. {NOTICE}.")
    call_with("other wording", "Hello, we record our calls.")
    call_with("late", f"{NOTICE}.", at=30)
    call_with("missed", "Hello, how can I help?")
    call_with("by the caller", "Hello, how can I help?", answer=f"I know, {NOTICE}.")
    Call.objects.create(external_id="waiting")
    publish(save_draft(rubric, RubricSpec("Sales")))
    call_with("dropped", f"{NOTICE}.")

    rows = exported(api, "we RECORD our calls")

    assert {name: (row["status"], row["said"], row["time"], row["rubricVersion"]) for name, row in rows.items()} == {
        "said": ("said", True, 2.0, 1),
        "other wording": ("said", True, 2.0, 1),
        "late": ("late", True, 30.0, 1),
        "missed": ("missed", False, None, 1),
        "by the caller": ("missed", False, 5.5, 1),
        "waiting": ("not_evaluated", None, None, None),
        "dropped": ("not_required", True, 2.0, 2),
    }
    assert rows["other wording"]["words"] == "we record our calls."
    assert (rows["by the caller"]["words"], rows["by the caller"]["speaker"]) == ("", "customer")


def test_a_branchs_phrase_is_required_only_on_that_branch(api, rubric):
    call_with("bill", f"{NOTICE}.")
    call_with("cancels", f"{NOTICE}.", answer="I want to cancel my plan.")
    assert {name: row["status"] for name, row in exported(api, FEE).items()} == {
        "bill": "not_required",
        "cancels": "missed",
    }


def test_reviewers_outrank_the_transcript_and_are_named(api, rubric):
    reviewing.give_verdict(
        call_with("misheard", "Hello there.").faults.get(code="COMPLIANCE_MISS"), verdict="false_positive", by="rita"
    )
    mumbled = call_with("mumbled", f"{NOTICE}.")
    reviewing.add_fault(mumbled, code="COMPLIANCE_MISS", turn_index=None, phrase="call is recorded", by="rob")
    reviewing.edit_turn(call_with("mended", "Hello there."), 0, text=NOTICE, by="rita")

    rows = exported(api)

    assert {name: (row["status"], row["reviewedBy"], row["corrected"]) for name, row in rows.items()} == {
        "misheard": ("said", "rita", False),
        "mumbled": ("missed", "rob", False),
        "mended": ("said", None, True),
    }


def with_recording(call, tmp_path, loud_from):
    """Silence, and then a tone to the end."""
    seconds = np.arange(40 * VOICE_RATE) / VOICE_RATE
    save(tmp_path / "call.wav", (0.3 * np.sin(2 * np.pi * 440 * seconds) * (seconds >= loud_from)).astype(np.float32))
    write_playback(tmp_path / "call.wav", tmp_path / "call.ogg")
    for field, name in ((call.recording, "call.wav"), (call.playback, "call.ogg")):
        with (tmp_path / name).open("rb") as file:
            field.save(name, File(file))
    return call


def unzipped(api, tmp_path):
    archive = ZipFile(io.BytesIO(api.get(EXPORT, {"phrase": NOTICE}).getvalue()))
    archive.extractall(tmp_path)
    rows = csv.DictReader(io.StringIO(archive.read("evidence.csv").decode("utf-8-sig")))
    return {row["externalId"]: row for row in rows}


def loud(path):
    """For each tenth of a second."""
    sound = np.abs(decode(path).channels[0])
    return [bool(sound[at : at + RATE // 10].max() > sound.max() / 4) for at in range(0, len(sound), RATE // 10)]


def test_a_clip_is_of_the_phrase_and_silent_where_the_call_is_masked(api, rubric, tmp_path):
    card = "My card number is 4539 1488 0343 6467."
    call = with_recording(call_with("card", f"{NOTICE}.", at=20, answer=card), tmp_path, loud_from=20.05)
    before = loud(tmp_path / unzipped(api, tmp_path)["card"]["clip"])
    assert (before.index(True), len(before), all(before[15:59])) == (15, 60, True)  # from 18.5 s to 24.5 s

    assert remask(call, Policy.objects.create())

    after = loud(tmp_path / unzipped(api, tmp_path)["card"]["clip"])
    assert all(after[15:45])
    assert not any(after[51:])  # the card's turn begins at 23.5 s
    assert "Said late: 1" in (tmp_path / "summary.txt").read_text()


def test_a_lost_recording_costs_only_its_own_clip(api, rubric, tmp_path):
    erase_audio(with_recording(call_with("erased", f"{NOTICE}."), tmp_path, 0), by="retention")
    lost = with_recording(call_with("lost", f"{NOTICE}, hello."), tmp_path, 0)
    lost.playback.storage.delete(lost.playback.name)
    rows = unzipped(api, tmp_path)
    assert [(row["status"], row["clip"]) for row in rows.values()] == [("said", "")] * 2
    assert "No clip" in rows["lost"]["note"]


def test_what_cannot_be_exported_is_refused_with_the_reason(api, rubric, monkeypatch):
    call_with("said", f"{NOTICE}.")
    assert "No rubric requires" in api.get(EXPORT, {"phrase": "Have a nice day"}).json()["phrase"][0]
    assert "since" in api.get(EXPORT, {"phrase": NOTICE, "since": "soon"}).json()
    assert exported(api, until="2001-01-01") == {}
    monkeypatch.setattr(evidence_files, "MOST_CLIPS", 0)
    assert "shorter period" in api.get(EXPORT, {"phrase": NOTICE}).json()["format"][0]


def test_the_page_shows_what_the_download_will_hold(reviewer, rubric):
    call_with("late", f"{NOTICE}.", at=30, agent="<b>Sam</b>")
    page = reviewer.get("/evidence", {"phrase": NOTICE}).text
    assert all(part in page for part in ("Said late", "0:30", "Sales v1", "format=zip", "&lt;b&gt;Sam"))
