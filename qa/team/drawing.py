"""A rule's choice of calls for the week, and their sharing among its reviewers."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import Case, Count, F, When
from django.utils import timezone

from core.accounts.models import Team
from core.accounts.teams import agents_of
from core.names import name_key
from core.periods import midnight
from qa import membership
from qa.figures.chosen import Chosen
from qa.figures.scope import Scope
from qa.models import Assignment, AssignmentRule, Cohort, Drawn
from qa.models.assignments import Pick
from qa.team import weeks
from qa.team.reviewers import can_evaluate, reviewers

RISKIEST_FIRST = (
    Case(When(effective_passed=False, then=0), default=1),
    F("must_pass_failed").desc(),
    F("call__scorecard__danger_count").desc(),
    F("weighted_score").asc(nulls_last=True),
    F("unsure").desc(),
    "call__scorecard__health_score",
    "-started",
)


class Candidate(NamedTuple):
    result: int
    is_free: bool  # neither assigned nor evaluated


@dataclass(frozen=True)
class Draw:
    since: date  # the first day whose calls were considered
    assigned: int
    without_reviewer: int  # of those: none of the rule's reviewers can evaluate them
    this_week: int  # with those of the week's earlier draws
    is_waiting: bool = False  # for the cohort to score those calls


def sweep() -> None:
    """On Monday, and then each morning until the calls are due, for agents who had too few calls so far."""
    today = weeks.working_day()
    for rule in AssignmentRule.objects.filter(active=True).exclude(drawn_on__gte=today):
        monday = weeks.monday_of(timezone.localdate())
        is_first = rule.drawn_on is None or rule.drawn_on < monday
        if today == timezone.localdate() and (is_first or today < weeks.first_after(monday, rule.due_day)):
            draw(rule)


@transaction.atomic
def draw(rule: AssignmentRule, since: date | None = None) -> Draw:
    """Give each agent what this week still lacks, from the calls since that day or last week's Monday."""
    cohort = Cohort.objects.select_for_update(no_key=True).get(pk=rule.cohort_id)  # its rules share its results
    today, since = timezone.localdate(), since or weeks.last_week()
    week, due = weeks.monday_of(today), weeks.first_after(today, rule.due_day)
    this_week = rule.assignments.filter(week=week, result__cohort=rule.cohort_id)
    earlier = list(this_week.values_list("result__call__agent", "pick", "reviewer"))
    if _is_still_scoring(cohort, since):
        rule.drawn_on = None  # so that the sweep comes back to it
        rule.save(update_fields=["drawn_on"])
        return Draw(since, 0, 0, len(earlier), is_waiting=True)
    had = Counter((name_key(agent), pick) for agent, pick, _ in earlier)
    made, drawn = [], []
    for agent, candidates in _candidates(rule, since).items():
        sample = _at_random(candidates, rule.at_random - had[agent, Pick.RANDOM])
        left = [each for each in candidates if each.is_free and each not in sample]
        picks = [(each, Pick.RANDOM) for each in sample if each.is_free]
        picks += [(each, Pick.RISKIEST) for each in left[: max(0, rule.riskiest - had[agent, Pick.RISKIEST])]]
        made += [Assignment(result_id=each.result, pick=pick, rule=rule, week=week, due=due) for each, pick in picks]
        drawn += [Drawn(result_id=each.result) for each in sample]
    _share(made, rule, Counter(reviewer for *_, reviewer in earlier))
    Assignment.objects.bulk_create(made, ignore_conflicts=True)
    Drawn.objects.bulk_create(drawn, ignore_conflicts=True)
    rule.drawn_on = today
    rule.save(update_fields=["drawn_on"])
    return Draw(since, len(made), sum(each.reviewer_id is None for each in made), len(earlier) + len(made))


def _is_still_scoring(cohort: Cohort, since: date) -> bool:
    """Past calls are scored newest first, so a draw from those done so far would be no fair sample."""
    if cohort.scan_below is None:
        return False
    return membership.matching(cohort).filter(pk__lt=cohort.scan_below, started_at__gte=midnight(since)).exists()


def _candidates(rule: AssignmentRule, since: date) -> dict[str, list[Candidate]]:
    """Each agent's, the riskiest first."""
    agents = agents_of(Team.objects.filter(pk=rule.team_id)) if rule.team_id else None
    results = Scope(rule.cohort, agents=agents, chosen=Chosen(since, timezone.localdate())).verdicts()
    rows = results.filter(call__scorecard__health_score__isnull=False).order_by(*RISKIEST_FIRST)
    found = defaultdict(list)
    for pk, agent, assignment, evaluation in rows.values_list("pk", "call__agent", "assignment", "evaluation"):
        found[name_key(agent)].append(Candidate(pk, assignment is None and evaluation is None))
    return found


def _at_random(candidates: Sequence[Candidate], wanted: int) -> list[Candidate]:
    """`wanted` of the free calls, before the riskiest are taken, and each of the others with the same chance.

    To leave out the riskiest, or the calls that someone has already picked, would make the sample too good.
    """
    if wanted <= 0:
        return []
    free = [each for each in candidates if each.is_free]
    taken = [each for each in candidates if not each.is_free and random.random() * len(free) < wanted]
    return random.sample(free, min(wanted, len(free))) + taken


def _share(made: Sequence[Assignment], rule: AssignmentRule, load: Counter[int | None]) -> None:
    """Evenly, which also deals each agent's calls to different reviewers. Of equals, whoever has least open."""
    ids = [each.result_id for each in made]
    users = reviewers().filter(pk__in=rule.reviewers.values("pk"))
    able = {user.pk: can_evaluate(user, ids) for user in users}
    backlog = dict(Assignment.objects.that_are("open").order_by().values_list("reviewer").annotate(Count("pk")))
    choices = {each.result_id: [pk for pk in able if each.result_id in able[pk]] for each in made}
    for each in sorted(made, key=lambda each: len(choices[each.result_id])):
        ranked = sorted(choices[each.result_id], key=lambda pk: (load[pk], backlog.get(pk, 0), random.random()))
        each.reviewer_id = next(iter(ranked), None)
        load[each.reviewer_id] += 1
