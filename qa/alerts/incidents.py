"""Opening and clearing. Each is one write under the rule's lock, made together with the messages that tell of it."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from core.jobs.tasks import Lane, enqueue, has_free_task
from qa.alerts import links, notifying, watched
from qa.models import AlertRule, Incident

SWITCHED_OFF = watched.Observation(None, breached=False, reason="The rule was switched off.")
DELETED = watched.Observation(None, breached=False, reason="The rule was deleted.")


def check_soon() -> None:
    """After a change that may have moved a figure, so that its alert need not wait for the next minute."""
    if AlertRule.objects.exists():
        enqueue(check_rules)


def check_unless_busy() -> None:
    """After a grade. While other work waits, as in an import, the minute's sweep does it once for all the calls."""
    if AlertRule.objects.exists() and not has_free_task(Lane.QUICK):
        enqueue(check_rules)


def check_rules() -> None:
    open_incidents = Incident.objects.filter(cleared_at=None)
    for rule in AlertRule.objects.filter(Q(active=True) | Q(pk__in=open_incidents.values("rule"))):
        # Most checks change nothing, and those take no lock.
        if _change(rule, timezone.now()):
            _record_change(rule.pk)


def _change(rule: AlertRule, now: datetime) -> watched.Observation | None:
    """What was seen, if it opens or clears an incident."""
    is_open = rule.incidents.filter(cleared_at=None).exists()
    if not rule.active:
        return SWITCHED_OFF if is_open else None
    seen = watched.observe(rule, now)
    return seen if seen and seen.breached != is_open else None


@transaction.atomic
def _record_change(rule_id: int) -> None:
    rule = AlertRule.objects.select_for_update().filter(pk=rule_id).first()
    now = timezone.now()
    seen = rule and _change(rule, now)
    if not (rule and seen):
        return
    if seen.breached and seen.value is not None:
        calls = links.calls_query(rule, now, seen.value)
        notifying.tell(
            rule.incidents.create(opened_at=now, value=seen.value, reason=seen.reason, calls_query=calls), "opened"
        )
        return
    _clear(rule.incidents.get(cleared_at=None), seen)


@transaction.atomic
def delete_rule(rule_id: int) -> None:
    """Its open incident is cleared first. The row stays, unseen, until that has been told."""
    rule = AlertRule.objects.select_for_update().filter(pk=rule_id).first()
    if rule is None:
        return
    if incident := rule.incidents.filter(cleared_at=None).first():
        _clear(incident, DELETED)
    AlertRule.objects.filter(pk=rule_id).update(deleted=True, active=False, channel=None)
    notifying.drop_deleted_rules()


@transaction.atomic
def delete_rules_of(cohort_id: int) -> None:
    rules = AlertRule.objects.filter(cohort=cohort_id)
    for rule_id in rules.values_list("pk", flat=True):
        delete_rule(rule_id)
    rules.update(cohort=None)


def _clear(incident: Incident, seen: watched.Observation) -> None:
    incident.cleared_at, incident.cleared_value, incident.cleared_reason = timezone.now(), seen.value, seen.reason
    incident.save()
    notifying.tell(incident, "cleared")
