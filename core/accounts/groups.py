"""The groups, and the first administrator."""

import os
import secrets

from django.contrib.auth.models import Group, Permission, User
from django.db.models import Q

from core.accounts.models import Privilege
from core.accounts.teams import AGENT, LEAD


def _privileges(*privileges: Privilege) -> Q:
    return Q(content_type__app_label="accounts", codename__in=privileges)


GROUPS = {
    "Viewer": _privileges(Privilege.VIEW),
    "Reviewer": _privileges(Privilege.VIEW, Privilege.UPLOAD, Privilege.REVIEW, Privilege.EXPORT),
    "Rubric author": _privileges(Privilege.VIEW, Privilege.AUTHOR)
    | Q(content_type__app_label__in=("rubrics", "authoring", "qa")),
    "Administrator": Q(),
    AGENT: _privileges(Privilege.RESPOND),
    LEAD: _privileges(Privilege.VIEW, Privilege.REVIEW, Privilege.EXPORT, Privilege.RESPOND),
}


def install_groups() -> None:
    """Adds what is missing and removes nothing, so permissions that an operator granted stay."""
    for name, permissions in GROUPS.items():
        group, _ = Group.objects.get_or_create(name=name)
        group.permissions.add(*Permission.objects.filter(permissions))


def admit_to_admin(user: User) -> None:
    """Whoever has a permission that is used in the admin can open it, and nobody else."""
    permissions = User.objects.get(pk=user.pk).get_all_permissions()  # read afresh: a user object caches them
    user.is_staff = bool(permissions - {f"accounts.{privilege}" for privilege in Privilege})
    user.save(update_fields=["is_staff"])


def readmit_members(group: Group) -> None:
    """After the group's permissions have changed."""
    for user in group.user_set.all():
        admit_to_admin(user)


def create_first_administrator() -> tuple[str, str] | None:
    """On an install with no users: the new user's name, and the password unless the operator chose it."""
    if User.objects.exists():
        return None
    name, chosen = os.environ.get("VOICELENS_ADMIN_USER", "admin"), os.environ.get("VOICELENS_ADMIN_PASSWORD", "")
    password = chosen or secrets.token_urlsafe(12)
    User.objects.create_superuser(name, password=password)
    return name, "" if chosen else password
