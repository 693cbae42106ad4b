"""Whose calls are whose: a person's names on calls, and the teams that they lead."""

from collections.abc import Iterable

from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from core.accounts.models import AgentName, Team
from core.names import name_key

AGENT, LEAD = "Agent", "Team lead"  # the groups


def is_lead(user: User) -> bool:
    """The role confines even without a team, so that deleting a lead's last team does not open every call to them."""
    if "_is_lead" not in vars(user):
        leading = User.objects.filter(Q(groups__name=LEAD) | Q(teams_led__isnull=False), pk=user.pk)
        vars(user)["_is_lead"] = not user.is_superuser and leading.exists()
    return bool(vars(user)["_is_lead"])


def own_agents(user: User) -> list[str]:
    return spellings(user.agent_names.values_list("name", flat=True))


def led_agents(user: User) -> list[str]:
    """Without their own names, so that a lead who also takes calls does not review them."""
    own = set(user.agent_names.values_list("key", flat=True))
    return [name for name in agents_of(user.teams_led.all()) if name_key(name) not in own]


def agents_of(teams: QuerySet[Team]) -> list[str]:
    names = list(AgentName.objects.filter(user__teams__in=teams).values_list("name", flat=True))
    return spellings(names + [line for team in teams for line in team.other_agents.splitlines()])


def spellings(names: Iterable[str]) -> list[str]:
    """The values of `Call.agent` that are one of these names. A call that names no agent is nobody's."""
    keys = set(map(name_key, names)) - {""}
    return [spelling for spelling in names_on_calls() if name_key(spelling) in keys] if keys else []


def names_on_calls() -> list[str]:
    calls = apps.get_model("calls", "Call").objects
    return [name for name in calls.order_by("agent").values_list("agent", flat=True).distinct() if name]
