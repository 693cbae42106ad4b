"""A result's answers as its QA sheet lists them: what failed or is open first, then the rest in the form's order."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from qa.evaluation import explanations, forms
from qa.evaluation.weighing import FOR_A_PERSON, FOR_A_REVIEWER, NOT_APPLICABLE, UNANSWERED
from qa.models import Outcome, Result

TO_ANSWER = (FOR_A_PERSON, *FOR_A_REVIEWER)


@dataclass(frozen=True)
class Line:
    outcome: Outcome
    is_answerable: bool

    @property
    def buttons(self) -> list[tuple[str, str, bool]]:
        """Each one's value and label, and whether it is the reviewer's answer."""
        spec, given = self.outcome.item.spec, forms.posted(self.outcome.given)
        return [(forms.posted(value), label, forms.posted(value) == given) for value, label in forms.choices(spec)]

    @property
    def number(self) -> str:
        given = self.outcome.given
        return "" if isinstance(given, bool | str) else forms.posted(given)

    @property
    def given(self) -> str:
        outcome = self.outcome
        if outcome.given is None:
            return "that it applies" if outcome.standing_answer else ""
        return forms.label(outcome.item.spec, outcome.given)

    @property
    def automatic(self) -> str:
        """What the judge or the rule said, if anything."""
        item, value = self.outcome.item, self.outcome.automatic_answer
        return "" if value is None or item.manual else forms.label(item.spec, value)

    @property
    def explanation(self) -> str:
        item, text = self.outcome.item, self.outcome.explanation
        return explanations.beyond(item.question, text) if item.is_question else text


@dataclass(frozen=True)
class Group:
    section: Line | None
    lines: list[Line]


@dataclass(frozen=True)
class Sheet:
    """`kept_first` holds what the page first showed on top, so that an item does not move away as it is answered."""

    result: Result
    kept_first: Collection[int] | None = None

    @cached_property
    def _lines(self) -> dict[int, Line]:
        result = self.result
        is_scored = bool(result.evaluation_id or result.words_digest)
        return {
            outcome.item_id: Line(
                outcome,
                is_scored
                and outcome.item.voicemail == result.voicemail
                and (outcome.item.spec.is_conditional or not outcome.item.is_section),
            )
            for outcome in result.lines
        }

    @cached_property
    def _groups(self) -> list[Group]:
        lines = self._lines
        groups = forms.grouped({key: line.outcome.item.spec for key, line in lines.items()})
        return [Group(lines[section] if section else None, [lines[key] for key in keys]) for section, keys in groups]

    @cached_property
    def _counting(self) -> list[Line]:
        """In order, without the questions of a section that does not apply, or may not."""
        found: list[Line] = []
        for group in self._groups:
            status = group.section.outcome.status if group.section else ""
            if group.section and status in UNANSWERED:
                found.append(group.section)
            else:
                found += [line for line in group.lines if status != NOT_APPLICABLE or line.outcome.item.voicemail]
        return found

    @cached_property
    def first(self) -> list[Line]:
        if self.kept_first is not None:
            shown = {line.outcome.item_id for line in self._counting}
            kept = (self._lines.get(key) for key in dict.fromkeys(self.kept_first))
            return [line for line in kept if line and (line.outcome.item_id in shown or line.outcome.item.is_section)]
        failed = [line for line in self._counting if line.outcome.status == "fail"]
        failed.sort(key=lambda line: (not line.outcome.item.must_pass, -line.outcome.item.weight))
        return failed + [line for line in self._counting if line.outcome.status in TO_ANSWER]

    @property
    def first_keys(self) -> list[int]:
        return [line.outcome.item_id for line in self.first]

    @cached_property
    def unanswered(self) -> list[Line]:
        return [line for line in self._counting if line.outcome.status in UNANSWERED]

    @cached_property
    def criteria(self) -> list[Group]:
        """A section keeps its metrics."""
        first, groups = self.first_keys, []
        for group in self._groups:
            lines = [line for line in group.lines if line.outcome.item_id not in first]
            if not group.section:
                lines = [line for line in lines if not line.outcome.item.is_metric]
            if lines or (group.section and group.section.is_answerable and group.section.outcome.item_id not in first):
                groups.append(Group(group.section, lines))
        return groups

    @cached_property
    def metrics(self) -> list[Line]:
        lines = [line for group in self._groups if not group.section for line in group.lines]
        return [line for line in lines if line.outcome.item.is_metric and line.outcome.item_id not in self.first_keys]
