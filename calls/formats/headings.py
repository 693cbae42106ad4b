"""Transcripts in which the speaker stands on a line above the words, as Teams, Zoom and Otter write them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from calls.errors import UnreadableError
from calls.formats.clock import STAMP, Clock
from calls.formats.labels import is_label, is_name, may_be_name

TIMES = rf"[\[(@]?(?P<start>{STAMP})(?: ?(?:-->|[-–\t]) ?(?P<end>{STAMP}))?[\])]?"
GAP = r"(?:\s{0,40}[-–—|•·,:]\s{0,40}|\s{1,40}|(?=[\[(])|(?<=[\])])|(?<=[a-z])(?=\d))"
TIME_ALONE = re.compile(rf"{TIMES}:?")
HEADINGS = (
    re.compile(rf"{TIMES}{GAP}(?P<name>[^:]{{1,70}}):?"),
    re.compile(rf"(?P<name>[^:]{{1,70}}?){GAP}{TIMES}:?"),
)
LONGEST_HEADING = 150
# What is copied from the transcript pane of Teams: initials, a name, "0 minutes 3 seconds0:03", and then the heading.
SPELLED_TIME = r"(?=\d)(?:(\d\d?) hours? ?)?(?:(\d\d?) minutes? ?)?(?:(\d\d?) seconds?)?"
SPELLED_TWICE = re.compile(rf"{SPELLED_TIME}(?<=[a-z])\d\d?(:\d\d){{1,2}}")
SPELLED_HEADING = re.compile(rf"(\D.{{0,70}}?) {SPELLED_TIME}(?<=[a-z])")


@dataclass(frozen=True, slots=True)
class TextRow:
    """A line of the file. One with a name begins a turn, and one with only a time gives it to the next words."""

    number: int
    said: str
    name: str = ""
    start: str = ""
    end: str = ""


def under_headings(rows: Sequence[TextRow]) -> list[TextRow]:
    """The rows, with each heading made the beginning of a turn."""
    rows = _joined(_without_spelled_times(rows))
    found = {at: heading for at, row in enumerate(rows) if (heading := _heading(row))}
    # A line of speech can end in a time too: "Tuesday 10:30".
    counts = Counter(heading.name.casefold() for at, heading in found.items() if at - 1 not in found)
    sure = [at for at, one in found.items() if is_label(one.name) or counts[one.name.casefold()] > 1]
    kept = set(sure)
    for at, heading in found.items():
        if at not in kept and at - 1 not in kept and at + 1 not in sure and is_name(heading.name):
            place = bisect_left(sure, at)
            before, after = ([found[near] for near in part] for part in (sure[:place][-1:], sure[place : place + 1]))
            if _in_time_order([*before, heading, *after]):
                kept.add(at)
    if len(kept) < 2:
        return _under_names(rows)
    return [found[at] if at in kept else _time_alone(row) for at, row in enumerate(rows)]


def _heading(row: TextRow) -> TextRow | None:
    text = _bare(row.said)
    if len(text) > LONGEST_HEADING or ":" not in text or TIME_ALONE.fullmatch(text):
        return None
    for match in filter(None, (pattern.fullmatch(text) for pattern in HEADINGS)):
        if may_be_name(name := _name(match["name"])) or _may_be_display_name(name):
            return TextRow(row.number, "", name, match["start"], match["end"] or "")
    return None


def _may_be_display_name(text: str) -> bool:
    """People type anything: "7-Eleven", "SMITH,John", an extension. Such a name counts only if it comes back."""
    words = text.split()
    return any(map(str.isalnum, text)) and not re.search("[?!]", text) and not any(word[0].islower() for word in words)


def _in_time_order(headings: list[TextRow]) -> bool:
    with suppress(UnreadableError):
        clock = Clock([heading.start for heading in headings])
        times = [clock.seconds(heading.start, "") for heading in headings]
        return times == sorted(times)
    return False


def with_times_above(rows: list[TextRow]) -> list[TextRow]:
    """A chat window shows the time under each message."""
    if not rows or not TIME_ALONE.fullmatch(rows[-1].said):
        return rows
    edges = [0, *(at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1), len(rows)]
    paragraphs = [rows[first:last] for first, last in pairwise(edges)]
    closed = [len(one) > 1 and bool(TIME_ALONE.fullmatch(one[-1].said)) for one in paragraphs]
    if not 2 < sum(closed) == sum(bool(TIME_ALONE.fullmatch(row.said)) for row in rows):
        return rows
    moved = ([one[-1], *one[:-1]] if is_closed else one for one, is_closed in zip(paragraphs, closed, strict=True))
    return [row for paragraph in moved for row in paragraph]


def _time_alone(row: TextRow) -> TextRow:
    match = TIME_ALONE.fullmatch(_bare(row.said))
    return TextRow(row.number, "", "", match["start"], match["end"] or "") if match else row


def _joined(rows: list[TextRow]) -> list[TextRow]:
    """A name and a time on two lines, in either order, as one heading."""
    timed = [at for at, row in enumerate(rows) if TIME_ALONE.fullmatch(_bare(row.said))]
    best: dict[int, str] = {}
    for step in (-1, 1):
        beside = {at: _name(rows[at + step].said) for at in timed if 0 <= at + step < len(rows)}
        names = _names(list(beside.values()))
        named = {at: name for at, name in beside.items() if name in names}
        if 2 * len(named) > len(timed) and len(named) > max(len(best), 1):
            best, name_is_at = named, step
    dropped = {at + name_is_at for at in best}
    return [
        replace(row, said=f"{best[at]}  {_bare(row.said)}") if at in best else row
        for at, row in enumerate(rows)
        if at not in dropped
    ]


def _under_names(rows: list[TextRow]) -> list[TextRow]:
    """Names with no times. Only a role or a name that comes back can be told from a short line of speech."""
    texts = [_name(row.said) for row in rows]
    counts = Counter(texts)
    names = {text for text in counts if is_name(text) and (is_label(text) or counts[text] > 1)}
    named: list[TextRow] = []
    for row, text in zip(rows, texts, strict=True):
        is_heading = len(names) > 1 and text in names and not (named and named[-1].name)
        named.append(TextRow(row.number, "", text) if is_heading else _time_alone(row))
    return named


def _names(texts: list[str]) -> set[str]:
    counts = Counter(texts)
    return {text for text, count in counts.items() if is_name(text) or (count > 1 and may_be_name(text))}


def names_above(first_rows: Sequence[str]) -> list[str]:
    """For each cue, the name that its first row holds alone, if the file names its speakers so."""
    texts = [_name(row) for row in first_rows]
    counts, names = Counter(texts), _names(texts)
    if sum(text in names for text in texts) < 0.8 * len(texts):  # some tools name the speaker only when it changes
        names = {name for name in names if is_label(name) or (counts[name] > 1 and is_name(name))}
    if not texts or texts[0] not in names or (len(names) < 2 and counts[texts[0]] < max(len(texts), 2)):
        names = set()
    return [text if text in names else "" for text in texts]


def _without_spelled_times(rows: Sequence[TextRow]) -> list[TextRow]:
    twice = [at for at, row in enumerate(rows) if SPELLED_TWICE.fullmatch(row.said)]
    if not twice:
        return list(rows)
    initials = (at - 2 for at in twice if at > 1 and re.fullmatch(r"[^\W\da-z]{1,3}", rows[at - 2].said))
    dropped = {*twice, *(at - 1 for at in twice), *initials}
    kept = []
    for row in (row for at, row in enumerate(rows) if at not in dropped):
        match = SPELLED_HEADING.fullmatch(row.said)
        clock = match and ":".join(part or "0" for part in match.groups()[1:])
        kept.append(replace(row, said=f"{match[1]}  {clock}") if match else row)
    return kept


def _bare(text: str) -> str:
    """Without Markdown. The stars in a hidden phone number stay."""
    return re.sub(r"(?<![\d*])\*\*|\*\*(?![\d*])", "", text).strip("#* ")


def _name(text: str) -> str:
    name = "" if "\t" in text.strip() else " ".join(_bare(text).strip("->_ ").split())
    return name[1:-1].strip() if name[:1] + name[-1:] in ("[]", "()", "<>") else name
