"""Where a sign-in lands, and the guide from a new install to its first graded call."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from calls import limits
from calls.access import visible_calls, visible_channels
from calls.models import AgentType, Call, Status
from core import time_zone as zones
from core.accounts.access import check_unconfined, is_confined, may, needs
from core.accounts.models import Install, Privilege
from workflows.intake.models import Vendor


def home(request: Any) -> HttpResponse:
    user = request.user
    if may(user, Privilege.RESPOND) and not may(user, Privilege.VIEW):
        return redirect("my-calls")
    if request.install.guide_is_open and _runs_the_install(user):
        has_a_call = Call.objects.filter(is_sample=False, status=Status.DONE).exists()
        if not (has_a_call and zones.is_settled(request.install)):
            return redirect("guide")
    return redirect("causes")


def _runs_the_install(user: Any) -> bool:
    return may(user, Privilege.ADMINISTER) and not is_confined(user)


@needs(Privilege.UPLOAD)
def guide(request: Any) -> HttpResponse:
    kind = request.GET.get("for")
    context = {
        "kind": kind if kind in AgentType.values else "",
        "call": visible_calls(request.user).filter(is_sample=False).order_by("-id").first(),
        "runs_the_install": _runs_the_install(request.user),
        "zone_is_fixed": settings.TIME_ZONE_IS_SET,
        "zone_is_settled": zones.is_settled(request.install),
        "zones": zones.zone_names(),
        "vendors": [vendor for vendor in Vendor if (vendor is Vendor.TWILIO) == (kind == AgentType.HUMAN)],
        "channels": visible_channels(request.user) if is_confined(request.user) else (),
        "limit_bytes": limits.MAX_RECORDING_BYTES,
        "limit_megabytes": limits.MAX_RECORDING_BYTES // limits.MEGABYTE,
        "zone": timezone.get_current_timezone_name(),
    }
    return render(request, "guide/guide.html", context)


@require_POST
@needs(Privilege.ADMINISTER)
def time_zone(request: HttpRequest) -> HttpResponse:
    check_unconfined(request.user)
    try:
        zones.choose(request.POST.get("zone", ""), by=request.user)
    except ValidationError as error:
        messages.error(request, error.message)
    kind = request.POST.get("for")
    return redirect(reverse("guide", query={"for": kind} if kind in AgentType.values else None))


@require_POST
@needs(Privilege.ADMINISTER)
def close(request: HttpRequest) -> HttpResponse:
    check_unconfined(request.user)
    Install.objects.update(guide_is_open=False)
    return redirect("causes")
