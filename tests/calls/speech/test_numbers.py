"""A number that Whisper times as over before its last digits are said."""

import pytest

from calls.conversation import Word
from calls.speech.numbers import empty_after_numbers, with_whole_numbers
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import Clip, Window
from calls.speech.word_timing import assign_to_clips

WINDOW = Window((Clip(0, 10, 11.5, True), Clip(0, 13, 13.5, True), Clip(0, 15, 15.5, True)))


def placed(number, *second_readings, language="en"):
    """The text of each clip, when the number was timed in the first and the others were read again."""
    guesses = [RecognisedWord(number, 0, WINDOW.places[0].end, 0.5, 0.9)]
    again = {clip: [Word(text)] for clip, text in zip(WINDOW.clips[1:], second_readings, strict=True)}
    assigned = assign_to_clips(with_whole_numbers(guesses, WINDOW, again, language), WINDOW)
    return [" ".join(word.text for word in words) for words in assigned.values()]


@pytest.mark.parametrize(
    ("number", "second_readings", "language", "expected"),
    [
        ("70023.", ("Two.", "3"), "en", ["700", "2", "3."]),
        ("7-0-0-3", ("Three.", "Thanks."), "en", ["7-0-0", "3", ""]),
        ("70023", ("zwei", "drei"), "de", ["700", "2", "3"]),
    ],
)
def test_its_last_digits_move_to_where_they_were_said(number, second_readings, language, expected):
    assert placed(number, *second_readings, language=language) == expected


@pytest.mark.parametrize("second_readings", [("Yes.", "Thanks."), ("Nine.", "Three."), ("70023", "Bye.")])
def test_other_words_and_the_number_said_again_are_left_to_be_added(second_readings):
    assert placed("70023", *second_readings) == ["70023", "", ""]


def test_nothing_is_read_again_past_a_clip_that_has_words():
    second = WINDOW.places[1]
    guesses = [
        RecognisedWord("70023", 0, 1.5, 0.5, 0.9),
        RecognisedWord("Thanks", second.start, second.end, second.end, 1),
    ]
    assert list(empty_after_numbers(guesses, WINDOW)) == []
