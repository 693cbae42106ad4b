"""Which calls and channels a user or key may reach."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from calls.models import Call, Channel
from core.accounts.access import Caller, confined_to, visible
from core.accounts.teams import own_agents


def visible_channels(caller: Caller) -> QuerySet[Channel]:
    channels = confined_to(caller)
    return Channel.objects.all() if channels is None else channels


def visible_calls(caller: Caller) -> QuerySet[Call]:
    return visible(caller, Call, "channel")


def own_calls(caller: Caller) -> QuerySet[Call]:
    """The calls on which the caller was the agent."""
    if not isinstance(caller, User):
        return Call.objects.none()
    calls, channels = Call.objects.filter(agent__in=own_agents(caller)), confined_to(caller)
    return calls if channels is None else calls.filter(channel__in=channels)


def check_channel(caller: Caller, channel: Channel | None) -> None:
    """Refuse a new call that the caller could not then see."""
    channels = confined_to(caller)
    if channels is not None and channel not in channels:
        raise PermissionDenied("Name one of your own channels for this call.")
