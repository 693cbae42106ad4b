import json
from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from importlib.resources import files

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calls import limits
from calls.models import Call, Channel
from rubrics.spec import Branch, Phrase, RubricSpec
from rubrics.versions import create_rubric, publish
from tests.scripts import agent, conversation, customer, pause
from tests.stored import run_queue, stored_call

SLOW = {
    "turns": [
        {"role": "agent", "start": 0.4, "end": 2.9, "text": "Hello, how can I help?"},
        {"role": "user", "start": 3.6, "end": 5.0, "text": "I had an accident."},
        {"role": "agent", "start": 14.0, "end": 16.0, "text": "I am sorry to hear that."},
    ]
}
SAMPLE = (files("calls") / "samples" / "clean-booking.ogg").read_bytes()


def post_file(api, name, content, **fields):
    return api.post("/api/v1/calls", {"file": SimpleUploadedFile(name, content), **fields}, format="multipart")


def scorecard(api, response):
    assert response.status_code == 201, response.json()
    run_queue()
    return api.get(f"/api/v1/calls/{response.json()['id']}").json()


@pytest.fixture
def motor(db):
    claim = Branch("claim", triggers=("had an accident",), required=(Phrase(("claim reference",)),))
    rubric = create_rubric(RubricSpec("Motor", branches=(claim, Branch("quote", triggers=("a quote",)))))
    publish(rubric)
    return rubric


def test_a_transcript_is_queued_and_then_has_a_scorecard(api):
    posted = api.post("/api/v1/calls", SLOW | {"agent": "Ava", "agentType": "ai", "metadata": {"team": "north"}})
    waiting = api.get(posted["Location"]).json()
    assert (waiting["status"], waiting["healthScore"], waiting["faults"]) == ("queued", None, [])

    call = scorecard(api, posted)
    assert (call["status"], call["healthScore"], call["agent"], call["metadata"]) == (
        "done",
        95,
        "Ava",
        {"team": "north"},
    )
    [fault] = call["faults"]
    assert (fault["code"], fault["turnIndices"], fault["cost"]) == ("AGENT_LATENCY", [1, 2], 5)
    assert fault["evidence"][0] == {"turnIndex": 1, "start": 3.6, "end": 5.0, "text": "I had an accident."}
    assert call["metrics"]["latencyP50"] == 9.0
    assert call["turns"][1]["role"] == "customer"
    assert "LINE_QUALITY" in [item["code"] for item in call["notEvaluated"]]


def test_an_uploads_fields_outrank_the_transcripts_own(api):
    content = json.dumps(SLOW | {"agent": "Ava", "agentVersion": "7"}).encode()
    fields = {"agent": "Ben", "agentType": "Human", "startedAt": "2026-03-01T10:00:00Z", "metadata": '{"a": 1}'}
    call = scorecard(api, post_file(api, "call.json", content, **fields))
    assert (call["file"], call["agent"], call["agentType"], call["agentVersion"]) == ("call.json", "Ben", "human", "7")
    assert datetime.fromisoformat(call["startedAt"]) == datetime(2026, 3, 1, 10, tzinfo=UTC)
    assert call["metadata"] == {"a": 1}


def test_the_channel_gives_rubric_and_language_and_the_upload_outranks_it(api, motor):
    Channel.objects.create(name="Claims", rubric=motor, language="de")
    by_channel = scorecard(api, api.post("/api/v1/calls", SLOW | {"channel": "claims"}))
    assert (by_channel["rubric"], by_channel["language"]) == ("Motor", "de")
    assert scorecard(api, api.post("/api/v1/calls", SLOW | {"channel": "Claims", "language": "it"}))["language"] == "it"


def test_a_reviewer_changes_the_branch_and_gives_it_back_to_the_triggers(api, motor):
    call = scorecard(api, api.post("/api/v1/calls", SLOW | {"rubric": "Motor"}))
    assert (call["branch"], call["healthScore"]) == ("claim", 80)
    address = f"/api/v1/calls/{call['id']}"
    assert api.patch(address, {"branch": "Quote"}).json()["healthScore"] == 95
    assert api.patch(address, {"branch": "refund"}).status_code == 400
    assert api.patch(address, {"branch": None}).json()["branch"] == "claim"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"channel": "Nowhere"}, "no channel named"),
        ({"rubric": "Nothing"}, "no rubric named"),
        ({"branch": "claim"}, "no branch"),
        ({"agent": "x" * 300}, "at most 200"),
        ({"startedAt": "0002-01-01T00:00:00Z"}, "0002"),
    ],
)
def test_details_that_cannot_be_used_are_refused_with_the_cause(api, fields, cause):
    response = api.post("/api/v1/calls", SLOW | fields)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.json()
    assert not Call.objects.exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.wav", b"", "empty"), ("a.json", b'{"turns": [', "JSON"), ("a.mp3", b"%PDF-1.7 " * 40, "recording")],
)
def test_a_bad_file_is_refused_with_the_cause(api, name, content, cause):
    response = post_file(api, name, content)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.json()


