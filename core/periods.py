"""Cutting time into a zone's days, and days into periods, with arithmetic that the database does without Python."""

from bisect import bisect_left
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db.models import BigIntegerField, Case, F, Func, Max, Min, QuerySet, Value, When
from django.db.models.functions import Least
from django.db.models.lookups import GreaterThanOrEqual
from django.utils import timezone

DAY = 86_400
_EPOCH = date(1970, 1, 1).toordinal() * DAY


def zone_named(name: str) -> tzinfo:
    """The install's zone where none is named."""
    try:
        return ZoneInfo(name) if name else timezone.get_current_timezone()
    except (KeyError, ValueError, OSError):
        raise ValidationError(f"Unknown time zone “{name[:60]}”. Give a name such as Australia/Sydney.") from None


def midnight(day: date) -> datetime:
    """When the day begins in the install's zone."""
    return timezone.make_aware(datetime.combine(day, time.min))


def by_period(rows: QuerySet[Any], most: int) -> tuple[list[date], QuerySet[Any]]:
    """The days that `started_at` spans in equal periods: each one's first day, and the rows with theirs as `period`."""
    span = rows.aggregate(first=Min("started_at"), last=Max("started_at"))
    if span["first"] is None:
        return [], rows.annotate(period=Case(default=0))
    first, last = timezone.localdate(span["first"]), timezone.localdate(span["last"])
    days = (last - first).days + 1
    length = ceil(days / most)
    moments = (int(span[end].timestamp()) for end in ("first", "last"))
    day = day_number(_UnixSeconds("started_at"), timezone.get_current_timezone(), *moments)
    starts = [first + timedelta(offset) for offset in range(0, days, length)]
    return starts, rows.annotate(
        period=Least((day - first.toordinal()) / length, len(starts) - 1, output_field=BigIntegerField())
    )


def day_number(field: str | Func, zone: tzinfo, first: int, last: int) -> Any:
    """The day, as `date.fromordinal` reads it, of Unix seconds that lie from `first` to `last`."""
    seconds = F(field) if isinstance(field, str) else field
    # A mistyped year must not cost thousands of clock changes.
    latest = int(timezone.now().timestamp()) + 366 * DAY
    first, last = (min(max(moment, 0), latest) for moment in (first, last))

    def shift(moment: int) -> Value:
        return Value(_EPOCH + _offset(zone, moment))

    later = [When(GreaterThanOrEqual(seconds, at), then=shift(at)) for at in _clock_changes(zone, first, last)]
    return (seconds + Case(*reversed(later), default=shift(first), output_field=BigIntegerField())) / DAY


class _UnixSeconds(Func):
    template = "FLOOR(EXTRACT(EPOCH FROM %(expressions)s))::bigint"
    output_field = BigIntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="CAST(strftime('%%%%s', %(expressions)s) AS INTEGER)")


def _clock_changes(zone: tzinfo, first: int, last: int) -> list[int]:
    steps = pairwise([*range(first, last, 3 * DAY), last])
    return [_change_within(zone, start, end) for start, end in steps if _offset(zone, start) != _offset(zone, end)]


def _change_within(zone: tzinfo, start: int, end: int) -> int:
    before = _offset(zone, start)
    return start + bisect_left(range(start, end + 1), True, key=lambda moment: _offset(zone, moment) != before)


def _offset(zone: tzinfo, moment: int) -> int:
    offset = datetime.fromtimestamp(moment, zone).utcoffset()
    return int(offset.total_seconds()) if offset else 0
