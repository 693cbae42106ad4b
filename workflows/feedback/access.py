"""What reviewers and leads see of agents' responses. Each tells of a result, so calibration keeps it from them too."""

from typing import Any

from django.db.models import QuerySet

from core.accounts import teams
from core.accounts.access import Caller, visible
from core.accounts.models import AgentName
from qa.access import blind_in, not_blind, visible_results
from workflows.feedback import own
from workflows.feedback.models import Acknowledgement, Dispute


def visible_disputes(caller: Caller) -> QuerySet[Dispute]:
    hidden = blind_in(caller).values("session__result")
    return own.with_subjects(visible(caller, Dispute).exclude(result__in=hidden))


def visible_acknowledgements(caller: Caller) -> QuerySet[Acknowledgement]:
    return visible(caller, Acknowledgement).exclude(evaluation__result__in=blind_in(caller).values("session__result"))


def unacknowledged(caller: Caller) -> QuerySet[Any]:
    """Results, of agents who can sign in."""
    agents = teams.spellings(AgentName.objects.filter(user__is_active=True).values_list("name", flat=True))
    results = own.submitted(not_blind(caller, visible_results(caller)))
    return results.filter(acknowledged=False, call__agent__in=agents)
