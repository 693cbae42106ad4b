"""Actions on assignments and their rules, and what a viewer may see of them. A refusal is a ValidationError."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from core.accounts.access import Caller, confined_to_agents, visible
from core.accounts.audit import audit, audit_deletion, audited
from core.periods import midnight
from qa import reviews
from qa.access import check_owns
from qa.models import Assignment, AssignmentRule, Result
from qa.models.assignments import Pick, states
from qa.team import drawing, weeks
from qa.team.reviewers import check_can_evaluate, check_is_scored


def visible_assignments(caller: Caller) -> QuerySet[Any]:
    rows = visible(caller, Assignment, "result__channel")
    return rows.select_related("reviewer", "rule", "result__call", "result__cohort", "result__evaluation")


def own_open(caller: Caller) -> QuerySet[Any]:
    """The soonest due first."""
    if not isinstance(caller, User):
        return Assignment.objects.none()
    return visible_assignments(caller).filter(states(timezone.localdate())["open"], reviewer=caller)


def visible_rules(caller: Caller) -> QuerySet[Any]:
    if confined_to_agents(caller) is not None:
        return AssignmentRule.objects.none()
    return visible(caller, AssignmentRule, "cohort__channel").select_related("cohort", "team")


@dataclass(frozen=True)
class Workload:
    reviewer: str | None  # None for the calls that nobody has
    open: int
    late: int
    done_this_week: int
    next_due: date | None


def workloads(caller: Caller) -> list[Workload]:
    """Whoever has most that is late comes first."""
    today = timezone.localdate()
    state = states(today)
    lately = state["done"] & Q(result__evaluation__submitted_at__gte=midnight(weeks.monday_of(today)))
    rows = visible(caller, Assignment, "result__channel").filter(state["open"] | lately)
    counted = rows.values_list("reviewer__username").annotate(
        open=Count("pk", filter=state["open"]),
        late=Count("pk", filter=state["late"]),
        done=Count("pk", filter=lately),
        next_due=Min("due", filter=state["open"]),
    )
    return [Workload(*row) for row in counted.order_by("-late", "reviewer__username")]


@transaction.atomic
def save_rule(rule: AssignmentRule, values: Mapping[str, Any], *, by: object) -> drawing.Draw | None:
    """An active rule hands out at once what this week lacks."""
    for name in values.keys() - {"reviewers"}:
        setattr(rule, name, values[name])
    rule.full_clean()
    check_owns(by, rule.cohort.channel)
    with audited(by, "save assignment rule", rule):
        rule.save()
        if "reviewers" in values:
            rule.reviewers.set(values["reviewers"])
    return drawing.draw(rule) if rule.active else None


@transaction.atomic
def draw_now(rule: AssignmentRule, since: date | None = None, *, by: object) -> drawing.Draw:
    if not rule.active:
        raise ValidationError("This rule is paused.")
    made = drawing.draw(rule, since)
    if made.is_waiting:
        raise ValidationError("Nothing was assigned: the cohort is still scoring those calls. Try again once it has.")
    audit(by, "assign calls", rule, assigned=made.assigned)
    return made


@transaction.atomic
def delete_rule(rule: AssignmentRule, *, by: object) -> None:
    """Its assignments stay."""
    audit_deletion(by, "delete assignment rule", rule)
    rule.delete()


@transaction.atomic
def assign(result: Result, reviewer: User | None = None, due: date | None = None, *, by: object) -> Assignment:
    """Hand out one call, or change who has it or when it is due. What is not given stays."""
    result = reviews.locked(result)
    if result.evaluation:
        raise ValidationError(f"{result.evaluation.by} has already submitted this evaluation.")
    check_is_scored(result)
    fresh = Assignment(result=result, pick=Pick.MANUAL, due=weeks.first_after(timezone.localdate(), "friday"))
    assignment = Assignment.objects.filter(result=result).first() or fresh
    if due and due != assignment.due:
        check_due(due)
    if reviewer:
        check_can_evaluate(reviewer, result)
    assignment.reviewer, assignment.due = reviewer or assignment.reviewer, due or assignment.due
    assignment.cancelled = False
    assignment.save()
    audit(by, "assign", result, call=result.call_id, reviewer=str(assignment.reviewer), due=str(assignment.due))
    return assignment


def check_due(due: date) -> None:
    if due < timezone.localdate():
        raise ValidationError("The due date has already passed.")


@transaction.atomic
def cancel(assignment: Assignment, *, by: object) -> None:
    if assignment.state == "done":
        raise ValidationError("This assignment is already done.")
    if Assignment.objects.filter(pk=assignment.pk, cancelled=False).update(cancelled=True):
        audit(by, "cancel assignment", assignment.result, call=assignment.result.call_id)
