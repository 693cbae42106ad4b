from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import QuerySet

from calls.models import Call, Channel
from core.accounts.access import of_agents
from qa.figures.chosen import Chosen
from qa.models import Asking, Cohort, Outcome, Result
from qa.models.results import VERDICTS


@dataclass(frozen=True)
class Scope:
    """A cohort as one viewer may see it."""

    cohort: Cohort
    channels: QuerySet[Channel] | None = None  # None where the viewer is not confined
    agents: Sequence[str] | None = None  # None unless the viewer is confined to a team
    chosen: Chosen = field(default_factory=Chosen, kw_only=True)

    def narrowed(self, chosen: Chosen) -> "Scope":
        return replace(self, chosen=chosen)

    def of_sample(self, sample: str) -> "Scope":
        return self.narrowed(replace(self.chosen, sample=sample))

    @property
    def goes_by_call(self) -> bool:
        """Whether outcomes and askings are best found from their results: their own indexes know only channels."""
        return bool(self.chosen) or self.agents is not None

    def within(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        return within(self.channels, rows, self.agents)

    def calls(self) -> QuerySet[Any]:
        return self.within(Call.objects.all())

    def results(self) -> QuerySet[Any]:
        return self.chosen.of(self.within(Result.objects.filter(cohort=self.cohort, excluded=False)))

    def verdicts(self) -> QuerySet[Any]:
        return self.results().annotate(**VERDICTS)

    def outcomes(self) -> QuerySet[Any]:
        if self.goes_by_call:
            return Outcome.objects.filter(result__in=self.results().values("pk"))
        return self.within(Outcome.objects.filter(item__in=self.cohort.items.values("pk"), excluded=False))

    def askings(self) -> QuerySet[Any]:
        if self.goes_by_call:
            return Asking.objects.filter(result__in=self.results().values("pk"))
        return self.within(Asking.objects.filter(cohort=self.cohort))


def within(
    channels: QuerySet[Channel] | None, rows: QuerySet[Any], agents: Sequence[str] | None = None
) -> QuerySet[Any]:
    return of_agents(agents, rows if channels is None else rows.filter(channel__in=channels))


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None
