"""Severity, evidence and settings. Which calls raise a code at all is tested by the labelled examples."""

import pytest

from benchmarks.labelled import read_script
from calls.conversation import Conversation, Role, Turn, Word
from faults.grading import grade
from rubrics.spec import Detection, EntityGroup, RubricSpec

OPENING = """A: Harbour Gas, this is Mia. How can I help?
C: My last bill is twice the usual amount.
A: It was based on an estimate.
C: I have the meter reading here."""
AGAIN = "A: Hello, this is Mia. How can I help?\nC: The bill, as before."


def faults(code, script, language="en", **settings):
    call = read_script(script, language) if isinstance(script, str) else script
    found = grade(call, RubricSpec(detection=Detection(**settings))).findings
    return [(finding.severity.value, finding.turn_indices) for finding in found if finding.code == code]


@pytest.mark.parametrize(
    ("askings", "expected"),
    [(1, []), (2, [("warning", (0, 2))]), (3, [("warning", (0, 2, 4))]), (4, [("danger", (0, 2, 4, 6))])],
)
def test_a_question_is_one_fault_and_a_danger_at_three_repeats(askings, expected):
    assert faults("REPETITION", "A: What is your postcode?\nC: N1 7GU.\n" * askings) == expected


@pytest.mark.parametrize("reply", ["Hold on.", "Seriously, mate.", "Goodness gracious."])
@pytest.mark.parametrize(
    ("question", "figure"), [("your date of birth", "The first of May, 1980."), ("your order number", "4417.")]
)
def test_words_without_the_figure_do_not_excuse_asking_for_it_again(question, figure, reply):
    script = f"A: What is {question}?\nC: {figure}\nA: What is {question}?\nC: {reply}"
    assert faults("REPETITION", script) == [("warning", (0, 2))]


def test_two_repeated_questions_are_two_faults():
    script = "A: What is your postcode?\nC: N1 7GU.\nA: When were you born?\nC: In May 1980.\n" * 2
    assert faults("REPETITION", script) == [("warning", (0, 4)), ("warning", (2, 6))]


@pytest.mark.parametrize(
    ("sentence", "copies", "expected"),
    [
        ("Your parcel arrives on Friday.", 2, []),
        ("Your parcel arrives on Friday morning.", 2, [("warning", (1,))]),
        ("Your parcel arrives on Friday morning.", 3, [("danger", (1,))]),
    ],
)
def test_six_words_twice_are_a_warning_and_three_times_a_danger(sentence, copies, expected):
    assert faults("SELF_REPEAT", f"C: When?\nA: {' '.join([sentence] * copies)}") == expected


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("fr", "Votre colis arrivera vendredi matin chez vous."), ("ru", "Ваша посылка придёт в пятницу рано утром.")],
)
def test_self_repeat_needs_no_word_list(language, sentence):
    assert faults("SELF_REPEAT", f"C: Bon?\nA: {sentence} {sentence}", language) == [("warning", (1,))]


def test_the_customer_may_repeat_themselves():
    assert not faults("SELF_REPEAT", "A: Yes?\nC: My parcel has still not arrived. My parcel has still not arrived.")


@pytest.mark.parametrize(("seconds_a_word", "expected"), [(0.3, [("warning", (1,))]), (0.01, [])])
def test_a_copy_that_took_no_time_was_invented_by_the_recogniser(seconds_a_word, expected):
    said = ["your", "parcel", "arrives", "on", "Friday", "morning"]
    words = [Word(text, 2 + 0.3 * at, 2.3 + 0.3 * at) for at, text in enumerate(said)]
    words += [Word(text, 4 + seconds_a_word * at, 4 + seconds_a_word * (at + 1)) for at, text in enumerate(said)]
    reply = Turn(Role.AGENT, " ".join(said * 2), 2, words[-1].end, tuple(words))
    assert faults("SELF_REPEAT", Conversation((Turn(Role.CUSTOMER, "When?", 0, 1), reply))) == expected


