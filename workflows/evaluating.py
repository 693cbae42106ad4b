"""A reviewer's work on a QA sheet. Each is the change, with its comments masked as the call is, and its audit line.

Pages and API both call these. `by` is the user or the API key. A refusal is a ValidationError. `seen` is the id of the
last entry of the result's history that `by` was shown.
"""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction

from calls.access import own_calls
from calls.models import Call
from core.accounts.audit import audit
from qa import actions, evaluations, reviews
from qa.alerts.incidents import check_soon
from qa.evaluation.forms import MAX_COMMENT_CHARACTERS, Value
from qa.models import Evaluation, Result
from workflows.privacy import masking


def masked(call: Call, text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_COMMENT_CHARACTERS:
        raise ValidationError(f"A comment may be at most {MAX_COMMENT_CHARACTERS:,} characters.")
    return text and masking.masked_note(call, text)


def is_own(result: Result, by: object) -> bool:
    return own_calls(by).filter(pk=result.call_id).exists()


def _check_not_own(result: Result, by: object) -> None:
    if is_own(result, by):
        raise PermissionDenied("This is your own call, so somebody else evaluates it.")


def override(result: Result, verdict: str | None, *, by: object, reason: str | None, seen: int | None = None) -> None:
    _check_not_own(result, by)
    actions.override(result, verdict, by=by, seen=seen, reason=reason and masked(result.call, reason))


@transaction.atomic
def answer(
    result: Result,
    key: int,
    value: Value | None,
    *,
    by: object,
    comment: str | None = None,
    seen: int | None = None,
    of_condition: bool = False,
) -> None:
    """Before or after submitting. None takes the answer back, and a comment of None leaves the one that is there.

    With `of_condition`, true or false on a rule that has a condition says whether it applies, not whether it passed.
    """
    _check_not_own(result, by)
    result = reviews.locked(result)
    if result.evaluation:
        spec = result.evaluation.version.specs.get(key)
        if of_condition and spec and spec.is_conditional_rule and isinstance(value, bool):
            raise ValidationError("This evaluation is submitted. Answer a rule with pass, fail or not_applicable.")
        change_answer(result.evaluation, key, value, by=by, comment=comment, seen=seen)
        return
    evaluations.catch_up(result)
    if isinstance(value, bool) and not of_condition:
        value = "pass" if value else "fail"
    actions.answer(result, key, value, by=by, seen=seen, comment=comment and masked(result.call, comment))


@transaction.atomic
def comment_on(result: Result, key: int, comment: str, *, by: object, seen: int | None = None) -> None:
    """Whoever's the answer is, it stays."""
    _check_not_own(result, by)
    result = reviews.locked(result)
    if evaluation := result.evaluation:
        value = evaluation.answers.filter(key=key).values_list("value", flat=True).first()
        change_answer(evaluation, key, value, by=by, comment=comment, seen=seen)
    else:
        evaluations.catch_up(result)
        reviews.comment_on(result, key, masked(result.call, comment), by=str(by), seen=seen)
        audit(by, "comment", result, call=result.call_id, question=key)


@transaction.atomic
def submit(
    result: Result,
    *,
    by: object,
    answers: Mapping[int, Value | None] | None = None,
    comments: Mapping[int, str] | None = None,
    comment: str = "",
    seen: int | None = None,
    version: int | None = None,
) -> Evaluation:
    """What `answers` and `comments` leave out is taken from the sheet. If it is refused, none of them is kept."""
    _check_not_own(result, by)
    result = evaluations.ready(result, by=str(by), seen=seen, version=version)
    sections = {item.pk for item in result.cohort.sections}
    for key, value in sorted((answers or {}).items(), key=lambda pair: pair[0] not in sections):
        answer(result, key, value, by=by)
    for key, text in (comments or {}).items():
        comment_on(result, key, text, by=by)
    evaluation = evaluations.submit(result, by=by, comment=masked(result.call, comment))
    check_soon()
    audit(by, "submit evaluation", result, call=result.call_id, version=evaluation.version.number)
    return evaluation


@transaction.atomic
def change_answer(
    evaluation: Evaluation,
    key: int,
    value: Value | None,
    *,
    by: object,
    comment: str | None = None,
    seen: int | None = None,
    inside: Mapping[int, Value | None] | None = None,
) -> Evaluation:
    """Where a section comes to apply, `inside` has the answers that its questions lack."""
    result = evaluation.result
    _check_not_own(result, by)
    if inside and value is True:
        for each in evaluations.unanswered_in(evaluation, key):
            evaluations.change_answer(evaluation, each.key, inside.get(each.key), by=str(by), comment=None, ahead=True)
    comment = comment and masked(result.call, comment)
    evaluation = evaluations.change_answer(evaluation, key, value, by=str(by), comment=comment, seen=seen)
    check_soon()
    audit(by, "change submitted answer", result, call=result.call_id, question=key)
    return evaluation


@transaction.atomic
def reopen(result: Result, *, by: object, reason: str = "", seen: int | None = None) -> None:
    _check_not_own(result, by)
    if evaluations.reopen(result, by=str(by), reason=masked(result.call, reason), seen=seen):
        check_soon()
        audit(by, "reopen evaluation", result, call=result.call_id)
