"""What a platform sends beside speech: tags for its synthesiser, values that make no sense, calls that go on."""

import json
import re

import pytest

from calls.errors import UnreadableError
from calls.formats import read_json, read_transcript
from calls.formats.draft import NOT_ENDED
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec
from tests.calls.formats import written
from tests.calls.formats.written import CALL, EPOCH

NOTICE = "This call may be recorded."
TAGGED = [
    'This call <break time="500ms"/> may be recorded.',
    "This call<break time='1s' />may be<break>recorded <flush />.",
    '<?xml version="1.0"?><speak><p><s>This <prosody rate="slow">call may</prosody> be recorded.</s></p></speak>',
    '<expr type="expression" label="warm, slow"/> This call <expr type="prosody" label="soft">may</expr> be recorded.',
    'This call may be re<emphasis level="strong">cord</emphasis>ed.<break ti',
    '<amazon:effect name="drc">This call may be <sub alias="recorded">rec.</sub>.</amazon:effect>',
    '<emotion value="calm"/>This call <750> may <short pause> be <Narrator>recorded</Narrator>.',
    "This call &lt;break time=&quot;1s&quot;/&gt; may [pause] be recorded.",
    "[warmly] This call [short pause] may be recorded.",
    "<<warm>> This call [[pause 500]] <<slow: may be>> ^^recorded^^.",
]


def said(text):
    return read_json([{"role": "agent", "text": text}]).conversation.turns[0].text


@pytest.mark.parametrize("text", TAGGED)
def test_a_synthesisers_tags_are_no_speech(text):
    assert said(text) == NOTICE


@pytest.mark.parametrize(
    "text",
    [
        "It is <5 or >9, and a<b.",
        "Write to <mia@example.com>.",
        "Hello <first_name>, [Customer Name] and <<name>>.",
        '<tool_call>{"name": "book"}</tool_call> <think>Hm.</think> <function name="end_call"/>',
        "[hold music] [PII] [patient]",
    ],
)
def test_anything_else_in_brackets_stays(text):
    assert said(text) == text


@pytest.mark.parametrize(
    "write", [written.retell, written.vapi, written.elevenlabs, written.pipecat, written.plain_text]
)
def test_a_notice_with_a_pause_in_it_was_given(write):
    data = written.saved(write()).replace(b"Harbour Gas,", b"Harbour <break time='1s'/> Gas,")
    call = read_transcript(data).conversation
    findings = grade(call, RubricSpec(required=(Phrase(("Harbour Gas",)),))).findings
    assert (call.turns[0].text, [one for one in findings if one.code == "COMPLIANCE_MISS"]) == (CALL.turns[0].text, [])


def test_the_pieces_of_a_tag_are_no_words():
    pieces = ["Hello", "<break", 'time="1s"', "/>there."]
    words = [{"text": text, "start": at, "end": at + 1} for at, text in enumerate(pieces)]
    [turn] = read_json([{"role": "agent", "text": " ".join(pieces), "words": words}]).conversation.turns
    assert [(word.text, word.start) for word in turn.words] == [("Hello", 0), ("there.", 3)]


def changed(document, path, value):
    *parents, last = (int(key) if key.isdecimal() else key for key in path.split("."))
    place = document
    for key in parents:
        place = place.setdefault(key, {}) if isinstance(place, dict) else place[key]
    place[last] = value
    return document


ODD = [
    (written.retell, "call.latency.e2e.p50", -3),
    (written.retell, "call.duration_ms", -1),
    (written.retell, "call.end_timestamp", 5),
    (written.retell, "call.transcript_object.1.words.2.end", 0),
    (written.retell, "call.transcript_object.1.words.2.start", -0.1),
    (written.vapi, "message.artifact.messages.2.endTime", 1),
    (written.vapi, "message.artifact.messages.2.secondsFromStart", written.EPOCH),
    (written.vapi, "message.endedAt", "2020-01-01T00:00:00Z"),
    (written.elevenlabs, "data.transcript.1.time_in_call_secs", -1),
    (written.elevenlabs, "data.metadata.call_duration_secs", "NaN"),
    (written.livekit, "chat_history.items.4.metrics.e2e_latency", -0.04),
    (written.livekit, "chat_history.items.3.metrics.started_speaking_at", 12.5),
    (written.livekit, "chat_history.items.3.metrics.stopped_speaking_at", -1),
    (written.livekit, "chat_history.items.3.transcript_confidence", -0.2),
    (written.livekit, "audio_recording_started_at", 7),
    (written.deepgram, "results.channels.0.alternatives.0.words.2.confidence", 1.2),
]


