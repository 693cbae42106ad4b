"""Choosing calls by their details: the one filter behind Call History, the agents' pages, cohorts and exports."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.fields.json import KeyTransform

from calls.models import Call
from core.names import name_key
from core.periods import midnight


@dataclass(frozen=True)
class Selection:
    """Whatever is left empty takes every call."""

    channel_id: int | None = None
    agent: str = ""
    agent_type: str = ""
    since: date | None = None
    until: date | None = None  # the last day, included
    min_duration: float | None = None
    max_duration: float | None = None
    disconnection_reason: str = ""
    metadata: Mapping[str, Any] = field(default_factory=dict)

    def of(self, calls: QuerySet[Call]) -> QuerySet[Call]:
        wanted = {
            "channel": self.channel_id,
            "agent_type": self.agent_type,
            "started_at__gte": self.since and midnight(self.since),
            "started_at__lt": self.until and midnight(self.until + timedelta(days=1)),
            "duration__gte": self.min_duration,
            "duration__lte": self.max_duration,
        }
        calls = calls.filter(**{lookup: value for lookup, value in wanted.items() if value not in (None, "")})
        for column, name in (("agent", self.agent), ("disconnection_reason", self.disconnection_reason)):
            calls = named(calls, column, name) if name else calls
        for number, (key, value) in enumerate(self.metadata.items()):
            alias = f"metadata_{number}"  # a key such as "contains" must not be read as a lookup
            calls = calls.alias(**{alias: KeyTransform(key, "metadata")}).filter(**{alias: value})
        return calls


def with_any_value(calls: QuerySet[Call], key: str, values: Iterable[Any]) -> QuerySet[Call]:
    """The calls whose metadata has one of the values under that key."""
    either = Q(*(("chosen_metadata", value) for value in values), _connector=Q.OR)
    return calls.alias(chosen_metadata=KeyTransform(key, "metadata")).filter(either)


def agent_names(calls: QuerySet[Call]) -> QuerySet[Any]:
    """To offer in a filter."""
    return calls.exclude(agent="").order_by("agent").values_list("agent", flat=True).distinct()[:500]


def named(rows: QuerySet[Any], column: str, name: str) -> QuerySet[Any]:
    """The rows that have this name, in any letter case. Compared here, since SQLite knows the case of ASCII only."""
    key = name_key(name)
    spellings = rows.order_by().values_list(column, flat=True).distinct()
    return rows.filter(**{f"{column}__in": [spelling for spelling in spellings if name_key(spelling) == key]})
