"""When a fault found now is the same as one found before, so that its verdict carries over."""

import re
from collections import defaultdict
from collections.abc import Sequence

from faults.detectors import traits
from faults.findings import Evidence, Finding, Severity

ABOVE_ANY_OVERLAP = 2  # a reviewer's own fault takes its finding first, or the two would both cost points


def match(before: Sequence[Finding], now: Sequence[Finding]) -> dict[int, int]:
    """Positions in `now` to positions in `before`, one to one, the closest pairs first."""
    earlier = defaultdict(list)
    for position, old in enumerate(before):
        earlier[old.code].append(position)
    pairs = [
        (-overlap, new_position, old_position)
        for new_position, new in enumerate(now)
        for old_position in earlier[new.code]
        if (overlap := _overlap(before[old_position], new)) > 0
    ]
    matched: dict[int, int] = {}
    taken = set()
    for _, new_position, old_position in sorted(pairs):
        if new_position not in matched and old_position not in taken:
            matched[new_position] = old_position
            taken.add(old_position)
    return matched


def describes(added: Finding, other: Finding) -> bool:
    """Whether a fault that a reviewer added is this other one of its code."""
    if other.severity is Severity.INFO and added.severity is not Severity.INFO:
        return False  # an announced hold, which the reviewer holds against the call
    if added.subject and other.subject:
        return same_phrase(added.subject, other.subject)
    if traits(added.code).phrases == "required":
        return False  # a phrase that was never said has no place to be known by
    if traits(added.code).once_per_call and not (other.subject or other.added):
        return True
    if not added.turn_indices:
        return not (other.turn_indices or other.subject)
    return any(_same_turn(mine, theirs) for mine in added.evidence for theirs in other.evidence)


def _same_turn(one: Evidence, other: Evidence) -> bool:
    """By time where there are times, since a new analysis may number the turns differently."""
    if one.start is None or one.end is None or other.start is None or other.end is None:
        return one.turn_index == other.turn_index
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared >= min(one.end - one.start, other.end - other.start) / 2


def same_phrase(one: str, other: str) -> bool:
    """A reviewer may type a part of the phrase, or the sentence around it."""
    shorter, longer = sorted((" ".join(re.findall(r"\w+", text.casefold())) for text in (one, other)), key=len)
    return f" {shorter} " in f" {longer} "


def _overlap(old: Finding, new: Finding) -> float:
    """The share of their evidence that two findings have in common: by time, or by turn where there are no times."""
    if old.added:
        return ABOVE_ANY_OVERLAP if describes(old, new) else 0
    if old.subject != new.subject:
        return 0
    if traits(new.code).once_per_call:
        return 1
    old_spans, new_spans = _spans(old), _spans(new)
    if not (old_spans and new_spans):
        turns = set(old.turn_indices) | set(new.turn_indices)
        return len(set(old.turn_indices) & set(new.turn_indices)) / len(turns) if turns else 1
    shared = sum(max(0, min(a[1], b[1]) - max(a[0], b[0])) for a in old_spans for b in new_spans)
    return shared / max(sum(end - start for start, end in spans) for spans in (old_spans, new_spans))


def _spans(finding: Finding) -> list[tuple[float, float]]:
    if traits(finding.code).is_gap and finding.time is not None and finding.value:
        # The place is the gap itself: two gaps around one turn share that turn as evidence.
        return [(finding.time, finding.time + finding.value)]
    return [
        (item.start, max(item.end, item.start + 0.01))
        for item in finding.evidence
        if item.start is not None and item.end is not None
    ]
