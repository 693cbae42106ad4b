"""A call's whole result in one go, for where there is no database to keep it in."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from calls.conversation import Conversation
from faults.grading import Grade, with_rubric_sources
from faults.serialization import metrics_json
from qa.evaluation import questions, readings, weighing
from qa.evaluation.cohort_file import CohortSpec
from qa.evaluation.items import ItemSpec
from qa.evaluation.readings import CallFacts, Reading
from qa.judges import Answer, Judge, JudgeError, Judgement, Question
from rubrics.spec import RubricSpec


def facts_of(conversation: Conversation, grade: Grade, rubric: RubricSpec, *, recording_only: bool) -> CallFacts:
    return CallFacts(
        conversation=with_rubric_sources(conversation, rubric),
        faults=grade.findings,
        not_evaluated={skipped.code: skipped.reason for skipped in grade.not_evaluated},
        health_score=grade.health_score,
        metrics=metrics_json(grade.metrics),
        sentiment=[point.value for point in grade.sentiment],
        least_speaker_confidence=rubric.detection.speaker_confidence,
        unscored_reason=grade.unscored_reason,
        recording_only=recording_only,
        branch=grade.branch or "",
    )


def result_json(cohort: CohortSpec, call: CallFacts, judge: Judge, *, always_judge: bool = False) -> dict[str, Any]:
    """With the fields of the API's result. The judge reads the call if there is a question, or `always_judge`."""
    specs = {str(position): item for position, item in enumerate(cohort.items)}
    asked = list(_questions(specs, call))
    judgement, error = Judgement(""), ""
    if asked or (always_judge and not call.unscored_reason):
        try:
            judgement = questions.judge_call(judge, call.conversation, asked, call.faults, call.unscored_reason)
        except JudgeError as failure:
            error = failure.reason
    outcomes = [(item, _outcome(key, item, call, judgement.answers)) for key, item in specs.items()]
    marks = weighing.in_sections([weighing.Scored(item, each["status"], each["score"]) for item, each in outcomes])
    for (item, outcome), mark in zip(outcomes, marks, strict=True):
        if mark.status != outcome["status"]:
            doubt = "does not" if mark.status == weighing.NOT_APPLICABLE else "may not"
            outcome.update(status=mark.status, passed=None, score=None, value=None, evidence=[])
            outcome["explanation"] = f"The section “{item.section}” {doubt} apply to this call."
    totals = weighing.weigh(
        marks,
        resolution_open=bool(judgement.judge) and judgement.resolved is None and not call.unscored_reason,
    )
    passed = totals.passed(cohort.pass_threshold)
    return {
        "cohort": cohort.name,
        "pass_threshold": cohort.pass_threshold,
        "status": weighing.PENDING if error else "done",
        "score": judgement.score,
        "resolved": judgement.resolved,
        "summary": questions.unscored_summary(call.unscored_reason) if call.unscored_reason else judgement.summary,
        "weighted_score": totals.weighted_score,
        "passed": passed,
        "open": passed is None and any(outcome["status"] in weighing.UNANSWERED for _, outcome in outcomes),
        "override": None,
        "effective_resolved": judgement.resolved,
        "effective_passed": passed,
        "needs_review": totals.unsure,
        "wer": call.wer,
        "judge": judgement.judge or None,
        "judge_error": error or None,
        "sections": [outcome for item, outcome in outcomes if item.is_section],
        "criteria": [outcome for item, outcome in outcomes if not (item.is_metric or item.is_section)],
        "metrics": [outcome for item, outcome in outcomes if item.is_metric],
    }


def _questions(specs: Mapping[str, ItemSpec], call: CallFacts) -> Iterator[Question]:
    for key, item in specs.items():
        if readings.wording_for(item, call.unscored_reason) and not item.manual:
            yield from questions.condition_questions(key, item)
            yield questions.main_question(key, item)


def _outcome(key: str, item: ItemSpec, call: CallFacts, answers: Mapping[str, Answer]) -> dict[str, Any]:
    answer, abstention = None, ""
    if item.manual:  # there is nobody to wait for
        reading = Reading("Only a reviewer answers this.")
    elif not readings.wording_for(item, call.unscored_reason):
        reading = readings.read(item, call)
    elif key in answers:
        answer = questions.answer_for(key, answers)
        reading, abstention = _answered(item, call, answer), answer.abstention or ""
    else:
        reading, abstention = Reading("The judge has not answered."), weighing.PENDING
    passed, score = weighing.grade(item, reading.passed, reading.value)
    status = weighing.status_of(passed, abstention)
    return {
        "name": item.name,
        "section": item.section,
        "kind": item.kind,
        "weight": item.weight,
        "must_pass": item.must_pass,
        "status": str(weighing.section_status(reading.value, abstention) if item.is_section else status),
        "passed": passed,
        "score": score,
        "value": reading.value,
        "explanation": reading.explanation,
        "evidence": reading.evidence,
        "judge_answer": answer and answer.value,
        "confidence": answer and answer.confidence,
    }


def _answered(item: ItemSpec, call: CallFacts, answer: Answer) -> Reading:
    value = None if answer.value is None else float(answer.value)
    if not item.is_question:
        return readings.read_if(item, call, value)
    return Reading(answer.explanation, None if value is None else bool(value), value, list(map(asdict, answer.quotes)))
