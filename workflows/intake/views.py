"""The address that platforms post to. It takes no login: the platform's signature stands for one."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_variables
from django.views.decorators.http import require_POST

from calls import limits
from calls.errors import UnreadableError
from core.accounts.encryption import UNREADABLE, UnreadableSecret
from workflows.intake import webhooks
from workflows.intake.deliveries import receive
from workflows.intake.models import Webhook
from workflows.intake.vendors import vendor_of
from workflows.intake.vendors.base import NotAuthenticError, Request


@login_not_required
@csrf_exempt
@require_POST
@sensitive_variables()
def incoming(request: HttpRequest, vendor: str, token: str) -> HttpResponse:
    webhook = Webhook.objects.filter(vendor=vendor, token=token, enabled=True).exclude(secret="").first()
    if webhook is None:
        return JsonResponse({"detail": "There is no such webhook."}, status=404)
    if isinstance(webhook.secret, UnreadableSecret):  # 503, so that the platform sends the call again later
        return _refuse(webhook, 503, "This webhook cannot check signatures now.", UNREADABLE)
    body = _body(request)
    if body is None:
        limit = limits.MAX_TRANSCRIPT_BYTES // limits.MEGABYTE
        return _refuse(webhook, 413, f"The body is larger than the limit of {limit} MB.")
    urls = (settings.SITE_URL + request.get_full_path(), request.build_absolute_uri())
    try:
        vendor_of(webhook).verify(Request(body, request.headers, urls), webhook)
        delivery = receive(webhook, body)
    except NotAuthenticError as error:
        return _refuse(webhook, 401, "The signature is not valid.", str(error))
    except UnreadableError as error:
        return _refuse(webhook, 400, str(error))
    return JsonResponse({"delivery": delivery.pk})


def _body(request: HttpRequest) -> bytes | None:
    """None if it is over the limit. Django reads nothing of a chunked body, which is how ElevenLabs sends audio."""
    length = request.META.get("CONTENT_LENGTH", "")
    if str(length).isdecimal() and int(length) > limits.MAX_TRANSCRIPT_BYTES:
        return None
    stream = request.META["wsgi.input"] if not length and request.META.get("wsgi.input_terminated") else request
    body = bytes(stream.read(limits.MAX_TRANSCRIPT_BYTES + 1))
    return body if len(body) <= limits.MAX_TRANSCRIPT_BYTES else None


def _refuse(webhook: Webhook, status: int, detail: str, reason: str = "") -> HttpResponse:
    webhooks.record_refusal(webhook, reason or detail)
    return JsonResponse({"detail": detail}, status=status)
