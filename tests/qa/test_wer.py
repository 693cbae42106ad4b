import pytest

from qa.wer import word_error_rate

PHONE = "yes please call me back later today on my mobile phone and the number there is"
CASES = {
    "one word of five": ([("book me on a Tuesday", "book me on a Thursday")], 0.2),
    "across turns, not the mean of them": ([("no", "go"), ("see you at the door", "see you at the door")], 1 / 6),
    "a word left out": ([("a visit", "a short visit")], 1 / 3),
    "words never said": ([("thanks for watching", ""), ("it is fine", "it is fine")], 1),
    "nothing was heard": ([("", "hello there")], 1),
    "nothing was said at all": ([("thank you", "")], 1),
    "case and punctuation": ([("yes thats right", "Yes, that's right!")], 0),
    "a contraction": ([("I would like one", "I'd like one")], 0),
    "digits in words": ([("it is 555-0142", "it is five five five oh one four two")], 0),
    "digits in pairs": ([("double five five zero one forty-two", "555 0142")], 0),
    "a wrong digit": ([("it is 555-0142", "it is five five five oh one four three")], 1 / 9),
    "eight digits of ten, among 26 words": ([(f"{PHONE} 0411 111 111", f"{PHONE} 0498 765 432")], 8 / 26),
    "a digit dropped": ([("room 12", "room 123")], 1 / 4),
    "a small number, digit by digit": ([("room 42", "room four two")], 0),
    "the same letters, cut elsewhere": ([("a nice cream", "an ice cream")], 2 / 3),
    "a hyphen beside an error": ([("a checkup today", "a check-up Tuesday")], 1 / 4),
    "a reference spelled out": ([("it is AB1234", "it is A B one two three four")], 0),
    "fifteen for fifty": ([("pay fifteen now", "pay 50 now")], 1 / 3),
    "a hyphen": ([("a checkup please", "a check-up please")], 0),
}


@pytest.mark.parametrize(("utterances", "expected"), CASES.values(), ids=CASES)
def test_word_error_rate(utterances, expected):
    assert word_error_rate(utterances, "en") == pytest.approx(expected, abs=1e-4)


def test_number_words_of_other_languages():
    assert word_error_rate([("die Straße 21", "die Strasse einundzwanzig")], "de") == 0
