"""Dates and times as a phone system, a spreadsheet or a file's name gives them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, timezone

from dateutil import parser

from calls.errors import UnreadableError

EITHER_ORDER = re.compile(r"(?<![\d:/.-])(\d{1,2})([/.-])(\d{1,2})\2\d{2,4}(?!\d)")
SPREADSHEET_DAY = re.compile(r"[3-6]\d{4}([.,]\d+)?")
SPREADSHEET_ZERO = datetime(1899, 12, 30)
UNIX_TIME = re.compile(r"(1\d{9})(\.\d+|\d{3})?")
MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?i:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
DAY = (
    r"(?:(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|\d\d?(?:st|nd|rd|th)?[ -]{MONTH},?[ -](?:\d{{4}}|\d\d(?!:))|{MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}})"
)
MERIDIEM = r"[ \u202f\xa0]?[AaPp]\.? ?[Mm]\b\.?"
IN_A_NAME = re.compile(
    rf"""(?P<before>GMT|UTC)?(?<!\d)
    (?: (?P<year>(?:19|20)\d\d)(?P<gap>[-_./ ]?)(?P<month>[01]\d)(?P=gap)(?P<day>[0-3]\d)
      | (?P<words>\d\d?(?P<mark>[-_.])\d\d?(?P=mark)20\d\d
          |\d\d?[-_ ]?{MONTH}[-_ ]?20\d\d|{MONTH}[-_ ]\d\d?,?[-_ ]20\d\d) )
    (?: (?:[-_.,T ]{{0,3}}|[_ ]at[_ ]) (?P<hour>[0-2]\d|(?<!\d)\d(?=\D))(?P<colon>[-_.:h ]?)(?P<minute>[0-5]\d)
        (?:(?:(?P=colon)|m)(?P<second>[0-5]\d)(?:[.]?\d{{3}})?)? (?:[-_ ]?(?P<meridiem>[AaPp])[Mm](?![a-z]))?
        (?P<zone>Z(?![a-z])|[-_ ]?(?:UTC|GMT)(?:[+-][01]?\d(?:[:_]?[0-5]\d)?(?!\d))?|\+[01]\d:?[0-5]\d)? )? (?!\d)""",
    re.VERBOSE,
)
DAY_IN_TEXT = re.compile(rf"(?<![\d/.-])(?:{DAY})(?!\d)")
ABOUT_THE_FILE = re.compile(r"\b(export|generat|print|download)ed\b|\b(export|report) date", re.IGNORECASE)


class DateOrderError(UnreadableError):
    """A date that could be day or month first."""


def about_the_call(title: Iterable[str]) -> str:
    """A title without the lines whose date is the file's own."""
    return "\n".join(line for line in title if not ABOUT_THE_FILE.search(line))


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """What the column itself shows: one 31/03 settles it, and so do dots. None if nothing does, or if it is mixed."""
    shown = set()
    for match in filter(None, map(EITHER_ORDER.search, cells)):
        if int(match[3]) > 12:
            shown.add(False)
        elif int(match[1]) > 12 or match[2] == ".":
            shown.add(True)
    return shown.pop() if len(shown) == 1 else None


def read_moment(text: str, day_first: bool | None) -> datetime:
    if SPREADSHEET_DAY.fullmatch(text):
        return SPREADSHEET_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    if unix := UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    either = EITHER_ORDER.search(text)
    if either and day_first is None and int(either[1]) != int(either[3]) and max(int(either[1]), int(either[3])) <= 12:
        raise DateOrderError(f"“{text}” could be day or month first. Add --date-order dmy or --date-order mdy.")
    try:
        # The parser fills whatever is missing from a default, so two defaults show whether anything was.
        moment, again = (
            parser.parse(text, default=datetime(n, n, n), dayfirst=bool(either and day_first), tzinfos=_zone)
            for n in (1, 2)
        )
        if moment == again:
            return moment
    except (ValueError, OverflowError):
        pass
    raise UnreadableError(f"“{text}” is not a date and time such as 2025-03-31 14:05 or 2025-03-31T14:05+10:00.")


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:
        raise ValueError  # CST and IST each name several zones
    return offset


def start_from_name(name: str, day_first: bool | None = None, time_of_day: time | None = None) -> datetime | None:
    """The one date in a file's name, with its time or else at `time_of_day`. One that is still to come is an id.

    Raises DateOrderError.
    """
    found = {moment: match for match in IN_A_NAME.finditer(name) if (moment := _in_a_name(match, day_first))}
    if len({moment.date() for moment in found}) != 1:
        return None
    moment = next((moment for moment, match in found.items() if match["hour"]), None)
    return moment or datetime.combine(next(iter(found)), time_of_day or time())


def dates_in_name(name: str) -> list[str]:
    """Those that do not begin with the year, for `day_comes_first`."""
    return [match["words"].replace("_", "-") for match in IN_A_NAME.finditer(name) if match["words"]]


def _in_a_name(match: re.Match[str], day_first: bool | None) -> datetime | None:
    written = (match["words"] or "").replace("_", "-")
    if day_first is None:
        day_first = day_comes_first([written])
    try:
        if written:
            day = read_moment(written, day_first)
        else:
            day = datetime(int(match["year"]), int(match["month"]), int(match["day"]))
        hour = int(match["hour"] or 0)
        if match["meridiem"]:
            hour = hour % 12 + 12 * (match["meridiem"] in "Pp")
        moment = day.replace(hour=hour, minute=int(match["minute"] or 0), second=int(match["second"] or 0))
    except DateOrderError:
        raise
    except (ValueError, UnreadableError):
        return None
    if not datetime(1990, 1, 1) < moment < datetime.now() + timedelta(days=2):
        return None
    return moment.replace(tzinfo=stated_zone(match["zone"] or match["before"] or ""))


def stated_zone(text: str) -> timezone | None:
    """By an offset, or UTC. Another zone's name is left out, since CST and IST each stand for several."""
    if offset := re.search(r"([+-])([01]?\d)[:_]?(\d\d)?$", text):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    return UTC if text.endswith(("Z", "UTC", "GMT")) else None
