"""Two agents, or two versions of one, side by side."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Min, Q, QuerySet, Sum

from calls.models import Call
from calls.versions import is_prompt, of_version, prompt_version
from faults.agents import scored
from faults.causes import CALL_KINDS, Cause, Hits, Title, hits, titles
from qa.differences import Estimate, Sample, difference, estimate, verdict
from qa.figures.scope import Scope

RATES = {"Pass rate": "effective_passed", "Resolution rate": "effective_resolved"}
MEANS = {"Average score": "score", "Average weighted score": "weighted_score"}
MAX_SIDES = 500
MAX_CAUSES = 15


@dataclass(frozen=True)
class Side:
    """None stands for any agent, or any version. A version is the platform's name for it, or a prompt's."""

    agent: str | None
    version: str | None

    def __str__(self) -> str:
        agent = self.agent or "Unnamed agent"
        if self.version is None:
            return agent
        return (
            f"{agent}, {self.version}" if is_prompt(self.version) else f"{agent}, version {self.version or 'unknown'}"
        )

    def results(self, scope: Scope) -> QuerySet[Any]:
        results = scope.verdicts() if self.agent is None else scope.verdicts().filter(call__agent=self.agent)
        return results if self.version is None else results.filter(of_version(self.version, "call__"))


@dataclass(frozen=True)
class Compared:
    name: str
    item_id: int | None  # of a criterion or metric, whose figure is its pass rate
    is_rate: bool
    a_calls: int
    a: Estimate
    b_calls: int
    b: Estimate
    difference: Estimate
    verdict: str


def sides(scope: Scope) -> list[tuple[Side, int]]:
    """What there is to compare, with its number of calls: each agent, and each version of one that has several."""
    pairs = scope.results().values_list("call__agent", "call__agent_version").annotate(calls=Count("*"))
    agents: dict[str, dict[str, int]] = {}
    for agent, version, calls in pairs.order_by("-calls")[:MAX_SIDES]:
        agents.setdefault(agent, {})[version] = calls
    prompts = _prompts(scope)
    found = []
    for agent, versions in sorted(agents.items()):
        found.append((Side(agent, None), sum(versions.values())))
        if len(versions) > 1:
            found += [(Side(agent, version), calls) for version, calls in sorted(versions.items())]
        if len(prompts.get(agent, ())) > 1:
            found += prompts[agent]
    return found


def _prompts(scope: Scope) -> dict[str, list[tuple[Side, int]]]:
    """Each agent's latest prompts, in the order that they came into use."""
    pairs = scope.results().filter(call__prompt__isnull=False).values_list("call__agent", "call__prompt__digest")
    latest = pairs.annotate(calls=Count("*"), first=Min("started")).order_by("-first", "-call__prompt")[:MAX_SIDES]
    found: dict[str, list[tuple[Side, int]]] = {}
    for agent, digest, calls, _ in latest:
        found.setdefault(agent, []).insert(0, (Side(agent, prompt_version(digest)), calls))
    return found


def likely_pair(found: list[tuple[Side, int]]) -> list[Side]:
    """Of the busiest agent that has several versions, its busiest two or last two prompts; else the busiest agents."""
    busiest = [side for side, _ in sorted(found, key=lambda pair: -pair[1])]
    versions = [side for side in busiest if side.version is not None]
    own = [side for side in versions if side.agent == versions[0].agent]
    named = [side for side in own if not is_prompt(side.version or "")]
    if own and not named:
        return [side for side, _ in found if side in own][-2:]
    return sorted((named or busiest)[:2], key=str)


def compare(scope: Scope, a: Side, b: Side) -> list[Compared]:
    pairs = list(zip(_samples(scope, a), _samples(scope, b), strict=False))
    comparisons = sum(bool(first.count and second.count) for (*_, first), (*_, second) in pairs)
    rows = []
    for (name, item_id, first), (*_, second) in pairs:
        change = difference(first, second, comparisons)
        figures = first.count, estimate(first), second.count, estimate(second)
        rows.append(Compared(name, item_id, first.squares is None, *figures, change, verdict(change)))
    return rows


@dataclass(frozen=True)
class ComparedCause:
    """The share of each side's calls that a cause hit. Less is better."""

    cause: Cause
    title: Title
    a_calls: int
    a: Estimate
    b_calls: int
    b: Estimate
    difference: Estimate
    verdict: str


def compare_causes(scope: Scope, a: Side, b: Side) -> list[ComparedCause]:
    """The commonest faults, tool errors and endings. `compare` has the criteria."""
    both = [Call.objects.filter(pk__in=side.results(scope).values("call")) for side in (a, b)]
    totals, found = [scored(calls).count() for calls in both], [hits(CALL_KINDS, calls) for calls in both]
    counts = {cause: [side.get(cause, Hits()).calls for side in found] for cause in found[0] | found[1]}
    commonest = sorted(counts, key=lambda cause: -sum(map(_share_of, counts[cause], totals)))[:MAX_CAUSES]
    names, rows = titles(commonest), []
    for cause in commonest:
        first, second = map(Sample, totals, counts[cause])
        figures = counts[cause][0], estimate(first), counts[cause][1], estimate(second)
        fewer = difference(second, first, len(commonest))
        rows.append(
            ComparedCause(cause, names[cause], *figures, difference(first, second, len(commonest)), verdict(fewer))
        )
    return rows


def _share_of(part: int, whole: int) -> float:
    return part / whole if whole else 0


def _samples(scope: Scope, side: Side) -> list[tuple[str, int | None, Sample]]:
    results = side.results(scope)
    sums: dict[str, Any] = {}
    for field in RATES.values():
        sums |= {f"{field}_count": Count(field), f"{field}_total": Count("pk", filter=Q(**{field: True}))}
    for field in MEANS.values():
        sums |= {
            f"{field}_count": Count(field),
            f"{field}_total": Sum(field),
            f"{field}_squares": Sum(F(field) * F(field)),
        }
    found = {name: value or 0 for name, value in results.aggregate(**sums).items()}
    samples: list[tuple[str, int | None, Sample]] = [
        (name, None, Sample(found[f"{field}_count"], found[f"{field}_total"], found.get(f"{field}_squares")))
        for name, field in (RATES | MEANS).items()
    ]
    outcomes = scope.outcomes().filter(result__in=results.values("pk")).values_list("item")
    counted = outcomes.annotate(count=Count("passed"), passes=Count("pk", filter=Q(passed=True)))
    items = {item: Sample(count, passes) for item, count, passes in counted}
    return samples + [(item.name, item.pk, items.get(item.pk, Sample(0, 0))) for item in scope.cohort.questions]
