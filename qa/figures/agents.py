"""Each agent's QA results, beside the health of their calls."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from calls.models import Call
from core.names import name_key
from faults.agents import Standing
from qa.figures.headline import Headline, by_agent, results_of


@dataclass(frozen=True)
class Rated(Standing):
    qa: Headline = field(default_factory=Headline)


def rated(standings: list[Standing], calls: QuerySet[Call], cohort: int | None) -> list[Rated]:
    """With the results of `calls` in that cohort, or in any."""
    found = by_agent(results_of(calls, cohort))
    return [Rated(**vars(row), qa=found.get(name_key(row.agent), Headline())) for row in standings]
