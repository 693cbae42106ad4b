"""What changed between two prompts: the lines, and within them the words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz.distance import Levenshtein

CONTEXT = 2  # unchanged lines on each side of a change
LONG_LINE = 300  # characters; a longer line is compared by sentence, since some prompts are a single line


@dataclass(frozen=True)
class Line:
    change: str  # same, removed, added, or skipped for a run of unchanged lines
    parts: Sequence[tuple[str, bool]]  # its text, each part with whether it differs from the other side

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)


def diff(old: str, new: str) -> list[Line]:
    before, after = _lines(old), _lines(new)
    found: list[Line] = []
    for same, run in groupby(Levenshtein.opcodes(before, after), lambda step: step.tag == "equal"):
        steps = list(run)
        removed = before[steps[0].src_start : steps[-1].src_end]
        added = after[steps[0].dest_start : steps[-1].dest_end]
        last = steps[-1].src_end == len(before) and steps[-1].dest_end == len(after)
        found += _context(added, first=not found, last=last) if same else _changed(removed, added)
    return found


def _lines(text: str) -> list[str]:
    lines = (line.rstrip() for line in text.splitlines() if line.strip())
    return [part for line in lines for part in (re.split(r"(?<=[.!?؟]) +", line) if len(line) > LONG_LINE else [line])]


def _context(lines: list[str], *, first: bool, last: bool) -> list[Line]:
    head, tail = 0 if first else CONTEXT, 0 if last else CONTEXT
    same = [Line("same", [(line, False)]) for line in lines]
    skipped = len(lines) - head - tail
    if skipped < 2:
        return same
    return [*same[:head], Line("skipped", [(f"{skipped} unchanged lines", False)]), *same[len(same) - tail :]]


def _changed(removed: list[str], added: list[str]) -> Iterator[Line]:
    for change, lines, others in (("removed", removed, added), ("added", added, removed)):
        for at, line in enumerate(lines):
            yield Line(change, _parts(line, others[at] if at < len(others) else ""))


def _parts(line: str, other: str) -> list[tuple[str, bool]]:
    """Words are marked only in a line that is mostly the same as the other."""
    words, others = (re.findall(r"\w+|\W", text) for text in (line, other))
    if Levenshtein.normalized_similarity(line.split(), other.split()) < 0.5:
        return [(line, False)]
    steps = Levenshtein.opcodes(words, others)
    return [(text, step.tag != "equal") for step in steps if (text := "".join(words[step.src_start : step.src_end]))]
