"""Hosted and local servers, each answering as its documentation or its source says."""

import json
import re

import pytest

from qa.judges import JudgeError, Question
from qa.judges.endpoint import EndpointJudge
from tests.qa.judges.fake_endpoint import FakeEndpoint, Reply, agreeable, completion, entry, form, refusal
from tests.scripts import agent, conversation, customer

CALL = conversation(customer("My kettle leaks."), agent("I'll refund the 40 euros today."))
REFUND = Question("refund", "Did the agent offer a refund?")
YES = json.dumps(form(entry("yes", (1, "refund the 40 euros"))))


@pytest.fixture
def server():
    with FakeEndpoint() as server:
        yield server


def long_call(turns):
    return conversation(*((agent, customer)[n % 2](f"Remark {n} is on the leaking kettle.") for n in range(turns)))


def tokens(request):
    return len(re.findall(r"\w{1,6}|[^\w\s]+", " ".join(message["content"] for message in request.body["messages"])))


def counting(count):
    def answer(request):
        reply = json.loads(agreeable(request).body)
        return Reply(json.dumps(reply | {"usage": {"prompt_tokens": count(tokens(request))}}))

    return answer


def formats(server):
    return [request.body.get("response_format", {}).get("type") for request in server.requests]


@pytest.mark.parametrize(
    ("turns", "context", "kept"), [(400, 4096, 4096), (245, 4096, 4095), (245, 4096, 2050), (400, 3000, 3000)]
)
def test_no_answer_to_a_cut_prompt_is_used(server, turns, context, kept):
    server.answer = counting(lambda sent: kept if sent > context else sent)

    judgement = EndpointJudge(server.url, context_tokens=32_000).judge(long_call(turns), [REFUND])

    assert tokens(server.requests[0]) > context
    whole = [request for request in server.requests if tokens(request) <= context]
    assert {row[0] for request in whole for row in request.message["turns"]} == set(range(turns))
    assert judgement.answers["refund"].value is True


def test_a_whole_prompt_that_happens_to_fill_a_context_is_accepted(server):
    server.answer = counting(lambda sent: 2048 + sent - tokens(server.requests[0]))
    assert EndpointJudge(server.url).ask(long_call(100), [REFUND])["refund"].value is True
    assert len(server.requests) == 2


def test_questions_that_alone_overflow_the_context_name_the_cure(server):
    server.answer = counting(lambda sent: min(sent, 1024))
    questions = [Question(f"k{n}", f"Did the agent offer refund number {n} to the caller?") for n in range(60)]
    with pytest.raises(JudgeError, match=r"read only 1,024 tokens.*OLLAMA_CONTEXT_LENGTH"):
        EndpointJudge(server.url).ask(CALL, questions)


def anthropic(request, takes_schemas=True):
    wanted = request.body.get("response_format")
    if wanted and wanted["type"] != "json_schema":
        return refusal(400, "response_format.type: Input should be 'json_schema'")
    if re.search('"(minimum|maximum|maxItems|maxLength)"', json.dumps(wanted)):
        return refusal(400, "For 'integer' type, properties maximum, minimum are not supported")
    if wanted and not takes_schemas:
        return refusal(400, "The compiled grammar is too large, which would cause performance issues.")
    return completion(YES if wanted else f"Here it is:\n```json\n{YES}\n```")


def test_a_schema_is_sent_again_without_its_bounds(server):
    server.answer = anthropic
    assert EndpointJudge(server.url).ask(CALL, [REFUND])["refund"].value is True
    assert formats(server) == ["json_schema", "json_schema"]


def test_a_server_that_takes_no_format_is_asked_without_one(server):
    server.answer = lambda request: anthropic(request, takes_schemas=False)
    assert EndpointJudge(server.url).ask(CALL, [REFUND])["refund"].value is True
    assert formats(server) == ["json_schema", "json_schema", "json_object", None]


@pytest.mark.parametrize(
    ("status", "message", "shown"),
    [
        (404, "models/gemini-9 is not found for API version v1beta", "HTTP 404. models/gemini-9 is not found"),
        (400, "API key not valid. Please pass a valid API key.", "refused the API key"),
    ],
)
def test_errors_that_come_in_a_list_are_read(server, status, message, shown):
    server.replies = [Reply(json.dumps([{"error": {"code": status, "message": message}}]), status)]
    with pytest.raises(JudgeError, match=shown):
        EndpointJudge(server.url).ask(CALL, [REFUND])


def test_content_in_parts_is_joined_without_the_thinking(server):
    parts = [
        {"type": "thinking", "thinking": [{"type": "text", "text": "{perhaps}"}]},
        {"type": "text", "text": YES[:20]},
        {"type": "text", "text": YES[20:]},
    ]
    server.replies = [Reply(json.dumps({"choices": [{"message": {"content": parts}}]}))]
    assert EndpointJudge(server.url).ask(CALL, [REFUND])["refund"].value is True
