"""An OpenAI-compatible server on loopback that answers as it is told to, badly too.

with FakeEndpoint() as server:
    server.replies = [Reply(status=429)]  # used up in order; after them it fills in each form with `server.answer`
    server.read_faults = lambda request: faults()  # a reading for faults is answered apart
    EndpointJudge(server.url)
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from qa.judges import fault_finding


@dataclass
class Reply:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    seconds_a_byte: float = 0


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def message(self):
        return json.loads(self.body["messages"][1]["content"])


def completion(content, finish_reason="stop"):
    content = content if isinstance(content, str) else json.dumps(content)
    choice = {"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    return Reply(json.dumps({"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 20}}))


def refusal(status, message, **headers):
    return Reply(json.dumps({"error": {"message": message}}), status, headers)


def entry(answer, *evidence, explanation="It is plain from the call.", confidence="high"):
    quotes = [{"turn": turn, "quote": quote} for turn, quote in evidence]
    return {"evidence": quotes, "explanation": explanation, "answer": answer, "confidence": confidence}


def form(*entries, summary="The customer was helped.", resolved="yes", score=90):
    answers = {f"q{number}": item for number, item in enumerate(entries, 1)}
    return answers | {"summary": summary, "resolved": resolved, "score": score}


def fault(code, *evidence, source="", explanation="It is plain from the call.", confidence="high"):
    quotes = [{"turn": turn, "quote": quote} for turn, quote in evidence]
    return {"evidence": quotes, "source": source, "explanation": explanation, "code": code, "confidence": confidence}


def faults(*found):
    return completion({"faults": found})


def agreeable(request):
    """Yes, or 4 where a figure is wanted, to every question, on the evidence of the first turn."""
    turn, _, text = request.message["turns"][0]
    asked = request.instructions.partition("\nQuestions:\n")[2].splitlines()
    answers = ["yes" if '(answer "yes"' in line else 4 for line in asked if line != "none"]
    return completion(form(*(entry(answer, (turn, text)) for answer in answers)))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, dict(self.headers), body)
        reply = self.server.reply_to(request)
        data = reply.body.encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(data), **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for piece in [data[at : at + 1] for at in range(len(data))] if reply.seconds_a_byte else [data]:
                if reply.seconds_a_byte:
                    threading.Event().wait(reply.seconds_a_byte)
                self.wfile.write(piece)

    def log_message(self, *arguments):
        pass


class FakeEndpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.replies, self.answer = [], [], agreeable
        self.fault_requests, self.read_faults = [], lambda request: faults()

    def reply_to(self, request):
        if "messages" in request.body and request.instructions.startswith(fault_finding.PROMPT):
            self.fault_requests.append(request)
            return self.read_faults(request)
        self.requests.append(request)
        return self.replies.pop(0) if self.replies else self.answer(request)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
