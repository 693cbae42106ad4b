"""Cohort files: a cohort as `POST /qa/cohorts` takes it. YAML or JSON in, YAML out."""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from qa.evaluation import items
from qa.evaluation.items import CRITERION_FIELDS, CRITERION_KINDS, FIELDS_OF, METRIC_FIELDS, METRIC_KINDS, ItemSpec
from qa.judges import MAX_QUESTION_CHARACTERS
from rubrics.spec import FAULT_CODES

MAX_FILE_BYTES = 500_000
FILTERS = (
    *("channel", "agent", "agent_type", "since", "until", "min_duration", "max_duration"),
    *("disconnection_reason", "metadata"),
)
COHORT_FIELDS = ("name", "active", "pass_threshold", *FILTERS, "sample_percent", "weekly_cap")
READ_ONLY = ("id", "version", "last_calibration", "progress")  # what `GET /qa/cohorts/:id` adds

_LONGEST = {
    "name": items.MAX_NAME_CHARACTERS,
    "question": MAX_QUESTION_CHARACTERS,
    "applies_when": MAX_QUESTION_CHARACTERS,
    "phrase": items.MAX_PHRASE_CHARACTERS,
    "tool": items.MAX_TOOL_CHARACTERS,
    "section": items.MAX_NAME_CHARACTERS,
    "branch": items.MAX_BRANCH_CHARACTERS,
}
_ANY_NUMBER = (-items.LARGEST_NUMBER, items.LARGEST_NUMBER)
_BOUNDS = {"pass_threshold": (0, 100), "weight": (0, items.MAX_WEIGHT), "target": _ANY_NUMBER, "worst": _ANY_NUMBER}
_CHOICES: dict[str, Collection[str]] = {"fault_code": FAULT_CODES, "timing": items.TIMINGS, "speaker": items.SPEAKERS}
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
# Text copied from a web page often has no-break spaces in its indentation, and after a key.
_LAYOUT_SPACES = re.compile(r"^[ \xa0-]*(?:\w+:\xa0)?", re.MULTILINE)
_SLIPS = {
    "character '\\t'": " Indent with spaces, not tabs.",
    "character '`'": " Remove the ``` lines around it.",
    "mapping values are not allowed": " Check the indentation, and put text in quotes if it holds a colon.",
}
_DEFAULT = ItemSpec("")


class CohortFileError(ValueError):
    """The message is shown to the author as it is."""


@dataclass(frozen=True, slots=True)
class CohortSpec:
    name: str
    pass_threshold: int
    items: tuple[ItemSpec, ...]
    filters: tuple[str, ...] = ()  # the names of those that it sets


def read_cohort(data: bytes) -> CohortSpec:
    written = _mapping(load(data), (*COHORT_FIELDS, "sections", "criteria", "metrics", *READ_ONLY), "The cohort")
    threshold = _number(written.get("pass_threshold", items.PASS_THRESHOLD), "pass_threshold", "pass_threshold")
    if not threshold.is_integer():
        raise CohortFileError("pass_threshold: Give a whole number.")
    criteria = _items(written, "criteria", CRITERION_FIELDS, CRITERION_KINDS)
    metrics = _items(written, "metrics", METRIC_FIELDS, METRIC_KINDS)
    if not (criteria or metrics):
        raise CohortFileError("The cohort has no criteria and no metrics, so no call could fail.")
    specs = (*_items(written, "sections", items.SECTION_FIELDS, [items.SECTION]), *criteria, *metrics)
    if problem := items.section_problem(specs):
        raise CohortFileError(f"sections: {problem}")
    filters = tuple(name for name in FILTERS if written.get(name))
    return CohortSpec(_name(written, "name"), int(threshold), specs, filters)


