"""What reviewers say about results, and the threshold that follows from it."""

from collections.abc import Sequence
from dataclasses import asdict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from qa import calibration, weighted_score
from qa.conflicts import ConflictError
from qa.evaluation import forms
from qa.evaluation.forms import NOT_APPLICABLE, Value
from qa.evaluation.items import ItemSpec
from qa.models import Cohort, Item, Outcome, Result, Review
from qa.models.results import Event


@transaction.atomic
def override(result: Result, verdict: str, *, by: str, seen: int | None = None, reason: str | None = None) -> None:
    """An empty verdict clears the override. `seen` is the id of the last entry of the history that `by` was shown.

    With no `reason`, a verdict that is only said again keeps the one that it has.
    """
    result = locked(result)
    if reason is None:
        reason = result.override_reason if verdict == result.override else ""
    if not _record(Review(result=result, value=verdict or None, comment=reason, by=by), seen):
        return
    result.override, result.override_reason = verdict, verdict and reason
    result.overridden_by, result.overridden_at = (by, timezone.now()) if verdict else ("", None)
    result.save(update_fields=["override", "override_reason", "overridden_by", "overridden_at"])
    weighted_score.share_verdict(result)


@transaction.atomic
def answer(
    result: Result, item_id: int, value: Value | None, *, by: str, seen: int | None = None, comment: str | None = None
) -> None:
    """Answer one item in the place of the judge or the rule, whose own answer is kept. None takes the reviewer's back.

    On a rule with a condition, true and false say whether it applies, and "pass" and "fail" go over the rule itself.
    """
    result, outcomes, outcome = _open_outcome(result, item_id)
    spec = outcome.item.spec
    of_condition = spec.is_conditional_rule and isinstance(value, bool)
    given = None if value is None else checked(spec, value)
    if given is not None:
        _check_answerable(outcome, outcomes, given)
    review = entry(result, item_id, spec, given, by=by, comment=outcome.comment if comment is None else comment)
    if review.comment != outcome.comment:
        check_seen(result, seen, by, key=item_id)
    if of_condition:
        review.question, review.value = spec.applies_when, given
    is_unrecorded = given is not None and outcome.standing_answer is None and outcome.standing_verdict is None
    if _record(review, seen, anyway=is_unrecorded or review.comment != outcome.comment):
        outcome.comment = review.comment
        put(outcome, given, by, of_condition=of_condition)
        weighted_score.save(result, outcomes)


@transaction.atomic
def comment_on(result: Result, item_id: int, comment: str, *, by: str, seen: int | None = None) -> None:
    result, _, outcome = _open_outcome(result, item_id)
    if comment != outcome.comment:
        check_seen(result, seen, by, key=item_id)
        entry(result, item_id, outcome.item.spec, None, by=by, comment=comment, is_comment=True).save()
        Outcome.objects.filter(pk=outcome.pk).update(comment=comment)


def _open_outcome(result: Result, item_id: int) -> tuple[Result, list[Outcome], Outcome]:
    result = locked(result)
    if result.evaluation:
        raise ConflictError(f"Your change was not saved: {result.evaluation.by} has submitted this evaluation.")
    outcomes = list(result.outcomes.select_related("item"))
    outcome = next((outcome for outcome in outcomes if outcome.item_id == item_id), None)
    if outcome is None:
        raise ValidationError("This result has no such question.")
    return result, outcomes, outcome


def _check_answerable(outcome: Outcome, outcomes: Sequence[Outcome], given: Value) -> None:
    spec, result = outcome.item.spec, outcome.result
    if not weighted_score.is_for_call(outcome, result):
        raise ValidationError(f"“{spec.name}” is not for this call. {outcome.explanation}")
    if outcome.wording != spec.wording:
        raise ValidationError(f"“{spec.name}” has just been reworded. Try again in a moment.")
    if spec.is_section and not spec.is_conditional:
        raise ValidationError(f"The section “{spec.name}” applies to every call.")
    closed = {each.item.name for each in outcomes if each.item.is_section and each.status == NOT_APPLICABLE}
    if spec.section in closed and not spec.voicemail and given != NOT_APPLICABLE:
        raise ValidationError(closed_section(spec))


def closed_section(item: ItemSpec) -> str:
    return f"“{item.name}” is in the section “{item.section}”, which does not apply to this call. Change that first."


def checked(item: ItemSpec, value: Value) -> Value:
    try:
        return forms.check(item, value)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def put(outcome: Outcome, given: Value | None, by: str, *, of_condition: bool = False) -> None:
    """An answer to what the judge is asked is kept apart from a verdict, since it tunes and measures the judge."""
    spec = outcome.item.spec
    outcome.reviewer_answer = outcome.reviewer_verdict = None
    outcome.reviewed_by, outcome.reviewed_at = ("", None) if given is None else (by, timezone.now())
    is_asked = spec.is_question or of_condition or (spec.is_section and not spec.branch)
    if given is None:
        outcome.reviewed_wording = ""
    elif is_asked and not isinstance(given, str):
        outcome.reviewer_answer, outcome.reviewed_wording = float(given), outcome.wording
    else:
        outcome.reviewer_verdict, outcome.reviewed_wording = given, spec.identity
    if outcome.wording and outcome.item.wording:
        weighted_score.grade_question(outcome)


def entry(
    result: Result, key: int, item: ItemSpec, given: Value | None, *, by: str, comment: str, is_comment: bool = False
) -> Review:
    """A line of the history about one item, not yet saved."""
    review = Review(result=result, key=key, item=Item.objects.filter(pk=key).first(), comment=comment, by=by)
    review.question = item.question if item.is_question else item.name
    if is_comment:
        review.event = Event.COMMENT
    elif item.is_section:
        review.question, review.value = f"Does the section {item.name} apply?", given
    else:
        is_verdict = isinstance(given, bool) and not item.is_question
        review.value = ("pass" if given else "fail") if is_verdict else given
    return review


def _record(review: Review, seen: int | None, *, anyway: bool = False) -> bool:
    """Add to the history, unless that would replace a colleague's unseen entry. False where it says nothing new."""
    earlier = review.result.history.filter(event="", key=review.key)
    last = (earlier if review.key else earlier.filter(question="")).last()
    if last is None:
        is_new = review.value is not None
    elif last.value == review.value:
        is_same = (last.by, last.question) == (review.by, review.question)
        is_new = review.value is not None and not (is_same and (review.key or last.comment == review.comment))
    else:
        is_new = True
    if last and (last.value != review.value or last.comment not in ("", review.comment)):
        check_is_seen(last, seen, review.by)
    if is_new or anyway:
        review.save()
    return is_new or anyway


def check_seen(result: Result, seen: int | None, by: str, *, key: int | None = None) -> None:
    """Refuse where a colleague has since said something of this item or, with no key, of any."""
    entries = result.history.filter(key=key) if key else result.history.exclude(question="")
    if last := entries.exclude(by=by).last():
        check_is_seen(last, seen, by)


def check_is_seen(last: Review, seen: int | None, by: str) -> None:
    if seen is not None and last.pk > seen and last.by != by:
        about = f" to “{last.question}”" if last.question else ""
        raise ConflictError(f"Your change was not saved: {last.by} {last.action}{about} after you opened this result.")


def locked(result: Result) -> Result:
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
