"""Which columns of a call's table hold its turns' times, where the headings do not say or mislead."""

import re
from collections.abc import Sequence
from dataclasses import replace

from calls.formats.call_column import key
from calls.formats.clock import PARTS, STAMP
from calls.formats.table import Row
from calls.formats.time_columns import TIME_COLUMNS, rough_seconds

SPAN = re.compile(rf"\[?({STAMP}) ?(?:-->|[-–]) ?({STAMP})\]?")
A_START = re.compile(r"start|begin|offset|elapsed|timestamp|timecode|timein|^time(?!r)|^(from|seconds|secs)$")
AN_END = re.compile(r"^(end|stop)|end(time|ms)?$|^(to|until|out)$")
NO_TURNS_TIME = re.compile(r"duration|length|latency|delay|min|hour|frame|sample|char|word|index|updated|modified")
KNOWN = ("speaker", "text", "agent", "interrupted", "date", *TIME_COLUMNS)
FEWEST_ROWS = 3


def with_time_columns(rows: Sequence[Row]) -> list[Row]:
    if len(rows) < FEWEST_ROWS:
        return list(rows)
    cells = [dict(row.cells) for row in rows]
    _split_spans(cells)
    _drop_the_calls_own(cells)
    if not {"start", "start_ms"} & cells[0].keys():
        others = [name for name in cells[0] if name not in KNOWN and _runs_on(name, cells)]
        ends = [name for name in others if AN_END.search(key(name))]
        if start := next((name for name in others if name not in ends), ""):
            _rename(cells, start, "start")
    if not {"end", "end_ms"} & cells[0].keys():
        ends = [name for name in cells[0] if name not in KNOWN and AN_END.search(key(name)) and _runs_on(name, cells)]
        if ends:
            _rename(cells, ends[0], "end")
    found = [replace(row, cells=changed) for row, changed in zip(rows, cells, strict=True)]
    return found[::-1] if _is_newest_first([row.get("start") or row.get("date", "") for row in cells]) else found


def _is_newest_first(cells: list[str]) -> bool:
    """Sorting would leave the turns of one minute backwards. Undated, a step back may be midnight."""
    stamps = [stamp for cell in cells if (stamp := PARTS.fullmatch(cell))]
    if len(stamps) < len(cells) or len(set(cells)) < (2 if stamps[0]["day"] else 3):
        return False
    times = [rough_seconds(cell) or 0.0 for cell in cells]
    return times == sorted(times, reverse=True)


def _split_spans(cells: list[dict[str, str]]) -> None:
    for row in cells:
        if "end" not in row and not PARTS.fullmatch(start := row.get("start", "")) and (span := SPAN.fullmatch(start)):
            row["start"], row["end"] = span.groups()


def _drop_the_calls_own(cells: list[dict[str, str]]) -> None:
    """An export repeats the call's start, end and length on every row."""
    same = {name: cells[0][name] for name in TIME_COLUMNS if name in cells[0] and _is_constant(name, cells)}
    stamp = PARTS.fullmatch(same.get("start", ""))
    dropped = {"start", "end", "duration"} & same.keys() if stamp and stamp["day"] else set()
    starts = [rough_seconds(row.get("start", "")) for row in cells]
    length = rough_seconds(same.get("duration", ""))
    if length and starts[0] is not None and starts[-1] is not None and length >= starts[-1] - starts[0]:
        dropped.add("duration")
    for row in cells:
        if "start" in dropped:
            row["date"] = same["start"]
        for name in dropped:
            del row[name]


def _is_constant(name: str, cells: list[dict[str, str]]) -> bool:
    return len({row.get(name) for row in cells}) == 1


def _runs_on(name: str, cells: list[dict[str, str]]) -> bool:
    """Times on a clock do under any heading. Numbers need one that speaks of time."""
    if NO_TURNS_TIME.search(key(name)) or _is_constant(name, cells):
        return False
    is_a_clock = all(PARTS.fullmatch(row[name]) for row in cells)
    if not (is_a_clock or A_START.search(key(name)) or AN_END.search(key(name))):
        return False
    times = [time for row in cells if (time := rough_seconds(row[name])) is not None]
    return len(times) == len(cells) and (
        times == sorted(times) or bool(AN_END.search(key(name))) or _is_newest_first([row[name] for row in cells])
    )


def _rename(cells: list[dict[str, str]], heading: str, name: str) -> None:
    name += "_ms" if re.search(r"(?<![a-z])ms$|milli", heading.lower().rstrip(") ")) else ""
    in_utc = bool(re.search(r"utc$|gmt$", key(heading)))
    for row in cells:
        stamp = PARTS.fullmatch(row[heading])
        row[name] = row.pop(heading) + (" UTC" if in_utc and stamp and not stamp["zone"] else "")
