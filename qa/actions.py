"""Actions on cohorts and results, whole: the change, what must follow it, and its line in the audit log.

Pages, API and admin all call these. `by` is the user or the API key. A refusal is a ValidationError.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction

from calls.models import Call
from core.accounts.audit import audit, audit_deletion, audited
from qa import backfill, editing, judging, reviews, versions
from qa.access import check_owns
from qa.alerts import incidents
from qa.alerts.incidents import check_soon
from qa.calibration import Calibration
from qa.evaluation.forms import Value
from qa.figures.scope import Scope
from qa.models import AlertRule, Cohort, Item, Result, Trial


@transaction.atomic
def override(
    result: Result, verdict: str | None, *, by: object, seen: int | None = None, reason: str | None = None
) -> None:
    reviews.override(result, verdict or "", by=str(by), seen=seen, reason=reason)
    check_soon()
    audit(by, "override", result, call=result.call_id, override=verdict or None)


@transaction.atomic
def answer(
    result: Result,
    item_id: int,
    value: Value | None,
    *,
    by: object,
    seen: int | None = None,
    comment: str | None = None,
) -> None:
    reviews.answer(result, item_id, value, by=str(by), seen=seen, comment=comment)
    check_soon()
    audit(by, "answer", result, call=result.call_id, question=item_id)


@transaction.atomic
def calibrate(scope: Scope, *, apply: bool, by: object, expected: int | None = None) -> Calibration:
    if apply:
        check_owns(by, scope.cohort.channel)
    fit = reviews.calibrate(scope.cohort, scope.results(), apply=apply, expected=expected)
    if apply:
        versions.current(scope.cohort, by=by)
        check_soon()
        audit(by, "calibrate", scope.cohort, threshold=fit.threshold, previous=fit.previous_threshold)
    return fit


@transaction.atomic
def judge_again(cohort: Cohort, *, by: object) -> None:
    judging.again(cohort.results.all())
    audit(by, "judge again", cohort)


def score_again(scope: Scope, *, rejudge: bool, by: object) -> None:
    """Go through the past calls again, and retry at once whatever the judge failed on."""
    check_owns(by, scope.cohort.channel)
    if rejudge:
        judge_again(scope.cohort, by=by)
    backfill.start(scope.cohort)
    judging.retry_now(scope.results())


@transaction.atomic
def save_cohort(cohort_id: int | None, values: Mapping[str, Any], *, by: object) -> Cohort:
    """Make a cohort, or change the given fields of one. A list of criteria or metrics replaces the cohort's."""
    stored = Cohort.objects.select_for_update(no_key=True).get(pk=cohort_id) if cohort_id else None
    own = {name: value for name, value in values.items() if name not in editing.ITEM_LISTS}
    lists = [name for name in editing.ITEM_LISTS if name in values]
    cohort = editing.checked_copy(stored or Cohort(), own)
    check_owns(by, cohort.channel)
    changed = [name for name in own if getattr(stored, name) != getattr(cohort, name)] if stored else ["new"]
    save_settings(cohort, None, by=by)
    for name in lists:
        editing.replace_items(cohort, name, values[name])
    editing.check_sections(cohort)
    cohort_saved(cohort, [*changed, *lists], by=by)
    return cohort


def save_settings(cohort: Cohort, fields: list[str] | None, *, by: object) -> None:
    """The cohort's own fields, or those named. `cohort_saved` follows, once its criteria and metrics are saved too."""
    with audited(by, "change cohort settings", cohort):
        cohort.save(update_fields=fields)


@transaction.atomic
def reword(item: Item, question: str, *, by: object) -> None:
    item.question = question
    item.save(update_fields=["question"])
    cohort_saved(item.cohort, ["items"], by=by)


def cohort_saved(cohort: Cohort, changed: Iterable[str], *, by: object) -> None:
    """Past calls are scored again, unless nothing changed that a stored result depends on."""
    changed = sorted(changed)
    versions.current(cohort, by=by)
    if set(changed) - {"name", "pass_threshold"}:
        backfill.start(cohort)
    audit(by, "save cohort", cohort, changed=changed)


@transaction.atomic
def delete_cohort(cohort: Cohort, *, by: object) -> None:
    audit_deletion(by, "delete cohort", cohort)
    incidents.delete_rules_of(cohort.pk)
    cohort.delete()


@transaction.atomic
def save_rule(rule: AlertRule, values: Mapping[str, Any], *, by: object) -> AlertRule:
    for name, value in values.items():
        setattr(rule, name, value)
    rule.full_clean()
    check_owns(by, rule.channel)
    with audited(by, "save alert rule", rule):
        rule.save()
    check_soon()
    return rule


@transaction.atomic
def delete_rule(rule: AlertRule, *, by: object) -> None:
    audit_deletion(by, "delete alert rule", rule)
    incidents.delete_rule(rule.pk)


@transaction.atomic
def begin_trial(item: Item, question: str, calls: Iterable[Call]) -> None:
    item.trials.all().delete()
    Trial.objects.bulk_create(Trial(item=item, call=call, question=question) for call in calls)
    judging.wake()
