"""From the mappings and lists that an author wrote to a RubricSpec. Whether it makes sense is for `checks`."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Any, TypeVar

from rubrics.errors import Path, refusal
from rubrics.language import language_code
from rubrics.spec import FAULT_CODES, Branch, Detection, Effect, EntityGroup, Phrase, RubricSpec, Tool
from rubrics.thresholds import THRESHOLDS, default_of, is_count

Item = TypeVar("Item")

MAX_TEXT_LENGTH = 500
SPEAKERS = {
    "agent": "agent",
    "customer": "customer",
    "caller": "customer",
    "user": "customer",
    "any": "any",
    "either": "any",
}
# "8,5" and "0,005" can only be decimals; "1,500" could be either, and is refused.
DECIMAL_COMMA = re.compile(r"-?(0,\d+|\d+,\d{1,2})")
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
KNOWLEDGE_DIVIDER = re.compile(r"^-{3,}$", re.MULTILINE)


def parse(written: Any, name: str) -> RubricSpec:
    if not isinstance(written, Mapping):
        raise refusal((), "A rubric is a mapping with keys such as name, required, forbidden and detection.")
    top = _keys(written, (), _names_of(RubricSpec))
    return RubricSpec(
        name=_text(top.get("name"), ("name",)) or name,
        required=_each(_phrase, top.get("required"), ("required",)),
        forbidden=_each(_phrase, top.get("forbidden"), ("forbidden",)),
        branches=_named(_branch, top.get("branches"), ("branches",)),
        detection=_detection(top.get("detection"), ("detection",)),
        tools=_named(_tool, top.get("tools"), ("tools",)),
        instructions=_document(top.get("instructions"), ("instructions",)),
        knowledge=_knowledge(top.get("knowledge"), ("knowledge",)),
    )


def _tool(name: str, written: Any, path: Path) -> Tool:
    return Tool(name, Effect(_one_of(map(str, Effect), written, path, "action")))


def _knowledge(written: Any, path: Path) -> tuple[str, ...]:
    """A list of texts. Within one text, a line of three hyphens starts the next."""
    texts = _each(_document, [written] if isinstance(written, str) else written, path)
    return tuple(part.strip() for text in texts for part in KNOWLEDGE_DIVIDER.split(text) if part.strip())


def _document(written: Any, path: Path) -> str:
    """A long text, which keeps its lines."""
    if isinstance(written, bool) or not isinstance(written, str | int | float | None):
        raise refusal(path, 'Expected text here. In YAML, write "|" and then the text, indented, on the lines below.')
    lines = ("" if written is None else str(written)).replace("\N{NO-BREAK SPACE}", " ").expandtabs(4).splitlines()
    if any(map(UNPRINTABLE.search, lines)):
        raise refusal(path, "This holds a control character.")
    return "\n".join(line.rstrip() for line in lines).strip()


def _phrase(written: Any, path: Path) -> Phrase:
    if not isinstance(written, Mapping):
        return Phrase(say=_each(_text, written, path))
    keys = _keys(written, path, _names_of(Phrase))
    deadline = keys.get("within_seconds")
    return Phrase(
        say=_each(_text, keys.get("say"), (*path, "say")),
        speaker=SPEAKERS[_one_of(SPEAKERS, keys.get("speaker") or "agent", (*path, "speaker"), "speaker")],
        language=_language(keys.get("language"), (*path, "language")),
        within_seconds=None if deadline is None else _number(deadline, (*path, "within_seconds")),
    )


def _branch(name: str, written: Any, path: Path) -> Branch:
    keys = _keys(written, path, ("triggers", "required", "forbidden"))
    return Branch(
        name=name,
        triggers=_each(_text, keys.get("triggers"), (*path, "triggers")),
        required=_each(_phrase, keys.get("required"), (*path, "required")),
        forbidden=_each(_phrase, keys.get("forbidden"), (*path, "forbidden")),
    )


def _entity_group(name: str, written: Any, path: Path) -> EntityGroup:
    return EntityGroup(name, _each(lambda names, place: _each(_text, names, place), written, path))


def _detection(written: Any, path: Path) -> Detection:
    keys = _keys(written, path, _names_of(Detection))
    numbers: dict[str, Any] = {
        key: (_count if is_count(key) else _number)(value, (*path, key))
        for key, value in keys.items()
        if key in THRESHOLDS and value is not None
    }
    # An author who raises only the dead-air threshold has not contradicted a danger threshold they never wrote.
    danger = max(default_of("dead_air_danger_seconds"), numbers.get("dead_air_seconds", 0))
    return Detection(
        disabled=frozenset(_each(_code, keys.get("disabled"), (*path, "disabled"))),
        hold_phrases=_each(_text, keys.get("hold_phrases"), (*path, "hold_phrases")),
        greeting_phrases=_each(_text, keys.get("greeting_phrases"), (*path, "greeting_phrases")),
        entity_groups=_named(_entity_group, keys.get("entity_groups"), (*path, "entity_groups")),
        **{"dead_air_danger_seconds": danger, **numbers},
    )


def _names_of(shape: type) -> list[str]:
    return [field.name for field in fields(shape)]


def _mapping(written: Any, path: Path) -> Mapping[Any, Any]:
    if written in (None, []):
        return {}
    if not isinstance(written, Mapping):
        raise refusal(path, 'Expected a mapping here, with one "key: value" a line.')
    return written


def _keys(written: Any, path: Path, known: Collection[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for spelled, value in _mapping(written, path).items():
        key = _one_of(known, spelled, (*path, _text(spelled, path)), "key")
        if key in found:
            raise refusal((*path, key), "This key is given twice.")
        found[key] = value
    return found


def _named(read: Callable[[str, Any, Path], Item], written: Any, path: Path) -> tuple[Item, ...]:
    named = ((_text(name, path), value) for name, value in _mapping(written, path).items())
    return tuple(read(name, value, (*path, name)) for name, value in named)


def _each(read: Callable[[Any, Path], Item], written: Any, path: Path) -> tuple[Item, ...]:
    """A list, where one item may stand alone, as may a block of text with one item a line."""
    if written is None:
        return ()
    if isinstance(written, str):
        written = [line for line in written.splitlines() if line.strip()] or [written]
    items = written if isinstance(written, list | tuple) else [written]
    return tuple(read(item, (*path, at)) for at, item in enumerate(items))


def _one_of(known: Iterable[str], written: Any, path: Path, kind: str) -> str:
    """The known word that was meant, whatever its letter case and separators."""

    def bare(word: str) -> str:
        return re.sub(r"[\s_-]", "", word).lower()

    word, by_spelling = _text(written, path), {bare(name): name for name in known}
    if bare(word) in by_spelling:
        return by_spelling[bare(word)]
    close = get_close_matches(bare(word), by_spelling, n=1)
    hint = f'Did you mean "{by_spelling[close[0]]}"?' if close else f"Use one of: {', '.join(by_spelling.values())}."
    raise refusal(path, f'Unknown {kind} "{word}". {hint}')


def _code(written: Any, path: Path) -> str:
    return _one_of(FAULT_CODES, written, path, "fault code")


def _language(written: Any, path: Path) -> str:
    name = _text(written, path)
    try:
        return name and language_code(name)
    except ValueError:
        raise refusal(path, f'Unknown language "{name}". Use a code such as en or de.') from None


def _text(written: Any, path: Path) -> str:
    if isinstance(written, bool) or not isinstance(written, str | int | float | None):
        raise refusal(path, "Expected text here. Put it in quotes if it holds a colon or a bracket.")
    text = "" if written is None else " ".join(str(written).split())
    if len(text) > MAX_TEXT_LENGTH:
        raise refusal(path, f"This is longer than the limit of {MAX_TEXT_LENGTH} characters.")
    if UNPRINTABLE.search(text):
        raise refusal(path, "This holds a control character.")
    return text


def _number(written: Any, path: Path) -> float:
    text = "" if isinstance(written, bool | list | Mapping) else _text(written, path)
    try:
        number = float(text.replace(",", ".") if DECIMAL_COMMA.fullmatch(text) else text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise refusal(path, "Expected a plain number, such as 8 or 8.5" + (f', not "{text}".' if text else "."))
    return number


def _count(written: Any, path: Path) -> int:
    number = _number(written, path)
    if not number.is_integer():
        raise refusal(path, f"Expected a whole number, not {number:g}.")
    return int(number)
