"""What a rubric holds, and what changed between two, in an author's words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rubrics.spec import FAULT_CODES, Branch, Detection, Phrase, RubricSpec
from rubrics.thresholds import THRESHOLDS, with_unit

LINES_SHOWN = 12  # of one change to a long text

# Where a statement stands, what names it there, and what it says.
Statement = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class Change:
    place: str
    before: str | None  # None where it was added
    after: str | None  # None where it was removed


def differences(before: RubricSpec, after: RubricSpec) -> list[Change]:
    """Everything but the name, which grades nothing."""
    old, new = _by_name(before), _by_name(after)
    changes = [Change(key[0], old.get(key), new.get(key)) for key in {**new, **old} if old.get(key) != new.get(key)]
    changes += _changed_lines("Instructions", before.instructions, after.instructions)
    changes += _changed_lines("Knowledge", *("\n\n".join(spec.knowledge) for spec in (before, after)))
    if not changes and replace(before, name=after.name) != after:
        return [Change("Order", "The same entries", "In another order")]
    places = list(dict.fromkeys(change.place for change in changes))
    return sorted(changes, key=lambda change: places.index(change.place))


def contents_of(spec: RubricSpec) -> str:
    """Such as "2 required, 1 branch"."""
    scopes = (spec, *spec.branches)
    counts = {kind: sum(len(getattr(scope, kind)) for scope in scopes) for kind in ("required", "forbidden")}
    counts["branch" if len(spec.branches) == 1 else "branches"] = len(spec.branches)
    listed = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count) or "No phrases"
    return ", ".join([listed, *(part for part in ("instructions", "knowledge") if getattr(spec, part))])


def _by_name(spec: RubricSpec) -> dict[tuple[str, str], str]:
    said = defaultdict(list)
    for place, name, text in _statements(spec):
        said[place, name].append(text)
    return {key: "; ".join(texts) for key, texts in said.items()}


def _statements(spec: RubricSpec) -> Iterator[Statement]:
    yield from _phrases(spec, "")
    for branch in spec.branches:
        yield "Branch", branch.name, branch.name
        yield from _listed(f"Trigger in {branch.name}", branch.triggers)
        yield from _phrases(branch, f" in {branch.name}")
    yield from _detection(spec.detection)
    for tool in spec.tools:
        yield "Tool", tool.name, f"{tool.name} {tool.effect.replace('_', ' ')}"


def _changed_lines(place: str, before: str, after: str) -> Iterator[Change]:
    """Of a long text, only the lines that differ."""
    old, new = ([line for line in text.splitlines() if line] for text in (before, after))
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield Change(place, _excerpt(old[old_start:old_end]), _excerpt(new[new_start:new_end]))
    if old == new and before != after:
        yield Change(place, "The same lines", "Divided differently")


def _excerpt(lines: Sequence[str]) -> str | None:
    shown, left = " ".join(lines[:LINES_SHOWN]), len(lines) - LINES_SHOWN
    return f"{shown} … and {left} more" if left > 0 else shown or None


def _phrases(scope: RubricSpec | Branch, where: str) -> Iterator[Statement]:
    for kind, phrases in (("Required", scope.required), ("Forbidden", scope.forbidden)):
        for phrase in phrases:
            yield f"{kind} phrase{where}", phrase.say[0], _described(phrase)


def _described(phrase: Phrase) -> str:
    terms = [
        {"customer": "by the customer", "any": "by either speaker"}.get(phrase.speaker),
        phrase.language and f"on {phrase.language} calls",
        phrase.within_seconds and f"within {phrase.within_seconds:g} s",
    ]
    return ", ".join([" or ".join(f"“{wording}”" for wording in phrase.say), *map(str, filter(None, terms))])


def _listed(place: str, wordings: Sequence[str]) -> Iterator[Statement]:
    return ((place, wording, f"“{wording}”") for wording in wordings)


def _detection(detection: Detection) -> Iterator[Statement]:
    for code in FAULT_CODES:
        yield code, "", "off" if code in detection.disabled else "on"
    for setting, threshold in THRESHOLDS.items():
        yield threshold.label, "", with_unit(setting, getattr(detection, setting))
    yield from _listed("Extra hold phrase", detection.hold_phrases)
    yield from _listed("Greeting phrase", detection.greeting_phrases)
    for group in detection.entity_groups:
        yield "Entity group", group.name, f"{group.name}: {', '.join(map(' / '.join, group.entities))}"
