"""The one answer to "may they?" for pages, API and admin."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from calls.models import Call, Channel
from voicelens.accounts.models import Act, ApiKey

Caller = Any  # a user, an anonymous user or an ApiKey


def may(caller: Caller, act: Act) -> bool:
    return bool(caller.has_perm(f"accounts.{act}"))


def needs(act: Act) -> Callable[[Any], Any]:
    """Decorates a page's view."""
    return permission_required(f"accounts.{act}", raise_exception=True)


class MayAct(BasePermission):
    """An API view names `read_act` (VIEW unless set) and `write_act` (ADMINISTER unless set)."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            return may(request.user, getattr(view, "read_act", Act.VIEW))
        return may(request.user, getattr(view, "write_act", Act.ADMINISTER))


def allowed_acts(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `may.review` and the like."""
    return {"may": SimpleLazyObject(lambda: {act.value: may(request.user, act) for act in Act})}


def confined_to(caller: Caller) -> QuerySet[Channel] | None:
    """The only channels that the caller may reach, or None where there is no such limit."""
    if isinstance(caller, ApiKey):
        return caller.channels.all() if caller.confined else None
    confinement = getattr(caller, "confinement", None)
    return confinement.channels.all() if confinement else None


def visible_channels(caller: Caller) -> QuerySet[Channel]:
    channels = confined_to(caller)
    return Channel.objects.all() if channels is None else channels


def visible(caller: Caller, rows: QuerySet[Any] | type[Model], channel: str = "call__channel") -> QuerySet[Any]:
    """Those of `rows` that belong to calls which the caller may see; `channel` is the path to the call's channel."""
    rows = rows if isinstance(rows, QuerySet) else rows._default_manager.all()
    channels = confined_to(caller)
    return rows if channels is None else rows.filter(**{f"{channel}__in": channels})


def visible_calls(caller: Caller) -> QuerySet[Call]:
    return visible(caller, Call, "channel")


def check_unconfined(caller: Caller) -> None:
    """Refuse a change that bears on every channel."""
    if confined_to(caller) is not None:
        raise PermissionDenied("This concerns every channel, and you are confined to some.")


def check_channel(caller: Caller, channel: Channel | None) -> None:
    """Refuse a new call that the caller could not then see."""
    channels = confined_to(caller)
    if channels is not None and channel not in channels:
        raise PermissionDenied("Name one of your own channels for this call.")
