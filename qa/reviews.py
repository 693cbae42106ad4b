"""What reviewers say about results, and the threshold that follows from it."""

from dataclasses import asdict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from qa import calibration, weighted_score
from qa.conflicts import ConflictError
from qa.judges import SCALE
from qa.models import Cohort, Item, Result, Review
from qa.models.items import MetricKind
from qa.models.validators import ordinary_number


@transaction.atomic
def override(result: Result, verdict: str, *, by: str, seen: int | None = None) -> None:
    """An empty verdict clears the override. `seen` is the id of the last entry of the history that `by` was shown."""
    result = _locked(result)
    if not _record(Review(result=result, value=verdict or None, by=by), seen):
        return
    result.override = verdict
    result.overridden_by, result.overridden_at = (by, timezone.now()) if verdict else ("", None)
    result.save(update_fields=["override", "overridden_by", "overridden_at"])
    weighted_score.share_verdict(result)


@transaction.atomic
def answer(result: Result, item_id: int, value: bool | float | None, *, by: str, seen: int | None = None) -> None:
    """Answer one question in the judge's place, whose own answer is kept. None takes the reviewer's back."""
    result = _locked(result)
    outcomes = list(result.outcomes.select_related("item"))
    outcome = next((outcome for outcome in outcomes if outcome.item_id == item_id), None)
    if outcome is None or not (outcome.wording and outcome.item.wording):
        raise ValidationError("This result has no such question. Rules and measured metrics follow the call.")
    item = outcome.item
    if value is not None:
        _check_answer(item, value)
    if not _record(Review(result=result, item=item, question=item.spec.asked, value=value, by=by), seen):
        return
    if value is None:
        outcome.reviewer_answer, outcome.reviewed_wording, outcome.reviewed_by, outcome.reviewed_at = None, "", "", None
    else:
        outcome.reviewer_answer, outcome.reviewed_wording = float(value), outcome.wording
        outcome.reviewed_by, outcome.reviewed_at = by, timezone.now()
    weighted_score.grade_question(outcome)
    weighted_score.save(result, outcomes)


def _record(review: Review, seen: int | None) -> bool:
    """Add to the history, unless that would replace a colleague's unseen entry. False where it says nothing new."""
    earlier = review.result.history.filter(item=review.item)
    last = (earlier if review.item else earlier.filter(question="")).last()
    if last is None:
        is_new = review.value is not None
    elif last.value == review.value:
        is_new = review.value is not None and (last.by, last.question) != (review.by, review.question)
    elif seen is not None and last.pk > seen and last.by != review.by:
        about = f" to “{last.question}”" if last.question else ""
        raise ConflictError(f"Your change was not saved: {last.by} {last.action}{about} after you opened this result.")
    else:
        is_new = True
    if is_new:
        review.save()
    return is_new


def _check_answer(item: Item, value: bool | float) -> None:
    if item.is_yes_no != isinstance(value, bool):
        raise ValidationError("Answer with true or false." if item.is_yes_no else "Answer with a number.")
    if item.kind == MetricKind.SCALE and value not in SCALE:
        raise ValidationError(f"Answer with a whole number from {SCALE[0]} to {SCALE[-1]}.")
    ordinary_number(value)


def _locked(result: Result) -> Result:
    current = weighted_score.locked(result.pk)
    if current is None:
        raise ValidationError("This result is gone.")
    return current


@transaction.atomic
def calibrate(
    cohort: Cohort, results: QuerySet[Result], *, apply: bool, expected: int | None = None
) -> calibration.Calibration:
    """Fit the threshold to the overrides among `results`. A verdict is read against it, so all follow at once.

    `expected` is the threshold that a preview showed: no other is applied.
    """
    current = Cohort.objects.select_for_update(no_key=True).get(pk=cohort.pk).pass_threshold
    marked = results.filter(overridden_at__isnull=False, weighted_score__isnull=False)
    rows = marked.annotate(marked_passed=Q(override="pass")).values_list(*calibration.Mark._fields)
    try:
        marks = map(calibration.Mark._make, rows)
        fit = calibration.calibrate(marks, current)
    except ValueError as error:
        raise ValidationError(str(error)) from None
    if apply and expected not in (None, fit.threshold):
        raise ConflictError(
            f"Nothing was applied: the marks or scores have changed, and the best threshold is now {fit.threshold}, "
            f"not {expected}."
        )
    if apply:
        kept = {name: value for name, value in asdict(fit).items() if name != "curve"}
        cohort.pass_threshold, cohort.last_calibration = fit.threshold, kept | {"timestamp": timezone.now().isoformat()}
        cohort.save(update_fields=["pass_threshold", "last_calibration"])
    return fit
