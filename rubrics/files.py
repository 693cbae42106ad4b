"""Rubric files: YAML or JSON in, YAML out."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from rubrics.checks import check
from rubrics.errors import RubricError, refusal
from rubrics.parsing import parse
from rubrics.spec import FAULT_CODES, Branch, Detection, Phrase, RubricSpec
from rubrics.thresholds import THRESHOLDS

__all__ = [
    "MAX_FILE_BYTES",
    "RubricError",
    "phrase_from_dict",
    "read_rubric",
    "spec_from_dict",
    "spec_to_dict",
    "write_rubric",
]

MAX_FILE_BYTES = 500_000
MAX_VALUES = 30_000

# What YAML stops at, when it is a slip that people make, and what to do about it.
COMMON_MISTAKES = {
    "character '\\t'": "Indent with spaces, not tabs.",
    "character '`'": "Remove the ``` lines around the rubric.",
    "but got '?'": "Put a phrase in quotes if it holds a question mark.",
    "mapping values are not allowed": "Check the indentation, and put a phrase in quotes if it holds a colon.",
}
BULLET_INSIDE = re.compile(r"\n\s*[-–—•◦▪‣·*]")
CURLY_QUOTE_CUT = re.compile(r"[“„«][^“”»]*")
# YAML starts a comment at " #". These are a phrase's own: "we are #1", "code #SAVE10", "press # now", "the # key".
HASH_IN_PHRASE = re.compile(r" +#\d| #[A-Z]+\d")
BEFORE_HASH_KEY = re.compile(r"\b(?:press|dial|enter|hit|the|a|by|your|die|drücken sie|taste)\Z", re.IGNORECASE)
NOT_A_PHRASE = re.compile(r"[-\d.]*|[A-Z]+_[A-Z_]+|agent|customer|any")
NUMBER_CUT = re.compile(r"(?<=\d),(?:\d{3}\b|\d+ \w)")


def read_rubric(data: bytes, name: str = "Default") -> RubricSpec:
    """The rubric in a file. `name` stands in where the file gives none."""
    if len(data) > MAX_FILE_BYTES:
        raise refusal((), f"A rubric file may be at most {MAX_FILE_BYTES // 1000} kB.")
    try:
        # Text copied from a web page is often indented with no-break spaces.
        written = _load(data.decode(json.detect_encoding(data)).replace("\N{NO-BREAK SPACE}", " "))
    except UnicodeDecodeError:
        raise refusal((), "The rubric is not UTF-8 text. Save it as UTF-8 YAML or JSON.") from None
    except yaml.reader.ReaderError:
        raise refusal((), "The rubric holds a control character. Save it as plain UTF-8 YAML or JSON.") from None
    except yaml.MarkedYAMLError as error:
        raise refusal((), _syntax_problem(error)) from None
    except RecursionError:
        raise refusal((), "The rubric is nested too deeply.") from None
    if written is None:
        raise refusal((), "The rubric file is empty.")
    return spec_from_dict(written, name)


def spec_from_dict(written: Any, name: str = "Default") -> RubricSpec:
    return check(parse(written, name))


def phrase_from_dict(written: Any) -> Phrase:
    return spec_from_dict({"required": [written]}).required[0]


def write_rubric(spec: RubricSpec) -> str:
    written = spec_to_dict(spec)
    written |= {"instructions": _Block(spec.instructions), "knowledge": list(map(_Block, spec.knowledge))}
    return yaml.dump(written, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


class _Block(str):
    """A long text, which is written line by line under a "|"."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Block, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|"))


def spec_to_dict(spec: RubricSpec) -> dict[str, Any]:
    """Every threshold is written, default or not, so that the file grades alike on any install."""
    return {
        "name": spec.name,
        **_phrase_lists(spec),
        "branches": {each.name: {"triggers": list(each.triggers), **_phrase_lists(each)} for each in spec.branches},
        "detection": _detection(spec.detection),
        "tools": {tool.name: str(tool.effect) for tool in spec.tools},
        "instructions": spec.instructions,
        "knowledge": list(spec.knowledge),
    }


def _phrase_lists(scope: RubricSpec | Branch) -> dict[str, Any]:
    return {"required": list(map(_phrase, scope.required)), "forbidden": list(map(_phrase, scope.forbidden))}


