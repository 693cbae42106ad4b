"""Who can be given a call to evaluate."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from calls.access import own_calls
from core.accounts.access import visible
from core.accounts.models import Privilege
from qa.models import Result


def reviewers() -> QuerySet[User]:
    found = User.objects.with_perm(f"accounts.{Privilege.REVIEW}", backend="django.contrib.auth.backends.ModelBackend")
    return found.order_by("username")


def can_evaluate(user: User, result_ids: Iterable[int]) -> set[int]:
    """Those of the results that the reviewer may see, other than their own calls."""
    results = visible(user, Result.objects.filter(pk__in=result_ids))
    return set(results.exclude(call__in=own_calls(user).values("pk")).values_list("pk", flat=True))


def check_can_evaluate(user: User, result: Result) -> None:
    if not reviewers().filter(pk=user.pk).exists():
        raise ValidationError(f"{user} is not a reviewer.")
    if not can_evaluate(user, [result.pk]):
        raise ValidationError(f"{user} cannot evaluate this call: it is their own, or outside their channels or team.")


def check_is_scored(result: Result) -> None:
    if result.excluded:
        raise ValidationError("This call no longer belongs to the cohort.")
    if result.call.scorecard.health_score is None and not result.voicemail:
        raise ValidationError("This call is not scored, so there is nothing to evaluate.")
