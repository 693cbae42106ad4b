"""Keeping the scores of a stored result and its outcomes in step with their answers and readings."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db.models import Subquery

from calls.models import Call
from qa.evaluation import readings, weighing
from qa.models import Asking, Outcome, Result
from qa.rules import Graded

_COPIED = [field.attname for field in Outcome._meta.fields if field.name not in ("id", "result", "item")]


def locked(result_id: int) -> Result | None:
    """The result as it is now, under the lock that a regrade of its call takes."""
    rows = Result.objects.filter(pk=result_id)
    Call.objects.select_for_update().filter(pk__in=rows.values("call")).only("pk").first()
    return rows.first()


def grade(outcome: Outcome, *, passed: bool | None = None, value: float | None = None) -> None:
    outcome.value = value
    outcome.passed, outcome.score = weighing.grade(outcome.item.spec, passed, value)


def grade_question(outcome: Outcome, graded: Graded | None = None) -> None:
    """By the reviewer's answer, else the judge's. For a rule, that answer says whether it applies."""
    answer = outcome.judge_answer if outcome.standing_answer is None else outcome.standing_answer
    if outcome.item.is_question:
        grade(outcome, passed=None if answer is None else bool(answer), value=answer)
    else:
        facts = (graded or Graded(outcome.result.call)).facts
        grade_reading(outcome, readings.read_if(outcome.item.spec, facts, answer))


def grade_reading(outcome: Outcome, reading: readings.Reading) -> None:
    outcome.explanation, outcome.evidence = reading.explanation, reading.evidence
    grade(outcome, passed=reading.passed, value=reading.value)


def weigh(result: Result, outcomes: Sequence[Outcome]) -> None:
    totals = weighing.weigh(
        [weighing.Scored(outcome.item.spec, outcome.status, outcome.score) for outcome in outcomes],
        resolution_open=result.judged_at is not None and result.resolved is None and not result.voicemail,
    )
    for name, value in asdict(totals).items():
        setattr(result, name, value)


def share_verdict(result: Result) -> None:
    """Copy the saved result's effective verdict to its caller's questions, which top questions count without a join."""
    verdict = Result.objects.filter(pk=result.pk).with_verdicts().values("effective_resolved")
    Asking.objects.filter(result=result).update(effective_resolved=Subquery(verdict))


def save(result: Result, outcomes: Sequence[Outcome]) -> None:
    weigh(result, outcomes)
    result.save()
    fresh = [
        Outcome(result=result, item=outcome.item, **{name: getattr(outcome, name) for name in _COPIED})
        for outcome in outcomes
    ]
    Outcome.objects.bulk_create(fresh, update_conflicts=True, unique_fields=["result", "item"], update_fields=_COPIED)
