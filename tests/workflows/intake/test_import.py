import io
from datetime import UTC, datetime
from pathlib import PurePosixPath

import pytest
from django.core.management import CommandError, call_command, load_command_class

from calls.errors import UnreadableError
from calls.models import Call, Channel
from tests.calls.formats import written
from workflows.intake.importing.folder import Watch, scan
from workflows.intake.importing.sheet import read_sheet


@pytest.fixture
def run(db, tmp_path, monkeypatch):
    command = load_command_class("voicelens", "import")
    monkeypatch.setattr(f"{command.__module__}.prepare_database", lambda: None)  # the test database is migrated

    def run(*arguments):
        output = io.StringIO()
        try:
            call_command("import", tmp_path, *arguments, stdout=output, stderr=output)
        except CommandError as error:
            output.write(f"{error} (exit {error.returncode})")
        return output.getvalue()

    return run


def test_a_second_run_takes_only_what_is_new(run, tmp_path):
    (tmp_path / "march").mkdir()
    (tmp_path / "march/a.txt").write_text(written.plain_text())
    (tmp_path / "broken.json").write_text("{")
    (tmp_path / "b.wav.part").write_text("")
    output = run()
    assert "broken.json: Not valid JSON" in output
    assert "1 imported, 0 skipped, 1 failed" in output
    assert output.endswith("(exit 2)")

    (tmp_path / "broken.json").write_bytes(written.saved(written.own()))
    (tmp_path / "copy.txt").write_text(written.plain_text())
    assert "1 imported, 2 skipped, 0 failed" in run()
    assert Call.objects.count() == 2


def test_an_erased_call_does_not_come_back(run, tmp_path):
    (tmp_path / "a.txt").write_text(written.plain_text())
    run()
    Call.objects.get().delete()
    assert "0 imported, 1 skipped" in run()


@pytest.mark.parametrize("batches", [[["a.wav", "a.vtt"]], [["a.wav"], ["a.vtt"]], [["a.vtt"], ["a.wav"]]])
def test_namesakes_are_one_call_whenever_they_come(run, tmp_path, tone, batches):
    for names in batches:
        for name in names:
            (tmp_path / name).write_bytes(tone() if name == "a.wav" else written.saved(written.webvtt()))
        run()
    call = Call.objects.get()
    assert (call.recording.read(), call.transcript.format) == (tone(), "WebVTT")


def test_two_sides_are_joined(run, tmp_path, tone):
    for name, pitch in [("a-agent.wav", 300), ("a-customer.wav", 400), ("check-in.wav", 500)]:
        (tmp_path / name).write_bytes(tone(pitch))
    assert "3 imported" in run()
    assert dict(Call.objects.values_list("name", "given_agent_channel")) == {"a-agent.flac": 0, "check-in.wav": None}
    assert "3 skipped" in run()


def test_metadata_reaches_the_call(run, tmp_path, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    channel = Channel.objects.create(name="Gas line")
    (tmp_path / "a.txt").write_text(written.plain_text())
    rows = "File;Agent;Start time;Channel;Team\nA.TXT;Mia;31.03.2025 11:00;gas line;North\nlost.wav;Tom;;;\n"
    (tmp_path / "calls.csv").write_text(rows)
    assert "name no file in the folder: 3." in run("--metadata", tmp_path / "calls.csv")
    call = Call.objects.get()
    assert (call.agent, call.started_at, call.channel) == ("Mia", written.BEGAN, channel)
    assert call.metadata == {"Team": "North"}


def test_an_unknown_channel_stops_before_anything_is_imported(run, tmp_path):
    (tmp_path / "a.txt").write_text(written.plain_text())
    assert "no channel named" in run("--channel", "Nope")
    assert not Call.objects.exists()


def start_time(tmp_path, *cells, day_first=None):
    path = tmp_path / "calls.csv"
    path.write_text("file\tstart time\n" + "".join(f"{at}.wav\t{cell}\n" for at, cell in enumerate(cells)))
    return read_sheet(path, tmp_path, day_first).details(PurePosixPath("0.wav")).started_at


@pytest.mark.parametrize(
    "cells",
    [
        ["2025-04-03 14:30"],
        ["2025/04/03 14:30"],
        ["3 April 2025 2:30 pm"],
        ["03/04/2025 14:30", "31/03/2025"],
        ["4/3/25 14:30", "3/31/25"],
        ["45750.604167"],
    ],
)
def test_spellings_of_one_start_time(tmp_path, cells):
    assert start_time(tmp_path, *cells) == datetime(2025, 4, 3, 14, 30)


def test_a_date_is_never_guessed(tmp_path):
    assert start_time(tmp_path, "03/04/2025 14:30 UTC", day_first=False) == datetime(2025, 3, 4, 14, 30, tzinfo=UTC)
    with pytest.raises(UnreadableError, match=r"Line 2: .*--date-order"):
        start_time(tmp_path, "03/04/2025 14:30")
    for cell in ("14:30", "3 April", "3 April 2025 14:30 IST"):
        with pytest.raises(UnreadableError, match="not a date and time"):
            start_time(tmp_path, cell)


def test_a_watched_file_is_taken_once_it_has_stopped_growing_and_is_closed(tmp_path, tone):
    watch, path, audio = Watch(settle_seconds=10), tmp_path / "a.wav", tone()

    def ready(now):
        return list(watch.ready(scan(tmp_path, []), now))

    path.write_bytes(audio[:1000])
    assert (ready(0), ready(60)) == ([], [])
    path.write_bytes(audio)
    assert (ready(61), ready(70), ready(71), ready(90)) == ([], [], [[path]], [])
