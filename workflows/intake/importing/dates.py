"""A column of start times, as a phone system or a spreadsheet wrote them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from dateutil import parser

from calls.errors import UnreadableError

EITHER_ORDER = re.compile(r"(?<![\d:/.-])(\d{1,2})([/.-])(\d{1,2})\2\d{2,4}(?!\d)")
SPREADSHEET_DAY = re.compile(r"[3-6]\d{4}([.,]\d+)?")
SPREADSHEET_ZERO = datetime(1899, 12, 30)
UNIX_TIME = re.compile(r"(1\d{9})(\.\d+|\d{3})?")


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
        raise UnreadableError(f"“{text}” could be day or month first. Add --date-order dmy or --date-order mdy.")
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
