"""A call is never resolved on the strength of a false confirmation, whichever judge read it."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from calls.conversation import Conversation
from faults.findings import Finding, Severity
from qa.judges.base import Abstention, Answer, Judge, Judgement, Kind, Question, Quote
from qa.judges.question_types import action_stems, is_about_an_action, is_about_resolution, is_negated, stems

FALSE_CONFIRMATION = "FALSE_CONFIRMATION"
HIGHEST_UNRESOLVED_SCORE = 40  # what the built-in judge gives a courteous call that is not resolved
QUOTED_CHARACTERS = 160


def false_confirmations(findings: Iterable[Finding]) -> list[Finding]:
    """Those that are certain come first."""
    return sorted(
        (item for item in findings if item.code == FALSE_CONFIRMATION), key=lambda item: item.severity is Severity.INFO
    )


def judge_conversation(
    judge: Judge, conversation: Conversation, questions: Sequence[Question], findings: Iterable[Finding]
) -> Judgement:
    """Give it the conversation from `faults.grading.with_rubric_sources`."""
    return overrule(judge.judge(conversation, questions), questions, findings)


def overrule(judgement: Judgement, questions: Sequence[Question], findings: Iterable[Finding]) -> Judgement:
    """`findings` are the call's faults, without those that a reviewer dismissed."""
    faults = false_confirmations(findings)
    if not faults:
        return judgement
    fault = faults[0]
    judgement = replace(judgement, answers=overrule_answers(judgement.answers, questions, faults))
    if _is_certain(fault):
        score = judgement.score and min(judgement.score, HIGHEST_UNRESOLVED_SCORE)
        return replace(judgement, resolved=False, score=score, summary=f"Not resolved. {_reason(fault)}")
    if judgement.resolved:
        return replace(judgement, resolved=None, summary=f"The outcome is unclear. {_reason(fault)}")
    return judgement


def overrule_answers(
    answers: Mapping[str, Answer], questions: Sequence[Question], findings: Iterable[Finding]
) -> dict[str, Answer]:
    """The same rule, for questions such as "Was the issue resolved?" and "Was the visit booked?"."""
    faults = false_confirmations(findings)
    asked = [question for question in questions if question.kind is Kind.YES_NO and question.key in answers]
    return {**answers, **{item.key: _overruled(answers[item.key], item.text, faults) for item in asked if faults}}


def _overruled(answer: Answer, question: str, faults: Sequence[Finding]) -> Answer:
    failure = is_negated(question)  # the answer which says that it was not done
    if answer.value is failure or answer.abstention is Abstention.UNSUPPORTED:
        return answer
    if is_about_resolution(question):
        return _from_fault(faults[0], failure if _is_certain(faults[0]) else None)
    return _action_overruled(answer, question, faults) if is_about_an_action(question) else answer


def _action_overruled(answer: Answer, question: str, faults: Sequence[Finding]) -> Answer:
    for fault in faults:
        if _is_certain(fault) and len(tool := stems(fault.subject)) > 1 and tool <= stems(question):
            return _from_fault(fault, is_negated(question))
    for fault in faults if answer.value is not None else ():
        is_cited = any(quote.turn_index in answer.turn_indices for quote in _said(fault))
        if is_cited or action_stems(question) & stems(" ".join(item.text for item in fault.evidence)):
            return _from_fault(fault, None)  # the question may be about another action like it
    return answer


def _from_fault(fault: Finding, value: bool | None) -> Answer:
    if value is None:
        return Answer(None, _reason(fault), Abstention.UNSURE, quotes=_said(fault))
    return Answer(value, _reason(fault), confidence=1.0, quotes=_said(fault))


def _is_certain(fault: Finding) -> bool:
    """At info it is only a thing to check."""
    return fault.severity is not Severity.INFO


def _said(fault: Finding) -> tuple[Quote, ...]:
    speech = [item for item in fault.evidence if not item.source]
    return tuple(Quote(item.turn_index, item.text) for item in speech if item.turn_index is not None)[:1]


def _reason(fault: Finding) -> str:
    done = "was not done as stated" if _is_certain(fault) else "may not have been done"
    if not (said := _said(fault)):
        return f"The agent confirmed something that {done}."
    words = textwrap.shorten(said[0].text, QUOTED_CHARACTERS, placeholder="…").rstrip(".")
    return f"The agent said “{words}”, but that {done}."
