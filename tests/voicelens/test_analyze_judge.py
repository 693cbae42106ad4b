import json
from argparse import ArgumentParser

import pytest

from tests.qa.judges.fake_endpoint import FakeEndpoint, fault, faults, refusal
from voicelens.commands import analyze


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.delenv("VOICELENS_ENDPOINT_URL", raising=False)
    turns = [{"role": "customer", "text": "Can my dog come?"}, {"role": "agent", "text": "Oh, do bring Rex along."}]
    (tmp_path / "call.json").write_text(json.dumps({"language": "en", "turns": turns}))
    (tmp_path / "rubric.yaml").write_text("name: Clinic\ninstructions: The building is for humans only.")

    def run(*flags):
        parser = ArgumentParser()
        analyze.add_arguments(parser)
        given = [str(tmp_path / "call.json"), "--rubric", str(tmp_path / "rubric.yaml"), "--json", *flags]
        status, printed = analyze.run(parser.parse_args(given)), capsys.readouterr()
        return status, json.loads(printed.out), printed.err

    return run


@pytest.fixture
def server():
    with FakeEndpoint() as server:
        server.read_faults = lambda request: faults(fault("UNSUPPORTED_CLAIM", (1, "bring Rex"), source="humans only"))
        yield server


def test_only_the_flag_sends_a_call_to_the_endpoint(run, server):
    _, plain, _ = run("--endpoint", server.url)
    assert (plain["healthScore"], server.fault_requests) == (100, [])
    assert "UNSUPPORTED_CLAIM" not in [item["code"] for item in plain["notEvaluated"]]
    status, judged, _ = run("--judge", "--endpoint", server.url, "--fail-under", "90")
    assert (status, judged["healthScore"]) == (1, 85)
    assert judged["faults"][0]["evidence"][1]["text"] == "The building is for humans only."


def test_without_an_endpoint_it_says_that_there_is_nothing_more(run):
    status, scorecard, said = run("--judge")
    assert (status, scorecard, "only the customer's feeling" in said) == (0, run()[1], True)


def test_a_failing_endpoint_does_not_pass_the_call(run, server):
    server.read_faults = lambda request: refusal(500, "out of memory")
    status, line, _ = run("--judge", "--endpoint", server.url)
    assert (status, "out of memory" in line["error"]) == (2, True)
