import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.calls.formats import written
from voicelens.commands import analyze


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("slow.json").write_bytes(written.saved(written.own()))
    Path("untimed.txt").write_text(written.plain_text())
    Path("rubric.yaml").write_text(
        "name: Gas\nforbidden: [I guarantee]\nbranches:\n  moving: {required: [new address]}"
    )

    def run(command):
        parser = ArgumentParser()
        analyze.add_arguments(parser)
        return analyze.run(parser.parse_args(command.split())), capsys.readouterr()

    return run


def test_one_line_a_file_in_order_and_an_unreadable_one_stops_nothing(run):
    status, output = run("slow.json missing.wav untimed.txt --json --fail-under 95")
    slow, missing, untimed = map(json.loads, output.out.splitlines())
    assert (status, slow["file"], slow["healthScore"], untimed["healthScore"]) == (2, "slow.json", 90, 100)
    assert missing == {"file": "missing.wav", "error": "missing.wav cannot be opened: No such file or directory."}


@pytest.mark.parametrize(
    ("flags", "status"),
    [
        ("", 0),
        ("--fail-under 90", 0),
        ("--fail-under 91", 1),
        ("--fail-on repetition,dead_air", 1),
        ("--fail-on FORBIDDEN_PHRASE", 0),
        ("--fail-on FORBIDDEN_PHRASE --rubric rubric.yaml", 1),
        ("--fail-on COMPLIANCE_MISS --rubric rubric.yaml --branch Moving", 1),
        ("--rubric rubric.yaml --branch claims", 2),
        ("untimed.txt --together", 2),
    ],
)
def test_exit_status(run, flags, status):
    assert run(f"slow.json {flags}")[0] == status


@pytest.mark.parametrize("flags", ["--fail-on DEADAIR", "--fail-under nan", "--rubric lost.yaml", "--language xx"])
def test_a_mistyped_gate_does_not_pass(run, flags):
    with pytest.raises(SystemExit, match="2"):
        run(f"slow.json {flags}")


@pytest.mark.parametrize(("seconds", "status"), [(20, 0), (61, 1)])
def test_an_announced_hold_passes_a_gate_on_dead_air(run, seconds, status):
    turns = [
        {"role": "user", "start": 0, "end": 1, "text": "Is it covered?"},
        {"role": "agent", "start": 2, "end": 3, "text": "One moment please."},
        {"role": "agent", "start": 3 + seconds, "end": 4 + seconds, "text": "Yes, it is."},
    ]
    Path("hold.json").write_text(json.dumps({"turns": turns}))
    found, output = run("hold.json --json --fail-on DEAD_AIR")
    assert (found, [fault["code"] for fault in json.loads(output.out)["faults"]]) == (status, ["DEAD_AIR"])


def test_a_gate_that_could_not_be_checked_says_so(run):
    assert "(DEAD_AIR) could not be checked" in run("untimed.txt --json --fail-on DEAD_AIR")[1].err


def test_the_readable_scorecard_and_the_junit_report_keep_text_as_text(run):
    turns = [{"role": "agent", "text": "I guarantee <it> \x1b[2J"}, {"role": "user", "text": "Good."}]
    Path("odd.json").write_text(json.dumps(turns))
    _, output = run("odd.json slow.json missing.wav --rubric rubric.yaml --fail-under 80 --junit out/report.xml")
    assert "odd.json: health 85" in output.out
    assert "agent: I guarantee <it>" in output.out
    assert "\x1b" not in output.out
    suite = ElementTree.parse("out/report.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [case[0].tag for case in suite] == ["system-out", "failure", "error"]


def test_grading_a_transcript_loads_no_heavy_library(run):
    command = [sys.executable, "-X", "importtime", "-m", "voicelens", "analyze", "slow.json", "--rubric", "rubric.yaml"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "faults.grading" in loaded
    assert not loaded & {"numpy", "av", "scipy", "django", "faster_whisper", "ctranslate2", "onnxruntime"}


def test_a_reader_that_stops_early_gets_no_traceback(run):
    command = [sys.executable, "-m", "voicelens", "analyze", "slow.json", "--json"]
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, "")
