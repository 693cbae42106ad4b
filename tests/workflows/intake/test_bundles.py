"""Files of several calls, in an upload, an import and `analyze`; and the dates that files give."""

import io
import json
from argparse import ArgumentParser
from base64 import urlsafe_b64encode
from datetime import datetime, time, timedelta
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from calls import limits
from calls.formats.office import as_csv
from calls.models import Call, Channel
from core.accounts.keys import create_key
from core.accounts.models import Privilege
from tests.calls.formats import written
from tests.calls.formats.test_layouts import TIME_OF_DAY, workbook
from tests.calls.formats.test_several_calls import CALLS, lines, table
from tests.calls.test_calls_api import post_file
from tests.stored import run_queue
from tests.workflows.intake.test_import import run  # noqa: F401
from voicelens.commands import analyze

TEXT = written.plain_text()


def zipped(files, packing=ZIP_DEFLATED):
    with ZipFile(data := io.BytesIO(), "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def local(*moment):
    return timezone.make_aware(datetime(*moment))


@pytest.fixture
def imported(run):  # noqa: F811
    return run


@pytest.fixture
def analyzed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def analyzed(name, content):
        (tmp_path / name).write_bytes(content)
        analyze.add_arguments(parser := ArgumentParser())
        status = analyze.run(parser.parse_args([name, "--json"]))
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return analyzed


@pytest.mark.parametrize("packing", [ZIP_STORED, ZIP_DEFLATED])
def test_an_uploaded_zip_gives_a_call_each_and_names_what_it_refused(api, tone, packing, tmp_path):
    files = {"a.txt": TEXT, "b/a.txt": TEXT, "c.wav": tone(), "c.vtt": written.webvtt(), "d.jsonl": lines(CALLS[:2])}
    files |= {"e-agent.wav": tone(300), "e-customer.wav": tone(500), f"../../{tmp_path}/f.txt": TEXT}
    files |= {"__MACOSX/a.txt": "x", ".DS_Store": "x", "notes.txt": "Call Tom.", "z.zip": zipped({"a.txt": TEXT})}
    answer = post_file(api, "calls.zip", zipped(files, packing), agent="Mia").json()
    calls = Call.objects.filter(pk__in=answer["calls"], agent="Mia")
    assert sorted((call.name, bool(call.recording), bool(call.transcript_checksum)) for call in calls) == [
        *[("a.txt", False, True)] * 2,
        ("c.wav", True, True),
        ("d.jsonl#A17", False, True),
        ("d.jsonl#A18", False, True),
        ("e-agent.wav", True, False),
        ("f.txt", False, True),
    ]
    assert (answer["id"], calls.get(name="e-agent.wav").given_agent_channel) == (answer["calls"][0], 0)
    assert [refused["call"] for refused in answer["refused"]] == ["notes.txt", "z.zip"]
    assert not (tmp_path / "f.txt").exists()


def test_a_list_as_the_body_gives_a_call_each_and_the_same_ones_again(api):
    first, again = (api.post("/api/v1/calls?agent=Mia", CALLS, format="json").json()["calls"] for _ in range(2))
    run_queue()
    assert (first, Call.objects.filter(status="done", agent="Mia").count()) == (again, 3)


def test_calls_without_ids_are_taken_once_a_channel_and_an_erased_one_stays_out(api, tone):
    def upload(more=(), **fields):
        files = {"a.txt": TEXT, "b.txt": TEXT, "c.csv": as_csv(table("Vorgang", "12")), "d.wav": tone(), **dict(more)}
        return post_file(api, "calls.zip", zipped(files), **fields).json()

    first = upload()["calls"]
    grown = upload({"d.vtt": written.webvtt(), "e.srt": written.srt()}, agent="Mia")["calls"]
    assert (grown[:5], Call.objects.filter(agent="Mia").count(), Call.objects.count()) == (first, 6, 6)
    assert api.delete(f"/api/v1/calls/{first[2]}").status_code == 204
    assert upload()["refused"] == [{"call": "c.csv#1", "detail": "This call was erased, and is not taken in again."}]
    assert not set(upload(channel=Channel.objects.create(name="Other").name)["calls"]) & set(first)


def test_a_confined_key_places_no_call_of_a_file_in_another_channel(db):
    mine, _ = (Channel.objects.create(name=name) for name in ("Mine", "Other"))
    key = create_key("confined", scopes=[Privilege.UPLOAD], channels=[mine])
    client = APIClient(headers={"Authorization": f"Bearer {key}"})
    calls = [CALLS[0] | {"channel": "Mine"}, CALLS[1] | {"channel": "Other"}]
    assert client.post("/api/v1/calls", calls, format="json").json()["refused"][0]["call"] == "A18"
    assert client.post("/api/v1/calls", CALLS, format="json").status_code == 403
    assert Call.objects.get().channel == mine


@pytest.mark.parametrize(
    ("limit", "content", "status", "message"),
    [
        ("MAX_UNPACKED_BYTES", zipped({"a.txt": TEXT}), 413, "VOICELENS_MAX_UNPACKED_MB"),
        ("MAX_TRANSCRIPT_BYTES", zipped({"a.txt": " " * 100_000}), 413, "100 times its size"),
        ("MAX_TRANSCRIPT_BYTES", TEXT.encode(), 413, "larger than the limit"),
        ("MAX_CALLS_IN_AN_UPLOAD", lines(CALLS).encode(), 413, "voicelens import"),
        ("", zipped({"a.txt": TEXT}, ZIP_STORED).replace(b"Harbour", b"Harbor!"), 400, "damaged"),
        ("", zipped({"a.txt": TEXT, "b.txt": TEXT}, ZIP_STORED)[:-30], 400, "damaged"),
        ("", zipped({}), 400, "holds no files"),
        ("", zipped({"a.txt": "Call Tom."}), 400, "a.txt: This is neither"),
    ],
    ids=["unpacked", "packed tightly", "transcript", "calls", "altered", "cut short", "empty", "no call"],
)
def test_what_is_refused_whole_stores_nothing(api, monkeypatch, limit, content, status, message):
    if limit:
        monkeypatch.setattr(limits, limit, 2)
    response = post_file(api, "calls", content)
    assert (response.status_code, Call.objects.count()) == (status, 0)
    assert message in response.json()["detail"]


def test_several_calls_cannot_share_an_id(api):
    assert post_file(api, "a.jsonl", lines(CALLS).encode(), externalId="x").status_code == 400


def test_an_import_takes_only_the_new_calls_of_a_file_that_has_grown(imported, tmp_path):
    (tmp_path / "calls.csv").write_text(as_csv(table("Vorgang", "12")))
    (tmp_path / "two.zip").write_bytes(zipped({"a.txt": TEXT, "b.txt": TEXT}))
    assert "Calls in files that hold several: 4 imported, 0 skipped, 0 failed." in imported()
    Call.objects.get(name="calls.csv#1").delete()
    (tmp_path / "calls.csv").write_text(as_csv([*table("Vorgang", "123"), ["4", "agent", "soon", "Hello"]]))
    output = imported()
    assert "calls.csv#4: The start on line 20 must be" in output
    assert "Files: 0 imported, 1 skipped, 1 failed.\nCalls in files that hold several: 1 imported, 4 skipped" in output
    assert sorted(Call.objects.values_list("name", flat=True)) == ["a.txt", "b.txt", "calls.csv#2", "calls.csv#3"]


def test_an_excel_sheet_describes_files_and_the_calls_inside_them(imported, tmp_path):
    (tmp_path / "a_20250101.txt").write_text(TEXT)
    (tmp_path / "many.jsonl").write_text(lines(CALLS[:2]))
    (tmp_path / "one.zip").write_bytes(zipped({"in/b.vtt": written.webvtt()}))
    rows = [["File", "Agent", "Date", "Time"], ["a_20250101.txt", "Mia", datetime(2025, 3, 4), time(14, 5)]]
    rows += [["many.jsonl", "Tom"], ["A18", "Ann"], ["b.vtt", "Raj"]]
    (tmp_path / "about.xlsx").write_bytes(workbook(Calls=rows))
    assert "name no file" not in imported("--metadata", tmp_path / "about.xlsx")
    assert list(Call.objects.order_by("name").values_list("agent", flat=True)) == ["Mia", "Raj", "Tom", "Ann"]
    assert Call.objects.get(agent="Mia").started_at == local(2025, 3, 4, 14, 5)


def test_an_import_dates_calls_by_their_names_where_nothing_better_is_given(imported, tmp_path, tone):
    (tmp_path / "2025-03-31_09-30-00.wav").write_bytes(tone())
    (tmp_path / "2025-03-30.txt").write_text(TIME_OF_DAY["brackets"])
    (tmp_path / "2025-01-01.json").write_bytes(written.saved(written.retell()))
    (tmp_path / "03-04-2025.txt").write_text(TEXT)
    (tmp_path / "plain.vtt").write_text(written.webvtt())
    output = imported()
    assert "dated from the file's name: 2." in output
    assert "day or month first (--date-order): 1." in output
    assert "nothing gives their date: 1." in output
    starts = Call.objects.filter(name__startswith="2025").order_by("name").values_list("started_at", flat=True)
    assert list(starts) == [written.BEGAN, local(2025, 3, 30, 14, 5), local(2025, 3, 31, 9, 30)]


def test_a_time_of_day_without_a_date_is_the_last_such_time(api):
    post_file(api, "a.txt", TIME_OF_DAY["brackets"].encode())
    started = timezone.localtime(Call.objects.get().started_at)
    assert started.time() == time(14, 5)
    assert timedelta(0) <= timezone.now() - started < timedelta(hours=25)


def test_analyze_prints_a_line_a_call(analyzed):
    status, (a, broken, *rest) = analyzed("x.zip", zipped({"a.txt": TEXT, "b.json": "{", "c.jsonl": lines(CALLS[:2])}))
    assert (status, a["file"], len(a["turns"]), broken["file"]) == (2, "x.zip#a.txt", 6, "x.zip#b.json")
    assert [line["file"] for line in rest] == ["x.zip#c.jsonl#A17", "x.zip#c.jsonl#A18"]


@pytest.mark.parametrize("body", [urlsafe_b64encode(b"RIFF....WAVE and no more").decode(), "a"])
def test_a_vcon_whose_recording_is_broken_is_graded_by_its_transcript(api, analyzed, body):
    vcon = {"parties": [{}], "dialog": [{"type": "recording", "encoding": "base64url", "body": body}]}
    assert post_file(api, "a.vcon", json.dumps(vcon).encode()).status_code == 400
    data = json.dumps(vcon | {"analysis": [{"type": "transcript", "dialog": 0, "body": written.own()}]}).encode()
    location = post_file(api, "a.vcon", data)["Location"]
    run_queue()
    for scorecard in (api.get(location).json(), analyzed("a.vcon", data)[1][0]):
        assert (len(scorecard["turns"]), scorecard["notes"][0][:44]) == (
            6,
            "The recording inside the file cannot be used",
        )


@pytest.mark.browser
def test_the_upload_page_says_what_became_of_each_call(signed_in, live_server, tmp_path):
    (tmp_path / "calls.zip").write_bytes(zipped({"a.txt": TEXT, "b.txt": TEXT, "<b>notes.txt": "Call Tom."}))
    signed_in.goto(f"{live_server.url}/upload")
    signed_in.set_input_files("input[type=file]", tmp_path / "calls.zip")
    signed_in.get_by_text("2 calls uploaded, 1 refused:").wait_for()
    signed_in.get_by_role("link", name="b.txt").wait_for()
    assert "<b>notes.txt: This is neither" in signed_in.inner_text("#sending")
