import base64

import pytest

from calls.conversation import Role, ToolCall
from calls.errors import UnreadableError
from calls.formats import read_json
from calls.formats.draft import NEVER_CONNECTED, VOICEMAIL
from tests.calls.formats import written
from tests.calls.formats.written import BEGAN, CALL, EPOCH


def timed(role, text, start, end):
    return {"role": role, "content": text, "words": [{"word": text, "start": start, "end": end}]}


def test_retell_keeps_tools_latency_agent_and_metadata():
    tools = [
        {"role": "tool_call_invocation", "tool_call_id": "a", "name": "find_bill", "time_sec": 9.1},
        {"role": "tool_call_result", "tool_call_id": "a", "successful": False},
        {"role": "tool_call_invocation", "tool_call_id": "b", "name": "end_call"},
        {"role": "dtmf", "digit": "1"},
    ]
    about = {
        "agent_name": "Mia",
        "agent_version": 0,
        "disconnection_reason": "user_hangup",
        "metadata": {"plan": "gold"},
    }
    read = read_json(written.retell(transcript_with_tool_calls=tools, latency={"e2e": {"p50": 850}}, **about))
    assert read.conversation.tool_calls == (ToolCall("find_bill", 9.1, False), ToolCall("end_call"))
    details = read.details
    assert (details.agent, details.agent_version, details.platform_latency) == ("Mia", "0", 0.85)
    assert (details.started_at, details.disconnection_reason) == (BEGAN, "user_hangup")
    assert (details.external_id, details.metadata) == ("call_1", {"plan": "gold"})


@pytest.mark.parametrize(
    ("reason", "unscored"), [("voicemail_reached", VOICEMAIL), ("dial_busy", NEVER_CONNECTED), ("inactivity", "")]
)
def test_retell_says_why_a_call_has_no_score(reason, unscored):
    assert read_json(written.retell(disconnection_reason=reason)).conversation.unscored_reason == unscored


def test_retell_speech_listed_whole_and_in_pieces_counts_once():
    turns = [timed("user", "I moved", 1, 2), timed("user", "I moved house.", 1, 3), timed("user", "I moved", 5, 6)]
    call = read_json(written.retell(transcript_object=turns)).conversation
    assert [turn.text for turn in call.turns] == ["I moved house.", "I moved"]


def test_retell_scrubbed_transcript_and_transfer():
    turns = [timed("user", "Hello?", 1, 2), timed("transfer_target", "Billing here.", 3, 4)]
    call = read_json(written.retell(transcript_object=None, scrubbed_transcript_with_tool_calls=turns)).conversation
    assert [turn.role for turn in call.turns] == [Role.CUSTOMER, Role.AGENT]
    assert "transferred" in call.notes[0]


@pytest.mark.parametrize(("start", "end"), [(60.5, 61.0), (EPOCH * 1000 + 60_500, EPOCH * 1000 + 61_000)])
def test_vapi_word_times_in_either_unit(start, end):
    word = {"word": "bye", "punctuated_word": "Bye.", "start": start, "end": end, "confidence": 0.4}
    turn = {"role": "user", "message": "Bye.", "secondsFromStart": 60, "time": EPOCH * 1000 + 60_000}
    last = read_json(written.vapi({**turn, "metadata": {"wordLevelConfidence": [word]}})).conversation.turns[-1]
    assert [(word.text, word.start, word.end, word.confidence) for word in last.words] == [("Bye.", 60.5, 61, 0.4)]


def test_vapi_tools_and_latency():
    call = {"role": "tool_calls", "secondsFromStart": 9, "toolCalls": [{"id": "a", "function": {"name": "find_bill"}}]}
    result = {"role": "tool_call_result", "toolCallId": "a", "result": "done"}
    latencies = {"turnLatencies": [{"turnLatency": value} for value in (700, 0, 900, 4000)]}
    read = read_json(written.vapi(call, result, performanceMetrics=latencies))
    assert (read.conversation.tool_calls, read.details.platform_latency) == (
        (ToolCall("find_bill", 9, True, None, "done", len(CALL.turns) - 1),),
        0.9,
    )


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"message": {"type": "status-update"}}, "end-of-call-report"),
        ({"event": "call_started", "call": {"call_id": "a", "call_status": "ongoing"}}, "has not ended"),
        ({"audio_duration": None, "status": "error", "error": "No audio"}, "did not finish this transcript: No audio"),
        ({"payload": "e30", "signatures": []}, "signed or encrypted"),
        ({"parties": [], "dialog": [{"type": "recording", "url": "https://example.com/a"}]}, "holds no transcript"),
    ],
)
def test_a_known_format_without_a_call_says_so(document, message):
    with pytest.raises(UnreadableError, match=message):
        read_json(document)


