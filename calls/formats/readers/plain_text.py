"""Lines such as `Agent: Hello`, or a name above its words, with or without a time before or after the name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

from calls.formats.call_column import LONG_HOLD, is_a_greeting
from calls.formats.clock import STAMP, Clock, stated_start, with_start
from calls.formats.dates import DAY_IN_TEXT, about_the_call
from calls.formats.draft import (
    FEWEST_TURNS_A_CALL,
    MOST_ROWS_A_TURN,
    Draft,
    Entry,
    Line,
    check_call_count,
    check_one_call,
    check_span,
    check_turn_count,
)
from calls.formats.headings import TIME_ALONE, TIMES, TextRow, under_headings, with_times_above
from calls.formats.labels import NUMBERED, split_speakers
from calls.formats.respelling import respelled
from calls.formats.speakers import NOT_SPEECH, named_role
from calls.formats.time_columns import rough_seconds
from calls.formats.titles import is_tools_own, title_length, untimed_title_length, without_closing

NAME = "plain text"
READS_TEXT = True
LAST_RESORT = True

WHO = r"(?P<name>\[?[^\W\d_][^:\[\t]{0,60}?)"
# Each takes the times out of a line, and leaves `name` and what follows the match.
WITH_TIMES = (
    # [0:04] Mia: …
    rf"{TIMES}(?: ?[-–—|:])?\s*(?P<name>)(?=[^\s\d:,;][^:]{{0,60}}:|\d{{7,15}}: |\[[^\[\]]{{1,60}}\] )",
    rf"{TIMES}(?: ?[-–—|])?\s+{WHO}(?:\t(?!.*\t)| [-–—|] )",  # 0:04 Mia - …
    rf"{WHO}(?: ?[-–—|,@] ?| |(?=[\[(])){TIMES}\s?(?::(?!\d)|$(?<=[\])]))",  # Mia (0:04): …
    rf"{WHO}:? ?(?=[\[(]){TIMES}(?<=[\])]):? ",  # Mia: (0:04) …
    rf"{WHO}(?:\t| {{2,9}}| (?=[\d:]+\t)){TIMES}\s+",  # Mia   0:04 …
)
TIME_AFTER_COLON = re.compile(rf"{WHO}:\s+{TIMES}\s+")  # Mia: 0:04 …
NAME_BEFORE_GAP = re.compile(rf"{WHO}(?:\t+(?!.*\t)| [-–—] |> )")
LIST_NUMBER = re.compile(r"\d{1,5}[.)]\s+(?=[^:]{1,60}:)")
UNSEEN = re.compile(r"[\u202a-\u202e]| \{#[\d:]+\}$")  # around a phone number; the anchor of a Markdown heading
REMARK = re.compile(r"\[[^\[\] ]+( [^\[\] ]+){3,}\]")  # "[call ended: no reply]", but not "[hold music]"
CALL_HEADING = re.compile(
    r"^[-=#*_\[ ]{0,80}(?:call|conversation|transcript|session|interaction)[ _]?(?:id|no\.?|number)?[:#* ]{1,5}"
    r"(?P<label>[\w-]{0,60}\d[\w-]{0,60}|(?<=id: )[\w-]{1,60})"
    r"(?: of \d+)?(?:[-=#*_\]: ]{0,80}| [-–—(|].{0,80})$",
    re.IGNORECASE | re.MULTILINE,
)
RULE = re.compile(r"^ *[-=*_#~]{3,200} *$", re.MULTILINE)
SAMPLE_CHARACTERS, SAMPLE_ROWS = 20_000, 200
FEWEST_TURNS_BY_NAME = 3


def recognises(text: str) -> bool:
    """Any text has a colon here and there, so it takes a role's name, or two names that take turns."""
    named = [row for row in _rows(text[:SAMPLE_CHARACTERS]) if row.name]
    speakers = {row.name for row in named}
    if any(named_role(name) or NUMBERED.fullmatch(name) for name in speakers):
        return True
    if len(named) > 1 and all(row.start and not row.said for row in named):
        return True
    return len(named) >= FEWEST_TURNS_BY_NAME and 2 <= len(speakers) < len(named)


def split(text: str) -> list[Entry]:
    """The calls under headings such as `Call 2`, or between rules, if there are several."""
    headings = list(CALL_HEADING.finditer(text))
    check_call_count(len(headings))
    if len({heading["label"] for heading in headings}) < 2:
        return _between_rules(text)
    opening = text[: headings[0].start()]
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    parts = [(one["label"], text[one.end() : end]) for one, end in zip(headings, ends, strict=True)]
    calls = [(label, part) for label, part in [("0", opening), *parts] if recognises(part)]
    if len(calls) < 2:
        return []
    return [Entry(label, f"{label}\n{part.strip()}".encode(), NAME, partial(read, part)) for label, part in calls]


def _between_rules(text: str) -> list[Entry]:
    """A rule can also part the stages of one call, so each part must be an exchange that opens with a greeting."""
    parts = RULE.split(text)
    calls: list[str] = []
    title, last_start = "", None
    for part in parts if len(parts) > 1 else ():
        turns = list(_turns(_rows(part[:SAMPLE_CHARACTERS]))) if recognises(part) else []
        if len(turns) >= FEWEST_TURNS_A_CALL and is_a_greeting(turn.said for turn in turns):
            first_start = rough_seconds(turns[0].start)
            if first_start is not None and last_start is not None and 0 <= first_start - last_start < LONG_HOLD:
                return []
            calls.append(title + part)
            title, last_start = "", rough_seconds(turns[-1].start)
        elif any(turn.said.endswith((".", "?", "!")) for turn in turns):
            return []
        else:
            title += part
    if calls and recognises(title):
        calls[-1] += f"\n{title}"
    entries = [Entry(str(at), call.strip().encode(), NAME, partial(read, call)) for at, call in enumerate(calls, 1)]
    return entries if len(entries) > 1 else []


