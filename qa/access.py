"""What a user or key that is confined to channels or to a team may reach of the cohorts. For pages, API and admin."""

from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from calls.models import Channel
from core.accounts.access import Caller, confined_to, confined_to_agents, visible
from qa.figures.scope import Scope
from qa.models import AlertRule, Cohort, Incident, Participant, Result


def visible_cohorts(caller: Caller) -> QuerySet[Cohort]:
    channels = confined_to(caller)
    return Cohort.objects.filter(Q() if channels is None else Q(channel=None) | Q(channel__in=channels))


def scope_of(caller: Caller, cohort_id: int) -> Scope:
    return Scope(
        get_object_or_404(visible_cohorts(caller), pk=cohort_id), confined_to(caller), confined_to_agents(caller)
    )


def visible_results(caller: Caller) -> QuerySet[Any]:
    return visible(caller, Result.objects.with_verdicts())


def blind_in(caller: Caller) -> QuerySet[Participant]:
    """Their places in calibration sessions where they have yet to score. Those results are kept from them."""
    waiting = Participant.objects.still_to_score()
    return waiting.filter(user=caller) if isinstance(caller, User) else waiting.none()


def not_blind(caller: Caller, results: QuerySet[Any]) -> QuerySet[Any]:
    return results.exclude(pk__in=blind_in(caller).values("session__result"))


def check_not_blind(caller: Caller, result_id: int) -> None:
    if waiting := blind_in(caller).filter(session__result=result_id).first():
        raise PermissionDenied(
            f"You see this result once you have scored it in calibration session {waiting.session_id}."
        )


def visible_rules(caller: Caller) -> QuerySet[AlertRule]:
    return visible(caller, AlertRule.objects.filter(deleted=False), "channel")


def visible_incidents(caller: Caller) -> QuerySet[Incident]:
    incidents = visible(caller, Incident.objects.filter(rule__deleted=False), "rule__channel")
    return incidents.select_related("rule").prefetch_related("notifications")


def owns(caller: Caller, channel: Channel | None) -> bool:
    """Whether a cohort or an alert rule with this channel concerns only calls that the caller may see."""
    return confined_to_agents(caller) is None and is_among(confined_to(caller), channel)


def is_among(channels: QuerySet[Channel] | None, channel: Channel | None) -> bool:
    return channels is None or channel in channels


def check_owns(caller: Caller, channel: Channel | None) -> None:
    if not owns(caller, channel):
        raise PermissionDenied("You can change only cohorts and alerts that are limited to one of your own channels.")
