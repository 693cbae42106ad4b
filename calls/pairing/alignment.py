"""Fits a transcript's turns to the stretches of speech in its recording, without recognising a word."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from calls.conversation import Role, Seconds, Turn

OPENING_REGIONS = 3  # the first turn is one of the first few sounds
WORTH_AN_OFFSET = 0.08
SLIGHT_OVERLAP = 0.3  # seconds; less is only a loose edge touching the next stretch of speech
START_SLACK = 1.2  # starts may be whole seconds
MOST_REGIONS_A_TURN = 60
UNPLACED_COST = 3.0
LEAST_BY_OVERLAP, LEAST_BY_LENGTH = 0.7, 0.4
SECONDS_A_LETTER = (0.04, 0.13)  # from the fastest speech to the slowest
# A transcript that came before its recording is masked already. These are the most letters that a placeholder hides.
MASKED_LETTERS = {"CARD": 110, "CODE": 25, "ID": 70, "DOB": 50, "PHONE": 75, "EMAIL": 90}
MASKED = re.compile(rf"\[({'|'.join(MASKED_LETTERS)})_[A-Z]+\]")


class Region(NamedTuple):
    start: Seconds
    end: Seconds
    role: Role | None  # None in mono


@dataclass(frozen=True, slots=True)
class Fit:
    turns: tuple[Turn, ...]
    spare: tuple[Region, ...]  # speech that no turn accounts for
    agreement: float  # 0 to 1
    least_agreement: float = 1.0  # below it, the recording is probably another call's
    offset: Seconds = 0.0


def overlap(turn: Turn, span: Sequence[Seconds]) -> Seconds:
    if turn.start is None or turn.end is None:
        return 0.0
    return max(0.0, min(turn.end, span[1]) - max(turn.start, span[0]))


def fit(turns: Sequence[Turn], regions: Sequence[Region]) -> Fit:
    """`regions` are in order of their starts. A transcript may count from its first word, so that is tried too."""
    if not turns or not regions:
        return Fit(tuple(turns), tuple(regions), 0.0 if turns else 1.0)
    method = _by_overlap if 2 * sum(turn.end is not None for turn in turns) > len(turns) else _by_length
    best, first = method(turns, regions), turns[0].start
    for offset in () if first is None else [region.start - first for region in regions[:OPENING_REGIONS]]:
        moved = replace(method([_moved(turn, offset) for turn in turns], regions), offset=offset)
        if moved.agreement > best.agreement + (0.0 if best.offset else WORTH_AN_OFFSET):
            best = moved
    return best


def _moved(turn: Turn, offset: Seconds) -> Turn:
    def at(time: Seconds | None) -> Seconds | None:
        return None if time is None else round(max(time + offset, 0.0), 3)

    words = tuple(replace(word, start=at(word.start), end=at(word.end)) for word in turn.words)
    return replace(turn, start=at(turn.start), end=at(turn.end), words=words)


def _placed(turn: Turn, start: Seconds, end: Seconds) -> Turn:
    def inside(time: Seconds | None) -> Seconds | None:
        return None if time is None else min(max(time, start), end)

    start, end = round(start, 3), round(end, 3)
    words = tuple(replace(word, start=inside(word.start), end=inside(word.end)) for word in turn.words)
    return replace(turn, start=start, end=end, words=words)


def _by_overlap(turns: Sequence[Turn], regions: Sequence[Region]) -> Fit:
    """Each stretch of speech goes to the turns that cover it. A turn that covers none keeps its own times."""
    starts = np.array([np.inf if turn.start is None or turn.end is None else turn.start for turn in turns])
    ends = np.array([turn.end or 0.0 for turn in turns])
    pieces, spare = defaultdict(list), []
    covered = np.zeros(len(turns))
    for region in regions:
        near = np.flatnonzero((starts < region.end) & (ends > region.start)).tolist()
        shared = {at: overlap(turns[at], region[:2]) for at in near if region.role in (None, turns[at].role)}
        least = SLIGHT_OVERLAP, (region.end - region.start) / 2
        owners = [at for at, seconds in shared.items() if seconds >= min(*least, (ends[at] - starts[at]) / 2)]
        if not owners:
            spare.append(region)
            continue
        earliest, latest = min(owners, key=starts.__getitem__), max(owners, key=ends.__getitem__)
        for at in owners:
            start = region.start if at == earliest else max(region.start, float(starts[at]))
            pieces[at].append((start, region.end if at == latest else min(region.end, float(ends[at]))))
            covered[at] += shared[at]
    placed = [
        _placed(turn, pieces[at][0][0], pieces[at][-1][1]) if at in pieces else turn for at, turn in enumerate(turns)
    ]
    # Loose turns cover silence, and a recording may hold music or talk that was not written down: either share will do.
    written, heard = np.maximum(ends - starts, 0).sum(), sum(region.end - region.start for region in regions)
    return Fit(
        tuple(placed), tuple(spare), float(min(covered.sum() / max(min(written, heard), 0.1), 1.0)), LEAST_BY_OVERLAP
    )


def _by_length(turns: Sequence[Turn], regions: Sequence[Region]) -> Fit:
    """Without ends: each turn in order takes a run of stretches, so that lengths, sides and starts agree best."""
    regions = _cut_at_starts(turns, regions)
    costs = _Costs(turns, regions)
    # best[n] is the cheapest way to deal the first n regions out to the turns so far.
    best, choices = costs.unused.copy(), []
    for turn in turns:
        taking = costs.taking(turn, best)
        taken, ended = taking.argmin(axis=0), taking.min(axis=0) - costs.unused
        cheapest = np.minimum.accumulate(ended)
        stop = np.maximum.accumulate(np.where(ended <= cheapest, np.arange(len(ended)), 0))
        best = cheapest + costs.unused
        choices.append((stop.astype(np.int32), taken.astype(np.uint8)))
    placed, spare, left = [], set(range(len(regions))), len(regions)
    for turn, (stop, taken) in zip(reversed(turns), reversed(choices), strict=True):
        last = int(stop[left])
        left = last - int(taken[last])
        own = [at for at in range(left, last) if regions[at].role in (None, turn.role)]
        spare -= set(own)
        placed.append(_placed(turn, regions[own[0]].start, max(regions[at].end for at in own)) if own else turn)
    agreement = max(0.0, 1 - float(best[-1]) / (UNPLACED_COST * len(turns)))
    return Fit(tuple(reversed(placed)), tuple(regions[at] for at in sorted(spare)), agreement, LEAST_BY_LENGTH)


def _cut_at_starts(turns: Sequence[Turn], regions: Sequence[Region]) -> list[Region]:
    """A quick answer in mono leaves no pause, so one stretch of speech can hold the start of another turn."""
    onsets = [region.start for region in regions]
    starts = sorted(
        turn.start
        for turn in turns
        if turn.start is not None
        and bisect_left(onsets, turn.start - START_SLACK) == bisect_right(onsets, turn.start + START_SLACK)
    )
    cut = []
    for region in regions:
        inner = starts[bisect_right(starts, region.start) : bisect_left(starts, region.end - SLIGHT_OVERLAP)]
        edges = [region.start, *(dict.fromkeys(inner) if region.role is None else ()), region.end]
        cut += [Region(start, end, region.role) for start, end in pairwise(edges)]
    return cut


class _Costs:
    def __init__(self, turns: Sequence[Turn], regions: Sequence[Region]) -> None:
        self.starts = np.array([region.start for region in regions])
        ends = np.array([region.end for region in regions])
        lengths = ends - self.starts
        self.unused = _running(np.minimum(0.3 + lengths, UNPLACED_COST))
        pauses = np.maximum(self.starts - np.maximum.accumulate(np.r_[self.starts[0], ends[:-1]]), 0)
        self.pauses = _running(np.minimum(np.maximum(pauses - 0.5, 0) * 0.7, 2.0))  # speakers seldom stop for long
        self.own = {role: np.array([region.role in (None, role) for region in regions]) for role in Role}
        self.spoken = {role: _running(lengths * own) for role, own in self.own.items()}
        self.foreign = {role: _running(np.diff(self.unused) * ~own) for role, own in self.own.items()}
        self.pace = {}
        is_mono = all(region.role is None for region in regions)
        for role, spoken in self.spoken.items():
            letters = sum(_letters(turn) + _hidden(turn) / 2 for turn in turns if is_mono or turn.role is role)
            self.pace[role] = float(np.clip(spoken[-1] / max(letters, 1), *SECONDS_A_LETTER))

    def taking(self, turn: Turn, before: np.ndarray) -> np.ndarray:
        """[count, stop]: the cost once this turn has taken the `count` regions that end before `stop`."""
        costs = np.full((min(MOST_REGIONS_A_TURN, len(self.starts)) + 1, len(before)), np.inf)
        costs[0] = before + UNPLACED_COST
        least, most = (letters * self.pace[turn.role] for letters in (_letters(turn), _letters(turn) + _hidden(turn)))
        spoken, foreign = self.spoken[turn.role], self.foreign[turn.role]
        opening = before[:-1] + np.where(self.own[turn.role], 0.0, np.inf)
        if turn.start is not None:
            opening += np.maximum(np.abs(self.starts - turn.start - 0.25) - 0.6, 0) * 1.5
        for count in range(1, len(costs)):
            length = spoken[count:] - spoken[:-count]
            misfit = np.log((length + 0.5) / (np.clip(length, least, most) + 0.5))
            inner_pauses = self.pauses[count:] - self.pauses[1 : len(before) - count + 1]
            costs[count, count:] = (
                opening[: len(before) - count] + 4 * misfit**2 + inner_pauses + foreign[count:] - foreign[:-count]
            )
        return costs


def _letters(turn: Turn) -> int:
    """A digit takes about as long to say as five letters."""
    return len(turn.text) + 4 * sum(map(str.isdigit, turn.text)) + 2


def _hidden(turn: Turn) -> int:
    return sum(MASKED_LETTERS[kind] for kind in MASKED.findall(turn.text))


def _running(values: np.ndarray) -> np.ndarray:
    return np.r_[0.0, np.cumsum(values)]
