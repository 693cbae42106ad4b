"""Submitting an evaluation, changing one of its answers, and reopening it. workflows/evaluating.py masks and audits."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from qa import judging, reviews, scoring, versions, weighted_score
from qa.conflicts import ConflictError
from qa.evaluation import forms
from qa.evaluation.forms import Value
from qa.models import Answer, Evaluation, FormVersion, Outcome, Result, Review
from qa.models.evaluations import Purpose, Source
from qa.models.results import Event
from qa.rules import Graded

NAMED = 5  # of the questions that still need an answer

submitted = Signal()  # both with `evaluation`, inside the transaction
reopened = Signal()


def automatic_answers(result: Result) -> dict[int, Value]:
    """The judge's and the rules' own, by key. A question that they left open is left out."""
    answers = {outcome.item_id: outcome.automatic_answer for outcome in result.outcomes.select_related("item")}
    return {key: value for key, value in answers.items() if value is not None}


@transaction.atomic
def record(
    result: Result,
    answers: Mapping[int, Value | None],
    *,
    by: object,
    version: FormVersion | None = None,
    comments: Mapping[int, str] | None = None,
    comment: str = "",
) -> Evaluation:
    """One reviewer's answers for calibration, which leave the result as it is."""
    version, comments = version or versions.current(result.cohort), comments or {}
    given = {key: _checked(version, key, value) for key, value in answers.items() if value is not None}
    signed = {"source": Source.REVIEWER, "by": str(by), "at": timezone.now()}
    rows = [Answer(key=key, value=given.get(key), comment=comments.get(key, ""), **signed) for key in version.specs]
    return _create(result, version, rows, by, purpose=Purpose.CALIBRATION, comment=comment)


def ready(result: Result, *, by: str, seen: int | None, version: int | None) -> Result:
    """The result, locked and on today's form. `version` is the number of the one that `by` was shown."""
    result = reviews.locked(result)
    if result.evaluation:
        raise ConflictError(f"{result.evaluation.by} has already submitted this evaluation.")
    if version not in (None, versions.current(result.cohort).number):
        raise ConflictError("Nothing was submitted: the form was changed after you opened it. Check it, and submit.")
    reviews.check_seen(result, seen, by)
    _bring_up_to_date(result)
    return result


@transaction.atomic
def submit(result: Result, *, by: object, comment: str = "") -> Evaluation:
    """The answers on the sheet of a result that is `ready` become its own, whatever then happens to form or call."""
    result = reviews.locked(result)
    form = versions.current(result.cohort)
    outcomes = {outcome.item_id: outcome for outcome in result.outcomes.select_related("item")}
    if outcomes.keys() != form.specs.keys():
        raise ConflictError("Nothing was submitted: the form is being changed. Check it, and submit.")
    if result.call.scorecard.health_score is None and not result.voicemail:
        raise ValidationError("The call is not scored, so there is nothing to submit.")
    evaluation = _create(result, form, [_as_answer(outcomes[key]) for key in form.specs], by, comment=comment)
    result.evaluation, result.pass_threshold = evaluation, form.pass_threshold
    weighted_score.save(result, list(outcomes.values()))
    Review.objects.create(result=result, evaluation=evaluation, event=Event.SUBMIT, value=form.number, by=str(by))
    submitted.send(Evaluation, evaluation=evaluation)
    return evaluation


def catch_up(result: Result) -> bool:
    """Score it ahead of its turn, if the pass over past calls has not reached it since the form was saved."""
    is_behind = result.call_id < (result.cohort.scan_below or 0) and not result.evaluation_id
    if is_behind:
        with transaction.atomic():
            _bring_up_to_date(reviews.locked(result))
    return is_behind


def _bring_up_to_date(result: Result) -> None:
    if scoring.score(Graded(result.call), result.cohort, result):
        judging.wake()


def _as_answer(outcome: Outcome) -> Answer:
    is_given = outcome.given is not None
    is_judged = outcome.item.is_question or (outcome.item.is_section and outcome.item.applies_when)
    return Answer(
        key=outcome.item_id,
        value=outcome.answer,
        source=Source.REVIEWER if is_given else Source.JUDGE if is_judged else Source.RULE,
        by=outcome.reviewed_by if is_given else "",
        at=outcome.reviewed_at if is_given else None,
        comment=outcome.comment,
        automatic=outcome.automatic_answer,
        measured=outcome.own["value"],
        explanation=outcome.explanation,
        evidence=outcome.evidence,
    )


def _create(result: Result, version: FormVersion, answers: Sequence[Answer], by: object, **fields: Any) -> Evaluation:
    if not version.questions:
        raise ValidationError("This form has no questions yet.")
    reviewer = by if isinstance(by, User) else None
    evaluation = Evaluation(result=result, version=version, reviewer=reviewer, by=str(by), **fields)
    _score(evaluation, answers)
    for answer in answers:
        answer.evaluation = evaluation
    Answer.objects.bulk_create(answers)
    return evaluation


