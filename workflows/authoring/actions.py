"""An author's actions, limited to their channels and written to the audit log. The admin and the API call these."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import ProtectedError, QuerySet

from core.accounts.access import Caller
from core.accounts.audit import audit
from rubrics import versions
from rubrics.differences import differences
from rubrics.models import Rubric, RubricVersion
from rubrics.spec import FAULT_CODES, RubricSpec
from rubrics.thresholds import THRESHOLDS
from workflows.authoring import jobs, suggest
from workflows.authoring.models import Backtest, Job, Regrade
from workflows.authoring.usage import channel_ids, check_may_change


@contextmanager
def _changing_draft(rubric: Rubric, action: str, by: Caller, **detail: Any) -> Iterator[None]:
    with transaction.atomic():
        check_may_change(rubric, by)
        before = rubric.draft_spec
        yield
        renamed = {"previous": before.name} if before.name != rubric.name else {}
        if (changes := _changes(before, rubric.draft_spec)) or renamed:
            audit(by, action, rubric, name=rubric.name, **renamed, **detail, changes=changes)


def _changes(before: RubricSpec, after: RubricSpec) -> dict[str, Any]:
    """For the audit log. Phrases are only counted, since one may have been copied from a call."""
    settings = {*FAULT_CODES, *(threshold.label for threshold in THRESHOLDS.values())}
    changes: dict[str, Any] = {}
    for place, group in groupby(differences(before, after), key=lambda change: change.place):
        found = list(group)
        kinds = Counter("added" if not each.before else "changed" if each.after else "removed" for each in found)
        counted = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        changes[place] = {"from": found[0].before, "to": found[0].after} if place in settings else counted
    return changes


def create(spec: RubricSpec, *, by: Caller) -> Rubric:
    return save_draft(Rubric(), spec, by=by)


def duplicate(rubric: Rubric, *, by: Caller) -> Rubric:
    return create(versions.copy_of(rubric), by=by)


@transaction.atomic
def save_draft(rubric: Rubric, spec: RubricSpec, *, by: Caller) -> Rubric:
    if rubric.pk is None:
        rubric.creator_channels = channel_ids(by) or []
        audit(by, "create rubric", versions.save_draft(rubric, spec), name=rubric.name)
        return rubric
    with _changing_draft(rubric, "edit draft", by):
        return versions.save_draft(rubric, spec)


def import_draft(rubric: Rubric, spec: RubricSpec, *, by: Caller) -> Rubric:
    with _changing_draft(rubric, "import draft", by):
        return versions.replace_draft(rubric, spec)


def restore(version: RubricVersion, *, by: Caller) -> Rubric:
    with _changing_draft(version.rubric, "restore version", by, version=version.number):
        return versions.restore(version)


def accept_suggestion(rubric: Rubric, setting: str, value: str, *, by: Caller) -> Rubric:
    with _changing_draft(rubric, "accept suggestion", by):
        return suggest.accept(rubric, setting, value)


def visible_jobs(caller: Caller, rows: QuerySet[Any]) -> QuerySet[Any]:
    """A job's figures describe calls, so a confined caller sees only jobs over exactly their own channels."""
    channels = channel_ids(caller)
    return rows if channels is None else jobs.with_channels(rows, channels)


def start_backtest(rubric: Rubric, *, all_calls: bool = False, by: Caller) -> Backtest:
    """Replays the draft over the rubric's calls; over every call if asked, or if the rubric has none yet."""
    backtest = Backtest(rubric=rubric, draft=rubric.draft, channels=channel_ids(by), started_by=str(by)[:200])
    backtest.all_calls = all_calls or not backtest.calls().exists()
    return jobs.start(backtest)


@transaction.atomic
def publish(rubric: Rubric, *, note: str = "", regrade: bool = False, by: Caller) -> tuple[RubricVersion, Job | None]:
    check_may_change(rubric, by)
    previous, before = rubric.published_id, rubric.live_spec
    version = versions.publish(rubric, by=by if isinstance(by, User) else None, note=note)
    if version.pk != previous:
        audit(by, "publish", rubric, name=rubric.name, version=version.number, changes=_changes(before, version.spec))
    return version, start_regrade(rubric, by=by) if regrade else None


@transaction.atomic
def start_regrade(rubric: Rubric, *, by: Caller) -> Regrade:
    check_may_change(rubric, by)
    if rubric.published is None:
        raise ValidationError("Publish this rubric before regrading with it.")
    job = jobs.start(Regrade(rubric=rubric, channels=channel_ids(by), started_by=str(by)[:200]))
    audit(by, "regrade", rubric, name=rubric.name, version=rubric.published.number, calls=job.total)
    return job


@transaction.atomic
def delete(rubric: Rubric, *, by: Caller) -> None:
    check_may_change(rubric, by)
    if rubric.is_default:
        raise ValidationError("The default rubric cannot be deleted.")
    audit(by, "delete", rubric, name=rubric.name)
    try:
        rubric.delete()
    except ProtectedError:
        raise ValidationError("This rubric cannot be deleted while a channel or a stored call uses it.") from None
