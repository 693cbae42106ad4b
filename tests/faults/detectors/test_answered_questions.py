"""A question asked again is a fault where it had been answered, whatever the customer says to it."""

import pytest

from benchmarks.labelled import read_script
from faults.detectors import repetition
from faults.findings import Rules, Severity

ANSWERED = [
    ("What is your date of birth?", "The third of May 1980."),
    ("Can I have your name, please?", "Ana Diaz."),
    ("What is your email address?", "ana at mail dot com."),
    ("What is your address?", "It's 12 Mill Lane, Leeds, near the station."),
    ("What day would you like to come in?", "Tuesday."),
    ("How many people will be dining?", "Four."),
    ("Which pharmacy do you use?", "The one on Mill Lane."),
    ("What is your account number?", "I don't have it."),
]
UNANSWERED = [
    ("What day would you like to come in?", "At 4 pm.", "Monday at 4 pm."),
    ("How many tickets do you need?", "Tomorrow at 6 pm.", "Hold on."),
    ("What is your account number?", "My PIN is 7402.", "Hold on."),
    ("What is the reason for your visit?", "Yes, that is right.", "My car is leaking oil."),
    ("What kind of cake would you like?", "For the weekend.", "Anything."),
    ("Could I get your name?", "I saw a rainbow on my way over here this morning.", "Hold on."),
]


def found(question, *replies):
    return graded("\n".join(f"A: {question}\nC: {reply}" for reply in replies))


def graded(script):
    return list(repetition.detect(read_script(script), Rules()))


@pytest.mark.parametrize(
    "reaction", ["Hold on.", "Seriously?", "Can I talk to a person?", "Is this a robot?", "This is ridiculous."]
)
@pytest.mark.parametrize(("question", "answer"), ANSWERED)
def test_a_reaction_is_no_second_answer(question, answer, reaction):
    assert [finding.value for finding in found(question, answer, reaction)] == [1]


@pytest.mark.parametrize(("question", "first", "second"), UNANSWERED)
def test_a_reply_to_another_question_is_no_answer(question, first, second):
    assert found(question, first, second) == []


def test_the_agent_has_two_tries_in_the_same_words_at_a_customer_who_does_not_answer():
    question, chatter = "What is your date of birth?", ["My cat has been off her food since the weekend."]
    chatter += ["The neighbours say that it is going to snow.", "I must remember to water the tomatoes."]
    assert found(question, *chatter[:2]) == []
    assert [finding.severity for finding in found(question, *chatter)] == [Severity.WARNING]
    assert [finding.severity for finding in found(question, *chatter, "May 3rd 1980.")] == [Severity.DANGER]


@pytest.mark.parametrize(("again", "count"), [("Tuesday.", 1), ("Friday.", 0)])
def test_the_same_answer_counts_long_afterwards(again, count):
    script = """A: What day would you like to come in?\nC: Tuesday.\nA: What is the reason?\nC: It hurts.
A: Since when?\nC: Last week.\nA: Morning or evening?\nC: Evening.\nA: What day would you like to come in?\nC: """
    assert len(graded(script + again)) == count


@pytest.mark.parametrize(
    "script",
    [
        "A: What time would you like?\nC: 5 pm.\nA: There is 4:40 or 5:10. What time would you like?\nC: 4:40 pm.",
        "A: Do you want to buy tickets?\nC: Yes, for Dune.\nA: It is on at 9. Shall I buy the tickets?\nC: Yes.",
        "A: What is your name and date of birth?\nC: Ana Diaz.\nA: And your date of birth?\nC: May 3rd 1980.",
        "A: And where would you like to go?\nC: The stadium.\nA: Where can we pick you up?",
    ],
)
def test_a_step_forward_is_no_repeat(script):
    assert graded(script) == []
