"""A cohort's file: exported, posted back, and used by `voicelens analyze` to the same effect as on the server."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from xml.etree import ElementTree

import pytest

from calls.models import Channel
from qa.evaluation.cohort_file import CohortFileError, read_cohort
from qa.evaluation.items import CRITERION_KINDS, METRIC_KINDS
from qa.models.items import CriterionKind, MetricKind
from tests.qa.cohorts import BOOKED, LATENCY, confined_api, make_cohort, results
from tests.qa.judges.fake_endpoint import completion, entry, form, refusal
from tests.qa.test_conditions import DISCREET, REFERENCE, WHEN
from tests.stored import run_queue
from voicelens.commands import analyze

CRITERIA = [
    {"name": "No danger", "kind": "no_danger"},
    {"name": "no", "kind": "phrase_absent", "phrase": "9:30\nyou are booked #1", "weight": 2.5},
    {"name": "007", "kind": "tool_called", "tool": "book", "must_succeed": True},
    {"name": "Sağlık: 80", "kind": "health_score", "target": 80},
    {"name": "Quiet", "kind": "fault_absent", "fault_code": "DEAD_AIR"},
    {"name": "Quick", "kind": "timing", "timing": "latencyMax", "target": 3},
    REFERENCE | {"must_pass": False},
    BOOKED | WHEN,
    DISCREET,
]
METRICS = [{"name": kind, "kind": kind} for kind in ("latency_p50", "sentiment", "wer", "tool_success")]
ASKED = {"role": "customer", "text": "Book me in for Tuesday, please.", "start": 0, "end": 2}
CONFIRMED = {"role": "agent", "text": "You're all booked for Tuesday.", "start": 3, "end": 5}
CALLS = {
    "booked": {"turns": [ASKED, CONFIRMED], "toolCalls": [{"name": "book", "afterTurn": 0, "result": "Booked"}]},
    "refused": {
        "turns": [ASKED, CONFIRMED],
        "toolCalls": [{"name": "book", "afterTurn": 0, "result": {"error": "full"}}],
    },
    "slow": {"turns": [ASKED, CONFIRMED | {"start": 30, "end": 32}]},
    "voicemail": {
        "turns": [ASKED | {"text": "You've reached Dana. Please leave a message after the tone."}, CONFIRMED]
    },
}


@pytest.fixture
def gate(tmp_path, capsys):
    """Runs the command on one of CALLS, and gives its exit status and what it printed."""

    def run(cohort, call, *flags):
        (tmp_path / "cohort.yaml").write_bytes(cohort if isinstance(cohort, bytes) else json.dumps(cohort).encode())
        (tmp_path / "call.json").write_text(json.dumps(CALLS[call]))
        analyze.add_arguments(parser := ArgumentParser())
        arguments = [tmp_path / "call.json", "--cohort", tmp_path / "cohort.yaml", "--junit", tmp_path / "junit.xml"]
        status = analyze.run(parser.parse_args([*map(str, arguments), *flags]))
        [case] = ElementTree.parse(tmp_path / "junit.xml").iter("testcase")
        return status, capsys.readouterr(), case[0]

    return run


def answering(word):
    def reply(request):
        asked = request.instructions.partition("\nQuestions:\n")[2].count('(answer "yes"')
        return completion(form(*[entry(word, (1, "all booked"))] * asked))

    return reply


def without_ids(cohort):
    lists = {name: [item | {"id": 0} for item in cohort[name]] for name in ("criteria", "metrics")}
    return cohort | lists | {"id": 0, "progress": None}


def test_the_stored_kinds_are_those_that_a_file_may_name():
    assert (set(CriterionKind.values), set(MetricKind.values)) == (set(CRITERION_KINDS), set(METRIC_KINDS))


def test_an_exported_cohort_posts_back_whole(api):
    Channel.objects.bulk_create([Channel(name="Sales"), Channel(name="Support")])
    filters = {"channel": "Sales", "since": "2026-01-02", "metadata": {"tier": 2, "code": "2", "on": True}}
    cohort = make_cohort(api, criteria=CRITERIA, metrics=METRICS, pass_threshold=55, weekly_cap=9, **filters)
    file = api.get(f"{cohort}/file")
    assert file["Content-Disposition"] == 'attachment; filename="bookings.yaml"'
    copy = api.post("/qa/cohorts", file.content, content_type="application/yaml")
    assert without_ids(copy.json()) == without_ids(api.get(cohort).json())
    assert read_cohort(file.content) == read_cohort(api.get(cohort).content)
    assert api.post("/qa/cohorts", b"name: [", content_type="application/yaml").status_code == 400
    assert confined_api("Support").get(f"{cohort}/file").status_code == 404


@pytest.mark.parametrize("word", ["yes", "no", "unsure"])
def test_the_command_gives_the_servers_result(api, endpoint, gate, word):
    endpoint.answer = answering(word)
    cohort = make_cohort(api, criteria=CRITERIA, metrics=METRICS)
    for name, call in CALLS.items():
        call_id = api.post("/api/v1/calls", call).json()["id"]
        run_queue("quick", "judge")
        [stored] = results(api, cohort, call_id=call_id)
        status, printed, _ = gate(api.get(f"{cohort}/file").content, name, "--json", "--endpoint", endpoint.url)
        result = json.loads(printed.out)["result"]
        for key in ("criteria", "metrics"):
            for ours, theirs in zip(result.pop(key), stored[key], strict=True):
                assert ours.items() <= theirs.items(), name
        shared = (result.keys() & stored.keys()) - {"judge"}
        assert {key: result[key] for key in shared} == {key: stored[key] for key in shared}, name
        assert status == (stored["passed"] is False)


@pytest.mark.parametrize(("word", "status"), [("yes", "fail"), ("no", "not_applicable"), ("unsure", "unsure")])
def test_the_command_follows_sections_and_leaves_out_a_reviewers_questions(endpoint, gate, word, status):
    endpoint.answer = answering(word)
    never = {"name": "Offer", "kind": "phrase_said", "phrase": "premium plan"}
    cohort = {
        "name": "R",
        "sections": [{"name": "Asked", "applies_when": "Was it a sale?"}, {"name": "Sales", "branch": "Sales"}],
        "criteria": [never | {"section": "Asked"}, never | {"section": "Sales"}, BOOKED | {"manual": True}],
    }
    result = json.loads(gate(cohort, "booked", "--json", "--endpoint", endpoint.url)[1].out)["result"]
    assert [each["status"] for each in result["criteria"]] == [status, "not_applicable", "not_applicable"]


def test_a_failure_names_its_criterion_in_the_report(gate):
    cohort = {"name": "Release", "criteria": [CRITERIA[2] | {"name": "Booked", "must_pass": True}], "agent": "Mia"}
    status, printed, reported = gate(cohort, "refused")
    assert (status, reported.tag) == (1, "failure")
    assert reported.get("message") == "“Booked” must pass. book was called and failed: “full”."
    assert "Release: failed" in printed.out and "filters (agent) are not applied" in printed.err
    assert gate(cohort, "booked")[0] == 0


def test_an_open_result_says_so_and_a_judge_that_failed_is_an_error(gate, endpoint):
    cohort, flags = (
        {"name": "R", "criteria": [BOOKED | {"must_pass": True}], "metrics": [LATENCY]},
        ["--endpoint", endpoint.url],
    )
    endpoint.answer = answering("unsure")
    status, printed, reported = gate(cohort, "booked", *flags)
    assert (status, reported.tag) == (0, "skipped")
    assert "The result stays open: the judge has no answer to “Booked”." in printed.out
    assert gate(cohort, "booked", *flags, "--fail-if-open")[0] == 1
    endpoint.answer = lambda request: refusal(401, "no")
    status, printed, reported = gate(cohort, "booked", *flags, "--json")
    assert (status, reported.tag, json.loads(printed.out)["result"]["passed"]) == (2, "error", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The cohort must be fields"),
        ("name: A", "no criteria and no metrics"),
        ("name: A\nname: B", "given twice"),
        ("name: A\ncriterion: []", "no field “criterion”"),
        ("name: &a A\nagent: *a", "no YAML aliases"),
        ("name: A\npass_threshold: 0.7", "whole number"),
        ("name: A\ncriteria:\n- {name: B, kind: wer}", r"criteria\[1\].kind: Give one of"),
        ("name: A\ncriteria:\n- {name: B, kind: timing, timing: latencyMax}", r"criteria\[1\].target"),
        ("name: A\ncriteria:\n- {name: B, question: Why, weight: nan}", "Give a number"),
        ("name: A\ncriteria:\n- {name: B, question: Why, must_pass: maybe}", "must_pass"),
        ("name: A\nmetrics:\n- {name: B, kind: wer, target: 0.9}", "must be above the target"),
        ("name: A\n\tcriteria: []", "at line 2.*not tabs"),
    ],
)
def test_a_file_that_cannot_be_meant_is_refused(text, message):
    with pytest.raises(CohortFileError, match=message):
        read_cohort(text.encode())


def test_a_file_copied_from_a_web_page_is_read():
    text = "name: A\ncriteria:\n  - name: B\n    kind: no_danger"
    assert read_cohort(text.replace(" ", "\xa0").encode()) == read_cohort(text.encode())


def test_the_command_loads_no_django_and_scores_nothing_without_a_cohort(tmp_path):
    (tmp_path / "cohort.yaml").write_text("name: A\ncriteria:\n- {name: no, kind: no_danger, must_pass: yes}")
    (tmp_path / "call.json").write_text(json.dumps(CALLS["booked"]))

    def imports(*flags):
        command = [sys.executable, "-X", "importtime", "-m", "voicelens", "analyze", tmp_path / "call.json", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "qa.evaluation" not in imports()
    with_cohort = imports("--cohort", tmp_path / "cohort.yaml")
    assert "qa.evaluation" in with_cohort and " django" not in with_cohort and "onnxruntime" not in with_cohort
