"""Results as bare rows, for tests that need many, and a clock."""

from datetime import datetime, timedelta

from django.utils import timezone

from calls.models import Call
from faults.models import Scorecard
from qa import versions
from qa.models import Evaluation, Outcome, Result
from rubrics.versions import default_rubric

MONDAY = datetime(2026, 5, 11)


def at(day, hour=9):
    """Days from MONDAY, in the install's zone."""
    return timezone.make_aware(MONDAY + timedelta(day, hours=hour))


class Clock:
    """In the place of the `datetime` that `timezone.now` reads, which fields' defaults have bound already."""

    def __init__(self, moment):
        self.now = lambda tz: moment.astimezone(tz)

    def __instancecheck__(self, value):
        return isinstance(value, datetime)


def set_clock(monkeypatch, day, hour=9):
    monkeypatch.setattr(timezone, "datetime", Clock(at(day, hour)))


def add_results(cohort, agent, scores, day=-3, channel=None):
    """Every question passes on a call that weighs 70 or more, and fails on the others."""
    version = default_rubric().published
    calls = Call.objects.bulk_create(Call(agent=agent, started_at=at(day), channel=channel) for _ in scores)
    Scorecard.objects.bulk_create(Scorecard(call=call, health_score=100, rubric_version=version) for call in calls)
    made = Result.objects.bulk_create(
        Result(cohort=cohort, call=call, channel=channel, started=at(day).timestamp(), weighted_score=score)
        for call, score in zip(calls, scores, strict=True)
    )
    items = cohort.questions
    Outcome.objects.bulk_create(
        Outcome(result=each, item=item, channel=channel, passed=each.weighted_score >= 70)
        for each in made
        for item in items
    )
    return made


def mark_submitted(results):
    form = versions.current(results[0].cohort)
    made = Evaluation.objects.bulk_create(
        Evaluation(result=each, version=form, by="rita", submitted_at=timezone.now()) for each in results
    )
    for result, evaluation in zip(results, made, strict=True):
        result.evaluation = evaluation
    Result.objects.bulk_update(results, ["evaluation"])
