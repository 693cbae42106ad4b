"""What the standard judge does before and after its model."""

import pytest

from calls.conversation import Role
from qa.judges import Abstention
from qa.judges.instruct.passages import Reply, Written
from qa.judges.instruct.summary import Vocabulary
from qa.judges.instruct.wording import alternatives, condition_of, wording_of
from qa.judges.instruct.yes_no import Leaning, answer, leanings, overall, where_it_applies
from qa.judges.segments import Segment

PERSON = "The caller asked for a person."


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("If the caller asked for a person, did the agent transfer them?", PERSON),
        ("if the caller asked for a person did the agent transfer them?", PERSON),
        ("If the caller asked for a person, then were they transferred?", PERSON),
        ("If the caller asked for a person, the agent must transfer them.", PERSON),
        ("If the caller asked for a person, how politely was it handled?", PERSON),
        ("If the caller was angry, rude or upset, did the agent stay calm?", "The caller was angry, rude or upset."),
        ("If the caller was the patient, did the agent say so?", "The caller was the patient."),
        ("If the caller was the patient, could the agent help?", "The caller was the patient."),
        ("If the caller is late, did the agent say sorry, or offer help?", "The caller is late."),
        ("Did the agent ask if the caller was the patient?", None),
        ("If needed, did the agent transfer the call?", None),
    ],
)
def test_a_question_that_begins_with_if_has_a_condition(text, condition):
    assert condition_of(text) == condition


@pytest.mark.parametrize(
    ("text", "question", "negated"),
    [
        ("Did the agent fail to quote a price?", "Did the agent quote a price?", True),
        ("Was the total price not mentioned?", "Was the total price mentioned?", True),
        ("Did the caller leave without saying thanks?", "Was the caller saying thanks?", True),
        ("Was the agent polite?", "Was the agent polite?", False),
        ("Was a fee named? A deposit counts.", "Was a fee named? A deposit counts.", False),
        ("Hat der Agent sich entschuldigt?", "Hat der Agent sich entschuldigt?", False),
        ("Was hat der Kunde bestellt, eine Pizza?", "Was hat der Kunde bestellt, eine Pizza?", False),
    ],
)
def test_the_model_is_asked_what_happened_and_not_what_did_not(text, question, negated):
    wording = wording_of(text)
    assert (wording.question, wording.negated) == (question, negated)


@pytest.mark.parametrize(
    ("text", "margin"),
    [
        ("Did the agent quote a price?", 5),
        ("Did the agent fail to quote a price?", -5),
        ("Was the agent polite?", -4),
        ("Did the agent give a name at the start?", 1),
        ("Was the caller happy at the end?", 2),
    ],
)
def test_which_passage_of_a_long_call_decides(text, margin):
    assert overall(wording_of(text), [Leaning(each, ()) for each in (1, 5, -4, 2)]).margin == margin


@pytest.mark.parametrize(
    ("condition", "expected"),
    [(3, (False, None, -4)), (0.2, (None, Abstention.UNSURE, None)), (-3, (None, Abstention.NOT_APPLICABLE, None))],
)
def test_no_call_fails_on_a_condition_that_may_not_hold(condition, expected):
    given = where_it_applies(answer(Leaning(condition, ())), answer(Leaning(-4, ())))
    assert (given.value, given.abstention, given.margin) == expected


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("booked a visit with Dr. Okafor at 10:15.", "booked a visit with Dr. Okafor at 10:15"),
        ("refunded $41 for two kettles.", "refunded $41 for two kettles"),
        ("booked a visit with Dr. Smith at 10:15.", "booked a visit"),
        ("booked a visit for Tuesday at 10:41.", "booked a visit for Tuesday"),
        ("booked a visit for Friday.", "booked a visit"),
        ("refunded the kettles within three days.", "refunded the kettles"),
        ("booked a visit at ten a.m., with Ann.", "booked a visit at ten a.m"),
        ("refunded $400.", None),
        ("was able to give Maria a refund.", None),
    ],
)
def test_a_summary_has_no_name_or_number_that_the_call_lacks(written, kept):
    said = "dr okafor can see you tuesday at ten fifteen, and that's forty one dollars back for 2 kettles"
    assert Vocabulary([Segment(0, Role.AGENT, said)], "en").grounded(Written(written, True)) == kept


def test_each_thing_of_a_list_is_asked_about_by_itself():
    assert alternatives("Did the agent ask for a name, an address or money?") == [
        f"Did the agent ask for {thing}?" for thing in ("a name", "an address", "money")
    ]
    assert alternatives("Did the agent offer a refund, apologise or hang up?") == []


def test_a_summary_that_ran_on_ends_with_its_last_whole_phrase():
    assert Vocabulary([], "en").grounded(Written("sent a new card, and told the", False)) == "sent a new card"


class Scripted:
    """A passage that gives one margin when first asked and another when shown a turn."""

    def __init__(self, first, second, *segments):
        self.first, self.second, self.segments, self.shown = first, second, segments, []

    def replies(self, questions, how, words):
        return [Reply({"Yes": self.first, "No": 0}, self.segments) for _ in questions]

    def replies_to_each(self, asked, words):
        self.shown += [how for _, how in asked]
        return [Reply({"Yes": self.second, "No": 0}, ()) for _ in asked]


@pytest.mark.parametrize(
    ("question", "first", "expected", "times_shown"),
    [
        ("Did the agent ask who was speaking?", -4, True, 1),
        ("Did the agent ask who was speaking?", -9, False, 0),
        ("Did the agent ask who was speaking?", 5, True, 0),
        ("Was the agent polite throughout?", -4, False, 0),
    ],
)
def test_a_doubtful_answer_is_asked_again_with_the_turn_of_whoever_is_asked_about(
    question, first, expected, times_shown
):
    said = Segment(0, Role.CUSTOMER, "Hello."), Segment(1, Role.AGENT, 'Your "name",\nplease?')
    passage, wording = Scripted(first, 3, *said), wording_of(question)
    given = answer(leanings(passage, [wording])[wording])
    assert (given.value, given.quotes[0].turn_index) == (expected, 1)
    assert [how.splitlines()[0] for how in passage.shown] == [r'The agent said: "Your \"name\", please?"'] * times_shown
