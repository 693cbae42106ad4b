"""A set of answers to a form: what may be answered, and what the answers come to."""

from collections.abc import Mapping
from dataclasses import dataclass

from qa.evaluation import weighing
from qa.evaluation.items import LARGEST_NUMBER, ItemSpec
from qa.evaluation.weighing import APPLIES, FOR_A_PERSON, NOT_APPLICABLE, Scored, Totals
from qa.judges import SCALE

Value = bool | float | str  # yes or pass, no or fail, a number, or NOT_APPLICABLE. Of a section, whether it applies.
VERDICTS = {"pass": True, "fail": False}
MAX_COMMENT_CHARACTERS = 2000


@dataclass(frozen=True, slots=True)
class Marks:
    items: dict[int, Scored]
    totals: Totals
    unanswered: list[int]  # without the questions of a section that does not apply, or may not


def score(specs: Mapping[int, ItemSpec], answers: Mapping[int, Value | None]) -> Marks:
    """Both go by the items' keys."""
    own = {key: mark(spec, answers.get(key)) for key, spec in specs.items()}
    items = dict(zip(own, weighing.in_sections(list(own.values())), strict=True))
    undecided = {item.name for item, status, _ in own.values() if item.is_section and status == FOR_A_PERSON}
    unanswered = [
        key for key, (item, status, _) in items.items() if status == FOR_A_PERSON and item.section not in undecided
    ]
    return Marks(items, weighing.weigh(list(items.values()), resolution_open=False), unanswered)


def mark(item: ItemSpec, value: Value | None) -> Scored:
    if item.is_section and not item.is_conditional:
        return Scored(item, APPLIES, None)
    if value is None or isinstance(value, str):
        return Scored(item, FOR_A_PERSON if value is None else NOT_APPLICABLE, None)
    if item.is_section:
        return Scored(item, APPLIES if value else NOT_APPLICABLE, None)
    passed, points = weighing.grade(item, *((value, None) if isinstance(value, bool) else (None, value)))
    return Scored(item, weighing.status_of(passed, ""), points)


def check(item: ItemSpec, value: Value) -> Value:
    """The answer as it is kept: "pass" and "fail" are other words for true and false."""
    if value == NOT_APPLICABLE:
        return False if item.is_section else value
    if isinstance(value, str):
        if value not in VERDICTS:
            raise ValueError("Answer with true, false, a number, pass, fail or not_applicable.")
        value = VERDICTS[value]
    if isinstance(value, bool):
        if item.is_question and not item.is_yes_no:
            raise ValueError("Answer with a number.")
        return value
    if item.is_yes_no or not item.is_metric:
        raise ValueError("Answer with true or false.")
    if item.kind == "scale" and value not in SCALE:
        raise ValueError(f"Answer with a whole number from {SCALE[0]} to {SCALE[-1]}.")
    if not abs(value) <= LARGEST_NUMBER:  # so written that NaN is refused too
        raise ValueError(f"Give a number no further from zero than {LARGEST_NUMBER:,.0f}.")
    return value


def choices(item: ItemSpec) -> list[tuple[Value, str]]:
    """What a reviewer can pick. A question of the kind `number` also takes any number."""
    values: list[Value] = [True, False]
    if item.is_question and not item.is_yes_no:
        values = list(SCALE) if item.kind == "scale" else []
    return [(value, label(item, value)) for value in (values if item.is_section else [*values, NOT_APPLICABLE])]


def label(item: ItemSpec, value: Value | None) -> str:
    if value is None or isinstance(value, str):
        return "No answer" if value is None else "Not applicable"
    if not isinstance(value, bool):
        return f"{value:.12g}"
    if item.is_section:
        return "Applies" if value else "Does not apply"
    return ("No", "Yes")[value] if item.is_question else ("Fail", "Pass")[value]


def posted(value: Value | None) -> str:
    """As the value of a field in a page, which `parse` reads."""
    if value is None or isinstance(value, bool | str):
        return "" if value is None else str(value).lower()
    return f"{value:.12g}"


def parse(text: str) -> Value | None:
    """What is no answer at all is left as it is, for `check` to refuse."""
    try:
        return float(text)
    except ValueError:
        return {"": None, "true": True, "false": False}.get(text, text)


def grouped(specs: Mapping[int, ItemSpec]) -> list[tuple[int | None, list[int]]]:
    """Each section's key with those of its questions, in order. Those in no section come first, under None."""
    sections = {spec.name: key for key, spec in specs.items() if spec.is_section}
    groups: dict[int | None, list[int]] = {key: [] for key in (None, *sections.values())}
    for key, spec in specs.items():
        if not spec.is_section:
            groups[sections.get(spec.section)].append(key)
    return [(section, keys) for section, keys in groups.items() if keys]


def figure(item: ItemSpec, value: Value | None, measured: float | None) -> float | None:
    """The answer as a number, with yes as 1. A rule that a reviewer passed or failed keeps what it measured."""
    if value is None or isinstance(value, str):
        return None
    return measured if isinstance(value, bool) and not (item.is_question or item.is_section) else float(value)


def ordered(specs: Mapping[int, ItemSpec]) -> list[int]:
    """Every key, with each section before its questions."""
    groups = dict(grouped(specs))
    sections = [key for key, spec in specs.items() if spec.is_section]
    return [*groups.get(None, ()), *(key for section in sections for key in (section, *groups.get(section, ())))]