def test_elevenlabs_keeps_tools_and_only_the_words_that_were_spoken():
    turns = [
        {"role": "agent", "message": "Before we", "original_message": "Before we start, …", "interrupted": True},
        {
            "role": "agent",
            "message": None,
            "time_in_call_secs": 4,
            "tool_calls": [{"request_id": "a", "tool_name": "t"}],
        },
        {"role": "agent", "message": None, "tool_results": [{"request_id": "a", "is_error": False}]},
    ]
    call = read_json({"conversation_id": "c", "transcript": turns}).conversation
    assert ([turn.text for turn in call.turns], call.tool_calls) == (
        ["Before we"],
        (ToolCall("t", 4, True, after_turn=0),),
    )


def test_livekit_history_without_metrics_has_no_times():
    items = [
        {"type": "message", "role": "assistant", "content": ["Hello."], "created_at": EPOCH, "interrupted": True},
        {"type": "function_call", "call_id": "a", "name": "find_bill"},
        {"type": "function_call_output", "call_id": "a", "is_error": True},
    ]
    call = read_json({"items": items}).conversation
    assert [(turn.start, turn.interrupted) for turn in call.turns] == [(None, True)]
    assert call.tool_calls == (ToolCall("find_bill", None, False, after_turn=0),)


@pytest.mark.parametrize(("write", "confidence"), [(written.transcribe_by_speaker, 0.9), (written.whisperx, None)])
def test_punctuation_and_alignment_scores_are_not_confidences(write, confidence):
    turns = read_json(write()).conversation.turns
    assert {word.confidence for turn in turns for word in turn.words} == {confidence}


def test_the_agents_channel_can_be_given():
    call = read_json(written.transcribe_by_channel(), agent_channel=0).conversation
    assert [turn.role for turn in call.turns] == [turn.role.other for turn in CALL.turns]


def deepgram_channels(*channels):
    def words(said):
        return [{"word": text, "start": start, "end": start + 0.4} for text, start in said]

    return {"results": {"channels": [{"alternatives": [{"words": words(said)}]} for said in channels]}}


def test_talking_over_a_turn_does_not_cut_it_up_but_a_silence_does():
    left = [("we", 0), ("close", 0.5), ("early", 1), ("hello", 20)]
    turns = read_json(deepgram_channels(left, [("okay", 0.3)])).conversation.turns
    assert [turn.text for turn in turns] == ["we close early", "okay", "hello"]


def test_one_mix_on_two_channels_is_read_once_and_its_speakers_are_uncertain():
    call = read_json(deepgram_channels([("hello", 0)], [("hello", 0)])).conversation
    assert ([turn.text for turn in call.turns], call.speaker_confidence) == (["hello"], 0)


@pytest.mark.parametrize(
    "document",
    [
        {"language": "spanish", "text": "Hola.", "words": [{"word": "Hola.", "start": 1, "end": 2.5}]},
        {"transcription": [{"offsets": {"from": 1000, "to": 2500}, "text": " Hola."}], "result": {"language": "es"}},
        {
            "language": "spanish",
            "segments": [{"start": 0, "end": 9, "text": " Hola."}],
            "words": [{"word": "Hola", "start": 1, "end": 2.5}],
        },
        {
            "language": "es",
            "segments": [
                {"start": 0, "end": 2.5, "text": "Hola.", "words": [{"word": "a", "start": 1}, {"word": "5"}]}
            ],
        },
    ],
)
def test_whisper_dialects(document):
    call = read_json(document).conversation
    assert (call.language, [(turn.text, turn.start, turn.end) for turn in call.turns]) == ("es", [("Hola.", 1, 2.5)])


def test_a_vcon_brings_its_inline_recording():
    document = written.vcon_of_a_vendor()
    document["dialog"][0] |= {
        "encoding": "base64url",
        "body": base64.urlsafe_b64encode(b"RIFF\xff").decode().rstrip("="),
    }
    read = read_json(document)
    assert (read.recording, read.details.started_at) == (b"RIFF\xff", BEGAN)
