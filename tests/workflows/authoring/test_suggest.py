import pytest

from calls.conversation import LineReading
from calls.models import Call
from rubrics.versions import default_rubric
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from tests.workflows.authoring.examples import NOTICE, drafted, holding_call, judged, waiting_call
from workflows import reviewing
from workflows.authoring.suggest import Suggestion, accept, suggest

pytestmark = pytest.mark.django_db


def suggested(setting=None):
    found = suggest(default_rubric(), Call.objects.all()).suggestions
    return [each for each in found if setting in (None, each.setting)]


def test_the_threshold_that_agrees_best_is_proposed_and_changes_nothing_until_accepted():
    for seconds in (8.2, 8.6, 9.1, 9.4, 11.5):
        judged(waiting_call(seconds), "false_positive")
    for seconds in (8.4, 10.4, 10.9):
        judged(waiting_call(seconds), "confirmed")
    assert suggested() == [Suggestion("latency_seconds", 10, 8, 8, 4, 1, 0, 0)]
    assert not default_rubric().has_unpublished_changes

    rubric = accept(default_rubric(), "latency_seconds", "10")
    assert (rubric.draft_spec.detection.latency_seconds, rubric.published.spec.detection.latency_seconds) == (10, 8)
    assert suggested() == []


def test_two_verdicts_are_too_few():
    for seconds in (8.2, 8.6):
        judged(waiting_call(seconds), "false_positive")
    assert suggested() == []


def test_faults_that_reviewers_added_lower_the_threshold():
    for seconds in (6.2, 6.8, 7.5):
        reviewing.add_fault(waiting_call(seconds), code="AGENT_LATENCY", turn_index=2, severity="", note="", by="r")
    assert suggested() == [Suggestion("latency_seconds", 6, 8, 3, 0, 0, 3, 0)]


def test_latency_is_never_proposed_at_or_above_dead_air():
    for seconds in (11.6, 11.7, 11.8, 12):
        judged(waiting_call(seconds), "false_positive")
    assert [(each.value, each.false_positives_cured) for each in suggested()] == [(11.8, 3)]


def test_dead_air_may_be_proposed_beyond_the_danger_threshold():
    for seconds in (27, 28, 29.5):
        judged(waiting_call(seconds), "false_positive")
    (dead_air,) = suggested("dead_air_seconds")
    detection = accept(default_rubric(), dead_air.setting, str(dead_air.value)).draft_spec.detection
    assert (detection.dead_air_seconds, detection.dead_air_danger_seconds) == (30, 30)


def test_long_holds_that_were_dismissed_raise_the_hold_limit_and_not_dead_air():
    for seconds in (62, 70, 75):
        judged(holding_call("One moment, please.", seconds), "false_positive")
    judged(holding_call("One moment, please.", 20), "confirmed")
    assert suggested() == [Suggestion("hold_limit_seconds", 80, 60, 3, 3, 0, 0, 0)]


def test_a_line_threshold_is_proposed_in_its_own_direction():
    for snr, verdict in ((14, "false_positive"), (13, "false_positive"), (12.4, "false_positive"), (6, "confirmed")):
        said = conversation(agent(NOTICE), customer("I have a question."), line=(LineReading("noise", 0, 3, snr),))
        judged(stored_call(said), verdict)
    assert suggested() == [Suggestion("snr_db", 12, 15, 4, 3, 0, 0, 0)]


def test_the_reset_window_is_moved_past_the_restarts_that_were_dismissed():
    greeting = agent("Thank you for calling Acme, my name is Ava. How can I help you today?")
    explained = customer("My parcel never arrived and the tracking page shows the wrong address.")
    for seconds, verdict in [(25, "false_positive"), (28, "false_positive"), (30, "false_positive"), (70, "confirmed")]:
        call = stored_call(conversation(greeting, explained, pause(seconds), greeting, explained))
        judged(call, verdict, "CONTEXT_LOSS")
    assert suggested() == [Suggestion("reset_window_seconds", 45, 30, 4, 3, 0, 0, 0)]


def test_the_shortest_repeated_run_is_moved_past_the_runs_that_were_dismissed():
    short, long = "Your parcel left the depot today. ", "Your parcel left the northern depot early this morning. "
    for said, verdict in [(short, "false_positive")] * 3 + [(long, "confirmed")]:
        judged(waiting_call(1, answer=said * 2), verdict, "SELF_REPEAT")
    assert suggested() == [Suggestion("self_repeat_words", 7, 6, 4, 3, 0, 0, 0)]
    assert accept(default_rubric(), "self_repeat_words", "7").draft_spec.detection.self_repeat_words == 7
    assert suggested() == []


def test_words_that_keep_standing_before_dismissed_silences_become_a_hold_phrase():
    for said in ("Right, ringing the depot now.", "I am ringing the depot about 42.", "Ringing the depot for you."):
        judged(holding_call(said), "false_positive")
    judged(holding_call("That is odd."), "false_positive")
    assert suggested("hold_phrases") == [Suggestion("hold_phrases", "ringing the depot", None, 3, 3, 0, 0, 0)]

    assert accept(default_rubric(), "hold_phrases", "ringing the depot").draft_spec.detection.hold_phrases
    assert suggested() == []


def test_words_that_stand_before_confirmed_silences_too_are_not_proposed():
    for verdict in ("false_positive",) * 3 + ("confirmed",):
        judged(holding_call("Ringing the depot."), verdict)
    assert suggested("hold_phrases") == []


def test_words_that_are_usually_answered_at_once_are_not_proposed():
    for closing in ("I booked it for you.", "I sent that for you.", "It is paid for you."):
        steps = [
            agent("What can I do for you?"),
            customer("My order."),
            agent("Is it for you?"),
            customer("It is mine."),
        ]
        judged(stored_call(conversation(*steps, agent(closing), pause(15), agent("All set."))), "false_positive")
    assert suggested("hold_phrases") == []


def test_a_disabled_code_gets_no_suggestion():
    for seconds in (8.2, 8.6, 9.1):
        judged(waiting_call(seconds), "false_positive")
    drafted("detection: {disabled: [AGENT_LATENCY]}")
    assert suggested() == []
