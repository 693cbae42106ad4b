"""Which calls a cohort takes."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from datetime import timedelta
from functools import cache

from django.db.models import Q, QuerySet
from django.utils import timezone

from calls.models import Call
from calls.selection import Selection, name_key
from core.periods import midnight
from qa.evaluation.readings import VOICEMAIL_REASONS
from qa.models import Cohort

_NAMES = ("agent", "disconnection_reason")


def matching(cohort: Cohort, among: QuerySet[Call] | None = None) -> QuerySet[Call]:
    """The calls that pass the cohort's filters, before sampling."""
    calls = _selection(cohort).of(Call.objects.all() if among is None else among)
    return calls.filter(_scorable(cohort))


def matching_each(cohorts: Iterable[Cohort], among: QuerySet[Call]) -> Iterator[QuerySet[Call]]:
    """As `matching`, but the spellings of names are read once for all the cohorts."""

    @cache
    def spellings(column: str) -> list[tuple[str, str]]:
        return [(name_key(name), name) for name in among.order_by().values_list(column, flat=True).distinct()]

    for cohort in cohorts:
        calls = replace(_selection(cohort), agent="", disconnection_reason="").of(among)
        for column in _NAMES:
            if wanted := name_key(getattr(cohort, column)):
                calls = calls.filter(**{f"{column}__in": [name for key, name in spellings(column) if key == wanted]})
        yield calls.filter(_scorable(cohort))


def _scorable(cohort: Cohort) -> Q:
    """A call with no score has no place in a cohort, but for a voicemail in one that has a criterion for those."""
    scored = Q(scorecard__health_score__isnull=False)
    return scored | Q(scorecard__unscored_reason__in=VOICEMAIL_REASONS) if cohort.takes_voicemails else scored


def _selection(cohort: Cohort) -> Selection:
    return Selection(**{field.name: getattr(cohort, field.name) for field in fields(Selection)})


def belongs(call: Call, cohort: Cohort) -> bool:
    draw = int.from_bytes(hashlib.sha256(f"{cohort.pk} {call.pk}".encode()).digest()[:4]) / 2**32
    return draw * 100 < cohort.sample_percent and matching(cohort, Call.objects.filter(pk=call.pk)).exists()


def has_room(call: Call, cohort: Cohort) -> bool:
    """Whether the call's week is still under the cap. The lock keeps two workers from sharing its last place."""
    if cohort.weekly_cap is None:
        return True
    Cohort.objects.select_for_update(no_key=True).filter(pk=cohort.pk).first()
    day = timezone.localdate(call.started_at)
    monday = day - timedelta(days=day.weekday())
    start, end = (midnight(monday + timedelta(weeks=weeks)).timestamp() for weeks in (0, 1))
    return cohort.results.filter(excluded=False, started__gte=start, started__lt=end).count() < cohort.weekly_cap
