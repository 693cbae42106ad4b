"""Keeping at least one person who can manage users."""

from django.contrib.auth.models import Permission, User

from core.accounts.models import Privilege

NEEDED = (f"accounts.{Privilege.ADMINISTER}", "auth.change_user")


class LastAdministratorError(Exception):
    def __str__(self) -> str:
        return "This would leave nobody who can manage users. Make someone else an administrator first."


def one_change_at_a_time() -> None:
    """Until the transaction ends. Two administrators could otherwise remove each other at once."""
    list(Permission.objects.select_for_update().filter(codename=Privilege.ADMINISTER).order_by())


def check_one_remains() -> None:
    """Call it after a change, in a transaction that the error will roll back."""
    if not any(user.has_perms(NEEDED) for user in User.objects.filter(is_active=True, is_staff=True)):
        raise LastAdministratorError