def read(text: str) -> Draft:
    check_turn_count(text.count("\n") // MOST_ROWS_A_TURN)
    rows = without_closing(_rows(text))
    title = about_the_call(row.said or row.start for row in takewhile(lambda row: not row.name, rows))
    turns = [turn for turn in _turns(rows) if turn.said and turn.name.casefold() not in NOT_SPEECH]
    check_turn_count(len(turns))
    day = DAY_IN_TEXT.search(title)
    starts = [turn.start for turn in turns if turn.start]
    clock = Clock(starts, sum(len(turn.said.split()) for turn in turns[:-1]), day[0] if day else "")
    draft = clock.draft([_line(turn, clock) for turn in turns])
    check_one_call(draft.lines)
    time = re.search(rf"^\W*(?:start ?)?(?:time|started)\W+({STAMP})", title, re.IGNORECASE | re.MULTILINE)
    start = stated_start(title) or (stated_start(f"{day[0]} {time[1]}") if day and time else "")
    if start and clock.is_time_of_day:
        start = clock.start_near(start)
    return with_start(draft, start) if start else draft


def _line(turn: TextRow, clock: Clock) -> Line:
    place = f"The time on line {turn.number}"
    start, end = (clock.seconds(time, place) if time else None for time in (turn.start, turn.end))
    check_span(start, end, f"Line {turn.number}")
    return Line(turn.name, turn.said, start, end)


def _turns(rows: list[TextRow]) -> Iterator[TextRow]:
    turns: list[tuple[TextRow, list[str]]] = []
    for before, row in pairwise([TextRow(0, ""), *_with_spoken_times(rows)]):
        # A date and time above the first speaker is the title's.
        is_timed_above = (
            before.start and not before.name and not row.start and (turns or not stated_start(before.start))
        )
        timed = replace(row, start=before.start, end=before.end) if is_timed_above else row
        if row.name:
            turns.append((timed, [row.said]))
        elif turns and row.said and is_timed_above:  # the same speaker goes on
            turns.append((replace(timed, name=turns[-1][0].name), [row.said]))
        elif turns and not REMARK.fullmatch(row.said):  # what stands above the first speaker is a title
            turns[-1][1].append(row.said)
    return (replace(turn, said=" ".join(" ".join(said).split())) for turn, said in turns)


def _with_spoken_times(rows: list[TextRow]) -> Iterator[TextRow]:
    """A time that is all that stands between two speakers' names was said: "10:30"."""
    for before, row, after in zip([TextRow(0, ""), *rows], rows, [*rows[1:], None], strict=False):
        was_said = row.start and not row.name and before.name and not before.said and (not after or after.name)
        yield TextRow(row.number, row.start) if was_said else row


def _rows(text: str) -> list[TextRow]:
    plain = (re.sub("[\xa0\u202f\u2009]", " ", row).strip(" \t\u200e\u200f\ufeff") for row in text.split("\n"))
    numbered = enumerate(respelled([UNSEEN.sub("", row) for row in plain]), 1)
    rows = with_times_above([TextRow(number, row) for number, row in numbered if not is_tools_own(row)])
    read = _below_title(rows, title_length(rows))
    if length := untimed_title_length(read):
        read = _below_title(rows, sum(row.number < read[length].number for row in rows))
    return read


def _below_title(rows: list[TextRow], length: int) -> list[TextRow]:
    below = _with_speakers(rows[length:])
    return rows[:length] + below if not length or any(row.name for row in below) else _with_speakers(rows)


def _with_speakers(rows: list[TextRow]) -> list[TextRow]:
    inline = _inline(rows)
    with_words = sum(bool(row.name and row.said) for row in inline)
    if 2 * with_words > len(rows):
        return inline
    headed = under_headings(rows)
    return headed if sum(bool(row.name) for row in headed) >= max(sum(bool(row.name) for row in inline), 1) else inline


def _inline(rows: list[TextRow]) -> list[TextRow]:
    def share(pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.match(row.said)) for row in rows[:SAMPLE_ROWS]) / max(len(rows[:SAMPLE_ROWS]), 1)

    patterns = sorted(map(re.compile, WITH_TIMES), key=share, reverse=True)
    # Speech has these shapes too, so most rows must: "Customer: 10:30 suits me".
    patterns += [pattern for pattern in (TIME_AFTER_COLON, NAME_BEFORE_GAP) if share(pattern) > 0.5]
    untimed = [_without_times(row, patterns) for row in rows]
    spoken = [row for row in untimed if row.said]
    named = dict(zip(spoken, split_speakers([row.said for row in spoken]), strict=True))
    return [
        row if row not in named else replace(row, name=name, said=named[row][1]) if (name := named[row][0]) else written
        for row, written in zip(untimed, rows, strict=True)
    ]


def _without_times(row: TextRow, patterns: list[re.Pattern[str]]) -> TextRow:
    text = row.said[numbered.end() :] if (numbered := LIST_NUMBER.match(row.said)) else row.said
    if alone := TIME_ALONE.fullmatch(text.strip("#* ")):
        return TextRow(row.number, "", "", alone["start"], alone["end"] or "")
    bare = text.lstrip("-* ").replace("**", "", 2) if text.startswith(("- ", "*")) else text
    match = next(filter(None, (pattern.match(bare) for pattern in patterns)), None)
    if not match:
        return replace(row, said=text)
    found = match.groupdict("")
    said = f"{found['name']}: {bare[match.end() :]}" if found["name"] else bare[match.end() :]
    return TextRow(row.number, said, "", found.get("start", ""), found.get("end", ""))
