from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone

from calls.access import own_calls, visible_calls
from calls.streaming import ranged_response
from core.accounts.access import needs_any
from core.accounts.audit import audit
from core.accounts.models import AuditEntry, Privilege

ONE_PLAYBACK = timedelta(minutes=10)  # a player asks for many ranges; the log takes them as one


def play(request: Any, pk: int) -> HttpResponseBase:
    call = visible_calls(request.user).filter(pk=pk).first() or get_object_or_404(own_calls(request.user), pk=pk)
    response = ranged_response(call.playback, request.headers.get("Range", ""), "audio/ogg")
    recent = AuditEntry.objects.filter(at__gt=timezone.now() - ONE_PLAYBACK, actor=str(request.user))
    if not recent.filter(action="play", target=f"call {pk}").exists():
        audit(request.user, "play", call)
    return response


@needs_any(Privilege.VIEW, Privilege.RESPOND)
def audio(request: HttpRequest, pk: int) -> HttpResponseBase:
    return play(request, pk)
