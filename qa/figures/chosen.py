"""The period, the agent and the sample that a viewer has narrowed a cohort's figures to."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cached_property
from typing import Any

from django.db.models import Case, Q, QuerySet, Value, When
from django.utils import timezone

from calls.models import Call
from calls.selection import named

ALL, RANDOM, PICKED = "all", "random", "picked"
SAMPLES = {RANDOM: "Random sample", ALL: "All scored calls", PICKED: "Picked for review"}
# Of the calls with a submitted evaluation, those that chance chose, and the others.
IN_SAMPLE = {
    RANDOM: Q(evaluation__isnull=False, drawn__isnull=False),
    PICKED: Q(evaluation__isnull=False, drawn__isnull=True),
}
SAMPLE_OF = Case(*(When(holds, then=Value(name)) for name, holds in IN_SAMPLE.items()), default=Value(ALL))


@dataclass(frozen=True)
class Chosen:
    """Whatever is left empty takes every result."""

    since: date | None = None
    until: date | None = None  # the last day, included
    agent: str | None = None  # "" is the calls that name no agent
    zone: tzinfo | None = None  # that cuts the days; the install's unless given
    sample: str = ""  # one of SAMPLES

    @classmethod
    def given(cls, fields: Mapping[str, Any], zone: tzinfo | None = None) -> "Chosen":
        agent = fields.get("agent") or ("" if fields.get("unnamed_agent") else None)
        return cls(fields.get("since"), fields.get("until"), agent, zone, fields.get("sample") or "")

    def __bool__(self) -> bool:
        return bool(self.since or self.until) or self.agent is not None or self.sample in IN_SAMPLE

    def of(self, results: QuerySet[Any]) -> QuerySet[Any]:
        if self.sample in IN_SAMPLE:
            results = results.filter(IN_SAMPLE[self.sample])
        if self.since:
            results = results.filter(started__gte=self._midnight(self.since))
        if self.until:
            results = results.filter(started__lt=self._midnight(self.until + timedelta(1)))
        return results if self.agent is None else results.filter(call__in=self._agents_calls)

    @cached_property
    def _agents_calls(self) -> QuerySet[Any]:
        return named(Call.objects.all(), "agent", self.agent or "").values("pk")

    def _midnight(self, day: date) -> int:
        return int(datetime.combine(day, time.min, self.zone or timezone.get_current_timezone()).timestamp())
