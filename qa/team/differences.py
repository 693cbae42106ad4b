"""Where the reviewers of one call differ, and how far each is from the settled answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from qa.evaluation import forms
from qa.evaluation.forms import NOT_APPLICABLE, Value
from qa.evaluation.items import ItemSpec

JUDGE, RULES, REVIEWER = "judge", "rules", "reviewer"
NAMES = {JUDGE: "The judge", RULES: "The rules"}
HEARD = ("fault_absent", "phrase_said", "phrase_absent", "tool_called")  # the rules that a person can check

Answers = Mapping[int, Value | None]


@dataclass(frozen=True)
class Tally:
    kind: str
    name: str
    agreed: int = 0
    compared: int = 0
    left_open: int = 0  # questions that the judge was asked and could not answer


def is_asked(item: ItemSpec) -> bool:
    """Of people. Latency and the like are measured, and the same for everyone."""
    return item.is_conditional if item.is_section else item.is_question or item.kind in HEARD


def answered_by(item: ItemSpec) -> str | None:
    """Without a person."""
    if item.manual:
        return None
    return JUDGE if item.is_question or (item.is_section and item.applies_when) else RULES


def in_open_sections(specs: Mapping[int, ItemSpec], answers: Answers) -> dict[int, Value | None]:
    """The answers to what people are asked, without the questions of a section that was said not to apply."""
    closed = {
        item.name for key, item in specs.items() if item.is_section and answers.get(key) in (False, NOT_APPLICABLE)
    }
    return {key: answers.get(key) for key, item in specs.items() if is_asked(item) and item.section not in closed}


def is_same(first: Value | None, second: Value | None) -> bool:
    return forms.posted(first) == forms.posted(second)


def tally(kind: str, name: str, specs: Mapping[int, ItemSpec], answers: Answers, settled: Answers) -> Tally:
    """A section counts as one answer. Its questions count only where both sides found that it applies."""
    own, right = in_open_sections(specs, answers), in_open_sections(specs, settled)
    keys = [key for key in own if key in right and kind in (REVIEWER, answered_by(specs[key]))]
    given = [key for key in keys if own[key] is not None]
    return Tally(kind, name, sum(is_same(own[key], right[key]) for key in given), len(given), len(keys) - len(given))


def common(values: Sequence[Value | None]) -> Value | None:
    """The one answer of all who gave one."""
    given = {forms.posted(value): value for value in values if value is not None}
    return next(iter(given.values())) if len(given) == 1 else None
