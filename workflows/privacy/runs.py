"""Numbers as people read them out: in digits or words, in groups, over several turns with the other side chiming in."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from calls.conversation import Role, Turn
from rubrics.language.reading import Reading, read
from workflows.privacy.cues import Place, phrases

MOST_WORDS_BETWEEN = 2  # "and then"
MOST_WORDS_ACROSS_TURNS = 5  # "the next four are"
MOST_WORDS_OF_A_PROMPT = 8  # "okay, and the next four, please"; groups.py joins across longer ones
WHOLE_WHEN_WRITTEN = 9  # so many digits in one piece are no part of the number beside them


@dataclass(frozen=True)
class Group:
    """Digits, and where they stand: a turn, and the first and last items of its `text.split()`."""

    digits: str
    turn: int
    first: int
    last: int
    placeholder: str = ""  # where the digits were masked before

    @property
    def place(self) -> Place:
        return self.turn, self.first


Run = list[Group]


def digits_of(run: Sequence[Group]) -> str:
    return "".join(group.digits for group in run)


def placed_tokens(turn: Turn, language: str) -> Iterator[tuple[str, Group]]:
    """Each token with its place. The group has no digits for a word, or for a count such as "the next four"."""
    reading = read(turn.text, language)
    ends = [*(place - 1 for place in reading.places[1:]), len(turn.text.split()) - 1]
    for at, (token, place, end) in enumerate(zip(reading.tokens, reading.places, ends, strict=False)):
        digits = "" if token.isalpha() or _is_count(reading, at, language) else re.sub(r"\D", "", token)
        yield token, Group(digits, turn.index, place, max(place, end))


def _is_count(reading: Reading, at: int, language: str) -> bool:
    tokens, _, breaks = reading
    if len(tokens[at]) > 2 or not tokens[at].isdecimal():
        return False
    before = tokens[at - 1] if at and at not in breaks else ""
    after = tokens[at + 1] if at + 1 < len(tokens) and at + 1 not in breaks else ""
    if after and not before.isdecimal() and phrases("after_count", language).found_in([after]):
        return True
    starts_the_digits = after.isdecimal() and len(after) != int(tokens[at])  # "next four eight eight one"
    return bool(before) and not starts_the_digits and phrases("before_count", language).found_in([before])


def find_runs(turns: Sequence[Turn], language: str, breaks: Collection[Place], *, written: bool = False) -> list[Run]:
    """Each speaker's groups, joined while they go on reading. No run passes a (turn, item) of `breaks`."""
    runs: list[Run] = []
    reading: dict[Role, Run] = {}
    words_since: dict[Role, int] = {}
    for turn in turns:
        words = 0
        for token, group in placed_tokens(turn, language):
            if group.place in breaks:
                reading.clear()
            if not group.digits:
                words += 1
                words_since[turn.role] = words_since.get(turn.role, 0) + (len(token) > 1)  # a spelled letter is no gap
                continue
            run = reading.get(turn.role)
            if not run or not _goes_on(run, group, words_since[turn.role], written):
                runs.append(run := [])
            run.append(group)
            reading[turn.role], words_since[turn.role] = run, 0
        if words > MOST_WORDS_OF_A_PROMPT:
            reading.pop(turn.role.other, None)
    return runs


def _goes_on(run: Run, group: Group, words_between: int, written: bool) -> bool:
    if written and max(len(run[-1].digits), len(group.digits)) >= WHOLE_WHEN_WRITTEN:
        return len(run) == 1 and len(run[0].digits) <= 3 and not words_between  # after a country code
    if len(digits_of(run[:2])) == 1:  # the "one" of "one of them"
        return not words_between
    return words_between <= (MOST_WORDS_BETWEEN if run[-1].turn == group.turn else MOST_WORDS_ACROSS_TURNS)
