"""Weeks run from Monday to Sunday, in the install's time zone."""

from datetime import date, timedelta

from django.utils import timezone

from qa.models.assignments import WEEKDAYS

WEEK = timedelta(7)
FIRST_HOUR = 6  # a day's work by the clock waits until the night's calls have been imported and judged


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def last_week() -> date:
    return monday_of(timezone.localdate()) - WEEK


def in_week_of(day: date, weekday: str) -> date:
    return monday_of(day) + timedelta(list(WEEKDAYS).index(weekday))


def first_after(day: date, weekday: str) -> date:
    found = in_week_of(day, weekday)
    return found if found > day else found + WEEK


def working_day() -> date:
    """Today, from FIRST_HOUR on; until then, yesterday."""
    return (timezone.localtime() - timedelta(hours=FIRST_HOUR)).date()
