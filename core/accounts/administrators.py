"""Keeping at least one person who can manage users."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import Permission, User
from django.db import transaction

from core.accounts.models import Privilege

NEEDED = (f"accounts.{Privilege.ADMINISTER}", "auth.change_user")


class LastAdministratorError(Exception):
    def __str__(self) -> str:
        return "This would leave nobody who can manage users. Make someone else an administrator first."


def one_change_at_a_time() -> None:
    """Until the transaction ends. Two administrators could otherwise remove each other at once."""
    list(Permission.objects.select_for_update().filter(codename=Privilege.ADMINISTER).order_by())


@contextmanager
def keeping_an_administrator() -> Iterator[None]:
    """Roll back a change that removes the last administrator, and raise LastAdministratorError."""
    with transaction.atomic():
        one_change_at_a_time()
        had_one = _has_administrator()
        yield
        if had_one and not _has_administrator():
            raise LastAdministratorError


def _has_administrator() -> bool:
    return any(user.has_perms(NEEDED) for user in User.objects.filter(is_active=True, is_staff=True))
