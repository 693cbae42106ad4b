"""Recordings that trip call analysis, from sound to faults, through a real Whisper model."""

import wave
from dataclasses import replace

import numpy as np
import pytest

from calls.conversation import Role
from calls.errors import UnreadableError
from calls.speech.activity import speech_regions
from calls.speech.diarization import diarize
from calls.speech.settings import SpeechSetupError
from calls.speech.transcription import transcribe
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec
from tests.calls.speech import noises
from tests.voices import AGENT, CUSTOMER, OTHER_WOMAN, as_samples, in_turn, mono, save, say, seconds, stereo, track

pytestmark = pytest.mark.model

NOTICE = RubricSpec(required=(Phrase(("this call is recorded",)),))
QUESTION = "Can you book that for me?"
OPENING = (
    ("customer", "Hello?"),
    ("agent", "Thank you for calling the garden center. This call is recorded. How can I help you?"),
    ("customer", "I would like to return a ladder that I bought last week."),
    ("agent", "Of course. May I have your order number?"),
)
# Enough speech for two voices in mono to be told apart with confidence.
REST = (
    ("customer", "I have the receipt here in my hand, and it says forty seven."),
    ("agent", "Thank you. I have found your order, and we can collect the ladder on Monday."),
    ("customer", "That would suit me very well, because I am at home all morning."),
    ("agent", "Then it is booked. We will send the money back to your card."),
)


@pytest.fixture
def listen(tmp_path):
    def heard(audio, name="call.wav", saved_as=None, **options):
        path = tmp_path / name
        save(path, audio, **saved_as or {})
        return transcribe(path, **{"preset": "fast", "language": "en", **options})

    return heard


def faults(conversation, code, rubric=NOTICE):
    return [finding for finding in grade(conversation, rubric).findings if finding.code == code]


def text_of(conversation):
    return " ".join(turn.text for turn in conversation.turns).lower()


def test_mono_copied_to_both_channels_of_an_mp3_is_heard_once(listen):
    mix = mono(*in_turn(*OPENING))
    heard = listen(np.column_stack([mix, 0.9 * mix]), "call.mp3")
    assert heard.agent_channel is None
    assert text_of(heard.conversation).count("order number") == 1
    assert grade(heard.conversation, NOTICE).metrics.interruptions == 0


@pytest.mark.parametrize(
    ("mix", "agent_channel"),
    [(stereo, 0), (lambda *lines: stereo(*lines)[:, ::-1], 1), (mono, None)],
    ids=["stereo", "reversed", "mono"],
)
def test_a_customer_who_speaks_first_is_still_the_customer(listen, mix, agent_channel):
    heard = listen(mix(*in_turn(*OPENING, *REST)), language="")
    conversation = heard.conversation
    assert (heard.agent_channel, conversation.language) == (agent_channel, "en")
    assert [turn.role for turn in conversation.turns] == [role for role, _ in OPENING + REST]
    for code in ("COMPLIANCE_MISS", "CUSTOMER_PROMPT", "DIARIZATION_UNCERTAIN"):
        assert not faults(conversation, code)


def test_a_notice_in_a_mono_call_too_short_to_be_sure_of_is_not_missed(listen):
    conversation = listen(mono(*in_turn(*OPENING))).conversation
    assert "recorded" in text_of(conversation)
    assert not faults(conversation, "COMPLIANCE_MISS")


def test_a_man_and_a_woman_in_a_short_mono_call_do_not_depend_on_rounding(listen):
    """Another processor moves a word by a frame or two, or writes a comma for a full stop."""
    agent, customer = in_turn(*OPENING)
    sound, random = mono(agent, customer), np.random.default_rng(0)
    words = [word for turn in listen(sound).conversation.turns for word in turn.words]
    regions = speech_regions(as_samples(sound))
    by_agent = [any(at - 0.3 < word.start < at + seconds(audio) for at, audio in agent) for word in words]

    def moved(word):
        text = word.text.replace(".", random.choice([".", ".", ","]))
        return replace(word, text=text, start=word.start + random.uniform(-0.04, 0.04))

    for _ in range(20):
        samples = as_samples(sound + random.normal(0, 1e-4, len(sound)))
        assert list(diarize(samples, regions, list(map(moved, words))).words) == by_agent


