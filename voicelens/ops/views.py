"""The status page."""

import shutil

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from core.accounts.access import needs
from core.accounts.audit import audit
from core.accounts.encryption import secrets_warning, unreadable_secrets
from core.accounts.models import Privilege
from core.accounts.sso import admits_any_google_account
from voicelens.ops import figures, machines
from voicelens.ops.models import Heartbeat
from workflows import call_queue, pipeline

FAILURES_A_PAGE = 25
LOW_DISK_BYTES = 1024**3


@needs(Privilege.ADMINISTER)
def status(request: HttpRequest) -> HttpResponse:
    failed = figures.failed_calls(request.user).order_by("-id")
    disk = shutil.disk_usage(settings.DATA_DIR)
    queues = figures.queues(request.user)
    context = {
        "queues": queues,
        "backlog": figures.judge_backlog(request.user, queues),
        "heartbeats": Heartbeat.objects.order_by("machine", "id"),
        "alive": set(machines.alive()),
        "failures": figures.failures(request.user),
        "page": Paginator(failed, FAILURES_A_PAGE).get_page(request.GET.get("page")),
        "judge_error": figures.failed_judgements(request.user).values_list("judge_error", flat=True).last(),
        "reading_error": figures.reading_error(request.user),
        "secrets_warning": secrets_warning(unreadable_secrets()),
        "open_to_google": admits_any_google_account(),
        "disk": disk,
        "disk_is_low": disk.free < LOW_DISK_BYTES,
        "database": connection.display_name,
        "bucket": settings.S3_BUCKET,
    }
    return render(request, "ops/status.html", context)


@require_POST
@needs(Privilege.ADMINISTER)
def retry_calls(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """One failed call, or all of them."""
    failed = figures.failed_calls(request.user)
    if count := call_queue.queue_calls(failed if pk is None else failed.filter(pk=pk)):
        audit(request.user, "retry", None, **({"calls": count} if pk is None else {"call": pk}))
    messages.success(request, f"{count} call{pluralize(count)} queued again.")
    return redirect("status")


@require_POST
@needs(Privilege.ADMINISTER)
def retry_judge(request: HttpRequest) -> HttpResponse:
    pipeline.retry_judge(figures.failed_judgements(request.user), *figures.failed_readings(request.user))
    audit(request.user, "retry judge")
    messages.success(request, "The judge will try again now.")
    return redirect("status")
