"""A stored call as a judge is shown it."""

from calls import edits
from calls.conversation import Conversation
from calls.models import Call
from faults.findings import Finding
from faults.grading import with_rubric_sources
from faults.models import COUNTED, Fault, Scorecard
from qa.judges.resolution import FALSE_CONFIRMATION


def judged_conversation(call: Call) -> Conversation:
    """As corrected, and with its rubric's instructions and knowledge if it brings none."""
    scorecard = Scorecard.objects.select_related("rubric_version").get(pk=call.pk)
    return with_rubric_sources(edits.current(call), scorecard.rubric_version.spec)


def standing_false_confirmations(call: Call) -> list[Finding]:
    return [
        fault.finding
        for fault in Fault.objects.filter(COUNTED, call=call, code=FALSE_CONFIRMATION).order_by("time", "id")
    ]
