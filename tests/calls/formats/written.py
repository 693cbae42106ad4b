"""One conversation, written as each platform would write it."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

from calls.conversation import Role, Word
from tests.scripts import agent, conversation, customer, pause

CALL = conversation(
    pause(0),
    agent("Thank you for calling Harbour Gas, how can I help you today?"),
    customer("Hi, I am calling about my last bill, it looks too high."),
    pause(9.5),
    agent("I guarantee that we will sort it out. Can I have your account number?"),
    customer("It is on the letter here, do you want the long one?"),
    pause(14),
    agent("Yes please. Is there anything else I can help you with?"),
    customer("No, that is all, goodbye."),
)
BEGAN = datetime(2025, 3, 31, 9, 0, tzinfo=UTC)
EPOCH = BEGAN.timestamp()


def words(turn):
    texts = turn.text.split()
    step = (turn.end - turn.start) / len(texts)
    return [
        Word(text, round(turn.start + at * step, 3), round(turn.start + (at + 1) * step, 3), 0.9)
        for at, text in enumerate(texts)
    ]


def side(turn, of_agent, of_customer):
    return of_agent if turn.role is Role.AGENT else of_customer


def ms(seconds):
    return round(seconds * 1000)


def iso(seconds):
    return (BEGAN + timedelta(seconds=seconds)).isoformat()


def clock(seconds, point):
    return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}".replace(".", point)


def own():
    return {"turns": [{"role": t.role, "text": t.text, "start": t.start, "end": t.end} for t in CALL.turns]}


def retell(event="call_analyzed", **call):
    turns = [
        {
            "role": side(t, "agent", "user"),
            "content": t.text,
            "words": [{"word": f"{w.text} ", "start": w.start, "end": w.end} for w in words(t)],
        }
        for t in CALL.turns
    ]
    about = {"call_id": "call_1", "agent_id": "agent_1", "call_status": "ended", "start_timestamp": ms(EPOCH)}
    return {"event": event, "call": {**about, "transcript_object": turns, **call}}


def vapi(*more_messages, **artifact):
    messages = [{"role": "system", "message": "Say that this call may be recorded.", "secondsFromStart": 0}]
    messages += [
        {
            "role": side(t, "bot", "user"),
            "message": t.text,
            "secondsFromStart": t.start,
            "time": ms(EPOCH + t.start),
            "endTime": ms(EPOCH + t.end),
            "duration": 300,
        }
        for t in CALL.turns
    ]
    report = {"type": "end-of-call-report", "startedAt": iso(0), "call": {"id": "vapi-1", "status": "queued"}}
    return {"message": {**report, "artifact": {"messages": [*messages, *more_messages], **artifact}}}


def elevenlabs():
    turns = [
        {"role": side(t, "agent", "user"), "message": t.text, "time_in_call_secs": int(t.start)} for t in CALL.turns
    ]
    return {"type": "post_call_transcription", "data": {"conversation_id": "conv_1", "transcript": turns}}


def livekit():
    items = [{"type": "message", "role": "system", "content": ["Be brief."]}, {"type": "agent_handoff"}]
    items += [
        {
            "type": "message",
            "role": side(t, "assistant", "user"),
            "content": [t.text],
            "created_at": EPOCH + t.end + 3,
            "metrics": {"started_speaking_at": EPOCH + t.start, "stopped_speaking_at": EPOCH + t.end},
        }
        for t in CALL.turns
    ]
    return {"job_id": "AJ_1", "audio_recording_started_at": EPOCH, "chat_history": {"items": items}}


def pipecat():
    return [{"role": side(t, "assistant", "user"), "content": t.text, "timestamp": iso(t.start)} for t in CALL.turns]


def _amazon_items(turns):
    for word in (word for turn in turns for word in words(turn)):
        bare = word.text.rstrip(".,?")
        times = {"start_time": str(word.start), "end_time": str(word.end)}
        yield {"type": "pronunciation", "alternatives": [{"content": bare, "confidence": "0.9"}], **times}
        if bare != word.text:
            yield {"type": "punctuation", "alternatives": [{"content": word.text[-1], "confidence": "0.0"}]}


def transcribe_by_channel():
    channels = [
        {"channel_label": f"ch_{at}", "items": list(_amazon_items(CALL.turns_of(role)))}
        for at, role in enumerate([Role.CUSTOMER, Role.AGENT])
    ]
    return {"jobName": "job", "results": {"transcripts": [], "channel_labels": {"channels": channels}}}


def transcribe_by_speaker():
    segments = [
        {"speaker_label": side(t, "spk_1", "spk_0"), "items": [{"start_time": str(w.start)} for w in words(t)]}
        for t in CALL.turns
    ]
    items = list(_amazon_items(CALL.turns))
    return {"results": {"transcripts": [], "items": items, "speaker_labels": {"segments": segments}}}


def _scribe_words(turns, **about):
    for turn in turns:
        for word in words(turn):
            said = {"start": word.start, "end": word.end, "speaker_id": side(turn, "speaker_0", "speaker_1"), **about}
            yield {"type": "word", "text": word.text, "logprob": -0.1, **said}
            yield {"type": "spacing", "text": " ", "logprob": 0.0, **said}
        yield {"type": "audio_event", "text": "(music)", "start": turn.end, "end": turn.end + 5, **about}


def scribe():
    return {"language_code": "eng", "language_probability": 1, "text": "", "words": list(_scribe_words(CALL.turns))}


def scribe_by_channel():
    channels = [
        {
            "language_code": "eng",
            "channel_index": at,
            "words": list(_scribe_words(CALL.turns_of(role), speaker_id=None)),
        }
        for at, role in enumerate([Role.CUSTOMER, Role.AGENT])
    ]
    return {"type": "speech_to_text_transcription", "data": {"transcription": {"transcripts": channels}}}


def _analytics_turn(turn):
    return {"Content": turn.text, "BeginOffsetMillis": ms(turn.start), "EndOffsetMillis": ms(turn.end)}


def call_analytics():
    turns = [{**_analytics_turn(t), "ParticipantRole": t.role.upper()} for t in CALL.turns]
    return {"LanguageCode": "en-US", "Transcript": turns}


def contact_lens():
    people = [
        {"ParticipantId": "a1", "ParticipantRole": "AGENT"},
        {"ParticipantId": "c1", "ParticipantRole": "CUSTOMER"},
    ]
    turns = [{**_analytics_turn(t), "ParticipantId": side(t, "a1", "c1")} for t in CALL.turns]
    return {"Participants": people, "Transcript": turns}


def deepgram():
    spoken = [
        {"word": "x", "punctuated_word": w.text, "start": w.start, "end": w.end, "speaker": side(t, 1, 0)}
        for t in CALL.turns
        for w in words(t)
    ]
    return {"results": {"channels": [{"alternatives": [{"words": spoken}]}]}}


def assemblyai():
    spoken = [
        {"text": w.text, "start": ms(w.start), "end": ms(w.end), "confidence": 0.9, "speaker": side(t, "B", "A")}
        for t in CALL.turns
        for w in words(t)
    ]
    return {"status": "completed", "audio_duration": 48, "words": spoken, "utterances": None}


def whisperx():
    segments = [
        {
            "start": max(t.start - 2, 0),
            "end": t.end + 2,
            "text": f" {t.text}",
            "speaker": side(t, "SPEAKER_01", "SPEAKER_00"),
            "words": [{"word": w.text, "start": w.start, "end": w.end, "score": 0.2} for w in words(t)],
        }
        for t in CALL.turns
    ]
    return {"segments": segments}


def vcon_of_texts():
    dialogs = [
        {
            "type": "text",
            "start": iso(t.start),
            "duration": t.end - t.start,
            "originator": side(t, 1, 0),
            "body": t.text,
        }
        for t in CALL.turns
    ]
    return {"uuid": "u-1", "parties": [{"role": "caller"}, {"role": "agent"}], "dialog": dialogs}


def vcon_of_a_vendor():
    return {
        "parties": [{"tel": "+61255501234"}, {"role": "agent"}],
        "dialog": [{"type": "recording", "start": iso(0), "parties": [0, 1]}],
        "analysis": [
            {"type": "transcript", "dialog": 0, "encoding": "json", "body": json.dumps(transcribe_by_channel())}
        ],
    }


def vcon_of_wtf():
    segments = [{"start": t.start, "end": t.end, "text": t.text, "speaker": side(t, 0, 1)} for t in CALL.turns]
    return {"parties": [], "dialog": [], "attachments": [{"type": "wtf_transcription", "body": {"segments": segments}}]}


def webvtt():
    cues = (
        f"{clock(t.start, '.')} --> {clock(t.end, '.')}\n<v {side(t, 'Mia', 'Tom')}>{t.text}</v>" for t in CALL.turns
    )
    return "WEBVTT\n\n" + "\n\n".join(cues) + "\n"


def srt():
    return "".join(
        f"{t.index + 1}\n{clock(t.start, ',')} --> {clock(t.end, ',')}\n{side(t, 'Mia Holt', 'Tom')}: {t.text}\n\n"
        for t in CALL.turns
    )


def plain_text():
    return "".join(f"{t.role.title()}: {t.text}\n" for t in CALL.turns)


def csv_rows():
    out = io.StringIO()
    rows = [("speaker", "start", "end", "text"), *((t.role, t.start, t.end, t.text) for t in CALL.turns)]
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


WITH_ENDS = [
    scribe,
    scribe_by_channel,
    own,
    retell,
    vapi,
    livekit,
    transcribe_by_channel,
    transcribe_by_speaker,
    call_analytics,
    contact_lens,
]
WITH_ENDS += [deepgram, assemblyai, whisperx, vcon_of_texts, vcon_of_a_vendor, vcon_of_wtf, webvtt, srt, csv_rows]
WITHOUT_ENDS = [elevenlabs, pipecat, plain_text]


def saved(document):
    return (document if isinstance(document, str) else json.dumps(document)).encode()
