"""The offer to switch on the faults that are newer than a published rubric, and so are off in it."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Q

from core.accounts.access import Caller, may
from core.accounts.models import Privilege
from rubrics.models import Rubric
from rubrics.stored import later_codes
from workflows.authoring import actions
from workflows.authoring.models import Backtest
from workflows.authoring.usage import why_read_only


def new_codes(rubric: Rubric) -> frozenset[str]:
    """Publishing any new version settles the matter, whichever of them it has on."""
    return later_codes(rubric.published.content) if rubric.published else frozenset()


def rubrics_in_use_without_them(caller: Caller) -> list[Rubric]:
    """Those that this caller may change."""
    if not may(caller, Privilege.AUTHOR):
        return []
    in_use = Rubric.objects.filter(Q(is_default=True) | Q(channel__isnull=False)).select_related("published").distinct()
    return [rubric for rubric in in_use if new_codes(rubric) and not why_read_only(rubric, caller)]


@transaction.atomic
def switch_on_and_backtest(rubric: Rubric, *, by: Caller) -> Backtest:
    """Only the draft changes. No score does until it is published."""
    draft = rubric.draft_spec
    detection = replace(draft.detection, disabled=draft.detection.disabled - new_codes(rubric))
    actions.save_draft(rubric, replace(draft, detection=detection), by=by)
    return actions.start_backtest(rubric, by=by)