def test_a_lone_word_stays_on_its_side_of_a_long_pause(listen):
    customer = [(2, "Okay."), (20, "That was everything I wanted to know.")]
    conversation = listen(
        stereo([(8, "Your parcel left our warehouse this morning.")], customer), agent_channel=0
    ).conversation
    assert [turn.role for turn in conversation.turns] == ["customer", "agent", "customer"]
    assert [turn.start for turn in conversation.turns] == pytest.approx([2, 8, 20], abs=0.3)
    assert len(conversation.turns[0].words) == 1
    for turn in conversation.turns:
        assert all(turn.start <= word.start < word.end <= turn.end and 0 < word.confidence <= 1 for word in turn.words)


def test_a_click_and_hiss_before_hello_are_no_turns(listen):
    conversation = listen(track([(0.5, noises.click()), (1, noises.hiss(1)), (2.1, "Hello.")])).conversation
    assert [turn.text.lower().strip(".!?") for turn in conversation.turns] == ["hello"]
    assert conversation.turns[0].start == pytest.approx(2.1, abs=0.3)
    assert not conversation.voicings


@pytest.mark.parametrize("voices", [(AGENT, CUSTOMER), (AGENT, OTHER_WOMAN)], ids=["unlike voices", "similar voices"])
def test_quick_turns_in_mono_are_never_a_confident_monologue(listen, voices):
    steps = [("agent", "Good morning."), ("customer", "Hello there."), ("agent", "How can I help?")]
    steps += [("customer", "I need to change my delivery address."), ("agent", "Certainly. What is the new one?")]
    audio = mono(*in_turn(*steps, voices=voices, gap=0.35))
    conversation = listen(audio, saved_as={"codec": "pcm_mulaw", "rate": 8000}).conversation
    told_apart = [turn.role for turn in conversation.turns] == [role for role, _ in steps]
    assert told_apart or faults(conversation, "DIARIZATION_UNCERTAIN")


