"""Dates as they are said or written: "the third of March, eighty-five", "03/03/1985"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby

from calls.conversation import Turn
from rubrics.language import lexicon
from workflows.privacy.cues import word_lists, word_set
from workflows.privacy.runs import Group, Run, digits_of, placed_tokens

MOST_DIGITS = 10


def find_dates(turns: Sequence[Turn], language: str) -> Iterator[Run]:
    """Whatever could be a date or part of one. A month's or an ordinal's group has its number as digits."""
    linking = word_set("within_date", language)
    for turn in turns:
        parts = [part for token, group in placed_tokens(turn, language) for part in _parts(token, group, language)]
        for is_date, stretch in groupby(parts, key=lambda part: bool(part[1].digits) or part[0] in linking):
            run = [group for _, group in stretch if group.digits]
            if is_date and 0 < len(digits_of(run)) <= MOST_DIGITS:
                yield run


def _parts(token: str, group: Group, language: str) -> list[tuple[str, Group]]:
    numbers = re.findall(r"\d+", token) if group.digits else [_number(token, language)]
    return [(token, replace(group, digits=number) if number else group) for number in numbers]


@lru_cache(maxsize=50_000)
def _number(word: str, language: str) -> str:
    for spelling, number in _numbered(language):
        if word == spelling or (spelling[-1] == "*" and word.startswith(spelling[:-1])):
            return str(number)
    return "30" if word in word_set("other_ordinals", language) else ""


@cache
def _numbered(language: str) -> list[tuple[str, int]]:
    lists, fold = word_lists(language), lexicon(language).fold
    entries = [*enumerate(lists["months"], 1), *enumerate(lists["ordinals"], 1)]
    return [(spelling, number) for number, spellings in entries for spelling in fold(spellings).split()]


def is_whole_date(run: Run) -> bool:
    has_year = any(int(group.digits) > 31 for group in run)
    return (len(run) >= 3 and has_year) or len(digits_of(run)) in (6, 8)


def date_value(run: Run) -> str:
    """Day, month and the year in its century, in no order, since speech and tool data each have their own."""
    numbers = [int(group.digits) for group in run]
    if len(numbers) > 3:  # "nineteen eighty-five"
        numbers = [number for at, number in enumerate(numbers) if at != len(numbers) - 2 or number not in (19, 20)]
    if len(numbers) == 4 and (tens := next((at for at in (0, 1) if numbers[at] in (20, 30)), None)) is not None:
        numbers[tens : tens + 2] = [numbers[tens] + numbers[tens + 1]]  # "twenty-first"
    return "-".join(map(str, sorted(number % 100 if number < 10_000 else number for number in numbers)))