def write_cohort(settings: Mapping[str, Any], specs: Collection[ItemSpec]) -> str:
    """`settings` has each of COHORT_FIELDS."""
    lists = {name: rows for name, rows in as_lists(specs).items() if rows or name != "sections"}
    return yaml.dump({**settings, **lists}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def as_lists(specs: Collection[ItemSpec]) -> dict[str, list[dict[str, Any]]]:
    return {
        "sections": [item_as_written(spec) for spec in specs if spec.is_section],
        "criteria": [item_as_written(spec) for spec in specs if not (spec.is_metric or spec.is_section)],
        "metrics": [item_as_written(spec) for spec in specs if spec.is_metric],
    }


def item_as_written(spec: ItemSpec) -> dict[str, Any]:
    """The fields that its kind reads, and any other that is set."""
    always = ("name", "kind", "weight", "must_pass", *FIELDS_OF[spec.kind])
    values = {name: getattr(spec, name) for name in items.fields_for(spec.kind)}
    return {name: value for name, value in values.items() if name in always or value != getattr(_DEFAULT, name)}


def load(data: bytes) -> Any:
    """The file's values, not yet checked."""
    if len(data) > MAX_FILE_BYTES:
        raise CohortFileError(f"A cohort file may be at most {MAX_FILE_BYTES // 1000} kB.")
    try:
        text = data.decode(json.detect_encoding(data))
        with suppress(json.JSONDecodeError):  # JSON comes first because it may be indented with tabs
            return json.loads(text, object_pairs_hook=_unique)
        return _Loader(_LAYOUT_SPACES.sub(lambda run: run[0].replace("\xa0", " "), text)).get_single_data()
    except CohortFileError:
        raise
    except yaml.MarkedYAMLError as error:
        place = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        advice = "".join(advice for slip, advice in _SLIPS.items() if slip in str(error.problem))
        raise CohortFileError(f"The cohort is not valid YAML or JSON{place}: {error.problem}.{advice}") from None
    except (ValueError, yaml.YAMLError, RecursionError):
        raise CohortFileError("The cohort cannot be read. Save it as plain UTF-8 YAML or JSON.") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise CohortFileError(f"{key}: This key is given twice.")
    return dict(pairs)


class _Loader(yaml.BaseLoader):
    """Only JSON's own words and numbers are not text, so that `no`, `007` and `9:30` stay as they were typed."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise CohortFileError("Write each value out: a cohort file takes no YAML aliases.")
        return super().compose_node(parent, index)

    def construct_scalar(self, node: Any) -> Any:
        if node.style or not re.fullmatch(
            r"(?i:true|false|null)|~|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+(?:e[-+][0-9]+)?)?|", node.value
        ):
            return node.value
        return json.loads(node.value.strip("~").lower() or "null")

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        return _unique([(str(key), value) for key, value in self.construct_pairs(node, deep)])


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _mapping(written: Any, known: Collection[str], place: str) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise CohortFileError(f"{place} must be fields with their values, such as “name: Bookings”.")
    for name in written.keys() - set(known):
        raise CohortFileError(f"{place} has no field “{name[:60]}”. Known: {', '.join(known)}.")
    return written


def _items(cohort: Mapping[str, Any], name: str, fields: Collection[str], kinds: Collection[str]) -> list[ItemSpec]:
    rows = cohort.get(name, [])
    if not isinstance(rows, list) or len(rows) > items.MAX_ITEMS:
        raise CohortFileError(f"{name}: Give a list of up to {items.MAX_ITEMS}.")
    places = (f"{name}[{number}]" for number in range(1, len(rows) + 1))
    return [_item(_mapping(row, (*fields, "id"), at), kinds, at) for row, at in zip(rows, places, strict=True)]


def checked_item(spec: ItemSpec, place: str) -> ItemSpec:
    """As a cohort file would have it."""
    written = {name: value for name, value in item_as_written(spec).items() if value is not None}
    return _item(written | {"kind": spec.kind}, FIELDS_OF, place)


def _item(written: Mapping[str, Any], kinds: Collection[str], place: str) -> ItemSpec:
    kind = _choice(
        written.get("kind", items.SECTION if items.SECTION in kinds else _DEFAULT.kind), kinds, f"{place}.kind"
    )
    given = written.keys() - {"id", "kind", "name"}
    values = {field: _value(written[field], field, f"{place}.{field}") for field in sorted(given)}
    spec = ItemSpec(_name(written, f"{place}.name"), kind, **values).with_range()
    for field, problem in spec.problems(kind).items():
        raise CohortFileError(f"{place}.{field}: {problem}")
    return spec


def _name(written: Mapping[str, Any], place: str) -> str:
    if name := _text(written.get("name") or "", "name", place):
        return name
    raise CohortFileError(f"{place}: Give a name.")


def _value(written: Any, field: str, place: str) -> Any:
    default = getattr(_DEFAULT, field)
    if written == default:
        return default
    if field in _CHOICES:
        return _choice(written, _CHOICES[field], place)
    if field in _LONGEST:
        return _text(written, field, place)
    if field in _BOUNDS:
        return _number(written, field, place)
    return _FLAGS[_choice(str(written).lower(), _FLAGS, place)]


def _choice(written: Any, choices: Collection[str], place: str) -> str:
    if not isinstance(written, str) or written not in choices:
        raise CohortFileError(f"{place}: Give one of {', '.join(choices)}.")
    return written


def _text(written: Any, field: str, place: str) -> str:
    if type(written) not in (str, int, float) or len(text := str(written).strip()) > _LONGEST[field]:
        raise CohortFileError(f"{place}: Give text of up to {_LONGEST[field]} characters.")
    return text


def _number(written: Any, field: str, place: str) -> float:
    least, most = _BOUNDS[field]
    with suppress(ValueError):
        if least <= (number := float(str(written))) <= most:
            return number
    raise CohortFileError(f"{place}: Give a number from {least:,.0f} to {most:,.0f}, with a point for decimals.")
