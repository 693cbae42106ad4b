"""A submitted evaluation, laid out for its agent."""

from dataclasses import dataclass
from typing import Any

from qa.evaluation import forms
from qa.evaluation.items import ItemSpec
from qa.models import Answer
from workflows.feedback.models import Dispute
from workflows.feedback.responding import last_change, why_not_disputable


@dataclass(frozen=True)
class Row:
    answer: Answer
    disputes: list[Dispute]
    may_dispute: bool

    @property
    def is_automatic(self) -> bool:
        """Whether the judge's or the rule's explanation is one of this answer, and not of one that was overruled."""
        return forms.posted(self.answer.automatic) == forms.posted(self.answer.value)

    @property
    def others(self) -> list[tuple[str, str]]:
        answer = self.answer
        is_measured = answer.passed is not None and not answer.item.is_question
        return other_answers(answer.item, answer.passed if is_measured else answer.value)


@dataclass(frozen=True)
class Sheet:
    result: Any  # through `own.submitted`
    seen: int
    rows: list[Row]  # in the form's order

    @property
    def failed_or_disputed(self) -> list[Row]:
        return [row for row in self.rows if row.answer.passed is False or row.disputes]

    @property
    def rest(self) -> list[Row]:
        return [row for row in self.rows if row.answer.passed is not False and not row.disputes]


def other_answers(item: ItemSpec, value: forms.Value | None) -> list[tuple[str, str]]:
    """As a page posts them, with their labels. None for a question that takes any number."""
    if item.kind == "number":
        return []
    return [
        (forms.posted(each), label) for each, label in forms.choices(item) if forms.posted(each) != forms.posted(value)
    ]


def sheet(result: Any) -> Sheet:
    disputes = list(result.disputes.select_related("evaluation__version"))
    answers = {answer.key: answer for answer in result.evaluation.answers.all()}
    rows = []
    for section, keys in forms.grouped(result.evaluation.version.specs):
        heads = [section] if section is not None and answers[section].item.is_conditional else []
        for key in (*heads, *keys):
            own = [dispute for dispute in disputes if dispute.key == key]
            rows.append(Row(answers[key], own, not why_not_disputable(answers[key], own)))
    return Sheet(result, last_change(result), rows)