@pytest.mark.parametrize(("write", "path", "value"), ODD, ids=[path for _, path, _ in ODD])
def test_one_odd_value_is_dropped_and_the_call_is_not(write, path, value):
    usual, odd = (read_json(document).conversation for document in (write(), changed(write(), path, value)))
    assert [turn.text for turn in odd.turns] == [turn.text for turn in CALL.turns]
    assert [(turn.start, turn.end) for turn in odd.turns[2:]] == [(turn.start, turn.end) for turn in usual.turns[2:]]
    found = ({finding.code for finding in grade(call, RubricSpec()).findings} for call in (odd, usual))
    assert next(found) <= next(found)


def rescaled(document, keys, factor):
    pattern = rf'("(?:{keys})": )([\d.]+)'
    return json.loads(re.sub(pattern, lambda found: f"{found[1]}{float(found[2]) * factor}", json.dumps(document)))


RETELL = written.retell(duration_ms=61500, latency={"e2e": {"p50": 1250, "p95": 2500}, "tts": {"p50": 125}})
VAPI = written.vapi(performanceMetrics={"turnLatencies": [{"turnLatency": 1250, "endpointingLatency": 5}]})


@pytest.mark.parametrize(
    ("document", "keys", "factor"),
    [
        (RETELL, "start_timestamp", 0.001),
        (RETELL, "duration_ms", 0.001),
        (RETELL, "p50|p95", 0.001),
        (written.retell(end_timestamp=written.ms(EPOCH + 61.5)), "start_timestamp|end_timestamp", 0.001),
        (VAPI, "time|endTime", 0.001),
        (VAPI, "endTime", 0.001),
        (VAPI, "turnLatency|endpointingLatency", 0.001),
        (changed(written.elevenlabs(), "data.metadata.start_time_unix_secs", EPOCH), "start_time_unix_secs", 1000),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_platforms_times_in_the_other_unit_read_the_same(document, keys, factor):
    other = rescaled(document, keys, factor)
    assert other != document
    assert read_json(other) == read_json(document)


def test_times_that_leave_no_time_to_speak_are_not_used():
    call = read_json(rescaled(written.call_analytics(), "BeginOffsetMillis|EndOffsetMillis", 0.001)).conversation
    assert "Check their unit" in call.timing_problem
    assert call.timing_problem in call.notes


def test_milliseconds_in_place_of_seconds_are_refused():
    with pytest.raises(UnreadableError, match="seem to be milliseconds"):
        read_json(rescaled(written.own(), "start|end", 1000))


@pytest.mark.parametrize(
    "about",
    [
        lambda turn: {"role": written.side(turn, "ai", "human"), "timestamp": EPOCH + turn.start},
        lambda turn: {"role": written.side(turn, "model", "user"), "timestamp": turn.start},
        lambda turn: {"role": written.side(turn, "agent", "caller"), "start": turn.start, "end": turn.end},
    ],
)
def test_a_list_of_messages_keeps_both_sides_and_their_times(about):
    turns = read_json([{"content": turn.text, **about(turn)} for turn in CALL.turns]).conversation.turns
    assert [(turn.role, turn.start) for turn in turns] == [(turn.role, turn.start) for turn in CALL.turns]


def test_livekits_node_report_reads_as_its_python_one():
    report = changed(written.livekit(), "chat_history.items.4.metrics.e2e_latency", 0.75)
    node = re.sub(r'"\w+":', lambda key: re.sub("_(.)", lambda part: part[1].upper(), key[0]), json.dumps(report))
    node = re.sub(rf"{str(EPOCH)[:7]}[\d.]+|0\.75", lambda seconds: str(round(float(seconds[0]) * 1000)), node)
    assert '"chatHistory"' in node
    assert read_transcript(node.encode()) == read_json(report)


def test_pipecat_turns_without_the_callers_words_name_the_handler_that_has_them():
    turns = [turn | {"content": None} if turn["role"] == "user" else turn for turn in written.pipecat()]
    assert "on_user_turn_message_added" in read_json(turns).conversation.notes[0]


@pytest.mark.parametrize("status", ["in-progress", "processing"])
def test_a_conversation_that_is_not_done_is_not_called_silent(status):
    with pytest.raises(UnreadableError, match=r"has not ended|still processing"):
        read_json({"conversation_id": "c", "status": status, "transcript": []})


def test_the_first_part_of_a_call_says_that_it_is():
    for document in (
        changed(written.elevenlabs(), "data.status", "in-progress"),
        written.retell(call_status="ongoing"),
    ):
        assert read_json(document).conversation.notes == (NOT_ENDED,)
