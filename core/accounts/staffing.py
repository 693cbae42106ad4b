"""An administrator's changes to teams and to people's names on calls. The admin and the API call these."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from core.accounts.administrators import one_change_at_a_time
from core.accounts.audit import audit
from core.accounts.models import AgentName, Privilege
from core.names import name_key

LONGEST_NAME = 200
MOST_NAMES = 50


def checked_names(user: User, names: Iterable[str]) -> list[str]:
    """Without blanks and repeats. Refuses a name that is somebody else's."""
    found: dict[str, str] = {}
    for name in filter(name_key, names):
        found.setdefault(name_key(name), name.strip())
    if len(found) > MOST_NAMES or any(len(name) > LONGEST_NAME for name in found.values()):
        raise ValidationError(f"Give at most {MOST_NAMES} names, one a line, each of up to {LONGEST_NAME} characters.")
    if taken := AgentName.objects.filter(key__in=found).exclude(user_id=user.pk).first():
        raise ValidationError(f"“{taken.name}” is already the name of {taken.user}. A name can be one person's only.")
    return list(found.values())


@transaction.atomic
def set_agent_names(user: User, names: Iterable[str], *, by: object) -> None:
    one_change_at_a_time()
    before, after = [row.name for row in user.agent_names.all()], checked_names(user, names)
    if before == after:
        return
    user.agent_names.all().delete()
    for name in after:
        AgentName.objects.create(user=user, name=name)
    audit(by, "edit user", user, name=str(user), changes={"names on calls": {"from": before, "to": after}})


def check_leads(leads: Iterable[User]) -> None:
    """Leading a team confines, which would take the setup away from whoever looks after it."""
    for user in leads:
        held = user.get_all_permissions()
        if held & {f"accounts.{Privilege.ADMINISTER}", f"accounts.{Privilege.AUTHOR}"}:
            raise ValidationError(
                f"{user} is an administrator or a rubric author. A lead sees only the team's calls, and no setup."
            )
