import json
from argparse import ArgumentParser
from unittest.mock import Mock

import pytest
from huggingface_hub import hf_hub_download

from tests.qa.judges.fake_endpoint import FakeEndpoint, completion, entry, form, refusal
from voicelens.commands import ask

QUESTION = "Did the agent offer a refund?"


@pytest.fixture
def file(tmp_path):
    turns = [{"role": "customer", "text": "My kettle leaks."}, {"role": "agent", "text": "I will send you a refund."}]
    (tmp_path / "call.json").write_text(json.dumps({"language": "en", "turns": turns}))
    return str(tmp_path / "call.json")


@pytest.fixture
def server(monkeypatch):
    with FakeEndpoint() as server:
        monkeypatch.setenv("VOICELENS_ENDPOINT_URL", server.url)
        yield server


@pytest.fixture
def run(capsys):
    def run(*arguments):
        parser = ArgumentParser()
        ask.add_arguments(parser)
        return ask.run(parser.parse_args(arguments)), capsys.readouterr().out.splitlines()

    return run


@pytest.mark.model
def test_the_built_in_judge_answers_with_no_server(run, file, monkeypatch):
    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", "google/flan-t5-base")
    status, [line] = run("Did the caller say that the kettle leaks?", file, "--json")
    answer = json.loads(line)
    assert (status, answer["file"], answer["answer"], answer["turnIndices"]) == (0, file, True, [0])
    assert 0.5 < answer["confidence"] <= 1


def test_a_model_that_cannot_be_fetched_is_named_and_tried_once(run, file, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", "HuggingFaceTB/SmolLM3-3B")
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download := Mock(wraps=hf_hub_download))
    status, lines = run(QUESTION, file, file, "--json")
    assert (status, len(lines), download.call_count) == (2, 2, 1)
    assert all("SmolLM3-3B” could not be downloaded" in json.loads(line)["error"] for line in lines)


def test_a_call_in_another_language_is_not_judged(run, file):
    status, lines = run(QUESTION, file, "--language", "fr")
    assert (status, lines[0]) == (0, f"{file}: not judged")
    assert "French" in lines[1]


def test_an_unsure_answer_is_null(run, file, server):
    server.replies = [completion(form(entry("unsure")))]
    status, [line] = run(QUESTION, file, "--json")
    assert (status, json.loads(line)["answer"], json.loads(line)["abstention"]) == (0, None, "unsure")


def test_an_answer_is_printed_with_its_evidence(run, file, server, monkeypatch):
    monkeypatch.setenv("VOICELENS_ENDPOINT_KEY", "sesame")
    server.replies = [completion(form(entry("yes", (1, "a refund"), explanation="It was offered.")))]
    assert run(QUESTION, file, "--endpoint-model", "mine") == (
        0,
        [f"{file}: yes (confidence 0.95)", "  It was offered.", '  turn 1: "a refund"'],
    )
    assert (server.requests[0].body["model"], server.requests[0].headers["Authorization"]) == ("mine", "Bearer sesame")


def test_a_bad_file_or_a_failed_judge_does_not_stop_the_rest(run, file, server, tmp_path):
    server.replies = [refusal(500, "Out of memory.")]
    status, lines = run(QUESTION, str(tmp_path / "missing.json"), file, file, "--json")
    missing, failed, answered = map(json.loads, lines)
    assert status == 2
    assert "cannot be opened" in missing["error"]
    assert failed == {"file": file, "error": "The judge answered HTTP 500. Out of memory."}
    assert answered["answer"] is True


@pytest.mark.parametrize(("question", "message"), [(" ? ", "is empty"), ("Did it? " * 80, "at most 500")])
def test_an_unusable_question_is_refused_at_once(run, file, capsys, question, message):
    with pytest.raises(SystemExit, match="2"):
        run(question, file)
    assert message in capsys.readouterr().err


def test_a_false_confirmation_is_no_resolution(run, server, tmp_path):
    turns = [{"role": "customer", "text": "Tuesday, please."}, {"role": "agent", "text": "You're all booked."}]
    tool = {"name": "book_visit", "afterTurn": 0, "result": {"error": "slot taken"}}
    (tmp_path / "call.json").write_text(json.dumps({"language": "en", "turns": turns, "toolCalls": [tool]}))
    _, [line] = run("Was the call resolved?", str(tmp_path / "call.json"), "--json")
    assert (json.loads(line)["answer"], json.loads(line)["turnIndices"]) == (False, [1])
