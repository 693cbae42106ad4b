"""The install's time zone: VOICELENS_TIME_ZONE where that is set, else the one that an administrator chose."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import Error
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django_q.signals import pre_execute

from core.accounts.audit import audit
from core.accounts.models import Install


@cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


def is_settled(install: Install) -> bool:
    return bool(settings.TIME_ZONE_IS_SET or install.time_zone)


def activate() -> Install:
    """For this thread, until it is called again: a download goes on after its view has returned."""
    install = Install.load()
    if install.time_zone and install.time_zone in zone_names() and not settings.TIME_ZONE_IS_SET:
        timezone.activate(install.time_zone)
    else:
        timezone.deactivate()
    return install


def choose(name: str, *, by: object) -> None:
    if settings.TIME_ZONE_IS_SET:
        raise ValidationError("The time zone is set by VOICELENS_TIME_ZONE. Change it there.")
    if name not in zone_names():
        raise ValidationError(f"Unknown time zone “{name[:60]}”. Give a name such as Australia/Sydney.")
    if name != (before := Install.load().time_zone):
        Install.objects.update_or_create(pk=1, defaults={"time_zone": name})
        audit(by, "set time zone", changes={"time zone": {"from": before, "to": name}})
    activate()


def in_chosen_zone(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: Any) -> HttpResponse:
        request.install = activate()
        return respond(request)

    return middleware


@receiver(pre_execute)
def _before_a_task(**sent: Any) -> None:
    with suppress(Error):  # raised here it would end the worker; the task meets the same outage, and is tried again
        activate()
