"""Keeping at least one person who can manage users."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import Permission, User
from django.db import transaction

from voicelens.accounts.models import Act

NEEDED = (f"accounts.{Act.ADMINISTER}", "auth.change_user")


class LastAdministratorError(Exception):
    def __str__(self) -> str:
        return "This would leave nobody who can manage users. Make someone else an administrator first."


def one_change_at_a_time() -> None:
    """Until the transaction ends. Two administrators could otherwise remove each other at once."""
    list(Permission.objects.select_for_update().filter(codename=Act.ADMINISTER).order_by())


def has_administrator() -> bool:
    return any(user.has_perms(NEEDED) for user in User.objects.filter(is_active=True, is_staff=True))


@contextmanager
def keeping_an_administrator() -> Iterator[None]:
    """Undoes the block, and raises LastAdministratorError, if it removes the last one."""
    with transaction.atomic():
        one_change_at_a_time()
        had_one = has_administrator()
        yield
        if had_one and not has_administrator():
            raise LastAdministratorError
