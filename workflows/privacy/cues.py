"""The words that show what a number is. Each language's are in words/."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

import yaml

from calls.conversation import Role, Turn
from rubrics.language import PhraseList, lexicon
from rubrics.language.reading import read
from workflows.privacy.kinds import Kind

WORDS = Path(__file__).with_name("words")

Place = tuple[int, int]  # a turn, and an item of its `text.split()`


class Hint(StrEnum):
    OTHER_NUMBER = "other_number"
    MORE = "more"


_ALL: tuple[Hint | Kind, ...] = (*Hint, *Kind)


@dataclass(frozen=True)
class Cue:
    kind: Kind | Hint
    turn: int
    first: int
    last: int

    @property
    def place(self) -> Place:
        return self.turn, self.first


@cache
def word_lists(language: str) -> dict[str, list[str]]:
    """A language's lists, or the English ones where it has none."""
    paths = {path.stem: path for path in WORDS.glob("*.yaml")}
    return yaml.load(paths.get(language, paths["en"]).read_bytes(), yaml.CBaseLoader)


@cache
def word_set(key: str, language: str) -> frozenset[str]:
    return frozenset(map(lexicon(language).fold, word_lists(language)[key]))


@cache
def phrases(key: str, language: str) -> PhraseList:
    return PhraseList(word_lists(language)[key], language)


def find_cues(turns: Sequence[Turn], language: str, *, written: bool = False) -> list[Cue]:
    """In order. Of written text, the first turn is the name of its field."""
    cues = [cue for turn in turns for cue in _cues_in(turn, language)]
    if written:
        cues += _field_cues(turns[0].text)
    return sorted(cues, key=lambda cue: cue.place)


def _cues_in(turn: Turn, language: str) -> Iterator[Cue]:
    tokens, places, _ = read(turn.text, language)
    for kind in _ALL if tokens else ():
        for start, end in phrases(kind, language).spans(tokens):
            yield Cue(kind, turn.index, places[start], places[end - 1])


@lru_cache(maxsize=4096)
def _field_cues(name: str) -> tuple[Cue, ...]:
    """Field names are mostly English, whatever is spoken. A short one must end the name: "card", not "card expiry"."""
    tokens, places, _ = read(name, "en")
    short = (
        Cue(kind, 0, places[start], places[-1])
        for kind in Kind
        if f"{kind}_field" in word_lists("en")
        for start, end in phrases(f"{kind}_field", "en").spans(tokens)
        if end == len(tokens)
    )
    return (*_cues_in(Turn(Role.AGENT, name), "en"), *short)