def _phrase(phrase: Phrase) -> Any:
    if phrase == Phrase(say=phrase.say[:1]):
        return phrase.say[0]
    options = {
        "speaker": "" if phrase.speaker == "agent" else phrase.speaker,
        "language": phrase.language,
        "within_seconds": phrase.within_seconds and _plain(phrase.within_seconds),
    }
    return {"say": _one_or_list(phrase.say), **{key: value for key, value in options.items() if value}}


def _detection(detection: Detection) -> dict[str, Any]:
    return {
        "disabled": [code for code in FAULT_CODES if code in detection.disabled],
        **{setting: _plain(getattr(detection, setting)) for setting in THRESHOLDS},
        "hold_phrases": list(detection.hold_phrases),
        "greeting_phrases": list(detection.greeting_phrases),
        "entity_groups": {group.name: list(map(_one_or_list, group.entities)) for group in detection.entity_groups},
    }


def _one_or_list(wordings: Sequence[str]) -> str | list[str]:
    return wordings[0] if len(wordings) == 1 else list(wordings)


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _load(text: str) -> Any:
    try:
        # JSON comes first because it may be indented with tabs, which YAML forbids.
        return json.loads(text, object_pairs_hook=_unique, parse_int=str, parse_float=str)
    except json.JSONDecodeError:
        node = yaml.compose(text, Loader=yaml.SafeLoader)
        return node and _as_typed(node, iter(range(MAX_VALUES)))


def _as_typed(node: yaml.Node, allowance: Iterator[int]) -> Any:
    """YAML's values as the author typed them: `no`, `007` and `9:30` stay words, and no tag builds an object.

    Each value spends some allowance, however it is reached, which bounds what aliases can expand to.
    """
    if next(allowance, None) is None:
        raise refusal((), f"The rubric holds more than {MAX_VALUES} values once its aliases are expanded.")
    if isinstance(node, yaml.ScalarNode):
        _refuse_if_misread(node)
        return None if node.tag.endswith(":null") else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_as_typed(item, allowance) for item in node.value]
    if not all(isinstance(key, yaml.ScalarNode) for key, _ in node.value):
        raise refusal((), f"Line {node.start_mark.line + 1}: a key must be plain text.")
    mapping = _unique([(key.value, _as_typed(value, allowance)) for key, value in node.value])
    return {**mapping.pop("<<"), **mapping} if isinstance(mapping.get("<<"), dict) else mapping


def _refuse_if_misread(node: yaml.ScalarNode) -> None:
    """Valid YAML that cannot be what the author meant: a list run into one phrase, or a phrase cut short."""
    if node.style:
        return
    start, end = node.start_mark, node.end_mark
    source = start.buffer or ""
    if BULLET_INSIDE.search(source, start.pointer, end.pointer):
        reason = 'start each item of a list with "- ", a hyphen and a space, at the same indentation.'
        raise refusal((), f"Lines {start.line + 1} to {end.line + 1}: {reason}")
    if CURLY_QUOTE_CUT.fullmatch(node.value) and source.startswith(",", end.pointer):
        raise refusal((), f'Line {start.line + 1}: use straight quotes (") around the phrase that begins {node.value}')
    if _is_cut_short(node.value, source, end.pointer):
        rest = source[end.pointer : end.pointer + 40].partition("\n")[0].rstrip()
        advice = "Put the phrase in quotes, or start a comment with two spaces, # and a space."
        advice = advice if "#" in rest else "Put the phrase in quotes."
        raise refusal((), f"Line {end.line + 1}: YAML would cut “{node.value}{rest}” after “{node.value}”. {advice}")


def _is_cut_short(value: str, source: str, end: int) -> bool:
    if NUMBER_CUT.match(source, end):
        return True
    if NOT_A_PHRASE.fullmatch(value):
        return False
    return bool(HASH_IN_PHRASE.match(source, end) or (source.startswith(" #", end) and BEFORE_HASH_KEY.search(value)))


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise refusal((key,), "This key is given twice.")
    return dict(pairs)


def _syntax_problem(error: yaml.MarkedYAMLError) -> str:
    place = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
    cause = ", ".join(filter(None, (error.context, error.problem)))
    advice = [advice for mistake, advice in COMMON_MISTAKES.items() if mistake in cause]
    return " ".join([f"The rubric is not valid YAML or JSON{place}: {cause}.", *advice])
