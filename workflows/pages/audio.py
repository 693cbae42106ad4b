from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone

from calls.access import visible_calls
from calls.streaming import ranged_response
from core.accounts.access import needs
from core.accounts.audit import audit
from core.accounts.models import AuditEntry, Privilege

ONE_PLAYBACK = timedelta(minutes=10)  # a player asks for many ranges; the log takes them as one


def play(request: Any, pk: int) -> HttpResponseBase:
    call = get_object_or_404(visible_calls(request.user), pk=pk)
    response = ranged_response(call.playback, request.headers.get("Range", ""), "audio/ogg")
    recent = AuditEntry.objects.filter(at__gt=timezone.now() - ONE_PLAYBACK, actor=str(request.user))
    if not recent.filter(action="play", target=f"call {pk}").exists():
        audit(request.user, "play", call)
    return response


@needs(Privilege.VIEW)
def audio(request: HttpRequest, pk: int) -> HttpResponseBase:
    return play(request, pk)
