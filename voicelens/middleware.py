"""Checks made on every request."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers

from calls.limits import MAX_RECORDING_BYTES, MAX_TRANSCRIPT_BYTES, MEGABYTE
from core.accounts.signing_in import to_login

Handler = Callable[[HttpRequest], HttpResponse]


def refuse_oversize(respond: Handler) -> Handler:
    """Refuse a body that is over the limit from its header, before any of it is read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > MAX_RECORDING_BYTES + MAX_TRANSCRIPT_BYTES:
            limit = MAX_RECORDING_BYTES // MEGABYTE
            return JsonResponse({"detail": f"The upload is larger than the limit of {limit} MB."}, status=413)
        return respond(request)

    return middleware


def never_store_pages(respond: Handler) -> Handler:
    """Back then asks the server, so it shows no old verdict, and nothing after signing out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if response.get("Content-Type", "").startswith("text/html"):
            add_never_cache_headers(response)
        return response

    return middleware


class LoginRequired(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        return to_login(request)
