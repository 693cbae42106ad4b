"""Released functions and classes that were merged into others. moved.toml gives them their old names."""

from copy import copy
from types import SimpleNamespace
from typing import Any

from django.utils.module_loading import import_string
from rest_framework.request import Request

from core.accounts.access import HasPrivilege
from core.accounts.models import Privilege
from core.jobs import tasks
from core.jobs.lease import Claim
from core.jobs.outbox import State
from workflows.intake.jobs import OUTBOXES
from workflows.intake.models import Job


def enqueue(function: str, *arguments: int | str, lane: tasks.Lane = tasks.Lane.QUICK) -> None:
    tasks.enqueue(import_string(function), *arguments, lane=lane)


class MayAct(HasPrivilege):
    def has_permission(self, request: Request, view: Any) -> bool:
        read, write = getattr(view, "read_act", Privilege.VIEW), getattr(view, "write_act", Privilege.ADMINISTER)
        return super().has_permission(request, SimpleNamespace(read_privilege=read, write_privilege=write))


def start_delivery(job: Job) -> None:
    OUTBOXES[type(job)].post(job)


def claim_delivery(model: Any, pk: int) -> Any:
    claim = OUTBOXES[model].take(pk)
    return claim and claim.held.first()


def finish_delivery(job: Job, state: State, problem: str = "") -> None:
    OUTBOXES[type(job)].finish(_claim_on(job), state, problem)


def retry_delivery_later(job: Job, problem: str) -> None:
    OUTBOXES[type(job)].retry_later(_claim_on(job), problem)


def _claim_on(job: Job) -> Claim[Job]:
    untaken = copy(job)
    untaken.attempts -= 1
    return Claim(untaken, type(job)._default_manager.filter(pk=job.pk))
