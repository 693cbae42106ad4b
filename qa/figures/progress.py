"""How far a cohort has come with its calls."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django.db.models import Case, Count, Func, IntegerField, Max, QuerySet, Subquery, When

from calls.models import Call, Channel
from qa import membership
from qa.figures.scope import Scope, within
from qa.models import Cohort, JudgeSettings, Result


class Progress:
    """The large counts are made only if they are read: a page shows few of them while nothing is under way."""

    def __init__(
        self, scope: Scope, waiting: Mapping[int, tuple[int, str]] | None = None, judge: JudgeSettings | None = None
    ) -> None:
        self._scope = scope
        waiting = _waiting(scope.results()) if waiting is None else waiting
        judge = judge or JudgeSettings.load()
        self.scoring_past_calls = scope.cohort.scan_below is not None
        self.pending, self.judge_error = waiting.get(scope.cohort.pk, (0, ""))  # results that wait for the judge
        self.judge_download = judge.stage if self.pending and not judge.url else ""  # what the built-in one fetches
        self.judge_download_share = judge.progress

    @cached_property
    def matching_calls(self) -> int:
        return membership.matching(self._scope.cohort, self._scope.calls()).count()

    @cached_property
    def past_calls_done(self) -> int:
        if not self.scoring_past_calls:
            return self.matching_calls
        passed = self._scope.calls().filter(pk__gte=self._scope.cohort.scan_below)
        return membership.matching(self._scope.cohort, passed).count()

    @cached_property
    def results(self) -> int:
        return self._scope.results().count()

    @property
    def judged(self) -> int:
        return self.results - self.pending


def progress_of(
    cohorts: Sequence[Cohort], channels: QuerySet[Channel] | None, agents: Sequence[str] | None = None
) -> dict[int, Progress]:
    """By cohort id, with every count made, in the same few queries however many cohorts there are."""
    results = within(channels, Result.objects.filter(cohort__in=cohorts, excluded=False), agents)
    waiting, judge = _waiting(results), JudgeSettings.load()
    result_counts = dict(results.values_list("cohort").annotate(Count("pk")))
    matching = dict(
        zip(cohorts, membership.matching_each(cohorts, within(channels, Call.objects.all(), agents)), strict=True)
    )
    passed = {
        cohort: calls.filter(pk__gte=cohort.scan_below) for cohort, calls in matching.items() if cohort.scan_below
    }
    found = {cohort.pk: Progress(Scope(cohort, channels, agents), waiting, judge) for cohort in cohorts}
    for pk, calls, done in Cohort.objects.filter(pk__in=found).values_list("pk", _counts(matching), _counts(passed)):
        found[pk].matching_calls, found[pk].results = calls, result_counts.get(pk, 0)
        found[pk].past_calls_done = calls if done is None else done
    return found


def _waiting(results: QuerySet[Any]) -> dict[int, tuple[int, str]]:
    """Asked of the pending rows' own index, since they are few beside a cohort's results."""
    pending = results.filter(pk__in=Result.objects.filter(judge_due_at__isnull=False).values("pk"))
    rows = pending.values_list("cohort").annotate(Count("pk"), Max("judge_error"))
    return {cohort: (count, error) for cohort, count, error in rows}


def _counts(calls: Mapping[Cohort, QuerySet[Call]]) -> Case:
    """On each cohort's row, the number of its calls."""
    count = Func("pk", function="COUNT", output_field=IntegerField())
    cases = (When(pk=cohort.pk, then=Subquery(rows.order_by().values(count=count))) for cohort, rows in calls.items())
    return Case(*cases, output_field=IntegerField())
