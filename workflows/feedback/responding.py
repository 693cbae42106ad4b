"""An agent acknowledges an evaluation or disputes an answer, and somebody else decides. For pages and API.

`by` is the user or the API key, and a refusal is a ValidationError. The result is locked first, as for any answer.
"""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from calls.access import own_calls
from calls.models import Call
from core.accounts.access import Caller
from core.accounts.audit import audit
from qa import evaluations, reviews
from qa.conflicts import ConflictError
from qa.evaluation import forms
from qa.evaluation.forms import Value
from qa.models import Answer, Evaluation, Result
from workflows import evaluating
from workflows.feedback.models import Acknowledgement, Dispute, State


def signature(call: Call, by: Caller) -> dict[str, Any]:
    return {"call": call, "user": by if isinstance(by, User) else None, "by": str(by)[:200]}


def last_change(result: Result) -> int:
    return result.history.aggregate(last=Max("pk", default=0))["last"]


def _standing(evaluation: Evaluation, seen: int | None) -> Any:
    result = reviews.locked(evaluation.result)
    if result.evaluation_id != evaluation.pk:
        raise ConflictError("Nothing was saved: a reviewer has reopened this evaluation.")
    if seen not in (None, last_change(result)):
        raise ConflictError("Nothing was saved: this evaluation changed after you opened it. Read it again.")
    return Result.objects.with_verdicts().get(pk=result.pk)


@transaction.atomic
def acknowledge(evaluation: Evaluation, *, by: Caller, comment: str = "", seen: int | None = None) -> Acknowledgement:
    result = _standing(evaluation, seen)
    comment = evaluating.masked(result.call, comment)
    stood = {"weighted_score": result.weighted_score, "passed": result.effective_passed, "comment": comment}
    made, is_new = evaluation.acknowledgements.get_or_create(
        seen=last_change(result), defaults=signature(result.call, by) | stood
    )
    if is_new:
        audit(by, "acknowledge", result, call=result.call_id)
    elif comment not in ("", made.comment):
        raise ConflictError("This evaluation is acknowledged already, so your comment was not saved.")
    return made


def why_not_disputable(answer: Answer, earlier: list[Dispute]) -> str:
    """`earlier` holds the result's disputes, oldest first."""
    if answer.item.is_section and not answer.item.is_conditional:
        return "This section applies to every call."
    if answer.status == forms.NOT_APPLICABLE and answer.value != forms.NOT_APPLICABLE and not answer.item.is_section:
        return "Its section does not apply to this call."
    standing = [each for each in earlier if each.key == answer.key and each.status != State.WITHDRAWN]
    if standing and standing[-1].is_open:
        return "This answer is disputed already."
    if standing and _same(standing[-1].decided, answer.value):
        return f"{standing[-1].closed_by} has decided on this answer, and that is final."
    return ""


@transaction.atomic
def dispute(
    evaluation: Evaluation, key: int, *, reason: str, by: Caller, proposed: Value | None = None, seen: int | None = None
) -> Dispute:
    """The score stays as it is until the dispute is upheld. Of a yes or no, the other is proposed unless one is."""
    result = _standing(evaluation, seen)
    answer = evaluation.answers.filter(key=key).first()
    if answer is None:
        raise ValidationError(f"This evaluation has no question {key}.")
    if refusal := why_not_disputable(answer, list(result.disputes.all())):
        raise ConflictError(refusal)
    if proposed is not None:
        proposed = reviews.checked(answer.item, proposed)
    elif isinstance(answer.value, bool):
        proposed = not answer.value
    elif answer.passed is not None and not answer.item.is_question:  # something measured
        proposed = not answer.passed
    if _same(proposed, answer.value):
        raise ValidationError("That is the answer already. Say what it should be instead.")
    made = result.disputes.create(
        evaluation=evaluation,
        key=key,
        disputed=answer.value,
        proposed=proposed,
        reason=_reason(result.call, reason),
        **signature(result.call, by),
    )
    audit(by, "dispute", made, call=result.call_id, question=key)
    return made


