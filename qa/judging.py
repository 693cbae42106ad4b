"""The judge's lane. A result's row says when it is due and who has it; a queued task only wakes a worker to look."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from calls.models import Call
from core.jobs.lease import Lease
from core.jobs.tasks import Lane, enqueue, has_free_task
from qa import grouping, trials, weighted_score
from qa.evaluation.questions import answer_for, condition_questions, judge_call
from qa.evaluation.readings import wording_for
from qa.judge_input import judged_conversation, standing_false_confirmations
from qa.judges import Answer, Judge, JudgeError, Judgement, Question, fit_threshold
from qa.models import FeelingReading, Item, JudgeSettings, Outcome, Reading, Result

Job = TypeVar("Job", Result, Reading, FeelingReading)

WORK_SECONDS = 20
RETRY_MINUTES = (0.5, 2, 5, 15, 60, 360)  # and then the last, for as long as it takes
MAX_CRASHES = 3
LEASE = Lease(expires_at="judge_due_at", token="judge_claim", attempts="judge_attempts")
MAX_TOKENS = 2**31 - 1

log = logging.getLogger(__name__)


def work() -> None:
    """Judge what is due, the newest call first. Someone is waiting for a trial, so those go before."""
    until = time.monotonic() + WORK_SECONDS
    while due().exists() or trials.waiting().exists():
        judge = JudgeSettings.load().judge()
        if not (_prepared(judge) and (trials.answer_next(judge) or attempt_next(due(), partial(_judge, judge)))):
            break
        if time.monotonic() > until:
            wake()
            break
    if grouping.group_waiting():
        wake()


def wake() -> None:
    if not has_free_task(Lane.JUDGE):  # one waiting task is enough
        enqueue(work, lane=Lane.JUDGE)


def has_work() -> bool:
    return due().exists() or trials.waiting().exists() or grouping.waiting().exists()


def due() -> QuerySet[Result]:
    return LEASE.expired(Result.objects.all())


def due_now() -> dict[str, Any]:
    """Clearing the claim is what keeps an answer that is already on its way from being stored."""
    return {"judge_due_at": timezone.now(), "judge_claim": "", "judge_attempts": 0, "judge_error": ""}


@transaction.atomic
def retry_now(results: QuerySet[Job]) -> None:
    """Cut short the wait of those of `results` that the judge failed on."""
    failed = results.filter(judge_due_at__isnull=False, judge_claim="").exclude(judge_error="")
    if failed.update(judge_due_at=timezone.now(), judge_attempts=0, judge_error=""):
        wake()


@transaction.atomic
def again(results: QuerySet[Result]) -> None:
    """For a new judge, or one that reviewers have tuned. A call that is not scored has no words to judge."""
    if results.exclude(words_digest="").update(**due_now()):
        wake()


def _prepared(judge: Judge) -> bool:
    if judge.is_ready():
        return True
    JudgeSettings.objects.get_or_create(pk=1)
    shown_at = 0.0

    def show(stage: str, share: float) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > 1:
            shown_at = time.monotonic()
            JudgeSettings.objects.update(stage=stage[:300], progress=share)

    try:
        judge.prepare(show)
    except JudgeError as error:
        due().update(judge_error=error.reason, judge_claim="", judge_due_at=timezone.now() + timedelta(minutes=5))
        trials.waiting().update(started_at=timezone.now(), finished=True, explanation=error.reason)
        return False
    finally:
        JudgeSettings.objects.update(stage="", progress=0)
    return True


def attempt_next(waiting_jobs: QuerySet[Job], do: Callable[[Job, QuerySet[Job]], None]) -> bool:
    """False where the server asked for a pause."""
    claim = LEASE.take(waiting_jobs.order_by("-call_id"))
    if claim is None:
        return True
    waiting, held = claim.row, claim.held
    try:
        if waiting.judge_claim and waiting.judge_attempts >= MAX_CRASHES:
            raise JudgeError("The judge's worker stopped while reading this call, perhaps for lack of memory.")
        with LEASE.heartbeat(held):
            do(waiting, held)
    except JudgeError as error:
        _put_off(held, waiting.judge_attempts, error)
        return error.retry_after is None
    except Exception as error:
        log.exception("%s could not be made", waiting)
        reason = f"Judging stopped on an unexpected {type(error).__name__}. The worker's log has the details."
        _put_off(held, waiting.judge_attempts, JudgeError(reason))
    return True


def _judge(judge: Judge, result: Result, held: QuerySet[Result]) -> None:
    call = Call.objects.select_related("scorecard").filter(pk=result.call_id).first()
    if call is None:
        return
    unscored = call.scorecard.unscored_reason
    for_judge = Item.objects.filter(cohort=result.cohort_id, manual=False)
    items = [item for item in for_judge if wording_for(item.spec, unscored)]
    questions = [
        question
        for item in items
        for question in (*condition_questions(str(item.pk), item.spec), tuned(item, judge.name))
    ]
    judgement = judge_call(judge, judged_conversation(call), questions, standing_false_confirmations(call), unscored)
    _store(result.pk, held, judgement, {item.pk: item.wording for item in items})


def tuned(item: Item, judge_name: str) -> Question:
    """The question, with the threshold for yes that reviewers' answers to this judge give."""
    labels = item.outcomes.filter(
        reviewed_at__isnull=False,
        reviewer_answer__isnull=False,
        margin__isnull=False,
        wording=item.wording,
        reviewed_wording=item.wording,
        result__judge=judge_name,
    ).values_list("margin", "reviewer_answer")
    threshold = fit_threshold((margin or 0.0, bool(answer)) for margin, answer in labels) if item.is_yes_no else None
    return item.as_question(threshold)


@transaction.atomic
def _store(result_id: int, held: QuerySet[Result], judgement: Judgement, asked: dict[int, str]) -> None:
    result = weighted_score.locked(result_id)
    if result is None or not held.exists():
        return
    outcomes = list(result.outcomes.select_related("item"))
    for outcome in outcomes:
        # A question that was added or reworded meanwhile is asked once the pass over past calls reaches this one.
        if asked.get(outcome.item_id) == outcome.wording == outcome.item.wording and not outcome.item.manual:
            _take(outcome, answer_for(str(outcome.item_id), judgement.answers))
    result.score, result.resolved, result.summary = judgement.score, judgement.resolved, judgement.summary
    result.judge, result.judged_at = judgement.judge[:300], timezone.now()
    result.input_tokens = min(judgement.input_tokens, MAX_TOKENS)
    result.output_tokens = min(judgement.output_tokens, MAX_TOKENS)
    result.judge_due_at, result.judge_claim, result.judge_attempts, result.judge_error = None, "", 0, ""
    weighted_score.save(result, outcomes)
    weighted_score.share_verdict(result)


def _take(outcome: Outcome, answer: Answer) -> None:
    outcome.judge_answer = None if answer.value is None else float(answer.value)
    outcome.abstention, outcome.confidence, outcome.margin = answer.abstention or "", answer.confidence, answer.margin
    outcome.explanation, outcome.evidence = answer.explanation, trials.evidence(answer)
    weighted_score.grade_question(outcome)


def _put_off(held: QuerySet[Job], earlier_attempts: int, error: JudgeError) -> None:
    minutes = RETRY_MINUTES[min(earlier_attempts, len(RETRY_MINUTES) - 1) if error.retry else -1]
    wait = min(max(60 * minutes, error.retry_after or 0), 60 * RETRY_MINUTES[-1])
    held.update(judge_claim="", judge_error=error.reason, judge_due_at=timezone.now() + timedelta(seconds=wait))
