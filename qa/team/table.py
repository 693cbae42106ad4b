"""The table of agents by question: pass rates with their intervals, on all calls, the random sample or picked ones."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q

from core.names import name_key
from qa.differences import Estimate, Sample, difference, estimate, verdict
from qa.figures.chosen import ALL, PICKED, RANDOM, SAMPLE_OF
from qa.figures.headline import Headline, headlines
from qa.figures.scope import Scope
from qa.models import Item

NOTHING = Sample(0, 0)


@dataclass(frozen=True)
class Cell:
    item_id: int
    calls: int  # on which the question applied and has an answer
    passes: int
    rate: Estimate
    below_others: bool = False  # by more than chance would give in a table of this size


@dataclass(frozen=True)
class Row:
    agent: str | None  # "" is the calls that name no agent, and None everyone
    headlines: dict[str, Headline]  # of ALL, RANDOM and PICKED
    cells: list[Cell]


@dataclass(frozen=True)
class Table:
    sample: str  # the calls that the cells count
    questions: list[Item]
    rows: list[Row]
    everyone: Row

    @cached_property
    def samples(self) -> list[str]:
        """Those that have a call."""
        return [sample for sample in (RANDOM, ALL, PICKED) if self.everyone.headlines[sample].calls]


def agents_by_question(scope: Scope) -> Table:
    """Unless the scope names its sample, the cells count all calls until half of the agents have a random one."""
    names, figures = _headlines(scope.of_sample(ALL))
    whole = {kind: sum((each[kind] for each in figures.values()), Headline()) for kind in (ALL, RANDOM, PICKED)}
    sampled = sum(bool(each[RANDOM].calls) for each in figures.values())
    sample = scope.chosen.sample or (RANDOM if sampled and 2 * sampled >= len(figures) else ALL)
    counts = _counts(scope.of_sample(sample), {key: each[sample].calls for key, each in figures.items()})
    questions = scope.cohort.questions
    totals = {item.pk: _sum([counts.get((agent, item.pk), NOTHING) for agent in names]) for item in questions}

    def cell(agent: str, item_id: int) -> Cell:
        own, total = counts.get((agent, item_id), NOTHING), totals[item_id]
        others = Sample(total.count - own.count, total.total - own.total)
        is_lower = bool(own.count and others.count) and own.mean < others.mean
        return _cell(item_id, own, is_lower and verdict(difference(others, own, len(counts))) == "worse")

    rows = [Row(names[key], figures[key], [cell(key, item.pk) for item in questions]) for key in sorted(names)]
    return Table(sample, questions, rows, Row(None, whole, [_cell(*pair) for pair in totals.items()]))


def _cell(item_id: int, sample: Sample, below_others: bool = False) -> Cell:
    return Cell(item_id, sample.count, int(sample.total), estimate(sample), below_others)


def _sum(samples: list[Sample]) -> Sample:
    return Sample(sum(each.count for each in samples), sum(each.total for each in samples))


def _headlines(scope: Scope) -> tuple[dict[str, str], dict[str, dict[str, Headline]]]:
    """By `name_key`: the commonest spelling of each agent's name, and their figures."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    figures: dict[str, dict[str, Headline]] = defaultdict(lambda: dict.fromkeys((ALL, RANDOM, PICKED), Headline()))
    for (name, sample), found in headlines(scope.results(), "call__agent", SAMPLE_OF).items():
        spellings[name_key(name)][name.strip()] += found.calls
        for kind in {ALL, sample}:
            figures[name_key(name)][kind] += found
    return {key: counted.most_common(1)[0][0] for key, counted in spellings.items()}, figures


def _counts(scope: Scope, calls: Mapping[str, int]) -> dict[tuple[str, int], Sample]:
    """`calls` has each agent's number of results.

    Most outcomes pass, and sorting them is what takes time. So where every result has every item, as it does unless
    the form has just changed, only the others are read, and taken from the number of calls.
    """
    items = list(scope.cohort.items.values_list("pk", flat=True))
    is_whole = scope.outcomes().count() == len(items) * sum(calls.values())
    answered = Counter({(agent, item): count for agent, count in calls.items() for item in items if is_whole})
    passes = answered.copy()
    wanted = Q(outcomes__passed=False) | Q(outcomes__passed=None) if is_whole else Q()
    rows = scope.results().filter(wanted, outcomes__isnull=False)
    for item, name, passed, count in rows.values_list("outcomes__item", "call__agent", "outcomes__passed").annotate(
        Count("call")
    ):
        key, assumed = (name_key(name), item), count * is_whole
        answered[key] += count * (passed is not None) - assumed
        passes[key] += count * bool(passed) - assumed
    return {key: Sample(count, passes[key]) for key, count in answered.items() if count > 0}
