"""From answers and measurements to scores, and from those to a result's weighted score."""

from collections.abc import Sequence

from django.db.models import Subquery

from calls.models import Call
from qa.judges import Abstention
from qa.models import Asking, Outcome, Result
from qa.models.results import PENDING

FOR_A_REVIEWER = (Abstention.UNSURE, Abstention.UNSUPPORTED)
_COPIED = [field.attname for field in Outcome._meta.fields if field.name not in ("id", "result", "item")]


def locked(result_id: int) -> Result | None:
    """The result as it is now, under the lock that a regrade of its call takes."""
    rows = Result.objects.filter(pk=result_id)
    Call.objects.select_for_update().filter(pk__in=rows.values("call")).only("pk").first()
    return rows.first()


def metric_score(value: float, target: float, worst: float) -> float:
    """100 at the target or better, falling in a line to 0 at the worst."""
    return round(100 * min(1.0, max(0.0, (value - worst) / (target - worst))), 2)


def grade(outcome: Outcome, *, passed: bool | None = None, value: float | None = None) -> None:
    """A metric is graded by its value, and anything else by whether it passed."""
    item = outcome.item
    outcome.value = value
    if item.is_metric and not item.is_yes_no and value is not None:
        assert item.target is not None and item.worst is not None
        outcome.passed = value <= item.target if item.target < item.worst else value >= item.target
        outcome.score = metric_score(value, item.target, item.worst)
    else:
        outcome.passed = passed
        outcome.score = None if passed is None else 100.0 * passed


def grade_question(outcome: Outcome) -> None:
    answer = outcome.judge_answer if outcome.standing_answer is None else outcome.standing_answer
    grade(outcome, passed=None if answer is None else bool(answer), value=answer)


def weigh(result: Result, outcomes: Sequence[Outcome]) -> None:
    counted = [(outcome.item.weight, outcome.score) for outcome in outcomes if outcome.score is not None]
    awaited = [outcome.item for outcome in outcomes if _is_awaited(outcome)]
    result.weighted_score = _mean(counted)
    result.lowest_score, result.highest_score = (
        _mean([*counted, *((item.weight, score) for item in awaited)]) if awaited else None for score in (0, 100)
    )
    result.must_pass_open = any(item.must_pass for item in awaited)
    result.must_pass_failed = any(outcome.item.must_pass and outcome.passed is False for outcome in outcomes)
    open_question = any(outcome.status in FOR_A_REVIEWER for outcome in outcomes)
    result.unsure = open_question or (result.judged_at is not None and result.resolved is None)


def _is_awaited(outcome: Outcome) -> bool:
    """Whether the verdict allows for this answer to come. An ordinary question that is unsure is left out."""
    return outcome.status == PENDING or (outcome.item.must_pass and outcome.status in FOR_A_REVIEWER)


def _mean(scores: Sequence[tuple[float, float]]) -> float | None:
    total = sum(weight for weight, _ in scores)
    return round(sum(weight * score for weight, score in scores) / total, 2) if total else None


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
