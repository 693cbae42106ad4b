"""Trying a wording on a few calls before a cohort is judged by it."""

import re
from dataclasses import asdict, replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from calls.models import Call
from core.jobs.lease import Lease
from qa import membership
from qa.judge_input import judged_conversation, standing_false_confirmations
from qa.judges import Answer, Judge, JudgeError
from qa.judges.resolution import overrule_answers
from qa.models import Item, Trial

LEASE = Lease(renewed_at="started_at", length=timedelta(minutes=30))
TRIED_CALLS, MAX_TRIED_CALLS = 5, 20


def chosen_calls(item: Item, typed_ids: str, among: QuerySet[Call]) -> list[Call]:
    """The calls with these ids or, without any, the cohort's newest."""
    if not typed_ids:
        return list(membership.matching(item.cohort, among).order_by("-started_at")[:TRIED_CALLS])
    ids = {int(number) for number in re.findall(r"[0-9]{1,18}", typed_ids)}
    if not 0 < len(ids) <= MAX_TRIED_CALLS:
        raise ValidationError(f"Give from 1 to {MAX_TRIED_CALLS} call ids, such as 12, 15.")
    calls = list(among.filter(pk__in=ids, scorecard__isnull=False))
    if missing := ids - {call.pk for call in calls}:
        raise ValidationError(f"There is no graded call {min(missing)}.")
    return calls


def waiting() -> QuerySet[Trial]:
    return Trial.objects.filter(started_at=None)


def answer_next(judge: Judge) -> bool:
    """False when none is waiting."""
    if claim := LEASE.take(waiting().select_related("item", "call").order_by("id")):
        claim.held.update(finished=True, **_answered(claim.row, judge))
    return claim is not None


def _answered(trial: Trial, judge: Judge) -> dict[str, Any]:
    if not trial.item.is_question:
        return {"explanation": "This is no longer a question for the judge."}
    question = replace(trial.item.as_question(), text=trial.question)
    try:
        answers = judge.ask(judged_conversation(trial.call), [question])
    except JudgeError as error:
        return {"explanation": error.reason}
    answer = overrule_answers(answers, [question], standing_false_confirmations(trial.call))[question.key]
    return {
        "answer": answer.value,
        "confidence": answer.confidence,
        "explanation": answer.explanation,
        "evidence": evidence(answer),
    }


def evidence(answer: Answer) -> list[dict[str, Any]]:
    return [asdict(quote) for quote in answer.quotes]


def close_lost() -> None:
    lost = LEASE.expired(Trial.objects.filter(finished=False))
    lost.update(finished=True, explanation="The judge's worker stopped. Try again.")