@transaction.atomic
def withdraw(dispute: Dispute, *, by: Caller) -> Dispute:
    return _close(_still_open(dispute), State.WITHDRAWN, by)


def why_not_theirs_to_decide(dispute: Dispute, caller: Caller) -> str:
    """Neither side decides: not the agent, and nobody who submitted the evaluation or gave the disputed answer."""
    name, user = str(caller), caller.pk if isinstance(caller, User) else 0
    if dispute.user_id == user or own_calls(caller).filter(pk=dispute.call_id).exists():
        return "This is your own call, so somebody else decides."
    evaluations = filter(None, (dispute.evaluation, dispute.result.evaluation))
    if any(each.reviewer_id == user or each.by == name for each in evaluations):
        return "You submitted this evaluation, so somebody else decides."
    gave = dispute.result.history.filter(key=dispute.key, event="", by=name, at__lte=dispute.at)
    return "You answered this question, so somebody else decides." if gave.exists() else ""


@transaction.atomic
def decide(
    dispute: Dispute,
    *,
    uphold: bool,
    reason: str,
    by: Caller,
    answer: Value | None = None,
    answers: Mapping[int, Value | None] | None = None,
) -> Dispute:
    """Upholding changes the answer, to the agent's unless another is given, and the evaluation is scored again.

    Where a section then applies, `answers` has those that its questions lack.
    """
    dispute = _still_open(dispute)
    if refusal := why_not_theirs_to_decide(dispute, by):
        raise PermissionDenied(refusal)
    evaluation = dispute.result.evaluation
    if evaluation is None:
        raise ConflictError("This evaluation has been reopened. Decide once it is submitted again.")
    dispute.decision_reason, dispute.score_before = _reason(dispute.call, reason), evaluation.weighted_score
    now = evaluation.answers.filter(key=dispute.key).first()  # none if the form has lost the question since
    dispute.decided = now.value if now else None
    if uphold and now:
        if (answer := dispute.proposed if answer is None else answer) is None:
            raise ValidationError("Say what the answer should be.")
        dispute.decided = reviews.checked(now.item, answer)
        if _same(dispute.decided, dispute.disputed):
            raise ValidationError("That is the disputed answer. To keep it, reject the dispute.")
        comment = f"Dispute upheld: {dispute.decision_reason}"[: forms.MAX_COMMENT_CHARACTERS]
        lacking = evaluations.unanswered_in(evaluation, dispute.key) if dispute.decided is True else []
        if left := [f"“{each.item.name}”" for each in lacking if (answers or {}).get(each.key) is None]:
            raise ValidationError(f"The section then applies, so also answer {', '.join(left)}.")
        evaluation = evaluating.change_answer(
            evaluation, dispute.key, dispute.decided, by=by, comment=comment, inside=answers
        )
    dispute.score_after = evaluation.weighted_score
    return _close(dispute, State.UPHELD if uphold else State.REJECTED, by)


def _still_open(dispute: Dispute) -> Dispute:
    result = reviews.locked(dispute.result)
    dispute = result.disputes.get(pk=dispute.pk)
    if not dispute.is_open:
        raise ConflictError(f"Nothing was saved: {dispute.closed_by} has already {dispute.status} this dispute.")
    return dispute


def _close(dispute: Dispute, status: State, by: Caller) -> Dispute:
    dispute.status, dispute.closed_by, dispute.closed_at = status, str(by)[:200], timezone.now()
    dispute.save()
    audit(by, "close dispute", dispute, call=dispute.call_id, status=status.value)
    return dispute


def _reason(call: Call, text: str) -> str:
    if not text.strip():
        raise ValidationError("Give a reason.")
    return evaluating.masked(call, text)


def _same(one: Value | None, other: Value | None) -> bool:
    return forms.posted(one) == forms.posted(other)  # as Python has it, yes would equal 1
