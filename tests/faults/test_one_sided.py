import pytest

from calls.conversation import Part, PartKind
from calls.formats import read_transcript
from faults.grading import grade
from faults.models import Scorecard
from rubrics.spec import RubricSpec
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows import reviewing

HALF = (agent("Harbour Gas, how can I help?"), pause(4), agent("That is fixed. Goodbye."))


@pytest.mark.parametrize(
    ("steps", "missing"),
    [(HALF, "customer"), ((*HALF, customer("[noise]")), "customer"), ((customer("My bill is wrong."),), "agent")],
)
def test_half_a_call_is_not_clean(steps, missing):
    graded = grade(conversation(*steps, timed=False), RubricSpec())
    assert graded.health_score is None
    assert graded.unscored_reason.startswith(f"only one side is heard: the {missing} said nothing")


def test_a_caller_who_only_presses_keys_is_heard():
    assert grade(conversation(*HALF, parts=(Part(PartKind.KEYPAD, 3, 4, keys="1"),)), RubricSpec()).health_score == 100


def test_a_transcript_without_speakers_is_not_one_sided():
    call = read_transcript(b"1\n00:00:01,000 --> 00:00:03,000\nHow can I help? My bill is wrong.\n").conversation
    assert grade(call, RubricSpec()).unscored_reason == ""


def test_its_faults_count_and_dismissing_them_does_not_make_it_clean(member, client):
    reviewer = member("Reviewer")
    client.force_login(reviewer)
    call = stored_call(conversation(customer("Is my order on its way?"), pause(30)))
    assert Scorecard.objects.get().health_score == 85
    assert "Only one side is heard" in client.get(call.get_absolute_url()).text

    reviewing.give_verdict(call.faults.get(), verdict="false_positive", by=reviewer)
    assert Scorecard.objects.get().health_score is None
    assert "Not scored: only one side is heard" in client.get(call.get_absolute_url()).text
    reviewing.give_verdict(call.faults.get(), verdict="confirmed", by=reviewer)
    assert (Scorecard.objects.get().health_score, Scorecard.objects.get().unscored_reason) == (85, "")
