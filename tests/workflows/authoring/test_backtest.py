import json
from collections import Counter
from dataclasses import fields, replace
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from django_q.models import OrmQ

from calls.conversation import LineReading, Word
from calls.fields import rubric_version
from calls.models import Call, Channel, Transcript
from faults.detectors import DETECTORS, traits
from faults.findings import Rules
from faults.models import Fault, Scorecard
from rubrics.models import Rubric
from rubrics.spec import Detection, RubricSpec
from rubrics.versions import create_rubric, default_rubric, publish
from tests.scripts import agent, conversation, customer, pause
from tests.stored import run_queue, stored_call
from tests.workflows.authoring.examples import NOTICE, author, drafted, holding_call, judged, waiting_call
from workflows import reviewing
from workflows.authoring import actions, jobs
from workflows.authoring.models import Backtest
from workflows.authoring.replay import codes_reached
from workflows.authoring.stored_calls import graded_by

pytestmark = pytest.mark.django_db


def backtested(rubric, **options):
    job = actions.start_backtest(rubric, **options, by=author())
    run_queue()
    return Backtest.objects.get(pk=job.pk)


def stored_state():
    faults = {fault.pk: fault for fault in Fault.objects.filter(current=True)}
    return faults, dict(Scorecard.objects.values_list("pk", "health_score"))


@pytest.fixture
def calls():
    """Calls with every kind of reviewer's work on them."""
    judged(waiting_call(8.5), "false_positive")
    judged(waiting_call(9.5), "confirmed")
    judged(waiting_call(14), "confirmed")
    judged(holding_call("I am ringing the depot."), "false_positive")
    waiting_call(6, answer="I guarantee it comes today.")
    reviewing.swap_roles(waiting_call(7), by="reviewer")
    reviewing.correct_turns(waiting_call(1, opening="Hello there."), {0: NOTICE}, by="reviewer")
    reviewing.add_fault(waiting_call(7.5), code="AGENT_LATENCY", turn_index=2, severity="", note="", by="reviewer")
    stored_call(conversation(agent("Hello."), customer("I want my money back."), agent("Done."), timed=False))
    stored_call(conversation(agent("Hello?"), unscored_reason="The call never connected."))


DRAFTS = (
    "detection: {latency_seconds: 10, hold_phrases: [ringing the depot], dead_air_danger_seconds: 13}",
    "required: [this call may be recorded]\nforbidden: [I guarantee]\ndetection: {latency_seconds: 5}",
    "branches: {refund: {triggers: [money back], required: [five days]}}\ndetection: {disabled: [DEAD_AIR]}",
    "name: Back to the start",
)


def test_a_backtest_writes_nothing_and_its_numbers_equal_those_of_really_regrading(calls):
    for draft in DRAFTS:
        rubric = drafted(draft)
        rows = [list(model.objects.values()) for model in (Call, Scorecard, Fault)]
        faults, scores = stored_state()
        backtest = backtested(rubric)
        assert [list(model.objects.values()) for model in (Call, Scorecard, Fault)] == rows

        actions.publish(rubric, regrade=True, by=author())
        run_queue()
        faults_now, scores_now = stored_state()
        gained = [fault for pk, fault in faults_now.items() if pk not in faults]
        lost = [fault for pk, fault in faults.items() if pk not in faults_now]
        moved = [fault for pk, fault in faults_now.items() if pk in faults and fault.severity != faults[pk].severity]
        silenced = Counter(fault.verdict for fault in lost + [fault for fault in moved if fault.severity == "info"])
        changed = {fault.call_id for fault in gained + lost + moved}
        assert changed
        assert backtest.tally.as_json() == {
            "calls": 10,
            "gained": Counter(fault.code for fault in gained),
            "lost": Counter(fault.code for fault in lost),
            "severityChanged": Counter(fault.code for fault in moved),
            "callsChanged": len(changed),
            "confirmedLost": silenced["confirmed"],
            "falsePositivesCured": silenced["false_positive"],
            "averageScoreBefore": round(sum(filter(None, scores.values())) / 9, 2),
            "averageScoreAfter": round(sum(filter(None, scores_now.values())) / 9, 2),
        }
        assert {row.call_id: (row.before, row.after) for row in backtest.changed_calls.all()} == {
            pk: (scores[pk], scores_now[pk]) for pk in changed
        }
        assert {card.rubric_version for card in Scorecard.objects.all()} == {rubric.published}
    assert Counter(Fault.objects.exclude(verdict="").values_list("verdict", flat=True)) == {
        "confirmed": 3,
        "false_positive": 2,
    }


def test_confirmed_faults_lost_are_counted_and_listed_first():
    cured, lost = judged(waiting_call(8.5), "false_positive"), judged(waiting_call(9), "confirmed")
    unjudged = waiting_call(9.2)
    backtest = backtested(drafted("detection: {latency_seconds: 10}"))
    assert backtest.tally.by_code() == [("AGENT_LATENCY", [0, 3, 0, 1, 1])]
    assert [row.call for row in backtest.changed_calls.all()] == [lost, cured, unjudged]


def test_a_call_graded_by_older_code_is_replayed_through_every_detector():
    call = waiting_call(9)
    call.faults.all().delete()
    Scorecard.objects.update(grader="older", health_score=100)
    assert backtested(default_rubric()).tally.gained == {"AGENT_LATENCY": 1}


