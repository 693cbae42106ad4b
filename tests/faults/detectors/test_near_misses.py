"""Kinds of warning that were false on public conversations, each beside the fault that it resembles."""

import pytest

from benchmarks.labelled import FORMS, read_script
from faults.detectors import DETECTORS
from faults.dialogue.speech import speeches
from faults.findings import Rules

OPENED = """A: Thank you for contacting Acme support. My name is Ana. How can I help?
C: My order of two lamps has not arrived and the tracking page shows nothing.
A: I am sorry about that, let me look at the order for you.
C: It was placed about two weeks ago with my usual card.
A: {}
C: Okay, and will I get an email about it as well?
A: Yes, within the hour.
C: Fine, I will look out for it then."""
NAME = "A: Can I take your name?\nC: Tom Becker.\nA: Could you spell that?\nC: {0}\nA: {1}\nC: {2}"


def found(code, script, language="en"):
    return list(DETECTORS[code].detect(FORMS["untimed"](read_script(script, language)), Rules()))


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("The refund is on its way. Thank you for contacting Acme support. Please rate this chat.", 0),
        ("You are speaking with the delivery team, so I cannot see payments.", 0),
        ("Hi Tom, thank you for contacting us about this. The parcel left on Monday.", 0),
        ("Thank you for contacting Acme support. My name is Ana. How can I help?", 1),
        ("Thank you for contacting Acme support. Can I take your order number?", 1),
    ],
)
def test_only_an_opening_starts_the_call_over(line, count):
    assert len(found("CONTEXT_LOSS", OPENED.format(line))) == count


@pytest.mark.parametrize(
    ("line", "count"),
    [
        (
            "1. Switch: clicky, backlight: none, size: full. 2. Switch: clicky, backlight: none, size: small.",
            0,
        ),
        (
            "You have the plain version in size twelve and leather. The version in size twelve and leather costs more.",
            0,
        ),
        ("Would you like to turn it on? Would you like to turn it off?", 0),
        ("What date do you want to fly out? What date do you want to fly out?", 1),
        ("If so, tell me the number on file. I can also use your name. Which? If so, tell me the number on file.", 1),
    ],
)
def test_only_a_sentence_begun_again_is_said_twice(line, count):
    assert len(found("SELF_REPEAT", f"A: {line}")) == count


@pytest.mark.parametrize(
    ("first", "request_", "second", "count"),
    [
        ("B-E-C-K-E-R.", "Thanks. Please spell out your last name for me.", "B-E-C-K-E-R.", 1),
        ("BECKER.", "And how is your surname spelled?", "It's BECKER.", 1),
        ("B-E-C-K-E-R.", "Please spell it one more time.", "I just did.", 1),
        ("T-O-M.", "And could you spell your last name?", "B-E-C-K-E-R.", 0),
        ("B-E-C-K-E-R.", "So the spelling is B-E-C-K-E-R?", "Yes, B-E-C-K-E-R.", 0),
    ],
)
def test_a_spelling_is_asked_for_once(first, request_, second, count):
    assert len(found("REPETITION", NAME.format(first, request_, second))) == count


@pytest.mark.parametrize(
    ("language", "first", "again"),
    [
        ("de", "Können Sie den Namen buchstabieren?", "Und wie schreibt sich Ihr Nachname?"),
        ("es", "¿Puede deletrear el nombre?", "¿Y cómo se escribe su apellido?"),
        ("it", "Mi fa lo spelling del nome?", "E come si scrive il cognome?"),
        ("tr", "Adınızı kodlar mısınız?", "Soyadınızı heceler misiniz?"),
    ],
)
def test_a_spelling_loop_is_found_in_other_languages(language, first, again):
    assert len(found("REPETITION", f"A: {first}\nC: K-L-M-N.\nA: {again}\nC: K-L-M-N.", language)) == 1


@pytest.mark.parametrize(("first", "second"), [("order number", "invoice number"), ("order ID", "invoice ID")])
def test_two_numbers_are_two_questions_whatever_the_answer(first, second):
    script = f"A: What is the {first}?\nC: 48213.\nA: What is the {second}?\nC: I already gave you it, 48213."
    assert found("REPETITION", script) == []


@pytest.mark.parametrize(
    "question",
    [
        "Benötigen Sie weitere Hilfe?",
        "Kann ich Ihnen heute noch irgendwie behilflich sein?",
        "Brauchen Sie noch Unterstützung?",
    ],
)
def test_anything_else_may_be_asked_again_in_german(question):
    assert found("REPETITION", f"A: {question}\nC: Ja, die Rechnung.\nA: Sie kommt. {question}\nC: Nein.", "de") == []


