"""What confinement takes away from a user, whatever their groups give."""

from typing import Any

from django.core.exceptions import PermissionDenied

from core.accounts.access import confined_to
from core.accounts.models import Privilege
from core.accounts.teams import is_lead

# Users, groups, keys and logs span every channel, and whoever edits the first three can lift their own confinement.
INSTALL_WIDE_APPS = ("auth", "accounts", "admin", "axes")
INSTALL_WIDE_PERMISSIONS = ("calls.add_channel", "calls.delete_channel")
# Rubrics, forms, alerts and arriving calls belong to channels, and so to more calls than a team's.
OPEN_TO_LEADS = [f"accounts.{name}" for name in (Privilege.VIEW, Privilege.REVIEW, Privilege.EXPORT, Privilege.RESPOND)]


class ConfinementBackend:
    """Signs nobody in and grants nothing. Django asks no backend about a superuser."""

    def authenticate(self, request: Any, **credentials: Any) -> None:
        return None

    def has_perm(self, user: Any, permission: str, obj: Any = None) -> bool:
        app, _, name = permission.partition(".")
        install_wide = permission in INSTALL_WIDE_PERMISSIONS or (
            app in INSTALL_WIDE_APPS and name not in Privilege.values
        )
        if install_wide and confined_to(user) is not None:
            raise PermissionDenied
        if permission not in OPEN_TO_LEADS and user.is_authenticated and is_lead(user):
            raise PermissionDenied
        return False

    def has_module_perms(self, user: Any, app: str) -> bool:
        if user.is_authenticated and is_lead(user):
            raise PermissionDenied
        return False
