"""The one answer to "may they?" for pages, API and admin."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib.auth.decorators import permission_required, user_passes_test
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from core.accounts import teams
from core.accounts.models import ApiKey, Privilege

Caller = Any  # a user, an anonymous user or an ApiKey


def may(caller: Caller, privilege: Privilege) -> bool:
    key = getattr(caller, "through_key", None)
    return bool(caller.has_perm(f"accounts.{privilege}")) and (key is None or privilege in key.scopes)


def needs(privilege: Privilege) -> Callable[[Any], Any]:
    """Decorates a page's view."""
    return permission_required(f"accounts.{privilege}", raise_exception=True)


def needs_any(*privileges: Privilege) -> Callable[[Any], Any]:
    def check(user: Caller) -> bool:
        if not any(may(user, privilege) for privilege in privileges):
            raise PermissionDenied
        return True

    return user_passes_test(check)


class HasPrivilege(BasePermission):
    """An API view names `read_privilege` (VIEW unless set) and `write_privilege` (ADMINISTER unless set)."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            return may(request.user, getattr(view, "read_privilege", Privilege.VIEW))
        return may(request.user, getattr(view, "write_privilege", Privilege.ADMINISTER))


def privileges(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `may.review` and the like."""
    return {"may": SimpleLazyObject(lambda: {privilege.value: may(request.user, privilege) for privilege in Privilege})}


def confined_to(caller: Caller) -> QuerySet[Any] | None:
    """The only channels that the caller may reach, or None where there is no such limit."""
    if isinstance(caller, ApiKey):
        return caller.channels.all() if caller.confined else None
    confinement = getattr(caller, "confinement", None)
    return confinement.channels.all() if confinement else None


def confined_to_agents(caller: Caller) -> list[str] | None:
    """The only values of `Call.agent` that a team lead or an agent may reach, or None where there is no such limit."""
    if not isinstance(caller, User):
        return None
    if not hasattr(caller, "_agents"):  # kept for the request, as Django keeps permissions
        if teams.is_lead(caller):
            agents = teams.led_agents(caller)
        elif caller.has_perm(f"accounts.{Privilege.RESPOND}") and not caller.has_perm(f"accounts.{Privilege.VIEW}"):
            agents = teams.own_agents(caller)
        else:
            agents = None
        vars(caller)["_agents"] = agents
    return vars(caller)["_agents"]


def is_confined(caller: Caller) -> bool:
    return confined_to(caller) is not None or confined_to_agents(caller) is not None


def visible(caller: Caller, rows: QuerySet[Any] | type[Model], channel: str = "call__channel") -> QuerySet[Any]:
    """Those of `rows` that belong to calls which the caller may see; `channel` is the path to the call's channel."""
    rows = rows if isinstance(rows, QuerySet) else rows._default_manager.all()
    channels = confined_to(caller)
    rows = rows if channels is None else rows.filter(**{f"{channel}__in": channels})
    return of_agents(confined_to_agents(caller), rows, channel)


def of_agents(agents: Sequence[str] | None, rows: QuerySet[Any], channel: str = "channel") -> QuerySet[Any]:
    """Those of `rows` whose call has one of the agents. Rows about a whole channel, such as alerts, are nobody's."""
    if agents is None:
        return rows
    path, model = channel.split("__")[:-1], rows.model
    for step in path:
        model = model._meta.get_field(step).related_model
    while model._meta.label != "calls.Call":
        nearer = [field for field in model._meta.fields if field.name in ("call", "result")]
        if not nearer:
            return rows.none()
        path, model = [*path, nearer[0].name], nearer[0].related_model
    return rows.filter(**{"__".join([*path, "agent", "in"]): agents})


def check_unconfined(caller: Caller) -> None:
    """Refuse a change that bears on every call."""
    if confined_to(caller) is not None:
        raise PermissionDenied("This concerns every channel, and you are confined to some.")
    if confined_to_agents(caller) is not None:
        raise PermissionDenied("This concerns every call, and you are confined to a team's.")
