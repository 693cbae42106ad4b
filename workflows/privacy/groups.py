"""One number read out in groups, however much is said between them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from calls.conversation import Role, Turn
from workflows.privacy.cards import card_in, is_card
from workflows.privacy.cues import Cue, Hint
from workflows.privacy.kinds import Kind
from workflows.privacy.runs import Run, digits_of

MOST_TURNS_BETWEEN = 8
MOST_WORDS_BETWEEN = 30  # within one turn
MOST_DIGITS = 24
CARD_LAYOUTS = (
    (4, 4, 4, 4),
    (4, 6, 5),
    (4, 6, 4),
    (4, 4, 4, 3),
    (8, 8),
    (4, 4, 8),
    (8, 4, 4),
    (4, 8, 4),
    (4, 12),
    (12, 4),
)
_SAME_NUMBER = (Hint.MORE, Kind.CARD, Kind.KEYPAD)  # "and the next four on the card?"


def join_groups(runs: Sequence[Run], cues: Sequence[Cue], turns: Sequence[Turn]) -> list[Run]:
    """The runs in order, with those that continue one another made one."""
    joined = [run for run in runs if len(digits_of(run)) == 1]
    for role in Role:
        own = [run for run in runs if turns[run[0].turn].role is role and len(digits_of(run)) != 1]
        joined += _join_asked_for(list(_join_cards(own, cues)), cues)
    return sorted(joined, key=lambda run: run[0].place)


def _join_cards(runs: Sequence[Run], cues: Sequence[Cue]) -> Iterator[Run]:
    numbers = [digits_of(run) for run in runs]
    at = 0
    while at < len(runs):
        sizes = (len(layout) for layout in CARD_LAYOUTS if layout == tuple(map(len, numbers[at : at + len(layout)])))
        size = next((size for size in sizes if _is_one_card(runs[at : at + size], cues)), 1)
        yield list(chain(*runs[at : at + size]))
        at += size


def _is_one_card(runs: Sequence[Run], cues: Sequence[Cue]) -> bool:
    """Runs that are laid out as a card is: with its check digit, or as answers with no other number named."""
    if not all(_is_near(*pair) for pair in pairwise(runs)):
        return False
    answers = all(earlier[-1].turn < later[0].turn for earlier, later in pairwise(runs))
    same_number = all(cue.kind in _SAME_NUMBER for cue in _between(runs[0], runs[-1], cues))
    return is_card("".join(map(digits_of, runs))) or (answers and same_number)


def _join_asked_for(runs: Sequence[Run], cues: Sequence[Cue]) -> list[Run]:
    joined: list[Run] = []
    for run in runs:
        if joined and _is_near(joined[-1], run) and _continues(joined[-1], run, cues):
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def _continues(earlier: Run, later: Run, cues: Sequence[Cue]) -> bool:
    between = _between(earlier, later, cues)
    same_number = all(cue.kind in _SAME_NUMBER for cue in between)
    return _asks_for_more(between) or (same_number and _is_next_group(earlier, later, cues))


def _is_next_group(earlier: Run, later: Run, cues: Sequence[Cue]) -> bool:
    """Once a card or its "first four" is asked for, answers go on with it until it is whole, whatever the prompts."""
    if len(earlier) > MOST_DIGITS or earlier[-1].turn == later[0].turn or any(group.placeholder for group in earlier):
        return False
    before = bisect_right(cues, earlier[0].place, key=lambda cue: cue.place)
    asked = before and cues[before - 1].kind in (Hint.MORE, Kind.CARD) and earlier[0].turn - cues[before - 1].turn <= 2
    heard, more = len(digits_of(earlier)), len(digits_of(later))
    fits = (heard < 15 and 3 <= more <= 12) or (heard < MOST_DIGITS and more == 4)  # a group may be said twice
    return bool(asked) and fits and not card_in(earlier)


def _asks_for_more(cues: Sequence[Cue]) -> bool:
    """So "I have the amount. And the next four?", but not "and the last four of your account number?"."""
    hints = [cue.kind for cue in cues if isinstance(cue.kind, Hint)]
    return hints[-1:] == [Hint.MORE] and all(cue.kind in (*_SAME_NUMBER, Hint.OTHER_NUMBER) for cue in cues)


def _is_near(earlier: Run, later: Run) -> bool:
    end, start = earlier[-1], later[0]
    if end.turn == start.turn:
        return start.first - end.last <= MOST_WORDS_BETWEEN
    return start.turn - end.turn <= MOST_TURNS_BETWEEN


def _between(earlier: Run, later: Run, cues: Sequence[Cue]) -> Sequence[Cue]:
    first, last = (bisect_right(cues, group.place, key=lambda cue: cue.place) for group in (earlier[-1], later[0]))
    return cues[first:last]
