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

from core.accounts.models import ApiKey, Privilege

Caller = Any  # a user, an anonymous user or an ApiKey


def may(caller: Caller, privilege: Privilege) -> bool:
    return bool(caller.has_perm(f"accounts.{privilege}"))


def needs(privilege: Privilege) -> Callable[[Any], Any]:
    """Decorates a page's view."""
    return permission_required(f"accounts.{privilege}", raise_exception=True)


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


def visible(caller: Caller, rows: QuerySet[Any] | type[Model], channel: str = "call__channel") -> QuerySet[Any]:
    """Those of `rows` that belong to calls which the caller may see; `channel` is the path to the call's channel."""
    rows = rows if isinstance(rows, QuerySet) else rows._default_manager.all()
    channels = confined_to(caller)
    return rows if channels is None else rows.filter(**{f"{channel}__in": channels})


def check_unconfined(caller: Caller) -> None:
    """Refuse a change that bears on every channel."""
    if confined_to(caller) is not None:
        raise PermissionDenied("This concerns every channel, and you are confined to some.")
