from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from calls import limits
from calls.access import check_channel, visible_calls, visible_channels
from core.accounts.access import needs
from core.accounts.models import Privilege
from rubrics.language import SUPPORTED
from rubrics.models import Rubric
from workflows.pages.history import as_rows
from workflows.samples import load_samples

LATEST = 50


@needs(Privilege.UPLOAD)
def upload(request: HttpRequest) -> HttpResponse:
    calls = as_rows(visible_calls(request.user).order_by("-id")[:LATEST])
    context = {
        "calls": calls,
        "any_waiting": any(call.is_waiting for call in calls),
        "channels": visible_channels(request.user),
        "rubrics": Rubric.objects.filter(published__isnull=False),
        "languages": SUPPORTED,
        "limit_bytes": limits.MAX_RECORDING_BYTES,
        "limit_megabytes": limits.MAX_RECORDING_BYTES // limits.MEGABYTE,
        "limit_minutes": limits.MAX_RECORDING_SECONDS // 60,
    }
    return render(request, "calls/upload.html", context)


@require_POST
@needs(Privilege.UPLOAD)
def samples(request: HttpRequest) -> HttpResponse:
    check_channel(request.user, None)
    load_samples()
    return redirect("history")