def test_each_detector_lists_every_setting_that_it_reads():
    """A backtest runs a detector again only when one of its SETTINGS has changed."""
    asked = agent("What is your date of birth, please?")
    doubled = agent(
        "I will send the letter out today. I will send the letter out today.", words=(Word("I", 0, 1, 0.1),)
    )
    steps = [agent(NOTICE), customer("I need cover for my house and my car."), pause(9), asked, customer("The first.")]
    steps += [pause(30), asked, customer("Hold on."), pause(20), doubled, customer("I told you that a minute ago.")]
    line = tuple(LineReading(problem, 0, 5, 1) for problem in ("noise", "hum", "hiss", "clipping"))
    call = conversation(*steps, agent("Thank you for calling, how can I help?"), line=line, speaker_confidence=0.1)

    class Watched:
        def __getattr__(self, name):
            read.add(name)
            return getattr(Detection(), name)

    everything = set()
    for detector in DETECTORS.values():
        read = set()
        list(detector.detect(call, Rules(Watched())))
        assert read <= {*detector.SETTINGS, *traits(detector.CODE).other_settings}, detector.CODE
        everything |= read
    assert everything == {field.name for field in fields(Detection)} - {"disabled"}


def test_a_threshold_reaches_only_its_own_detectors():
    changed = replace(RubricSpec(), detection=Detection(dead_air_seconds=15))
    assert codes_reached(RubricSpec(), changed) == {"AGENT_LATENCY", "DEAD_AIR"}


def test_a_rubric_is_tried_on_the_calls_that_it_grades():
    own, unpublished = create_rubric(RubricSpec("Own")), create_rubric(RubricSpec("Unpublished"))
    publish(own)
    for name, rubric in (("own", own), ("unpublished", unpublished), ("plain", None)):
        Channel.objects.create(name=name, rubric=rubric)
    for details in ({}, {"rubric": "Own"}, {"channel": "own"}, {"channel": "plain"}, {"channel": "unpublished"}):
        waiting_call(1, **details)
    waiting_call(1, channel="own", rubric="Default")
    for rubric in (own, default_rubric()):
        expected = {call for call in Call.objects.all() if rubric_version(call.rubric, call.channel).rubric == rubric}
        assert set(graded_by(rubric, Call.objects.all())) == expected
    assert backtested(own).tally.calls == 2
    assert backtested(unpublished).tally.calls == 1
    assert backtested(own, all_calls=True).tally.calls == 6
    assert backtested(create_rubric(RubricSpec("No calls yet"))).tally.calls == 6


def test_a_backtest_outlives_lost_and_repeated_steps(monkeypatch):
    for _ in range(3):
        waiting_call(6)
    monkeypatch.setattr(jobs, "STEP_SECONDS", 0)
    job = actions.start_backtest(drafted("detection: {latency_seconds: 5}"), by=author())
    slow_twin = jobs.begin_step(Backtest, job.pk)
    jobs.backtest_step(job.pk)
    assert not jobs.end_step(slow_twin, done=1, cursor=1)
    job.refresh_from_db()
    assert (job.status, job.done, job.total) == ("running", 1, 3)

    OrmQ.objects.all().delete()
    Backtest.objects.update(woken_at=timezone.now() - timedelta(hours=1))
    jobs.sweep()
    run_queue()
    job.refresh_from_db()
    assert (job.status, job.tally.gained, job.changed_calls.count()) == ("done", {"AGENT_LATENCY": 3}, 3)


def test_a_step_that_keeps_killing_its_worker_fails_the_backtest():
    waiting_call(6)
    job = actions.start_backtest(default_rubric(), by=author())
    for _ in range(jobs.MAX_ATTEMPTS):
        jobs.begin_step(Backtest, job.pk)
    run_queue()
    assert Backtest.objects.get().status == "failed"


def test_a_call_that_cannot_be_graded_is_skipped_and_counted():
    waiting_call(6)
    Transcript.objects.filter(call=waiting_call(6)).update(heard={"turns": "damaged"})
    backtest = backtested(drafted("detection: {latency_seconds: 5}"))
    assert (backtest.status, backtest.skipped, backtest.tally.calls) == ("done", 1, 1)


def test_a_new_backtest_replaces_a_running_one_and_old_ones_are_dropped():
    waiting_call(6)
    for _ in range(jobs.JOBS_KEPT + 2):
        actions.start_backtest(default_rubric(), by=author())
    run_queue()
    assert list(Backtest.objects.values_list("status", flat=True)) == ["done"] + ["replaced"] * (jobs.JOBS_KEPT - 1)


def test_the_command_replays_a_file_and_stores_nothing(tmp_path, capsys):
    for seconds in (1, 6, 7, 9):
        waiting_call(seconds)
    file = tmp_path / "strict.yaml"
    file.write_text("detection: {latency_seconds: 5}")
    call_command("backtest", str(file), "--json")
    (line,) = capsys.readouterr().out.splitlines()
    assert json.loads(line).items() >= {"calls": 4, "gained": {"AGENT_LATENCY": 2}, "lost": {}}.items()
    call_command("backtest", str(file), "--graded-by", "default")
    assert "Average score: 98.8 → 96.2" in capsys.readouterr().out
    assert (Fault.objects.count(), Backtest.objects.count()) == (1, 0)
    assert not Rubric.objects.get(is_default=True).has_unpublished_changes


@pytest.mark.parametrize(("text", "reason"), [(None, "No such file"), ("detection: {latency_seconds: 20}", "below")])
def test_the_command_refuses_a_bad_file_with_the_reason(tmp_path, text, reason):
    file = tmp_path / "rubric.yaml"
    if text:
        file.write_text(text)
    with pytest.raises(CommandError, match=reason) as refused:
        call_command("backtest", str(file))
    assert refused.value.returncode == 2
