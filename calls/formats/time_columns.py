"""The times in a table of turns: seconds, milliseconds, `1:02.5`, times of day, dates or Unix times."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from calls.conversation import Seconds
from calls.errors import UnreadableError
from calls.formats.clock import HOUR, PARTS, Clock, stated_start
from calls.formats.dates import DAY, SPREADSHEET_DAY, UNIX_TIME, read_moment
from calls.formats.draft import check_span
from calls.formats.labels import CLOCK, clock_seconds
from calls.formats.node import Node, instant
from calls.formats.table import Row


def _headings(stems: str, units: str) -> list[str]:
    return [stem + unit for stem in stems.split(",") for unit in units.split(",")]


SECONDS, MILLISECONDS = ",s,sec,secs,seconds", "ms,millis,milliseconds"
STARTS = "start,starttime,begin,begintime,beginoffset,offset,timestamp,time,inicio,inizio,beginn,zeit,hora,başlangıç"
ENDS = "end,endtime,stop,endoffset,fin,fine,ende,bitiş"
TIME_COLUMNS = {
    "start": _headings(STARTS, SECONDS),
    "end": _headings(ENDS, SECONDS),
    "duration": _headings("duration", SECONDS),
    "start_ms": _headings(STARTS, MILLISECONDS),
    "end_ms": _headings(ENDS, MILLISECONDS),
    "duration_ms": _headings("duration", MILLISECONDS),
}
DATE_COLUMN = {"date": ["callstart", "callstarttime", "startedat", "datetime", "createdat", "calldate", "date"]}
NO_VALUE = frozenset({"", "-", "n/a", "na", "#n/a", "null", "none"})
GROUPED = re.compile(r"[1-9]\d{0,2}([.,' \xa0\u202f])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")
PLAIN = re.compile(r"\d{4,5}(\.\d+)?")
WHOLE = re.compile(r"\d{1,8}(\.0)?")
FRAMES = re.compile(r"(?<=^\d\d[:;]\d\d[:;]\d\d)[:;]\d\d$")  # of a video
LONGEST_MEAN_TURN = 200  # seconds from one start to the next; whole numbers further apart are milliseconds


class Times:
    def __init__(self, rows: Sequence[Row], separator: str, day_first: bool | None, day_in_title: str = "") -> None:
        dates = [row.cells["date"] for row in rows if row.cells.get("date")]
        self.starts_in = next((name for name in ("start", "start_ms") if name in rows[0].cells), "")
        if not self.starts_in and len(set(dates)) > 1 and all(PARTS.fullmatch(_stamp(date)) for date in dates):
            self.starts_in = "date"
        self.date = (stated_start(dates[0]) or dates[0]) if dates else ""
        if SPREADSHEET_DAY.fullmatch(self.date):
            self.date = str(read_moment(self.date, None))
        starts = [start for row in rows if (start := row.cells.get(self.starts_in, "")).lower() not in NO_VALUE]
        # A spreadsheet shows a date as a count of days once its cell has lost its format.
        self.in_days = len(starts) > 1 and all(map(SPREADSHEET_DAY.fullmatch, starts)) and _range(starts) < 0.5
        self.in_milliseconds = len(starts) > 2 and all(map(WHOLE.fullmatch, starts))
        self.in_milliseconds = self.in_milliseconds and _range(starts) > LONGEST_MEAN_TURN * len(starts)
        self.in_seconds_of_day = not (self.in_days or self.in_milliseconds) and self.starts_in == "start"
        self.in_seconds_of_day &= len(starts) > 1
        self.in_seconds_of_day &= all(PLAIN.fullmatch(start) and HOUR <= float(start) < 24 * HOUR for start in starts)
        day = re.match(DAY, self.date)
        words = sum(len(row.cells["text"].split()) for row in rows[:-1])
        self.clock = Clock([self._stamp(start) for start in starts], words, day[0] if day else day_in_title, day_first)
        cells = [row.cells.get(name, "") for row in rows for name in ("start", "end", "duration")]
        settled = [cell for cell in cells if ":" not in cell and not GROUPED.fullmatch(cell)]
        self.comma_is_decimal: bool | None = None
        if any("," in cell for cell in settled) or any("." in cell for cell in settled):
            self.comma_is_decimal = any("," in cell for cell in settled)
        elif separator == ";":
            self.comma_is_decimal = True

    def span(self, row: Row) -> tuple[Seconds | None, Seconds | None]:
        end_in, duration_in = (name if name in row.cells else f"{name}_ms" for name in ("end", "duration"))
        start, end, duration = (self._time(row, name) for name in (self.starts_in, end_in, duration_in))
        if end is None and start is not None and duration is not None:
            end = round(start + duration, 3)
        check_span(start, end, f"Line {row.line}")
        return start, end

    def _time(self, row: Row, name: str) -> Seconds | None:
        cell = Node(row.cells.get(name), f"The {name.removesuffix('_ms')} on line {row.line}")
        text = cell.text() if name.startswith("duration") else self._stamp(cell.text())
        if text.lower() in NO_VALUE:
            return None
        if name.startswith("duration") and re.fullmatch(CLOCK, text):
            return clock_seconds(text, cell.path)
        if PARTS.fullmatch(text):
            return self.clock.seconds(text, cell.path)
        in_milliseconds = self.in_milliseconds or name.endswith("_ms")
        number = Node(self._plain_number(cell, in_milliseconds), cell.path)
        return number.milliseconds() if in_milliseconds else number.seconds()

    def _stamp(self, cell: str) -> str:
        if self.in_days and SPREADSHEET_DAY.fullmatch(cell):
            return read_moment(cell, None).isoformat()
        if self.in_seconds_of_day and PLAIN.fullmatch(cell):
            return (datetime.min + timedelta(seconds=float(cell))).time().isoformat()
        return _stamp(cell)

    def _plain_number(self, cell: Node, in_milliseconds: bool) -> str:
        text = cell.text().removesuffix("ms" if in_milliseconds else "s").strip()
        grouped = GROUPED.fullmatch(text)
        if grouped and (in_milliseconds or grouped["decimals"] or grouped[1] not in ".,"):
            text = text.replace(grouped[1], "")
        elif grouped and grouped[1] == ",":
            if self.comma_is_decimal is None:
                cell.refuse("written with a decimal point and no thousands separator")
            text = text if self.comma_is_decimal else text.replace(",", "")
        return text.replace(",", ".")


def rough_start(row: Row) -> float | None:
    cell = row.cells.get("start") or row.cells.get("start_ms") or row.cells.get("date", "")
    return rough_seconds(cell, 1000 if row.cells.get("start_ms") else 1)


def rough_seconds(cell: str, per_second: int = 1) -> float | None:
    """On any clock that all rows share: enough to see whether the times run on or start again."""
    text = _stamp(cell)
    with suppress(UnreadableError, ValueError):
        if not (stamp := PARTS.fullmatch(text)):
            return float(text.replace(",", ".")) / per_second
        if stamp["day"] or stamp["meridiem"]:
            return instant(read_moment(stated_start(text if stamp["day"] else f"2000-01-01 {text}"), True))
        return clock_seconds(stamp["clock"], "")
    return None


def _stamp(cell: str) -> str:
    """A date that is written as a number, as a date and time."""
    if FRAMES.search(cell):
        return cell[:8].replace(";", ":")
    if unix := UNIX_TIME.fullmatch(cell):
        seconds = float(cell) / (1000 if unix[2] and unix[2].isdigit() else 1)
        return datetime.fromtimestamp(seconds, UTC).isoformat()
    return cell.upper() if re.match(r"\d{4}-\d\d-\d\dt", cell) else cell.strip("[]'") if ":" in cell else cell


def _range(numbers: list[str]) -> float:
    values = [float(number.replace(",", ".")) for number in numbers]
    return max(values) - min(values)