def test_a_header_without_samples_names_the_cause(tmp_path):
    with wave.open(str(tmp_path / "call.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
    with pytest.raises(UnreadableError, match=r"no (audio|sound|samples)"):
        transcribe(tmp_path / "call.wav")


def test_silence_that_was_never_sent_is_dead_air(listen):
    asked = 1 + seconds(say(QUESTION, CUSTOMER))
    audio = stereo([(asked + 0.4, "Yes, it is booked for Friday.")], [(1, QUESTION)])
    conversation = listen(
        audio, "call.webm", {"rate": 48000, "jump": (asked + 0.2, 14.6)}, agent_channel=0
    ).conversation
    [dead_air] = faults(conversation, "DEAD_AIR")
    assert dead_air.value == pytest.approx(15, abs=0.3)
    assert conversation.turns[1].start == pytest.approx(asked + 15, abs=0.3)


def test_a_cough_does_not_end_a_silence(listen):
    asked = 1 + seconds(say(QUESTION, CUSTOMER))
    customer = [(1, QUESTION), (asked + 1.5, noises.cough()), (asked + 15, "Are you still there?")]
    conversation = listen(stereo([(asked + 17, "Sorry, yes. It is booked.")], customer), agent_channel=0).conversation
    [dead_air] = faults(conversation, "DEAD_AIR")
    assert dead_air.value == pytest.approx(15, abs=0.3)
    assert faults(conversation, "CUSTOMER_PROMPT")


def test_a_question_left_until_the_line_closes_is_dead_air(listen):
    audio = stereo([(0.5, "We have a table at seven.")], [(3, "Can you book that?")], duration=34)
    [dead_air] = faults(listen(audio, agent_channel=0).conversation, "DEAD_AIR")
    assert dead_air.value == pytest.approx(30, abs=0.5)


@pytest.mark.parametrize("preset", ["fast", "balanced"])
def test_a_sentence_said_twice_is_written_twice(listen, preset):
    sentence = "Your new card will arrive within five days."
    lines = in_turn(("customer", "When will I get it?"), ("agent", sentence), 0.4, ("agent", sentence))
    conversation = listen(stereo(*lines), agent_channel=0, preset=preset).conversation
    assert text_of(conversation).count("new card will arrive within") == 2
    assert faults(conversation, "SELF_REPEAT")


def test_speech_that_is_cut_off_is_not_repeated(listen):
    audio = say("We open at nine on weekdays. On Saturdays the counter closes at noon for everyone.")
    conversation = listen(audio[: -len(audio) // 8], preset="balanced").conversation
    assert text_of(conversation).count("on weekdays") == text_of(conversation).count("counter closes") == 1


def test_one_word_answers_are_kept_in_their_places(listen):
    answers = ["Yes.", "No.", "Monday.", "Yes.", "Yes.", "Thanks."]
    customer = [(2 + 3 * at, answer) for at, answer in enumerate(answers)]
    conversation = listen(stereo([(0.2, "Hello.")], customer), agent_channel=0, preset="balanced").conversation
    turns = conversation.turns_of(Role.CUSTOMER)
    assert [turn.text.lower().strip(".,!?") for turn in turns] == [answer.lower().strip(".") for answer in answers]
    assert [turn.start for turn in turns] == pytest.approx([start for start, _ in customer], abs=0.3)


@pytest.mark.parametrize("noise", [noises.silence, noises.hiss, noises.ringing, noises.keypad, noises.tune])
def test_a_recording_without_speech_has_no_turns_and_no_score(listen, noise):
    conversation = listen(noise(14)).conversation
    assert (conversation.turns, conversation.voicings) == ((), ())
    assert grade(conversation, NOTICE).health_score is None


def test_ringing_keys_and_music_around_speech_add_no_words(listen):
    agent = [(0, noises.ringing(6)), (7, "Please enter your code."), (16, noises.tune(14)), (31, "All done.")]
    conversation = listen(stereo(agent, [(10, noises.keypad(5))]), agent_channel=0).conversation
    assert [(turn.role, len(turn.words)) for turn in conversation.turns] == [("agent", 4), ("agent", 2)]
    assert not conversation.voicings


def test_an_agent_who_never_speaks_is_not_mistaken_for_the_caller(listen):
    heard = listen(stereo([], [(1, "Hello? Can I help you? Is anybody there?")]), agent_channel=0)
    assert heard.agent_channel == 0
    assert {turn.role for turn in heard.conversation.turns} == {Role.CUSTOMER}


def test_a_long_speech_without_a_pause_is_heard_to_its_end(listen):
    things = ["kettle", "blanket", "hammer", "window", "bicycle", "pillow", "camera", "basket", "mirror", "candle"]
    speech = np.concatenate([say(f"We will also send a new {thing} to your home next week") for thing in things])
    assert seconds(speech) > 30
    text = text_of(listen(speech).conversation)
    assert sum(thing in text for thing in things) >= 9
    assert text.count("next week") == 10


def test_a_channel_spells_its_own_names_and_gains_no_others(listen):
    audio = say("This is Katherine from the Linden Street clinic.")
    said = listen(audio, vocabulary=["Lyndon Street", "Zorblax Premium"]).conversation.turns[0].text
    assert "Lyndon Street" in said
    assert len(said.split()) == 8


def test_a_language_takes_its_own_model_once_detected(listen, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICELENS_SPEECH_MODEL_EN", str(tmp_path))
    with pytest.raises(SpeechSetupError, match=tmp_path.name):
        listen(say(OPENING[1][1]), language="")


def test_a_language_that_the_model_lacks_is_named(listen):
    with pytest.raises(SpeechSetupError, match="zu"):
        listen(say("Hello there."), language="zu")


def test_progress_only_moves_forward(listen):
    shares = []
    listen(say(QUESTION), progress=lambda stage, share: shares.append(share))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
