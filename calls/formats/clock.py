"""The times in a text transcript: from the start of the call, or times of day, which count from the first turn."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta

from calls.conversation import Seconds
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.dates import DAY, MERIDIEM, day_comes_first, read_moment, stated_zone
from calls.formats.draft import Draft, Line
from calls.formats.labels import CLOCK, clock_seconds
from calls.formats.node import Node, instant

ZONE = r"Z|[+-]\d\d:?\d\d|(?<=\d)\+\d\d|(?:UTC|GMT)(?:[+-]\d\d?(?::?\d\d)?)?|[A-Z]{1,3}[SD]T|CET"
BEFORE_TIME = r"(?:T|,? {1,3}(?:at |- )?)"
UNDATED = rf"{CLOCK}(?:{MERIDIEM})?(?: ?(?:Z\b|UTC|GMT|[A-Z]{{1,3}}[SD]T\b|\+\d\d:?\d\d))?"
# For other patterns to hold. A negative offset needs a date before it, or "00:04-00:07" would have one.
STAMP = rf"(?:(?:{DAY}){BEFORE_TIME}{CLOCK}(?:{MERIDIEM})?(?: ?(?:{ZONE}))?|{UNDATED})"
PARTS = re.compile(
    rf"(?:(?P<day>{DAY}){BEFORE_TIME})?(?P<clock>{CLOCK})(?P<meridiem>{MERIDIEM})?(?: ?(?P<zone>{ZONE}))?"
)
EXCEL_MINUTES = re.compile(r"\d\d:\d\d\.\d")  # how it shows, and saves as CSV, a time with a fraction of a second
HOUR, HALF_DAY = 3600, 12 * 3600
LATEST_FIRST_TURN = 300  # seconds into a call, in a transcript that was typed
MOST_WORDS_A_SECOND = 6
WHOLE_MINUTES = "The transcript's times are whole minutes, which is too rough for timing."
LATE_START = "The first turn is at {}, so times count from there."


class Clock:
    def __init__(self, starts: Sequence[str], words: int = 0, day: str = "", day_first: bool | None = None) -> None:
        """`words` were said before the last start. `day` is the call's date, where a heading or a column gives it."""
        stamps = [stamp for start in starts if (stamp := PARTS.fullmatch(start))]
        self.first = stamps[0] if stamps else None
        self.day = next((stamp["day"] for stamp in stamps if stamp["day"]), day)
        self.is_dated = bool(stamps) and all(stamp["day"] for stamp in stamps)
        self.day_first = _day_first([stamp["day"] for stamp in stamps if stamp["day"]], day_first)
        written = [_plain_seconds(stamp["clock"]) for stamp in stamps]
        earliest, span = min(written, default=0), max(written, default=0) - min(written, default=0)
        has_seconds = any(stamp["clock"].count(":") == 2 for stamp in stamps)
        is_typed = not any(re.search("[.,]", stamp["clock"]) for stamp in stamps)
        # 14:05 may be minutes and seconds, unless too much is said for that.
        too_quick = is_typed and 60 <= earliest <= max(written, default=0) < 24 * 60
        too_quick &= len(stamps) > 2 and words > MOST_WORDS_A_SECOND * (span + 1)
        after_hours = has_seconds and (earliest >= HOUR or _passes_midnight(written))
        self.is_time_of_day = any(stamp["day"] or stamp["meridiem"] for stamp in stamps) or (
            after_hours if has_seconds else too_quick
        )
        # A spreadsheet adds ":00" to hours and minutes. Meet's marks, five minutes apart, are exact.
        padded = has_seconds and len(stamps) > 3 and all(stamp["clock"].endswith(":00") for stamp in stamps)
        padded &= len(set(written)) < len(written) or any(seconds % 300 for seconds in written)
        self.in_minutes = padded or (self.is_time_of_day and not has_seconds)
        lost_its_hours = all(EXCEL_MINUTES.fullmatch(stamp["clock"]) for stamp in stamps)
        self.starts_late = not self.is_time_of_day and (is_typed or lost_its_hours) and earliest > LATEST_FIRST_TURN
        self.zero = 0.0
        if self.is_time_of_day or self.starts_late:
            self.zero, self.first = min(((self._absolute(stamp), stamp) for stamp in stamps), key=lambda pair: pair[0])

    def seconds(self, text: str, place: str) -> Seconds:
        """Seconds into the call."""
        stamp = PARTS.fullmatch(text)
        if not stamp:
            Node(text, place).refuse("a time such as 1:02.5 or 14:05:08")
        if not (self.is_time_of_day or self.starts_late):
            return clock_seconds(stamp["clock"], place)
        return Node(round(self._absolute(stamp) - self.zero, 3), place).seconds() or 0.0

    def _absolute(self, stamp: re.Match[str]) -> float:
        if not self.is_time_of_day or not self.first:
            return _plain_seconds(stamp["clock"])
        if self.is_dated and stamp["day"]:
            return instant(read_moment(_moment_text(stamp, stamp["day"]), bool(self.day_first)))
        first, found = _of_day(self.first), _of_day(stamp)
        if found < first - HOUR:  # past midnight, or past noon on a twelve-hour clock
            found += HALF_DAY if not stamp["meridiem"] and found + HALF_DAY >= first else 2 * HALF_DAY
        elif found > first + 23 * HOUR:  # listed out of order, before midnight
            found -= 2 * HALF_DAY
        return found - first + self._absolute(self.first) if self.is_dated else found

    def draft(self, lines: Sequence[Line], details: Details | None = None) -> Draft:
        """The lines, with what their times say of the call."""
        draft = Draft(lines, details or Details())
        if self.in_minutes and not any(line.end and line.end % 60 for line in lines):
            draft = replace(draft, lines=[replace(line, end=None) for line in lines], timing_problem=WHOLE_MINUTES)
        if self.first and self.starts_late:
            return replace(draft, notes=[LATE_START.format(self.first[0])])
        if not (self.first and self.is_time_of_day):
            return draft
        if day := self.first["day"] or self.day:
            return with_start(draft, _moment_text(self.first, day), self.day_first)
        return replace(draft, time_of_day=_time(self.first))

    def start_near(self, stated: str) -> str:
        """The first turn's time, in the zone and the half of the day of the start that a title states."""
        title = PARTS.fullmatch(stated)
        if not (title and self.first) or self.first["day"] or self.first["zone"]:
            return ""
        seconds = _of_day(self.first)
        if not self.first["meridiem"] and abs(seconds + HALF_DAY - _of_day(title)) < HOUR:
            seconds += HALF_DAY
        found = (datetime.min + timedelta(seconds=seconds)).time().replace(tzinfo=_time(title).tzinfo)
        return f"{title['day']} {found.isoformat()}"


