"""Bringing a call's results up to date. Rules and measured metrics count at once; questions wait for the judge."""

from collections.abc import Sequence

from django.utils import timezone

from calls.models import Call
from qa import judging, membership, rules, versions, weighted_score
from qa.evaluation.items import RANGES
from qa.evaluation.questions import unscored_summary
from qa.evaluation.readings import reached_voicemail, wording_for
from qa.evaluation.weighing import FOR_A_PERSON, PENDING
from qa.judges import Judgement
from qa.judges.resolution import overrule
from qa.models import Asking, Cohort, Outcome, Result
from qa.models.items import CriterionKind, MetricKind
from qa.rules import Graded
from qa.topics import caller_questions

MAX_CALLER_QUESTIONS = 10
MAX_CALLER_QUESTION_CHARACTERS = 300


def call_changed(call: Call) -> None:
    """Runs inside the transaction that stores a scorecard or a verdict, which holds the call's lock."""
    cohorts = list(Cohort.objects.prefetch_related("items"))
    if not cohorts:
        return
    graded = Graded(call)
    results = {result.cohort_id: result for result in Result.objects.filter(call=call)}
    if sum(score(graded, cohort, results.get(cohort.pk)) for cohort in cohorts):
        judging.wake()


def score(graded: Graded, cohort: Cohort, result: Result | None) -> bool:
    """Update the call's result in this cohort, or make one if it belongs there. True if the judge has new work."""
    call = graded.call
    was_in = result is not None and not result.excluded
    is_in = membership.belongs(call, cohort) if was_in else _may_join(call, cohort)
    if result is None and not is_in:
        return False
    result = result or Result(cohort=cohort, call=call)
    result.excluded = not is_in
    result.channel_id, result.started, result.wer = call.channel_id, int(call.started_at.timestamp()), graded.wer
    outcomes = _outcomes(result, cohort)
    unscored, was_voicemail = graded.scorecard.unscored_reason, result.voicemail
    result.voicemail = reached_voicemail(unscored) and cohort.takes_voicemails
    if graded.scorecard.health_score is None and not result.voicemail:
        _withdraw(result, outcomes, unscored)
        return False
    if result.voicemail != was_voicemail:
        _forget_judgement(result, unscored and unscored_summary(unscored))
    new_words = not graded.is_as_judged(result.words_digest)
    new_questions = any(_needs_judging(outcome, result, graded) for outcome in outcomes)
    for outcome in outcomes:
        _refresh(outcome, graded)
    result.words_digest = graded.words_digest
    if new_words:
        _overrule(result, graded)
    if new_words or new_questions:
        # Clearing the claim is what keeps an answer about the old words from being stored.
        result.judge_due_at, result.judge_claim, result.judge_attempts, result.judge_error = timezone.now(), "", 0, ""
    weighted_score.save(result, outcomes)
    if new_words or is_in != was_in:
        _note_questions(result, graded)
    return new_words or new_questions


def _may_join(call: Call, cohort: Cohort) -> bool:
    return cohort.active and membership.belongs(call, cohort) and membership.has_room(call, cohort)


def _overrule(result: Result, graded: Graded) -> None:
    """The last judgement stands until the next comes, but not against a false confirmation found since."""
    if result.judged_at and not result.voicemail:
        now = overrule(Judgement(result.judge, {}, result.resolved, result.score, result.summary), (), graded.findings)
        result.resolved, result.score, result.summary = now.resolved, now.score, now.summary


def _outcomes(result: Result, cohort: Cohort) -> list[Outcome]:
    stored = {outcome.item_id: outcome for outcome in result.outcomes.all()} if result.pk else {}
    outcomes = []
    for item in cohort.items.all():
        outcome = stored.get(item.pk) or Outcome()
        outcome.item, outcome.channel_id, outcome.excluded = item, result.channel_id, result.excluded
        outcomes.append(outcome)
    return outcomes


def _needs_judging(outcome: Outcome, result: Result, graded: Graded) -> bool:
    passed_over = outcome.abstention == PENDING and result.judge_due_at is None  # reworded while the judge read it
    wording = wording_for(outcome.item.spec, graded.scorecard.unscored_reason)
    is_new = outcome.wording != wording or outcome.abstention == FOR_A_PERSON
    return bool(wording) and not outcome.item.manual and (is_new or passed_over)


def _refresh(outcome: Outcome, graded: Graded) -> None:
    wording = wording_for(outcome.item.spec, graded.scorecard.unscored_reason)
    is_manual = bool(wording) and outcome.item.manual
    if outcome.wording != wording or is_manual != (outcome.abstention == FOR_A_PERSON):
        _forget_answer(outcome, wording, FOR_A_PERSON if is_manual else wording and PENDING)
    if wording:
        # The last answer stands until the next comes, but not a quote that was corrected away.
        turns = {turn.index: turn.text for turn in graded.conversation.turns}
        outcome.evidence = [quote for quote in outcome.evidence if quote["text"] in turns.get(quote["turn_index"], "")]
        weighted_score.grade_question(outcome, graded)
    else:
        weighted_score.grade_reading(outcome, rules.read(outcome.item, graded))


def _forget_answer(outcome: Outcome, wording: str, abstention: str) -> None:
    outcome.wording, outcome.abstention, outcome.explanation, outcome.evidence = wording, abstention, "", []
    outcome.judge_answer = outcome.confidence = outcome.margin = None


def _forget_judgement(result: Result, summary: str) -> None:
    result.score = result.resolved = result.judged_at = result.judge_due_at = None
    result.summary, result.words_digest, result.judge_claim, result.judge_error = summary, "", "", ""


def _withdraw(result: Result, outcomes: Sequence[Outcome], reason: str) -> None:
    """The call has lost its score. Its result stays for the reviewers' marks on it, and has no scores either."""
    for outcome in outcomes:
        _forget_answer(outcome, "", "")
        weighted_score.grade(outcome)
        outcome.explanation = "The call is not scored."
    _forget_judgement(result, unscored_summary(reason))
    weighted_score.save(result, outcomes)
    result.askings.all().delete()


def _note_questions(result: Result, graded: Graded) -> None:
    result.askings.all().delete()
    place = {"result": result, "cohort_id": result.cohort_id, "channel_id": result.channel_id}
    asked = [] if result.excluded or result.voicemail else caller_questions(graded.conversation)[:MAX_CALLER_QUESTIONS]
    Asking.objects.bulk_create(
        Asking(text=question.text[:MAX_CALLER_QUESTION_CHARACTERS], **place) for question in asked
    )
    weighted_score.share_verdict(result)


def install_starter() -> None:
    """A cohort that takes every call, so that a new install has results from its first."""
    cohort = Cohort.objects.create(name="All calls")
    items = cohort.items
    items.create(name="No dead air", kind=CriterionKind.FAULT_ABSENT, fault_code="DEAD_AIR")
    items.create(name="Healthy call", kind=CriterionKind.HEALTH_SCORE, target=80)
    items.create(name="Polite agent", kind=CriterionKind.QUESTION, question="Was the agent polite to the customer?")
    items.create(name="No danger", kind=CriterionKind.NO_DANGER, must_pass=True, weight=0)  # health weighs it already
    for kind in (MetricKind.LATENCY_P50, MetricKind.INTERRUPTIONS, MetricKind.WER):
        target, worst = RANGES[kind]
        items.create(name=str(kind.label), kind=kind, target=target, worst=worst)
    versions.current(cohort)
