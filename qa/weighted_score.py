"""Keeping the scores of a stored result and its outcomes in step with their answers and readings."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from django.db.models import Subquery

from calls.models import Call
from qa.evaluation import forms, readings, weighing
from qa.models import Answer, Asking, Evaluation, Outcome, Result
from qa.rules import Graded

_COPIED = [field.attname for field in Outcome._meta.fields if field.name not in ("id", "result", "item")]


def locked(result_id: int) -> Result | None:
    """The result as it is now, under the lock that a regrade of its call takes."""
    rows = Result.objects.filter(pk=result_id)
    Call.objects.select_for_update().filter(pk__in=rows.values("call")).only("pk").first()
    return rows.first()


def grade(outcome: Outcome, *, passed: bool | None = None, value: float | None = None) -> None:
    outcome.value, outcome.imposed, outcome.displaced = value, "", None
    outcome.passed, outcome.score = weighing.grade(outcome.item.spec, passed, value)


def grade_question(outcome: Outcome, graded: Graded | None = None) -> None:
    """By the reviewer's answer, else the judge's. For a rule, that answer says whether it applies."""
    answer = outcome.judge_answer if outcome.standing_answer is None else outcome.standing_answer
    if outcome.item.is_question:
        grade(outcome, passed=None if answer is None else bool(answer), value=answer)
    else:
        facts = (graded or Graded(outcome.result.call)).facts
        reading = readings.read_if(outcome.item.spec, facts, answer)
        is_section = outcome.item.is_section  # it keeps the judge's quotes
        grade_reading(outcome, replace(reading, evidence=outcome.evidence) if is_section else reading)


def grade_reading(outcome: Outcome, reading: readings.Reading) -> None:
    outcome.explanation, outcome.evidence = reading.explanation, reading.evidence
    grade(outcome, passed=reading.passed, value=reading.value)


def weigh(result: Result, outcomes: Sequence[Outcome]) -> None:
    for outcome in outcomes:
        outcome.passed, outcome.score, outcome.value = (outcome.own[name] for name in ("passed", "score", "value"))
        outcome.imposed, outcome.displaced = "", None
    totals = _as_submitted(result.evaluation_id, outcomes) if result.evaluation_id else _as_it_stands(result, outcomes)
    for name, value in asdict(totals).items():
        setattr(result, name, value)


def _as_it_stands(result: Result, outcomes: Sequence[Outcome]) -> weighing.Totals:
    for outcome in outcomes:
        if (verdict := outcome.standing_verdict) is not None and is_for_call(outcome, result):
            spec, status, score = forms.mark(outcome.item.spec, verdict)
            _impose(outcome, status, score, forms.figure(spec, verdict, outcome.value))
    marks = weighing.in_sections([weighing.Scored(each.item.spec, each.status, each.score) for each in outcomes])
    for outcome, mark in zip(outcomes, marks, strict=True):
        if mark.status != outcome.status:
            _impose(outcome, mark.status, None, None)
    is_open = result.judged_at is not None and result.resolved is None and not result.voicemail
    return weighing.weigh(marks, resolution_open=is_open)


def is_for_call(outcome: Outcome, result: Result) -> bool:
    """A call that has lost its score has no digest of its words."""
    return bool(result.words_digest) and outcome.item.voicemail == result.voicemail


def _as_submitted(evaluation_id: int, outcomes: Sequence[Outcome]) -> weighing.Totals:
    evaluation = Evaluation.objects.select_related("version").get(pk=evaluation_id)
    answers: dict[int, Answer] = {answer.key: answer for answer in evaluation.answers.all()}
    for outcome in outcomes:
        if answer := answers.get(outcome.item_id):
            _impose(outcome, answer.status, answer.score, answer.figure)
        else:
            _impose(outcome, weighing.NOT_APPLICABLE, None, None)
    return weighing.Totals(evaluation.weighted_score, None, None, evaluation.must_pass_failed, False, False)


def _impose(outcome: Outcome, status: str, score: float | None, value: float | None) -> None:
    outcome.displaced, outcome.imposed = outcome.own, status
    outcome.passed, outcome.score, outcome.value = forms.VERDICTS.get(status), score, value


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
