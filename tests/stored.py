"""Calls in the database, by the road that real ones take."""

from django.utils.module_loading import import_string
from django_q.models import OrmQ

from calls import formats
from calls.details import Details
from workflows.intake import ingest
from workflows.intake.receiving import receive_call


def run_queue(*lanes, most=1000):
    """Run queued tasks here and now, as a worker would. The judge's are left unless their lane is named."""
    for _ in range(most):
        row = OrmQ.objects.filter(key__in=lanes or ("quick", "speech")).order_by("id").first()
        if row is None:
            return
        task = row.task
        row.delete()
        import_string(task["func"])(*task["args"], **task["kwargs"])
    raise AssertionError("The queue does not run dry.")


def queued_call(conversation, **details):
    transcript = formats.Transcript(conversation, Details(), "voicelens")
    return receive_call(ingest.Arrival(transcript=transcript), Details(**details))


def stored_call(conversation, **details):
    """A graded call. `details` are fields of calls.details.Details."""
    call = queued_call(conversation, **details)
    run_queue()
    call.refresh_from_db()
    assert call.status == "done", call.error
    return call
