"""The install's figures for Prometheus."""

import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.views import APIView

from calls.models import Call, Status
from core.accounts.access import Caller, confined_to
from core.accounts.keys import KeyAuthentication
from voicelens.ops import figures
from voicelens.ops.models import Heartbeat


def _gauge(name: str, meaning: str, labels: str, values: Mapping[Any, float]) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"voicelens_{name}", meaning, labels=labels.split())
    for key, value in values.items():
        gauge.add_metric(key if isinstance(key, tuple) else [key], value)
    return gauge


@dataclass
class Collector:
    caller: Caller

    def collect(self) -> Iterator[GaugeMetricFamily]:
        queues = figures.queues(self.caller)
        for name, figure, meaning in (
            ("queue_depth", "waiting", "Calls, or results for the judge, that wait."),
            ("queue_running", "running", "Calls, or results for the judge, that a worker has."),
            ("queue_oldest_seconds", "oldest_seconds", "The longest wait so far."),
            ("workers", "workers", "Workers with a recent heartbeat."),
        ):
            yield _gauge(name, meaning, "lane", {queue.lane.value: getattr(queue, figure) for queue in queues})
        ages = {(beat.machine, beat.lane): figures.seconds_since(beat.seen_at) for beat in Heartbeat.objects.all()}
        yield _gauge("heartbeat_age_seconds", "Time since a machine was last seen.", "machine lane", ages)
        yield _gauge("failures", "Work that stands failed.", "kind", figures.failures(self.caller))
        yield _gauge(
            "calls_graded", "Stored calls that are graded.", "", {(): Call.objects.filter(status=Status.DONE).count()}
        )
        free = shutil.disk_usage(settings.DATA_DIR).free
        yield _gauge("disk_free_bytes", "Free space in the data folder of the machine that answers.", "", {(): free})


class MetricsView(APIView):
    authentication_classes = [KeyAuthentication]
    schema = None

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # a scraper does not ask for JSON

    def get(self, request: Request) -> HttpResponse:
        if confined_to(request.user) is not None:
            raise PermissionDenied("The metrics cover every channel, so they need a key that is not confined.")
        return HttpResponse(generate_latest(Collector(request.user)), CONTENT_TYPE_PLAIN_0_0_4)
