"""The model is too small to judge well. These tests are about the protocol: the schema, usage and real refusals."""

import json
import shutil
from dataclasses import replace

import pytest

from calls.conversation import ToolCall
from qa.judges import JudgeError, Kind, Question
from qa.judges.chat import Chat, TooLongError
from qa.judges.endpoint import EndpointJudge
from tests.qa.judges.llama_server import llama_server
from tests.scripts import agent, conversation, customer

pytestmark = [
    pytest.mark.model,
    pytest.mark.skipif(not shutil.which("llama-server"), reason="llama.cpp's llama-server is not on PATH"),
]
CALL = conversation(customer("My kettle leaks."), agent("I will refund the 40 euros today."))


@pytest.fixture(scope="module")
def url():
    with llama_server(context_tokens=2048) as url:
        yield url


def test_a_real_server_fills_in_the_form(url):
    questions = [Question("tone", "How kind was the agent?", Kind.SCALE)]

    judgement = EndpointJudge(url, api_key="sesame", timeout=600).judge(CALL, questions)

    assert judgement.answers.keys() == {"tone"}
    assert judgement.input_tokens > 300
    assert judgement.output_tokens > 30
    for answer in judgement.answers.values():
        assert (answer.value is None) == (answer.abstention is not None)
        assert all(quote.text in CALL.turns[quote.turn_index].text for quote in answer.quotes)


def test_a_real_server_reads_a_call_for_faults(url, monkeypatch):
    replies, complete = [], Chat.complete
    monkeypatch.setattr(Chat, "complete", lambda *given: replies.append(complete(*given)) or replies[-1])
    said = replace(CALL, tool_calls=(ToolCall("refund", result={"error": "card expired"}, after_turn=0),))

    findings = EndpointJudge(url, api_key="sesame", timeout=600).find_faults(said, ["FALSE_CONFIRMATION"])

    [reply] = replies
    assert {fault["code"] for fault in json.loads(reply.text)["faults"]} <= {"FALSE_CONFIRMATION"}
    assert reply.input_tokens > 300
    assert all(finding.evidence[0].text in CALL.turns[1].text for finding in findings)


def test_a_real_server_refuses_a_wrong_key(url):
    with pytest.raises(JudgeError, match="refused the API key"):
        EndpointJudge(url, api_key="barley").check()


def test_a_real_servers_complaint_about_length_is_understood(url):
    with pytest.raises(TooLongError):
        Chat(url, "", "sesame", 600).complete("Reply in JSON.", "kettle " * 3000, {"type": "object"})
