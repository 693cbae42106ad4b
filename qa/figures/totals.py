"""The list of cohorts, in the same two queries however many there are."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Avg, Count, Q, QuerySet

from calls.models import Channel
from qa.figures.scope import share, within
from qa.models import Cohort, Result


@dataclass(frozen=True)
class Totals:
    cohort: Cohort
    calls: int = 0
    judged: int = 0  # have a verdict
    passes: int = 0
    to_review: int = 0
    average: float | None = None  # of the weighted scores

    @property
    def pass_rate(self) -> float | None:
        return share(self.passes, self.judged)


def totals(
    cohorts: QuerySet[Cohort], channels: QuerySet[Channel] | None, agents: Sequence[str] | None = None
) -> list[Totals]:
    results = within(channels, Result.objects.filter(cohort__in=cohorts, excluded=False).with_verdicts(), agents)
    rows = results.values("cohort").annotate(
        calls=Count("*"),
        judged=Count("effective_passed"),
        passes=Count("pk", filter=Q(effective_passed=True)),
        average=Avg("weighted_score"),
        to_review=Count("pk", filter=Q(needs_review=True)),
    )
    found = {row.pop("cohort"): row for row in rows}
    return [Totals(cohort, **found.get(cohort.pk, {})) for cohort in cohorts.select_related("channel")]
