"""What a cohort asks the judge, and which answer each item takes from the reply."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from calls.conversation import Conversation
from faults.findings import Finding
from qa.evaluation.items import ItemSpec
from qa.evaluation.readings import OPEN_CONDITION, UNMET_CONDITION
from qa.judges import Abstention, Answer, Judge, Judgement, Question
from qa.judges.resolution import judge_conversation


def main_question(key: str, item: ItemSpec, threshold: float | None = None) -> Question:
    return Question(key, item.asked, item.answer_kind, threshold)


def condition_questions(key: str, item: ItemSpec) -> list[Question]:
    """A question's own condition, if it has one. A rule's is its main question."""
    return [Question(_condition_key(key), item.applies_when)] if item.is_question and item.applies_when else []


def judge_call(
    judge: Judge, conversation: Conversation, questions: Sequence[Question], faults: Sequence[Finding], unscored: str
) -> Judgement:
    """A call that is not scored gets its answers, but no mark and no resolution."""
    if unscored:
        answers = judge.ask(conversation, questions) if questions else {}
        return Judgement(judge.name, answers, summary=unscored_summary(unscored))
    return judge_conversation(judge, conversation, questions, faults)


def unscored_summary(reason: str) -> str:
    return f"Not scored: {reason}"


def answer_for(key: str, answers: Mapping[str, Answer]) -> Answer:
    """The answer to the main question, unless its condition was not met or could not be told."""
    condition = answers.get(_condition_key(key))
    if condition is None:
        return answers[key]
    if condition.value:
        return replace(answers[key], quotes=tuple(dict.fromkeys(condition.quotes + answers[key].quotes)))
    if condition.abstention is Abstention.UNSUPPORTED:
        return condition
    if condition.abstention is Abstention.UNSURE:
        if answers[key].value:  # it cannot fail either way
            return answers[key]
        return replace(condition, explanation=OPEN_CONDITION, margin=None)
    return Answer(None, UNMET_CONDITION, Abstention.NOT_APPLICABLE, condition.confidence)


def _condition_key(key: str) -> str:
    return f"{key}_applies"
