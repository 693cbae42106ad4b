from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone

from calls.access import own_calls, visible_calls
from calls.streaming import ranged_response, ranged_wav_response
from core.accounts.access import needs_any
from core.accounts.audit import audit
from core.accounts.models import AuditEntry, Privilege

ONE_PLAYBACK = timedelta(minutes=10)  # a player asks for many ranges; the log takes them as one


def play(request: Any, pk: int, *, as_wav: bool = False) -> HttpResponseBase:
    call = visible_calls(request.user).filter(pk=pk).first() or get_object_or_404(own_calls(request.user), pk=pk)
    asked = request.headers.get("Range", "")
    response = (
        ranged_wav_response(call.playback, asked) if as_wav else ranged_response(call.playback, asked, "audio/ogg")
    )
    recent = AuditEntry.objects.filter(at__gt=timezone.now() - ONE_PLAYBACK, actor=str(request.user))
    if not recent.filter(action="play", target=f"call {pk}").exists():
        audit(request.user, "play", call)
    return response


@needs_any(Privilege.VIEW, Privilege.RESPOND)
def audio(request: HttpRequest, pk: int) -> HttpResponseBase:
    return play(request, pk, as_wav=_is_safari(request.headers.get("User-Agent", "")))


def _is_safari(user_agent: str) -> bool:
    """Or any browser on an iPhone. Asking it would not do: Safari 18.4 says that it plays Ogg, and may then fail to."""
    return "AppleCoreMedia" in user_agent or ("AppleWebKit" in user_agent and "Chrome/" not in user_agent)
