"""A cohort's results as CSV."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from core.downloads import download, in_batches
from qa import listing
from qa.evaluation.items import ItemSpec
from qa.models import Cohort, Evaluation, Result

OWN_COLUMNS = (
    *("status", "score", "resolved", "weighted_score", "passed", "override", "overridden_by"),
    *("effective_resolved", "effective_passed", "needs_review", "wer", "judge", "summary"),
)
LATER_COLUMNS = ("override_reason", "submitted_by", "submitted_at", "form_version", "comments")
CALL_COLUMNS = ("external_id", "agent", "agent_version", "duration")


def csv_response(cohort: Cohort, results: QuerySet[Any]) -> StreamingHttpResponse:
    headings = _headings(_questions(cohort))
    columns = ["id", "call_id", "url", "started_at", *CALL_COLUMNS, *OWN_COLUMNS, *headings.values(), *LATER_COLUMNS]
    rows = in_batches(listing.with_outcomes(results))
    return download(f"cohort-{cohort.pk}", "csv", columns, (_record(result, headings) for result in rows))


def _questions(cohort: Cohort) -> dict[int, ItemSpec]:
    """Today's, then those since removed that submitted evaluations were scored on."""
    found = {item.pk: item.spec for item in cohort.questions}
    standing = Evaluation.objects.standing().filter(version=OuterRef("pk"))
    for version in cohort.versions.filter(Exists(standing)).reverse():
        found |= {key: item for key, item in version.questions.items() if key not in found}
    return found


def _headings(items: Mapping[int, ItemSpec]) -> dict[tuple[int, str], str]:
    """None starts with a user's own text, which a spreadsheet might run."""
    names = [item.name for item in items.values()]
    return {
        (key, part): f"{part}: {item.name}" + (f" #{key}" if names.count(item.name) > 1 else "")
        for key, item in items.items()
        for part in (("status", "value", "score") if item.is_metric else ("status",))
    }


def _record(result: Result, headings: dict[tuple[int, str], str]) -> dict[str, Any]:
    outcomes = {outcome.item_id: outcome for outcome in result.lines}
    evaluation = result.evaluation
    comments = [f"{outcome.item.name}: {outcome.comment}" for outcome in result.lines if outcome.comment]
    return {
        "id": result.pk,
        "call_id": result.call_id,
        "url": settings.SITE_URL + result.get_absolute_url(),
        "started_at": timezone.localtime(result.call.started_at).isoformat(timespec="seconds"),
        **{name: getattr(result.call, name) for name in CALL_COLUMNS},
        **{name: getattr(result, name) for name in OWN_COLUMNS},
        **{heading: getattr(outcomes.get(item), part, None) for (item, part), heading in headings.items()},
        "override_reason": result.override_reason,
        "submitted_by": evaluation and evaluation.by,
        "submitted_at": evaluation and timezone.localtime(evaluation.submitted_at).isoformat(timespec="seconds"),
        "form_version": evaluation and evaluation.version.number,
        "comments": "\n".join(filter(None, [evaluation.comment if evaluation else "", *comments])),
    }
