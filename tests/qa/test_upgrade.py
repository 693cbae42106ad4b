"""Rows as the first release stored them, through the migration that puts them right."""

from datetime import datetime
from importlib import import_module

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django_q.models import OrmQ

from calls.models import Call
from core.jobs.tasks import Lane, enqueue
from qa import judging
from qa.models import Cohort, Item, Outcome, Result, Review
from tests.qa.cohorts import BOOKED, LATENCY, booking, judge, make_cohort, scored
from tests.qa.test_judging import answer
from tests.qa.test_reviewing import WER, correct
from tests.stored import run_queue

MIGRATION = "0003_put_results_right"


def upgrade():
    """What the schema's migration leaves of today's rows, and then the data's."""
    Review.objects.all().delete()
    Result.objects.update(lowest_score=None, highest_score=None, must_pass_open=False, excluded=False)
    Outcome.objects.update(excluded=False)
    apps = MigrationLoader(connection).project_state(("qa", MIGRATION)).apps
    for operation in import_module(f"qa.migrations.{MIGRATION}").Migration.operations:
        operation.code(apps, None)


def shown(api, *addresses):
    found = [api.get(address).json() for address in addresses]
    for each in found:
        each["history"] = [(row["by"], row["question"], row["value"]) for row in each.get("history", [])]
    return found


def test_marks_become_history_and_open_answers_hold_a_verdict_back(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED | {"must_pass": True}])
    outside = scored(api, cohort, started_at=datetime(2020, 1, 1))
    unsure, answered = scored(api, cohort), scored(api, cohort)
    judge(endpoint, "unsure")
    pending = scored(api, cohort, booking(5))
    answer(api, answered, False)
    for result in (answered, outside):
        api.patch(result, {"override": "pass"})
    api.patch(cohort, {"since": "2021-01-01"})
    run_queue()
    for _ in range(3):
        enqueue(judging.work, lane=Lane.JUDGE)
    addresses = outside, unsure, answered, pending, f"{cohort}/overview"
    right = shown(api, *addresses)
    assert [result["passed"] for result in right[:4]] == [None, None, False, None]
    upgrade()
    assert shown(api, *addresses) == right
    assert OrmQ.objects.filter(key="judge").count() == 1


def test_word_error_rates_and_tools_are_put_right(api):
    tool = {"name": "Books", "kind": "tool_called", "tool": "book", "must_pass": True}
    cohort = make_cohort(api, criteria=[tool], metrics=[LATENCY, WER])
    result = scored(api, cohort, booking(asks="It is 555 0142", tool_calls_known=True))
    correct(api, result, {"index": 1, "text": "It is 555 9876"})
    right = shown(api, result)
    assert (right[0]["wer"], right[0]["passed"]) == (0.3077, False)
    Call.objects.update(recording_checksum="0" * 64)
    Result.objects.update(wer=0.1429, weighted_score=94.64, must_pass_failed=False)
    Item.objects.get(kind="wer").outcomes.update(value=0.1429, score=89.28, explanation="14.3%")
    excuse = "A recording does not show which tools were called."
    Cohort.objects.get().criteria[0].outcomes.update(passed=None, score=None, explanation=excuse)
    upgrade()
    assert shown(api, result) == right


def test_a_tool_criterion_goes_on_failing_a_transcript_that_reports_no_tools(api):
    cohort = make_cohort(api, criteria=[{"name": "Books", "kind": "tool_called", "tool": "book"}], metrics=[])
    name = "0007_conditions_voicemails_and_chat_alerts"
    apps = MigrationLoader(connection).project_state(("qa", name)).apps
    import_module(f"qa.migrations.{name}").keep_failing_unreported_tools(apps, None)
    assert api.get(scored(api, cohort)).json()["passed"] is False