def test_one_asking_is_one_fault():
    script = """A: What is your name?\nC: Grace Liu.\nA: What is your date of birth?\nC: April 12, 1985.
A: Please give me your name and date of birth.\nC: Grace Liu, April 12, 1985."""
    assert len(found("REPETITION", script)) == 1


@pytest.mark.parametrize(
    ("language", "script"),
    [
        ("en", "A: That is 3 pm?\nC: No, 17:30.\nA: So 5:30 pm?"),
        ("it", "A: Pensi di proseguire con la formazione?\nC: No, pensavo di fermarmi qui.\nA: Conosci altre lingue?"),
        (
            "ar",
            "A: توجد رحلة الساعة 7 بسعر 200 دولار.\nC: لا، ابحث عن رحلة لـ 3 أشخاص.\n"
            "A: توجد رحلة الساعة 9 بسعر 340 دولار.",
        ),
    ],
)
def test_no_correction_is_missed_where_none_was_made_or_the_agent_acted(language, script):
    assert found("MISSED_CORRECTION", script, language) == []


def test_a_repeat_across_a_full_stop_is_no_stutter():
    (speech,) = speeches(read_script("A: thank you thank. you"))
    assert (speech.words, speech.sentence_ends) == (["thank", "you", "thank", "you"], {3})


@pytest.mark.parametrize(
    ("replies", "count"),
    [
        (("Tom Becker.", "B-E-C-K-E-R.", "It's Becker."), 1),
        (("tom becker", "t o m b e c k e r", "becker"), 1),
        (("Tom Becker.", "B-E-C-K-E-R.", "I just told you."), 1),
        (("Tom Becker.", "T-O-M.", "B-E-C-K-E-R."), 0),
    ],
)
def test_an_identity_check_loops_when_one_name_is_given_three_times(replies, count):
    script = "A: Can I take your full name?\nC: {}\nA: How is that spelled?\nC: {}\nA: And what is your surname?\nC: {}"
    findings = found("REPETITION", script.format(*replies))
    assert [(finding.message, finding.turn_indices) for finding in findings] == count * [
        ("The agent asked for the same detail 3 times.", (0, 2, 4))
    ]


def test_a_detail_that_is_only_read_back_is_no_loop():
    script = """A: What is your date of birth?\nC: March 12, 1985.
A: Can you confirm your date of birth is March 12, 1985?\nC: Yes, March 12, 1985.
A: I have your date of birth as March 12, 1985. What is your phone number?\nC: Right, March 12, 1985. 555 0134."""
    assert found("REPETITION", script) == []


def test_a_corrected_date_of_birth_is_missed_though_the_customer_talks_on():
    script = """A: Your date of birth is July 4, 2000. How can I help you today?
C: Actually, my date of birth is August 23, 1985. I'm calling to reschedule my appointment.
A: You have one on July 2nd. Is that the one?"""
    (finding,) = found("MISSED_CORRECTION", script)
    assert finding.message.endswith("did not acknowledge it.")


def test_a_spelling_asked_for_again_counts_though_the_reply_is_cut_off():
    script = """A: Could you please spell your first and last name?\nC: S-A-I, K-O-P-P-U-L-A.
A: Do you have a number on file?\nC: I am not sure.
A: Please spell your first and last name and confirm your date of birth.\nC: 1990. Can we book now?"""
    assert [finding.turn_indices for finding in found("REPETITION", script)] == [(0, 4)]


@pytest.mark.parametrize(
    ("code", "script", "count"),
    [
        (
            "CUSTOMER_PROMPT",
            "A: What is wrong?\nC: It is late.\nA: Why?\nC: I got a blue one. Hello? I ordered red.",
            0,
        ),
        ("CUSTOMER_PROMPT", "A: What is wrong?\nC: It is late.\nA: Why?\nC: I got a blue one. Hello?", 1),
        ("MISSED_CORRECTION", "A: So there is no garage.\nC: No, not a garage, a shed.\nA: How many bedrooms?", 0),
        ("MISSED_CORRECTION", "A: So there is a garage.\nC: No, not a garage, a shed.\nA: How many bedrooms?", 1),
        ("CUSTOMER_PROMPT", "A: What day?\nC: Monday. Hello? Can you hear me? I said Monday.", 1),
        ("MISSED_PIVOT", "C: A ticket.\nA: With credit or gift cards?\nC: Credit card.\nA: Enjoy the show.", 0),
        ("MISSED_CORRECTION", "C: Thanks.\nA: You are welcome, driver!\nC: no reply needed\nA: Glad to help.", 0),
        ("MISSED_CORRECTION", "C: Thai food.\nA: We have no Greek food.\nC: thai food\nA: So, Greek food.", 1),
    ],
)
def test_a_near_miss_is_told_from_its_fault(code, script, count):
    assert len(found(code, script)) == count