def _score(evaluation: Evaluation, answers: Sequence[Answer], advice: str = "") -> None:
    version = evaluation.version
    marks = version.score({answer.key: answer.value for answer in answers})
    if marks.unanswered:
        names = ", ".join(f"“{version.specs[key].name}”" for key in marks.unanswered[:NAMED])
        more = f" and {len(marks.unanswered) - NAMED} more" if len(marks.unanswered) > NAMED else ""
        raise ValidationError(f"Still to answer: {names}{more}.{advice}")
    for answer in answers:
        _, answer.status, answer.score = marks.items[answer.key]
    evaluation.weighted_score, evaluation.must_pass_failed = marks.totals.weighted_score, marks.totals.must_pass_failed
    evaluation.passed = marks.totals.passed(version.pass_threshold)
    evaluation.save()


def _checked(version: FormVersion, key: int, value: Value) -> Value:
    if key not in version.specs:
        raise ValidationError(f"Version {version.number} of the form has no question {key}.")
    return reviews.checked(version.specs[key], value)


def unanswered_in(evaluation: Evaluation, key: int) -> list[Answer]:
    """Of a section that did not apply, the questions that need an answer if it does."""
    spec = evaluation.version.specs.get(key)
    if not (spec and spec.is_section):
        return []
    return [answer for answer in evaluation.answers.all() if answer.item.section == spec.name and answer.value is None]


@transaction.atomic
def change_answer(
    evaluation: Evaluation,
    key: int,
    value: Value | None,
    *,
    by: str,
    comment: str | None,
    seen: int | None = None,
    ahead: bool = False,
) -> Evaluation:
    """Score it again by its own version. None goes back to the judge's or the rule's answer of that time.

    With `ahead`, the question's section does not apply yet, and is about to.
    """
    result = reviews.locked(evaluation.result)
    evaluation = Evaluation.objects.select_related("version").get(pk=evaluation.pk)
    answers = {answer.key: answer for answer in evaluation.answers.all()}
    given = None if value is None else _checked(evaluation.version, key, value)
    answer = answers.get(key)
    if answer is None:
        raise ValidationError(f"Version {evaluation.version.number} of the form has no question {key}.")
    spec, comment = answer.item, answer.comment if comment is None else comment
    wanted = answer.automatic if given is None else given
    is_same = forms.posted(wanted) == forms.posted(answer.value)
    if is_same and comment == answer.comment:
        return evaluation
    if not is_same:
        answer.value, answer.by, answer.at = wanted, by, timezone.now()
        answer.source = Source.REVIEWER if given is not None else Source.JUDGE if spec.is_question else Source.RULE
    answer.comment = comment
    _score(evaluation, list(answers.values()), " Reopen the evaluation to do that.")
    if not (is_same or ahead or spec.is_section or given in (None, forms.NOT_APPLICABLE)) and answer.passed is None:
        raise ValidationError(reviews.closed_section(spec))
    Answer.objects.bulk_update(answers.values(), ["value", "status", "score", "source", "by", "at", "comment"])
    if evaluation.purpose == Purpose.REVIEW:
        if submission := result.history.filter(evaluation=evaluation, event=Event.SUBMIT).last():
            reviews.check_is_seen(submission, seen, by)
        reviews.check_seen(result, seen, by, key=key)
        entry = reviews.entry(result, key, spec, given, by=by, comment=comment, is_comment=is_same)
        entry.evaluation = evaluation
        entry.save()
    if result.evaluation_id == evaluation.pk:
        outcomes = list(result.outcomes.select_related("item"))
        for outcome in outcomes:  # so that reopening starts from what was last said
            if outcome.item_id == key and outcome.item.spec.identity == spec.identity:
                outcome.comment = comment
                if not is_same:
                    reviews.put(outcome, given, by)
        weighted_score.save(result, outcomes)
    return evaluation


@transaction.atomic
def reopen(result: Result, *, by: str, reason: str = "", seen: int | None = None) -> bool:
    """The result follows today's form and the call again, with the reviewer's answers. The evaluation is kept."""
    result = reviews.locked(result)
    if evaluation := result.evaluation:
        if last := result.history.filter(evaluation=evaluation).last():
            reviews.check_is_seen(last, seen, by)
        result.evaluation = result.pass_threshold = None
        _bring_up_to_date(result)
        Review.objects.create(result=result, evaluation=evaluation, event=Event.REOPEN, comment=reason, by=by)
        reopened.send(Evaluation, evaluation=evaluation)
    return evaluation is not None
