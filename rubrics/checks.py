"""Whether a rubric makes sense. File, admin and API all ask here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rubrics.errors import Path, Problem, RubricError, refusal
from rubrics.language import tokens
from rubrics.spec import COMPLIANCE_CODES, MAX_NAME_LENGTH, Branch, Detection, EntityGroup, Phrase, RubricSpec
from rubrics.thresholds import THRESHOLDS

MAX_WORDINGS = 2000
MAX_BRANCHES = 100
MAX_TOOLS = 200
# In characters. Both together still fit a rubric file, in a script that takes two bytes a letter.
MAX_INSTRUCTIONS_LENGTH = 50_000
MAX_KNOWLEDGE_LENGTH = 100_000
MAX_KNOWLEDGE_ENTRIES = 1000

Placed = list[tuple[Path, Phrase]]


def check(spec: RubricSpec) -> RubricSpec:
    """Returns the rubric, or raises RubricError with everything that is wrong in it."""
    if len(spec.branches) > MAX_BRANCHES:
        raise refusal(("branches",), f"A rubric may have at most {MAX_BRANCHES} branches.")
    if _count_wordings(spec) > MAX_WORDINGS:
        raise refusal((), f"A rubric may hold at most {MAX_WORDINGS} phrases, alternative wordings included.")
    problems = list(dict.fromkeys(_problems(spec)))
    if problems:
        raise RubricError(*problems)
    return spec


def _count_wordings(spec: RubricSpec) -> int:
    scopes: list[RubricSpec | Branch] = [spec, *spec.branches]
    lists = [
        *(phrase.say or ("",) for scope in scopes for phrase in scope.required + scope.forbidden),
        *(branch.triggers for branch in spec.branches),
        *(names for group in spec.detection.entity_groups for names in group.entities),
        spec.detection.hold_phrases,
        spec.detection.greeting_phrases,
    ]
    return sum(map(len, lists))


def _problems(spec: RubricSpec) -> Iterator[Problem]:
    yield from _names([spec.name], ("name",), "rubric")
    yield from _names([branch.name for branch in spec.branches], ("branches",), "branch")
    required, forbidden = _placed(spec.required, ("required",)), _placed(spec.forbidden, ("forbidden",))
    yield from _phrases(required, forbidden)
    for branch in spec.branches:
        path = ("branches", branch.name)
        yield from _wordless(branch.triggers, (*path, "triggers"))
        yield from _phrases(
            required + _placed(branch.required, (*path, "required")),
            forbidden + _placed(branch.forbidden, (*path, "forbidden")),
        )
    yield from detection_problems(spec.detection)
    yield from _names([tool.name for tool in spec.tools], ("tools",), "tool")
    yield from _sizes(spec)


def _sizes(spec: RubricSpec) -> Iterator[Problem]:
    for key, size, limit, unit in (
        ("instructions", len(spec.instructions), MAX_INSTRUCTIONS_LENGTH, "characters"),
        ("knowledge", sum(map(len, spec.knowledge)), MAX_KNOWLEDGE_LENGTH, "characters"),
        ("knowledge", len(spec.knowledge), MAX_KNOWLEDGE_ENTRIES, "entries"),
        ("tools", len(spec.tools), MAX_TOOLS, "tools"),
    ):
        if size > limit:
            yield Problem((key,), f"This holds {size:,} {unit}, and the limit is {limit:,}.")


def _placed(phrases: Sequence[Phrase], path: Path) -> Placed:
    return [((*path, at), phrase) for at, phrase in enumerate(phrases)]


def _names(names: Sequence[str], path: Path, kind: str) -> Iterator[Problem]:
    seen = set()
    for name in names:
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            yield Problem(path, f"Each {kind} needs a name of 1 to {MAX_NAME_LENGTH} characters.")
        elif name.casefold() in seen:
            yield Problem(path, f'The {kind} "{name}" is given twice.')
        seen.add(name.casefold())


def _has_words(wording: str) -> bool:
    return any(character.isalnum() for character in wording)


def _wordless(wordings: Sequence[str], path: Path) -> Iterator[Problem]:
    for at, wording in enumerate(wordings):
        if not _has_words(wording):
            yield Problem((*path, at), "This phrase is empty: it needs at least one word.")


def _phrases(required: Placed, forbidden: Placed) -> Iterator[Problem]:
    for path, phrase in required + forbidden:
        if not phrase.say or not all(map(_has_words, phrase.say)):
            yield Problem(path, "This phrase is empty: each wording needs at least one word.")
    for path, phrase in required:
        if phrase.within_seconds is not None and phrase.within_seconds <= 0:
            yield Problem((*path, "within_seconds"), "A deadline must be more than 0 seconds.")
    for path, phrase in forbidden:
        if phrase.within_seconds is not None:
            yield Problem((*path, "within_seconds"), "Only a required phrase can have a deadline.")
    yield from _contradictions(required, forbidden)


def _contradictions(required: Placed, forbidden: Placed) -> Iterator[Problem]:
    """Phrases that one speaker must both say and not say on the same call."""
    for language in sorted({phrase.language for _, phrase in required + forbidden}):
        demanded = defaultdict(set)
        for _, phrase, _, words in _heard_as(required, language):
            demanded[words].add(phrase.speaker)
        for path, phrase, wording, words in _heard_as(forbidden, language):
            speakers = demanded.get(words, set())
            if speakers and (phrase.speaker == "any" or speakers & {phrase.speaker, "any"}):
                yield Problem(path, f'"{wording}" is both required and forbidden.')


def _heard_as(phrases: Placed, language: str) -> Iterator[tuple[Path, Phrase, str, tuple[str, ...]]]:
    for path, phrase in phrases:
        if phrase.language in ("", language):
            for wording in filter(_has_words, phrase.say):
                yield path, phrase, wording, tokens(wording, language or "en")


def detection_problems(detection: Detection) -> Iterator[Problem]:
    for code in sorted(detection.disabled.intersection(COMPLIANCE_CODES)):
        yield Problem(
            ("detection", "disabled"), f"{code} cannot be disabled; remove the phrase from the rubric instead."
        )
    for setting, threshold in THRESHOLDS.items():
        if not threshold.lowest <= (value := getattr(detection, setting)) <= threshold.highest:
            reason = f"Must be between {threshold.lowest:g} and {threshold.highest:g}, not {value:g}."
            yield Problem(("detection", setting), reason)
    yield from _silences(detection)
    yield from _wordless(detection.hold_phrases, ("detection", "hold_phrases"))
    yield from _wordless(detection.greeting_phrases, ("detection", "greeting_phrases"))
    yield from _entity_groups(detection.entity_groups, ("detection", "entity_groups"))


def _silences(detection: Detection) -> Iterator[Problem]:
    latency, dead_air, danger = detection.latency_seconds, detection.dead_air_seconds, detection.dead_air_danger_seconds
    if latency >= dead_air:
        yield Problem(
            ("detection", "latency_seconds"),
            f"The latency threshold ({latency:g} s) must be below the dead-air threshold "
            f"(dead_air_seconds, {dead_air:g} s), or no answer could ever be slow.",
        )
    if danger < dead_air:
        yield Problem(
            ("detection", "dead_air_danger_seconds"),
            f"The danger threshold ({danger:g} s) cannot be below the dead-air threshold "
            f"(dead_air_seconds, {dead_air:g} s).",
        )


def _entity_groups(groups: Sequence[EntityGroup], path: Path) -> Iterator[Problem]:
    yield from _names([group.name for group in groups], path, "entity group")
    for group in groups:
        if len(group.entities) < 2:
            yield Problem((*path, group.name), "An entity group needs at least two entities to tell apart.")
        for at, names in enumerate(group.entities):
            if not names or not all(map(_has_words, names)):
                yield Problem((*path, group.name, at), "This entity is empty: each name needs at least one word.")
