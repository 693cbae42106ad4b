"""Gives synthetic calls a team's half year: a form of 20 questions, assignments, evaluations and calibration sessions.

Import this after `django.setup()`, and call it after `benchmarks.synthetic_causes.add_causes`.
"""

from datetime import timedelta

from django.contrib.auth.models import Group, User
from django.db import connection, transaction
from django.db.models import F, Max, OuterRef, Subquery
from django.utils import timezone

from benchmarks.synthetic import insert
from qa import versions
from qa.models import Assignment, AssignmentRule, CalibrationSession, Cohort, Drawn, Evaluation, Outcome, Result
from qa.team import comparison, sessions, weeks
from voicelens.ops import statistics

QUESTIONS = 20
ONE_IN = 19  # of 100,000 calls, about five an agent a week are assigned
SESSIONS = 26


def add_team(viewer: User) -> None:
    """`viewer` is one of the three reviewers."""
    cohort = Cohort.objects.get()
    others = [User.objects.create(username=f"reviewer {number}") for number in (1, 2)]
    Group.objects.get(name="Reviewer").user_set.add(*others)
    with transaction.atomic():
        _add_questions(cohort)
        _add_assignments(cohort, [viewer, *others])
        _add_sessions([viewer, *others])
    statistics.refresh()
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def _add_questions(cohort: Cohort) -> None:
    last = cohort.items.aggregate(last=Max("pk"))["last"]
    for number in range(cohort.items.count(), QUESTIONS):
        cohort.items.create(name=f"Question {number + 1}", kind="question", question=f"Was step {number + 1} done?")
    insert(
        Outcome,
        f"qa_result r CROSS JOIN qa_item i WHERE i.id > {last}",
        result_id="r.id",
        item_id="i.id",
        channel_id="r.channel_id",
        passed="(r.id * 7919 + i.id * 104729) %% 997 > 100",
    )


def _add_assignments(cohort: Cohort, reviewers: list[User]) -> None:
    """Three in five are at random. All are done, except last week's and a few that are late."""
    rule = AssignmentRule.objects.create(name="Weekly reviews", cohort=cohort)
    rule.reviewers.set(reviewers)
    version, today = versions.current(cohort), timezone.localdate()
    chosen = Result.objects.alias(draw=F("id") % ONE_IN).filter(draw=0)
    assignments, drawn, evaluations = [], [], []
    for number, (pk, started) in enumerate(chosen.values_list("pk", "call__started_at")):
        week = weeks.monday_of(started.date()) + weeks.WEEK
        due, pick, reviewer = week + timedelta(4), "random" if number % 5 < 3 else "riskiest", reviewers[number % 3]
        assignments.append(Assignment(result_id=pk, reviewer=reviewer, due=due, pick=pick, rule=rule, week=week))
        drawn += [Drawn(result_id=pk)] * (pick == "random")
        if number % 100 if due < today else number % 2:
            at = min(started + weeks.WEEK, timezone.now())
            evaluations.append(Evaluation(result_id=pk, version=version, by=str(reviewer), submitted_at=at))
    Assignment.objects.bulk_create(assignments)
    Drawn.objects.bulk_create(drawn)
    Evaluation.objects.bulk_create(evaluations)
    reviews = Evaluation.objects.filter(purpose="review")
    own = reviews.filter(result=OuterRef("pk")).values("pk")
    Result.objects.filter(pk__in=reviews.values("result")).update(evaluation=Subquery(own))


def _add_sessions(reviewers: list[User]) -> None:
    """The first is still to be scored, and the others are settled."""
    for number, result in enumerate(Result.objects.order_by("pk")[:SESSIONS]):
        session = sessions.start(result, reviewers, by=reviewers[0])
        keys = comparison.asked(session.version)
        if number:
            for user in reviewers:
                sessions.score(session, {key: (key + number * user.pk) % 9 > 0 for key in keys}, {}, by=user)
            sessions.settle(session, dict.fromkeys(keys, True), {}, by=reviewers[0])
            CalibrationSession.objects.filter(pk=session.pk).update(revealed_at=timezone.now() - number * weeks.WEEK)
