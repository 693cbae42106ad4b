from dataclasses import replace

import pytest

from calls.conversation import Conversation, LineReading, Role, Turn
from calls.formats import read_json
from calls.pairing import pair
from faults.grading import grade
from rubrics.spec import RubricSpec
from tests.voices import AGENT, CUSTOMER, save, say, seconds, stereo
from voicelens.offline import load_together

pytestmark = pytest.mark.model

LINES = [
    (Role.AGENT, 1.0, "Thank you for calling, how can I help you today?"),
    (Role.CUSTOMER, 5.0, "Was my last bill paid on time?"),
    (Role.AGENT, 16.5, "Your last bill was paid in full on Monday."),
    (Role.CUSTOMER, 20.4, "Thanks, goodbye."),
]


@pytest.fixture(scope="module")
def truth():
    def length(role, text):
        return seconds(say(text, AGENT if role is Role.AGENT else CUSTOMER))

    return [Turn(role, text, start, start + length(role, text)) for role, start, text in LINES]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairing")
    audio = stereo(*([(start, text) for who, start, text in LINES if who is role] for role in Role))
    sounds = {"reversed": audio[:, ::-1], "mono": audio.sum(axis=1), "agent": audio[:, 0], "customer": audio[:, 1]}
    for name, sound in sounds.items():
        save(folder / f"{name}.wav", sound)
    return folder


TIMES = {
    "loose": lambda turn: (turn.start - 0.6, turn.end + 0.7),
    "counted from the first word": lambda turn: (turn.start - 1, turn.end - 1),
    "whole-second starts": lambda turn: (int(turn.start), None),
    "none": lambda turn: (None, None),
}


def transcript(truth, times):
    return Conversation(tuple(Turn(turn.role, turn.text, *TIMES[times](turn)) for turn in truth))


def assert_heard_as(call, truth):
    assert [(turn.role, turn.text) for turn in call.turns] == [(turn.role, turn.text) for turn in truth]
    edges = [edge for turn in truth for edge in (turn.start, turn.end)]
    assert [edge for turn in call.turns for edge in (turn.start, turn.end)] == pytest.approx(edges, abs=0.3)
    assert [finding.code for finding in grade(call, RubricSpec()).findings] == ["AGENT_LATENCY"]
    assert call.line is not None


@pytest.mark.parametrize("times", TIMES)
def test_times_and_the_agents_side_come_from_a_stereo_recording(files, truth, times):
    heard = pair(transcript(truth, times), files / "reversed.wav")
    assert heard.agent_channel == 1
    assert_heard_as(heard.conversation, truth)


def test_starts_are_enough_for_a_mono_recording_and_no_times_are_not(files, truth):
    assert_heard_as(pair(transcript(truth, "whole-second starts"), files / "mono.wav").conversation, truth)
    untimed = pair(transcript(truth, "none"), files / "mono.wav").conversation
    assert ("mono" in untimed.timing_problem, untimed.turns[0].start) == (True, None)


def test_a_transcript_longer_than_its_recording_is_not_reported_as_clean(files, truth):
    longer = Conversation((*truth, replace(truth[0], text="Anything else?", start=32, end=34)))
    call = pair(longer, files / "reversed.wav").conversation
    assert call.timing_problem == "The transcript spans 34 s, but the recording lasts 22 s."
    assert {"AGENT_LATENCY", "DEAD_AIR"} <= {item.code for item in grade(call, RubricSpec()).not_evaluated}


def test_a_transcript_without_speakers_gets_them_from_the_channels(files, truth):
    segments = [{"start": turn.start, "end": turn.end, "text": turn.text} for turn in truth]
    assert_heard_as(pair(read_json({"segments": segments}).conversation, files / "reversed.wav").conversation, truth)


@pytest.mark.parametrize(("text", "dropouts"), [("Your last bill was paid.", 1), ("Your [PII] was paid.", 0)])
def test_the_silence_of_a_redacted_word_is_no_dropout(files, truth, monkeypatch, text, dropouts):
    monkeypatch.setattr("calls.pairing.read_line", lambda *_: (LineReading("dropout", 17, 17.4, 0.4),))
    call = Conversation((*truth[:2], replace(truth[2], text=text), truth[3]))
    assert len(pair(call, files / "reversed.wav").conversation.line) == dropouts


def test_a_transcript_with_two_mono_sides(files, truth):
    (files / "call.txt").write_text("".join(f"{turn.role}: {turn.text}\n" for turn in truth))
    call, details = load_together([files / "agent.wav", files / "call.txt", files / "customer.wav"])
    assert details.agent_channel == 0
    assert_heard_as(call, truth)


@pytest.mark.parametrize("is_mono", [True, False])
def test_a_masked_turn_takes_all_the_speech_that_its_placeholder_stands_for(tmp_path, is_mono):
    groups = [(5.2 + 3 * at, "four five three nine,") for at in range(4)]
    audio = stereo([(1, LINES[0][2]), (17.2, LINES[2][2])], groups)
    said = [(Role.AGENT, LINES[0][2], 1), (Role.CUSTOMER, "[CARD_A].", 5), (Role.AGENT, LINES[2][2], 17)]
    path = save(tmp_path / "call.wav", audio.sum(axis=1) if is_mono else audio)
    card = pair(Conversation(tuple(Turn(*turn) for turn in said)), path).conversation.turns[1]
    assert (card.start, card.end) == pytest.approx((5.2, 14.2 + seconds(say(groups[0][1], CUSTOMER))), abs=0.25)
