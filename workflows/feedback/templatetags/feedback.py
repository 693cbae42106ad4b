"""What the scorecard and the QA sheet show of the agent's side."""

from typing import Any

from django import template

from calls.models import Call
from core.accounts.access import may
from core.accounts.models import AgentName, Privilege
from core.names import name_key
from qa.models import Result
from workflows.feedback import coaching, own, responding

register = template.Library()


@register.simple_tag(takes_context=True)
def coaching_of(context: Any, call: Call) -> dict[str, Any]:
    user = context["request"].user
    notes = [
        (note, may(user, Privilege.REVIEW) and coaching.may_delete(note, user)) for note in call.coachingnotes.all()
    ]
    return {"notes": notes, "is_read": _signs_in(call)}


@register.simple_tag
def response_to(result: Result) -> dict[str, Any] | None:
    """None where there is none, and none to wait for."""
    disputes = list(own.with_subjects(result.disputes.all()))
    acknowledgements = list(result.call.acknowledgements.filter(evaluation__result=result))
    is_awaited = bool(result.evaluation_id) and _signs_in(result.call)
    if is_awaited and acknowledgements:
        is_awaited = acknowledgements[-1].seen != responding.last_change(result)
    found = {"disputes": disputes, "acknowledgements": acknowledgements, "is_awaited": is_awaited}
    return found if any(found.values()) else None


def _signs_in(call: Call) -> bool:
    return AgentName.objects.filter(key=name_key(call.agent), user__is_active=True).exists()
