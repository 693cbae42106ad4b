"""Sending someone whose sign-in has ended to the login page, and from there back to where they were."""

from urllib.parse import urlencode, urlsplit, urlunsplit

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

STALE = "That was not saved, because the page was opened before you last signed in. Reload the page and try again."


def to_login(request: HttpRequest) -> HttpResponse:
    reading, from_htmx = request.method in ("GET", "HEAD"), "HX-Request" in request.headers
    # A form's or a fragment's address is not a page to come back to.
    page = request.get_full_path() if reading and not from_htmx else _sent_from(request)
    query = urlencode({"next": page or "/"} | ({} if reading else {"unsaved": "1"}), safe="/")
    login = reverse("login")
    if from_htmx:  # it would follow a redirect, and swap the login page into whatever it was updating
        return HttpResponseClientRedirect(f"{login}?{query}" if page else login, status=401)
    return HttpResponseRedirect(f"{login}?{query}")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not request.user.is_authenticated and request.path not in (reverse("login"), reverse("admin:login")):
        return to_login(request)
    if "HX-Request" in request.headers:
        return HttpResponse(STALE, content_type="text/plain; charset=utf-8", status=403)
    return render(request, "accounts/expired.html", {"back": _sent_from(request) or "/", "reason": reason}, status=403)


def _sent_from(request: HttpRequest) -> str:
    """The page of ours that the browser was showing, or nothing."""
    url = request.headers.get("HX-Current-URL") or request.headers.get("Referer")
    if not url or not url_has_allowed_host_and_scheme(url, request.get_host()):
        return ""
    page = urlunsplit(("", "", *urlsplit(url)[2:]))
    return page if url_has_allowed_host_and_scheme(page, None) else ""
