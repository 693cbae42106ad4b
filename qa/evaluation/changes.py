"""What differs between two versions of a form, and one form from two people's changes to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from qa.evaluation import forms
from qa.evaluation.items import ItemSpec

Specs = Mapping[int, ItemSpec]
_NAMES = [field.name for field in fields(ItemSpec)]
_LABELS = {"manual": "only a reviewer answers", "voicemail": "for voicemails"}


def differences(before: Specs, after: Specs) -> Iterator[str]:
    for key in forms.ordered(after):
        if key not in before:
            yield f"Added {_named(after[key])}."
        elif changed := [_change(name, before[key], after[key]) for name in _changed(before[key], after[key])]:
            yield f"Changed {_named(after[key])}: {'; '.join(changed)}."
    yield from (f"Removed {_named(spec)}." for key, spec in before.items() if key not in after)
    if _shared(before, after) != _shared(after, before):
        yield "Changed the order."


def _named(spec: ItemSpec) -> str:
    return f"{'the section ' * spec.is_section}“{spec.name}”"


def _changed(one: ItemSpec, other: ItemSpec) -> list[str]:
    """A browser rewrites line endings."""
    pairs = ((name, getattr(one, name), getattr(other, name)) for name in _NAMES)
    return [name for name, a, b in pairs if a != b and str(a).splitlines() != str(b).splitlines()]


def _change(name: str, before: ItemSpec, after: ItemSpec) -> str:
    return f"{_label(name)} from {_shown(getattr(before, name))} to {_shown(getattr(after, name))}"


def _label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " "))


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value in (None, "") else f"“{value}”" if isinstance(value, str) else f"{value:g}"


def _shared(specs: Specs, other: Specs) -> list[int]:
    return [key for key in forms.ordered(specs) if key in other]


@dataclass(frozen=True, slots=True)
class Merged:
    specs: dict[int, ItemSpec]
    conflicts: list[str]  # where both changed the same thing; `specs` has mine


def merge(opened: Specs, stored: Specs, mine: Specs) -> Merged:
    """My changes to the form that I opened, on top of what is stored by now. An item is in the section above it."""
    specs, conflicts = {key: spec for key, spec in stored.items() if key not in opened}, []
    for key, spec in mine.items():
        changed = [name for name in _changed(opened[key], spec) if name != "section"] if key in opened else _NAMES
        if key in opened and key in stored:
            theirs = set(_changed(opened[key], stored[key])) & set(_changed(spec, stored[key]))
            conflicts += [
                f"The {_label(name)} of “{stored[key].name}” was changed to {_shown(getattr(stored[key], name))}."
                for name in changed
                if name in theirs
            ]
            specs[key] = replace(stored[key], **{name: getattr(spec, name) for name in changed})
        elif changed:
            conflicts += [f"“{spec.name}” was removed."] if key in opened else []
            specs[key] = spec
    for key in opened.keys() & stored.keys() - mine.keys():
        conflicts += [f"“{stored[key].name}” was changed."] if _changed(opened[key], stored[key]) else []
    orders = [list(mine), forms.ordered(stored)]
    if [key for key in mine if key in opened] == _shared(opened, mine):  # I moved nothing
        orders.reverse()
    return Merged(under_sections({key: specs[key] for key in _woven(*orders) if key in specs}), conflicts)


def _woven(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """What only the second has goes after what it followed there."""
    order, at = list(first), 0
    for key in second:
        if key not in order:
            order.insert(at, key)
        at = order.index(key) + 1
    return order


def under_sections(specs: Specs) -> dict[int, ItemSpec]:
    placed, section = {}, ""
    for key, spec in specs.items():
        section = spec.name if spec.is_section else section
        placed[key] = replace(spec, section="" if spec.is_section else section)
    return placed
