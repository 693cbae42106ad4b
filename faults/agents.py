"""How each agent is doing. Calls without a score have no place in any of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date

from django.db.models import Avg, Count, QuerySet, Sum

from calls.models import Call
from calls.selection import name_key
from core.periods import by_period
from faults.models import COUNTED, Fault

TREND_PERIODS = 30
WORST_CALLS = 10


@dataclass(frozen=True)
class Standing:
    agent: str
    agent_type: str
    calls: int
    total_score: int
    total_dangers: int
    total_warnings: int
    agent_types: tuple[str, ...] = ()  # all that its calls give; `agent_type` is empty unless there is just one

    @property
    def average(self) -> float:
        return self.total_score / self.calls

    @property
    def dangers(self) -> float:
        return self.total_dangers / self.calls

    @property
    def warnings(self) -> float:
        return self.total_warnings / self.calls


def scored(calls: QuerySet[Call]) -> QuerySet[Call]:
    return calls.filter(scorecard__health_score__isnull=False).order_by()


def standings(calls: QuerySet[Call]) -> list[Standing]:
    """A row for each name, whatever its letter case or agent type."""
    return by_name(by_spelling_and_type(calls))


def by_spelling_and_type(calls: QuerySet[Call]) -> list[Standing]:
    sums = [Sum(f"scorecard__{name}") for name in ("health_score", "danger_count", "warning_count")]
    return [Standing(*row) for row in scored(calls).values_list("agent", "agent_type").annotate(Count("id"), *sums)]


def by_name(rows: list[Standing]) -> list[Standing]:
    alike = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.agent):
        alike[name_key(row.agent)].append(row)
    return sorted(map(_one_agent, alike.values()), key=lambda standing: (-standing.calls, standing.agent))


def _one_agent(rows: list[Standing]) -> Standing:
    """Under the commonest spelling of the name."""
    spellings: Counter[str] = Counter()
    for row in rows:
        spellings[row.agent.strip()] += row.calls
    types = tuple(sorted({row.agent_type for row in rows} - {""}))
    total = together(rows, types[0] if len(types) == 1 else "")
    assert total is not None
    return replace(total, agent=spellings.most_common(1)[0][0], agent_types=types)


def together(rows: list[Standing], agent_type: str = "") -> Standing | None:
    if not rows:
        return None
    totals = [(row.calls, row.total_score, row.total_dangers, row.total_warnings) for row in rows]
    calls, score, dangers, warnings = map(sum, zip(*totals, strict=True))
    return Standing("", agent_type, calls, score, dangers, warnings)


def score_over_time(calls: QuerySet[Call]) -> list[tuple[date, float | None]]:
    days, numbered = by_period(scored(calls), TREND_PERIODS)
    averages = dict(numbered.values_list("period").annotate(Avg("scorecard__health_score")))
    return [(day, averages.get(number)) for number, day in enumerate(days)]


def commonest_faults(calls: QuerySet[Call]) -> list[tuple[str, int]]:
    """Warnings and dangers, each code with the number of calls that have it."""
    faults = Fault.objects.filter(COUNTED, call__in=calls.order_by()).exclude(severity="info")
    return list(faults.values_list("code").annotate(calls=Count("call", distinct=True)).order_by("-calls", "code"))


def worst_calls(calls: QuerySet[Call]) -> QuerySet[Call]:
    return scored(calls).order_by("scorecard__health_score", "-started_at")[:WORST_CALLS]