def with_start(draft: Draft, written: str, day_first: bool | None = None) -> Draft:
    """A date that does not read one way only is kept as written, since whoever imports the file may know the order."""
    with suppress(UnreadableError):
        return replace(draft, details=replace(draft.details, started_at=read_moment(written, day_first)))
    return replace(draft, unsure_start=written)


def stated_start(text: str) -> str:
    """The date and time in a heading, as `read_moment` takes them."""
    found = re.search(rf"(?<![\d/.-])(?=\w)(?={DAY}){PARTS.pattern}", re.sub(r"\((?=GMT|UTC|[+-]\d{4})", "", text))
    with suppress(UnreadableError):
        return _moment_text(found, found["day"]) if found and found["day"] else ""
    return ""


def _moment_text(stamp: re.Match[str], day: str) -> str:
    return f"{day} {_time(stamp).isoformat()}"


def _time(stamp: re.Match[str]) -> time:
    found = (datetime.min + timedelta(seconds=_of_day(stamp))).time()
    return found.replace(tzinfo=stated_zone(stamp["zone"] or ""))


def _of_day(stamp: re.Match[str]) -> float:
    seconds = _plain_seconds(stamp["clock"]) * (1 if stamp["clock"].count(":") == 2 else 60)
    if not 0 <= seconds < 2 * HALF_DAY + HOUR:
        raise UnreadableError(f"“{stamp[0]}” is neither a time of day nor a time from the start of the call.")
    if meridiem := (stamp["meridiem"] or "").lower():
        return seconds % HALF_DAY + (HALF_DAY if "p" in meridiem else 0)
    return seconds


def _plain_seconds(clock: str) -> float:
    parts = clock.lstrip("-").replace(",", ".").split(":")
    return sum(float(part) * 60**at for at, part in enumerate(reversed(parts))) * (-1 if clock[0] == "-" else 1)


def _passes_midnight(written: list[float]) -> bool:
    return max(written) > 23 * HOUR and all(seconds < HOUR or seconds > 20 * HOUR for seconds in written)


def _day_first(days: list[str], given: bool | None) -> bool | None:
    """A call that runs past midnight shows the order too: its dates are a day apart."""
    order = day_comes_first(days)
    if order is None and len(ends := {*days[:1], *days[-1:]}) == 2:
        for day_first in (True, False):
            one, other = (read_moment(day, day_first) for day in ends)
            if abs(one - other) == timedelta(days=1):
                return day_first
    return given if order is None else order