@pytest.mark.parametrize(
    ("rest", "settings", "expected"),
    [
        (AGAIN, {}, []),
        (AGAIN, {"reset_window_seconds": 10}, [("warning", (4,))]),
        (f"(20 s)\n{AGAIN}", {}, [("warning", (4,))]),
        (f"(20 s)\n{AGAIN}\n{AGAIN}", {}, [("danger", (4, 6))]),
        ("(20 s)\nA: Gas is our passion.\nC: What?", {}, []),
        (
            "(20 s)\nA: Gas is our passion.\nC: What?",
            {"greeting_phrases": ("gas is our passion",)},
            [("warning", (4,))],
        ),
    ],
)
def test_context_loss(rest, settings, expected):
    assert faults("CONTEXT_LOSS", f"{OPENING}\n{rest}", **settings) == expected


def test_no_context_is_lost_before_the_customer_has_said_anything():
    assert not faults("CONTEXT_LOSS", f"A: Harbour Gas, this is Mia. How can I help?\nC: Hello?\n(40 s)\n{AGAIN}")


def test_a_missed_correction_shows_the_correction_and_the_whole_reply():
    script = (
        "A: A table for eleven.\nC: No, it's seven, not eleven.\nA: Thank you.\nA: Your table for eleven is booked."
    )
    assert faults("MISSED_CORRECTION", script) == [("warning", (1, 2, 3))]


def test_a_rubric_adds_its_own_entities():
    script = (
        "C: I need a quote for my piano.\nA: How old is it?\nC: Ten years. I also have a cello.\nA: The piano is 90."
    )
    instruments = EntityGroup("instrument", (("piano",), ("cello", "violoncello")))
    assert faults("MISSED_PIVOT", script) == []
    assert faults("MISSED_PIVOT", script, entity_groups=(instruments,)) == [("warning", (0, 2, 3))]


def test_each_check_on_the_line_is_a_warning():
    script = (
        "C: I lost my card.\n(6 s)\nC: Hello?\nA: Which card?\nC: The Visa.\n(6 s)\nC: Are you still there?\nA: Yes."
    )
    assert faults("CUSTOMER_PROMPT", script) == [("warning", (1,)), ("warning", (4,))]


@pytest.mark.parametrize(("ending", "severity"), [("Fine.", "warning"), ("Wonderful, thank you so much!", "info")])
def test_a_mood_that_recovers_is_only_information(ending, severity):
    script = f"C: It is about my bill.\nA: The fee stands.\nC: This is ridiculous.\nA: I will waive it.\nC: {ending}"
    assert faults("SENTIMENT_DROP", script) == [(severity, (2,))]


def test_a_customer_who_arrives_angry_has_not_dropped():
    assert not faults("SENTIMENT_DROP", "A: How can I help?\nC: This is ridiculous.\nA: Why?\nC: I am furious.")


def test_a_language_without_lists_is_graded_with_the_english_ones():
    assert faults("CUSTOMER_PROMPT", "C: Min faktura er feil.\n(6 s)\nC: Are you there?\nA: Ja.", "no")


def test_words_of_a_language_without_lists_are_not_taken_for_corrections():
    script = "A: U wilt een rode auto.\nC: Een rode wagen.\nA: De auto staat klaar."
    assert not faults("MISSED_CORRECTION", script, "nl")


@pytest.mark.parametrize(
    ("question", "second_answer", "expected"),
    [
        ("Quelle est votre ville de naissance ?", "Lyon.", [("warning", (0, 2))]),
        ("Puis-je faire autre chose pour vous ?", "Non merci.", []),
        ("Est-ce correct ?", "Lyon.", []),
    ],
)
def test_repetition_in_a_language_without_lists(question, second_answer, expected):
    assert faults("REPETITION", f"A: {question}\nC: Lyon.\nA: {question}\nC: {second_answer}", "fr") == expected


@pytest.mark.parametrize(
    ("question", "reply", "askings"),
    [
        ("Do you have a policy with us?", "Yes I do.", 2),
        (
            "Which flat are you calling about?",
            "I saw the one with two bedrooms on George Street on your website today.",
            2,
        ),
        ("What is your email address?", "Um.", 3),
    ],
)
def test_a_question_asked_again_word_for_word(question, reply, askings):
    script = f"A: {question}\nC: {reply}\n" * (askings - 1) + f"A: {question}"
    assert faults("REPETITION", script) == [("warning", tuple(range(0, 2 * askings, 2)))]
