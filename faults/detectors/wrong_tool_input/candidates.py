"""Each argument that the caller did not say, or has since corrected."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from faults.detectors.wrong_tool_input import figures, spellings
from faults.findings import Evidence
from faults.grounding.fields import Field
from faults.grounding.names import names
from faults.grounding.record import Record, Step, Utterance
from faults.grounding.scanning import PLACEHOLDER
from faults.grounding.values import Value

LONGEST_VALUE = 80


@dataclass(frozen=True, slots=True)
class Candidate:
    rule: str  # differs, corrected or from_nowhere
    record: Record
    step: Step
    field: Field
    kind: str  # as the message names it
    value: Value | None  # None for one that is compared letter by letter
    given: Utterance | None  # where the caller gave another

    @property
    def before(self) -> float:
        return inf if self.step.after is None else self.step.place

    @property
    def earlier(self) -> list[Step]:
        return [each for each in self.record.steps_before(self.before + 0.1) if each.index < self.step.index]

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        words = [self.given] if self.given else self.record.said_before(self.step.place, 1)
        return (*(said.evidence for said in words), self.step.evidence(self.field))


def candidates(record: Record) -> Iterator[Candidate]:
    for step in record.steps:
        before = inf if step.after is None else step.place
        callers = [said for said in record.said_before(before) if not said.by_agent] if step.arguments else []
        for field in filter(_is_checkable, dict.fromkeys(step.arguments)):
            if kind := spellings.kind_of(field):
                if wrong := spellings.check(record, field, kind, callers, before):
                    yield Candidate(wrong[0], record, step, field, kind, None, wrong[1])
                continue
            for value in figures.values_of(field):
                if wrong := figures.check(record, field, value, callers, before):
                    yield Candidate(wrong[0], record, step, field, figures.name_of(value), value, wrong[1])


def _is_checkable(field: Field) -> bool:
    if isinstance(field.content, bool) or len(field.text) > LONGEST_VALUE or PLACEHOLDER.search(field.text):
        return False
    return bool(field.key) and (not names(field.key, "free_text") or spellings.looks_like_a_code(field))
