"""The one way in for a call: upload, API, webhooks, import and samples all end here."""

from typing import Any

from calls.details import Details
from calls.models import Call
from faults.models import Fault, Scorecard
from qa import scoring
from workflows.intake import ingest
from workflows.privacy import masking


def receive_call(arrival: ingest.Arrival, details: Details, *, onto: Call | None = None, **extra: Any) -> Call:
    """`workflows.intake.ingest.accept`, with the channel's privacy policy applied before anything is written."""
    return ingest.accept(arrival, details, onto=onto, mask=masking.mask_unsaved, refresh=_refresh_copies, **extra)


def _refresh_copies(call: Call) -> None:
    """Faults and cohort results follow a graded call's new agent, start time or metadata."""
    if Scorecard.objects.filter(call=call).exists():
        Fault.objects.filter(call=call).update(started_at=call.started_at)
        scoring.call_changed(Call.objects.get(pk=call.pk))
