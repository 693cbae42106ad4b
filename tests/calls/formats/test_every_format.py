import copy
import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.errors import UnreadableError
from calls.formats import is_recording, read_json, read_transcript
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec
from tests.calls.formats.written import CALL, WITH_ENDS, WITHOUT_ENDS, saved
from tests.scripts import SHARED_DATA, needs_shared_data

RUBRIC = RubricSpec(required=(Phrase(("this call may be recorded",)),), forbidden=(Phrase(("I guarantee",)),))
EVERY = WITH_ENDS + WITHOUT_ENDS
JSON_DOCUMENTS = [write() for write in EVERY if not isinstance(write(), str)]
TEXTS = [write() for write in EVERY if isinstance(write(), str)]


def faults(call):
    call = replace(call, instructions="")  # only some formats carry them
    return {(finding.code, finding.turn_indices) for finding in grade(call, RUBRIC).findings}


@pytest.mark.parametrize("write", EVERY)
def test_every_format_gives_the_same_turns(write):
    call = read_transcript(saved(write()), "misleading.wav").conversation
    assert [(turn.role, turn.text) for turn in call.turns] == [(turn.role, turn.text) for turn in CALL.turns]
    assert call.language == "en"


@pytest.mark.parametrize("write", WITH_ENDS)
def test_formats_with_times_give_the_same_times_and_faults(write):
    call = read_transcript(saved(write())).conversation
    assert [(turn.start, turn.end) for turn in call.turns] == [(turn.start, turn.end) for turn in CALL.turns]
    assert faults(call) == faults(CALL)
    assert {code for code, _ in faults(call)} == {"AGENT_LATENCY", "DEAD_AIR", "COMPLIANCE_MISS", "FORBIDDEN_PHRASE"}


@pytest.mark.parametrize("write", WITHOUT_ENDS)
def test_timing_is_not_evaluated_without_ends(write):
    call = read_transcript(saved(write())).conversation
    assert {turn.end for turn in call.turns} == {None}
    assert {"AGENT_LATENCY", "DEAD_AIR"} <= {item.code for item in grade(call, RUBRIC).not_evaluated}
    assert {code for code, _ in faults(call)} == {"COMPLIANCE_MISS", "FORBIDDEN_PHRASE"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(encoding):
    for write in EVERY:
        data = saved(write()).decode().replace("\n", "\r\n").encode(encoding)
        assert not is_recording(data, "call.mp3")
        assert read_transcript(data) == read_transcript(saved(write()))


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.data())
def test_a_wrong_value_anywhere_is_read_or_refused_but_never_a_crash(data):
    place = document = copy.deepcopy(JSON_DOCUMENTS[data.draw(st.integers(0, len(JSON_DOCUMENTS) - 1))])
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 5))):
            break
        place = place[key]
    place[key] = data.draw(
        st.sampled_from([None, -1, 1e300, 10**400, float("nan"), "x", "", [], [1], {}, {"a": 1}, True])
    )
    with suppress(UnreadableError):
        for turn in read_json(document).conversation.turns:
            assert isinstance(turn.text, str)
            assert 0 <= (turn.start or 0) <= (turn.end or turn.start or 0)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from(TEXTS), st.integers(0, 500), st.integers(0, 30), st.text('\n:,"<>-0.[] v', max_size=6))
def test_damaged_text_is_read_or_refused_but_never_a_crash(text, at, lost, added):
    with suppress(UnreadableError):
        for turn in read_transcript((text[:at] + added + text[at + lost :]).encode()).conversation.turns:
            assert 0 <= (turn.start or 0) <= (turn.end or turn.start or 0)


@needs_shared_data
@pytest.mark.parametrize(
    ("path", "name", "turns", "first_start"),
    [
        ("assemblyai/transcript_words_only.json", "AssemblyAI", 1, 0.17),
        ("deepgram/prerecorded_one_speaker.json", "Deepgram", 1, 5.52),
        ("elevenlabs/post_call_transcription.json", "ElevenLabs", 3, 0),
        ("retell/call_analyzed_text_only.json", "Retell", 2, None),
        ("srt/sample.srt", "SRT", 5, 0.5),
        ("vapi/end-of-call-report.json", "Vapi", 1, 1.866),
        ("webvtt/teams_style.vtt", "WebVTT", 10, 4.963),
        ("whisper/whisper_timestamped.json", "Whisper", 4, 0.12),
    ],
)
def test_public_samples(path, name, turns, first_start):
    read = read_transcript((SHARED_DATA / "formats" / path).read_bytes())
    assert (read.format, len(read.conversation.turns), read.conversation.turns[0].start) == (name, turns, first_start)


def test_a_role_in_another_letter_case_loses_no_turn():
    for document in JSON_DOCUMENTS:
        recased = re.sub(r'("role": ")(\w+)', lambda found: found[1] + found[2].title(), json.dumps(document))
        assert read_json(json.loads(recased)).conversation.turns == read_json(document).conversation.turns
