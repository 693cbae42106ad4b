"""The parts of the page that an author adds and removes: phrases, branches, entity groups and tools.

Rows repeat their field names, so the browser sends them in page order and needs no counters. Each part keeps what
was typed, gives it as a rubric file would, and takes back the problems that `rubrics.files` found in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from django.http import QueryDict

from rubrics.editor import pasting
from rubrics.spec import Branch, EntityGroup, Phrase, RubricSpec

KINDS = ("required", "forbidden")


def _columns(data: QueryDict, prefix: str, *names: str) -> list[tuple[str, ...]]:
    return list(zip(*(data.getlist(f"{prefix}-{name}") for name in names), strict=False))


@dataclass
class PhraseRow:
    say: str = ""
    speaker: str = "agent"
    language: str = ""
    within_seconds: str = ""
    errors: list[str] = field(default_factory=list)

    @classmethod
    def showing(cls, phrase: Phrase) -> Self:
        deadline = "" if phrase.within_seconds is None else f"{phrase.within_seconds:.15g}"
        return cls("\n".join(phrase.say), phrase.speaker, phrase.language, deadline)

    def written(self) -> dict[str, Any]:
        return {
            "say": pasting.typed_lines(self.say),
            "speaker": self.speaker,
            "language": self.language,
            "within_seconds": self.within_seconds.strip() or None,
        }


@dataclass
class PhraseList:
    prefix: str
    kind: str
    rows: list[PhraseRow]

    @classmethod
    def posted(cls, data: QueryDict, prefix: str, kind: str) -> Self:
        columns = _columns(data, prefix, "say", "speaker", "language", "within")
        rows = [PhraseRow(say, speaker, language, within) for say, speaker, language, within in columns]
        present = {wording.casefold() for row in rows for wording in pasting.typed_lines(row.say)}
        for wordings in pasting.alternatives(data.get(f"{prefix}-paste", "")):
            if not wordings or wordings[0].casefold() not in present:
                rows.append(PhraseRow("\n".join(wordings)))
                present.update(map(str.casefold, wordings))
        return cls(prefix, kind, rows)


def shown_lists(scope: RubricSpec | Branch, prefix: str = "") -> dict[str, PhraseList]:
    return {kind: PhraseList(prefix + kind, kind, list(map(PhraseRow.showing, getattr(scope, kind)))) for kind in KINDS}


def posted_lists(data: QueryDict, prefix: str = "") -> dict[str, PhraseList]:
    return {kind: PhraseList.posted(data, prefix + kind, kind) for kind in KINDS}


def written_lists(lists: dict[str, PhraseList]) -> dict[str, Any]:
    return {kind: [row.written() for row in phrases.rows] for kind, phrases in lists.items()}


@dataclass
class BranchRow:
    key: str  # begins the field names of this branch's own phrases
    name: str
    triggers: str
    lists: dict[str, PhraseList]
    errors: list[str] = field(default_factory=list)

    @classmethod
    def showing(cls, branch: Branch, key: str) -> Self:
        return cls(key, branch.name, "\n".join(branch.triggers), shown_lists(branch, f"{key}-"))

    @classmethod
    def all_posted(cls, data: QueryDict) -> list[Self]:
        return [
            cls(key, " ".join(name.split()), triggers, posted_lists(data, f"{key}-"))
            for key, name, triggers in _columns(data, "branch", "key", "name", "triggers")
        ]

    def written(self) -> dict[str, Any]:
        return {"triggers": pasting.typed_lines(self.triggers), **written_lists(self.lists)}


@dataclass
class GroupRow:
    name: str = ""
    entities: str = ""
    errors: list[str] = field(default_factory=list)

    @classmethod
    def showing(cls, group: EntityGroup) -> Self:
        return cls(group.name, "\n".join(map(" | ".join, group.entities)))

    @classmethod
    def all_posted(cls, data: QueryDict) -> list[Self]:
        return [cls(" ".join(name.split()), entities) for name, entities in _columns(data, "group", "name", "entities")]

    def written(self) -> list[list[str]]:
        return pasting.typed_alternatives(self.entities)


@dataclass
class ToolRow:
    name: str = ""
    effect: str = ""
    errors: list[str] = field(default_factory=list)

    @classmethod
    def all_posted(cls, data: QueryDict) -> list[Self]:
        return [cls(" ".join(name.split()), effect) for name, effect in _columns(data, "tool", "name", "effect")]

    def written(self) -> str:
        return self.effect


def written_by_name(rows: Sequence[BranchRow | GroupRow | ToolRow]) -> dict[str, Any]:
    """A repeated name gains a space, which reading drops again, so that it is refused and not silently merged."""
    written: dict[str, Any] = {}
    for row in rows:
        name = row.name
        while name in written:
            name += " "
        written[name] = row.written()
    return written
