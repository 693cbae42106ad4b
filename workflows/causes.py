"""Why calls fail: a period's causes, ranked by the calls that they hit, beside the period before."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Avg, Count, Q, QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from calls.models import Call
from calls.selection import Selection
from calls.versions import PromptUse, prompts_used
from core.accounts.access import Caller
from core.periods import midnight
from faults import causes
from faults.agents import scored
from faults.causes import FAULTS, Cause, Example, Hits, Kind, Title, fault_example
from qa.access import blind_in
from qa.causes import CRITERIA, KINDS
from qa.differences import Sample, difference, verdict
from qa.figures.headline import Headline, headline, results_of
from qa.figures.scope import share
from workflows.call_filters import CallFilter

DEFAULT_DAYS = 7
EXAMPLES = 3
WORST_CALLS = 5
PROMPTS = 5


@dataclass(frozen=True)
class Period:
    since: date
    until: date  # the last day, included

    @classmethod
    def ending(cls, until: date, days: int = DEFAULT_DAYS) -> "Period":
        return cls(until - timedelta(days - 1), until)

    @property
    def days(self) -> int:
        return (self.until - self.since).days + 1

    @property
    def previous(self) -> "Period":
        return Period.ending(self.since - timedelta(1), self.days)

    def of(self, calls: QuerySet[Call]) -> QuerySet[Call]:
        return Selection(since=self.since, until=self.until).of(calls)


class PeriodForm(forms.Form):
    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        since, today = given.get("since"), timezone.localdate()
        until = given.get("until") or max(today, since or today)
        if since and since > until:
            raise forms.ValidationError({"until": "It is before the first day."})
        # Taken out, so that the other filters can be applied to the period before too.
        return given | {"since": None, "until": None, "period": Period(since, until) if since else Period.ending(until)}


class ReportFilter(CallFilter):
    """Its `qs` is of all time, and its form has the `period`."""

    class Meta(CallFilter.Meta):
        form = PeriodForm

    def filter_queryset(self, calls: QuerySet[Call]) -> QuerySet[Call]:
        for name, chosen in self.filters.items():
            calls = chosen.filter(calls, self.form.cleaned_data.get(name))
        return calls


@dataclass(frozen=True)
class Totals:
    calls: int
    scored: int
    with_danger: int
    average_score: float | None

    @property
    def unscored(self) -> int:
        return self.calls - self.scored


@dataclass(frozen=True)
class Ranked:
    cause: Cause
    title: Title
    severity: str
    calls: int
    share: float | None  # of the period's scored calls
    previous_calls: int
    previous_share: float | None  # None where the period before has no scored call
    beyond_chance: bool  # whether the change is
    query: str  # the filters that give exactly its calls
    examples: Sequence[Example]

    @property
    def change(self) -> float | None:
        """In its share of the calls, so that a busier week is no worse for that."""
        return None if self.share is None or self.previous_share is None else self.share - self.previous_share

    @property
    def url(self) -> str:
        return f"{reverse('history')}?{self.query}"


class Report:
    """Each part is read when it is first asked for."""

    def __init__(self, chosen: ReportFilter, viewer: Caller = None) -> None:
        self.chosen, self.viewer = chosen, viewer
        self.period: Period = chosen.form.cleaned_data["period"]
        self.calls = self.period.of(chosen.qs)
        self.previous_calls = self.period.previous.of(chosen.qs)

    @cached_property
    def totals(self) -> Totals:
        return _totals(self.calls)

    @cached_property
    def previous_totals(self) -> Totals:
        return _totals(self.previous_calls)

    @cached_property
    def headline(self) -> Headline:
        return self._headline(self.calls)

    @cached_property
    def previous_headline(self) -> Headline:
        return self._headline(self.previous_calls)

    def _headline(self, calls: QuerySet[Call]) -> Headline:
        return headline(results_of(calls, self.chosen.form.cleaned_data.get("cohort")))

    @cached_property
    def hits(self) -> dict[Cause, Hits]:
        return causes.hits(KINDS, self.calls)

    @cached_property
    def previous_hits(self) -> dict[Cause, Hits]:
        return causes.hits(KINDS, self.previous_calls) if self.previous_totals.scored else {}

    def query(self, **more: str) -> str:
        """Call History's filters for the period's calls. The days are spelt out, so a link means the same tomorrow."""
        query = QueryDict(mutable=True)
        query.update({name: value for name in self.chosen.filters if (value := self.chosen.data.get(name))})
        for name, value in {"since": str(self.period.since), "until": str(self.period.until), **more}.items():
            query[name] = value
        return query.urlencode()

    def ranked(self, shown: Sequence[Cause]) -> list[Ranked]:
        titles = causes.titles(shown)
        examples = {
            cause: found
            for kind, alike in causes.by_kind(shown).items()
            for cause, found in self._examples(kind, alike)
        }
        return [self._ranked(cause, titles[cause], examples[cause]) for cause in shown]

    def _ranked(self, cause: Cause, title: Title, examples: Sequence[Example]) -> Ranked:
        now, before = self.hits[cause], self.previous_hits.get(cause, Hits())
        figures = now.calls, share(now.calls, self.totals.scored)
        previous = before.calls, share(before.calls, self.previous_totals.scored)
        change = difference(Sample(self.previous_totals.scored, before.calls), Sample(self.totals.scored, now.calls), 1)
        clear = verdict(change) in ("better", "worse")
        return Ranked(cause, title, now.severity, *figures, *previous, clear, self.query(cause=cause.key), examples)

    def _examples(self, kind: Kind, alike: Sequence[Cause]) -> Iterator[tuple[Cause, list[Example]]]:
        """The best rows of each cause, no two of one call."""
        best: dict[tuple[str, ...], dict[int, int]] = {cause.values: {} for cause in alike}
        missing = sum(min(EXAMPLES, self.hits[cause].calls) for cause in alike)
        rows = kind.rows_of(self.calls)
        if kind is CRITERIA:
            rows = rows.exclude(result__in=blind_in(self.viewer).values("session__result"))
        rows = rows.order_by(*kind.best_first).values_list("pk", kind.call, *kind.columns)
        for pk, call, *values in rows.iterator(200):
            by_call = best.get(tuple(map(str, values)))
            if by_call is not None and len(by_call) < EXAMPLES and call not in by_call:
                by_call[call] = pk
                if not (missing := missing - 1):
                    break
        found = kind.examples(kind.rows().filter(pk__in=[pk for ids in best.values() for pk in ids.values()]))
        for cause in alike:
            yield cause, [found[pk] for pk in best[cause.values].values() if pk in found]

    @cached_property
    def gone(self) -> list[tuple[Title, int]]:
        """The commonest causes of the period before that hit no call in this one, with their calls then."""
        gone = [cause for cause in self.previous_hits if cause not in self.hits][:WORST_CALLS]
        titles = causes.titles(gone)
        return [(titles[cause], self.previous_hits[cause].calls) for cause in gone]

    @cached_property
    def worst_calls(self) -> list[tuple[Title, Example]]:
        """The most dangers first, then the lowest score, each by its worst fault."""
        order = ("-scorecard__danger_count", "scorecard__health_score", "-started_at", "-id")
        ids = list(
            self.calls.filter(scorecard__health_score__lt=100)
            .order_by(*order)
            .values_list("pk", flat=True)[:WORST_CALLS]
        )
        faults = FAULTS.rows().filter(call__in=ids).order_by(*FAULTS.best_first).prefetch_related("call__scorecard")
        worst = {fault.call_id: fault for fault in reversed(faults)}
        chosen = [worst[pk] for pk in ids if pk in worst]
        titles = FAULTS.titles([FAULTS.cause((fault.code, fault.subject)) for fault in chosen])
        return list(zip(titles, map(fault_example, chosen), strict=True))

    @property
    def worst_examples(self) -> list[Example]:
        return [example for _, example in self.worst_calls]

    @cached_property
    def prompts(self) -> list[PromptUse]:
        return prompts_used(self.calls, self.chosen.queryset, PROMPTS)

    @property
    def changed_prompts(self) -> list[PromptUse]:
        """Each agent's last, where it replaced another in this period."""
        changed = [use for use in self.prompts if use.previous_digest and use.first_used >= midnight(self.period.since)]
        return [*{use.agent: use for use in reversed(changed)}.values()][::-1]

    @cached_property
    def latest_period(self) -> Period | None:
        """The last week that has a scored call: where to look when this period has none."""
        latest = scored(self.chosen.qs).order_by("-started_at").values_list("started_at", flat=True).first()
        return Period.ending(timezone.localdate(latest)) if latest else None


def _totals(calls: QuerySet[Call]) -> Totals:
    return Totals(
        **calls.aggregate(
            calls=Count("pk"),
            scored=Count("scorecard__health_score"),
            with_danger=Count("scorecard__health_score", filter=Q(scorecard__danger_count__gt=0)),
            average_score=Avg("scorecard__health_score"),
        )
    )