def test_deeply_nested_json_is_refused(api):
    assert api.post("/api/v1/calls", "[" * 100_000, content_type="application/json").status_code == 400


@pytest.mark.parametrize("depth", [101, 900, 50_000])
def test_deeply_nested_metadata_is_refused(api, depth):
    response = post_file(api, "a.json", json.dumps(SLOW).encode(), metadata='{"a":' * depth + "1" + "}" * depth)
    assert (response.status_code, "nested" in response.text) == (400, True)


def test_the_upload_list_shows_a_file_that_was_cut_short(api, reviewer):
    for name, audio in (("whole.ogg", SAMPLE), ("cut.ogg", SAMPLE[: len(SAMPLE) // 2])):
        transcript = SimpleUploadedFile("a.json", json.dumps(SLOW).encode())
        call = scorecard(api, post_file(api, name, audio, transcript=transcript))
        assert call["cutShort"] == ("File cut short" in reviewer.get("/upload").text) == (name == "cut.ogg")


def test_a_recording_over_the_limit_is_refused(api, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RECORDING_BYTES", 1000)
    assert "larger than the limit" in post_file(api, "a.ogg", SAMPLE).json()["detail"]


def test_a_body_over_the_limit_is_refused_from_its_header(api):
    response = api.generic("POST", "/api/v1/calls", b"{}", "application/json", CONTENT_LENGTH=str(10**12))
    assert response.status_code == 413


def test_an_external_id_makes_one_call_of_a_repeat_and_of_both_halves(api):
    first = scorecard(api, api.post("/api/v1/calls", SLOW | {"externalId": "abc"}))
    assert api.post("/api/v1/calls", SLOW | {"externalId": "abc"}).json()["status"] == "done"
    assert post_file(api, "a.ogg", SAMPLE, externalId="abc").json()["id"] == first["id"]
    call = Call.objects.get()
    assert (call.status, call.lane, call.recording.size) == ("queued", "speech", len(SAMPLE))


def test_a_second_recording_under_one_id_replaces_nothing(api):
    post_file(api, "a.ogg", SAMPLE, externalId="abc")
    other = (files("calls") / "samples" / "slow-agent.ogg").read_bytes()
    assert "already has another recording" in post_file(api, "b.ogg", other, externalId="abc").json()["detail"]
    assert Call.objects.get().recording.read() == SAMPLE


@pytest.fixture
def three_calls(db):
    Channel.objects.create(name="Sales")
    at = datetime.fromisoformat
    slow = conversation(customer("Where is my refund?"), pause(9), agent("It is on its way."))
    stored_call(slow, agent="Ava", agent_type="ai", started_at=at("2026-03-01T23:30+11:00"), external_id="slow")
    turkish = conversation(customer("İade istiyorum."), agent("Tabii, yardımcı olayım."), language="tr")
    stored_call(turkish, channel="Sales", started_at=at("2026-03-02T00:30+11:00"), external_id="turkish")
    plain = conversation(customer("Is it my way or yours?"), agent("Yours."))
    stored_call(plain, agent="Ben", agent_type="human", started_at=at("2026-03-05T12:00+11:00"), external_id="plain")


FILTERS = {
    "": ["plain", "turkish", "slow"],
    "until=2026-03-01": ["slow"],
    "since=2026-03-02&until=2026-03-02": ["turkish"],
    "channel=sales": ["turkish"],
    "agent=Ben": ["plain"],
    "agentType=ai": ["slow"],
    "maxScore=99": ["slow"],
    "minScore=96": ["plain", "turkish"],
    "fault=AGENT_LATENCY": ["slow"],
    "language=tr": ["turkish"],
    "q=REFUN": ["slow"],
    "q=iade yardimci": ["turkish"],
    "q=my way": ["plain", "slow"],
    'q="my way"': ["plain"],
    "q=ben": ["plain"],
    "q=') OR NOT *": [],
    "page_size=1&page=2": ["turkish"],
}


def test_filters(api, three_calls):
    found = {
        query: [call["externalId"] for call in api.get(f"/api/v1/calls?{query}").json()["results"]] for query in FILTERS
    }
    assert found == FILTERS
    assert api.get("/api/v1/calls?since=yesterday").status_code == 400


def test_the_schema_describes_the_api(api):
    assert "/api/v1/calls/{id}" in api.get("/api/v1/schema?format=json").json()["paths"]


def test_a_vcon_brings_its_inline_recording(api):
    dialog = {
        "type": "recording",
        "parties": [0, 1],
        "encoding": "base64url",
        "body": urlsafe_b64encode(SAMPLE).decode(),
    }
    assert api.post("/api/v1/calls", {"uuid": "1", "parties": [{}, {}], "dialog": [dialog]}).status_code == 201
    assert Call.objects.get().recording.read() == SAMPLE
