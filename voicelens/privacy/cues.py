"""The words that show what a number is. Each language's are in words/."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import yaml

from calls.conversation import Turn
from rubrics.language import PhraseList, lexicon
from rubrics.language.reading import read
from voicelens.privacy.kinds import Kind

WORDS = Path(__file__).with_name("words")

Place = tuple[int, int]  # a turn, and an item of its `text.split()`


class Hint(StrEnum):
    OTHER_NUMBER = "other_number"
    MORE = "more"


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
def phrases(key: str, language: str, *, field_name: bool = False) -> PhraseList:
    """Field names are mostly English, whatever is spoken on the call."""
    english = word_lists("en")
    extra = [*english[key], *english.get(f"{key}_field", ())] if field_name else []
    return PhraseList([*word_lists(language)[key], *extra], language)


def find_cues(turns: Sequence[Turn], language: str, *, written: bool = False) -> list[Cue]:
    """In order. Of written text, the first turn is the name of its field."""
    cues = []
    for turn in turns:
        tokens, places, _ = read(turn.text, language)
        for kind in (Hint.OTHER_NUMBER, Hint.MORE, *Kind):
            spans = phrases(kind, language, field_name=written and turn.index == 0).spans(tokens)
            cues += [Cue(kind, turn.index, places[start], places[end - 1]) for start, end in spans]
    return sorted(cues, key=lambda cue: cue.place)
