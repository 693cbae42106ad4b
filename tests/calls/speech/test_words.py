"""What happens to Whisper's words after the model: packing, placing, doubting, respelling."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.conversation import Word
from calls.speech.hallucinations import (
    has_too_few_words,
    has_too_many_words,
    recovers_speech,
    said_once,
    stretches,
    unfolded,
    without_afterword,
    without_hallucinations,
    without_loop,
)
from calls.speech.turns import Utterance, join
from calls.speech.vocabulary import respell
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import LONGEST_CLIP_S, LONGEST_WINDOW_S, Clip, Window, pack
from calls.speech.word_timing import assign_to_clips


def guesses(*phrases):
    """Words from (text, seconds a word) pairs, one after another."""
    found, clock = [], 0.0
    for text, pace in phrases:
        for word in text.split():
            found.append(RecognisedWord(word, clock, clock + pace, clock + pace, 0.9))
            clock += pace
    return found


def words(text, confidence=0.9, pace=0.3):
    return [Word(guess.text, guess.start, guess.end, confidence) for guess in guesses((text, pace))]


def text_of(found):
    return " ".join(word.text for word in found)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.floats(0.1, LONGEST_CLIP_S), min_size=1, max_size=40), st.floats(5, 28))
def test_packing_keeps_every_clip_in_order_within_the_limit(lengths, aim):
    starts = np.cumsum([0, *lengths]) + np.arange(len(lengths) + 1)
    clips = [Clip(0, start, start + length, True) for start, length in zip(starts, lengths, strict=False)]
    windows = pack(clips, aim)
    assert [clip for window in windows for clip in window.clips] == clips
    assert max(window.seconds for window in windows) <= LONGEST_WINDOW_S + 1e-6


def test_a_word_that_whisper_starts_early_stays_after_the_pause():
    window = Window((Clip(0, 5, 7, True), Clip(0, 30, 30.4, True)))
    later = window.places[1].start
    placed = assign_to_clips(
        [RecognisedWord("Ready", 0, 1.5, 1.5, 0.9), RecognisedWord("now", 1.5, later + 0.1, later + 0.1, 0.9)], window
    )
    assert list(placed.values()) == [[Word("Ready", 5, 7, 0.9)], [Word("now", 30, 30.4, 0.9)]]


@pytest.mark.parametrize("number", ["4071.", "4-0-7-1."])
def test_a_number_read_out_slowly_covers_all_of_its_sound(number):
    window = Window(tuple(Clip(0, start, start + 0.5, True) for start in (10, 12, 14, 16)))
    placed = assign_to_clips([RecognisedWord(number, 0, window.places[3].end, window.places[1].end, 0.9)], window)
    assert [(word.text, word.start) for [word] in placed.values()] == [("4", 10), ("0", 12), ("7", 14), ("1.", 16)]


def placed_across(text, *spans, overshoot=None):
    """One word over clips of these spans, to the end of the last or only `overshoot` into it."""
    window = Window(tuple(Clip(0, start, end, True) for start, end in spans))
    end = window.places[-1].end if overshoot is None else window.places[-1].start + overshoot
    placed = assign_to_clips([RecognisedWord(text, 0, end, 0.5, 0.9)], window)
    return [(word.text, word.start, word.end) for found in placed.values() for word in found]


@pytest.mark.parametrize("text", ["805-555-0173.", "19th,", "$1,250.50", "M-A-R-L-O-W", "AB123"])
def test_a_number_stays_whole_over_short_pauses_and_covers_them(text):
    assert placed_across(text, (10, 11.4), (11.8, 12.5), (13.2, 14.4)) == [(text, 10, 14.4)]


def test_a_number_is_cut_between_its_groups_at_a_pause_that_ends_the_turn():
    assert placed_across("805-555-0173.", (10, 11.4), (13, 15.2)) == [("805", 10, 11.4), ("555-0173.", 13, 15.2)]


@pytest.mark.parametrize(("text", "overshoot"), [("19th", None), ("2:30.", None), ("805-555-0173.", 0.1)])
def test_a_number_that_whisper_ends_late_is_not_cut(text, overshoot):
    assert placed_across(text, (10, 12), (20, 22), overshoot=overshoot) == [(text, 10, 12)]


def test_a_name_spelt_slowly_covers_all_of_its_sound():
    window = Window((Clip(0, 10, 11.5, True), Clip(0, 13, 14.5, True)))
    placed = assign_to_clips([RecognisedWord("M-A-R-L-O-W.", 0, window.places[1].end, 0.5, 0.9)], window)
    assert [text_of(found) for found in placed.values()] == ["M-A-R", "L-O-W."]
    assert not any(has_too_few_words(clip, found) for clip, found in placed.items())


@pytest.mark.parametrize(("skipped_s", "expected"), [(2.0, ["Hi.", "", "Would you?"]), (0.3, ["Hi.", "Would", "you?"])])
def test_a_first_word_goes_with_its_sentence_unless_it_was_said_before_the_pause(skipped_s, expected):
    window = Window((Clip(0, 0, 1, True), Clip(0, 2, 2 + skipped_s, True), Clip(0, 12, 13, True)))
    first, second, third = (place.end for place in window.places)
    heard = [("Hi.", 0, first), ("Would", first, second), ("you?", second, third)]
    placed = assign_to_clips([RecognisedWord(text, start, end, end, 0.9) for text, start, end in heard], window)
    assert [text_of(found) for found in placed.values()] == expected


def test_a_name_under_a_stretched_word_is_recovered_or_the_word_is_marked_unsure():
    heard = [Word("with", 0, 0.3, 0.99), Word("Doctor", 0.3, 2.1, 0.99), Word("805-555-0173.", 2.1, 7, 0.99)]
    assert stretches(Clip(0, 0, 7, True), heard) == {1: Clip(0, 0.3, 2.1, True)}
    assert text_of(unfolded(heard, 1, words("with doctor Zbigniew Lukoski."))) == "Doctor Zbigniew Lukoski."
    for second in ([], words("Something else."), words("with doctor"), words("a doctor", pace=1.5)):
        assert unfolded(heard, 1, second) == [Word("Doctor", 0.3, 2.1, 0.3)]


LOOPS = {
    "a sentence": ([("It ships today.", 0.3), ("It ships today. " * 6 + "It shi", 0.0)], "It ships today."),
    "a word": ([("Wait,", 0.4), ("wait " * 40, 0.01)], "Wait,"),
    "a real repeat": ([("It ships today. " * 2, 0.3)], "It ships today. It ships today."),
    "a real repeat, then a loop": ([("Go on. " * 2, 0.3), ("Go on. " * 9, 0.0)], "Go on. Go on."),
    "digits": ([("0 0 0 0 0", 0.2)], "0 0 0 0 0"),
    "a quick goodbye": ([("Okay, bye", 0.3), ("bye.", 0.02)], "Okay, bye bye."),
    "nothing": ([], ""),
}


@pytest.mark.parametrize(("phrases", "kept"), LOOPS.values(), ids=LOOPS)
def test_a_repeat_is_real_if_there_was_time_for_it(phrases, kept):
    assert text_of(without_loop(guesses(*phrases))) == kept


@pytest.mark.parametrize(
    ("text", "end", "kept"), [("So long. Okay.", 0.6, 2), ("So long. Okay.", 0.9, 3), ("Thank you.", 0.3, 2)]
)
def test_a_sentence_that_begins_after_the_speech_is_dropped(text, end, kept):
    assert len(without_afterword(guesses((text, 0.3)), end)) == kept


def test_words_are_doubted_when_they_do_not_fit_the_length_of_the_speech():
    sentence = words("Your table is booked for seven this evening.")
    short, right, long = (Clip(0, 0, length, True) for length in (0.6, 2.5, 8))
    assert [has_too_many_words(clip, sentence) for clip in (short, right, long)] == [True, False, False]
    assert [has_too_few_words(clip, sentence) for clip in (short, right, long)] == [False, False, True]


BELIEFS = {
    "subtitle credits": ("Thanks for watching!", 0.9, True, False),
    "credits in German": ("Untertitelung des ZDF, 2020", 0.9, True, False),
    "a cough spelt out": ("Ahem.", 0.4, True, False),
    "a guess at a faint sound": ("Thank you.", 0.2, False, False),
    "a faint word": ("Yes.", 0.8, False, True),
    "clear speech, badly heard": ("Thank you.", 0.2, True, True),
    "a real sentence about watching": ("Thanks for watching my account so closely.", 0.9, True, True),
}


@pytest.mark.parametrize(("text", "confidence", "clear", "kept"), BELIEFS.values(), ids=BELIEFS)
def test_invented_text_is_dropped(text, confidence, clear, kept):
    assert bool(without_hallucinations(Clip(0, 0, 2, clear), words(text, confidence))) is kept


def test_a_blip_too_short_for_its_words_is_dropped():
    assert [bool(without_hallucinations(Clip(0, 0, length, False), words("Thank you."))) for length in (0.13, 0.4)] == [
        False,
        True,
    ]


def test_an_unsure_second_reading_fills_a_gap_with_one_word_only():
    assert recovers_speech(words("No.", 0.3), [])
    assert not recovers_speech(words("No.", 0.1), [])
    assert not recovers_speech(words("No idea.", 0.3), [])
    assert not recovers_speech(words("Nothing.", 0.3), words("No."))


def test_a_short_pause_ends_a_turn_only_if_the_other_side_speaks():
    spans = [(0, 0, 1), (0, 1.8, 3), (1, 3.1, 3.3), (0, 3.5, 4), (0, 5.2, 6)]
    turns = join(Utterance(speaker, start, end, (Word("so"),)) for speaker, start, end in spans)
    assert [(turn.speaker, turn.start, turn.end) for turn in turns] == [(0, 0, 3), *spans[2:]]


def test_a_language_without_spaces_gets_none():
    assert Utterance(0, 0, 1, (Word("你"), Word("好。"))).text("zh") == "你好。"


NAMES = ["Marlow Dental", "Zentra", "Carter", "Karter", "Blue Finch Plus", "Ann"]
SPELLINGS = {
    "one word of a name": ("Welcome to Marlo Dental.", "Welcome to Marlow Dental."),
    "split in two": ("I take Zen Tra, daily.", "I take Zentra, daily."),
    "two joined": ("It is on Bluefinch Plus now.", "It is on Blue Finch Plus now."),
    "an ordinary word": ("Go to the central office.", None),
    "an ordinary word that opens a sentence": ("Quarter past. Carton or bag?", None),
    "another listed name": ("Ask for Karter please.", None),
    "half a name": ("It is on Blue Finch now.", None),
    "a short name": ("Ask for Anna please.", None),
    "a clearly heard name near a listed one": ("Ask for Carver please.", None),
    "after a word that fits too": ("For the Blew Finch Plus plan.", "For the Blue Finch Plus plan."),
    "a possessive": ("That is Zentra's box.", None),
}


@pytest.mark.parametrize(("heard", "spelt"), SPELLINGS.values(), ids=SPELLINGS)
def test_names_are_respelt_and_never_added(heard, spelt):
    assert text_of(respell(words(heard), NAMES)) == (spelt or heard)


def test_a_doubtful_name_is_respelt_and_a_doubtful_ordinary_word_is_not():
    heard = words("Centra is near the centra that Centra owns.", confidence=0.3)
    assert text_of(respell(heard, NAMES)) == "Centra is near the centra that Zentra owns."


@pytest.mark.parametrize(
    ("text", "seconds", "expected"),
    [
        ("Five. Five.", 0.6, "Five."),
        ("Thank you. Thank you. Thank you", 1.0, "Thank you."),
        ("Five. Five.", 1.8, "Five. Five."),
        ("Five five.", 0.6, "Five five."),
        ("Five. Nine.", 1.0, "Five. Nine."),
        ("", 0.6, ""),
    ],
)
def test_a_short_clip_holds_its_sentence_once(text, seconds, expected):
    assert text_of(said_once(Clip(0, 0, seconds, True), words(text))) == expected
