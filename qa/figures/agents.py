"""Each agent's QA results, beside the health of their calls."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from calls.models import Call
from core.names import name_key
from faults.agents import Standing
from qa.figures.chosen import IN_SAMPLE, RANDOM
from qa.figures.headline import Headline, by_agent, results_of


@dataclass(frozen=True)
class Rated(Standing):
    qa: Headline = field(default_factory=Headline)
    random: Headline = field(default_factory=Headline)  # the reviewed calls that chance chose


def rated(standings: list[Standing], calls: QuerySet[Call], cohort: int | None) -> list[Rated]:
    """With the results of `calls` in that cohort, or in any."""
    results = results_of(calls, cohort)
    found, drawn = by_agent(results), by_agent(results.filter(IN_SAMPLE[RANDOM]))
    keyed = [(name_key(row.agent), row) for row in standings]
    return [Rated(**vars(row), qa=found.get(key, Headline()), random=drawn.get(key, Headline())) for key, row in keyed]
